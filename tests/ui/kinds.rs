use shudu_engine::{Cage, Kind, Level, Puzzle, Symmetry, generate_kind};
use shudu_formats::PuzzleLine;
use shudu_game::session::LibraryAction;
use slint::platform::Key;

use crate::driver::{Hand, Player, SIZES, answers, cell_id};

fn playing(kind: Kind, level: Level) -> (Player, Puzzle) {
    let player = Player::new();
    (player.app).dispatch(LibraryAction::SeededPuzzle(kind, level, 1));
    player.settle();
    let puzzle = generate_kind(kind, level, Symmetry::default(), 1, &|| false);
    (player, puzzle.unwrap())
}

/// The second cage bends into another box, so that its ends share no house.
const CAGES: &str = r#"{"size":4,"title":"Little one","author":"A. Setter","ruleset":"Normal rules.\nNo repeats in a cage.",
"grid":[[{},{},{},{}],[{},{},{},{}],[{"value":2,"given":true},{},{},{"value":3,"given":true}],[{"value":4,"given":true},{},{"value":2,"given":true},{}]],
"killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C3","R2C3","R2C2"],"value":"8"}]}"#;

fn with_cages() -> Player {
    let player = Player::new();
    player.open_file("little.json", CAGES);
    player
}

#[test]
fn each_kind_is_chosen_and_won_by_touch_and_keeps_its_own_times() {
    let player = Player::new();
    player.resize(320, 480);
    for (kind, seed) in Kind::ALL.into_iter().zip(1..) {
        player.menu(&["menu-new-game", &format!("kind-{}", kind.id())]);
        assert_eq!(player.sees("choose-level-2"), kind != Kind::Four);
        player.tap(Hand::Finger, "choose-level-1");
        let puzzle =
            generate_kind(kind, Level::EASY, Symmetry::default(), seed, &|| false).unwrap();
        player.wait(1000 * seed);
        for (id, digit) in answers(&puzzle) {
            player.wait(510);
            player.tap(Hand::Finger, &id);
            player.tap(Hand::Finger, &format!("popup-{digit}"));
        }
        assert!(
            player.label("dialog-detail").ends_with("A new best!"),
            "{kind:?}"
        );
        player.click("dialog-close");
    }
    player.menu(&["menu-statistics"]);
    for kind in [
        "killer-",
        "",
        "4x4-",
        "6x6-",
        "diagonal-",
        "windoku-",
        "jigsaw-",
    ] {
        let card = format!("statistics-{kind}1");
        player.tab_to(&card);
        assert!(player.label(&card).contains(": 1 won"), "{card}");
    }
}

#[test]
fn all_notes_leave_out_what_a_sum_rules_out_and_no_hint_strikes_that_again() {
    let player = with_cages();
    player.press(Key::Escape);
    player.press("f");
    assert_eq!(
        player.content("cell-r1c2"),
        "empty, notes 1 2, cage of 3 in 2 cells"
    );
    let (player, _) = playing(Kind::Killer, Level::HARD);
    "fhh".chars().for_each(|key| player.press(key));
    assert_ne!(player.label("hint-title"), "Cage combination");
}

#[test]
fn the_level_buttons_keep_the_kind_and_take_its_nearest_level() {
    for (kind, named) in [
        (Kind::Four, "4×4 · Level 1"),
        (Kind::Killer, "Killer · Level 2"),
    ] {
        let (player, _) = playing(kind, Level::EASY);
        player.click("level-2");
        assert_eq!(player.label("new-game"), named);
        player.menu(&["menu-new-game", "choose-daily"]);
        assert!(player.sees("cell-r9c9") && !player.sees("status"));
    }
}

