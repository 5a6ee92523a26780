//! Ratings on the scale of Sudoku Explainer 1.2.1, kept in tenths.

use core::fmt;

use crate::techniques::{Evidence, Position};
use crate::{Grid, HouseKind, Level, Puzzle, Step, Technique};

/// The techniques in the order the rater tries them, with what each costs.
pub(crate) const LADDER: [(Technique, u8); 15] = [
    (Technique::FullHouse, 10),
    (Technique::HiddenSingle, 12),
    (Technique::DirectPointing, 17),
    (Technique::DirectClaiming, 19),
    (Technique::DirectHiddenPair, 20),
    (Technique::NakedSingle, 23),
    (Technique::DirectHiddenTriple, 25),
    (Technique::Pointing, 26),
    (Technique::Claiming, 28),
    (Technique::NakedPair, 30),
    (Technique::XWing, 32),
    (Technique::HiddenPair, 34),
    (Technique::NakedTriple, 36),
    (Technique::Swordfish, 38),
    (Technique::HiddenTriple, 40),
];
const LADDER_TOP: u8 = LADDER[LADDER.len() - 1].1;
const HIDDEN_SINGLE_IN_LINE: u8 = 15;

/// How hard a puzzle is: the cost of the dearest step in its solve.
///
/// It is written like `2.3`. A puzzle that the ladder of techniques cannot finish is written as
/// the ladder's top and a plus, `4.0+`: all that is known is that it needs something dearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    const BEYOND_LADDER: Self = Self {
        tenths: LADDER_TOP,
        hardest: None,
        beyond_ladder: true,
    };

    /// The level that the rating falls in. Beyond the ladder it is the lowest that is possible.
    pub fn level(self) -> Level {
        Level::of_tenths(self.tenths + u8::from(self.beyond_ladder))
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

/// Solves `puzzle` as a person would, always by the cheapest technique that makes progress.
pub fn rate(puzzle: &Puzzle) -> Rating {
    climb(puzzle.givens(), LADDER_TOP).unwrap_or(Rating::BEYOND_LADDER)
}

/// The steps that [`rate`] takes. Beyond the ladder they end before the grid is full.
pub fn steps(puzzle: &Puzzle) -> impl Iterator<Item = Step> + use<> {
    let mut position = Position::new(puzzle.givens());
    core::iter::from_fn(move || advance(&mut position, LADDER_TOP).map(|(step, _)| step))
}

/// The level of `givens`, or `None` as soon as it is known to be above `highest`.
pub(crate) fn level_up_to(givens: &Grid, highest: Level) -> Option<Level> {
    let level = climb(givens, highest.ceiling())?.level();
    (level <= highest).then_some(level)
}

/// The techniques whose cost is in `level`, cheapest first.
pub(crate) fn techniques_of(level: Level) -> impl Iterator<Item = Technique> {
    LADDER
        .iter()
        .filter(move |&&(_, cost)| Level::of_tenths(cost) == level)
        .map(|&(technique, _)| technique)
}

/// The rating of `givens`, if the techniques that cost up to `ceiling` finish it.
fn climb(givens: &Grid, ceiling: u8) -> Option<Rating> {
    let mut position = Position::new(givens);
    let mut rating = Rating::NOTHING_TO_DO;
    while !position.empty_cells().is_empty() {
        let (step, cost) = advance(&mut position, ceiling)?;
        if cost > rating.tenths {
            rating.tenths = cost;
            rating.hardest = Some(step.technique());
        }
    }
    Some(rating)
}

/// Applies the cheapest step, and returns it with its cost.
fn advance(position: &mut Position, ceiling: u8) -> Option<(Step, u8)> {
    let (step, base_cost) = LADDER
        .iter()
        .take_while(|&&(_, cost)| cost <= ceiling)
        .find_map(|&(technique, cost)| Some((technique.first(position)?, cost)))?;
    position.apply(&step);
    let cost = match (step.technique(), step.evidence()) {
        (
            Technique::HiddenSingle,
            Evidence::Subset {
                house: Some(house), ..
            },
        ) if house.kind() != HouseKind::Box => HIDDEN_SINGLE_IN_LINE,
        _ => base_cost,
    };
    Some((step, cost))
}
