//! An exercise and the player's marks on it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use shudu_engine::coach::{Exercise, Marking};
use shudu_engine::{Candidate, Cell, DigitSet};

use super::diagram::Diagram;
use super::explanation::Page;

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Practice {
    exercise: Box<Exercise>,
    pub(super) marks: Vec<Candidate>,
    pub(crate) outcome: Outcome,
    /// The player has been told where to look.
    pub(super) is_nudged: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Outcome {
    Unchecked,
    Unmarked,
    Incomplete,
    /// The first mark that does not follow.
    Wrong(Candidate),
    Solved,
    GivenUp,
}

impl Practice {
    pub(super) fn new(exercise: Exercise) -> Self {
        Self {
            exercise: Box::new(exercise),
            marks: Vec::new(),
            outcome: Outcome::Unchecked,
            is_nudged: false,
        }
    }

    /// Whether the marks are digits to place, and not candidates to strike.
    pub(super) fn places(&self) -> bool {
        !self.exercise.step().placements().is_empty()
    }

    /// The cell of its row, column or box that already holds the digit of a wrong placement.
    pub(super) fn clash(&self, diagram: &Diagram) -> Option<Cell> {
        diagram.clash(self.wrong_placement()?)
    }

    /// Names any other rule that a wrong placement breaks.
    pub(super) fn breach(&self, diagram: &Diagram) -> Option<Page> {
        diagram.breach(self.wrong_placement()?)
    }

    fn wrong_placement(&self) -> Option<Candidate> {
        match self.outcome {
            Outcome::Wrong(mark) if self.places() => Some(mark),
            _ => None,
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        !matches!(self.outcome, Outcome::Solved | Outcome::GivenUp)
    }

    pub(super) fn nudge(&mut self) {
        (self.is_nudged, self.outcome) = (true, Outcome::Unchecked);
    }

    pub(crate) fn marks_in(&self, cell: Cell) -> DigitSet {
        let own = self.marks.iter().filter(|mark| mark.cell() == cell);
        own.map(|mark| mark.digit()).collect()
    }

    /// Returns whether the mark is now set, or `None` if there is no such candidate to strike.
    pub(crate) fn toggle(&mut self, mark: Candidate) -> Option<bool> {
        let candidates = self.exercise.position().candidates(mark.cell());
        if candidates.is_empty() || !(self.places() || candidates.contains(mark.digit())) {
            return None;
        }
        let was_set = self.marks.contains(&mark);
        // A cell takes one digit.
        let places = self.places();
        self.unmark(|old| old == mark || (places && old.cell() == mark.cell()));
        self.marks.extend((!was_set).then_some(mark));
        Some(!was_set)
    }

    pub(crate) fn unmark(&mut self, goes: impl Fn(Candidate) -> bool) {
        self.marks.retain(|&mark| !goes(mark));
        self.outcome = Outcome::Unchecked;
    }

    /// A right answer is explained in `diagram` as the instance that the player found.
    pub(crate) fn check(&mut self, diagram: &mut Diagram) {
        self.outcome = match self.exercise.mark(&self.marks) {
            Marking::Complete(step) => {
                *diagram = diagram.clone().explaining(Some(step));
                Outcome::Solved
            }
            Marking::Wrong(marks) if !marks.is_empty() => Outcome::Wrong(marks[0]),
            _ if self.marks.is_empty() => Outcome::Unmarked,
            _ => Outcome::Incomplete,
        };
    }
}
