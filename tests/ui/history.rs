use slint::platform::Key;

use crate::driver::{Hand, PUZZLE, Player};

#[test]
fn tools_and_keys_undo_and_redo() {
    let player = Player::new();
    assert!(!player.is_enabled("undo") && !player.is_enabled("redo"));
    player.enter("cell-r1c2", 5);
    let redos: [&dyn Fn(); 3] = [
        &|| player.tap(Hand::Finger, "redo"),
        &|| player.press_with(&[Key::Control], "y"),
        &|| player.press_with(&[Key::Control, Key::Shift], "Z"),
    ];
    for redo in redos {
        player.click("cell-r9c9");
        player.press_with(&[Key::Control], "z");
        assert_eq!(player.content("cell-r1c2"), "empty");
        assert_eq!(player.selected(), ["cell-r1c2"]);
        redo();
        assert_eq!(player.content("cell-r1c2"), "5");
    }
    player.tap(Hand::Finger, "undo");
    assert_eq!(player.content("cell-r1c2"), "empty");
}

#[test]
fn solve_and_restart_can_be_undone() {
    let player = Player::new();
    player.enter("cell-r1c2", 6);
    let played = player.line();
    player.click("solve");
    player.click("undo");
    assert_eq!(player.line(), played);
    player.menu(&["menu-restart"]);
    assert_eq!(player.line(), PUZZLE.replace('0', "."));
    player.click("undo");
    assert_eq!(player.line(), played);
}
