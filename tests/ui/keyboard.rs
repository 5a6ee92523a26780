use i_slint_core::items::AccessibleRole;
use slint::platform::{Key, WindowEvent};

use crate::driver::{Hand, PUZZLE, Player};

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
    let buttons = player
        .elements()
        .filter(|element| element.role() == AccessibleRole::Button);
    let ids: Vec<_> = buttons
        .map(|button| button.id())
        .filter(|id| !id.starts_with("cell-"))
        .collect();
    assert!(ids.len() >= 22);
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
    for id in ["dialog-ok", "dialog-close", "dialog-ok"] {
        assert_eq!(player.focused(), id);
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
    player.press("e");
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

#[test]
fn letters_move_and_jump_to_empty_cells() {
    let player = Player::new();
    for (key, cell) in [
        ("s", "cell-r1c1"),
        ("s", "cell-r2c1"),
        ("D", "cell-r2c2"),
        ("w", "cell-r1c2"),
        ("a", "cell-r1c1"),
        ("e", "cell-r1c2"),
        ("e", "cell-r1c3"),
        ("e", "cell-r1c7"),
    ] {
        player.press(key);
        assert_eq!(player.focused(), cell);
    }
    for cell in ["cell-r1c3", "cell-r1c2", "cell-r9c8"] {
        player.press_with(&[Key::Shift], "E");
        assert_eq!(player.focused(), cell);
    }
}

#[test]
fn shortcuts_open_their_dialogs_and_quit() {
    let player = Player::new();
    for (key, title) in [(Key::F1.into(), "Keys"), ('m', "Menu"), ('v', "Check")] {
        player.press(key);
        assert_eq!(player.label("dialog-title"), title);
        player.press(Key::Escape);
    }
    player.press(Key::F11);
    assert!(player.window().is_fullscreen());
    player.menu(&["menu-fullscreen"]);
    assert!(!player.window().is_fullscreen());
    player.press_with(&[Key::Control], "q");
    assert!(player.has_quit());
}

#[test]
fn keys_and_fingers_scroll_a_long_dialog() {
    let player = Player::new();
    player.resize(320, 480);
    player.press(Key::F1);
    assert!(!player.sees("key-22"));
    player.tab_to("key-22");
    assert!(player.area("dialog").contains(player.area("key-22")));
    player.press(Key::Escape);

    player.press(Key::F1);
    player.tab_to("key-1");
    player.swipe_to("key-22");
    player.press(Key::Escape);
    assert!(!player.sees("dialog"));

    player.menu(&["menu-settings"]);
    assert!(!player.sees("setting-reduced-motion"));
    player.swipe_to("setting-reduced-motion");
    player.tap(Hand::Finger, "setting-reduced-motion");
    assert_eq!(player.focused(), "dialog-ok");
    assert!(player.element("setting-reduced-motion").is_checked());
    player.tab_to("setting-shade");
    assert!(!player.element("setting-shade").is_checked());
}

#[test]
fn the_focus_outlives_the_control_that_had_it() {
    let player = Player::new();
    player.press("e");
    player.tab_to("colour");
    player.press(Key::Return);
    player.tab_to("popup-close");
    player.press(Key::Return);
    assert_eq!(player.focused(), "cell-r1c2");

    player.tab_to("pad-1");
    player.resize(320, 480);
    assert_eq!(player.focused(), "cell-r1c2");

    player.resize(900, 1000);
    player.menu(&["menu-daily"]);
    player.tab_to("day-3");
    player.click("page-earlier");
    player.press(Key::Escape);
    assert!(!player.sees("dialog"));
}

#[test]
fn a_popup_gives_the_focus_back_to_the_control_before_it() {
    let player = Player::new();
    player.press("e");
    player.press("k");
    player.tab_to("pad-1");
    player.press_with(&[Key::Shift], Key::Tab);
    assert_eq!(player.focused(), "popup-close");
    player.press(Key::Return);
    assert_eq!(player.focused(), "pad-1");
}
