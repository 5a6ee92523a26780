//! Keys by their place, since Slint reports only what the layout makes of it:
//! `!` for Shift+1, `é` for AZERTY's 2, End for the number pad's 1 without NumLock,
//! `я` for the Z of a Russian keyboard.

use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{KeyCode, KeyLocation, ModifiersState, PhysicalKey};

use crate::ui::Keystroke;

const DIGIT_KEYS: [[KeyCode; 2]; 10] = [
    [KeyCode::Digit0, KeyCode::Numpad0],
    [KeyCode::Digit1, KeyCode::Numpad1],
    [KeyCode::Digit2, KeyCode::Numpad2],
    [KeyCode::Digit3, KeyCode::Numpad3],
    [KeyCode::Digit4, KeyCode::Numpad4],
    [KeyCode::Digit5, KeyCode::Numpad5],
    [KeyCode::Digit6, KeyCode::Numpad6],
    [KeyCode::Digit7, KeyCode::Numpad7],
    [KeyCode::Digit8, KeyCode::Numpad8],
    [KeyCode::Digit9, KeyCode::Numpad9],
];

const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// The stroke for a digit, or for a letter's key on a layout without Latin letters.
pub(super) fn stroke(event: &KeyEvent, modifiers: ModifiersState) -> Option<Keystroke> {
    let PhysicalKey::Code(code) = event.physical_key else {
        return None;
    };
    let text = event.logical_key.to_text().unwrap_or_default();
    let typed = text.parse::<char>().ok().filter(char::is_ascii_digit);
    let digit = ('0'..)
        .zip(DIGIT_KEYS)
        .find(|(_, keys)| keys.contains(&code))
        .map(|(digit, _)| digit);
    let letter = ('a'..)
        .zip(LETTER_KEYS)
        .find(|&(_, key)| key == code && !text.is_ascii())
        .map(|(letter, _)| letter);
    let key = typed.or(digit).or(letter)?;
    // Where Shift is what makes the digit, as on AZERTY, it does not also ask for a note.
    let shift_is_spent = typed.is_some() && event.location != KeyLocation::Numpad;
    let (control, other) = if cfg!(target_os = "macos") {
        (modifiers.super_key(), modifiers.control_key())
    } else {
        (modifiers.control_key(), modifiers.super_key())
    };
    Some(Keystroke {
        text: key.into(),
        shift: modifiers.shift_key() && !shift_is_spent,
        control,
        alt: modifiers.alt_key() || other,
        repeat: event.repeat,
    })
}
