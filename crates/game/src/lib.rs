//! The rules of play: [`Action`]s go into a [`Session`]; [`Effect`]s and a view come out.
//!
//! Time, dates and seeds are inputs, so any game replays without a window or a sleep.
//! This crate serves the Shudu app alone and is no interface for other programs.

#![no_std]
#![doc(hidden)]

extern crate alloc;

mod action;
mod announcement;
mod clock;
mod coach;
mod content;
mod cursor;
mod daily;
mod device;
mod dialog;
mod editor;
mod explanation;
mod flashes;
mod game;
mod history;
mod import;
mod language;
mod record;
mod session;
mod settings;
mod storage;
mod view;

pub use action::{Action, Direction, Effect, Input, Order, RequestId};
pub use announcement::Announcement;
pub use coach::{
    Answer, CoachView, Mistake, MistakeKind, Offer, Question, Remark, Review, Stall, Title,
};
pub use content::{Colour, Content};
pub use device::{Device, DeviceFault};
pub use dialog::{Dialog, Popup};
pub use editor::Judgement;
pub use explanation::{Arrow, Drawing, Explanation, Mark, Page, Role, Sentence, Term};
pub use game::{Game, Verdict};
pub use history::{Change, Move, MoveKind};
pub use import::{
    Batch, Collection, CollectionId, Grade, Haul, PlayState, Reason, Refusal, Shelf, Sketch,
    known_level,
};
pub use jiff::civil::Date;
pub use language::Language;
pub use record::{BrokenRecord, GameKey, Progress, Record};
pub use session::{Collections, Consult, Library, Session};
pub use settings::{Flag, Setting, Settings, Theme};
pub use storage::{
    Calendar, GameId, LevelStatistics, Listing, Report, Request, SaveFailure, Tally,
    UnfinishedPage, Win,
};
pub use view::{Border, CellView, DigitView, Emphasis, Origin, thick_borders};
