use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{FOURTEEN_SOLUTIONS, UNIQUE, cell, digit, grid, puzzle, reference};
use crate::{Cell, Digit, Grid, Puzzle, PuzzleError, Symmetry, count_solutions, generate_minimal};

/// A minimal puzzle with up to three cells blanked, revealed or given a random digit.
fn disturbed_puzzle(seed: u64) -> Grid {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let puzzle = generate_minimal(Symmetry::None, seed);
    let mut grid = *puzzle.givens();
    for _ in 0..below(4) {
        let cell = Cell::new(below(Cell::COUNT)).unwrap();
        let digit = match below(4) {
            0 | 1 => None,
            2 => puzzle.solution().get(cell),
            _ => Digit::all().nth(below(9)),
        };
        grid.set(cell, digit);
    }
    grid
}

#[test]
fn the_solver_agrees_with_the_reference() {
    const LIMIT: usize = 30;
    let [mut clash, mut none, mut one, mut many] = [0; 4];
    for grid in (0..1_500).map(disturbed_puzzle) {
        let expected = reference::solutions(&grid, LIMIT);
        assert_eq!(
            count_solutions(&grid, LIMIT as u64),
            expected.len() as u64,
            "{grid}"
        );
        let has_conflicts = !grid.conflicts().is_empty();
        match (Puzzle::new(grid), expected.as_slice()) {
            (Err(PuzzleError::Clash { .. }), []) if has_conflicts => clash += 1,
            (Err(PuzzleError::NoSolution), []) if !has_conflicts => none += 1,
            (Ok(puzzle), [solution]) if puzzle.solution() == solution => one += 1,
            (Err(PuzzleError::MultipleSolutions), [_, _, ..]) => many += 1,
            (verdict, _) => panic!("{grid}: {verdict:?}, but {} solutions", expected.len()),
        }
    }
    let outcomes = [clash, none, one, many];
    assert!(
        outcomes.iter().all(|&met| met >= 50),
        "too few of a kind: {outcomes:?}"
    );
}

#[test]
fn counting_stops_at_the_limit() {
    let count = |limit| count_solutions(&grid(FOURTEEN_SOLUTIONS), limit);
    assert_eq!(
        [0, 1, 13, 14, 15, u64::MAX].map(count),
        [0, 1, 13, 14, 14, 14]
    );
    assert_eq!(count_solutions(&Grid::default(), 10_000), 10_000);
}

#[test]
fn a_full_grid_is_its_own_solution() {
    let full = *puzzle(UNIQUE).solution();
    assert_eq!(Puzzle::new(full).unwrap().solution(), &full);
}

#[test]
fn a_clash_names_its_digit_and_house() {
    for (other, kind) in [cell(5, 9), cell(9, 5), cell(4, 4)].into_iter().zip(0..) {
        let mut grid = Grid::default();
        grid.set(cell(5, 5), Some(digit(8)));
        grid.set(other, Some(digit(8)));
        let house = other.houses()[kind];
        assert_eq!(
            Puzzle::new(grid),
            Err(PuzzleError::Clash {
                digit: digit(8),
                house
            })
        );
    }
}
