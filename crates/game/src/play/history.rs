use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;

use shudu_engine::{Cell, CellSet, Digit};

use super::content::{Content, NoteKind};
use super::links::Link;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Change {
    pub cell: Cell,
    pub before: Content,
    pub after: Content,
}

impl Change {
    pub(crate) fn new_digit(&self) -> Option<Digit> {
        self.after.digit.filter(|&it| Some(it) != self.before.digit)
    }

    /// The digit that is erased or replaced.
    pub(crate) fn old_digit(&self) -> Option<Digit> {
        self.before.digit.filter(|&it| Some(it) != self.after.digit)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum MoveKind {
    Enter,
    Note,
    Clear,
    Paint,
    FillNotes,
    Solve,
    Restart,
    /// A step of the coach's, or a cell that it revealed.
    Hint,
    /// Going back to before a mistake, or removing the mistakes.
    Mend,
    /// The entries and notes that came with the puzzle.
    Import,
    CornerNote,
    /// Every single there was, and those that they left.
    Singles,
    /// Draws the link, or takes it away if it is there.
    Link(Link),
    /// Takes away the links and the colours of notes in these cells.
    Unmark(CellSet),
    Checkpoint,
    /// These two end the guess that began at the checkpoint.
    KeepGuess,
    DropGuess,
}

/// One step of undo.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    pub kind: MoveKind,
    /// What the game's clock showed.
    pub at: Duration,
    /// The cell that the player acted on comes first. A link or a checkpoint may change none.
    pub changes: Vec<Change>,
}

impl Move {
    /// Whether the player or a hint enters a digit, so that any note that goes is tidied away.
    pub(crate) fn is_entry(&self) -> bool {
        matches!(
            self.kind,
            MoveKind::Enter | MoveKind::Hint | MoveKind::Singles
        ) && self.changes.first().and_then(Change::new_digit).is_some()
    }

    /// Whether a cell that it leaves without such notes is so by the player's choice.
    pub(crate) fn may_wipe(&self, notes: NoteKind) -> bool {
        match self.kind {
            MoveKind::Note => notes == NoteKind::Centre,
            MoveKind::CornerNote => notes == NoteKind::Corner,
            kind => matches!(kind, MoveKind::Clear | MoveKind::Mend | MoveKind::Restart),
        }
    }

    /// The cell to show when the move is undone or redone; none if it concerned the whole board.
    pub(crate) fn focus(&self) -> Option<Cell> {
        let whole_board = matches!(
            self.kind,
            MoveKind::FillNotes
                | MoveKind::Solve
                | MoveKind::Restart
                | MoveKind::Mend
                | MoveKind::Import
                | MoveKind::Singles
                | MoveKind::Unmark(_)
                | MoveKind::DropGuess
        );
        self.changes
            .first()
            .filter(|_| !whole_board)
            .map(|change| change.cell)
    }
}

/// Moves are shared, so that handing a long history to storage copies no move.
#[derive(Debug, Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct History {
    pub(crate) moves: Vec<Arc<Move>>,
    /// The moves after this many are undone.
    pub(crate) applied: usize,
    /// Changes with every move, undo and redo.
    pub(crate) revision: usize,
}

impl History {
    pub(crate) fn push(&mut self, step: Move) {
        self.moves.truncate(self.applied);
        self.moves.push(Arc::new(step));
        self.go_to(self.applied + 1);
    }

    pub(crate) fn back(&mut self) -> Option<Arc<Move>> {
        self.go_to(self.applied.checked_sub(1)?);
        self.moves.get(self.applied).cloned()
    }

    pub(crate) fn forward(&mut self) -> Option<Arc<Move>> {
        let step = self.moves.get(self.applied)?.clone();
        self.go_to(self.applied + 1);
        Some(step)
    }

    fn go_to(&mut self, applied: usize) {
        self.applied = applied;
        self.revision = self.revision.wrapping_add(1);
    }
}
