//! Corner notes, automatic candidates, pens, the checkpoint and filling the singles.

use std::sync::Arc;
use std::time::Duration;

use shudu_engine::{Candidate, Cell, Digit, DigitSet, Kind, Level, Technique};
use shudu_game::coach::{Offer, Title};
use shudu_game::library::Flag;
use shudu_game::play::{BrokenRecord, Colour, Game, Link, Move, MoveKind};
use shudu_game::session::view::Origin;
use shudu_game::session::{
    CoachAction, Dialog, GameAction, Input, Pen, SettingsAction, WindowAction,
};

use crate::driver::{Driver, cells, digit, puzzle_of};
use crate::kinds::generated;

fn with(flag: Flag) -> Driver {
    let mut driver = Driver::playing(puzzle_of(5, 1));
    driver.act(SettingsAction::Toggle(flag));
    driver
}

fn right(driver: &Driver, cell: Cell) -> Digit {
    driver.game().puzzle().solution().get(cell).unwrap()
}

fn candidates(driver: &Driver, cell: Cell) -> DigitSet {
    let game = driver.game();
    game.rules().open_digits(game.grid(), cell)
}

/// An empty cell with three candidates or more, and a peer that could take its digit too.
fn rivals(driver: &Driver) -> (Cell, Cell, Digit) {
    let empty = driver.game().rules().empty_cells(driver.game().grid());
    let with_rival = |cell: Cell| {
        let (own, peers) = (right(driver, cell), driver.game().rules().peers(cell));
        let has_it =
            |&it: &Cell| candidates(driver, it).contains(own) && candidates(driver, it).len() > 2;
        Some((cell, (peers & empty).iter().find(has_it)?, own))
    };
    let roomy = empty.iter().filter(|&it| candidates(driver, it).len() > 2);
    roomy.filter_map(with_rival).next().unwrap()
}

fn press(driver: &mut Driver, cell: Cell, input: Input) {
    driver.input(Input::Select(cell));
    driver.input(input);
}

fn point(driver: &mut Driver, cell: Cell, digit: Digit) {
    let opposite = false;
    press(driver, cell, Input::Digit { digit, opposite });
}

fn links(driver: &Driver) -> Vec<Link> {
    driver.session.view().links()
}

#[test]
fn corner_notes_are_tidied_and_given_back_like_the_others() {
    let mut driver = with(Flag::CornerNotes);
    let (cell, peer, own) = rivals(&driver);
    press(&mut driver, cell, Input::CornerNote(own));
    press(&mut driver, peer, Input::CornerNote(own));
    press(&mut driver, peer, Input::Note(own));
    let noted = driver.contents();
    assert_eq!(driver.view(cell).corner_notes, own.into());
    assert_eq!(driver.view(cell).notes, DigitSet::EMPTY);
    point(&mut driver, cell, own);
    assert_eq!(driver.view(peer).corner_notes, DigitSet::EMPTY);
    driver.input(Input::Clear);
    assert_eq!(driver.contents(), noted);
}

#[test]
fn without_the_setting_shift_makes_the_usual_note() {
    let mut driver = with(Flag::Labels);
    let (cell, _, own) = rivals(&driver);
    press(&mut driver, cell, Input::CornerNote(own));
    let view = driver.view(cell);
    assert_eq!(
        (view.notes, view.corner_notes),
        (own.into(), DigitSet::EMPTY)
    );
}

#[test]
fn the_notes_tool_goes_through_centre_and_corner() {
    let mut driver = with(Flag::CornerNotes);
    let (cell, ..) = rivals(&driver);
    for number in [1, 2] {
        driver.input(Input::ToggleNotes);
        point(&mut driver, cell, digit(number));
    }
    let view = driver.view(cell);
    assert_eq!(
        [view.notes, view.corner_notes],
        [1, 2].map(|it| digit(it).into())
    );
    driver.input(Input::ToggleNotes);
    point(&mut driver, cell, digit(3));
    assert_eq!(driver.view(cell).digit, Some(digit(3)));
}

