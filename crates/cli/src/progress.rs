//! A running count on standard error, for long jobs whose results go elsewhere.

use std::io::{self, IsTerminal, Write};
use std::mem;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(500);

pub struct Progress {
    is_wanted: bool,
    done: AtomicU64,
    /// When the count was last shown, and how wide it was.
    shown: Mutex<(Instant, usize)>,
}

impl Progress {
    pub fn new(has_results: bool) -> Self {
        // Results that scroll past on the terminal are their own progress report.
        let results_scroll = has_results && io::stdout().is_terminal();
        Self {
            is_wanted: io::stderr().is_terminal() && !results_scroll,
            done: AtomicU64::new(0),
            shown: Mutex::new((Instant::now(), 0)),
        }
    }

    /// Counts finished puzzles. The workers call this, since a chunk of hard puzzles can take minutes.
    pub fn add(&self, puzzles: usize) {
        if !self.is_wanted {
            return;
        }
        let done = self.done.fetch_add(puzzles as u64, Ordering::Relaxed) + puzzles as u64;
        if let Ok(mut shown) = self.shown.try_lock()
            && shown.0.elapsed() >= INTERVAL
        {
            let text = format!("{done} puzzles\r");
            let _ = io::stderr().write_all(text.as_bytes());
            *shown = (Instant::now(), text.len());
        }
    }

    pub fn clear(&mut self) {
        if let Ok((_, width @ 1..)) = self.shown.get_mut() {
            let _ = write!(io::stderr(), "{:1$}\r", "", mem::take(width));
        }
    }
}
