use shudu_game::library::{GameId, PlayState, Report, Request};
use shudu_game::play::Game;
use shudu_game::session::{GameAction, LibraryAction};

use crate::disk;
use crate::puzzles::every_kind;
use crate::window::{TODAY, Window, last_game, unfinished_games};

#[test]
fn unfinished_games_are_listed_latest_first_without_the_one_in_hand() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    window.win();
    window.new_puzzle();
    let games = window.abandon_games(24);
    window.answer(0);
    let listed = window.unfinished();
    assert_eq!(
        window
            .session
            .view()
            .lists()
            .unfinished
            .as_ref()
            .unwrap()
            .page,
        1
    );
    assert_eq!(listed.len(), games.len());
    for (listing, record) in listed.iter().zip(games) {
        let game = Game::restore(record).unwrap();
        assert_eq!(&listing.givens, game.puzzle().givens());
        assert_eq!((&listing.grid, listing.level), (game.grid(), game.level()));
    }
    let (page, except) = (usize::MAX, None);
    let beyond = window.ask(Request::Unfinished { page, except });
    assert!(matches!(beyond, Report::Unfinished(page) if page.games.is_empty() && !page.has_more));
}

#[test]
fn a_game_that_is_only_reopened_is_the_one_resumed() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    let games = window.abandon_games(3);
    let oldest = window.unfinished()[2].id;
    window.act(LibraryAction::Resume(oldest));
    assert_eq!(last_game(&folder).as_ref(), Some(&games[2]));
    assert_eq!(disk::count(&folder, "games"), 3);
}

#[test]
fn reopening_the_game_in_hand_keeps_one_copy() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    for _ in 0..3 {
        window.act(LibraryAction::ResumeLast);
        assert_eq!(disk::count(&folder, "games"), 1);
        window.answer(0);
    }
    let left = window.quit();
    assert_eq!(left.moves.len(), 3);
    assert_eq!(unfinished_games(&folder), [left]);
}

#[test]
fn games_that_were_only_looked_at_do_not_pile_up() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    for round in 0..8 {
        if round % 2 == 0 {
            window.post(GameAction::ConfirmSolve);
        }
        if round < 4 {
            window.settle();
        }
        window.new_puzzle();
    }
    window.quit();
    assert_eq!(disk::count(&folder, "games"), 1);
    assert_eq!(disk::count(&folder, "moves"), 0);
}

#[test]
fn a_daily_whose_solution_was_shown_cannot_be_started_afresh() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    window.act(LibraryAction::PlayDaily(TODAY));
    window.post(GameAction::ConfirmSolve);
    window.new_puzzle();
    assert_eq!(window.unfinished(), []);
    window.act(LibraryAction::PlayDaily(TODAY));
    assert!(window.record().progress.solution_shown);
}

#[test]
fn a_daily_is_resumed_until_it_is_won() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    window.act(LibraryAction::PlayDaily(TODAY));
    assert_eq!(window.calendar().days, []);
    let started = window.answer(0);
    window.new_puzzle();
    assert_eq!(window.calendar().days, [(TODAY, PlayState::Started)]);
    window.act(LibraryAction::PlayDaily(TODAY));
    assert_eq!(window.record(), started);
    window.win();
    assert_eq!(window.calendar().days, [(TODAY, PlayState::Won)]);
}

#[test]
fn delete_removes_an_unfinished_game_but_never_a_won_one() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    window.abandon_games(2);
    let ids: Vec<GameId> = window.unfinished().iter().map(|game| game.id).collect();
    window.act(LibraryAction::Resume(ids[0]));
    window.win();
    window.act(LibraryAction::NextPuzzle);
    ids.iter()
        .for_each(|&id| window.act(LibraryAction::Delete(id)));

    let left = ids.iter().map(|&id| window.peek(|r| Request::Load(r, id)));
    assert_eq!(left.map(|g| g.is_some()).collect::<Vec<_>>(), [true, false]);
    assert_eq!(window.wins(), (1, 0));
    disk::assert_sound(&folder);
}

#[test]
fn a_full_grid_from_outside_is_no_win() {
    let folder = disk::folder();
    let mut window = Window::open(&folder);
    window.import(*window.game().puzzle().solution());
    assert_eq!(window.statistics(), []);
}

#[test]
fn a_link_that_is_followed_again_takes_up_its_game() {
    let folder = disk::folder();
    let link = || LibraryAction::Linked(Box::new(every_kind().remove(0)));
    let mut window = Window::open(&folder);
    window.act(link());
    window.close_rules();
    let left = window.answer(0);
    window.act(link());
    assert_eq!(window.record().moves, left.moves);
    window.new_puzzle();
    window.quit();

    let mut window = Window::blank(Some(folder.path()));
    window.act(link());
    assert_eq!(window.record().moves, left.moves);
    window.win();
    window.act(link());
    assert_eq!(window.record().moves, []);
}