#[test]
fn a_corner_note_is_never_a_struck_candidate() {
    let mut driver = with(Flag::CornerNotes);
    let (cell, _, own) = rivals(&driver);
    for note in candidates(&driver, cell).iter().chain([own]) {
        press(&mut driver, cell, Input::CornerNote(note));
    }
    assert_ne!(driver.hint().title, Title::Mistake);
}

#[test]
fn automatic_candidates_follow_entries_and_keep_what_was_struck() {
    let mut driver = with(Flag::AutomaticCandidates);
    let (cell, peer, own) = rivals(&driver);
    let all = candidates(&driver, peer);
    assert_eq!(driver.view(peer).notes, all);
    assert!(!driver.game().can_undo());
    let spare = all - own.into() - right(&driver, peer).into();
    let struck = spare.iter().next().unwrap();
    press(&mut driver, peer, Input::Note(struck));
    point(&mut driver, cell, own);
    assert_eq!(driver.view(peer).notes, all - struck.into() - own.into());
    driver.input(Input::Clear);
    assert_eq!(driver.view(peer).notes, all - struck.into());
    press(&mut driver, peer, Input::Note(struck));
    assert_eq!(driver.view(peer).notes, all);
    assert!(!driver.game().was_helped());
}

#[test]
fn hints_strike_only_what_automatic_candidates_show() {
    let mut driver = Driver::playing(generated(Kind::Killer, Level::EXPERT, 1));
    driver.act(SettingsAction::Toggle(Flag::AutomaticCandidates));
    let shown = |driver: &Driver| cells().map(|it| driver.view(it).notes.len()).sum::<usize>();
    while !driver.game().is_solved() {
        let before = shown(&driver);
        while driver.hint().offers[0] != Offer::Apply {}
        driver.accept(Offer::Apply);
        assert!(shown(&driver) < before);
    }
}

#[test]
fn a_chain_alternates_and_each_link_is_a_move() {
    let mut driver = with(Flag::Pens);
    let (cell, peer, own) = rivals(&driver);
    let other = right(&driver, peer);
    let ends = [(cell, own), (peer, own), (peer, other)];
    driver.input(Input::LinkPen { strong: true });
    ends.iter()
        .for_each(|&(cell, digit)| point(&mut driver, cell, digit));
    let [a, b, c] = ends.map(|(cell, digit)| Candidate::new(cell, digit));
    let chain = [([a, b], true), ([b, c], false)].map(|(ends, strong)| Link { ends, strong });
    assert_eq!(links(&driver), chain);
    assert_eq!(
        Game::restore(driver.game().record()).unwrap().links(),
        chain
    );
    driver.input(Input::Undo);
    assert_eq!(links(&driver), chain[..1]);
    driver.input(Input::Redo);
    for (cell, digit) in [ends[1], ends[0]] {
        point(&mut driver, cell, digit);
    }
    assert_eq!(links(&driver), chain[1..], "drawn again, a link goes");
    driver.act(WindowAction::Dismiss);
    point(&mut driver, peer, other);
    driver.input(Input::Clear);
    assert_eq!(links(&driver), [], "it goes with its note");
}

#[test]
fn colours_and_links_stay_through_a_hint_and_go_at_one_press() {
    let mut driver = with(Flag::Pens);
    let (cell, peer, own) = rivals(&driver);
    let green = Colour::new(2);
    press(&mut driver, cell, Input::Paint(green));
    driver.input(Input::ToggleNoteColours);
    driver.input(Input::Paint(green));
    assert_eq!(driver.session.view().pen(), green.map(Pen::Colour));
    point(&mut driver, cell, own);
    driver.input(Input::LinkPen { strong: false });
    [cell, peer]
        .into_iter()
        .for_each(|it| point(&mut driver, it, own));
    let marks = |driver: &Driver| {
        let view = driver.view(cell);
        let of_note = view.note_colours[usize::from(own.get() - 1)];
        (view.colour, of_note, links(driver).len())
    };
    for _ in 0..3 {
        driver.hint();
        assert_eq!(marks(&driver), (green, green, 1));
    }
    driver.act(GameAction::Unmark);
    assert_eq!(marks(&driver), (None, None, 0));
    driver.input(Input::Undo);
    assert_eq!(marks(&driver), (green, green, 1));
}

