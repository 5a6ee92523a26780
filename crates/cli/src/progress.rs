//! A running count on standard error, for long jobs whose results go elsewhere.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(500);

pub struct Progress {
    is_wanted: bool,
    last_shown: Instant,
    shown_width: usize,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            // Results that scroll past on the terminal are their own progress report.
            is_wanted: io::stderr().is_terminal() && !io::stdout().is_terminal(),
            last_shown: Instant::now(),
            shown_width: 0,
        }
    }

    pub fn show(&mut self, done: u64) {
        if self.is_wanted && self.last_shown.elapsed() >= INTERVAL {
            let text = format!("{done} puzzles");
            let _ = write!(io::stderr(), "{text}\r");
            self.shown_width = text.len();
            self.last_shown = Instant::now();
        }
    }

    pub fn clear(&mut self) {
        if self.shown_width > 0 {
            let _ = write!(io::stderr(), "{:1$}\r", "", self.shown_width);
            self.shown_width = 0;
        }
    }
}
