//! What the game needs where it has the screen and the input devices to itself.
//!
//! Slint's LinuxKMS backend draws. libinput is driven from here, because that backend does not
//! turn touch with the picture, repeats no key, lets keys through to the console, quits on
//! Ctrl+Alt+Backspace, and tells its hook of a device only after the first touch.

mod access;
pub(crate) mod console;
mod delivery;
mod display;
mod input;
mod keyboard;
mod options;

use std::rc::Rc;
use std::thread;
use std::time::Duration;

use shudu_game::session::Capabilities;
use slint::BackendSelector;

use super::program::Program;
use super::system::System;
use display::DisplayError;
pub(crate) use display::with_advice;
pub(crate) use options::Options;

/// The screen, which must be there before the app's window can be made.
pub(crate) struct Screen {
    is_kiosk: bool,
    idle_timeout: Option<Duration>,
}

/// Connects Slint to the screen.
pub(crate) fn connect(options: &Options) -> Result<Screen, DisplayError> {
    display::configure(options)?;
    display::check()?;
    console::clear();
    let backend = BackendSelector::new().backend_name("linuxkms".into());
    super::fontless::guard(|| backend.select())?;
    let rotation = options.rotation;
    thread::Builder::new()
        .name("input".into())
        .spawn(move || input::run(rotation))
        .map_err(DisplayError::Start)?;
    Ok(Screen {
        is_kiosk: options.kiosk,
        idle_timeout: options.idle_timeout(),
    })
}

impl Screen {
    pub(crate) fn system(&self) -> System {
        System {
            capabilities: Capabilities {
                quitting: !self.is_kiosk,
                ..Capabilities::default()
            },
            idle_timeout: self.idle_timeout,
            ..System::default()
        }
    }

    /// Input waits in the event loop's queue until that runs, so none is missed.
    pub(crate) fn attach(self, program: &Rc<Program>) {
        delivery::deliver_to(&program.app);
    }
}
