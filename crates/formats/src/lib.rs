//! Puzzles in and out: text in any common form, and PDF sheets.
//!
//! This crate serves Shudu's two programs alone and is no interface for others.
//! `docs/formats.md` has the forms, the tolerances and the limits.

#![doc(hidden)]

mod entry;
mod error;
#[cfg(feature = "pdf")]
pub mod pdf;
mod read;
#[cfg(not(target_family = "wasm"))]
mod save;
mod solo_edges;
mod write;

pub use entry::Entry;
pub use error::{Cause, ReadError};
pub use read::{Document, MOST_FILE_BYTES, Reader, read_bytes, read_each, read_file, read_text};
#[cfg(not(target_family = "wasm"))]
pub use save::{check_writable, save};
pub use write::{Format, GridLine, Misfit, PuzzleLine, WriteError, write};
