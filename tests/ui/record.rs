use slint::platform::Key;

use crate::driver::{Hand, Player, puzzle};

fn tap_slowly(player: &Player, ids: &[&str]) {
    for id in ids {
        player.wait(500);
        player.tap(Hand::Finger, id);
    }
}

/// Wins with one mistake that is undone, and starts the next puzzle in a new window.
fn after_a_win() -> Player {
    let player = Player::new();
    player.wait(5000);
    player.enter("cell-r1c2", 4);
    player.click("undo");
    player.win();
    player.click("dialog-next");
    player.reopen()
}

#[test]
fn a_finger_reviews_a_won_game_and_keeps_the_board() {
    for (width, height) in [(320, 480), (480, 320)] {
        let player = after_a_win();
        player.resize(width, height);
        let in_hand = player.line();
        tap_slowly(&player, &["menu", "menu-unfinished", "open-won", "won-1"]);
        player.swipe_to("review-mistake-1");
        let detail = player.element("review-mistake-1").description();
        assert_eq!(detail, "Entered 4 at 00:05, later undone");
        tap_slowly(&player, &["review-mistake-1"]);
        assert_eq!(player.line(), puzzle().givens().to_string());
        assert!(
            player
                .label("hint-text")
                .starts_with("At 00:05 you entered 4")
        );
        tap_slowly(&player, &["hint-close", "dialog-ok"]);
        assert_eq!(player.focused(), "won-1");
        tap_slowly(&player, &["dialog-ok"]);
        assert_eq!(player.line(), in_hand);
        tap_slowly(
            &player,
            &["menu", "menu-unfinished", "open-won", "replay-1"],
        );
        assert_eq!(player.line(), puzzle().givens().to_string());
    }
}

#[test]
fn keys_replay_a_won_game_which_sets_no_best_time() {
    let player = after_a_win();
    player.press("m");
    for id in ["menu-statistics", "open-won", "won-1", "review-replay"] {
        player.tab_to(id);
        player.press(Key::Return);
    }
    assert_eq!(player.line(), puzzle().givens().to_string());
    assert_eq!(player.label("not-counted"), "Will not count");
    player.win();
    assert_eq!(
        player.label("dialog-detail"),
        "Your time: 00:00. A replay sets no best time."
    );
    player.click("dialog-close");
    player.menu(&["menu-statistics", "open-won"]);
    let details = ["won-1", "won-2"].map(|id| player.element(id).description());
    assert_eq!(
        details,
        ["00:00\nWithout help, played again", "00:05\nWithout help"]
    );
}

#[test]
fn the_calendar_shows_and_speaks_each_level() {
    let player = Player::new();
    player.menu(&["menu-daily"]);
    let days = ["day-10", "day-11", "day-14"];
    let spoken = days.map(|id| player.element(id).description());
    assert_eq!(
        spoken,
        ["Level 1: Easy", "Level 2: Medium", "Level 3: Hard"]
    );
    let [easy, medium, hard] = days.map(|id| player.look().count(id, player.colors().muted));
    assert!(easy < medium && medium < hard, "{easy} {medium} {hard}");
}

#[test]
fn statistics_and_the_path_know_what_hints_showed() {
    let player = Player::new();
    player.press("h");
    player.press("h");
    let technique = player.label("hint-title");
    let player = player.reopen();
    player.press("t");
    assert_eq!(
        player.label("learn-next"),
        format!("Learn this next: {technique}")
    );
    let why = player.element("learn-next").description();
    assert!(why.starts_with("You needed 1 hint for it"), "{why}");
    player.press(Key::Escape);
    player.menu(&["menu-statistics"]);
    player.tab_to("hinted-hidden-single");
    assert_eq!(player.label("hinted-hidden-single"), technique);
    assert_eq!(
        player.element("hinted-hidden-single").description(),
        "1 hint"
    );
    player.press(Key::Return);
    assert_eq!(player.label("coach"), technique);
}
