//! Every technique that applies in the player's position.

use alloc::boxed::Box;
use alloc::vec::Vec;

use shudu_engine::Technique;
use shudu_engine::coach::step_of_each_lesson;

use super::advice::Advice;
use super::diagram::{Deduction, Diagram};
use super::explanation::Sentence;

/// A step of each, simplest first.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct OtherSteps(Vec<Deduction>);

impl OtherSteps {
    /// `None` if no technique applies.
    pub(super) fn of(diagram: &Diagram, cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let (grid, position) = (diagram.board.grid(), &diagram.position);
        let steps = step_of_each_lesson(position, cancelled).into_iter();
        let explained = Vec::from_iter(steps.map(|step| Deduction::new(step, grid, position)));
        (!explained.is_empty()).then_some(Self(explained))
    }

    /// Each technique, with what its step does.
    pub fn results(&self) -> impl Iterator<Item = (Technique, &[Sentence])> {
        (self.0.iter()).map(|it| (it.step.technique(), &it.explanation.reason.result[..]))
    }

    pub(crate) fn advice(&self, index: usize) -> Option<Advice> {
        Some(Advice::OtherStep(Box::new(self.0.get(index)?.clone())))
    }
}
