use slint::platform::Key;

use crate::driver::{Hand, Player};

fn clock(player: &Player) -> String {
    player.element("pause").description()
}

#[test]
fn the_clock_runs_and_can_be_hidden() {
    let player = Player::new();
    player.wait(65_000);
    assert_eq!(clock(&player), "01:05");
    player.switch("setting-clock");
    assert_eq!(clock(&player), "");
    player.wait(3_600_000);
    player.switch("setting-clock");
    assert_eq!(clock(&player), "1:01:05");
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_board() {
    let player = Player::new();
    player.click("cell-r1c2");
    player.tap(Hand::Finger, "pause");
    assert!(!player.sees("cell-r1c1") && !player.sees("popup"));
    player.wait(5000);
    player.press("5");
    player.tap(Hand::Finger, "board");
    assert!(!player.sees("popup"));
    assert_eq!(player.content("cell-r1c2"), "empty");
    player.wait(1000);
    assert_eq!(clock(&player), "00:01");

    player.press("p");
    assert_eq!(player.focused(), "board");
    player.press(Key::Return);
    assert_eq!(player.focused(), "cell-r1c2");
}