#[test]
fn an_exercise_takes_links_and_then_its_answer() {
    let mut driver = with(Flag::Pens);
    driver.ask(CoachAction::Learn(Technique::XyChain));
    driver.accept(Offer::Practise);
    let cell = driver.cells_where(|it| it.notes.len() == 2)[0];
    let notes = driver.view(cell).notes;
    driver.input(Input::LinkPen { strong: true });
    notes.iter().for_each(|note| point(&mut driver, cell, note));
    assert_eq!(
        (links(&driver).len(), driver.view(cell).marks),
        (1, [None; 9])
    );
    driver.act(WindowAction::Dismiss);
    point(&mut driver, cell, notes.iter().next().unwrap());
    assert_ne!(driver.view(cell).marks, [None; 9]);
    assert_eq!(links(&driver).len(), 1);
}

#[test]
fn going_back_to_the_checkpoint_leaves_no_trace_of_the_guess() {
    let mut driver = with(Flag::AutomaticCandidates);
    let (cell, peer, own) = rivals(&driver);
    let shown = |driver: &Driver| Vec::from_iter(cells().map(|it| driver.view(it).notes));
    let before = (driver.contents(), shown(&driver));
    driver.act(GameAction::Checkpoint);
    press(&mut driver, cell, Input::Note(own));
    point(&mut driver, peer, own);
    assert_eq!(driver.cells_where(|it| it.origin == Origin::Guess), [peer]);
    driver.act(GameAction::Checkpoint);
    assert_eq!((driver.contents(), shown(&driver)), before);
    assert_ne!(driver.hint().title, Title::Mistake);

    driver.input(Input::Undo);
    assert_eq!(driver.view(peer).origin, Origin::Guess);
    driver.act(GameAction::KeepGuess);
    let kept = driver.view(peer);
    assert_eq!((kept.digit, kept.origin), (Some(own), Origin::Player));
}

#[test]
fn the_review_lists_no_guess_that_was_taken_back() {
    let mut driver = with(Flag::Labels);
    let (_, peer, wrong) = rivals(&driver);
    for end in [GameAction::Checkpoint, GameAction::KeepGuess] {
        driver.act(GameAction::Checkpoint);
        point(&mut driver, peer, wrong);
        driver.act(end);
    }
    driver.input(Input::Clear);
    driver.win();
    driver.ask(WindowAction::Open(Dialog::Review));
    assert_eq!(driver.session.view().review().unwrap().mistakes.len(), 1);
}

#[test]
fn the_singles_are_offered_when_they_finish_and_are_one_step_of_help() {
    let mut driver = with(Flag::Labels);
    assert!(!driver.session.view().offers_singles());
    let start = driver.contents();
    driver.act(GameAction::FillSingles);
    assert!(driver.contents() != start && driver.game().was_helped());
    driver.input(Input::Undo);
    assert_eq!(driver.contents(), start);
    while !driver.session.view().offers_singles() {
        while driver.hint().offers[0] != Offer::Apply {}
        driver.accept(Offer::Apply);
    }
    driver.act(GameAction::FillSingles);
    assert!(driver.game().is_won());
    let easy = Driver::playing(puzzle_of(1, 1));
    assert!(!easy.session.view().offers_singles());
}

#[test]
fn a_locked_digit_stays_lit_and_pairs_are_pointed_out() {
    let mut driver = with(Flag::Pairs);
    let is_pair =
        |&it: &Cell| driver.view(it).digit.is_none() && candidates(&driver, it).len() == 2;
    let pairs = Vec::from_iter(cells().filter(is_pair));
    assert!(!pairs.is_empty() && driver.cells_where(|it| it.is_pair) == pairs);
    driver.input(Input::Select(pairs[0]));
    driver.input(Input::AskForHighlight);
    let (digit, opposite) = (digit(7), false);
    driver.input(Input::Digit { digit, opposite });
    let other = driver.cells_where(|it| it.digit.is_some_and(|it| it != digit))[0];
    driver.input(Input::Select(other));
    assert_eq!(
        driver.cells_where(|it| it.lit),
        driver.cells_where(|it| it.digit == Some(digit))
    );
    assert!(!driver.game().can_undo());
}

