//! Slint sends keys nowhere once the control with the focus has been rebuilt or removed.

use i_slint_core::items::AccessibleRole::{Button, RadioButton, Switch};
use slint::platform::Key;

use crate::driver::Player;
use crate::tour::tour;

#[test]
fn escape_closes_the_chooser_after_a_click_on_a_kind() {
    let player = Player::new();
    player.menu(&["menu-new-game", "kind-killer"]);
    assert_eq!(player.focused(), "kind-killer");
    player.press(Key::Escape);
    assert!(!player.sees("dialog"));
}

#[test]
fn every_view_keeps_a_focus_when_the_window_changes() {
    let (player, mut faults) = (Player::new(), Vec::new());
    player.resize(900, 1000);
    tour(&player, |view| {
        for (width, height) in [(480, 320), (320, 480), (900, 1000)] {
            player.resize(width, height);
            if !player.takes_keys() {
                faults.push(format!("{view} at {width}x{height}"));
            }
        }
    });
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_focus_remains_whatever_is_clicked_in_a_dialog() {
    let mut faults = Vec::new();
    for way in [
        &["menu-new-game"][..],
        &["menu-daily"],
        &["menu-unfinished"],
        &["menu-own-puzzles"],
        &["menu-export"],
        &["menu-export", "open-print"],
        &["menu-statistics"],
        &["menu-statistics", "open-won"],
        &["menu-settings"],
        &["menu-expert-tools"],
    ] {
        let player = Player::new();
        player.resize(900, 1000);
        player.win();
        player.click("dialog-close");
        player.menu(&["menu-new-game", "choose-level-1"]);
        player.press("f");
        player.menu(&["menu-new-game", "choose-level-1"]);
        player.menu(way);
        let title = player.label("dialog-title");
        let controls = player.element("dialog").descendants().into_iter();
        let controls = controls.filter(|it| [Button, RadioButton, Switch].contains(&it.role()));
        let ids = Vec::from_iter(controls.map(|it| it.id()));
        assert!(ids.len() > 1, "{title}");
        for id in ids {
            if player.sees(&id) {
                player.wait(600);
                player.click(&id);
            }
            if !player.takes_keys() {
                faults.push(format!("{id} in {title}"));
                player.press(Key::Tab);
            }
            if !player.sees("dialog-title") || player.label("dialog-title") != title {
                (0..3).for_each(|_| player.press(Key::Escape));
                player.wait(600);
                player.menu(way);
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}
