//! What is left of the collections and the games after one page is lost.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use shudu_game::library::{Collection, CollectionId, ImportedPuzzle, Report, Request};
use shudu_game::play::Record;
use shudu_game::session::CollectionAction;

use crate::collections::{ID, collections, sample_collection};
use crate::damage::{PAGE, edit, used_folder};
use crate::disk;
use crate::kinds::abandon_every_kind;
use crate::migration::version_1;
use crate::puzzles::{collection_of, every_kind};
use crate::window::{Window, unfinished_games};

/// Each puzzle is named for its collection and its place. One name fills several pages.
fn add(window: &mut Window, id: i64, size: usize) {
    let mut imported = sample_collection(size);
    imported.id = CollectionId(id);
    for (place, puzzle) in imported.puzzles.iter_mut().enumerate() {
        let padding = " ".repeat(if place == 7 { 9000 } else { 0 });
        puzzle.about.title = format!("<{id}:{place}>{padding}");
    }
    window.add_collection(imported);
}

fn puzzles(window: &mut Window, collection: &Collection) -> Vec<ImportedPuzzle> {
    let mut puzzles = Vec::new();
    while puzzles.len() < collection.size {
        match window.ask(Request::CollectionPage(collection.id, puzzles.len())) {
            Report::CollectionPage(Some(page)) => {
                puzzles.extend(page.puzzles.into_iter().map(|(puzzle, ..)| puzzle))
            }
            other => panic!("{other:?}"),
        }
    }
    puzzles
}

fn all_puzzles(window: &mut Window) -> Vec<ImportedPuzzle> {
    let all = collections(window);
    all.iter().flat_map(|one| puzzles(window, one)).collect()
}

fn all_names(window: &mut Window) -> BTreeSet<String> {
    let all = collections(window);
    let found = BTreeSet::from_iter(all_puzzles(window).into_iter().map(|it| it.about.title));
    let listed: usize = all.iter().map(|one| one.size).sum();
    assert_eq!(found.len(), listed);
    found
}

/// Damage is found only when a query meets it; a file with no header is salvaged at once.
fn salvaged(folder: &Path) -> Window {
    edit(folder, |bytes| bytes[..16].fill(0));
    let window = Window::open(folder);
    assert_eq!(window.set_aside.len(), 1);
    window
}

#[test]
fn a_zeroed_page_costs_only_the_puzzles_on_it() {
    let (original, games) = used_folder(3);
    let mut window = Window::open(&original);
    (1..=3).for_each(|id| add(&mut window, id, 300));
    let before = all_names(&mut window);
    drop(window);
    let bytes = fs::read(disk::database(&original)).unwrap();
    let mut lost_games = 0;
    for (number, page) in bytes.chunks(PAGE).enumerate() {
        let folder = disk::copy_of(&original);
        edit(&folder, |bytes| bytes[number * PAGE..][..PAGE].fill(0));
        let mut window = salvaged(folder.path());
        let after = all_names(&mut window);
        assert!(after.is_subset(&before), "page {number}");
        let page = String::from_utf8_lossy(page);
        for lost in before.difference(&after) {
            let is_its_overflow = lost.len() > PAGE && page.contains(&" ".repeat(500));
            assert!(
                page.contains(lost.trim()) || is_its_overflow,
                "page {number}: {lost}"
            );
        }
        let left = unfinished_games(&folder);
        assert!(left.iter().all(|game| games.contains(game)));
        lost_games += usize::from(left != games);
        disk::assert_sound(&folder);
    }
    assert_eq!(lost_games, 2, "one page has the games, and one their moves");
}

