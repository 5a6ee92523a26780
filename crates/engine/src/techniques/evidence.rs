//! Why a step holds, as data: enough to word it and to draw it.

use alloc::vec::Vec;

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::rules::{Cage, Leftovers, Sum};

/// The pattern that a step rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Evidence {
    /// As many `digits` as `cells`, which belong to each other. A single is a subset of one;
    /// a naked single has no house.
    Subset {
        house: Option<House>,
        cells: CellSet,
        digits: DigitSet,
    },
    /// The places of `digit` in the `base` houses are `cells`, which lie in as many `cover`
    /// houses, and any `fins`, which do not. Pointing and claiming have one house of each.
    Cover {
        digit: Digit,
        cells: CellSet,
        fins: CellSet,
        base: Vec<House>,
        cover: Vec<House>,
    },
    /// Whatever the pivot holds, it or a pincer takes `digit`.
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    /// Without the `extras`, the `cells` could be filled in two ways or none, so an extra is true.
    Deadly {
        cells: CellSet,
        extras: Vec<Candidate>,
        escape: Escape,
    },
    /// The corners of a rectangle in turn, none of them a given, with digits that could swap. Those
    /// that are filled have these digits, so one that is empty takes another.
    Avoidable { filling: [Candidate; 4] },
    /// Each filling of `cells` with a struck candidate repeats a digit or empties a witness.
    Exclusion { cells: CellSet, witnesses: CellSet },
    /// The places of `digit` in the box `house` lie in a cross of two lines. In `line` it has
    /// two places: `near`, on `near_arm` of the cross, and `far`.
    EmptyRectangle {
        digit: Digit,
        house: House,
        near_arm: House,
        far_arm: House,
        line: House,
        near: Cell,
        far: Cell,
    },
    /// `digit` is in all the cells of one colour. Each link is the only two places in a house.
    Colouring {
        digit: Digit,
        colours: [CellSet; 2],
        links: Vec<[Cell; 2]>,
        /// Two cells of the first colour that see each other, if that is the reason.
        clash: Option<[Cell; 2]>,
    },
    /// Each set has one candidate more than cells, and only one set can have a `restricted` digit.
    AlmostLockedSets {
        sets: [CellSet; 2],
        restricted: DigitSet,
    },
    /// Three such sets. Each pincer has its own `restricted` digit with the pivot.
    AlmostLockedWing {
        pivot: CellSet,
        pincers: [CellSet; 2],
        restricted: [Digit; 2],
    },
    /// `core` lies in both `houses`, a line and a box, and each of `sides` in one. These cells have
    /// just enough digits, if one that both sides have counts twice.
    SueDeCoq {
        houses: [House; 2],
        core: CellSet,
        sides: [CellSet; 2],
    },
    /// Of the two sides of `leftovers`, `known` has `digits` or can have none of them. So the same
    /// goes for `other`.
    Leftovers {
        leftovers: Leftovers,
        known: CellSet,
        other: CellSet,
        digits: DigitSet,
        are_present: bool,
    },
    /// The empty cells of `cage` hold one of `combinations`.
    Cage {
        cage: Cage,
        combinations: Vec<DigitSet>,
    },
    /// The empty cells of `cage` hold `digit`: because all its places in `house` are there, or
    /// else because each of the `combinations` has it. With a house, those are the ones left.
    CageDigit {
        cage: Cage,
        digit: Digit,
        house: Option<House>,
        combinations: Vec<DigitSet>,
    },
    /// The rule of 45 leaves the empty `cells`.
    Sum { sum: Sum, cells: CellSet },
    /// Reasoning from assumptions.
    Chains { proof: Proof, chains: Vec<Chain> },
    /// The end of each link rules out the start of the next, so the first start or the last end is
    /// true. In a loop the last end also rules out the first start.
    GroupedChain {
        links: Vec<GroupLink>,
        is_loop: bool,
    },
}

impl Evidence {
    /// The number that players know a unique rectangle by. A hidden one has none.
    pub fn rectangle_type(&self) -> Option<u8> {
        let Self::Deadly {
            cells,
            extras,
            escape,
        } = self
        else {
            return None;
        };
        let agree = |line: fn(Cell) -> usize| {
            extras
                .windows(2)
                .all(|it| line(it[0].cell) == line(it[1].cell))
        };
        match escape {
            _ if cells.len() != 4 => None,
            Escape::OneCell(_) => Some(1),
            Escape::OneDigit(_) if agree(Cell::row) || agree(Cell::column) => Some(2),
            Escape::Subset { .. } => Some(3),
            Escape::Locked { .. } => Some(4),
            Escape::OneDigit(_) => Some(5),
            Escape::Crossed { .. } => Some(6),
            Escape::Hidden { .. } => None,
        }
    }

