use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::std::collections::HashSet;
use crate::coach::Evidence;
use crate::rating::LADDER;
use crate::techniques::Position;
use crate::{
    CellSet, DigitSet, House, Level, Puzzle, Step, Symmetry, generate, generate_minimal, steps,
};

/// Calls `check` on every instance of every technique, at every position of many solves.
fn each_instance(mut check: impl FnMut(&Puzzle, &Position, &Step)) {
    let minimal = (0..150).map(|seed| generate_minimal(Symmetry::None, seed));
    let hard = (0..50).filter_map(|seed| generate(Level::HARD, Symmetry::default(), seed));
    let mut met = HashSet::new();
    for puzzle in minimal.chain(hard) {
        let mut position = Position::new(puzzle.givens());
        for taken in steps(&puzzle) {
            for (technique, _) in LADDER {
                let _ = technique.find(&position, &mut |step| {
                    assert_eq!(step.technique(), technique);
                    met.insert(technique);
                    check(&puzzle, &position, &step);
                    ControlFlow::Continue(())
                });
            }
            position.apply(&taken);
        }
    }
    assert_eq!(met.len(), LADDER.len(), "only met {met:?}");
}

#[test]
fn every_step_is_true_and_makes_progress() {
    each_instance(|puzzle, position, step| {
        assert!(
            step.placements().len() + step.eliminations().len() > 0,
            "{step:?}"
        );
        for (candidates, is_true) in [(step.placements(), true), (step.eliminations(), false)] {
            for candidate in candidates {
                let (cell, digit) = (candidate.cell(), candidate.digit());
                assert!(position.candidates(cell).contains(digit), "{step:?}");
                assert_eq!(
                    puzzle.solution().get(cell) == Some(digit),
                    is_true,
                    "{puzzle:?} {step:?}"
                );
            }
        }
    });
}

#[test]
fn the_evidence_is_on_the_board() {
    let cells_of = |houses: &Vec<House>| {
        houses
            .iter()
            .flat_map(|house| house.cells())
            .collect::<CellSet>()
    };
    each_instance(|_, position, step| match step.evidence() {
        &Evidence::Subset {
            house,
            cells,
            digits,
        } => {
            assert_eq!(cells.len(), digits.len(), "{step:?}");
            let area = house.map_or(cells, House::cells);
            assert_eq!(cells & area, cells, "{step:?}");
            let held: DigitSet = cells
                .iter()
                .flat_map(|cell| position.candidates(cell))
                .collect();
            let places: CellSet = digits
                .iter()
                .flat_map(|digit| position.places(digit) & area)
                .collect();
            assert!(
                held == digits || (house.is_some() && places == cells),
                "{step:?}"
            );
        }
        Evidence::Cover {
            digit,
            cells,
            fins,
            base,
            cover,
        } => {
            assert_eq!(base.len(), cover.len(), "{step:?}");
            assert_eq!(
                position.places(*digit) & cells_of(base),
                *cells | *fins,
                "{step:?}"
            );
            assert_eq!(*cells & cells_of(cover), *cells, "{step:?}");
        }
        other => panic!("{other:?} is not checked"),
    });
}