/// Zeroes each page in turn. What is left must be unchanged, and nothing may need more pages than
/// hold it: one for a puzzle, and for a game those of its row, its texts and its moves.
fn assert_each_page_costs_only_its_rows(original: &Path) {
    let sound = disk::copy_of(original);
    let mut window = Window::blank(Some(sound.path()));
    let (puzzles, statistics) = (all_puzzles(&mut window), window.statistics());
    let games = unfinished_games(&sound);
    let without_texts = |game: &Record| Record {
        about: Arc::default(),
        ..game.clone()
    };
    let pages = fs::read(disk::database(original)).unwrap().len() / PAGE;
    // A start that does not meet the damage migrates the file around it.
    for starts_first in [false, true] {
        let (mut puzzle_losses, mut game_losses) = (vec![0; puzzles.len()], vec![0; games.len()]);
        let mut lost_statistics = 0;
        for number in 0..pages {
            let folder = disk::copy_of(original);
            edit(&folder, |bytes| bytes[number * PAGE..][..PAGE].fill(0));
            if starts_first {
                Window::blank(Some(folder.path())).settle();
            }
            let mut window = salvaged(folder.path());
            let left = all_puzzles(&mut window);
            assert!(left.iter().all(|it| puzzles.contains(it)), "page {number}");
            for (losses, puzzle) in puzzle_losses.iter_mut().zip(&puzzles) {
                *losses += usize::from(!left.contains(puzzle));
            }
            let left = unfinished_games(&folder);
            let is_known = |it: &Record| {
                games
                    .iter()
                    .any(|old| old == it || without_texts(old) == *it)
            };
            assert!(left.iter().all(is_known), "page {number}");
            for (losses, game) in game_losses.iter_mut().zip(&games) {
                *losses += usize::from(!left.contains(game));
            }
            lost_statistics += usize::from(window.statistics() != statistics);
            assert_eq!(window.failures, []);
            disk::assert_sound(&folder);
        }
        assert_eq!(puzzle_losses, vec![1; puzzles.len()]);
        for (losses, game) in game_losses.iter().zip(&games) {
            let least = 2 + usize::from(*game != without_texts(game));
            // Ids are random, so moves may straddle two leaves, with one of them in the parent page.
            let most = least + game.moves.len().min(3) - 1;
            assert!((least..=most).contains(losses), "{game_losses:?}");
        }
        assert_eq!(
            lost_statistics, 1,
            "one page has the wins whose games are gone"
        );
    }
}

#[test]
fn a_zeroed_page_of_version_1_costs_only_the_rows_on_it() {
    assert_each_page_costs_only_its_rows(version_1(10).path());
}

#[test]
fn a_zeroed_page_among_rows_of_both_versions_costs_only_the_rows_on_it() {
    let folder = version_1(5);
    let mut window = Window::open(&folder);
    for puzzle in every_kind() {
        window.import_puzzle(puzzle);
        window.win();
    }
    abandon_every_kind(&mut window);
    let mut puzzles = Vec::from_iter(every_kind().into_iter().cycle().take(48));
    for (line, puzzle) in puzzles.iter_mut().enumerate() {
        puzzle.line = Some(line);
    }
    window.add_collection(collection_of(CollectionId(2), puzzles));
    drop(window);
    assert_each_page_costs_only_its_rows(folder.path());
}

#[test]
fn a_file_opened_again_stands_beside_what_is_left_of_it() {
    let folder = disk::folder();
    add(&mut Window::open(&folder), ID.0, 20);
    disk::execute(&folder, "DELETE FROM puzzles WHERE place = 3");
    let mut window = salvaged(folder.path());
    add(&mut window, ID.0, 20);
    let sizes = collections(&mut window).into_iter().map(|one| one.size);
    assert_eq!(Vec::from_iter(sizes), [20, 19]);
}

#[test]
fn what_only_the_log_holds_is_salvaged() {
    let original = disk::folder();
    let mut window = Window::open(&original);
    add(&mut window, 1, 100);
    add(&mut window, 2, 50);
    window.act(CollectionAction::Delete(CollectionId(1)));
    add(&mut window, 3, 60);
    let folder = disk::copy_of(&original);
    edit(&folder, Vec::clear);
    // The deletion folded the second into the main file, and the third shares its pages.
    let after = all_names(&mut Window::open(&folder));
    assert!(after.is_subset(&all_names(&mut window)));
    assert_eq!(
        after.iter().filter(|name| name.starts_with("<3:")).count(),
        60
    );
}

#[test]
fn what_was_deleted_from_a_file_that_never_shrinks_does_not_come_back() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    (1..=2).for_each(|id| add(&mut window, id, 300));
    drop(window);
    disk::execute(
        &folder,
        "PRAGMA auto_vacuum = NONE; VACUUM; DELETE FROM collections WHERE id = 1;
         DELETE FROM puzzles WHERE collection = 1; DROP TABLE moves",
    );
    let mut window = Window::open(&folder);
    window.answer(0);
    window.settle();
    assert_eq!(
        (window.set_aside.len(), all_names(&mut window).len()),
        (1, 300)
    );
}

#[test]
#[ignore = "needs SHUDU_SHARED_DATA"]
fn shared_data_with_one_bad_page_keeps_865_puzzles() {
    let data = std::env::var("SHUDU_SHARED_DATA").unwrap();
    let folder = disk::folder();
    let bytes = fs::read(Path::new(&data).join("reported/one-bad-page.db")).unwrap();
    fs::write(disk::database(&folder), bytes).unwrap();
    let mut window = Window::open(&folder);
    for collection in collections(&mut window) {
        for from in 0..collection.size {
            window.ask(Request::CollectionPage(collection.id, from));
        }
    }
    let mut sizes = Vec::from_iter(collections(&mut window).iter().map(|one| one.size));
    sizes.sort();
    assert_eq!(
        (sizes, disk::count(&folder, "puzzles")),
        (vec![265, 300, 300], 865)
    );
}
