//! A game as plain data, for storage.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;

use jiff::civil::Date;
use shudu_engine::{Cell, CellSet, Grid, InvalidPuzzle, Level, Rules};

use super::about::About;
use super::history::{Move, MoveKind};
use super::undone_mistake::UndoneMistake;

/// What belongs to a game but is not undone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Progress {
    pub elapsed: Duration,
    pub paused: bool,
    pub selected: Option<Cell>,
    /// Wrong entries that a check pointed out and that have not changed since.
    pub marked_wrong: CellSet,
    /// The player has had a hint, or been told of wrong entries.
    pub helped: bool,
    pub solution_shown: bool,
    pub loss_reported: bool,
    /// The puzzle is played again after a win, so its time counts for nothing.
    pub replay: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub rules: Rules,
    pub givens: Grid,
    /// Spares the search, which can take seconds. The classic rules need none.
    pub solution: Option<Grid>,
    pub about: Arc<About>,
    /// `None` for a puzzle that is harder than the rater can tell.
    pub level: Option<Level>,
    pub daily: Option<Date>,
    pub moves: Vec<Arc<Move>>,
    /// The moves after this many are undone.
    pub applied: usize,
    /// In the order they were made.
    pub undone_mistakes: Vec<Arc<UndoneMistake>>,
    pub progress: Progress,
}

impl Record {
    /// Whether the player did more than look at the puzzle or its solution.
    pub fn was_played(&self) -> bool {
        self.moves.iter().any(|step| step.kind != MoveKind::Solve)
    }
}

/// Why a record is no game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BrokenRecord {
    #[error(transparent)]
    Puzzle(#[from] InvalidPuzzle),
    #[error("its solution is none")]
    Solution,
    #[error("its moves do not follow from one another")]
    History,
}
