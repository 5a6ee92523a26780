//! One node of the search, and what follows from it without a guess.

use core::array;

use super::tables::{
    Bands, FIRST_COLUMN, FIRST_ROW, PEERS, WHOLE_BAND, alone_in_row, cells_of, from_bands, locate,
    viable_in_band, viable_in_stacks,
};
use crate::{Cell, CellSet, Digit, Grid};

/// The state has no solution.
pub(super) struct Contradiction;

/// A bit that belongs to no cell, so that setting it makes a digit stale.
const STALE: u32 = 1 << 31;

#[derive(Clone)]
pub(super) struct State {
    /// Where each digit may still go. Filling a cell does not clear it here: a bit outside `empty`
    /// marks the digit as *stale*, to be looked at again, which saves keeping a queue.
    possible: [Bands; Digit::COUNT],
    placed: [Bands; Digit::COUNT],
    empty: Bands,
}

/// The empty cells that have at least one, two and three candidates.
struct Tally {
    one: u32,
    two: u32,
    three: u32,
}

impl State {
    pub(super) fn new(givens: &Grid) -> Result<Self, Contradiction> {
        let mut state = Self {
            possible: [[WHOLE_BAND; 3]; Digit::COUNT],
            placed: [[0; 3]; Digit::COUNT],
            empty: [WHOLE_BAND; 3],
        };
        for (cell, digit) in givens.digits() {
            if !state.allows(cell, digit) {
                return Err(Contradiction);
            }
            state.place(cell, digit);
        }
        Ok(state)
    }

    pub(super) fn allows(&self, cell: Cell, digit: Digit) -> bool {
        let (band, bit) = locate(cell);
        self.possible[digit.index()][band] & bit != 0
    }

    pub(super) fn empty_cells(&self) -> CellSet {
        from_bands(self.empty)
    }

    /// The empty cells that can take `digit`.
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        let possible = self.possible[digit.index()];
        from_bands(array::from_fn(|band| possible[band] & self.empty[band]))
    }

    /// Fills an empty cell with one of its candidates.
    pub(super) fn place(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = locate(cell);
        let possible = &mut self.possible[digit.index()];
        for (places, peers) in possible.iter_mut().zip(PEERS[cell.index()]) {
            *places &= !peers;
        }
        self.placed[digit.index()][band] |= bit;
        self.empty[band] &= !bit;
    }

    pub(super) fn forbid(&mut self, cell: Cell, digit: Digit) {
        let (band, bit) = locate(cell);
        let places = &mut self.possible[digit.index()][band];
        *places = *places & !bit | STALE;
    }

    /// Applies singles and locked candidates until they yield nothing more.
    pub(super) fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            self.place_naked_singles()?;
            let mut stale = self.stale_digits();
            if stale == 0 {
                return Ok(());
            }
            while stale != 0 {
                self.narrow(stale.trailing_zeros() as usize)?;
                stale &= stale - 1;
            }
        }
    }

    /// A candidate worth guessing in a propagated state, or `None` when the grid is full.
    pub(super) fn best_guess(&self) -> Option<(Cell, Digit)> {
        if self.empty == [0; 3] {
            return None;
        }
        let tallies = [0, 1, 2].map(|band| self.tally(band));
        let pairs = tallies.map(|tally| tally.two & !tally.three);
        let choices = if pairs == [0; 3] { self.empty } else { pairs };
        // A guess among many empty peers has the most consequences, so it fails soonest.
        let mut best = (0, Cell::from_index(0));
        for (band, bits) in choices.into_iter().enumerate() {
            for cell in cells_of(band, bits) {
                best = best.max((self.empty_peers(cell) + 1, cell));
            }
        }
        let (_, cell) = best;
        let digit = Digit::all().find(|&digit| self.allows(cell, digit))?;
        Some((cell, digit))
    }

    pub(super) fn to_grid(&self) -> Grid {
        let mut grid = Grid::default();
        for (digit, placed) in Digit::all().zip(self.placed) {
            for (band, bits) in placed.into_iter().enumerate() {
                cells_of(band, bits).for_each(|cell| grid.set(cell, Some(digit)));
            }
        }
        grid
    }

    fn empty_peers(&self, cell: Cell) -> u32 {
        let [top, middle, bottom] =
            array::from_fn(|band| PEERS[cell.index()][band] & self.empty[band]);
        (u64::from(top) | u64::from(middle) << 32).count_ones() + bottom.count_ones()
    }

    /// One bit per digit.
    fn stale_digits(&self) -> u32 {
        let [top, middle, bottom] = self.empty.map(|empty| !empty);
        self.possible.iter().rfold(0, |stale, places| {
            stale << 1 | u32::from(places[0] & top | places[1] & middle | places[2] & bottom != 0)
        })
    }

    /// Applies locked candidates to one digit and places its hidden singles.
    fn narrow(&mut self, digit: usize) -> Result<(), Contradiction> {
        let mut places: Bands = array::from_fn(|band| {
            self.possible[digit][band] & self.empty[band] | self.placed[digit][band]
        });
        loop {
            places = places.map(viable_in_band);
            let [top, middle, bottom] =
                places.map(|bits| (bits | bits >> 9 | bits >> 18) & FIRST_ROW);
            let columns = top | middle << 9 | bottom << 18;
            let viable = viable_in_stacks(columns);
            if viable == 0 {
                return Err(Contradiction);
            }
            if viable == columns {
                break;
            }
            places = array::from_fn(|band| {
                places[band] & ((viable >> (9 * band) & FIRST_ROW) * FIRST_COLUMN)
            });
        }
        // By now a place that is alone in its box or column is alone in its row too.
        for (band, places) in places.into_iter().enumerate() {
            let certain = alone_in_row(places);
            self.placed[digit][band] = certain;
            self.possible[digit][band] = places & !certain;
            self.empty[band] &= !certain;
        }
        Ok(())
    }

    fn place_naked_singles(&mut self) -> Result<(), Contradiction> {
        for band in 0..3 {
            let tally = self.tally(band);
            if tally.one != self.empty[band] {
                return Err(Contradiction);
            }
            for cell in cells_of(band, tally.one & !tally.two) {
                let digit = Digit::all().find(|&digit| self.allows(cell, digit));
                self.place(cell, digit.ok_or(Contradiction)?);
            }
        }
        Ok(())
    }

    fn tally(&self, band: usize) -> Tally {
        let (mut one, mut two, mut three) = (0, 0, 0);
        for possible in &self.possible {
            let places = possible[band] & self.empty[band];
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        Tally { one, two, three }
    }
}
