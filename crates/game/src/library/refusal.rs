//! Why a puzzle was not opened, or a file not written.

use alloc::string::String;

use shudu_common::TextFault;
use shudu_engine::InvalidPuzzle;

/// Why something was not read or written. The UI words it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Refusal {
    /// Empty for the clipboard and the command line.
    pub file: String,
    pub line: Option<usize>,
    pub reason: Reason,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    Unplayable(InvalidPuzzle),
    Text(TextFault),
    NoSuchFile,
    ReadDenied,
    ReadFailed,
    ClipboardFailed,
    NoFileDialog,
    /// A collection cannot be stored while saving fails.
    NotStored,
    /// For a collection.
    NoRoom,
    NotDeleted,
    DiskFull,
    WriteDenied,
    NoSuchFolder,
    WriteFailed,
    /// No font can print this character of a sheet's title.
    Unprintable(char),
    LongTitle,
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self {
            file: String::new(),
            line: None,
            reason,
        }
    }
}
