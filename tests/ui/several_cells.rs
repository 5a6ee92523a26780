use i_slint_core::input::TouchPhase;
use slint::Model;
use slint::platform::{Key, WindowEvent};

use crate::driver::{Hand, PUZZLE, Player};

const THREE: [&str; 3] = ["cell-r3c1", "cell-r3c2", "cell-r3c3"];

#[test]
fn a_drag_selects_cells_to_note_and_clear_together() {
    for hand in Hand::BOTH {
        let player = Player::new();
        player.resize(320, 480);
        player.drag(hand, &["cell-r3c1", "cell-r3c3"]);
        assert_eq!(player.selected(), THREE);
        player.tap(hand, "popup-5");
        assert_eq!(THREE.map(|id| player.content(id)), ["empty, notes 5"; 3]);
        player.tap(hand, "popup-clear");
        assert_eq!(THREE.map(|id| player.content(id)), ["empty"; 3]);
    }
}

#[test]
fn a_wobble_over_a_line_is_still_a_tap() {
    let player = Player::new();
    let cell = player.area("cell-r3c1");
    player.put_down(Hand::Finger, cell.point(0.9, 0.5));
    player.slide(Hand::Finger, cell.point(1.15, 0.5));
    player.lift(Hand::Finger, cell.point(1.15, 0.5));
    assert_eq!(player.selected(), ["cell-r3c1"]);
}

#[test]
fn shift_selects_by_arrows_and_by_clicks() {
    let player = Player::new();
    player.click("cell-r3c1");
    player.press_with(&[Key::Shift], Key::RightArrow);
    player.send(WindowEvent::KeyPressed {
        text: Key::Shift.into(),
    });
    player.click("cell-r3c3");
    player.send(WindowEvent::KeyReleased {
        text: Key::Shift.into(),
    });
    assert_eq!(player.selected(), THREE);
    assert_eq!(player.heard(), "3 cells selected.");
    player.press(Key::Escape);
    assert_eq!(player.selected(), ["cell-r3c3"]);
}

#[test]
fn six_colours_paint_by_touch_and_by_keys() {
    let player = Player::new();
    player.drag(Hand::Finger, &["cell-r3c1", "cell-r3c3"]);
    let names = ["blue", "green", "purple", "orange", "pink", "grey"];
    for ((number, name), paint) in (1..).zip(names).zip(player.colors().paints.iter()) {
        player.tap(Hand::Finger, "colour");
        player.tap(Hand::Finger, &format!("popup-colour-{number}"));
        for id in THREE {
            assert_eq!(player.content(id), format!("empty, {name}"));
            assert!(player.look().count(id, paint) > 500);
        }
    }
    for (key, content) in [("2", "empty, green"), ("0", "empty")] {
        player.press("k");
        player.press(key);
        assert_eq!(player.content("cell-r3c2"), content);
    }
}

#[test]
fn a_second_finger_on_the_board_or_the_pad_writes_nothing() {
    for (first, second) in [
        ("cell-r1c2", "cell-r8c8"),
        ("cell-r1c2", "pad-6"),
        ("pad-6", "cell-r1c2"),
    ] {
        for lifts_first in [0, 1] {
            let player = Player::new();
            player.tap(Hand::Finger, "pad-5");
            let places = [player.area(first).centre(), player.area(second).centre()];
            let touch = |finger: usize, phase| player.touch(finger as i32, phase, places[finger]);
            touch(0, TouchPhase::Started);
            touch(1, TouchPhase::Started);
            player.wait(1000);
            touch(lifts_first, TouchPhase::Ended);
            player.wait(1000);
            touch(1 - lifts_first, TouchPhase::Ended);
            assert_eq!(player.line(), PUZZLE.replace('0', "."));
            player.tap(Hand::Finger, "cell-r1c2");
            assert_eq!(player.content("cell-r1c2"), "5");
        }
    }
}
