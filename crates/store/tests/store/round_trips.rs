use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use shudu_common::Language;
use shudu_game::library::{
    Flag, Report, Request, SaveFailure, Setting, ShowMistakes, Theme, WindowSize,
};
use shudu_game::play::Date;
use shudu_game::session::{GameAction, Input, LibraryAction, PlatformEvent, SettingsAction};

use crate::disk;
use crate::player::Random;
use crate::window::{Window, last_game, unfinished_games};

#[test]
fn the_first_run_creates_the_folder_and_the_next_resumes() {
    let root = disk::folder();
    let folder = root.path().join(disk::ODD_NAME).join("shudu");
    let mut window = Window::open(&folder);
    window.answer(0);
    window.wait(2500);
    assert_eq!(window.failures, []);
    let left = window.quit();
    let files: Vec<_> = disk::contents(&folder).into_keys().collect();
    assert_eq!(files, ["shudu.db", "shudu.lock", "shudu.reserve"]);
    assert_eq!(Window::open(&folder).record(), left);
}

#[test]
fn random_play_comes_back_whole() {
    let mut kinds = HashSet::new();
    for seed in 0..6 {
        let folder = disk::folder();
        let mut random = Random::seed_from_u64(seed);
        let mut window = Window::open(&folder);
        for _ in 0..12 {
            for _ in 0..random.random_range(1..60) {
                window.play_at_random(&mut random);
                match random.random_range(0..100) {
                    0 => window.post(GameAction::ConfirmSolve),
                    1..20 => window.settle(),
                    _ => {}
                }
            }
            let left = window.quit();
            kinds.extend(
                left.moves
                    .iter()
                    .map(|step| std::mem::discriminant(&step.kind)),
            );
            window = Window::open(&folder);
            assert_eq!(window.record(), left, "seed {seed}");
        }
        assert_eq!(disk::count(&folder, "games"), 1);
        disk::assert_sound(&folder);
    }
    assert_eq!(kinds.len(), 13);
}

#[test]
fn dates_at_the_ends_of_the_calendar_come_back() {
    let folder = disk::folder();
    for date in [Date::MIN, Date::constant(1969, 12, 31), Date::MAX] {
        let mut window = Window::open(&folder);
        window.today = Date::MAX;
        window.act(LibraryAction::PlayDaily(date));
        window.win();
        window.today = date;
        assert_eq!(window.calendar().streak, 1);
        assert_eq!(last_game(&folder).unwrap().daily, Some(date));
    }
}

#[test]
fn every_setting_comes_back() {
    let folder = disk::folder();
    let themes = [
        Theme::Light,
        Theme::Dark,
        Theme::HighContrast,
        Theme::System,
    ];
    let flags = Flag::ALL.map(|flag| [true, false].map(|on| Setting::Flag(flag, on)));
    // A start sets it again at once.
    let lasts = |choice: &Setting| *choice != Setting::Flag(Flag::Welcomed, false);
    let mistakes = [
        ShowMistakes::Never,
        ShowMistakes::AtOnce,
        ShowMistakes::Clashes,
    ];
    let windows = [true, false].map(|maximised| WindowSize {
        width: 640,
        height: 481,
        maximised,
    });
    let choices = (flags.into_iter().flatten().filter(lasts))
        .chain(mistakes.map(Setting::ShowMistakes))
        .chain(windows.map(Setting::Window))
        .chain(themes.map(Setting::Theme))
        .chain(Language::ALL.map(Setting::Language));
    for choice in choices {
        let mut window = Window::open(&folder);
        window.act(SettingsAction::Set(choice));
        let next = Window::open(&folder);
        assert_eq!(
            next.session.view().settings(),
            window.session.view().settings()
        );
    }
    assert_eq!(disk::count(&folder, "settings"), Flag::ALL.len() as i64 + 4);
}

#[test]
fn unknown_settings_are_ignored_and_kept() {
    let folder = disk::folder();
    Window::open(&folder).quit();
    let unknown = "('sound', 'on'), ('theme', 'sepia')";
    disk::execute(&folder, &format!("INSERT INTO settings VALUES {unknown}"));
    let mut window = Window::open(&folder);
    window.act(SettingsAction::Toggle(Flag::Popup));
    let Report::Settings(known) = window.ask(Request::Settings) else {
        panic!("no settings");
    };
    let flags = [(Flag::Popup, false), (Flag::Welcomed, true)];
    assert_eq!(known, flags.map(|(flag, on)| Setting::Flag(flag, on)));
    let kept = format!("settings WHERE (name, value) IN (VALUES {unknown})");
    assert_eq!(disk::count(&folder, &kept), 2);
}

#[test]
fn nothing_is_written_unless_something_changed() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    window.answer(0);
    window.post(SettingsAction::Set(Setting::Theme(Theme::Dark)));
    window.quit();
    let mut before = disk::contents(&folder);
    before.insert("shudu.db-wal".into(), Vec::new());

    let mut window = Window::open(&folder);
    window.act(PlatformEvent::Save);
    window.act(SettingsAction::Set(Setting::Theme(Theme::Dark)));
    window.wait(5000);
    window.unfinished();
    window.statistics();
    window.calendar();
    assert!(disk::contents(&folder) == before);
}

#[test]
fn a_move_in_a_long_game_writes_two_pages_as_a_rule() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    for _ in 0..1000 {
        window.answer(0);
        window.input(Input::Clear);
    }
    window.quit();
    let mut window = Window::open(&folder);
    for _ in 0..20 {
        window.answer(0);
        window.settle();
    }
    let pages = disk::contents(&folder)["shudu.db-wal"].len() / 4096;
    assert!((40..50).contains(&pages), "{pages} pages");
}

#[test]
fn without_a_folder_games_last_as_long_as_the_window() {
    let mut window = Window::blank(None);
    window.start();
    let games = window.abandon_games(1);
    let listed = window.unfinished();
    window.act(LibraryAction::Resume(listed[0].id));
    assert_eq!(window.record(), games[0]);
    assert_eq!(window.statistics(), []);
    assert_eq!(window.failures, [Some(SaveFailure::Other)]);
}

#[test]
fn a_folder_that_cannot_be_made_is_tried_again() {
    let root = disk::folder();
    let folder = root.path().join("shudu");
    std::fs::write(&folder, "in the way").unwrap();
    let mut window = Window::open(&folder);
    let games = window.abandon_games(2);
    window.settle();
    std::fs::remove_file(&folder).unwrap();
    window.await_report();
    assert_eq!(window.failures, [Some(SaveFailure::Other), None]);
    assert_eq!(unfinished_games(&folder), games);
}
