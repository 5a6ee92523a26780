use slint::platform::Key;

use crate::driver::{Hand, Player};

#[test]
fn the_pad_enters_cell_first_and_counts_what_is_left() {
    for hand in Hand::BOTH {
        let player = Player::new();
        assert_eq!(player.label("pad-5"), "5, 8 left");
        player.tap(hand, "cell-r1c2");
        player.tap(hand, "pad-5");
        assert_eq!(player.content("cell-r1c2"), "5");
        assert_eq!(player.label("pad-5"), "5, 7 left");
        player.tap(hand, "pad-clear");
        assert_eq!(player.content("cell-r1c2"), "empty");
    }
}

#[test]
fn digit_first_places_the_picked_digit_with_each_tap() {
    let player = Player::new();
    player.switch("setting-digit-first");
    for id in [
        "cell-r1c2",
        "pad-6",
        "cell-r1c7",
        "cell-r2c1",
        "cell-r1c1",
        "cell-r6c6",
    ] {
        player.tap(Hand::Finger, id);
    }
    assert!(!player.sees("popup"));
    assert_eq!(
        ["cell-r1c2", "cell-r1c7", "cell-r2c1", "cell-r6c6"].map(|id| player.content(id)),
        ["empty", "6", "6", "6"]
    );
    player.tap(Hand::Finger, "cell-r6c6");
    assert_eq!(player.content("cell-r6c6"), "empty");
    player.press(Key::Return);
    assert_eq!(player.content("cell-r6c6"), "6");

    player.tap(Hand::Finger, "pad-6");
    player.tap(Hand::Finger, "cell-r1c2");
    assert!(player.sees("popup"));
}

#[test]
fn a_large_window_of_any_shape_has_the_pad() {
    let player = Player::new();
    for (width, height) in [(1280, 1006), (1000, 900), (1024, 768), (853, 630)] {
        player.resize(width, height);
        assert!(player.sees("pad-1"), "{width}x{height}");
    }
}

#[test]
fn the_popup_can_be_off_only_where_the_pad_is_shown() {
    let player = Player::new();
    player.switch("setting-popup");
    player.click("cell-r1c2");
    assert!(!player.sees("popup"));

    player.resize(320, 480);
    assert!(!player.sees("pad-1"));
    player.click("cell-r1c2");
    assert!(player.sees("popup"));
    player.press(Key::Escape);
    player.menu(&["menu-settings"]);
    player.tab_to("setting-popup");
    assert!(!player.is_enabled("setting-popup"));
}

#[test]
fn the_pad_shows_wherever_there_is_room() {
    let player = Player::new();
    for (width, height) in [
        (900, 1000),
        (800, 480),
        (480, 800),
        (360, 740),
        (1366, 768),
        (3840, 2160),
    ] {
        player.resize(width, height);
        assert!(player.sees("pad-9"), "{width}x{height}");
    }
}

#[test]
fn cells_that_the_lit_digit_cannot_go_in_are_shaded_on_request() {
    let player = Player::new();
    player.click("cell-r2c3");
    assert_eq!(player.content("cell-r3c7"), "empty");
    player.switch("setting-shade");
    assert_eq!(player.content("cell-r3c7"), "empty, ruled out");
    let (picture, colors) = (player.look(), player.colors());
    assert_eq!(picture.background("cell-r3c7"), colors.blocked_cell);
    assert_eq!(picture.background("cell-r1c8"), colors.cell);
}

#[test]
fn a_long_press_picks_a_note_and_a_tap_lets_go_of_it() {
    let player = Player::new();
    player.hold(Hand::Finger, "pad-6");
    assert_eq!(player.heard(), "Picked note 6. Choose the cells for it.");
    player.tap(Hand::Finger, "cell-r1c2");
    assert_eq!(player.content("cell-r1c2"), "empty, notes 6");
    player.tap(Hand::Finger, "pad-6");
    assert_eq!(player.heard(), "No digit picked.");
}
