//! Which cells, digits and houses a puzzle has, and so which cell sees which.

mod areas;
mod breach;
mod cage;
mod classic;
pub(crate) mod combinations;
mod groups;
mod kind;
mod layout;
mod search;
#[cfg(feature = "serde")]
mod serialize;
mod slots;
mod sum;
mod tables;

use alloc::sync::Arc;
use core::fmt;

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};
pub use areas::{Area, Leftovers};
pub use breach::Breach;
pub use cage::Cage;
use classic::CLASSIC;
pub(crate) use groups::{GroupKind, GroupTable, Member, Node};
pub use kind::Kind;
pub use layout::{Diagonal, InvalidRules, Layout};
use slots::KINDS;
pub use sum::{Equation, Sum};
use tables::Tables;

/// A checked [`Layout`]. A board of any side lies in the top left of the 9×9 frame.
///
/// ```
/// use shudu_engine::{HouseKind, Rules};
///
/// let rules = Rules::classic();
/// let cell = rules.cell_at(3, 7).unwrap();
/// assert_eq!(rules.house_of(cell, HouseKind::Box).unwrap().to_string(), "box 6");
/// assert_eq!(rules.peers(cell).len(), 20);
/// ```
#[derive(Clone, Default)]
pub struct Rules {
    /// `None` stands for the classic tables, which are static.
    tables: Option<Arc<Tables>>,
}

impl Rules {
    /// Nine rows, nine columns and nine boxes of 3×3.
    #[inline]
    pub const fn classic() -> Self {
        Self { tables: None }
    }

    /// Layouts that differ only in their labels and their order give equal rules.
    pub fn new(layout: Layout) -> Result<Self, InvalidRules> {
        layout.checked().map(Self::of_checked)
    }

    fn of_checked(layout: Layout) -> Self {
        Self {
            tables: (layout != CLASSIC.layout).then(|| Arc::new(Tables::new(layout))),
        }
    }

    /// With regions numbered from 0, and extra houses and cages sorted, all by their first cell.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.tables().layout
    }

    /// In the order of their first cells.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.layout().cages
    }

    /// The cages that have `cell`.
    pub fn cages_of(&self, cell: Cell) -> impl Iterator<Item = Cage> + Clone {
        (self.cages().iter().copied()).filter(move |cage| cage.cells.contains(cell))
    }

    /// Whether these are the [classic](Self::classic) rules.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.tables.is_none()
    }

    /// How many rows, columns and digits there are.
    #[inline]
    pub fn side(&self) -> usize {
        self.tables().layout.side
    }

    /// The rows and the columns of a box, if the boxes are rectangles.
    #[inline]
    pub fn box_size(&self) -> Option<(usize, usize)> {
        self.tables().box_size
    }

    /// No puzzle has fewer givens than this.
    pub fn fewest_givens(&self) -> usize {
        match self.tables {
            None => 17,
            Some(_) if self.has_sums() => 0,
            // Two digits that no given shows could swap.
            Some(_) => self.side() - 1,
        }
    }

    /// No puzzle generated for level 1 has more givens than this.
    pub fn most_easy_givens(&self) -> usize {
        (self.cells().len() * 42).div_ceil(Cell::COUNT)
    }

    /// The cells of the board.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.tables().cells
    }

    /// The digits that each house holds.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.tables().digits
    }

    /// The cell in this row and column, both counted from 0, if the board has it.
    #[inline]
    pub fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        Cell::at(row, column).filter(|&cell| self.cells().contains(cell))
    }

    /// Every house: rows, columns, boxes or regions, diagonals, and then extra houses.
    #[inline]
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        let tables = self.tables();
        tables.houses[..tables.house_count].iter().copied()
    }

    /// The houses that have `cell`, in the same order.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let usual = (KINDS.iter()).filter_map(move |&kind| self.house_of(cell, kind));
        usual.chain(self.extra_houses_of(cell))
    }

    /// The first house of this kind that has `cell`.
    #[inline]
    pub fn house_of(&self, cell: Cell, kind: HouseKind) -> Option<House> {
        let tables = self.tables();
        match tables.slots[cell.index()].get(kind as usize) {
            Some(slot) => tables.houses.get(usize::from(slot.house)).copied(),
            None => self.extra_houses_of(cell).find(|it| it.kind() == kind),
        }
    }

    /// The cells that may not hold the same digit as `cell`.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.tables().peers[cell.index()]
    }

    /// The cells of the board that hold no digit.
    pub fn empty_cells(&self, grid: &Grid) -> CellSet {
        self.cells() - grid.filled()
    }

    /// The digits that no peer of `cell` holds, whatever the cell itself holds. A cell off the
    /// board has none.
    pub fn candidates(&self, grid: &Grid, cell: Cell) -> DigitSet {
        if !self.cells().contains(cell) {
            return DigitSet::EMPTY;
        }
        let seen = self.peers(cell).iter().filter_map(|peer| grid.get(peer));
        self.digits() - seen.collect()
    }

    /// The peers of `cell` that hold the same digit as it does.
    pub fn clashes_with(&self, grid: &Grid, cell: Cell) -> CellSet {
        let clashes = |digit: Digit| grid.cells_with(digit) & self.peers(cell);
        grid.get(cell).map_or(CellSet::EMPTY, clashes)
    }

    /// Every cell that clashes with a peer, or is filled in a cage whose sum is broken.
    pub fn conflicts(&self, grid: &Grid) -> CellSet {
        let clashes = self.cells().iter().map(|it| self.clashes_with(grid, it));
        let sums = self.wrong_sums(grid).map(|breach| breach.cells(grid));
        (clashes.chain(sums)).fold(CellSet::EMPTY, |all, cells| all | cells)
    }

    #[inline]
    fn tables(&self) -> &Tables {
        self.tables.as_deref().unwrap_or(&CLASSIC)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.tables(), other.tables()) || self.layout() == other.layout()
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_classic() {
            true => f.write_str("Rules(classic)"),
            false => f.debug_tuple("Rules").field(self.layout()).finish(),
        }
    }
}
