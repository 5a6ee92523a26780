use slint::platform::{Key, WindowEvent};

use crate::driver::{PUZZLE, Player};

#[test]
fn arrows_move_repeat_and_stop_at_the_edge() {
    let player = Player::new();
    for (key, cell) in [
        (Key::DownArrow, "cell-r1c1"),
        (Key::UpArrow, "cell-r1c1"),
        (Key::DownArrow, "cell-r2c1"),
        (Key::RightArrow, "cell-r2c2"),
        (Key::UpArrow, "cell-r1c2"),
        (Key::LeftArrow, "cell-r1c1"),
    ] {
        player.press(key);
        assert_eq!(player.selected(), [cell]);
    }
    for _ in 0..12 {
        player.send(WindowEvent::KeyPressRepeated {
            text: Key::RightArrow.into(),
        });
    }
    assert_eq!(player.selected(), ["cell-r1c9"]);
}

#[test]
fn digits_enter_with_the_popup_open_or_not_and_in_full_width() {
    let player = Player::new();
    player.click("cell-r1c2");
    for (key, content) in [("5", "5"), ("６", "6"), ("０", "empty")] {
        player.press(key);
        assert_eq!(player.content("cell-r1c2"), content);
        assert!(!player.sees("popup"));
    }
}

#[test]
fn three_keys_clear() {
    let player = Player::new();
    for key in ['0', Key::Delete.into(), Key::Backspace.into()] {
        player.enter("cell-r1c2", 5);
        player.press(key);
        assert_eq!(player.content("cell-r1c2"), "empty");
    }
}

#[test]
fn nothing_else_gets_in_and_nothing_changes_a_given() {
    let player = Player::new();
    player.click("cell-r1c2");
    for key in ["x", "-", "五", "12", "٣", "²", "."] {
        player.press(key);
    }
    player.press_with(&[Key::Alt], "5");
    player.click("cell-r1c1");
    for key in ['5', '0', Key::Delete.into(), Key::Return.into()] {
        player.press(key);
    }
    assert_eq!(player.line(), PUZZLE.replace('0', "."));
    assert!(!player.sees("popup"));
}

#[test]
fn enter_opens_the_popup_and_tab_goes_through_its_keys() {
    let player = Player::new();
    player.press(Key::RightArrow);
    player.press(Key::RightArrow);
    player.press(Key::Return);
    player.press(Key::Tab);
    assert_eq!(player.focused(), "popup-1");
    player.tab_to("popup-5");
    player.press(Key::Return);
    assert_eq!(player.content("cell-r1c2"), "5");
    assert_eq!(player.focused(), "cell-r1c2");
}

#[test]
fn tab_reaches_every_button_and_comes_back() {
    let player = Player::new();
    let controls = player.elements().into_iter().filter(|(id, element)| {
        !id.starts_with("cell-")
            && element.accessible_role() == Some(i_slint_backend_testing::AccessibleRole::Button)
    });
    let ids: Vec<_> = controls.map(|(id, _)| id).collect();
    assert!(ids.len() >= 7);
    for id in &ids {
        player.tab_to(id);
        assert!(
            player.look().count(id, player.colors().focus) > 0,
            "{id} shows no focus ring"
        );
    }
    player.tab_to("board");
    player.press_with(&[Key::Shift], Key::Tab);
    assert_eq!(player.focused(), "menu");
}

#[test]
fn a_dialog_holds_the_focus_and_gives_it_back() {
    let player = Player::new();
    player.press(Key::DownArrow);
    player.press(Key::DownArrow);
    player.tab_to("verify");
    player.press(Key::Space);
    for _ in 0..3 {
        assert_eq!(player.focused(), "dialog-ok");
        player.press(Key::Tab);
    }
    player.press("5");
    player.press(Key::Return);
    assert!(!player.sees("dialog"));
    assert_eq!(player.content("cell-r2c1"), "empty");
    assert_eq!(player.focused(), "verify");
    player.press(Key::RightArrow);
    assert_eq!(player.focused(), "cell-r2c2");
}

#[test]
fn keys_still_reach_the_board_after_a_click_on_a_button() {
    let player = Player::new();
    player.click("cell-r1c2");
    player.click("verify");
    player.click("dialog-ok");
    player.press(Key::Return);
    assert!(player.sees("popup"));
}

#[test]
fn the_chooser_works_by_keys_alone() {
    let player = Player::new();
    player.click("level-1");
    player.press_with(&[Key::Control], "n");
    assert_eq!(player.focused(), "choose-level-1");
    for key in [
        Key::DownArrow,
        Key::DownArrow,
        Key::DownArrow,
        Key::UpArrow,
        Key::Return,
    ] {
        player.press(key);
    }
    assert_eq!(player.label("new-game"), "Level 3: Hard");
    assert_eq!(player.focused(), "board");
}
