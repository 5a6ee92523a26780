use crate::solver::Count;
use crate::{Digit, DigitSet, Grid, House};

/// Givens that are known to have exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

/// Why a grid is not a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// Two givens break a rule outright.
    #[error("the givens clash: {house} has more than one {digit}")]
    Clash {
        /// The repeated digit.
        digit: Digit,
        /// The first house that repeats a digit.
        house: House,
    },
    /// No givens clash, yet the grid cannot be completed.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The grid can be completed in several ways.
    #[error("the puzzle has more than one solution")]
    MultipleSolutions,
}

impl Puzzle {
    /// Solves `givens` and proves the solution unique.
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        Self::from_count(&givens, &Count::of(&givens, 2))
    }

    /// [`Puzzle::new`] for each grid, several times as fast for a few hundred.
    #[doc(hidden)]
    pub fn new_for_each(grids: &[Grid]) -> impl Iterator<Item = Result<Self, PuzzleError>> {
        let counts = Count::of_each(grids, 2);
        (grids.iter().zip(counts)).map(|(givens, count)| Self::from_count(givens, &count))
    }

    fn from_count(givens: &Grid, count: &Count) -> Result<Self, PuzzleError> {
        match count.found {
            0 => Err(first_clash(givens).unwrap_or(PuzzleError::NoSolution)),
            1 => Ok(Self::proven(*givens, count.first)),
            _ => Err(PuzzleError::MultipleSolutions),
        }
    }

    /// For whoever has already proved that `solution` is the only one.
    pub(crate) fn proven(givens: Grid, solution: Grid) -> Self {
        Self { givens, solution }
    }

    /// The digits that the player starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The only way to complete the givens.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}

fn first_clash(grid: &Grid) -> Option<PuzzleError> {
    for house in House::all() {
        let mut seen = DigitSet::EMPTY;
        for digit in house.cells().iter().filter_map(|cell| grid.get(cell)) {
            if seen.contains(digit) {
                return Some(PuzzleError::Clash { digit, house });
            }
            seen.insert(digit);
        }
    }
    None
}
