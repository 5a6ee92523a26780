//! What a window on a desktop needs beyond Slint's portable interface.

mod clipboard;
mod display;
mod events;
mod file_dialog;
mod options;
mod screen;
mod window_size;
#[cfg(windows)]
mod windows;

use std::cell::OnceCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use shudu_game::session::Capabilities;
use slint::{BackendSelector, ComponentHandle, LogicalSize};

use super::program::Program;
use super::system::System;
use clipboard::SystemClipboard;
use display::DisplayError;
use events::Events;
pub(crate) use options::Options;
pub use screen::opening_size;

/// The display, which must be there before the app's window can be made.
pub(crate) struct Desktop {
    program: Rc<OnceCell<Weak<Program>>>,
    fullscreen: bool,
}

/// Connects Slint to the display.
pub(crate) fn connect(options: &Options) -> Result<Desktop, DisplayError> {
    display::check()?;
    let desktop = Desktop {
        program: Rc::default(),
        fullscreen: options.fullscreen,
    };
    let size = (options.size).map(|(width, height)| LogicalSize::new(width.into(), height.into()));
    let backend = BackendSelector::new()
        .backend_name("winit".into())
        .with_winit_custom_application_handler(Events::new(desktop.program.clone(), size));
    #[cfg(windows)]
    let backend = backend.with_winit_window_attributes_hook(windows::with_large_icon);
    #[cfg(target_os = "linux")]
    let selected = super::fontless::guard(|| backend.select());
    #[cfg(not(target_os = "linux"))]
    let selected = backend.select();
    selected.map_err(display::unreachable)?;
    // A desktop finds the icon and the launcher by this name. It is of no use elsewhere.
    let _ = slint::set_xdg_app_id("shudu");
    Ok(desktop)
}

impl Desktop {
    pub(crate) fn system(&self) -> System {
        System {
            capabilities: Capabilities {
                links: false,
                ..Capabilities::ALL
            },
            choose_file: Some(file_dialog::file_chooser()),
            clipboard: Some(Arc::new(SystemClipboard::default())),
            ..System::default()
        }
    }

    pub(crate) fn attach(self, program: &Rc<Program>) {
        self.program.get_or_init(|| Rc::downgrade(program));
        let window = program.app.window();
        window.window().set_fullscreen(self.fullscreen);
        // There winit may draw the title bar itself, in a single font with no fallback.
        window.set_latin_title(display::is_wayland());
    }
}