#[test]
fn automatic_candidates_follow_the_rest_of_a_sum() {
    let mut driver = Driver::playing(generated(Kind::Killer, Level::EXPERT, 1));
    driver.act(SettingsAction::Toggle(Flag::AutomaticCandidates));
    let cages = driver.game().rules().cages().iter();
    let pair = cages.copied().find(|it| it.cells.len() == 2).unwrap();
    let [one, other] = Vec::from_iter(pair.cells)[..] else {
        panic!("not two cells");
    };
    let [entered, left] = [one, other].map(|it| right(&driver, it));
    point(&mut driver, one, entered);
    assert_eq!(driver.view(other).notes, left.into());
}

#[test]
fn a_link_between_corner_notes_adds_no_centre_note_and_its_key_never_drops_the_pen() {
    let mut driver = with(Flag::CornerNotes);
    let (cell, peer, own) = rivals(&driver);
    for end in [cell, peer] {
        press(&mut driver, end, Input::CornerNote(own));
    }
    for end in [cell, peer] {
        driver.input(Input::LinkPen { strong: true });
        point(&mut driver, end, own);
    }
    let view = driver.view(peer);
    assert_eq!((view.linked, view.notes), (own.into(), DigitSet::EMPTY));
}

#[test]
fn the_singles_follow_any_wrong_guess_without_a_clash() {
    for puzzle in [puzzle_of(5, 1), generated(Kind::Killer, Level::MEDIUM, 1)] {
        let (mut driver, mut followed) = (Driver::playing(puzzle), 0);
        for cell in driver.cells_where(|it| it.digit.is_none()) {
            for guess in candidates(&driver, cell) - right(&driver, cell).into() {
                driver.act(GameAction::Checkpoint);
                point(&mut driver, cell, guess);
                driver.act(GameAction::FillSingles);
                let game = driver.game();
                let mut entries = game.grid().filled().iter();
                assert!(entries.all(|it| game.rules().clashes_with(game.grid(), it).is_empty()));
                followed += driver.cells_where(|it| it.origin == Origin::Guess).len() - 1;
                driver.act(GameAction::Checkpoint);
            }
        }
        assert!(followed > 100);
    }
}

#[test]
fn going_back_or_restarting_returns_a_struck_automatic_candidate() {
    for restarts in [false, true] {
        let mut driver = with(Flag::Labels);
        let (cell, _, own) = rivals(&driver);
        let all = candidates(&driver, cell);
        let other = (all - own.into()).iter().next().unwrap();
        press(&mut driver, cell, Input::Note(other));
        driver.act(SettingsAction::Toggle(Flag::AutomaticCandidates));
        for note in all.iter().filter(|&it| it != other).chain([other]) {
            press(&mut driver, cell, Input::Note(note));
        }
        driver.act(GameAction::FillNotes);
        assert_eq!(driver.view(cell).notes, other.into(), "the last one stays");
        if restarts {
            driver.act(GameAction::Restart);
        } else {
            driver.ask(CoachAction::FindMistake);
            driver.accept(Offer::GoBack);
        }
        assert!(driver.view(cell).notes.contains(own));
        assert_ne!(driver.hint().title, Title::Mistake);
    }
}

#[test]
fn a_link_to_a_digit_that_the_board_lacks_makes_no_game() {
    let driver = Driver::playing(generated(Kind::Four, Level::EASY, 1));
    let cell = driver.cells_where(|it| it.digit.is_none())[0];
    let ends = [1, 9].map(|it| Candidate::new(cell, digit(it)));
    let mut record = driver.game().record();
    record.moves.push(Arc::new(Move {
        kind: MoveKind::Link(Link { ends, strong: true }),
        at: Duration::ZERO,
        changes: Vec::new(),
    }));
    assert_eq!(Game::restore(record).err(), Some(BrokenRecord::History));
}
