//! The finders, the rater and the coach under rules that are not the classic ones.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::coach_hints::hints_finish;
use super::coach_positions::{
    NEVER, instances, is_abundant, narrowed_to_triples, played_at_random,
};
use super::odd_puzzles::{mixed, mixed_with_two_cages, with_box_size, with_irregular_boxes};
use super::techniques::{assert_sound, false_candidates, solve_of};
use super::{cell, digit, start_of};
use crate::coach::{exercise, kind_of, level_of, refute};
use crate::generator::{Symmetry, generate_kind};
use crate::grid::{CellSet, DigitSet, Grid, HouseKind};
use crate::puzzle::Puzzle;
use crate::rating::{Level, rate};
use crate::rules::{Cage, Kind, Layout, Rules};
use crate::techniques::{Evidence, Position, Technique};

/// Proves every instance in `position` of the techniques that are `due`, or a sample where they
/// abound, and adds the techniques that it meets.
fn check_instances(
    puzzle: &Puzzle,
    position: &Position,
    due: impl Fn(Technique) -> bool,
    met: &mut BTreeSet<Technique>,
) {
    for technique in Technique::all().filter(|&it| due(it)) {
        // Writing out every forcing chain would take seconds.
        let steps = match level_of(technique) {
            Level::EXTREME => Vec::from_iter(technique.first(position)),
            _ => instances(technique, position),
        };
        let stride = if is_abundant(technique) {
            steps.len() / 10 + 1
        } else {
            1
        };
        for step in steps.into_iter().step_by(stride) {
            assert_eq!(step.technique(), technique);
            assert_sound(puzzle, position, &step);
            met.insert(technique);
        }
    }
}

/// Proves the refutations, hints and solves of `puzzles`, and every instance at some of their steps
/// and after random strikes. Gives the techniques that it never met.
fn unmet_in(puzzles: impl Iterator<Item = Puzzle>) -> Vec<Technique> {
    let mut met = BTreeSet::new();
    for (puzzle, seed) in puzzles.zip(0..) {
        let (start, played) = (start_of(&puzzle), played_at_random(&puzzle, seed));
        for wrong in false_candidates(&puzzle, &played).into_iter().step_by(20) {
            refute(&played, wrong).inspect(|step| assert_sound(&puzzle, &played, step));
        }
        check_instances(&puzzle, &played, |_| true, &mut met);
        for position in narrowed_to_triples(&puzzle) {
            let is_due = |it| it == Technique::UniqueRectangleType5;
            check_instances(&puzzle, &position, is_due, &mut met);
        }
        for position in [start, played] {
            let is_finished = hints_finish(&puzzle, position);
            assert!(
                is_finished || rate(&puzzle).is_beyond_ladder(),
                "{puzzle:?}"
            );
        }
        for (nth, (position, step)) in solve_of(&puzzle).enumerate() {
            assert_sound(&puzzle, &position, &step);
            // These are rare, and quick to look for.
            let is_rare = |it| {
                use Technique::*;
                matches!(
                    it,
                    UniqueLoop | Bug | UniqueRectangleType6 | AvoidableRectangle
                )
            };
            let is_due = |it| nth % 24 == 23 || is_rare(it);
            check_instances(&puzzle, &position, is_due, &mut met);
        }
    }
    Technique::all().filter(|it| !met.contains(it)).collect()
}

/// The techniques that need the rules of one of `kinds`.
fn techniques_of(kinds: &[Kind]) -> Vec<Technique> {
    Vec::from_iter(Technique::all().filter(|&it| kinds.contains(&kind_of(it))))
}

fn rules_with_boxes(rows: usize, columns: usize) -> Rules {
    Rules::new(Layout::with_boxes(rows, columns).unwrap()).unwrap()
}

#[test]
fn a_small_board_lies_in_the_top_left() {
    let rules = rules_with_boxes(2, 3);
    assert!(!rules.is_classic() && rules == rules.clone() && rules != rules_with_boxes(3, 2));
    assert_eq!(
        (rules.side(), rules.cells().len(), rules.houses().count()),
        (6, 36, 18)
    );
    assert_eq!(rules.digits(), (1..=6).map(digit).collect());
    let (inside, outside) = (cell(3, 4), cell(3, 7));
    assert_eq!(
        [rules.cell_at(2, 3), rules.cell_at(2, 6)],
        [Some(inside), None]
    );
    let its_box = rules.house_of(inside, HouseKind::Box).unwrap();
    let expected = [3, 4].map(|row| [4, 5, 6].map(|column| cell(row, column)));
    assert_eq!(its_box.number(), 3);
    assert!(its_box.cells().iter().eq(expected.into_iter().flatten()));
    assert_eq!(
        (rules.peers(inside).len(), rules.peers(outside)),
        (12, CellSet::EMPTY)
    );
    assert_eq!(rules.houses_of(outside).count(), 0);
    let (grid, position) = (
        Grid::default(),
        Position::with_rules(&rules, &Grid::default()),
    );
    assert_eq!(position.empty_cells(), rules.cells());
    for (cell, digits) in [(inside, rules.digits()), (outside, DigitSet::EMPTY)] {
        assert_eq!(
            [rules.candidates(&grid, cell), position.candidates(cell)],
            [digits; 2]
        );
    }
}

