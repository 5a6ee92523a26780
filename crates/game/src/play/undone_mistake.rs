//! A wrong move that was undone. Later moves replace it in the history, so it is kept apart.

use alloc::vec::Vec;
use core::time::Duration;

use shudu_engine::{Candidate, Cell, CellSet, DigitSet, Puzzle};

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct UndoneMistake {
    /// What the game's clock showed when it was made.
    pub at: Duration,
    pub moves_before: usize,
    pub candidate: Candidate,
    /// The digit was entered; otherwise its note was removed.
    pub is_entry: bool,
    /// The board before it: the cells that held their right digit, and every cell's candidates.
    pub solved: CellSet,
    pub candidates: Vec<DigitSet>,
}

impl UndoneMistake {
    /// Tells it from the others of its game, and puts them in order.
    pub(crate) fn key(&self) -> (Duration, usize, usize, u8) {
        let (cell, digit) = (self.candidate.cell(), self.candidate.digit());
        (self.at, self.moves_before, cell.index(), digit.get())
    }

    /// Whether it can have been a mistake in that puzzle.
    pub(super) fn fits(&self, puzzle: &Puzzle) -> bool {
        let (cell, digit) = (self.candidate.cell(), self.candidate.digit());
        let rules = puzzle.rules();
        rules.empty_cells(puzzle.givens()).contains(cell)
            && rules.digits().contains(digit)
            && self.is_entry != (puzzle.solution().get(cell) == Some(digit))
            && self.candidates.len() == Cell::COUNT
    }
}
