use core::fmt;

/// The side of the *frame*, in whose top left every board lies.
pub(super) const SIDE: usize = 9;

/// A place on the board. Cells are ordered row by row.
///
/// ```
/// use shudu_engine::Cell;
///
/// let cell = Cell::at(3, 7).unwrap();
/// assert_eq!((cell.to_string(), cell.index()), ("r4c8".into(), 34));
/// assert_eq!(cell.peers().len(), 20);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell(u8);

impl Cell {
    /// How many cells a board has.
    pub const COUNT: usize = SIDE * SIDE;

    /// The cell at this index in row order, counted from 0.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT {
            Some(Self::from_index(index))
        } else {
            None
        }
    }

    /// The cell in this row and column, both counted from 0.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < SIDE && column < SIDE {
            Some(Self::from_index(row * SIDE + column))
        } else {
            None
        }
    }

    /// The cell's index in row order, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row, counted from 0.
    pub const fn row(self) -> usize {
        self.index() / SIDE
    }

    /// The cell's column, counted from 0.
    pub const fn column(self) -> usize {
        self.index() % SIDE
    }

    /// Every cell, in row order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Where the cell lands when the board is turned upside down.
    pub(crate) const fn opposite(self) -> Self {
        Self::from_index(Self::COUNT - 1 - self.index())
    }
}

/// Writes the usual `r4c7` notation, which counts from 1.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
