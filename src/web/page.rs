//! The app on the page's canvas, and the ways in which the scripts reach it.

use std::rc::Rc;

use shudu_formats::read_text;
use shudu_game::library::Reason;
use shudu_game::session::{Action, FileAction, Import, LibraryAction, PlatformEvent};
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::keyboard::ModifiersState;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{BackendSelector, ComponentHandle};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use super::decode;
use super::host::Host;
use super::job::WorkerEvent;
use super::platform::Browser;
use crate::shell::{self, App, exchange};
use crate::ui::{AppWindow, Preferences, Theme};
use crate::winit_keys;

#[wasm_bindgen]
pub struct Page {
    app: Rc<App>,
    platform: Rc<Browser>,
}

#[wasm_bindgen]
impl Page {
    /// With the `puzzle` of a link, or else the saved game.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, puzzle: Option<String>) -> Result<Page, JsError> {
        let backend = BackendSelector::new().backend_name("winit".into());
        backend.select()?;
        let window = AppWindow::new()?;
        pass_keys_by_place(&window);
        let platform = Rc::new(Browser::new(host, &window));
        let app = shell::open(window, platform.clone());
        let import = puzzle.map(|text| exchange::import("", read_text(&text)));
        // A collection or a refusal is a dialog, which needs a game behind it.
        if !matches!(import, Some(Import::One(_))) {
            app.dispatch(LibraryAction::ResumeLast);
        }
        if let Some(import) = import {
            app.dispatch(following(import));
        }
        app.window().show()?;
        Ok(Self { app, platform })
    }

    /// A worker's message.
    pub fn tell(&self, event: &[u8]) {
        self.platform.send(decode::<WorkerEvent>(event).into());
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&self, name: String) {
        self.platform.open_file(name);
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&self, puzzle: &str) {
        let import = exchange::import("", read_text(puzzle));
        self.app.dispatch(following(import));
    }

    pub fn copied(&self, has_worked: bool) {
        self.platform.send(match has_worked {
            true => PlatformEvent::Copied,
            false => PlatformEvent::Unavailable(Reason::ClipboardFailed),
        });
    }

    /// The clock and the selection too, which are not worth a write by themselves.
    pub fn save(&self) {
        self.app.dispatch(PlatformEvent::Save);
    }

    /// Hiding saves at once, since a hidden page may never run again.
    #[wasm_bindgen(js_name = setVisible)]
    pub fn set_visible(&self, visible: bool) {
        self.app.dispatch(PlatformEvent::Visible(visible));
    }

    /// The one that the player has chosen, or else the browser's.
    pub fn language(&self) -> String {
        let preferences = self.app.window().global::<Preferences>();
        preferences.get_language().into()
    }

    /// For the strips beside a notch, as `#rrggbb`.
    pub fn background(&self) -> String {
        let page = self.app.window().global::<Theme>().get_colors().page;
        format!("#{:06x}", page.as_argb_encoded() & 0xff_ffff)
    }
}

/// Starts Slint's loop. winit ends this call with an exception, and goes on from the page's events.
#[wasm_bindgen]
pub fn run() -> Result<(), JsError> {
    Ok(slint::run_event_loop_until_quit()?)
}

fn following(link: Import) -> Action {
    match link {
        Import::One(puzzle) => LibraryAction::Linked(puzzle).into(),
        other => FileAction::Import(other).into(),
    }
}

fn pass_keys_by_place(window: &AppWindow) {
    let (weak, mut modifiers) = (window.as_weak(), ModifiersState::default());
    window.window().on_winit_window_event(move |_, event| {
        match event {
            WindowEvent::ModifiersChanged(changed) => modifiers = changed.state(),
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                if let Some((stroke, window)) =
                    winit_keys::stroke(event, modifiers).zip(weak.upgrade())
                {
                    window.invoke_press(stroke);
                    return EventResult::PreventDefault;
                }
            }
            _ => {}
        }
        EventResult::Propagate
    });
}
