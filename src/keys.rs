//! What each key does.

use shudu_engine::Digit;
use shudu_game::{Action, Dialog, Direction};
use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent};

use crate::App;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Modifiers {
    /// Cmd on macOS, which Slint reports as Ctrl.
    pub(crate) control: bool,
    pub(crate) alt: bool,
}

/// Acts on a key and returns whether it meant something.
pub(crate) fn press(app: &App, text: &str, modifiers: Modifiers) -> bool {
    let mut characters = text.chars();
    let (Some(key), None, false) = (characters.next(), characters.next(), modifiers.alt) else {
        return false;
    };
    let key = half_width(key).to_ascii_lowercase();
    if let (true, Some(direction)) = (app.has_dialog(), arrow(key)) {
        move_focus(app, direction);
        return true;
    }
    let action = if modifiers.control {
        shortcut(key)
    } else {
        plain(key)
    };
    action.map(|action| app.dispatch(action)).is_some()
}

fn plain(key: char) -> Option<Action> {
    let is = |named: Key| key == char::from(named);
    match key {
        '1'..='9' => Digit::new(key as u8 - b'0').map(Action::Enter),
        _ if key == '0' || is(Key::Delete) || is(Key::Backspace) => Some(Action::Clear),
        _ if is(Key::Return) || is(Key::Space) => Some(Action::TogglePopup),
        _ if is(Key::Escape) => Some(Action::Dismiss),
        _ => arrow(key).map(Action::Move),
    }
}

fn shortcut(key: char) -> Option<Action> {
    match key {
        'n' => Some(Action::Open(Dialog::NewGame)),
        'q' => Some(Action::Quit),
        _ => None,
    }
}

fn arrow(key: char) -> Option<Direction> {
    [
        (Key::UpArrow, Direction::Up),
        (Key::DownArrow, Direction::Down),
        (Key::LeftArrow, Direction::Left),
        (Key::RightArrow, Direction::Right),
    ]
    .into_iter()
    .find_map(|(named, direction)| (key == char::from(named)).then_some(direction))
}

/// Chinese and Japanese keyboards can type the full-width twins of ASCII, such as `１`.
fn half_width(key: char) -> char {
    match key {
        '！'..='～' => char::from_u32(key as u32 - '！' as u32 + '!' as u32).unwrap_or(key),
        _ => key,
    }
}

/// In a dialog the arrows go through the controls as Tab does.
fn move_focus(app: &App, direction: Direction) {
    let tab = match direction {
        Direction::Up | Direction::Left => Key::Backtab,
        Direction::Down | Direction::Right => Key::Tab,
    };
    let window = app.window().window();
    window.dispatch_event(WindowEvent::KeyPressed { text: tab.into() });
    window.dispatch_event(WindowEvent::KeyReleased { text: tab.into() });
}
