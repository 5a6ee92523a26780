use shudu_engine::{Cell, Digit, Level};

use crate::{Dialog, Game, Language};

/// Everything that can happen to a session, from the player or from background work.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Action {
    /// A click or tap: selects the cell and opens the popup if the cell is editable.
    Tap(Cell),
    /// A right click.
    ClearAt(Cell),
    Move(Direction),
    Enter(Digit),
    Clear,
    TogglePopup,
    /// Closes the dialog or the popup.
    Dismiss,
    Open(Dialog),
    NewPuzzle(Level),
    NextPuzzle,
    /// The answer to an [`Effect::Generate`].
    Generated(RequestId, Game),
    /// Plays a puzzle that came from outside.
    Play(Game),
    Solve,
    Verify,
    MarkWrongEntries,
    SetLanguage(Language),
    /// Lets time pass; due at [`crate::Session::next_wake`].
    Tick,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// Work that the session asks of its host.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    Generate { request: RequestId, level: Level },
    Quit,
}

/// Pairs a result with its request, so that a late answer cannot replace a newer one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RequestId(u32);

impl RequestId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}
