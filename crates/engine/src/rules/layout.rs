//! What sets one puzzle's rules apart, as plain data. All else is worked out from it.

use alloc::vec::Vec;

use super::cage::Cage;
use crate::grid::{Cell, CellSet, House};

/// The shape of a puzzle, unchecked. [`Rules::new`](super::Rules::new) checks it.
///
/// ```
/// use shudu_engine::{Diagonal, Layout, Rules};
///
/// let mut layout = Layout::plain(6)?;
/// layout.diagonals.push(Diagonal::Falling);
/// assert_eq!(Rules::new(layout)?.houses().count(), 19);
/// # Ok::<(), shudu_engine::InvalidRules>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Layout {
    /// How many rows, columns and digits there are.
    pub side: usize,
    /// A label for each cell of the frame: cells with the same label are one box or region.
    #[cfg_attr(feature = "serde", serde(with = "serde_big_array::BigArray"))]
    pub regions: [u8; Cell::COUNT],
    /// The diagonals that hold every digit once.
    pub diagonals: Vec<Diagonal>,
    /// Further groups of `side` cells that hold every digit once.
    pub extra_houses: Vec<CellSet>,
    /// They may overlap, and need not cover the board.
    pub cages: Vec<Cage>,
}

/// A line from corner to corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Diagonal {
    /// From the top left.
    Falling,
    /// From the bottom left.
    Rising,
}

/// Why a [`Layout`] gives no rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum InvalidRules {
    /// The board is too small or too large.
    #[error(
        "the board is {side}×{side}, but only 4×4 to 9×9 can be played",
        side = .0
    )]
    Side(usize),
    /// A region has the wrong number of cells.
    #[error("the region at {cell} has {found} cells, not {side}")]
    RegionSize {
        /// Its first cell.
        cell: Cell,
        /// How many it has.
        found: usize,
        /// How many it needs.
        side: usize,
    },
    /// An extra house has the wrong number of cells, or one off the board.
    #[error("an extra region must have as many cells as a row, all on the board")]
    ExtraHouse,
    /// There are more extra houses than [`Layout::MOST_EXTRA_HOUSES`].
    #[error("there are more than {} extra regions", Layout::MOST_EXTRA_HOUSES)]
    TooManyHouses,
    /// There are more cages than [`Layout::MOST_CAGES`].
    #[error("there are more than {} cages", Layout::MOST_CAGES)]
    TooManyCages,
    /// A cage has no cell, or one off the board.
    #[error("a cage is empty or leaves the board")]
    CageOffBoard,
    /// A cage has more cells than there are digits.
    #[error("the cage at {0} has more cells than there are digits")]
    CageSize(Cell),
    /// No different digits make a cage's sum.
    #[error("the cage at {cell} cannot add up to {sum}")]
    CageSum {
        /// Its first cell.
        cell: Cell,
        /// The sum that it asks for.
        sum: u8,
    },
}

impl Diagonal {
    /// The two of them.
    pub const BOTH: [Self; 2] = [Self::Falling, Self::Rising];

    /// Its cells on a board of this side.
    pub fn cells(self, side: usize) -> CellSet {
        let column = |row| match self {
            Self::Falling => row,
            Self::Rising => side - 1 - row,
        };
        (0..side)
            .filter_map(|row| Cell::at(row, column(row)))
            .collect()
    }
}

impl Layout {
    /// The sides that a board may have.
    pub const SIDES: core::ops::RangeInclusive<usize> = 4..=9;
    /// Besides the diagonals.
    pub const MOST_EXTRA_HOUSES: usize = House::MOST - 3 * 9 - 2;
    /// One for each cell.
    pub const MOST_CAGES: usize = Cell::COUNT;

    /// Rows, columns and the usual boxes: as square as can be, and no higher than wide.
    pub fn plain(side: usize) -> Result<Self, InvalidRules> {
        let rows = (1..=side.isqrt().min(3)).rfind(|&rows| side.is_multiple_of(rows));
        let rows = rows.ok_or(InvalidRules::Side(side))?;
        Self::with_boxes(rows, side / rows)
    }

