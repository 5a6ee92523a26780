use std::fs;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use shudu_game::library::{Request, Setting, Theme};
use shudu_game::play::Record;
use shudu_game::session::{LibraryAction, SettingsAction};
use tempfile::TempDir;

use crate::disk;
use crate::player::Random;
use crate::two_windows::at_once;
use crate::window::{TODAY, Window, last_game, unfinished_games};

pub const PAGE: usize = 4096;
const FIRST_NAME: &str = "shudu-damaged-1.db";

/// A dark theme, a won daily and that many unfinished games, which are returned.
pub fn used_folder(games: usize) -> (TempDir, Vec<Record>) {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    window.post(SettingsAction::Set(Setting::Theme(Theme::Dark)));
    window.act(LibraryAction::PlayDaily(TODAY));
    window.win();
    window.new_puzzle();
    let games = window.abandon_games(games);
    window.quit();
    (folder, games)
}

pub fn edit(folder: impl AsRef<Path>, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let path = disk::database(folder);
    let mut bytes = fs::read(&path).unwrap();
    change(&mut bytes);
    fs::write(path, &bytes).unwrap();
    bytes
}

pub fn wreck_first_page_of(folder: &TempDir, table: &str) -> Vec<u8> {
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    let page: u32 = (disk::connect(folder).query_row(sql, [table], |row| row.get(0))).unwrap();
    edit(folder, |bytes| {
        bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0xa5);
    })
}

pub fn assert_saving_works(folder: &TempDir, mut window: Window) {
    window.new_puzzle();
    let played = window.answer(0);
    window.settle();
    assert_eq!(window.failures, []);
    assert_eq!(last_game(folder), Some(played));
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    let (folder, _) = used_folder(1);
    let damages: [fn(&mut Vec<u8>); 6] = [
        |bytes| bytes[18] = 200,
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.truncate(1),
        |bytes| bytes.fill(0),
        |bytes| bytes[100..PAGE].fill(7),
        |bytes| *bytes = b"no database".repeat(1000),
    ];
    let mut kept = Vec::new();
    for damage in damages {
        let bytes = edit(&folder, damage);
        let window = Window::open(&folder);
        assert_eq!(window.set_aside.len(), 1, "damage {}", kept.len());
        kept.push((window.set_aside[0].clone(), bytes));
        assert_saving_works(&folder, window);
    }
    let files = disk::contents(&folder);
    assert!(kept.iter().all(|(name, bytes)| files[name] == *bytes));
}

#[test]
fn the_database_of_another_program_is_set_aside() {
    for sql in ["CREATE TABLE recipes (name)", "PRAGMA user_version = 9"] {
        let folder = disk::folder();
        disk::execute(&folder, sql);
        let bytes = edit(&folder, |_| {});
        let window = Window::open(&folder);
        assert_eq!(window.set_aside, [FIRST_NAME]);
        assert!(disk::contents(&folder)[FIRST_NAME] == bytes);
        assert_saving_works(&folder, window);
    }
}

#[test]
fn the_log_is_set_aside_with_its_database() {
    let folder = disk::folder();
    let _running = Window::open(&folder);
    let crashed = disk::copy_of(&folder);
    edit(&crashed, Vec::clear);
    let log = disk::contents(&crashed).remove("shudu.db-wal");
    assert_eq!(Window::open(&crashed).set_aside, [FIRST_NAME]);
    assert!(disk::contents(&crashed).remove("shudu-damaged-1.db-wal") == log);
}

#[test]
fn damage_found_by_a_later_question_loses_only_what_it_hit() {
    let (folder, mut games) = used_folder(30);
    let bytes = wreck_first_page_of(&folder, "wins_by_time");
    let mut window = Window::open(&folder);
    games.insert(0, window.answer(0));
    window.settle();
    assert_eq!(window.set_aside, [""; 0]);

    assert_eq!((window.wins(), window.calendar().streak), ((1, 0), 1));
    assert_eq!(window.set_aside, [FIRST_NAME]);
    assert_eq!(unfinished_games(&folder), games);
    assert!(disk::contents(&folder)[FIRST_NAME] == bytes);
    assert_eq!(disk::count(&folder, "settings WHERE value = 'dark'"), 1);
    disk::assert_sound(&folder);
}

#[test]
fn damage_found_by_a_write_keeps_the_game_in_hand() {
    let (folder, games) = used_folder(2);
    wreck_first_page_of(&folder, "tallies");
    let mut window = Window::open(&folder);
    window.win();
    assert_eq!(window.wins(), (2, 0));
    assert_eq!((window.set_aside.len(), window.failures.len()), (1, 0));
    assert_eq!(last_game(&folder), Some(window.record()));
    assert_eq!(unfinished_games(&folder), games);
}

