use core::fmt;

use crate::grid::{Digit, Grid, House};
use crate::rules::{Breach, Rules};
use crate::solver::Undecided;
use crate::solver::classic::Count;

/// Givens that are known to have exactly one solution.
///
/// ```
/// use shudu_engine::{Grid, Puzzle, PuzzleError};
///
/// let line = ".43..92..76...5...9..1267.36.4...59.5.72.16.4.19...3.73.8917..2...4...75..65..13.";
/// let puzzle = Puzzle::new(line.parse()?)?;
/// assert_eq!(puzzle.solution().filled().len(), 81);
///
/// assert_eq!(Puzzle::new(Grid::default()), Err(PuzzleError::MultipleSolutions));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    rules: Rules,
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

/// Why a grid is not a [`Puzzle`] under some [`Rules`]. Unlike [`PuzzleError`], it may grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum InvalidPuzzle {
    /// The givens break a rule outright.
    #[error("the givens clash: {0}")]
    Clash(Breach),
    /// No givens clash, yet the grid cannot be completed.
    #[error("{}", PuzzleError::NoSolution)]
    NoSolution,
    /// The grid can be completed in several ways.
    #[error("{}", PuzzleError::MultipleSolutions)]
    MultipleSolutions,
    /// The search for solutions ended early.
    #[error(transparent)]
    Undecided(#[from] Undecided),
}

impl From<PuzzleError> for InvalidPuzzle {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Clash { digit, house } => Self::Clash(Breach::House(house, digit)),
            PuzzleError::NoSolution => Self::NoSolution,
            PuzzleError::MultipleSolutions => Self::MultipleSolutions,
        }
    }
}

impl Puzzle {
    /// Solves `givens` and proves the solution unique.
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        Self::from_count(&givens, &Count::of(&givens, 2))
    }

    /// As [`Puzzle::new`], which means the classic rules. Digits off the board, or above its side,
    /// leave no solution.
    #[doc(hidden)]
    pub fn with_rules(rules: Rules, givens: Grid) -> Result<Self, InvalidPuzzle> {
        Self::with_rules_cancellable(rules, givens, &|| false)
    }

    /// As [`Puzzle::with_rules`], but undecided soon after `cancelled` turns true.
    #[doc(hidden)]
    pub fn with_rules_cancellable(
        rules: Rules,
        givens: Grid,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, InvalidPuzzle> {
        let solutions = rules.solve(&givens, 2, cancelled)?;
        match solutions.count {
            0 => Err((rules.breaches(&givens).next())
                .map_or(InvalidPuzzle::NoSolution, InvalidPuzzle::Clash)),
            1 => Ok(Self::proven(rules, givens, solutions.first)),
            _ => Err(InvalidPuzzle::MultipleSolutions),
        }
    }

    /// For a puzzle that was proved unique before it was stored, since that can take seconds. It
    /// checks only that `solution` is one.
    #[doc(hidden)]
    pub fn with_known_solution(rules: Rules, givens: Grid, solution: Grid) -> Option<Self> {
        let holds = solution.filled() == rules.cells()
            && solution.digits_in(rules.cells()) == rules.digits()
            && rules.breaches(&solution).next().is_none()
            && (givens.digits()).all(|(cell, digit)| solution.get(cell) == Some(digit));
        holds.then(|| Self::proven(rules, givens, solution))
    }

    /// [`Puzzle::new`] for each grid, several times as fast for a few hundred.
    #[doc(hidden)]
    pub fn new_for_each(grids: &[Grid]) -> impl Iterator<Item = Result<Self, PuzzleError>> {
        let counts = Count::of_each(grids, 2);
        (grids.iter().zip(counts)).map(|(givens, count)| Self::from_count(givens, &count))
    }

    #[inline]
    fn from_count(givens: &Grid, count: &Count) -> Result<Self, PuzzleError> {
        match count.found {
            0 => Err(match Rules::classic().breaches(givens).next() {
                Some(Breach::House(house, digit)) => PuzzleError::Clash { digit, house },
                _ => PuzzleError::NoSolution,
            }),
            1 => Ok(Self::proven(Rules::classic(), *givens, count.first)),
            _ => Err(PuzzleError::MultipleSolutions),
        }
    }

    /// For whoever has already proved that `solution` is the only one.
    pub(crate) fn proven(rules: Rules, givens: Grid, solution: Grid) -> Self {
        Self {
            rules,
            givens,
            solution,
        }
    }

    /// The rules under which the solution is the only one.
    #[doc(hidden)]
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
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

/// The classic rules go without saying.
impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Puzzle");
        if !self.rules.is_classic() {
            fields.field("rules", &self.rules);
        }
        fields
            .field("givens", &self.givens)
            .field("solution", &self.solution)
            .finish()
    }
}
