use core::fmt;
use core::hash::{Hash, Hasher};

use super::cell::SIDE;
use super::sets::CellSet;

/// The shape of a [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum HouseKind {
    /// A line across.
    Row,
    /// A line down.
    Column,
    /// The cells inside thick borders.
    Box,
    /// A line from corner to corner. Classic puzzles have none.
    Diagonal,
    /// Any other house. Classic puzzles have none.
    Extra,
}

/// What a player calls a house. Unlike [`HouseKind`], it is for matches without a wildcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum HouseShape {
    /// A line across.
    Row,
    /// A line down.
    Column,
    /// A rectangle inside thick borders.
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    /// Number 0 falls from the top left, and number 1 rises from the bottom left.
    Diagonal,
    /// One of a windoku's four.
    Window,
    /// Any other house.
    ExtraRegion,
}

/// A group of cells that holds every digit once.
///
/// ```
/// use shudu_engine::Cell;
///
/// let [row, _, square] = Cell::at(3, 7).unwrap().houses();
/// assert_eq!(square.to_string(), "box 6");
/// assert_eq!((row.cells() & square.cells()).len(), 3);
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct House {
    kind: HouseKind,
    shape: HouseShape,
    number: u8,
    index: u8,
    /// The cells in two parts, since a `CellSet` would double the size of a house.
    low_cells: u64,
    high_cells: u32,
}

impl House {
    /// The most houses that any rules have: with both diagonals, and as many extra ones as rows.
    pub(crate) const MOST: usize = 4 * SIDE + 2;

    pub(crate) const fn new(
        shape: HouseShape,
        number: usize,
        index: usize,
        cells: CellSet,
    ) -> Self {
        let kind = match shape {
            HouseShape::Row => HouseKind::Row,
            HouseShape::Column => HouseKind::Column,
            HouseShape::Box | HouseShape::Region => HouseKind::Box,
            HouseShape::Diagonal => HouseKind::Diagonal,
            HouseShape::Window | HouseShape::ExtraRegion => HouseKind::Extra,
        };
        Self {
            kind,
            shape,
            number: number as u8,
            index: index as u8,
            low_cells: cells.bits() as u64,
            high_cells: (cells.bits() >> 64) as u32,
        }
    }

    /// Whether this is a row, a column or a box.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// What a player calls it.
    #[doc(hidden)]
    #[inline]
    pub const fn shape(self) -> HouseShape {
        self.shape
    }

    /// Which house of its kind this is, counted from 0. Boxes are counted row by row.
    pub const fn number(self) -> usize {
        self.number as usize
    }

    /// The house's cells.
    pub const fn cells(self) -> CellSet {
        CellSet::from_bits((self.high_cells as u128) << 64 | self.low_cells as u128)
    }

    /// How many houses its rules list before this one.
    pub(crate) const fn index(self) -> usize {
        self.index as usize
    }
}

/// Writes `row 1`, `column 4` or `box 9`, counting from 1.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.shape {
            HouseShape::Row => "row",
            HouseShape::Column => "column",
            HouseShape::Box => "box",
            HouseShape::Region => "region",
            HouseShape::Diagonal => "diagonal",
            HouseShape::Window => "window",
            HouseShape::ExtraRegion => "extra region",
        };
        write!(f, "{kind} {}", self.number + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("House")
            .field("kind", &self.kind)
            .field("number", &self.number)
            .finish()
    }
}

impl Hash for House {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.kind, self.number).hash(state);
    }
}