#[test]
fn wins_outlast_their_games() {
    let (folder, _) = used_folder(2);
    wreck_first_page_of(&folder, "games");
    let mut window = Window::open(&folder);
    assert_eq!((window.set_aside.len(), window.wins()), (1, (1, 0)));
}

#[test]
fn a_truncated_file_gives_up_what_is_left_of_it() {
    let (folder, games) = used_folder(30);
    // Pads the file, so that the cut is known to miss every game.
    disk::execute(&folder, "CREATE TABLE pad AS SELECT zeroblob(50000)");
    edit(&folder, |bytes| bytes.truncate(bytes.len() - 5000));
    assert_eq!(Window::open(&folder).set_aside, [FIRST_NAME]);
    assert_eq!(unfinished_games(&folder), games);
}

#[test]
fn a_missing_table_is_damage() {
    let (folder, games) = used_folder(2);
    disk::execute(&folder, "DROP TABLE streaks");
    let mut window = Window::open(&folder);
    assert_eq!((window.calendar().streak, window.set_aside.len()), (1, 1));
    assert_eq!(unfinished_games(&folder), games);
}

#[test]
fn windows_that_start_together_set_a_file_aside_once() {
    for _ in 0..5 {
        let folder = disk::folder();
        fs::write(disk::database(&folder), [9; PAGE]).unwrap();
        let told = at_once(folder.path(), |mut window, number| {
            window.answer(number as usize);
            window.settle();
            window.set_aside
        });
        assert_eq!(told.concat(), [FIRST_NAME]);
        assert!(disk::contents(&folder)[FIRST_NAME] == [9; PAGE]);
        assert_eq!(unfinished_games(&folder).len(), 4);
    }
}

/// On Windows the first window cannot set the file aside, as the second has it open.
#[test]
fn a_window_that_met_the_damage_leaves_the_repaired_file_alone() {
    let (folder, _) = used_folder(0);
    wreck_first_page_of(&folder, "tallies");
    let (mut first, mut second) = (Window::open(&folder), Window::open(&folder));
    first.statistics();
    second.statistics();
    second.quit();
    let played = first.answer(0);
    first.quit();
    let names = disk::contents(&folder).into_keys();
    let set_aside = Vec::from_iter(names.filter(|name| name.ends_with(".db")));
    assert_eq!(set_aside, [FIRST_NAME, "shudu.db"]);
    assert_eq!(Window::open(&folder).record(), played);
}

/// Windows lets nobody rename or delete a database that is open.
#[cfg(unix)]
mod while_open {
    use super::*;

    #[test]
    fn a_window_follows_when_another_sets_the_file_aside() {
        let (folder, _) = used_folder(0);
        wreck_first_page_of(&folder, "tallies");
        let (mut first, mut second) = (Window::open(&folder), Window::open(&folder));
        second.answer(0);
        second.settle();
        first.statistics();
        second.answer(0);
        assert_eq!(second.wins(), (1, 0));
        assert_eq!((first.set_aside.len(), second.set_aside.len()), (1, 0));
        assert_eq!(unfinished_games(&folder), [second.record()]);
    }

    #[test]
    fn a_deleted_folder_gets_the_game_in_hand_and_the_settings_back() {
        let (folder, _) = used_folder(0);
        let mut window = Window::open(&folder);
        let played = window.answer(0);
        window.settle();
        fs::remove_dir_all(&folder).unwrap();
        window.quit();
        let next = Window::open(&folder);
        assert_eq!(next.record(), played);
        assert_eq!(next.session.view().settings().theme(), Theme::Dark);
    }
}

#[test]
fn random_damage_never_stops_the_answers_or_the_saving() {
    let (original, _) = used_folder(15);
    for seed in 0..60 {
        let folder = disk::copy_of(&original);
        let mut random = Random::seed_from_u64(seed);
        edit(&folder, |bytes| {
            for _ in 0..random.random_range(1..200) {
                // Past the header, where a changed version number would not be damage.
                let place = random.random_range(100..bytes.len());
                bytes[place] = random.random();
            }
        });
        println!("seed {seed}");
        let mut window = Window::open(&folder);
        window.statistics();
        window.calendar();
        for game in window.unfinished() {
            window.peek(|request| Request::Load(request, game.id));
        }
        assert_saving_works(&folder, window);
    }
}
