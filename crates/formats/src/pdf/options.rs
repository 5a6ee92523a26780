//! What the user chooses about a PDF.

use shudu_common::Language;

use super::title::Title;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Options {
    pub per_page: PerPage,
    pub paper: Paper,
    /// Whether pages of solutions follow the puzzles.
    pub answers: bool,
    pub language: Language,
    /// At the top of every page.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub title: Option<Title>,
    /// Whether each page of puzzles has blanks for a pupil's name and the date.
    pub name_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum PerPage {
    One,
    Two,
    Four,
    Six,
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub fn count(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Paper {
    A4,
    Letter,
}
