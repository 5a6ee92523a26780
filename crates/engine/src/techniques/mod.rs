//! The ways a person makes progress without guessing. Each family has one finder in its own file.

mod fish;
mod locked;
mod position;
mod singles;
mod step;
mod subsets;
mod tight;

use core::ops::ControlFlow;

pub(crate) use position::Position;
pub use step::{Candidate, Evidence, Step};

/// Receives each step that a finder sees, and breaks to end the search.
type Visit<'a> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;

/// A named pattern of reasoning.
///
/// A *direct* technique is one whose pattern at once leaves a hidden single, which it places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A house has one empty cell.
    FullHouse,
    /// A digit has one place in a house.
    HiddenSingle,
    /// Pointing that leaves a hidden single in another box.
    DirectPointing,
    /// Claiming that leaves a hidden single in another line.
    DirectClaiming,
    /// A hidden pair that leaves a hidden single in its house.
    DirectHiddenPair,
    /// A cell has one candidate.
    NakedSingle,
    /// A hidden triple that leaves a hidden single in its house.
    DirectHiddenTriple,
    /// A digit's places in a box all lie in one line.
    Pointing,
    /// A digit's places in a line all lie in one box.
    Claiming,
    /// Two cells of a house have two candidates between them.
    NakedPair,
    /// A digit's places in two lines lie in two crossing lines.
    XWing,
    /// Two digits have two places between them in a house.
    HiddenPair,
    /// Three cells of a house have three candidates between them.
    NakedTriple,
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish,
    /// Three digits have three places between them in a house.
    HiddenTriple,
}

impl Technique {
    /// A stable name in kebab-case, such as `x-wing`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::FullHouse => "full-house",
            Self::HiddenSingle => "hidden-single",
            Self::DirectPointing => "direct-pointing",
            Self::DirectClaiming => "direct-claiming",
            Self::DirectHiddenPair => "direct-hidden-pair",
            Self::NakedSingle => "naked-single",
            Self::DirectHiddenTriple => "direct-hidden-triple",
            Self::Pointing => "pointing",
            Self::Claiming => "claiming",
            Self::NakedPair => "naked-pair",
            Self::XWing => "x-wing",
            Self::HiddenPair => "hidden-pair",
            Self::NakedTriple => "naked-triple",
            Self::Swordfish => "swordfish",
            Self::HiddenTriple => "hidden-triple",
        }
    }

    /// The first instance in `position` that makes progress.
    pub(crate) fn first(self, position: &Position) -> Option<Step> {
        let mut first = None;
        let _ = self.find(position, &mut |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    /// Visits the instances in `position` that make progress.
    pub(crate) fn find(self, position: &Position, visit: Visit) -> ControlFlow<()> {
        match self {
            Self::FullHouse => singles::full_houses(position, visit),
            Self::HiddenSingle => singles::hidden(position, visit),
            Self::NakedSingle => singles::naked(position, visit),
            Self::DirectPointing => locked::direct(position, locked::POINTING, self, visit),
            Self::DirectClaiming => locked::direct(position, locked::CLAIMING, self, visit),
            Self::Pointing => locked::eliminating(position, locked::POINTING, self, visit),
            Self::Claiming => locked::eliminating(position, locked::CLAIMING, self, visit),
            Self::DirectHiddenPair => subsets::direct_hidden(position, 2, self, visit),
            Self::DirectHiddenTriple => subsets::direct_hidden(position, 3, self, visit),
            Self::NakedPair => subsets::naked(position, 2, self, visit),
            Self::NakedTriple => subsets::naked(position, 3, self, visit),
            Self::HiddenPair => subsets::hidden(position, 2, self, visit),
            Self::HiddenTriple => subsets::hidden(position, 3, self, visit),
            Self::XWing => fish::basic(position, 2, self, visit),
            Self::Swordfish => fish::basic(position, 3, self, visit),
        }
    }
}
