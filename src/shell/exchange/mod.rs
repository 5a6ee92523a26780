//! Between the game's puzzles and the contents of files and of the clipboard.

mod incoming;
mod outgoing;
#[cfg(feature = "printing")]
mod printing;

pub use incoming::{import, import_or_tell};
pub use outgoing::OutgoingFile;
pub(super) use outgoing::{FORMATS, export_text};
