use std::path::Path;

use shudu_game::library::{Flag, SaveFailure};
use shudu_game::session::{LibraryAction, SettingsAction};

use crate::disk;
use crate::window::Window;

const MIGRATION: &str = "ALTER TABLE games RENAME TO boards; PRAGMA user_version = 1000;";

fn play_on_and_quit(mut window: Window) {
    window.act(SettingsAction::Toggle(Flag::Popup));
    let games = window.abandon_games(2);
    let listed = window.unfinished();
    window.act(LibraryAction::Resume(listed[1].id));
    assert_eq!(window.record(), games[1]);
    assert_eq!(window.statistics(), []);
    assert_eq!(window.failures, [Some(SaveFailure::NewerVersion)]);
    assert_eq!(window.set_aside, [""; 0]);
    window.quit();
}

fn assert_untouched(folder: &Path, window: impl FnOnce() -> Window) {
    let before = disk::contents(folder);
    play_on_and_quit(window());
    assert!(disk::contents(folder) == before);
}

#[test]
fn a_newer_database_is_untouched_in_any_journal_mode() {
    for mode in ["WAL", "DELETE"] {
        let root = disk::folder();
        let folder = root.path().join(disk::ODD_NAME);
        Window::open(&folder).quit();
        disk::execute(
            &folder,
            &format!("{MIGRATION} PRAGMA journal_mode = {mode}"),
        );
        assert_untouched(&folder, || Window::open(&folder));
    }
}

#[test]
fn a_migration_that_is_only_in_the_log_is_not_checkpointed() {
    let folder = disk::folder();
    Window::open(&folder).quit();
    let newer = disk::connect(&folder);
    newer.execute_batch(MIGRATION).unwrap();
    let crashed = disk::copy_of(&folder);
    assert!(!disk::contents(&crashed)["shudu.db-wal"].is_empty());
    assert_untouched(crashed.path(), || Window::open(&crashed));
}

#[test]
fn a_migration_under_a_running_window_stops_its_writes() {
    let folder = disk::folder();
    let window = Window::open(&folder);
    disk::execute(&folder, MIGRATION);
    assert_untouched(folder.path(), || window);
}

#[test]
fn a_window_that_only_closes_after_a_migration_does_not_checkpoint() {
    let folder = disk::folder();
    let window = Window::open(&folder);
    disk::execute(&folder, MIGRATION);
    let before = disk::contents(&folder);
    drop(window);
    assert!(disk::contents(&folder) == before);
}
