use alloc::vec::Vec;

use super::Step;
use crate::grid::mask::Options;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House};
use crate::rules::Rules;

/// The candidates of a puzzle part-way through its solve. A filled cell has none.
///
/// They are kept in three views, because finders read far more often than steps write.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    rules: Rules,
    by_digit: [CellSet; Digit::COUNT],
    #[cfg_attr(feature = "serde", serde(with = "serde_big_array::BigArray"))]
    by_cell: [DigitSet; Cell::COUNT],
    #[cfg_attr(feature = "serde", serde(with = "serde_big_array::BigArray"))]
    by_house: [Options; House::MOST],
    empty: CellSet,
    grid: Grid,
    givens: CellSet,
}

impl Position {
    pub fn with_rules(rules: &Rules, givens: &Grid) -> Self {
        let empty = rules.empty_cells(givens);
        let mut by_digit = [CellSet::EMPTY; Digit::COUNT];
        for digit in rules.digits() {
            by_digit[digit.index()] = empty;
        }
        for (cell, digit) in givens.digits() {
            by_digit[digit.index()] -= rules.peers(cell);
        }
        Self {
            empty,
            grid: *givens,
            givens: rules.cells() - empty,
            ..Self::from_places(rules, by_digit)
        }
    }

    /// The candidates of `grid`, which has the puzzle's `givens` and right entries.
    pub fn with_entries(rules: &Rules, givens: &Grid, grid: &Grid) -> Self {
        Self {
            givens: givens.filled(),
            ..Self::with_rules(rules, grid)
        }
    }

    /// From each digit's places in a grid that has a solution, so that no empty cell lacks
    /// candidates. It knows no placed digit, so it will not do for sums or leftovers.
    pub(crate) fn from_places(rules: &Rules, by_digit: [CellSet; Digit::COUNT]) -> Self {
        let mut position = Self {
            rules: rules.clone(),
            by_digit,
            by_cell: [DigitSet::EMPTY; Cell::COUNT],
            by_house: [Options::default(); House::MOST],
            empty: by_digit
                .into_iter()
                .fold(CellSet::EMPTY, |all, places| all | places),
            grid: Grid::default(),
            givens: CellSet::EMPTY,
        };
        for digit in rules.digits() {
            for cell in position.places(digit) {
                position.by_cell[cell.index()].insert(digit);
                position.toggle_in_houses(cell, digit);
            }
        }
        position
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The givens, and the digits placed since.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The filled cells that are not givens.
    pub fn entries(&self) -> CellSet {
        self.grid.filled() - self.givens
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The candidates of any of `cells`.
    pub fn digits_of(&self, cells: CellSet) -> DigitSet {
        (cells.iter()).fold(DigitSet::EMPTY, |all, cell| all | self.candidates(cell))
    }

    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.rules.peers(cell)
    }

    /// The digits of the rules that are not among `digits`.
    pub(super) fn other_digits(&self, digits: DigitSet) -> DigitSet {
        self.rules.digits() - digits
    }

    /// The cells that have exactly `size` candidates.
    pub(super) fn cells_with_count(&self, size: usize) -> CellSet {
        // Each cell's count in binary, one set for each bit.
        let mut planes = [0; 4];
        for places in self.by_digit {
            let mut carry = places.bits();
            for plane in &mut planes {
                (*plane, carry) = (*plane ^ carry, *plane & carry);
            }
        }
        (planes.into_iter().enumerate()).fold(self.empty, |cells, (bit, plane)| {
            cells & CellSet::from_bits(if size >> bit & 1 != 0 { plane } else { !plane })
        })
    }

    /// For each digit, which of the house's cells, numbered in row order, can take it.
    pub(super) fn places_in(&self, house: House) -> &Options {
        &self.by_house[house.index()]
    }

    /// Which of `digits` are still candidates in which of `cells`.
    pub(super) fn candidates_among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let of_digit = |digit| {
            (self.places(digit) & cells)
                .iter()
                .map(move |cell| Candidate { cell, digit })
        };
        digits.iter().flat_map(of_digit).collect()
    }

    /// What follows if one of `places` holds `digit`: a placement, or else eliminations.
    pub(super) fn results_of_one_of(
        &self,
        places: CellSet,
        digit: Digit,
    ) -> (Option<Candidate>, Vec<Candidate>) {
        match places.single() {
            Some(cell) => (Some(Candidate { cell, digit }), Vec::new()),
            None if places.is_empty() => (None, Vec::new()),
            None => {
                let seen = self.rules.common_peers(places);
                (None, self.candidates_among(seen, digit.into()))
            }
        }
    }

    /// Applies a step that was found in this very position.
    pub fn apply(&mut self, step: &Step) {
        for &Candidate { cell, digit } in step.eliminations() {
            self.strike(cell, digit);
        }
        step.placements().iter().for_each(|&it| self.place(it));
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.empty.remove(cell);
        self.grid.set(cell, Some(digit));
        for candidate in self.candidates(cell) {
            self.strike(cell, candidate);
        }
        for peer in self.places(digit) & self.peers(cell) {
            self.strike(peer, digit);
        }
    }

    /// Does nothing if the cell lacks that candidate.
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        if !self.candidates(cell).contains(digit) {
            return;
        }
        self.by_digit[digit.index()].remove(cell);
        self.by_cell[cell.index()].remove(digit);
        self.toggle_in_houses(cell, digit);
    }

    fn toggle_in_houses(&mut self, cell: Cell, digit: Digit) {
        for slot in self.rules.slots(cell) {
            self.by_house[usize::from(slot.house)][digit.index()] ^= slot.bit();
        }
        for house in self.rules.extra_houses_of(cell) {
            self.by_house[house.index()][digit.index()] ^= 1 << self.rules.index_in(house, cell);
        }
    }
}
