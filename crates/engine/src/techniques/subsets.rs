//! Naked and hidden subsets: `n` cells of a house and `n` digits that belong to each other.

use core::ops::ControlFlow;

use super::tight::{Options, each_tight_group, select};
use super::{Candidate, Evidence, Position, Step, Technique, Visit};
use crate::{CellSet, Digit, DigitSet, House};

#[derive(Clone, Copy)]
enum Kind {
    /// The cells have no other digits.
    Naked,
    /// The digits have no other cells.
    Hidden,
}

#[derive(Clone, Copy)]
struct Subset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

impl Subset {
    /// The step that clears the subset's digits from other cells, and other digits from its cells.
    fn step(self, position: &Position, technique: Technique) -> Step {
        let Self {
            house,
            cells,
            digits,
        } = self;
        let mut eliminations = position.candidates_among(house.cells() - cells, digits);
        eliminations.extend(position.candidates_among(cells, !digits));
        Step {
            technique,
            evidence: Evidence::Subset {
                house: Some(house),
                cells,
                digits,
            },
            placement: None,
            eliminations,
        }
    }
}

pub(super) fn naked(
    position: &Position,
    size: usize,
    technique: Technique,
    visit: Visit,
) -> ControlFlow<()> {
    eliminating(position, Kind::Naked, size, technique, visit)
}

pub(super) fn hidden(
    position: &Position,
    size: usize,
    technique: Technique,
    visit: Visit,
) -> ControlFlow<()> {
    eliminating(position, Kind::Hidden, size, technique, visit)
}

/// Hidden subsets that leave another digit one place in their house.
pub(super) fn direct_hidden(
    position: &Position,
    size: usize,
    technique: Technique,
    visit: Visit,
) -> ControlFlow<()> {
    each_subset(position, Kind::Hidden, size, |subset| {
        for digit in !subset.digits {
            let places = position.places(digit) & subset.house.cells();
            if !(places & subset.cells).is_empty()
                && let Some(cell) = (places - subset.cells).single()
            {
                visit(Step {
                    placement: Some(Candidate { cell, digit }),
                    ..subset.step(position, technique)
                })?;
            }
        }
        ControlFlow::Continue(())
    })
}

fn eliminating(
    position: &Position,
    kind: Kind,
    size: usize,
    technique: Technique,
    visit: Visit,
) -> ControlFlow<()> {
    each_subset(position, kind, size, |subset| {
        visit(subset.step(position, technique))
    })
}

fn each_subset(
    position: &Position,
    kind: Kind,
    size: usize,
    mut visit: impl FnMut(Subset) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for house in House::boxes_first() {
        each_tight_group(&options(position, house, kind), size, |group, shared| {
            let (cells, digits) = match kind {
                Kind::Naked => (group, shared),
                Kind::Hidden => (shared, group),
            };
            visit(Subset {
                house,
                cells: select(house.cells().iter(), cells).collect(),
                digits: select(Digit::all(), digits).collect(),
            })
        })?;
    }
    ControlFlow::Continue(())
}

/// Each cell's digits for a naked subset; each digit's cells for a hidden one.
fn options(position: &Position, house: House, kind: Kind) -> Options {
    match kind {
        Kind::Hidden => *position.places_in(house),
        Kind::Naked => {
            let mut options = Options::default();
            for cell in position.empty_cells() & house.cells() {
                options[cell.index_in(house.kind())] = position.candidates(cell).bits();
            }
            options
        }
    }
}
