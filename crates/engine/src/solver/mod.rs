//! Counting a grid's solutions.

pub(crate) mod classic;
pub(crate) mod general;

use crate::grid::Grid;
use crate::rules::Rules;
use classic::Count;

/// Why a search for solutions ended before it knew. Under the classic rules none does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Undecided {
    /// It made as many guesses as it may.
    #[error(
        "the search for solutions gave up after {} guesses",
        general::MOST_GUESSES
    )]
    TooHard,
    /// It was told to stop.
    #[error("the search for solutions was cancelled")]
    Cancelled,
}

/// What a search found.
#[derive(Default)]
pub(crate) struct Solutions {
    pub count: u64,
    /// Empty if there is none.
    pub first: Grid,
}

impl Rules {
    /// As [`count_solutions`], which means the classic rules.
    pub fn count_solutions(
        &self,
        givens: &Grid,
        limit: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<u64, Undecided> {
        Ok(self.solve(givens, limit, cancelled)?.count)
    }

    /// Chooses the solver.
    pub(crate) fn solve(
        &self,
        givens: &Grid,
        limit: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Solutions, Undecided> {
        if !self.is_classic() {
            return general::Solver::new(self).solve(givens, None, limit, cancelled);
        }
        let Count { found, first, .. } = Count::of(givens, limit);
        Ok(Solutions {
            count: found,
            first,
        })
    }
}

/// How many ways there are to complete `givens`, counted no further than `limit`.
pub fn count_solutions(givens: &Grid, limit: u64) -> u64 {
    Count::of(givens, limit).found
}

/// [`count_solutions`] for each grid, several times as fast for a few hundred.
#[doc(hidden)]
pub fn count_solutions_of_each(grids: &[Grid], limit: u64) -> impl Iterator<Item = u64> {
    Count::of_each(grids, limit).into_iter().map(|it| it.found)
}
