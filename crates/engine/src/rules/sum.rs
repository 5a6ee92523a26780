//! Sums that the rules fix: a cage's own, or what the rule of 45 leaves.

use super::Rules;
use super::areas::Area;
use super::cage::Cage;
use crate::grid::{CellSet, Grid};

/// The digits of some houses, less those of some cages. Without houses it is one cage's own sum.
///
/// ```text
///  ┌───────────────────────┐
///  │ 14    ┆ 20    ┆ 15  a │  a: in the house but no counted cage: an *innie*
///  └───────────────┆───┆───┘
///                  ┆ b ┆      b: in a counted cage but not the house: an *outie*
///  a − b = 45 − (14 + 20 + 15)
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sum {
    pub(crate) area: Area,
    /// A bit for each counted cage, by its index. They have sums, and share no cell.
    pub(crate) cages: u128,
}

/// The digits of `added`, less those of `taken`, come to `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    /// Never empty, unless `taken` is too.
    pub added: CellSet,
    /// Outies, where there are innies too.
    pub taken: CellSet,
    /// It may be negative if any cell is taken.
    pub total: i16,
}

impl Equation {
    /// The cells on both sides.
    pub fn cells(self) -> CellSet {
        self.added | self.taken
    }

    /// The same for the cells that are empty in `grid`.
    pub fn without_filled(self, grid: &Grid) -> Self {
        let empty = CellSet::ALL - grid.filled();
        let [added, taken] = [self.added, self.taken].map(|it| grid.sum_of(it) as i16);
        let total = self.total - added + taken;
        Self::new(self.added & empty, self.taken & empty, total)
    }

    fn new(added: CellSet, taken: CellSet, total: i16) -> Self {
        match added.is_empty() {
            true => Self {
                added: taken,
                taken: added,
                total: -total,
            },
            false => Self {
                added,
                taken,
                total,
            },
        }
    }
}

impl Sum {
    pub(crate) fn of_cage(index: usize) -> Self {
        Self {
            area: Area::default(),
            cages: 1 << index,
        }
    }

    /// Three sums, each with its innies and its outies among the `open` cells. Of the cages that
    /// have such cells on both sides of the border, they count none, all, and those mostly inside.
    /// There are none if those cages are more than `most`.
    pub(crate) fn of_area(
        rules: &Rules,
        area: Area,
        open: CellSet,
        most: usize,
    ) -> Option<[(Self, [CellSet; 2]); 3]> {
        let mut sums = [(0, CellSet::EMPTY); 3];
        let (mut seen, mut spare) = (CellSet::EMPTY, most);
        for (index, cage) in rules.cages().iter().enumerate() {
            if (cage.cells & area.cells()).is_empty()
                || cage.sum.is_none()
                || !(cage.cells & seen).is_empty()
            {
                continue;
            }
            seen |= cage.cells;
            let [inside, outside] = [cage.cells & area.cells(), cage.cells - area.cells()];
            let counts = match ((inside & open).is_empty(), (outside & open).is_empty()) {
                (true, _) => [outside.is_empty(); 3],
                (false, true) => [true; 3],
                (false, false) => {
                    spare = spare.checked_sub(1)?;
                    [false, true, (outside & open).len() < (inside & open).len()]
                }
            };
            for ((cages, cells), _) in sums.iter_mut().zip(counts).filter(|(_, counts)| *counts) {
                *cages |= 1 << index;
                *cells |= cage.cells;
            }
        }
        Some(sums.map(|(cages, cells)| {
            let sides = [area.cells() - cells, cells - area.cells()];
            (Self { area, cages }, sides.map(|side| side & open))
        }))
    }

    /// The houses that are added up. There are none in a cage's own sum.
    pub fn area(self) -> Area {
        self.area
    }

    /// The cages that are counted.
    pub fn cages(self, rules: &Rules) -> impl Iterator<Item = Cage> + Clone {
        // There are no more cages than cells.
        let indices = CellSet::from_bits(self.cages).iter();
        indices.filter_map(|it| rules.cages().get(it.index()).copied())
    }

    /// What is left when the cages are taken from the houses.
    pub fn equation(self, rules: &Rules) -> Equation {
        let mut caged = CellSet::EMPTY;
        let mut total = (self.area.house_count() * rules.house_sum()) as i16;
        for cage in self.cages(rules) {
            caged |= cage.cells;
            total -= i16::from(cage.sum.unwrap_or_default());
        }
        let area = self.area.cells();
        Equation::new(area - caged, caged - area, total)
    }
}