#[test]
fn every_step_holds_with_boxes_of_other_sizes() {
    let sizes = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)].into_iter().cycle();
    let puzzles = sizes
        .zip(0..200)
        .map(|((rows, columns), seed)| with_box_size(rows, columns, seed));
    let absent = techniques_of(&[Kind::Diagonal, Kind::Jigsaw, Kind::Killer]);
    assert_eq!(unmet_in(puzzles), absent);
}

#[test]
fn every_step_holds_with_irregular_boxes() {
    let absent = techniques_of(&[Kind::Diagonal, Kind::Killer]);
    assert_eq!(unmet_in((0..40).map(with_irregular_boxes)), absent);
}

fn check_generated_kinds(seeds: u64) {
    for kind in Kind::ALL.into_iter().filter(|&it| it != Kind::Classic) {
        let make = |(level, seed)| generate_kind(kind, level, Symmetry::default(), seed, NEVER);
        let levels = (0..seeds).flat_map(|seed| kind.levels().map(move |level| (level, seed)));
        let puzzles = Vec::from_iter(levels.map(|it| make(it).unwrap()));
        // So `unmet_in` demands that hints finish them.
        assert!(!puzzles.iter().any(|it| rate(it).is_beyond_ladder()));
        let unmet = unmet_in(puzzles.into_iter());
        let taught_on = if kind == Kind::Windoku {
            Kind::Diagonal
        } else {
            kind
        };
        for technique in Technique::all().filter(|&it| kind_of(it) != Kind::Classic) {
            let is_due = kind_of(technique) == taught_on;
            assert_eq!(
                !unmet.contains(&technique),
                is_due,
                "{kind:?} {technique:?}"
            );
        }
    }
}

#[test]
fn every_step_holds_and_hints_finish_on_every_kind() {
    check_generated_kinds(2);
}

#[test]
#[ignore = "slow"]
fn thorough_every_step_holds_and_hints_finish_on_every_kind() {
    check_generated_kinds(30);
}

#[test]
fn every_step_holds_on_odd_mixes() {
    let unmet = unmet_in((0..48).map(mixed));
    let due = techniques_of(&[Kind::Diagonal, Kind::Jigsaw, Kind::Killer]);
    assert!(!due.iter().any(|it| unmet.contains(it)), "{unmet:?}");
}

#[test]
#[ignore = "slow"]
fn thorough_every_step_holds_on_many_odd_mixes() {
    let few_cages = (0..192).map(mixed_with_two_cages);
    assert_eq!(unmet_in((0..960).map(mixed).chain(few_cages)), []);
}

/// The same digits and candidates under `layout`.
fn twin(position: &Position, layout: Layout) -> Position {
    let mut givens = *position.grid();
    position
        .entries()
        .iter()
        .for_each(|it| givens.set(it, None));
    let mut twin = Position::with_entries(&Rules::new(layout).unwrap(), &givens, position.grid());
    for cell in twin.empty_cells() {
        for digit in twin.candidates(cell) - position.candidates(cell) {
            twin.strike(cell, digit);
        }
    }
    twin
}

/// Each pattern's cells, with each candidate that it strikes.
fn deadly_patterns(technique: Technique, position: &Position) -> BTreeSet<(u128, usize, u8)> {
    let mut patterns = BTreeSet::new();
    for step in instances(technique, position) {
        let cells = match step.evidence() {
            Evidence::Deadly { cells, .. } => *cells,
            Evidence::Avoidable { filling } => filling.iter().map(|it| it.cell).collect(),
            _ => panic!("{step:?}"),
        };
        let struck = step.eliminations().iter();
        patterns.extend(struck.map(|it| (cells.bits(), it.cell.index(), it.digit.get())));
    }
    patterns
}

/// A cage of one cell, or an extra house that repeats another house, changes no candidate.
#[test]
fn uniqueness_is_off_exactly_where_a_cage_or_an_extra_house_touches_the_pattern() {
    let classic = Rules::classic();
    for technique in [
        Technique::UniqueRectangle,
        Technique::UniqueLoop,
        Technique::Bug,
        Technique::UniqueRectangleType5,
        Technique::UniqueRectangleType6,
        Technique::HiddenRectangle,
        Technique::AvoidableRectangle,
        Technique::IncompleteRectangle,
    ] {
        let (mut kept, mut lost) = ([0; 2], [0; 2]);
        for seed in 0..6 {
            let exercise = exercise(technique, seed, NEVER).unwrap();
            let all = deadly_patterns(technique, exercise.position());
            let single_cells = classic.cells().iter().map(CellSet::from);
            for cells in single_cells.chain(classic.houses().map(|it| it.cells())) {
                let (mut layout, is_cage) = (classic.layout().clone(), cells.len() == 1);
                match is_cage {
                    true => layout.cages.push(Cage { cells, sum: None }),
                    false => layout.extra_houses.push(cells),
                }
                let mut untouched = all.clone();
                untouched.retain(|it| it.0 & cells.bits() == 0);
                let found = deadly_patterns(technique, &twin(exercise.position(), layout));
                assert_eq!(found, untouched, "{technique:?} {seed} {cells:?}");
                kept[usize::from(is_cage)] += found.len();
                lost[usize::from(is_cage)] += all.len() - found.len();
            }
        }
        assert!(
            !kept.contains(&0) && !lost.contains(&0),
            "{kept:?} {lost:?}"
        );
    }
}
