use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{Evidence, Technique};
use crate::grid::Candidate;

/// One deduction: a technique, its evidence and what follows.
///
/// ```
/// use shudu_engine::{Level, Symmetry, generate, steps};
///
/// let puzzle = generate(Level::HARD, Symmetry::Rotational, 1).unwrap();
/// let step = steps(&puzzle).find(|step| step.placements().is_empty()).unwrap();
/// for struck in step.eliminations() {
///     println!("{}: {} is not {}", step.technique().id(), struck.cell(), struck.digit());
///     assert_ne!(puzzle.solution().get(struck.cell()), Some(struck.digit()));
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) evidence: Evidence,
    pub(crate) placement: Option<Candidate>,
    pub(crate) eliminations: Vec<Candidate>,
}

impl Step {
    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The pattern found.
    #[doc(hidden)]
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

    /// Passes the step on if it makes progress.
    pub(super) fn offer_to(self, visit: Visit) -> ControlFlow<()> {
        match self.placement.is_none() && self.eliminations.is_empty() {
            true => ControlFlow::Continue(()),
            false => visit(self),
        }
    }
}

/// Receives each step that a finder sees, and breaks to end the search.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;
