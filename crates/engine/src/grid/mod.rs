//! The vocabulary: digits, cells, houses, sets of them, and the grid. It knows no rule.

mod candidate;
mod cell;
mod digit;
mod house;
mod line;
pub(crate) mod mask;
mod sets;

pub use candidate::Candidate;
pub use cell::Cell;
pub use digit::Digit;
pub use house::{House, HouseKind, HouseShape};
pub use line::ParseGridError;
pub use sets::{CellSet, CellSetIter, DigitSet, DigitSetIter};

/// A digit or a blank in every cell, with no rule enforced.
///
/// As text it is a *line*: 81 characters in row order, written with `.` for a blank and read with
/// `.` or `0`.
///
/// ```
/// use shudu_engine::{Cell, Digit, Grid};
///
/// let mut grid: Grid = format!("{:.<81}", "12345678").parse()?;
/// let corner = Cell::at(0, 8).unwrap();
/// assert_eq!(grid.candidates(corner).iter().next(), Digit::new(9));
///
/// grid.set(corner, Digit::new(1));
/// assert_eq!(grid.conflicts().len(), 2);
/// # Ok::<(), shudu_engine::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grid(
    #[cfg_attr(feature = "serde", serde(with = "serde_big_array::BigArray"))] [u8; Cell::COUNT],
);

const BLANK: u8 = 0;

impl Grid {
    /// The digit in `cell`, if it has one.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit into `cell`, or blanks it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(BLANK, Digit::get);
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        !self.cells_holding(BLANK)
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.cells_holding(digit.get())
    }

    /// The filled cells with their digits, in row order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let cells = (0..Cell::COUNT).map(Cell::from_index);
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Each cell's digit in row order, or 0 for a blank.
    pub(crate) const fn values(&self) -> &[u8; Cell::COUNT] {
        &self.0
    }

    pub(crate) const fn from_values(values: [u8; Cell::COUNT]) -> Self {
        Self(values)
    }

    fn cells_holding(&self, value: u8) -> CellSet {
        let matches = self.0.iter().map(|&held| u128::from(held == value));
        CellSet::from_bits(matches.rfold(0, |bits, bit| bits << 1 | bit))
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self([BLANK; Cell::COUNT])
    }
}
