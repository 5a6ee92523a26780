//! Stored games as the dialogs list them.

use alloc::vec::Vec;
use core::time::Duration;

use jiff::civil::Date;
use shudu_engine::{Grid, Kind, Level, Rules};

use super::daily;
use super::ids::GameId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum PlayState {
    Started,
    Won,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct UnfinishedPage {
    pub page: usize,
    pub games: Vec<Listing>,
    pub has_more: bool,
}

impl UnfinishedPage {
    pub const SIZE: usize = 12;
}

/// As long as an [`UnfinishedPage`].
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct WonPage {
    pub page: usize,
    pub games: Vec<WonGame>,
    pub has_more: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct WonGame {
    pub listing: Listing,
    pub helped: bool,
    pub replay: bool,
}

/// The hints that showed one technique.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct HintCount {
    pub given: usize,
    /// Those of them since an exercise of it was last solved.
    pub unpractised: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Listing {
    pub id: GameId,
    pub level: Option<Level>,
    pub daily: Option<Date>,
    pub elapsed: Duration,
    pub rules: Rules,
    pub givens: Grid,
    /// Givens and entries.
    pub grid: Grid,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LevelStatistics {
    /// `None` for all the puzzles whose rules have no kind.
    pub kind: Option<Kind>,
    pub level: Option<Level>,
    pub unaided: Tally,
    pub helped: Tally,
    /// The last [`Self::RECENT`] wins, oldest first.
    pub recent: Vec<Win>,
}

impl LevelStatistics {
    pub const RECENT: usize = 20;
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    pub won: usize,
    pub best: Option<Duration>,
    pub median: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Win {
    pub time: Duration,
    pub helped: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Calendar {
    /// The month's first day.
    pub month: Date,
    /// The days of that month whose puzzle was played.
    pub days: Vec<(Date, PlayState)>,
    /// How many days in a row have their puzzle won, up to today or, if that is open, yesterday.
    pub streak: usize,
}

impl Calendar {
    /// That of the day's puzzle.
    pub fn level_on(date: Date) -> Level {
        daily::level(date)
    }
}
