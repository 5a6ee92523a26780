//! Cages.

use alloc::vec::Vec;

use super::Rules;
use super::combinations::{combinations, fit};
use super::layout::InvalidRules;
use crate::grid::{Cell, CellSet, DigitSet, Grid};

/// Cells whose digits all differ, and add up to `sum` if there is one.
///
/// ```
/// use shudu_engine::{Cage, Cell, Rules};
///
/// let cells = [0, 1].into_iter().filter_map(Cell::new).collect();
/// let cage = Cage { cells, sum: Some(14) };
/// let ways = cage.combinations(Rules::classic().digits());
/// assert_eq!(format!("{:?}", Vec::from_iter(ways)), "[{5, 9}, {6, 8}]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cage {
    /// They need not touch.
    pub cells: CellSet,
    /// What the digits add up to.
    pub sum: Option<u8>,
}

impl Cage {
    /// The cell that shows the sum. Only a cage that no rules have can lack one.
    pub fn corner(self) -> Option<Cell> {
        self.cells.iter().next()
    }

    /// The sets of `digits` that could fill the cage, in the order of a dictionary.
    pub fn combinations(self, digits: DigitSet) -> impl Iterator<Item = DigitSet> + Clone {
        combinations(self.cells.len(), self.sum.map(usize::from), digits)
    }

    pub(super) fn check(self, board: CellSet, side: usize) -> Result<(), InvalidRules> {
        let corner = self.corner().filter(|_| self.cells & board == self.cells);
        let cell = corner.ok_or(InvalidRules::CageOffBoard)?;
        let digits = DigitSet::from_bits((1 << side) - 1);
        match self.sum {
            _ if self.cells.len() > side => Err(InvalidRules::CageSize(cell)),
            Some(sum) if self.combinations(digits).next().is_none() => {
                Err(InvalidRules::CageSum { cell, sum })
            }
            _ => Ok(()),
        }
    }
}

impl Rules {
    /// The digits that the sums of its cages allow in `cell`, whatever else is on the board.
    pub fn digits_by_sums(&self, cell: Cell) -> DigitSet {
        let of_cage = |cage: Cage| cage.combinations(self.digits()).flatten().collect();
        (self.cages_of(cell).map(of_cage)).fold(self.digits(), |left, allowed| left & allowed)
    }

    /// The candidates of `cell` that its cages have a combination for, with their digits so far.
    pub fn open_digits(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let of_cage = |cage: Cage| {
            let entered = grid.digits_in(cage.cells);
            let all = cage.combinations(self.digits());
            all.filter(|&it| (entered - it).is_empty())
                .flatten()
                .collect()
        };
        (self.cages_of(cell).map(of_cage))
            .fold(self.candidates(grid, cell), |left, allowed| left & allowed)
    }

    /// The combinations that have the digits of `cage` so far, and that its empty cells can complete.
    pub fn open_combinations(&self, cage: Cage, grid: &Grid) -> Vec<DigitSet> {
        let options =
            |cell| (grid.get(cell)).map_or_else(|| self.candidates(grid, cell), DigitSet::from);
        let masks = Vec::from_iter(cage.cells.iter().map(|cell| options(cell).bits()));
        let all = cage.combinations(self.digits());
        all.filter(|it| fit(&masks, it.bits()).is_some()).collect()
    }
}

impl Grid {
    /// What the digits in `cells` add up to.
    #[doc(hidden)]
    pub fn sum_of(&self, cells: CellSet) -> usize {
        let values = cells.iter().map(|cell| self.values()[cell.index()]);
        values.map(usize::from).sum()
    }

    /// The digits in `cells`.
    #[doc(hidden)]
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.get(cell)).collect()
    }
}
