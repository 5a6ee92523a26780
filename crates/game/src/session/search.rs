//! The work that a platform runs off the UI thread, as data.

use alloc::boxed::Box;
use core::time::Duration;

use shudu_engine::{Grid, Rules};

use crate::coach::{Answer, Question};
use crate::library::{Batch, Grade, Judgement, Order, Refusal};
use crate::play::Game;

/// How long a collection is rated between two showings of its progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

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
    /// `None` once `cancelled`. Grading watches the time `elapsed`, and ends early with the grades so far.
    pub fn run(
        self,
        fresh_seed: u64,
        elapsed: &dyn Fn() -> Duration,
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
            Self::Grades(batch) => {
                SearchResult::Grades(batch.rate(&|| elapsed() > PROGRESS_INTERVAL, cancelled)?)
            }
        })
    }
}