#[test]
fn a_small_board_has_as_many_keys_as_digits_and_ignores_the_others() {
    for (kind, side) in [(Kind::Four, 4), (Kind::Six, 6)] {
        let (player, puzzle) = playing(kind, Level::EASY);
        let (id, _) = answers(&puzzle).remove(0);
        for (width, height) in SIZES {
            player.resize(width, height);
            player.click(&id);
            let keys = player.elements().filter(|it| it.id().starts_with("popup-"));
            let keys = Vec::from_iter(keys.map(|it| it.area()));
            assert_eq!(keys.len(), side + 3);
            for (nth, key) in keys.iter().enumerate() {
                assert!(player.area("popup").contains(*key));
                assert!(keys[..nth].iter().all(|other| !other.overlaps(*key)));
            }
            player.press(Key::Escape);
        }
        assert!(player.sees(&format!("pad-{side}")) && !player.sees(&format!("pad-{}", side + 1)));
        player.press("7");
        assert_eq!(
            (player.content(&id), player.heard()),
            ("empty".into(), "Nothing changed.".into())
        );
    }
}

#[test]
fn a_setters_title_and_rules_are_shown_and_kept() {
    let expect_credit = |player: &Player| {
        assert_eq!(player.label("puzzle-credit"), "Little one, by A. Setter");
        assert_eq!(
            player.label("puzzle-ruleset"),
            "Normal rules.\nNo repeats in a cage."
        );
        assert!(player.label("rule-board").ends_with("never repeat."));
    };
    let player = with_cages();
    expect_credit(&player);
    let player = player.reopen();
    player.menu(&["menu-how-to-play"]);
    expect_credit(&player);
}

#[test]
fn the_line_under_a_killer_tells_what_is_possible_and_what_is_broken() {
    let player = with_cages();
    player.press(Key::Escape);
    let status = || player.label("status");
    assert_eq!(
        status(),
        "The digits in a cage add up to its number and never repeat."
    );
    player.click("cell-r2c2");
    assert_eq!(status(), "8 in 3 cells: 1+3+4");
    player.press("3");
    player.enter("cell-r1c3", 3);
    assert_eq!(status(), "More than one 3 in this cage.");
    assert_eq!(player.heard(), "Entered 3. More than one 3 in this cage.");
    player.press("4");
    player.enter("cell-r2c3", 2);
    player.click("cell-r1c3");
    assert_eq!(status(), "This cage adds up to 9, not 8.");
    player.press(Key::Escape);
    player.drag(Hand::Mouse, &["cell-r1c1", "cell-r1c3"]);
    assert_eq!(status(), "The selected cells add up to 7.");
    player.press(Key::Escape);
    player.drag(Hand::Mouse, &["cell-r1c2", "cell-r1c4"]);
    assert_eq!(
        status(),
        "The selected cells add up to 4, plus 2 empty cells."
    );
}

#[test]
fn a_screen_reader_hears_of_regions_diagonals_and_cages() {
    let player = with_cages();
    player.press(Key::Escape);
    assert_eq!(
        player.label("cell-r1c1"),
        "Row 1, column 1, empty, cage of 3 in 2 cells"
    );
    "s2j".chars().for_each(|key| player.press(key));
    assert_eq!(
        player.heard(),
        "cage of 3 in 2 cells: R1C1, 2, R1C2, empty."
    );
    "1j".chars().for_each(|key| player.press(key));
    assert_eq!(
        player.heard(),
        "cage of 3 in 2 cells: R1C1, 1, R1C2, empty. Possible: 1 2."
    );
    player.press("x");
    assert_eq!(player.heard(), "This cell has none.");

    let (player, _) = playing(Kind::Diagonal, Level::EASY);
    player.click("cell-r5c5");
    let both = "the diagonal from the top left, the diagonal from the bottom left";
    assert!(player.label("cell-r5c5").ends_with(both));
    for name in both.split(", ") {
        player.press("x");
        assert!(player.heard().starts_with(name));
    }

    let (player, _) = playing(Kind::Jigsaw, Level::EASY);
    assert!(player.label("cell-r1c1").ends_with("region 1"));
    player.press("b");
    assert!(player.heard().starts_with("region 1: R1C1, "));
}

