use alloc::vec::Vec;

use super::Technique;
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

impl Candidate {
    /// Where.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// What.
    pub const fn digit(self) -> Digit {
        self.digit
    }
}

/// The pattern that a [`Step`] rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evidence {
    /// As many `digits` as `cells`, which belong to each other. A single is a subset of one.
    #[non_exhaustive]
    Subset {
        /// The house to look at; none for a naked single.
        house: Option<House>,
        /// The cells that take the digits.
        cells: CellSet,
        /// The digits that fill the cells.
        digits: DigitSet,
    },
    /// The places of `digit` in the `base` houses all lie in as many `cover` houses, which
    /// therefore have it nowhere else. Pointing and claiming have one house of each, fish more.
    #[non_exhaustive]
    Cover {
        /// The digit in question.
        digit: Digit,
        /// Its places in the base houses.
        cells: CellSet,
        /// The houses that need the digit.
        base: Vec<House>,
        /// The houses that lose it elsewhere.
        cover: Vec<House>,
    },
}

/// One deduction: a technique, its evidence and what follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) evidence: Evidence,
    pub(super) placement: Option<Candidate>,
    pub(super) eliminations: Vec<Candidate>,
}

impl Step {
    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The pattern found.
    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// The candidates proved true.
    pub fn placements(&self) -> &[Candidate] {
        self.placement.as_slice()
    }

    /// The candidates proved false, apart from those that a placement rules out.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }
}
