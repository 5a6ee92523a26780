use core::array;

use super::state::State;
use crate::{Candidate, CellSet, Digit, Grid};

/// A grid on which singles, pointing and claiming have nothing left to do.
///
/// Whatever makes one returns `None` on meeting a contradiction.
#[derive(Clone)]
pub(crate) struct Basics(State);

impl Basics {
    pub(crate) fn new(givens: &Grid) -> Option<Self> {
        Self::settle(State::new(givens).ok()?)
    }

    /// Goes on after filling the empty `cells` as `source` has them.
    pub(crate) fn with_digits(mut self, cells: CellSet, source: &Grid) -> Option<Self> {
        for cell in cells {
            let digit = source
                .get(cell)
                .filter(|&digit| self.0.allows(cell, digit))?;
            self.0.place(cell, digit);
        }
        Self::settle(self.0)
    }

    /// Goes on after striking `candidates`.
    pub(crate) fn without(mut self, candidates: &[Candidate]) -> Option<Self> {
        for candidate in candidates {
            self.0.forbid(candidate.cell(), candidate.digit());
        }
        Self::settle(self.0)
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.empty_cells().is_empty()
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.0.empty_cells()
    }

    /// For each digit, the empty cells that can take it.
    pub(crate) fn places(&self) -> [CellSet; Digit::COUNT] {
        array::from_fn(|index| self.0.places(Digit::from_index(index)))
    }

    fn settle(mut state: State) -> Option<Self> {
        state.propagate().ok()?;
        Some(Self(state))
    }
}
