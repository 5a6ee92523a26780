use i_slint_backend_testing::AccessibleRole;
use shudu_engine::Cell;

use crate::driver::{Player, cell_id};

#[test]
fn cells_and_buttons_have_their_role_id_and_label() {
    let player = Player::new();
    player.enter("cell-r1c2", 5);
    player.enter("cell-r5c5", 7);
    player.click("cell-r1c3");
    let buttons = [
        "level-1",
        "level-2",
        "solve",
        "verify",
        "quit",
        "menu",
        "popup-clear",
        "popup-close",
    ];
    let keys = (1..=9).map(|digit| format!("popup-{digit}"));
    for id in Cell::all()
        .map(cell_id)
        .chain(keys)
        .chain(buttons.map(String::from))
    {
        assert_eq!(
            player.element(&id).accessible_role(),
            Some(AccessibleRole::Button),
            "{id}"
        );
        assert_ne!(player.label(&id), "", "{id}");
    }
    assert_eq!(player.label("cell-r1c1"), "Row 1, column 1, 4, given");
    assert_eq!(player.label("cell-r1c2"), "Row 1, column 2, 5");
    assert_eq!(player.label("cell-r1c3"), "Row 1, column 3, empty");
    assert_eq!(player.label("cell-r5c5"), "Row 5, column 5, 7, conflict");
}

#[test]
fn default_actions_play_the_game() {
    let player = Player::new();
    for id in ["cell-r1c2", "popup-5", "verify", "dialog-ok"] {
        player.element(id).invoke_accessible_default_action();
        player.settle();
    }
    assert_eq!(player.content("cell-r1c2"), "5");
    assert_eq!(player.focused(), "cell-r1c2");
}
