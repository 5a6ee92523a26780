//! What a window on a desktop needs beyond Slint's portable interface.

mod display;
#[cfg(target_os = "linux")]
mod fontless;
mod screen;

use std::cell::OnceCell;
use std::rc::{Rc, Weak};

use slint::winit_030::winit::event::{Ime, WindowEvent};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};
use slint::{BackendSelector, ComponentHandle, LogicalSize};

use crate::App;
use crate::keys::{self, Modifiers};
use display::DisplayError;
pub use screen::opening_size;

#[derive(Clone)]
pub(crate) struct Desktop {
    app: Rc<OnceCell<Weak<App>>>,
    chosen_size: Option<LogicalSize>,
}

/// Connects Slint to the display.
pub(crate) fn connect(chosen_size: Option<LogicalSize>) -> Result<Desktop, DisplayError> {
    display::check()?;
    let desktop = Desktop {
        app: Rc::default(),
        chosen_size,
    };
    let backend = BackendSelector::new()
        .backend_name("winit".into())
        .with_winit_custom_application_handler(desktop.clone());
    #[cfg(target_os = "linux")]
    let selected = fontless::guard(|| backend.select()).map_err(DisplayError::NoFont)?;
    #[cfg(not(target_os = "linux"))]
    let selected = backend.select();
    selected.map_err(display::unreachable)?;
    Ok(desktop)
}

impl Desktop {
    pub(crate) fn attach(&self, app: &Rc<App>) {
        let weak = self.app.get_or_init(|| Rc::downgrade(app)).clone();
        app.window()
            .window()
            .on_winit_window_event(move |_, event| {
                // Slint gives an input method's text to text fields only.
                if let (Some(app), WindowEvent::Ime(Ime::Commit(text))) = (weak.upgrade(), event) {
                    keys::press(&app, text, Modifiers::default());
                }
                EventResult::Propagate
            });
    }
}

impl CustomApplicationHandler for Desktop {
    /// The first moment at which the screens are known; the window opens right after.
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        if let Some(app) = self.app.get().and_then(Weak::upgrade) {
            let size = screen::opening_size(self.chosen_size, screen::size(event_loop));
            app.window().window().set_size(size);
        }
        EventResult::Propagate
    }
}
