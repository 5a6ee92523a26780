//! The search for puzzles that call for one technique.

use alloc::vec::Vec;

use super::hint::hint;
use super::order::{kind_of, lessons, level_of, rank, simplest_step};
use super::stock::{STOCK, stock_of};
use super::transform::transform;
use crate::generator::{Random, Symmetry, batch_seed, dig, generate_kind};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::rating::{Level, steps};
use crate::rules::Kind;
use crate::techniques::{FULL_LADDER, Position, Step, Technique};

/// A technique without a stock turns up in at least one puzzle in a few hundred.
const MOST_PUZZLES: u64 = 10_000;

/// The moment of a solve at which a technique is the next step.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Snapshot {
    pub(super) grid: Grid,
    pub(super) position: Position,
    pub(super) step: Step,
}

/// A puzzle that the ladder finishes and whose solve uses `technique`: the rater's solve if the
/// rater knows the technique, and the coach's if it is a lesson. The search is bounded, and gives
/// none once `cancelled`.
///
/// There is none for direct claiming: direct pointing, which comes first, always has the same result.
pub fn generate_for_lesson(
    technique: Technique,
    symmetry: Symmetry,
    seed: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<Puzzle> {
    if technique == Technique::DirectClaiming {
        return None;
    }
    puzzles_for(technique, symmetry, seed)
        .take_while(|_| !cancelled())
        .find(|puzzle| calls_for(puzzle, technique))
}

/// Puzzles to try: disguises of the stock if the technique has one, and otherwise new ones.
pub(super) fn puzzles_for(
    technique: Technique,
    symmetry: Symmetry,
    seed: u64,
) -> impl Iterator<Item = Puzzle> {
    puzzles_from(stock_of(STOCK, technique), technique, symmetry, seed)
}

pub(super) fn puzzles_from(
    stock: Vec<Grid>,
    technique: Technique,
    symmetry: Symmetry,
    seed: u64,
) -> impl Iterator<Item = Puzzle> {
    let (kind, level) = (kind_of(technique), level_of(technique));
    // Without the technique in the stream, one seed would give many techniques the same puzzle.
    let seed = technique.id().bytes().map(u64::from).fold(seed, batch_seed);
    (0..MOST_PUZZLES).filter_map(move |nth| {
        let seed = batch_seed(seed, nth);
        let random = &mut Random::new(seed);
        if !stock.is_empty() {
            let givens = &stock[random.below(stock.len())];
            Puzzle::new(transform(givens, symmetry, random)).ok()
        } else if level <= Level::MEDIUM || kind != Kind::Classic {
            generate_kind(kind, level, symmetry, seed, &|| false)
        } else {
            Some(dig(symmetry, random))
        }
    })
}

/// Where the solve of `puzzle` first needs `technique`, unless it needs a later lesson before.
pub(super) fn first_use(
    puzzle: &Puzzle,
    technique: Technique,
    cancelled: &dyn Fn() -> bool,
) -> Option<Snapshot> {
    solve_up_to(puzzle, technique, cancelled).find(|seen| seen.step.technique() == technique)
}

/// The solve by the lessons up to `hardest`, with no look-ahead.
pub(super) fn solve_up_to<'a>(
    puzzle: &Puzzle,
    hardest: Technique,
    cancelled: &'a dyn Fn() -> bool,
) -> impl Iterator<Item = Snapshot> + use<'a> {
    solve_by(lessons_up_to(hardest), puzzle, cancelled)
}

pub(super) fn lessons_up_to(hardest: Technique) -> impl Iterator<Item = Technique> + Clone {
    lessons().take(rank(hardest).map_or(0, |rank| rank + 1))
}

fn solve_by<'a, Known: Iterator<Item = Technique> + Clone>(
    known: Known,
    puzzle: &Puzzle,
    cancelled: &'a dyn Fn() -> bool,
) -> impl Iterator<Item = Snapshot> + use<'a, Known> {
    let mut grid = *puzzle.givens();
    let mut position = Position::with_rules(puzzle.rules(), &grid);
    core::iter::from_fn(move || {
        let seen = Snapshot {
            step: simplest_step(known.clone(), &position, cancelled)?,
            grid,
            position: position.clone(),
        };
        position.apply(&seen.step);
        for placed in seen.step.placements() {
            grid.set(placed.cell, Some(placed.digit));
        }
        Some(seen)
    })
}

pub(super) fn calls_for(puzzle: &Puzzle, technique: Technique) -> bool {
    match rank(technique) {
        None => rater_agrees(puzzle, technique),
        Some(_) => {
            coach_uses(lessons_up_to(technique), puzzle, technique)
                && rater_agrees(puzzle, technique)
                && hints_use(puzzle, technique)
        }
    }
}

/// Hints skip a step that helps nothing, so a placement has to follow before any later lesson.
pub(super) fn coach_uses(
    known: impl Iterator<Item = Technique> + Clone,
    puzzle: &Puzzle,
    technique: Technique,
) -> bool {
    solve_by(known, puzzle, &|| false)
        .skip_while(|seen| seen.step.technique() != technique)
        .any(|seen| !seen.step.placements().is_empty())
}

/// A strike that hints skip can decide which kind of rectangle comes up, so they have the last word.
fn hints_use(puzzle: &Puzzle, technique: Technique) -> bool {
    let mut position = Position::with_rules(puzzle.rules(), puzzle.givens());
    core::iter::from_fn(|| hint(&position, &|| false).inspect(|step| position.apply(step)))
        .any(|step| step.technique() == technique)
}

/// Whether the rater finishes `puzzle`, and uses `technique` if it knows it.
pub(super) fn rater_agrees(puzzle: &Puzzle, technique: Technique) -> bool {
    let mut is_used = !FULL_LADDER.iter().any(|rung| rung.0 == technique);
    let mut filled = puzzle.givens().filled();
    for step in steps(puzzle) {
        if !is_used && level_of(step.technique()).number() > level_of(technique).number() + 1 {
            return false;
        }
        is_used |= step.technique() == technique;
        filled |= step.placements().iter().map(|placed| placed.cell).collect();
    }
    is_used && filled == puzzle.rules().cells()
}
