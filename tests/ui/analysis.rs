use slint::platform::Key;

use crate::driver::{Hand, Player};

#[test]
fn keys_list_the_other_steps_and_apply_one() {
    let player = Player::new();
    assert!(!player.is_enabled("undo"));
    player.press("i");
    assert_eq!(player.focused(), "step-hidden-single");
    player.press(Key::DownArrow);
    let row = player.element(&player.focused());
    let (id, name, result) = (row.id(), row.label(), row.description());
    assert!(id.starts_with("step-") && id != "step-hidden-single");
    player.press(Key::Return);
    assert_eq!(player.label("coach"), name);
    assert_eq!(player.label("hint-conclusion"), result);
    player.tab_to("hint-other-steps");
    player.press(Key::Return);
    assert_eq!(player.focused(), id);
    player.press(Key::Return);
    assert_eq!(player.focused(), "hint-apply");
    player.press(Key::Return);
    assert!(player.is_enabled("undo") && !player.sees("coach"));

    player.press("h");
    player.press("i");
    player.press(Key::Escape);
    assert!(!player.sees("coach") && !player.sees("dialog"));
    assert_eq!([player.focused()], player.selected()[..]);
}

#[test]
fn a_finger_is_nudged_in_practice_and_gets_a_puzzle_from_the_lesson() {
    let player = Player::new();
    player.resize(320, 480);
    let before = player.line();
    let tap = |id| {
        player.wait(500);
        player.tap(Hand::Finger, id);
    };
    [
        "menu",
        "menu-techniques",
        "technique-hidden-single",
        "hint-practise",
    ]
    .into_iter()
    .for_each(tap);
    let task = player.label("hint-text");
    assert_eq!(player.label("hint-answer"), "Nudge me");
    let nudge = player.area("hint-answer").centre();
    tap("hint-answer");
    player.tap_at(Hand::Finger, nudge);
    assert_ne!(player.label("hint-text"), task);
    assert_eq!(player.label("hint-answer"), "Show answer");
    ["hint-answer", "hint-learn", "hint-later", "hint-puzzle"]
        .into_iter()
        .for_each(tap);
    assert!(!player.sees("coach") && !player.sees("dialog"));
    assert_ne!(player.line(), before);
}

#[test]
fn a_late_second_click_on_play_a_puzzle_does_not_reach_quit() {
    let player = Player::new();
    player.resize(900, 1000);
    player.menu(&["menu-techniques", "technique-hidden-single", "hint-later"]);
    let place = player.area("hint-puzzle").centre();
    player.click("hint-puzzle");
    player.wait(700);
    player.tap_at(Hand::Mouse, place);
    assert!(!player.has_quit());
    player.wait(1000);
    player.tap_at(Hand::Mouse, place);
    assert!(player.has_quit());
}

#[test]
fn the_list_of_steps_opens_again_where_it_was_left() {
    let player = Player::new();
    player.resize(800, 480);
    player.press("i");
    for _ in 0..9 {
        player.press(Key::DownArrow);
    }
    let id = player.focused();
    player.press(Key::Return);
    player.click("hint-other-steps");
    assert!(player.sees(&id) && !player.sees("step-hidden-single"));
}
