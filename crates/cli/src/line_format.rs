//! Finds the puzzle in a line of a file, which may also hold a rating, a solution or a remark.

use shudu_engine::{CellSet, Grid, ParseGridError};

use crate::lines::{LONGEST_LINE_BYTES, Line};

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Grid(#[from] ParseGridError),
    #[error("wrong length: the line is longer than {LONGEST_LINE_BYTES} bytes")]
    TooLong,
    #[error("the line is not UTF-8 text")]
    NotText,
    #[error("the line holds more than one puzzle: put each on a line of its own")]
    SeveralPuzzles,
}

/// `None` for a blank line or a comment.
pub fn read_puzzle(line: &Line) -> Option<Result<Grid, LineError>> {
    let content = line.text.split('#').next().unwrap_or_default();
    if line.is_cut && content.len() == line.text.len() {
        return Some(Err(LineError::TooLong));
    }
    // Nearly every line is a bare puzzle.
    if let Ok(grid) = content.parse() {
        return Some(Ok(grid));
    }
    let fields = content
        .split(is_separator)
        .filter(|field| !field.is_empty());
    let longest = fields.clone().max_by_key(|field| field.len())?;
    let mut grids = fields.filter_map(|field| field.parse::<Grid>().ok());
    Some(match grids.next() {
        // A full grid after the puzzle is its solution.
        Some(_) if grids.any(|grid| grid.filled() != CellSet::ALL) => {
            Err(LineError::SeveralPuzzles)
        }
        Some(grid) => Ok(grid),
        None => explain(content, longest),
    })
}

/// Parses whichever part of the line was most likely meant as the puzzle, for the error's sake.
fn explain(content: &str, longest_field: &str) -> Result<Grid, LineError> {
    if content.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(LineError::NotText);
    }
    match content.parse::<Grid>() {
        Err(ParseGridError::WrongLength { .. }) => Ok(longest_field.parse()?),
        whole_line => Ok(whole_line?),
    }
}

/// Byte order marks turn up in mid-file when files are joined, and old editors end with Ctrl+Z.
fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            ',' | ';' | ':' | '|' | '"' | '\'' | '\u{feff}' | '\u{200b}' | '\u{1a}'
        )
}
