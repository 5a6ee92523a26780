use crate::driver::Player;

#[test]
fn wins_are_timed_and_told_apart_by_help() {
    let player = Player::new();
    player.click("level-1");
    for (seconds, helped, detail) in [
        (60, false, "Your time: 01:00. A new best!"),
        (90, false, "Your time: 01:30."),
        (10, true, "Your time: 00:10, with help."),
        (30, false, "Your time: 00:30. A new best!"),
    ] {
        player.wait(seconds * 1000);
        player.press("f");
        if helped {
            // Of two different digits in a cell, at least one is wrong.
            for key in ["e", "1", "v", "\u{1b}", "2", "v", "\u{1b}", "0"] {
                player.press(key);
            }
        }
        player.win();
        player.wait(5000);
        assert_eq!(player.label("dialog-detail"), detail);
        player.click("dialog-next");
    }
    player.menu(&["menu-statistics"]);
    assert_eq!(
        player.label("statistics-1"),
        "Level 1: Easy, Without help: 3 won, best 00:30, median 01:00, \
         With help: 1 won, best 00:10, median 00:10, Recent times: 01:00, 01:30, 00:10, 00:30"
    );
    assert_eq!(player.label("statistics-2"), "Level 2: Medium, No wins yet");
}

#[test]
fn the_celebration_is_short_and_reduced_motion_skips_it() {
    for reduced in [false, true] {
        let player = Player::new();
        if reduced {
            player.switch("setting-reduced-motion");
        }
        player.win();
        let [early, late, later] = [500, 1500, 500].map(|milliseconds| {
            player.wait(milliseconds);
            player.look().pixels.as_bytes().to_vec()
        });
        assert_eq!(early == late, reduced);
        assert!(late == later);
    }
}
