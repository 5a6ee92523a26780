//! What a session asks of its platform.

use alloc::boxed::Box;

use shudu_engine::{Cell, DigitSet, Grid, Kind, Level, Rules};

use super::search::Search;
use crate::library::{ImportedPuzzle, ImportedPuzzles, Refusal, Request, RequestId};
use crate::play::About;

#[derive(Debug, Clone)]
pub enum Effect {
    /// Answered by `Found`, unless it is cancelled.
    Search(RequestId, Search),
    /// The result is no longer wanted. A write that has begun goes on, and is answered.
    Cancel(RequestId),
    Store(Request),
    /// Answered by `FileChosen`, if the player chooses one.
    ChooseFile,
    /// These two are answered by `Read`.
    ReadFile(RequestId, FileHandle),
    ReadClipboard(RequestId),
    /// These two are answered by `Copied`.
    Copy(Box<Export>),
    CopyLink(Rules, Grid),
    /// If the player chooses a file, these two are answered by `WriteBegan` and then `Written`.
    Save(RequestId, Box<Export>),
    Print(RequestId, Printout),
    ToggleFullscreen,
    Quit,
}

/// The platform's name for a file that the player has chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileHandle(pub usize);

/// What a file or a paste turned out to hold.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Import {
    One(Box<ImportedPuzzle>),
    Several(ImportedPuzzles),
    Refused(Refusal),
}

/// The board on show, to be written as text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Export {
    pub rules: Rules,
    pub givens: Grid,
    /// The player's digits alone.
    pub entries: Grid,
    pub notes: [DigitSet; Cell::COUNT],
    pub corner_notes: [DigitSet; Cell::COUNT],
    pub about: About,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Printout {
    Board(Rules, Grid),
    Fresh(Kind, Level),
}
