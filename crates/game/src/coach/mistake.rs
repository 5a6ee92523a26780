//! A wrong move, and why it cannot stand.

use core::time::Duration;

use shudu_engine::Candidate;
use shudu_engine::coach::refute;

use super::diagram::{Diagram, narrowed};
use super::explanation::Page;
use super::standing::Standing;
use super::undone;
use crate::play::{Game, MoveKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum MistakeKind {
    /// A digit that is not the solution's was entered.
    Entry,
    /// Such a digit came with the puzzle.
    Imported,
    /// Such an entry took its digit from the notes of a cell that needs it.
    Tidied,
    /// The solution's digit was struck from the notes.
    Note,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mistake {
    pub kind: MistakeKind,
    pub candidate: Candidate,
    pub moves_before: usize,
    /// What the game's clock showed.
    pub at: Duration,
}

impl Mistake {
    /// That of the last move played. The notes that a wrong entry tidies away are none of their own.
    pub(super) fn just_made(standing: &Standing) -> Option<Self> {
        // Wrong singles only follow from an earlier mistake.
        if standing.last_move()?.kind == MoveKind::Singles {
            return None;
        }
        let is_new = |it: &Self| {
            it.moves_before + 1 == standing.played() && it.kind != MistakeKind::Imported
        };
        standing.mistakes().filter(is_new).min_by_key(|it| it.kind)
    }

    /// The board just before the move, with a short refutation if there is one.
    pub(super) fn diagram(self, game: &Game) -> Diagram {
        let before = undone::board_before(game, self)
            .unwrap_or_else(|| Diagram::at(game, &Standing::after(game, self.moves_before)));
        if matches!(self.kind, MistakeKind::Note | MistakeKind::Tidied) {
            return before;
        }
        let (cell, digit) = (self.candidate.cell(), self.candidate.digit());
        let mut grid = *before.board.grid();
        let replaced_right_digit = grid.get(cell).is_some();
        grid.set(cell, None);
        // That the player had struck the digit before entering it would explain nothing.
        let position = narrowed(game.puzzle(), &grid, |other| match other == cell {
            _ if replaced_right_digit => game.rules().digits(),
            true => before.position.candidates(cell) | digit.into(),
            false => before.position.candidates(other),
        });
        let diagram = Diagram::new(game.puzzle(), &grid, position);
        if diagram.clash(self.candidate).is_some() || self.breach(&diagram).is_some() {
            return diagram;
        }
        let step = refute(&diagram.position, self.candidate);
        diagram.explaining(step)
    }

    /// Names the rule that a wrong entry breaks on its [diagram](Self::diagram), unless it clashes.
    pub(super) fn breach(self, diagram: &Diagram) -> Option<Page> {
        match self.kind {
            MistakeKind::Entry | MistakeKind::Imported => diagram.breach(self.candidate),
            MistakeKind::Note | MistakeKind::Tidied => None,
        }
    }
}
