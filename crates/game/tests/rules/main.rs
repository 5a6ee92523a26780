//! The rules of play, replayed with no window and no real time.

mod clock;
mod coach;
mod device;
mod entries;
mod explanations;
mod history;
mod language;
mod learning;
mod mistakes;
mod new_games;
mod notes;
mod table;
mod verdicts;
