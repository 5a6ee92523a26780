//! What a session asks of storage, and what storage reports. Requests are served in order.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use shudu_engine::{Grid, Level, Technique};

use crate::{
    Batch, Collection, CollectionId, Date, Game, GameKey, Grade, Haul, PlayState, RequestId,
    Setting, Shelf,
};

/// Names a stored game, for every window.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

#[derive(Debug, Clone)]
pub enum Request {
    /// This game is now the one on the board, and the one that the next start resumes.
    Save(GameKey, Box<Game>),
    SaveSetting(Setting),
    Delete(GameId),
    /// One more exercise of this technique is solved.
    CountPractice(Technique),
    /// Answered by [`Report::Settings`].
    Settings,
    /// The game saved last. Answered by [`Report::Loaded`], as are the next three.
    LoadLast(RequestId),
    Load(RequestId, GameId),
    /// A won game of that date if there is one, or else the one saved last.
    LoadDaily(RequestId, Date),
    /// The latest game of these givens that is not won.
    LoadUnfinished(RequestId, Grid),
    /// Played games that are not won, the latest first. Pages count from 0.
    Unfinished {
        page: usize,
        except: Option<GameKey>,
    },
    Statistics,
    Practice,
    /// Answered once all its puzzles are stored, or they cannot be.
    AddCollection(Haul),
    DeleteCollection(CollectionId),
    Collections,
    /// The page that starts at this place.
    Shelf(CollectionId, usize),
    /// The next puzzles that have no grade.
    Unrated(CollectionId),
    SaveGrades(Batch<Grade>),
    /// `month` is that month's first day.
    Calendar {
        month: Date,
        today: Date,
    },
    /// Whether this won game is faster than every other won without help at its level.
    IsBest(GameKey),
}

#[derive(Debug, Clone)]
pub enum Report {
    Settings(Vec<Setting>),
    Loaded(RequestId, Option<(GameKey, Box<Game>)>),
    Unfinished(UnfinishedPage),
    /// Each level that has a win, easiest first.
    Statistics(Vec<LevelStatistics>),
    Practice(BTreeMap<Technique, usize>),
    CollectionAdded(Option<CollectionId>),
    Collections(Vec<Collection>),
    Shelf(Option<Shelf>),
    Unrated(Batch<Grid>),
    Calendar(Calendar),
    IsBest(GameKey, bool),
    /// Sent when saving starts to fail, and with `None` when everything is saved again.
    SaveFailure(Option<SaveFailure>),
    /// The database was damaged. It is kept under this file name, and a new one is in use.
    SetAside(String),
    /// One stored game makes no sense. It is left as it is.
    BrokenGame,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveFailure {
    DiskFull,
    ReadOnly,
    /// A later release wrote the database, so this one leaves it alone.
    NewerVersion,
    Other,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct UnfinishedPage {
    pub page: usize,
    pub games: Vec<Listing>,
    pub has_more: bool,
}

impl UnfinishedPage {
    pub const SIZE: usize = 12;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub id: GameId,
    pub level: Option<Level>,
    pub daily: Option<Date>,
    pub elapsed: Duration,
    pub givens: Grid,
    /// Givens and entries.
    pub grid: Grid,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LevelStatistics {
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
pub struct Tally {
    pub won: usize,
    pub best: Option<Duration>,
    pub median: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Win {
    pub time: Duration,
    pub helped: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Calendar {
    /// The month's first day.
    pub month: Date,
    /// The days of that month whose puzzle was played.
    pub days: Vec<(Date, PlayState)>,
    /// How many days in a row have their puzzle won, up to today or, if that is open, yesterday.
    pub streak: usize,
}
