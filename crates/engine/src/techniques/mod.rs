//! The ways a person makes progress without guessing. Each family has one finder in its own file.

#[allow(missing_docs, reason = "only the hidden `coach` module exports it")]
mod evidence;
mod fish;
mod locked;
mod named;
#[allow(missing_docs, reason = "only the hidden `coach` module exports it")]
mod position;
mod singles;
mod step;
mod subsets;
mod technique;
mod tight;

use core::ops::ControlFlow;

pub use evidence::{Cause, Chain, Escape, Evidence, Inference, Proof};
pub use position::Position;
pub use step::{Candidate, Step};
pub use technique::Technique;

/// Receives each step that a finder sees, and breaks to end the search.
type Visit<'a> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;

impl Technique {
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
            Self::NakedQuad => subsets::naked(position, 4, self, visit),
            Self::HiddenQuad => subsets::hidden(position, 4, self, visit),
            Self::Jellyfish => fish::basic(position, 4, self, visit),
            _ => named::find(self, position, visit),
        }
    }
}
