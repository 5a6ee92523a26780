//! The rules of play, replayed with no window and no real time.

mod clock;
mod device;
mod entries;
mod explanations;
mod history;
mod language;
mod new_games;
mod notes;
mod table;
mod verdicts;
