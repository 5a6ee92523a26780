use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::puzzle::Puzzle;

/// A puzzle and the player's entries. Nothing can change a given.
///
/// ```
/// use shudu_engine::{Board, Cell, Digit, GivenCell, Level, Symmetry, generate};
///
/// let mut board = Board::new(generate(Level::EASY, Symmetry::Rotational, 1).unwrap());
/// let [blank, given] = [0, 1].map(|column| Cell::at(0, column).unwrap());
/// assert_eq!(board.set(given, None), Err(GivenCell));
/// assert_eq!(board.set(blank, Digit::new(4)), Ok(()));
/// assert_eq!(board.wrong(), blank.into());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    puzzle: Puzzle,
    grid: Grid,
}

/// The refusal to change a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a given cannot be changed")]
pub struct GivenCell;

impl Board {
    /// A board with no entries yet.
    pub fn new(puzzle: Puzzle) -> Self {
        let grid = *puzzle.givens();
        Self { puzzle, grid }
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the entries together.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether `cell` holds a given.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens().get(cell).is_some()
    }

    /// Enters a digit, right or wrong, or clears the cell.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), GivenCell> {
        if self.is_given(cell) {
            return Err(GivenCell);
        }
        self.grid.set(cell, digit);
        Ok(())
    }

    /// The entries that differ from the solution. An empty cell is not wrong.
    pub fn wrong(&self) -> CellSet {
        self.grid
            .digits()
            .filter(|&(cell, digit)| self.puzzle.solution().get(cell) != Some(digit))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Whether every cell holds the right digit.
    pub fn is_solved(&self) -> bool {
        self.grid == *self.puzzle.solution()
    }
}
