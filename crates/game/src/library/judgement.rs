//! What the solver makes of a puzzle that is being typed in.

use alloc::boxed::Box;

use shudu_common::TextFault;
use shudu_engine::{
    Cell, CellSet, Grid, InvalidPuzzle, InvalidRules, Puzzle, Rating, Rules, rate_cancellable,
};

use super::refusal::Reason;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Judgement {
    #[default]
    Blank,
    NoRules(InvalidRules),
    /// Its givens clash, cannot be completed, or are too much for the solver.
    Unsolvable(InvalidPuzzle),
    /// No puzzle with so few is unique, and nearly every cell is open.
    TooFewGivens(usize),
    /// It has several solutions, and this many cells are in no cage yet.
    Uncaged(usize),
    /// The cells in which the solutions differ.
    Several(CellSet),
    One(Box<Puzzle>, Rating),
}

impl Judgement {
    /// `None` once `cancelled`.
    pub(crate) fn of(rules: &Rules, grid: &Grid, cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let givens = grid.filled().len();
        let is_uncaged = |&cell: &Cell| rules.cages_of(cell).next().is_none();
        let uncaged = rules.cells().iter().filter(is_uncaged).count();
        Some(
            match Puzzle::with_rules_cancellable(rules.clone(), *grid, cancelled) {
                Ok(puzzle) => {
                    let rating = rate_cancellable(&puzzle, cancelled)?;
                    Self::One(Box::new(puzzle), rating)
                }
                Err(_) if cancelled() => return None,
                Err(fault) if fault != InvalidPuzzle::MultipleSolutions => Self::Unsolvable(fault),
                Err(_) if rules.has_sums() && uncaged > 0 => Self::Uncaged(uncaged),
                Err(_) if givens == 0 && !rules.has_sums() => Self::Blank,
                Err(_) if givens < rules.fewest_givens() => Self::TooFewGivens(givens),
                Err(_) => {
                    let empty = rules.empty_cells(grid).iter().take_while(|_| !cancelled());
                    Self::Several(
                        empty
                            .filter(|&cell| is_ambiguous(rules, grid, cell, cancelled))
                            .collect(),
                    )
                }
            },
        )
    }

    /// Why the puzzle cannot be played, if it cannot.
    pub(crate) fn fault(&self) -> Option<Reason> {
        match *self {
            Self::One(..) => None,
            Self::NoRules(fault) => Some(Reason::Text(TextFault::Rules(fault))),
            Self::Unsolvable(fault) => Some(Reason::Unplayable(fault)),
            _ => Some(Reason::Unplayable(InvalidPuzzle::MultipleSolutions)),
        }
    }
}

fn is_ambiguous(rules: &Rules, grid: &Grid, cell: Cell, cancelled: &dyn Fn() -> bool) -> bool {
    let mut possible = rules.candidates(grid, cell).into_iter().filter(|&digit| {
        let mut trial = *grid;
        trial.set(cell, Some(digit));
        rules.count_solutions(&trial, 1, cancelled) != Ok(0)
    });
    possible.nth(1).is_some()
}
