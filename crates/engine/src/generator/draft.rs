//! A puzzle in the making, which has exactly one solution at all times.

use alloc::vec::Vec;

use super::Symmetry;
use super::fill::random_solution;
use super::random::Random;
use crate::solver::is_solvable_without;
use crate::{Cell, CellSet, Digit, Grid, Puzzle};

#[derive(Clone)]
pub(super) struct Draft {
    givens: Grid,
    given_cells: CellSet,
    solution: Grid,
    /// Where the solution has each digit.
    solution_cells: [CellSet; Digit::COUNT],
}

impl Draft {
    /// A random full grid with givens taken out in random order, until `fewest` are left or the
    /// solution needs all the rest.
    pub(super) fn dig(symmetry: Symmetry, fewest: usize, random: &mut Random) -> Self {
        let solution = random_solution(random);
        let mut draft = Self {
            givens: solution,
            given_cells: CellSet::ALL,
            solution,
            solution_cells: core::array::from_fn(|index| {
                solution.cells_with(Digit::from_index(index))
            }),
        };
        for orbit in shuffled_orbits(CellSet::ALL, symmetry, random) {
            if draft.given_count() >= fewest + orbit.len() {
                draft.try_remove(orbit);
            }
        }
        draft
    }

    pub(super) fn givens(&self) -> &Grid {
        &self.givens
    }

    pub(super) fn given_count(&self) -> usize {
        self.given_cells.len()
    }

    /// The orbits that hold no givens, in random order.
    pub(super) fn blank_orbits(&self, symmetry: Symmetry, random: &mut Random) -> Vec<CellSet> {
        shuffled_orbits(!self.given_cells, symmetry, random)
    }

    /// This draft with givens in `cells` too.
    pub(super) fn with(&self, cells: CellSet) -> Self {
        let mut eased = self.clone();
        eased.restore(cells);
        eased
    }

    /// Whether the solution needs every single given.
    pub(super) fn is_minimal(&self) -> bool {
        self.given_cells
            .iter()
            .all(|cell| !self.clone().try_remove(cell.into()))
    }

    pub(super) fn into_puzzle(self) -> Puzzle {
        Puzzle::proven(self.givens, self.solution)
    }

    /// Blanks all of `cells` if the solution stays unique, and otherwise none.
    fn try_remove(&mut self, cells: CellSet) -> bool {
        let removed = cells.iter().all(|cell| self.blank_keeps_unique(cell));
        if !removed {
            self.restore(cells);
        }
        removed
    }

    /// The solution was unique with the given, so any new one must differ in this very cell.
    fn blank_keeps_unique(&mut self, cell: Cell) -> bool {
        self.givens.set(cell, None);
        self.given_cells.remove(cell);
        self.solution.get(cell).is_some_and(|digit| {
            self.is_naked_single(cell) || !is_solvable_without(&self.givens, cell, digit)
        })
    }

    /// While the grid is still nearly full, this settles most removals without a search.
    fn is_naked_single(&self, cell: Cell) -> bool {
        let seen = cell.peers() & self.given_cells;
        let digits_seen = self
            .solution_cells
            .iter()
            .filter(|&&cells| !(cells & seen).is_empty());
        digits_seen.count() == Digit::COUNT - 1
    }

    fn restore(&mut self, cells: CellSet) {
        self.given_cells |= cells;
        for cell in cells {
            self.givens.set(cell, self.solution.get(cell));
        }
    }
}

/// Splits a symmetric set into *orbits*: the groups of cells that are given or blank together.
fn shuffled_orbits(cells: CellSet, symmetry: Symmetry, random: &mut Random) -> Vec<CellSet> {
    let orbit = |cell: Cell| {
        let partner = match symmetry {
            Symmetry::None => cell,
            Symmetry::Rotational => cell.opposite(),
        };
        (cell <= partner).then(|| CellSet::from(cell) | partner.into())
    };
    let mut orbits: Vec<_> = cells.iter().filter_map(orbit).collect();
    random.shuffle(&mut orbits);
    orbits
}
