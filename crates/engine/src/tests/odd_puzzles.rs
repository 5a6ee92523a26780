//! Puzzles under rules that no generator offers.

use alloc::vec::Vec;
use core::array;

use super::digit;
use crate::generator::{Random, Symmetry, generate_minimal};
use crate::grid::{Cell, CellSet, DigitSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::{Cage, Diagonal, Layout, Rules};

/// The digits that each cell may still take, and the cells that are yet to be filled.
#[derive(Clone)]
struct Search {
    options: [DigitSet; Cell::COUNT],
    open: CellSet,
    grid: Grid,
}

impl Search {
    fn new(rules: &Rules, grid: Grid) -> Self {
        let options = array::from_fn(|index| rules.candidates(&grid, Cell::from_index(index)));
        let open = rules.empty_cells(&grid);
        Self {
            options,
            open,
            grid,
        }
    }

    fn any_solution(&self, rules: &Rules, random: &mut Random) -> Option<Grid> {
        let Some(cell) = (self.open.iter()).min_by_key(|it| self.options[it.index()].len()) else {
            return Some(self.grid);
        };
        let mut digits = Vec::from_iter(self.options[cell.index()]);
        random.shuffle(&mut digits);
        digits.into_iter().find_map(|digit| {
            let mut next = self.clone();
            next.open.remove(cell);
            next.grid.set(cell, Some(digit));
            for peer in rules.peers(cell) & self.open {
                next.options[peer.index()].remove(digit);
            }
            next.any_solution(rules, random)
        })
    }
}

fn dig(rules: Rules, solution: Grid, random: &mut Random) -> Puzzle {
    let mut cells = Vec::from_iter(rules.cells());
    random.shuffle(&mut cells);
    let mut givens = solution;
    for cell in cells {
        givens.set(cell, None);
        let mut another = Search::new(&rules, givens);
        another.options[cell.index()] -= solution.get(cell).unwrap().into();
        if another.any_solution(&rules, random).is_some() {
            givens.set(cell, solution.get(cell));
        }
    }
    Puzzle::proven(rules, givens, solution)
}

fn any_solution(layout: &Layout, random: &mut Random) -> Grid {
    let rules = Rules::new(layout.clone()).unwrap();
    (Search::new(&rules, Grid::default()).any_solution(&rules, random)).unwrap()
}

pub(super) fn with_box_size(rows: usize, columns: usize, seed: u64) -> Puzzle {
    let (layout, random) = (
        Layout::with_boxes(rows, columns).unwrap(),
        &mut Random::new(seed),
    );
    let solution = any_solution(&layout, random);
    dig(Rules::new(layout).unwrap(), solution, random)
}

/// Two cells with the same digit can trade boxes, and the solution still holds.
fn trade_cells(layout: &mut Layout, solution: &Grid, random: &mut Random) {
    for value in 1..=4 {
        let mut cells = Vec::from_iter(solution.cells_with(digit(value)));
        random.shuffle(&mut cells);
        layout.regions.swap(cells[0].index(), cells[1].index());
    }
}

pub(super) fn with_irregular_boxes(seed: u64) -> Puzzle {
    let (mut layout, random) = (Layout::plain(9).unwrap(), &mut Random::new(seed));
    let solution = *generate_minimal(Symmetry::None, seed).solution();
    trade_cells(&mut layout, &solution, random);
    dig(Rules::new(layout).unwrap(), solution, random)
}

/// Up to `size` touching cells of `free`, with different digits.
fn grow_cage(free: CellSet, size: usize, solution: &Grid, random: &mut Random) -> CellSet {
    let (mut cells, mut choices) = (CellSet::EMPTY, Vec::from_iter(free));
    while cells.len() < size && !choices.is_empty() {
        cells.insert(choices[random.below(choices.len())]);
        let is_new =
            |&it: &Cell| (solution.digits_in(it.into()) & solution.digits_in(cells)).is_empty();
        choices = (cells.neighbours() & free).iter().filter(is_new).collect();
    }
    cells
}

/// Cages of one to six cells. Without a `count` they are tidy, and cover the board once; the others
/// overlap, leave cells out, and may lack a sum.
fn add_cages(layout: &mut Layout, count: Option<usize>, solution: &Grid, random: &mut Random) {
    let (mut free, is_tidy) = (layout.cells(), count.is_none());
    while !free.is_empty() && count.is_none_or(|count| layout.cages.len() < count) {
        let cells = grow_cage(
            free,
            1 + usize::from(is_tidy) + random.below(5),
            solution,
            random,
        );
        let sum = (is_tidy || random.below(4) > 0).then_some(solution.sum_of(cells) as u8);
        layout.cages.push(Cage { cells, sum });
        if is_tidy || random.below(2) == 0 {
            free -= cells;
        }
    }
}

/// Any six seeds in a row have every side, and any 96 every mix of regions, one diagonal, an extra
/// region, and tidy or untidy cages.
pub(super) fn mixed(seed: u64) -> Puzzle {
    mixed_with_cages(seed, None)
}

/// Most cells are in no cage, as the patterns of uniqueness need.
pub(super) fn mixed_with_two_cages(seed: u64) -> Puzzle {
    mixed_with_cages(seed, Some(2))
}

fn mixed_with_cages(seed: u64, count: Option<usize>) -> Puzzle {
    let random = &mut Random::new(seed);
    let mut layout = Layout::plain(4 + seed as usize % 6).unwrap();
    // An odd factor spreads the mixes over the first few seeds, and still gives them all.
    let has = |bit: u32| ((seed / 6 + seed % 6) * 7) >> bit & 1 != 0;
    if has(0) {
        layout.diagonals.push(Diagonal::BOTH[random.below(2)]);
    }
    let solution = any_solution(&layout, random);
    if has(1) {
        trade_cells(&mut layout, &solution, random);
    }
    if has(2) {
        let mut any_with = |value| {
            let cells = Vec::from_iter(solution.cells_with(digit(value)));
            cells[random.below(cells.len())]
        };
        (layout.extra_houses).push((1..=layout.side as u8).map(&mut any_with).collect());
    }
    let count = count.or((!has(3)).then_some(layout.cells().len() / 4));
    add_cages(&mut layout, count, &solution, random);

    let rules = Rules::new(layout).unwrap();
    let (mut givens, mut cells) = (solution, Vec::from_iter(rules.cells()));
    random.shuffle(&mut cells);
    // With the very fewest givens, a large board takes long to prove and is seldom solved by steps.
    for &cell in &cells[cells.len() / 12..] {
        givens.set(cell, None);
        if Puzzle::with_rules(rules.clone(), givens).is_err() {
            givens.set(cell, solution.get(cell));
        }
    }
    Puzzle::with_rules(rules, givens).unwrap()
}