    /// Rows, columns and boxes of this size.
    pub fn with_boxes(rows: usize, columns: usize) -> Result<Self, InvalidRules> {
        let side = rows.saturating_mul(columns);
        match Self::SIDES.contains(&side) {
            true => Ok(Self::rectangles(rows, columns)),
            false => Err(InvalidRules::Side(side)),
        }
    }

    pub(super) const fn rectangles(rows: usize, columns: usize) -> Self {
        let side = rows * columns;
        let mut regions = [0; Cell::COUNT];
        let mut index = 0;
        while let Some(cell) = Cell::new(index) {
            if cell.row() < side && cell.column() < side {
                // A band has as many boxes as a box has rows.
                regions[index] = (cell.row() / rows * rows + cell.column() / columns) as u8;
            }
            index += 1;
        }
        Self {
            side,
            regions,
            diagonals: Vec::new(),
            extra_houses: Vec::new(),
            cages: Vec::new(),
        }
    }

    /// The cells of the board.
    pub const fn cells(&self) -> CellSet {
        let (mut bits, mut row) = (0, 0);
        while row < self.side && self.side <= 9 {
            bits |= ((1 << self.side) - 1) << (9 * row);
            row += 1;
        }
        CellSet::from_bits(bits)
    }

    /// The cells that have the same region label as `cell`.
    pub fn region_of(&self, cell: Cell) -> CellSet {
        let is_alike = |other: &Cell| self.regions[other.index()] == self.regions[cell.index()];
        self.cells().iter().filter(is_alike).collect()
    }

    /// The same shape in its one spelling: regions are numbered, and all else is sorted, by first cell.
    pub(super) fn checked(mut self) -> Result<Self, InvalidRules> {
        let (side, board) = (self.side, self.cells());
        if !Self::SIDES.contains(&side) {
            return Err(InvalidRules::Side(side));
        }
        self.regions = self.numbered_regions()?;
        self.diagonals.sort();
        self.diagonals.dedup();

        if self.extra_houses.len() > Self::MOST_EXTRA_HOUSES {
            return Err(InvalidRules::TooManyHouses);
        }
        if (self.extra_houses.iter()).any(|&it| it.len() != side || it & board != it) {
            return Err(InvalidRules::ExtraHouse);
        }
        let reading_order = |cells: CellSet| !cells.bits().reverse_bits();
        self.extra_houses.sort_by_key(|&it| reading_order(it));
        self.extra_houses.dedup();

        if self.cages.len() > Self::MOST_CAGES {
            return Err(InvalidRules::TooManyCages);
        }
        (self.cages.iter()).try_for_each(|cage| cage.check(board, side))?;
        (self.cages).sort_by_key(|it| (reading_order(it.cells), it.sum));
        self.cages.dedup();
        Ok(self)
    }

    fn numbered_regions(&self) -> Result<[u8; Cell::COUNT], InvalidRules> {
        let (mut numbers, mut rest, mut number) = ([0; Cell::COUNT], self.cells(), 0);
        while let Some(cell) = rest.iter().next() {
            let (region, side) = (self.region_of(cell), self.side);
            let found = region.len();
            if found != side {
                return Err(InvalidRules::RegionSize { cell, found, side });
            }
            region.iter().for_each(|it| numbers[it.index()] = number);
            (rest, number) = (rest - region, number + 1);
        }
        Ok(numbers)
    }

    /// The rows and columns of a box, if the numbered regions are rectangles of one size.
    pub(super) fn box_size(&self) -> Option<(usize, usize)> {
        let sizes = (1..=self.side).map(|rows| (rows, self.side / rows));
        sizes
            .filter(|(rows, columns)| rows * columns == self.side)
            .find(|&(rows, columns)| Self::rectangles(rows, columns).regions == self.regions)
    }
}

/// The four extra houses of a windoku.
pub(super) fn windows() -> [CellSet; 4] {
    const BLOCK: u128 = 0b111 << 18 | 0b111 << 9 | 0b111;
    [(1, 1), (1, 5), (5, 1), (5, 5)]
        .map(|(row, column)| CellSet::from_bits(BLOCK << (9 * row + column)))
}
