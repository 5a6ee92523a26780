//! The rules of play: [`Action`]s go into a [`Session`]; [`Effect`]s and a view come out.
//!
//! Time and seeds are inputs, so any game replays without a window or a sleep.
//! This crate serves the Shudu app alone and is no interface for other programs.

#![no_std]
#![doc(hidden)]

extern crate alloc;

mod action;
mod cursor;
mod flashes;
mod game;
mod language;
mod session;
mod view;

pub use action::{Action, Direction, Effect, RequestId};
pub use game::{Game, Verdict};
pub use language::Language;
pub use session::{Dialog, LineError, Session};
pub use view::{Border, CellView, Origin, thick_borders};
