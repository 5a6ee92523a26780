//! Drives the real window, without a display, by pointer, touch and key events.

mod accessibility;
mod buttons;
mod clock;
mod coach;
mod conflicts;
mod daily;
mod device;
mod driver;
mod history;
mod keyboard;
mod languages;
mod layout;
mod notes;
mod pad;
mod popup;
mod saved_games;
mod selection;
mod several_cells;
mod startup;
mod statistics;
mod themes;
mod tour;
mod verdicts;
mod views;
mod window_size;
mod wording;
