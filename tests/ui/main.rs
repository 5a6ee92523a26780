//! Drives the real window, without a display, by pointer, touch and key events.

mod accessibility;
mod buttons;
mod conflicts;
mod driver;
mod keyboard;
mod languages;
mod layout;
mod popup;
mod selection;
mod startup;
mod verdicts;
mod views;
mod window_size;
