//! A look back at a finished game.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::time::Duration;

use shudu_engine::{CellSet, Technique};

use super::diagram::Diagram;
use super::mistake::Mistake;
use super::standing::Standing;
use crate::play::{Game, MoveKind};

const MOST_STALLS: usize = 3;
const SHORTEST_STALL: Duration = Duration::from_secs(20);
/// A stall also lasts this many times as long as the player usually takes for an entry.
const TIMES_USUAL_PACE: u32 = 3;
/// Fewer stretches than this show no usual pace.
const FEWEST_FOR_PACE: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    pub length: Duration,
    /// How many cells there were to fill.
    pub blanks: usize,
    /// How many of the right entries at the end the coach made.
    pub hinted: usize,
    /// Each time at which the number of right entries changed, and that number.
    pub timeline: Vec<(Duration, usize)>,
    /// The longest first.
    pub stalls: Vec<Stall>,
    /// In the order they were made, whether they were corrected, undone or left.
    pub mistakes: Vec<Mistake>,
    /// Those of them that were undone.
    pub undone: Vec<Mistake>,
}

/// A long stretch of play without a right entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stall {
    pub start: Duration,
    pub length: Duration,
    /// The step that was available; `None` if the coach knows none either.
    pub technique: Option<Technique>,
    moves_before: usize,
}

impl Stall {
    pub(super) fn diagram(self, game: &Game, cancelled: &dyn Fn() -> bool) -> Diagram {
        Diagram::at(game, &Standing::after(game, self.moves_before)).with_hint(cancelled)
    }
}

impl Review {
    pub(super) fn of(game: &Game, cancelled: &dyn Fn() -> bool) -> Self {
        let mut standing = Standing::after(game, 0);
        let givens = standing.solved_cells().len();
        let mut review = Self {
            length: game.elapsed(),
            blanks: game.rules().cells().len() - givens,
            hinted: 0,
            timeline: Vec::new(),
            stalls: Vec::new(),
            mistakes: Vec::new(),
            undone: Vec::new(),
        };
        let (mut right, mut start, mut moves_before) = (0, Duration::ZERO, 0);
        let (mut solved, mut hinted) = (standing.solved_cells(), CellSet::EMPTY);
        let mut before_guess = 0;
        while let Some(step) = standing.advance() {
            review.mistakes.extend(Mistake::just_made(&standing));

            match step.kind {
                MoveKind::Hint | MoveKind::Singles => hinted |= standing.solved_cells() - solved,
                MoveKind::Checkpoint => before_guess = review.mistakes.len(),
                // Trying it out was the point.
                MoveKind::DropGuess => review.mistakes.truncate(before_guess),
                _ => {}
            }
            solved = standing.solved_cells();
            hinted &= solved;

            let count = solved.len() - givens;
            if count > right {
                review.stalls.push(Stall {
                    start,
                    length: step.at.saturating_sub(start),
                    technique: None,
                    moves_before,
                });
                (start, moves_before) = (step.at, standing.played());
            }
            if count != right && step.kind != MoveKind::Solve {
                review.timeline.push((step.at, count));
            }
            right = count;
        }
        review.hinted = hinted.len();
        let undone = game.undone_mistakes().iter().map(|it| Mistake::from(&**it));
        review.undone = undone.filter(|it| !review.mistakes.contains(it)).collect();
        review.mistakes.extend(&review.undone);
        review.mistakes.sort_by_key(|it| (it.at, it.moves_before));
        review.stalls.sort_by_key(|stall| Reverse(stall.length));
        let shortest = shortest_stall(&review.stalls);
        review.stalls.retain(|stall| stall.length >= shortest);
        review.stalls.truncate(MOST_STALLS);
        for stall in &mut review.stalls {
            let deduction = stall.diagram(game, cancelled).deduction;
            stall.technique = deduction.map(|found| found.step.technique());
        }
        review
    }
}

/// `stretches` has every wait for a right entry, in order of length.
fn shortest_stall(stretches: &[Stall]) -> Duration {
    if stretches.len() < FEWEST_FOR_PACE {
        return SHORTEST_STALL;
    }
    let usual = stretches[stretches.len() / 2].length;
    SHORTEST_STALL.max(usual.saturating_mul(TIMES_USUAL_PACE))
}
