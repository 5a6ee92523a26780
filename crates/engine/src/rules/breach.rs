//! The ways in which digits on a board break a rule outright.

use core::fmt;

use super::Rules;
use super::cage::Cage;
use crate::grid::{CellSet, Digit, Grid, House};

/// A rule that some digits break, whatever the empty cells get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Breach {
    /// The house has the digit more than once.
    House(House, Digit),
    /// The cage has the digit more than once.
    Cage(Cage, Digit),
    /// The cage is full and misses its sum, or reaches it before it is full.
    Sum {
        /// The cage.
        cage: Cage,
        /// What it should add up to.
        sum: u8,
        /// What its digits so far add up to.
        found: u8,
        /// Whether it has no empty cell.
        is_full: bool,
    },
}

impl Breach {
    /// The filled cells that take part.
    pub fn cells(self, grid: &Grid) -> CellSet {
        match self {
            Self::House(house, digit) => house.cells() & grid.cells_with(digit),
            Self::Cage(cage, digit) => cage.cells & grid.cells_with(digit),
            Self::Sum { cage, .. } => cage.cells & grid.filled(),
        }
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::House(house, digit) => write!(f, "{house} has more than one {digit}"),
            Self::Cage(cage, digit) => write!(f, "{cage} has more than one {digit}"),
            Self::Sum {
                cage,
                sum,
                found,
                is_full,
            } => match is_full {
                true => write!(f, "{cage} adds up to {found}, not {sum}"),
                false => write!(f, "{cage} has {found} of its {sum} before it is full"),
            },
        }
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.corner() {
            Some(cell) => write!(f, "the cage at {cell}"),
            None => f.write_str("an empty cage"),
        }
    }
}

impl Rules {
    /// Every broken rule: those of the houses in order, then of the cages, then of their sums.
    pub fn breaches(&self, grid: &Grid) -> impl Iterator<Item = Breach> {
        let cages = || self.cages().iter().copied();
        let of_house =
            move |it: House| repeats(grid, it.cells()).map(move |d| Breach::House(it, d));
        let of_cage = move |it: Cage| repeats(grid, it.cells).map(move |d| Breach::Cage(it, d));
        (self.houses().flat_map(of_house))
            .chain(cages().flat_map(of_cage))
            .chain(self.wrong_sums(grid))
    }

    pub(super) fn wrong_sums(&self, grid: &Grid) -> impl Iterator<Item = Breach> {
        let filled = grid.filled();
        self.cages().iter().filter_map(move |&cage| {
            let (sum, found) = (cage.sum?, grid.sum_of(cage.cells) as u8);
            let is_full = (cage.cells - filled).is_empty();
            let is_wrong = if is_full { found != sum } else { found >= sum };
            is_wrong.then_some(Breach::Sum {
                cage,
                sum,
                found,
                is_full,
            })
        })
    }
}

/// Each digit of `cells` at its second sight.
fn repeats(grid: &Grid, cells: CellSet) -> impl Iterator<Item = Digit> {
    let mut counts = [0; Digit::COUNT];
    let digits = cells.iter().filter_map(|cell| grid.get(cell));
    digits.filter(move |digit| {
        counts[digit.index()] += 1;
        counts[digit.index()] == 2
    })
}
