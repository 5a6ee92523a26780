//! A wrong move, and why it cannot stand.

use core::time::Duration;

use shudu_engine::coach::refute;
use shudu_engine::{Candidate, Cell, DigitSet};

use super::frame::narrowed;
use super::{Frame, Standing};
use crate::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
    /// A digit that is not the solution's was entered.
    Entry,
    /// The solution's digit was struck from the notes.
    Note,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    pub kind: MistakeKind,
    pub candidate: Candidate,
    pub moves_before: usize,
    /// What the game's clock showed.
    pub at: Duration,
}

impl Mistake {
    /// The board just before the move, with a short refutation if there is one.
    pub(super) fn frame(self, game: &Game) -> Frame {
        let mut frame = Frame::at(game, &Standing::after(game, self.moves_before));
        if self.kind == MistakeKind::Note || self.clash(&frame).is_some() {
            return frame;
        }
        // That the player had struck the digit before entering it would explain nothing.
        let (cell, digit) = (self.candidate.cell(), self.candidate.digit());
        let restored = |other| match other == cell {
            true => digit.into(),
            false => DigitSet::EMPTY,
        };
        let grid = *frame.board.grid();
        let position = narrowed(&grid, |other| {
            frame.position.candidates(other) | restored(other)
        });
        // Nor is there a candidate to refute where the entry replaced the right digit.
        let step = (grid.get(cell).is_none())
            .then(|| refute(&position, self.candidate))
            .flatten();
        frame = Frame::new(game.puzzle(), &grid, position);
        frame.explaining(step)
    }

    /// A peer that already held the entered digit.
    pub(super) fn clash(self, before: &Frame) -> Option<Cell> {
        let holders = before.board.grid().cells_with(self.candidate.digit());
        (holders & self.candidate.cell().peers()).into_iter().next()
    }
}
