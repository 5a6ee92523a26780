//! What a session asks of storage, and what storage reports. Requests are served in order.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use jiff::civil::Date;
use shudu_engine::{Grid, Rules, Technique};

use super::collection::{Batch, Collection, CollectionId, CollectionPage, Grade, ImportedPuzzles};
use super::ids::{GameId, GameKey, RequestId};
use super::lists::{Calendar, HintCount, LevelStatistics, UnfinishedPage, WonPage};
use super::settings::Setting;
use crate::play::Game;

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Request {
    /// This game is now the one on the board, and the one that the next start resumes.
    Save(GameKey, Box<Game>),
    SaveSetting(Setting),
    Delete(GameId),
    /// One more exercise of this technique is solved.
    CountPractice(Technique),
    /// One more hint has shown this technique.
    CountHint(Technique),
    /// Answered by [`Report::Settings`].
    Settings,
    /// The game saved last. Answered by [`Report::Loaded`], as are the next three.
    LoadLast(RequestId),
    Load(RequestId, GameId),
    /// A won game of that date if there is one, or else the one saved last.
    LoadDaily(RequestId, Date),
    /// The latest game of this puzzle whose board is not yet full and right.
    LoadUnfinished(RequestId, Rules, Grid),
    /// Played games whose board is not yet full and right, the latest first. Pages count from 0.
    Unfinished {
        page: usize,
        except: Option<GameKey>,
    },
    /// A page of the won games, the one saved last first.
    Won(usize),
    /// A copy to look at, which never comes to the board. Answered by [`Report::WonGame`].
    LoadWon(RequestId, GameId),
    Statistics,
    Practice,
    Hints,
    /// Answered once all its puzzles are stored, or they cannot be.
    AddCollection(RequestId, ImportedPuzzles),
    /// Stops that addition unless it is finished, and leaves nothing of it. It gets no answer then.
    CancelCollection(RequestId),
    DeleteCollection(CollectionId),
    Collections,
    /// The page that starts at this place.
    CollectionPage(CollectionId, usize),
    /// The next puzzles that have no grade.
    Unrated(CollectionId),
    SaveGrades(Batch<Grade>),
    /// `month` is that month's first day.
    Calendar {
        month: Date,
        today: Date,
    },
    /// Whether this won game is faster than every other won without help at its kind and level.
    IsBest(GameKey),
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Report {
    Settings(Vec<Setting>),
    Loaded(RequestId, Option<(GameKey, Box<Game>)>),
    Unfinished(UnfinishedPage),
    Won(WonPage),
    WonGame(RequestId, Option<Box<Game>>),
    /// Each kind and level that has a win: by `Kind::ALL`, then those of no kind, and easiest first.
    Statistics(Vec<LevelStatistics>),
    Practice(BTreeMap<Technique, usize>),
    Hints(BTreeMap<Technique, HintCount>),
    CollectionAdded(RequestId, Result<CollectionId, SaveFailure>),
    CollectionNotDeleted,
    Collections(Vec<Collection>),
    CollectionPage(Option<CollectionPage>),
    Unrated(Batch<(Rules, Grid)>),
    Calendar(Calendar),
    IsBest(GameKey, bool),
    /// Sent when saving starts to fail, and with `None` when everything is saved again.
    SaveFailure(Option<SaveFailure>),
    /// Sent when moves begin to wait for a disk that fails, and when none waits any more.
    UnsavedMoves(bool),
    /// The database was damaged. It is kept under this file name, and a new one is in use.
    SetAside(String),
    /// One stored game makes no sense. It is left as it is.
    BrokenGame,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum SaveFailure {
    DiskFull,
    ReadOnly,
    /// A later release wrote the database, so this one leaves it alone.
    NewerVersion,
    Other,
}
