//! The ways in which cells can see each other, which depend on the rules.

use alloc::vec::Vec;

use shudu_engine::coach::HouseShape;
use shudu_engine::{Cage, CellSet, House, Rules};

/// Cells in which no digit repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Unit {
    House(House),
    Cage(Cage),
}

impl Unit {
    /// The first that has all of `cells`: a line before a box, and a house before a cage.
    pub(in crate::coach) fn around(rules: &Rules, cells: CellSet) -> Option<Self> {
        let cages = rules.cages().iter().copied().map(Self::Cage);
        let mut units = rules.houses().map(Self::House).chain(cages);
        units.find(|unit| (cells - unit.cells()).is_empty())
    }

    pub fn cells(self) -> CellSet {
        match self {
            Self::House(house) => house.cells(),
            Self::Cage(cage) => cage.cells,
        }
    }

    /// Whether it is a row, a column or a box, which a cell's name is enough to tell.
    pub(in crate::coach) fn is_classic(self) -> bool {
        use HouseShape::*;
        match self {
            Self::House(house) => match house.shape() {
                Row | Column | Box => true,
                Region | Diagonal | Window | ExtraRegion => false,
            },
            Self::Cage(_) => false,
        }
    }
}

/// What two cells may share, as in "a row, column, box or cage".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ties {
    /// Besides rows and columns. Never empty.
    pub shapes: Vec<HouseShape>,
    pub has_cages: bool,
}

impl Ties {
    pub(super) fn of(rules: &Rules) -> Self {
        Self {
            has_cages: !rules.cages().is_empty(),
            ..Self::of_houses(rules)
        }
    }

    pub(super) fn of_houses(rules: &Rules) -> Self {
        let mut shapes = Vec::from_iter(rules.houses().map(House::shape));
        shapes.retain(|it| !matches!(it, HouseShape::Row | HouseShape::Column));
        shapes.dedup();
        Self {
            shapes,
            has_cages: false,
        }
    }
}
