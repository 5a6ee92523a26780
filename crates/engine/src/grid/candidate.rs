use super::cell::Cell;
use super::digit::Digit;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Where.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// What.
    pub const fn digit(self) -> Digit {
        self.digit
    }
}