    /// How much there is to take in, compared with other instances of the same technique.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Subset { cells, .. } => cells.len(),
            Self::Cover { fins, .. } => fins.len(),
            Self::Wing { .. } | Self::EmptyRectangle { .. } | Self::Avoidable { .. } => 0,
            Self::Deadly { extras, .. } => extras.len(),
            Self::Exclusion { witnesses, .. } => witnesses.len(),
            Self::Colouring { links, .. } => links.len(),
            Self::AlmostLockedSets { sets: [a, b], .. } => a.len() + b.len(),
            Self::AlmostLockedWing {
                pivot: a,
                pincers: [b, c],
                ..
            }
            | Self::SueDeCoq {
                core: a,
                sides: [b, c],
                ..
            } => a.len() + b.len() + c.len(),
            Self::GroupedChain { links, .. } => links.len(),
            Self::Leftovers { known, .. } => known.len(),
            Self::Cage { combinations, .. } | Self::CageDigit { combinations, .. } => {
                combinations.iter().map(|it| it.len()).sum()
            }
            Self::Sum { sum, cells } => cells.len() + sum.area().house_count(),
            Self::Chains { chains, .. } => chains.iter().map(Vec::len).sum(),
        }
    }
}

/// What follows from the extras of a deadly pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Escape {
    /// Type 1: they are all in one cell.
    OneCell(Cell),
    /// Types 2 and 5: they are all one digit.
    OneDigit(Digit),
    /// Type 3: they act as one cell, which makes a subset of `digits` with `cells`.
    Subset {
        house: House,
        cells: CellSet,
        digits: DigitSet,
        hidden: bool,
    },
    /// Type 4: they are in two cells, the only places of `digit` in `house`.
    Locked { house: House, digit: Digit },
    /// Type 6: they are in two opposite corners, and two parallel `lines` have `digit` only in corners.
    Crossed { digit: Digit, lines: [House; 2] },
    /// A row and a column have `digit` only in corners, and the corner in neither has no extra.
    Hidden { digit: Digit, lines: [House; 2] },
}

/// Places of a digit that act as one candidate, which is true if any of them has the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Group {
    pub digit: Digit,
    pub cells: CellSet,
}

/// Two groups of which one is true: all the places of a digit in `house`, or else all the
/// candidates of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GroupLink {
    pub ends: [Group; 2],
    pub house: Option<House>,
}

/// How chains add up to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Proof {
    /// One chain, from a candidate taken as false to one that is then true, so at least one of
    /// the two is true. What is struck clashes with both; if they are the same, it is placed.
    /// A Remote Pair's chain holds for either of its digits, and strikes both.
    EitherEnd,
    /// One chain as for `EitherEnd`, whose last candidate rules out its first. So each pair of
    /// neighbours in the loop holds one true candidate, and what clashes with both is struck.
    /// In the rater's steps alone, the pair may be any false and any true candidate of the loop.
    Loop,
    /// One chain, from an assumption to the opposite of an earlier inference or of itself.
    /// So the assumption is wrong.
    Contradiction,
    /// A chain from each candidate of the cell; all end in the step's result.
    EveryCandidate(Cell),
    /// A chain from each place of the digit in the house; all end in the step's result.
    EveryPlace(House, Digit),
    /// Two chains, from one candidate taken as true and as false; both end in the step's result.
    EitherWay(Candidate),
}

/// The assumption first, then each inference after those that it rests on.
pub type Chain = Vec<Inference>;

/// A candidate taken as true or as false.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Inference {
    pub candidate: Candidate,
    pub is_true: bool,
    pub cause: Cause,
    /// The earlier inferences that it rests on, by their place in the chain.
    pub premises: Vec<usize>,
}

/// Why an inference holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Cause {
    Assumed,
    /// True as the cell's last candidate, or false because the cell holds another digit.
    Cell,
    /// True as the digit's last place in the house, or false because it is elsewhere in it.
    House(House),
    /// False because the digit is elsewhere in a cage.
    Cage,
    /// It holds in every way to make the sum that its premises leave.
    Sum(Sum),
}
