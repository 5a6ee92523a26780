//! The events of winit that Slint does not pass on.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use shudu_game::session::PlatformEvent;
use slint::winit_030::winit::event::{Ime, TouchPhase, WindowEvent};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::keyboard::ModifiersState;
use slint::winit_030::winit::window::{Window, WindowId};
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, LogicalSize, Timer, TimerMode};

use super::window_size;
use crate::native::program::Program;
use crate::shell::App;
use crate::ui::Keystroke;
use crate::winit_keys;

/// A size is remembered once it has lasted this long.
const RESIZE_PAUSE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Events {
    program: Rc<OnceCell<Weak<Program>>>,
    chosen_size: Option<LogicalSize>,
    resizing: Timer,
    opens_maximised: bool,
    modifiers: ModifiersState,
    lost_focus: bool,
    occluded: bool,
    hidden: bool,
}

impl Events {
    pub(super) fn new(
        program: Rc<OnceCell<Weak<Program>>>,
        chosen_size: Option<LogicalSize>,
    ) -> Self {
        Self {
            program,
            chosen_size,
            ..Self::default()
        }
    }

    fn program(&self) -> Option<Rc<Program>> {
        self.program.get()?.upgrade()
    }

    fn app(&self) -> Option<Rc<App>> {
        Some(self.program()?.app.clone())
    }

    fn remember_size_soon(&self) {
        let program = self.program.get().cloned().unwrap_or_default();
        let chosen = self.chosen_size;
        (self.resizing).start(TimerMode::SingleShot, RESIZE_PAUSE, move || {
            if let Some(program) = program.upgrade() {
                window_size::remember(&program.app, chosen);
            }
        });
    }

    /// Takes the way of every other key, so that the focus follows as it does for those.
    fn press(&self, stroke: Keystroke) -> EventResult {
        if let Some(app) = self.app() {
            app.window().invoke_press(stroke);
        }
        EventResult::PreventDefault
    }
}

fn wants_quick_answer(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput { event, .. } => event.state.is_pressed(),
        WindowEvent::Touch(touch) => touch.phase != TouchPhase::Moved,
        WindowEvent::MouseInput { .. } => true,
        _ => false,
    }
}

impl CustomApplicationHandler for Events {
    /// The first moment at which the screens are known; the window opens right after.
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        if let Some(app) = self.app() {
            self.opens_maximised = window_size::restore(&app, self.chosen_size, event_loop);
        }
        EventResult::Propagate
    }

    fn window_event(
        &mut self,
        _: &ActiveEventLoop,
        _: WindowId,
        window: Option<&Window>,
        _: Option<&slint::Window>,
        event: &WindowEvent,
    ) -> EventResult {
        // Under X11, Slint waits a whole frame's time before it draws the answer to an input.
        if let (true, Some(window)) = (wants_quick_answer(event), window) {
            window.request_redraw();
        }
        #[cfg(windows)]
        if let Some(app) = self.app() {
            super::windows::repaint::if_lost(app.window().window(), event);
        }
        // Under X11, only a window that already shows can be maximised.
        if let (WindowEvent::Occluded(false), Some(window)) = (event, window)
            && std::mem::take(&mut self.opens_maximised)
        {
            window.set_maximized(true);
        }
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(focused) => self.lost_focus = !focused,
            WindowEvent::Occluded(occluded) => self.occluded = *occluded,
            WindowEvent::Resized(_) => self.remember_size_soon(),
            WindowEvent::DroppedFile(path) => {
                if let Some(program) = self.program() {
                    program.platform.open_file(path.clone());
                }
            }
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state.is_pressed() => {
                if let Some(stroke) = winit_keys::stroke(event, self.modifiers) {
                    return self.press(stroke);
                }
            }
            // Slint gives an input method's text to text fields only.
            WindowEvent::Ime(Ime::Commit(text)) => {
                return self.press(Keystroke {
                    text: text.into(),
                    ..Keystroke::default()
                });
            }
            _ => {}
        }
        EventResult::Propagate
    }

    /// Cmd+Q and the Dock end the process from inside the event loop, which never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        if let (true, Some(program)) = (cfg!(target_os = "macos"), self.program()) {
            program.finish();
        }
        EventResult::Propagate
    }

    /// No event says that a window was minimised, so one without the focus is asked.
    /// Wayland does not tell; there a window without the focus counts as minimised.
    fn about_to_wait(&mut self, _: &ActiveEventLoop) -> EventResult {
        if let Some(app) = self.app() {
            let minimised = || {
                app.window()
                    .window()
                    .with_winit_window(Window::is_minimized)
                    .flatten()
            };
            let hidden = self.occluded || (self.lost_focus && minimised().unwrap_or(true));
            if std::mem::replace(&mut self.hidden, hidden) != hidden {
                app.dispatch(PlatformEvent::Visible(!hidden));
            }
        }
        EventResult::Propagate
    }
}
