//! Tells `key_places` where winit's keys are.

use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use crate::shell::input::key_places::{self, Place};
use crate::ui::Keystroke;

const ROW_KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ]
};

const PAD_KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ]
};

const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// The stroke for a key that goes by its place.
pub(crate) fn stroke(event: &KeyEvent, modifiers: ModifiersState) -> Option<Keystroke> {
    let PhysicalKey::Code(code) = event.physical_key else {
        return None;
    };
    let (control, other) = if cfg!(target_os = "macos") {
        (modifiers.super_key(), modifiers.control_key())
    } else {
        (modifiers.control_key(), modifiers.super_key())
    };
    let place = Place::of(code, ROW_KEYS, PAD_KEYS, LETTER_KEYS);
    let text = event.logical_key.to_text().unwrap_or_default();
    let shift = modifiers.shift_key();
    #[cfg(windows)]
    let shift = shift || windows_hides_shift(place, event);
    let typed = Keystroke {
        text: text.into(),
        shift,
        control,
        alt: modifiers.alt_key() || other,
        repeat: event.repeat,
    };
    key_places::stroke(place, typed)
}

/// With NumLock on, Shift and a digit of the number pad come as End or an arrow, after a faked
/// release of Shift.
#[cfg(windows)]
fn windows_hides_shift(place: Place, event: &KeyEvent) -> bool {
    let (_, num_lock) = winsafe::GetKeyState(winsafe::co::VK::NUMLOCK);
    // Under Wine the logical key is an arrow even where a digit is typed.
    num_lock && matches!(place, Place::NumberPad(_)) && event.text.is_none()
}
