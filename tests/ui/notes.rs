use slint::platform::Key;

use crate::driver::{Hand, Player};

#[test]
fn notes_mode_turns_on_by_tool_popup_and_key() {
    let player = Player::new();
    let ways: [&dyn Fn(); 3] = [
        &|| player.click("notes"),
        &|| player.tap(Hand::Finger, "popup-notes"),
        &|| player.press("n"),
    ];
    for toggle in ways {
        player.click("cell-r2c2");
        toggle();
        assert!(player.element("notes").is_checked());
        for key in ["popup-9", "popup-1", "popup-5", "popup-7", "popup-5"] {
            player.click(key);
        }
        assert_eq!(
            player.label("cell-r2c2"),
            "Row 2, column 2, empty, notes 1 7 9"
        );
        toggle();
        player.click("popup-clear");
        assert_eq!(player.content("cell-r2c2"), "empty");
    }
}

#[test]
fn shift_or_control_with_a_digit_makes_a_note() {
    let player = Player::new();
    player.click("cell-r2c2");
    player.press_with(&[Key::Shift], "1");
    player.press_with(&[Key::Control], "7");
    assert_eq!(player.content("cell-r2c2"), "empty, notes 1 7");
}

#[test]
fn a_long_press_does_the_opposite_of_the_mode() {
    for (hand, key) in [
        (Hand::Finger, "popup-7"),
        (Hand::Mouse, "popup-7"),
        (Hand::Finger, "pad-7"),
    ] {
        let player = Player::new();
        player.tap(hand, "cell-r2c2");
        player.hold(hand, key);
        assert_eq!(player.content("cell-r2c2"), "empty, notes 7");
        player.tap(hand, "notes");
        player.hold(hand, key);
        assert_eq!(player.content("cell-r2c2"), "7");
        assert_eq!(player.selected(), ["cell-r2c2"]);
    }
}

#[test]
fn all_notes_fill_in_and_entries_tidy_them_unless_told_not_to() {
    let player = Player::new();
    player.menu(&["menu-fill-notes"]);
    assert_eq!(player.content("cell-r1c3"), "empty, notes 2 5 6");
    player.enter("cell-r1c2", 5);
    assert_eq!(player.content("cell-r1c3"), "empty, notes 2 6");
    player.switch("setting-tidy-notes");
    player.enter("cell-r1c7", 6);
    assert_eq!(player.content("cell-r1c3"), "empty, notes 2 6");
}

#[test]
fn notes_of_the_lit_digit_stand_out() {
    let player = Player::new();
    player.press("f");
    player.click("cell-r9c5");
    let (picture, colors) = (player.look(), player.colors());
    assert!(picture.count("cell-r1c3", colors.accent) > 50);
    assert_eq!(picture.count("cell-r6c5", colors.accent), 0);
}

#[test]
fn each_note_is_drawn_in_its_own_ninth_of_the_cell() {
    let player = Player::new();
    player.click("cell-r1c2");
    player.press(Key::Escape);
    for (width, height) in [(320, 480), (900, 1000), (1920, 1080)] {
        player.resize(width, height);
        for digit in 1..=9_u8 {
            let blank = player.look();
            player.press_with(&[Key::Control], digit.to_string());
            let (noted, cell) = (player.look(), player.area("cell-r1c2"));
            let share = |step: u8| f32::from(step) / 100.0;
            let steps = (0..100).flat_map(|across| (0..100).map(move |down| (across, down)));
            let inked = Vec::from_iter(steps.filter(|&(across, down)| {
                let point = cell.point(share(across), share(down));
                noted.at(point) != blank.at(point)
            }));
            let middle = (20 + (digit - 1) % 3 * 30, 20 + (digit - 1) / 3 * 30);
            let is_near = |&(across, down): &(u8, u8)| {
                across.abs_diff(middle.0) < 15 && down.abs_diff(middle.1) < 20
            };
            assert!(inked.len() > 50, "{digit} at {width}x{height}");
            assert!(inked.iter().all(is_near), "{digit} at {width}x{height}");
            player.press_with(&[Key::Control], digit.to_string());
        }
    }
}
