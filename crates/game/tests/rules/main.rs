//! The rules of play, replayed with no window and no real time.

mod entries;
mod language;
mod new_games;
mod table;
mod verdicts;
