use shudu_engine::InvalidRules;

use crate::rule_name::RuleName;

/// What is wrong with a text that should hold puzzles.
///
/// Plain data, which the app words in its own languages. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum TextFault {
    #[error("this is not text: save the puzzle as plain text or CSV")]
    NotText,
    #[error("no puzzle was read, and the text's encoding could only be guessed: save it as UTF-8")]
    GuessedEncoding,
    #[error("too large: the limit is 64 MB and a million puzzles, or 20,000 with regions or cages")]
    TooLarge,
    #[error("too long: the limit for a line, a paste or an unpacked link is 1 MB")]
    TooLong,
    #[error("nested too deeply: the limit is 64 levels")]
    TooDeep,
    #[error("the XML declares entities, which are never expanded")]
    Entities,
    #[error("the XML, JSON, link or saved game is damaged or cut short")]
    Malformed,
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("wrong length: a puzzle has 81 cells, but this has {found}")]
    CellCount { found: usize },
    #[error("wrong length: a row has 9 cells, but row {row} has {found}")]
    RowLength { row: usize, found: usize },
    #[error("wrong length: a grid has 9 rows, but this has {found}")]
    RowCount { found: usize },
    #[error("row {row}, column {column} holds neither a digit from 1 to 9 nor a blank")]
    BadCell { row: usize, column: usize },
    #[error(
        "this is a {side}x{side} puzzle: boards go from 4x4 to 9x9, \
         and a plain grid is 4x4, 6x6 or 9x9"
    )]
    Size { side: usize },
    #[error(
        "this is a variant in a form that is not read: use a Solo game ID or an f-puzzles link"
    )]
    Variant,
    #[error("this puzzle has a rule or a drawing that is not supported: {0}")]
    UnsupportedRule(RuleName),
    #[error(transparent)]
    Rules(InvalidRules),
    #[error("this link only names a puzzle on a server: use the long link, which holds the puzzle")]
    OnServer,
    #[error("row {row}, column {column} holds a digit above {side}, the size of the board")]
    DigitTooHigh {
        row: usize,
        column: usize,
        side: usize,
    },
    #[error(
        "ambiguous: this may be a {side}x{side} puzzle or a part of a larger one; \
         write it as {side} rows of {side} cells, with | between the boxes"
    )]
    UnclearSmallGrid { side: usize },
    #[error(
        "a spreadsheet rounded the puzzle to a number like 4.00179E+80: \
         format the column as text, and fill it in again"
    )]
    SpreadsheetNumber,
    #[error("the line holds more than one puzzle: put each on a line of its own")]
    SeveralOnLine,
    #[error(
        "ambiguous: it is unclear which empty rows or columns belong to the grid; \
         write . or 0 for each blank"
    )]
    UnclearBlanks,
    #[error("ambiguous: it is unclear where each grid starts; put a blank line between them")]
    UnclearStarts,
    #[error("grids stand side by side: put one below the other")]
    SideBySide,
    #[error("this XML, HTML or TeX is in a form that is not supported: copy the grid as text")]
    UnknownMarkup,
    #[error("this kind of link is not supported: copy the grid from its page as text")]
    UnknownLink,
    #[error("a list of cells with their coordinates is not supported: write the grid as nine rows")]
    CellList,
    #[error("a line of 729 candidates is not supported: write the grid as nine rows")]
    CandidateLine,
    #[error("this is a seed for Solo's generator, not a puzzle: copy the game ID instead")]
    SoloSeed,
    #[error("this was saved in a version of its format that is not supported")]
    UnknownVersion,
}

impl TextFault {
    pub fn unsupported_rule(name: &str) -> Self {
        Self::UnsupportedRule(RuleName::new(name))
    }
}
