//! XY-Chains and Remote Pairs: chains of cells with two candidates. If the first cell lacks a
//! digit, each cell forces the next, until the last takes that digit.

use alloc::vec::Vec;
use core::iter::successors;

use super::Found;
use super::links::{Link, either_end, pairs_of};
use crate::techniques::Position;
use crate::{Cell, CellSet, Digit, DigitSet};

/// Two cells are a naked pair.
const FEWEST_CELLS: usize = 3;

pub(super) fn xy_chains(position: &Position, found: Found) {
    let pairs = pairs_of(position);
    for start in pairs {
        for digit in position.candidates(start) {
            let tree = spread(position, start, digit, pairs);
            report(position, &tree, digit.into(), found);
        }
    }
}

/// The ends hold different digits, so both digits go from the cells that see both ends.
pub(super) fn remote_pairs(position: &Position, found: Found) {
    let pairs = pairs_of(position);
    for start in pairs {
        let digits = position.candidates(start);
        let places = digits.iter().map(|digit| position.places(digit));
        let twins = places.fold(pairs, |twins, places| twins & places);
        if let Some(digit) = digits.iter().next().filter(|_| twins.len() > FEWEST_CELLS) {
            report(
                position,
                &spread(position, start, digit, twins),
                digits,
                found,
            );
        }
    }
}

/// A cell that loses one digit and so takes its other.
#[derive(Clone, Copy)]
struct Forced {
    cell: Cell,
    lost: Digit,
    taken: Digit,
    /// The entry that forces this one.
    parent: Option<usize>,
    /// The cells from the start to this one.
    path: CellSet,
}

/// The chains that end in the digit that their start lost, each from the earlier of its ends.
fn report(position: &Position, tree: &[Forced], struck: DigitSet, found: Found) {
    let Some(start) = tree.first() else { return };
    let is_end = |end: &&Forced| {
        end.taken == start.lost && end.cell > start.cell && end.path.len() >= FEWEST_CELLS
    };
    for end in tree.iter().filter(is_end) {
        let seen = (start.cell.peers() & end.cell.peers()) - end.path;
        let eliminations = position.candidates_among(seen, struck);
        if !eliminations.is_empty() {
            let mut links: Vec<_> = successors(Some(end), |it| Some(&tree[it.parent?]))
                .map(|it| Link::in_cell(it.cell, [it.lost, it.taken]))
                .collect();
            links.reverse();
            found(either_end(&links), eliminations);
        }
    }
}

/// What follows, breadth first, if `start` loses `digit`.
fn spread(position: &Position, start: Cell, digit: Digit, pairs: CellSet) -> Vec<Forced> {
    let force = |cell: Cell, lost: Digit, parent, path: CellSet| {
        Some(Forced {
            cell,
            lost,
            taken: (position.candidates(cell) - lost.into()).single()?,
            parent,
            path: path | cell.into(),
        })
    };
    let mut unreached: [CellSet; Digit::COUNT] =
        core::array::from_fn(|index| pairs & position.places(Digit::from_index(index)));
    let mut tree = Vec::from_iter(force(start, digit, None, CellSet::EMPTY));
    let mut next = 0;
    while let Some(&from) = tree.get(next) {
        let unreached = &mut unreached[from.taken.index()];
        let reached = (*unreached & from.cell.peers()) - from.path;
        *unreached -= reached;
        let forced = |cell| force(cell, from.taken, Some(next), from.path);
        tree.extend(reached.iter().filter_map(forced));
        next += 1;
    }
    tree
}