#[test]
fn a_sum_is_legible_and_no_note_lies_over_it() {
    let (player, puzzle) = playing(Kind::Killer, Level::HARD);
    player.press("s");
    for (width, height) in [(320, 480), (800, 480), (900, 1000)] {
        player.resize(width, height);
        let top_of = |cage: &Cage| {
            let (cell, picture) = (player.area(&cell_id(cage.corner().unwrap())), player.look());
            let places = (0..18 * 8).map(|nth| {
                cell.point(
                    0.06 + (nth % 18) as f32 / 40.0,
                    0.05 + (nth / 18) as f32 / 28.0,
                )
            });
            Vec::from_iter(places.map(|it| picture.at(it)))
        };
        let cages = &puzzle.rules().cages()[..6];
        let bare = Vec::from_iter(cages.iter().map(top_of));
        assert!(
            bare.iter()
                .all(|top| top.iter().filter(|it| it.red() < 100).count() > 8)
        );
        player.press("f");
        assert!(cages.iter().map(top_of).eq(bare), "{width}x{height}");
        player.press_with(&[Key::Control], "z");
    }
}

#[test]
fn only_the_forms_that_hold_the_rules_are_offered() {
    let player = Player::new();
    player.menu(&["menu-export", "format-sdk"]);
    player.press(Key::Escape);
    (player.app).dispatch(LibraryAction::SeededPuzzle(Kind::Windoku, Level::EASY, 1));
    player.settle();
    player.menu(&["menu-export"]);
    let forms = player
        .elements()
        .map(|it| it.id())
        .filter(|id| id.starts_with("format-"));
    assert!(forms.eq(["format-line", "format-fpuzzles", "format-json"]));
    let path = player.will_choose("windoku.txt");
    player.click("save-file");
    let puzzle = generate_kind(Kind::Windoku, Level::EASY, Symmetry::default(), 1, &|| {
        false
    })
    .unwrap();
    assert_eq!(
        std::fs::read_to_string(path).unwrap().trim(),
        PuzzleLine::of(&puzzle).to_string()
    );
}

#[test]
fn two_files_of_killers_are_two_collections() {
    let player = Player::new();
    for seeds in [[1, 2], [3, 4]] {
        let killer = |seed| {
            generate_kind(
                Kind::Killer,
                Level::HARD,
                Symmetry::default(),
                seed,
                &|| false,
            )
            .unwrap()
        };
        player.open_file(
            "killers.txt",
            seeds
                .map(|it| format!("{}\n", PuzzleLine::of(&killer(it))))
                .concat(),
        );
        assert_eq!(player.element("puzzle-2").description(), "Killer · Level 3");
        player.wait(600);
        player.click("puzzle-2");
        let first = killer(seeds[1]).rules().cages()[0];
        let cage = format!(
            "cage of {} in {} cells",
            first.sum.unwrap(),
            first.cells.len()
        );
        assert!(player.label("cell-r1c1").ends_with(&cage));
        player.press("f");
    }
    player.press("o");
    assert!(player.sees("collection-2"));
}

#[test]
fn a_teachers_sheet_takes_a_title_and_refuses_one_that_is_too_long() {
    let player = Player::new();
    player.menu(&[
        "menu-export",
        "open-print",
        "print-kind-6x6",
        "print-level-3",
        "print-mixed",
    ]);
    assert!(!player.is_enabled("print-level-4"));
    player.tab_to("print-title");
    "Class 3b".chars().for_each(|key| player.press(key));
    let path = player.will_choose("sheet.pdf");
    player.click("print");
    assert!(std::fs::read(path).unwrap().starts_with(b"%PDF"));
    player.menu(&["menu-export", "open-print"]);
    player.tab_to("print-title");
    (0..61).for_each(|_| player.press("x"));
    let path = player.will_choose("long.pdf");
    player.click("print");
    assert!(player.label("dialog-text").ends_with("60 characters.") && !path.exists());
}

#[test]
fn how_to_play_explains_the_picked_kind_and_leads_back_to_the_chooser() {
    let (player, _) = playing(Kind::Killer, Level::EASY);
    player.menu(&["menu-new-game", "kind-6x6", "kinds-how-to-play"]);
    assert_eq!(player.label("rule-row"), "Each row has 1 to 6, once each.");
    player.press(Key::Escape);
    assert!(player.element("kind-6x6").is_checked());
    player.press(Key::Escape);
    player.menu(&["menu-how-to-play"]);
    assert!(player.label("rule-board").starts_with("Killer"));
}
