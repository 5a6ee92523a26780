//! The work that a platform runs off the UI thread, as data.

use alloc::boxed::Box;

use shudu_engine::{Grid, Rules};

use crate::coach::{Answer, Question};
use crate::library::{Batch, Grade, Judgement, Order, Refusal};
use crate::play::Game;

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Search {
    Game(Order),
    Answer(Question),
    Judgement(Rules, Grid),
    Grades(Batch<(Rules, Grid)>),
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum SearchResult {
    Game(Result<Box<Game>, Refusal>),
    Answer(Answer),
    Judgement(Judgement),
    Grades(Batch<Grade>),
}

impl Search {
    /// `None` once `cancelled`. Grading ends early once `report_due`, with the grades so far.
    pub fn run(
        self,
        fresh_seed: u64,
        report_due: &dyn Fn() -> bool,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<SearchResult> {
        Some(match self {
            Self::Game(order) => {
                SearchResult::Game(order.fill(fresh_seed, cancelled)?.map(Box::new))
            }
            Self::Answer(question) => SearchResult::Answer(question.answer(fresh_seed, cancelled)?),
            Self::Judgement(rules, grid) => {
                SearchResult::Judgement(Judgement::of(&rules, &grid, cancelled)?)
            }
            Self::Grades(batch) => SearchResult::Grades(batch.rate(report_due, cancelled)?),
        })
    }
}
