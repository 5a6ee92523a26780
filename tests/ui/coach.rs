use shudu_common::Language;
use shudu_engine::coach::exercise;
use shudu_engine::{Level, Symmetry, Technique, generate};
use shudu_game::library::Report;
use shudu_game::session::Lists;
use slint::platform::Key;

use crate::driver::{Hand, Player, cell_id, puzzle};

fn on_small_screen() -> Player {
    let player = Player::new();
    player.resize(320, 480);
    player
}

fn tap_slowly(player: &Player, ids: &[&str]) {
    for id in ids {
        player.wait(500);
        player.tap(Hand::Finger, id);
    }
}

#[test]
fn a_hint_has_three_stages_by_touch() {
    let player = on_small_screen();
    let before = player.line();
    let mut texts = Vec::new();
    for _ in 0..3 {
        assert!(!player.sees("hint-apply"));
        tap_slowly(&player, &["hint"]);
        assert!(!texts.contains(&player.label("hint-text")));
        texts.push(player.label("hint-text"));
    }
    let marked = player.elements().find(|it| it.label().contains("marked"));
    let marked = marked.unwrap().id();
    assert!(player.look().count(&marked, player.colors().mark) > 50);
    assert_eq!(player.line(), before);

    player.set_language(Language::Spanish);
    assert_ne!(player.label("hint-text"), texts[2]);
    player.set_language(Language::English);
    tap_slowly(&player, &["hint-apply"]);
    assert_eq!(player.selected(), [marked]);
    assert_ne!(player.line(), before);
    tap_slowly(&player, &["undo"]);
    assert_eq!(player.line(), before);
}

#[test]
fn keys_alone_take_a_hint_and_get_the_board_back() {
    let player = Player::new();
    let before = player.line();
    player.press("h");
    assert_eq!(player.focused(), "hint");
    player.press("h");
    player.press(Key::Return);
    player.press(Key::PageDown);
    assert_eq!(player.focused(), "hint-apply");
    player.press(Key::Return);
    assert_ne!(player.line(), before);
    assert_eq!([player.focused()], player.selected()[..]);

    player.tab_to("hint");
    player.press(Key::Return);
    player.tab_to("hint-close");
    player.press(Key::Escape);
    assert!(!player.sees("hint-text"));
    assert_eq!([player.focused()], player.selected()[..]);
}

#[test]
fn the_player_can_act_on_a_hint_unaided() {
    let player = Player::new();
    player.switch("setting-popup");
    tap_slowly(&player, &["hint", "cell-r1c2", "popup-5"]);
    assert_eq!(player.content("cell-r1c2"), "5");
    assert!(!player.sees("hint-text") && player.sees("verify"));
}

#[test]
fn a_chain_is_drawn_and_can_be_stepped_through() {
    let level = Level::new(5).unwrap();
    let player = Player::playing(
        generate(level, Symmetry::default(), 1).unwrap(),
        |desktop| desktop,
    );
    player.hint_until("hint-later");
    let whole = player.label("hint-text");
    let drawn = player.look().pixels;
    player.press(Key::PageDown);
    assert!(player.label("hint-title").contains("(2/"));
    assert_ne!(player.label("hint-text"), whole);
    assert!(player.look().pixels.as_bytes() != drawn.as_bytes());
    tap_slowly(&player, &["hint-earlier"]);
    assert_eq!(player.label("hint-text"), whole);
}

#[test]
fn a_mistake_is_named_and_can_be_taken_back() {
    let player = on_small_screen();
    player.wait(3000);
    player.enter("cell-r1c2", 4);
    player.enter("cell-r1c3", 2);
    tap_slowly(&player, &["hint"]);
    assert!(
        player
            .label("hint-text")
            .starts_with("1 entry on the board is wrong")
    );
    tap_slowly(&player, &["hint-mistake"]);
    assert_eq!(
        player.label("hint-text"),
        "At 00:03 you entered 4 in row 1, column 2. \
         But that cell shares a row, column or box with the 4 in row 1, column 1."
    );
    player.set_language(Language::Japanese);
    assert!(!player.label("hint-text").contains("。 "));
    player.set_language(Language::English);
    tap_slowly(&player, &["hint-remove"]);
    assert!(player.line().starts_with("4.2"));
    tap_slowly(&player, &["undo", "menu", "menu-mistake", "hint-go-back"]);
    assert_eq!(player.line(), puzzle().givens().to_string());
}

