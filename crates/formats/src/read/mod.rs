//! Reads puzzles from text in any common form.
//!
//! A form that can be recognised is parsed by its own structure, in `programs`. The rest is `loose`
//! text, where of several readings one is taken only if it alone gives sound puzzles.

mod cells;
mod document;
mod encoding;
mod fields;
mod layouts;
mod limits;
mod line_counter;
mod loose;
mod programs;
mod reader;
mod source;

pub use document::Document;
pub use limits::MOST_FILE_BYTES;
pub use reader::{Reader, read_bytes, read_each, read_file, read_text};
