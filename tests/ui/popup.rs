use i_slint_core::input::TouchPhase;
use shudu_engine::Rules;
use slint::LogicalPosition;
use slint::platform::Key;

use crate::driver::{Area, Hand, Player, SIZES, cell_id, puzzle};

#[test]
fn a_digit_fills_the_cell_and_closes_the_popup() {
    for hand in Hand::BOTH {
        let player = Player::new();
        for digit in 1..=9 {
            assert!(!player.sees("popup-1"));
            player.tap(hand, "cell-r1c2");
            player.tap(hand, &format!("popup-{digit}"));
            assert!(player.content("cell-r1c2").starts_with(&digit.to_string()));
        }
    }
}

#[test]
fn close_keeps_the_entry_and_clear_removes_it() {
    for hand in Hand::BOTH {
        let player = Player::new();
        player.enter("cell-r1c2", 5);
        for (key, content) in [("popup-close", "5"), ("popup-clear", "empty")] {
            player.tap(hand, "cell-r1c2");
            player.tap(hand, key);
            assert_eq!(player.content("cell-r1c2"), content);
            assert!(!player.sees("popup"));
        }
    }
}

#[test]
fn a_tap_on_another_cell_goes_straight_there() {
    for hand in Hand::BOTH {
        let player = Player::new();
        player.tap(hand, "cell-r1c2");
        player.tap(hand, "cell-r8c8");
        player.tap(hand, "popup-5");
        assert_eq!(player.content("cell-r8c8"), "5");
        assert_eq!(player.content("cell-r1c2"), "empty");
    }
}

#[test]
fn escape_or_a_tap_elsewhere_closes_it() {
    let player = Player::new();
    player.click("cell-r1c2");
    player.press(Key::Escape);
    assert!(!player.sees("popup"));
    for hand in Hand::BOTH {
        player.tap(hand, "cell-r1c2");
        assert!(player.sees("popup"));
        player.tap_at(hand, LogicalPosition::new(1.0, 1.0));
        assert!(!player.sees("popup"));
    }
}

#[test]
fn once_closed_it_takes_no_tap_and_no_tab() {
    let player = Player::new();
    let before = player.line();
    player.click("cell-r1c2");
    let key = player.area("popup-5").centre();
    player.tab_to("popup-5");
    player.press(Key::Escape);
    player.press(Key::Tab);
    assert_eq!(player.focused(), "pad-1");
    player.tap_at(Hand::Finger, key);
    assert_eq!(player.line(), before);
}

#[test]
fn a_press_that_outlasts_it_does_nothing() {
    for milliseconds in [50, 800] {
        let player = Player::new();
        player.click("cell-r1c2");
        let key = player.area("popup-5").centre();
        player.put_down(Hand::Mouse, key);
        player.press(Key::Escape);
        player.wait(milliseconds);
        player.lift(Hand::Mouse, key);
        assert_eq!(player.content("cell-r1c2"), "empty");
    }
}

#[test]
fn a_tap_between_its_keys_does_nothing() {
    let player = Player::new();
    player.click("cell-r1c2");
    player.tap_at(Hand::Finger, player.area("popup-5").point(1.04, 0.5));
    assert!(player.sees("popup"));
    assert_eq!(player.selected(), ["cell-r1c2"]);
    assert_eq!(player.content("cell-r1c2"), "empty");
}

#[test]
fn it_hides_nothing_that_decides_its_cell_and_no_cell_in_part() {
    let (player, rules) = (Player::new(), Rules::classic());
    for (width, height) in SIZES.into_iter().chain([(240, 240), (330, 900)]) {
        player.resize(width, height);
        let areas = Vec::from_iter(rules.cells().iter().map(|it| player.area(&cell_id(it))));
        for cell in rules.empty_cells(puzzle().givens()) {
            player.tap_at(Hand::Finger, areas[cell.index()].centre());
            let popup = player.area("popup");
            let at = format!("{cell:?} at {width}x{height}");
            assert!(player.window_area().contains(popup), "{at}");
            for other in rules.cells() {
                let is_covered = popup.overlaps(areas[other.index()]);
                assert!(
                    !is_covered || popup.overlaps(shrunk(areas[other.index()])),
                    "{at}"
                );
                assert!(
                    !is_covered || (other != cell && !rules.peers(cell).contains(other)),
                    "{at}"
                );
            }
            let must_float = width.min(height) >= 480 && width.max(height) >= 800;
            assert!(!must_float || player.area("board").contains(popup), "{at}");
            player.press(Key::Escape);
        }
    }
}

fn shrunk(area: Area) -> Area {
    let LogicalPosition { x, y } = area.centre();
    let (width, height) = (1.0, 1.0);
    Area {
        x,
        y,
        width,
        height,
    }
}

#[test]
fn it_stands_in_the_nearest_free_part_of_the_board() {
    let player = Player::new();
    player.resize(900, 1000);
    player.click("cell-r3c1");
    let popup = player.area("popup");
    assert!(popup.overlaps(player.area("cell-r4c2")) && popup.overlaps(player.area("cell-r7c4")));
}

#[test]
fn over_the_pad_each_key_stays_in_its_place() {
    let player = Player::new();
    for (width, height) in [(360, 740), (390, 844), (844, 390)] {
        player.resize(width, height);
        let keys = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "clear"];
        let pad = keys.map(|key| player.area(&format!("pad-{key}")));
        player.tap(Hand::Finger, "cell-r5c5");
        for (key, place) in keys.into_iter().zip(pad) {
            let now = player.area(&format!("popup-{key}"));
            assert!(now.contains(shrunk(place)), "{key} at {width}x{height}");
        }
        player.press(Key::Escape);
    }
}

#[test]
fn a_right_click_clears_an_entry_but_not_a_given() {
    let player = Player::new();
    player.enter("cell-r1c2", 5);
    player.right_click("cell-r1c1");
    assert_eq!(player.content("cell-r1c1"), "4, given");
    assert_eq!(player.content("cell-r1c2"), "5");
    player.right_click("cell-r1c2");
    assert_eq!(player.content("cell-r1c2"), "empty");
    assert!(!player.sees("popup"));
}

#[test]
fn a_second_finger_writes_nothing() {
    for lifts_first in [0, 1] {
        let player = Player::new();
        player.tap(Hand::Finger, "cell-r1c2");
        let places = [
            player.area("popup-5").centre(),
            player.area("popup-6").centre(),
        ];
        let touch = |finger: usize, phase| player.touch(finger as i32, phase, places[finger]);
        touch(0, TouchPhase::Started);
        touch(1, TouchPhase::Started);
        touch(lifts_first, TouchPhase::Ended);
        touch(1 - lifts_first, TouchPhase::Ended);
        assert_eq!(player.content("cell-r1c2"), "empty");
        player.tap(Hand::Finger, "popup-5");
        assert_eq!(player.content("cell-r1c2"), "5");
    }
}