#[test]
fn a_solved_exercise_is_remembered() {
    let player = on_small_screen();
    tap_slowly(
        &player,
        &["menu", "menu-techniques", "technique-hidden-single"],
    );
    assert_eq!(player.label("hint-title"), "Hidden Single (1/2)");
    tap_slowly(&player, &["hint-practise"]);
    let model = exercise(Technique::HiddenSingle, 2, &|| false).unwrap();
    let answer = model.step().placements()[0];
    let key = format!("popup-{}", answer.digit());
    tap_slowly(&player, &[&cell_id(answer.cell()), &key, "hint-check"]);
    assert!(player.label("hint-text").starts_with("Correct!"));
    tap_slowly(&player, &["hint-close"]);
    assert_eq!(player.focused(), "technique-hidden-single");

    let player = player.reopen();
    assert_eq!(player.line(), puzzle().givens().to_string());
    player.press("t");
    assert_eq!(
        player.element("technique-hidden-single").description(),
        "1 exercise solved"
    );
    assert!(
        player
            .label("path-level-1")
            .starts_with("Level 1: Easy, 1 of ")
    );
}

#[test]
fn the_path_leads_on_once_an_exercise_is_solved() {
    let player = Player::new();
    player.press("t");
    assert_eq!(player.focused(), "learn-next");
    let [first, second] = [0, 1].map(|index| Lists::path().nth(index).unwrap());
    let name = |technique: Technique| player.label(&format!("technique-{}", technique.id()));
    let next = |technique| format!("Learn this next: {}", name(technique));
    assert_eq!(player.label("learn-next"), next(first));
    player.receive(Report::Practice([(first, 1)].into()));
    player.settle();
    assert_eq!(player.label("learn-next"), next(second));
    let title = name(second);
    player.press(Key::Return);
    assert_eq!(player.label("coach"), title);
}

#[test]
fn the_last_lesson_is_in_reach_of_a_finger_and_of_the_keys() {
    let player = on_small_screen();
    let last = "technique-dynamic-forcing-chain";
    player.press("t");
    player.swipe_to(last);
    tap_slowly(&player, &[last]);
    player.press(Key::Escape);
    assert_eq!(player.focused(), last);
    assert!(player.sees(last));
    player.tab_to("technique-x-wing");
    player.press(Key::Return);
    assert!(player.label("hint-title").starts_with("X-Wing"));
    assert_eq!(player.focused(), "hint-practise");
}

#[test]
fn the_solution_comes_with_a_walkthrough() {
    let player = on_small_screen();
    let givens = player.line();
    tap_slowly(&player, &["solve", "walkthrough"]);
    assert_eq!(player.line(), givens);
    tap_slowly(&player, &["hint-next-step"]);
    assert!(player.label("hint-title").starts_with("Step 2: "));
    assert_eq!(
        player.line().matches('.').count() + 1,
        givens.matches('.').count()
    );
    tap_slowly(&player, &["hint-previous-step"]);
    assert_eq!(player.line(), givens);
    tap_slowly(&player, &["hint-close"]);
    assert_eq!(player.line(), puzzle().solution().to_string());
}

#[test]
fn a_review_leads_from_a_stall_to_practice() {
    let player = Player::new();
    player.wait(25_000);
    player.enter("cell-r1c2", 6);
    player.win();
    tap_slowly(&player, &["dialog-review"]);
    assert_eq!(player.label("review-mistake-1"), "Row 1, column 2");
    let technique = player.label("review-stall-1");
    tap_slowly(&player, &["review-stall-1", "hint-practise"]);
    assert_eq!(player.label("hint-title"), format!("Practice: {technique}"));
    tap_slowly(&player, &["hint-close", "dialog-ok", "review"]);
    assert!(player.sees("review-stall-1"));
}
