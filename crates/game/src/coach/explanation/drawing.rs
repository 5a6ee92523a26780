//! What an explanation draws on the board.

use alloc::vec::Vec;

use shudu_engine::{Candidate, CellSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Drawing {
    /// Houses, lightly tinted.
    pub area: CellSet,
    /// The pattern, strongly lit. It may include filled cells.
    pub cells: CellSet,
    /// At most one for each candidate.
    pub marks: Vec<Mark>,
    pub arrows: Vec<Arrow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark {
    pub candidate: Candidate,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Role {
    /// Relied on, and so shown even if the player wrote no note.
    Plain,
    /// Part of the pattern, or taken as true.
    Pattern,
    /// The second colour, a fin or an extra, or taken as false.
    Other,
    Struck,
    /// The player's wrong entry, or a wrong answer to an exercise.
    Wrong,
    Placed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    /// It leads to a candidate that is then true.
    pub strong: bool,
}

impl Drawing {
    /// Replaces any role that the candidate had.
    pub(super) fn mark(&mut self, candidate: Candidate, role: Role) {
        self.marks.retain(|mark| mark.candidate != candidate);
        self.marks.push(Mark { candidate, role });
    }

    pub(super) fn link(&mut self, from: Candidate, to: Candidate, strong: bool) {
        let arrow = Arrow { from, to, strong };
        if !self.arrows.contains(&arrow) {
            self.arrows.push(arrow);
        }
    }

    /// The same cells and candidates, with no word of what each does.
    pub(super) fn outline(&self) -> Self {
        let plain = |mark: &Mark| Mark {
            role: Role::Plain,
            ..*mark
        };
        Self {
            marks: self.marks.iter().map(plain).collect(),
            arrows: Vec::new(),
            ..*self
        }
    }
}
