//! Ratings on the scale of Sudoku Explainer 1.2.1, kept in tenths.

mod level;
mod rater;

use core::fmt;

use crate::techniques::Technique;
pub use level::Level;
pub(crate) use rater::{advance_within, is_of_level, techniques_of};
pub use rater::{rate, rate_cancellable, steps};

/// How hard a puzzle is: the cost of the dearest step in its solve.
///
/// It is written like `2.3`. A puzzle that the ladder of techniques cannot finish is written
/// `9.0+`, or as its dearest step so far and a plus if that is dearer.
///
/// ```
/// use shudu_engine::{Level, Symmetry, Technique, generate, rate};
///
/// let rating = rate(&generate(Level::EASY, Symmetry::Rotational, 1).unwrap());
/// assert_eq!(rating.to_string(), "1.2");
/// assert_eq!(rating.hardest_technique(), Some(Technique::HiddenSingle));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rating {
    tenths: u8,
    hardest: Option<Technique>,
    beyond_ladder: bool,
}

impl Rating {
    const NOTHING_TO_DO: Self = Self {
        tenths: 0,
        hardest: None,
        beyond_ladder: false,
    };

    /// The level that the rating falls in.
    pub fn level(self) -> Level {
        Level::of_tenths(self.tenths)
    }

    /// The level, unless the puzzle is beyond the ladder, where the rating is only a lower bound.
    #[doc(hidden)]
    pub fn known_level(self) -> Option<Level> {
        (!self.beyond_ladder).then(|| self.level())
    }

    /// Whether the puzzle needs a technique that the rater lacks.
    pub fn is_beyond_ladder(self) -> bool {
        self.beyond_ladder
    }

    /// The technique of the dearest step. There is none for a full grid, or beyond the ladder.
    pub fn hardest_technique(self) -> Option<Technique> {
        self.hardest
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plus = if self.beyond_ladder { "+" } else { "" };
        write!(f, "{}.{}{plus}", self.tenths / 10, self.tenths % 10)
    }
}
