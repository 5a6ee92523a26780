//! A running count on standard error, for long jobs whose results go elsewhere.

use std::io::{self, IsTerminal, Write};
use std::mem;
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(500);

pub struct Progress {
    is_wanted: bool,
    done: usize,
    shown_at: Instant,
    shown_width: usize,
}

impl Progress {
    pub fn new(has_results: bool) -> Self {
        // Results that scroll past on the terminal are their own progress report.
        let results_scroll = has_results && io::stdout().is_terminal();
        Self {
            is_wanted: io::stderr().is_terminal() && !results_scroll,
            done: 0,
            shown_at: Instant::now(),
            shown_width: 0,
        }
    }

    pub fn add(&mut self, puzzles: usize) {
        self.done = self.done.saturating_add(puzzles);
        if self.is_wanted && self.shown_at.elapsed() >= INTERVAL {
            let text = format!("{} puzzles\r", self.done);
            let _ = io::stderr().write_all(text.as_bytes());
            (self.shown_at, self.shown_width) = (Instant::now(), text.len());
        }
    }

    pub fn clear(&mut self) {
        if let width @ 1.. = mem::take(&mut self.shown_width) {
            let _ = write!(io::stderr(), "{:width$}\r", "");
        }
    }
}
