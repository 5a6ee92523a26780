//! The size that the window opens with, and remembering it for the next run.

use shudu_game::library::{Setting, WindowSize};
use shudu_game::session::SettingsAction;
use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::{ComponentHandle, LogicalSize};

use super::screen;
use crate::shell::App;

/// A `chosen` size holds for this run, in place of the remembered one. Returns whether the window
/// is to be maximised.
pub(super) fn restore(
    app: &App,
    chosen: Option<LogicalSize>,
    event_loop: &ActiveEventLoop,
) -> bool {
    let last = remembered(app).filter(|_| chosen.is_none());
    let window = app.window().window();
    let screen = screen::main(event_loop);
    let size = screen::opening_size(chosen.or(last.map(logical)), screen.map(|it| it.size));
    #[cfg(windows)]
    let size = screen
        .and_then(|it| super::windows::work_area::centre(window, size, it.scale))
        .unwrap_or(size);
    window.set_size(size);
    let maximised = last.is_some_and(|size| size.maximised);
    window.set_maximized(maximised);
    maximised
}

/// Call when the size has settled: a window is resized before it says that it is maximised.
pub(super) fn remember(app: &App, chosen: Option<LogicalSize>) {
    let now = app.window().window().with_winit_window(|window| {
        let size =
            (window.inner_size()).to_logical::<u16>(app.window().window().scale_factor().into());
        let is_ordinary = window.fullscreen().is_none() && window.is_minimized() != Some(true);
        is_ordinary.then_some(WindowSize {
            width: size.width,
            height: size.height,
            maximised: window.is_maximized(),
        })
    });
    let Some(now) = now.flatten() else { return };
    let size = match remembered(app) {
        Some(last) if now.maximised => WindowSize {
            maximised: true,
            ..last
        },
        _ => now,
    };
    let is_as_chosen = !now.maximised && chosen == Some(logical(now));
    if !is_as_chosen && remembered(app) != Some(size) {
        app.dispatch(SettingsAction::Set(Setting::Window(size)));
    }
}

fn remembered(app: &App) -> Option<WindowSize> {
    app.read_view(|view| view.settings().window())
}

fn logical(size: WindowSize) -> LogicalSize {
    LogicalSize::new(size.width.into(), size.height.into())
}
