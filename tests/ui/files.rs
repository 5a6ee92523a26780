use std::fs;

use shudu::native::{Clipboard, FileChoice};
use shudu::ui::{Actions, Command};
use shudu_common::Language;
use shudu_engine::{Level, Symmetry, generate};
use slint::ComponentHandle;
use slint::platform::Key;

use crate::driver::{Hand, PUZZLE, Player, puzzle};

fn clipboard(player: &Player) -> String {
    player.machine.clipboard.read().unwrap()
}

fn paste(player: &Player, text: &str) {
    player.machine.clipboard.write(text.into()).unwrap();
    player.press_with(&[Key::Control], "v");
}

#[test]
fn a_pasted_range_of_a_spreadsheet_is_played_and_rated() {
    let givens = generate(Level::EXPERT, Symmetry::default(), 1)
        .unwrap()
        .givens()
        .to_string();
    let cells = Vec::from_iter(givens.chars().map(|cell| cell.to_string().replace('.', "")));
    let rows = Vec::from_iter(cells.chunks(9).map(|row| row.join("\t")));
    let player = Player::new();
    paste(&player, &rows.join("\r\n"));
    assert_eq!(player.line(), givens);
    assert_eq!(player.label("new-game"), "Level 4: Expert");
}

#[test]
fn a_position_goes_out_and_comes_back_with_its_entries_and_notes() {
    let player = Player::new();
    player.enter("cell-r1c2", 5);
    player.click("cell-r1c3");
    player.press_with(&[Key::Control], "2");
    player.press_with(&[Key::Control], "c");
    assert_eq!(clipboard(&player), puzzle().givens().to_string());
    assert_eq!(player.heard(), "Copied.");

    player.menu(&["menu-export", "content-position", "copy"]);
    assert!(clipboard(&player).starts_with("45.179"));
    let path = player.will_choose("out.pdf");
    for id in ["menu", "menu-export", "format-sdx", "save-file"] {
        player.tap(Hand::Finger, id);
    }
    assert_eq!(player.heard(), "Saved.");

    player.click("level-1");
    player.open_file("renamed.xml", fs::read(path).unwrap());
    let contents = ["cell-r1c1", "cell-r1c2", "cell-r1c3"].map(|id| player.content(id));
    assert_eq!(contents, ["4, given", "5", "empty, notes 2"]);
}

#[test]
fn quitting_right_after_saving_still_writes_the_file() {
    let player = Player::new();
    let path = player.will_choose("last.txt");
    // A click would wait for the background work.
    let actions = player.app.window().global::<Actions>();
    actions.invoke_run(Command::SaveFile);
    player.program.finish();
    assert!(fs::read_to_string(path).unwrap().starts_with("4..179..8"));
}

#[test]
fn bad_input_names_file_line_and_cause_and_leaves_the_game_alone() {
    let player = Player::new();
    player.enter("cell-r1c2", 5);
    let before = player.line();
    for (text, message) in [
        (
            format!("\n\n{}", &PUZZLE[1..]),
            "Line 3: A puzzle has 81 cells, but this has 80.",
        ),
        (
            PUZZLE.replacen("40", "44", 1),
            "Line 1: The givens clash: 4 appears twice in row 1.",
        ),
        (
            PUZZLE.replacen("40", "46", 1),
            "Line 1: It has no solution.",
        ),
        ("".into(), "No puzzle was found."),
    ] {
        player.open_file("a.txt", text);
        assert_eq!(player.label("dialog-text"), format!("a.txt\n{message}"));
        player.press(Key::Escape);
        assert_eq!(player.line(), before);
    }
    paste(&player, &"1".repeat(1_100_000));
    assert!(player.label("dialog-text").contains("1 MB"));
}

#[test]
fn a_clipboard_that_cannot_be_used_is_named() {
    let player = Player::new();
    player.machine.clipboard.break_down();
    for key in ["c", "v"] {
        player.press_with(&[Key::Control], key);
        assert_eq!(player.label("dialog-text"), "The clipboard cannot be used.");
        player.press(Key::Escape);
        assert!(!player.sees("dialog"));
    }
}

#[test]
fn a_name_without_an_extension_gets_one_but_replaces_no_other_file() {
    let player = Player::new();
    let save_as = |name| {
        let path = player.will_choose(name);
        player.menu(&["menu-export", "save-file"]);
        path
    };
    let whole = save_as("week1").with_extension("txt");
    assert!(fs::read_to_string(&whole).unwrap().starts_with("4..179"));
    assert!(!whole.with_extension("").exists());

    fs::write(&whole, "mine").unwrap();
    assert!(save_as("week1").exists());
    assert_eq!(fs::read_to_string(whole).unwrap(), "mine");
    assert!(save_as("week2.mine").exists());
}

#[test]
fn a_failed_write_and_a_missing_dialog_are_explained() {
    let player = Player::new();
    player.will_choose("gone/a.txt");
    player.menu(&["menu-export", "save-file"]);
    assert_eq!(
        player.label("dialog-text"),
        "a.txt\nThere is no such folder."
    );
    player.press(Key::Escape);
    (player.machine.file_choice).replace(Some(FileChoice::NoDialog));
    player.press_with(&[Key::Control], "o");
    assert!(player.label("dialog-text").contains("zenity"));
}

#[test]
fn printing_writes_the_pages_that_the_form_asks_for() {
    let player = Player::new();
    player.set_language(Language::Japanese);
    let fresh = ["print-level-2", "pages-2", "per-page-6", "print-answers"];
    for (choices, pages) in [(&[][..], 1), (&fresh, 4)] {
        let path = player.will_choose("sheet.pdf");
        player.press_with(&[Key::Control], "p");
        for id in choices {
            if !player.sees(id) {
                player.swipe_to(id);
            }
            player.click(id);
        }
        player.click("print");
        let pdf = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
        assert!(pdf.contains(&format!("/Count {pages}\n")) && pdf.contains("/Lang (ja)"));
        assert!(!player.sees("dialog"));
    }
}

#[test]
fn a_nearly_solved_puzzle_sets_no_best_time() {
    let player = Player::new();
    paste(
        &player,
        &puzzle().solution().to_string().replacen('4', ".", 1),
    );
    player.enter("cell-r1c1", 4);
    assert!(player.label("dialog-detail").ends_with("with help."));
}
