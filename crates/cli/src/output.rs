//! Standard output, standard error and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::process::ExitCode;

use crate::progress::Progress;

/// The exit status. The worst one met is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    /// A puzzle did not have exactly one solution.
    NotUnique = 1,
    /// Something could not be read or written.
    Failed = 2,
}

pub struct Output {
    results: BufWriter<Stdout>,
    written: u64,
    progress: Progress,
    status: Status,
}

impl Output {
    pub fn new() -> Self {
        Self {
            results: BufWriter::with_capacity(64 * 1024, io::stdout()),
            written: 0,
            progress: Progress::new(),
            status: Status::Fine,
        }
    }

    pub fn result(&mut self, line: impl Display) -> io::Result<()> {
        self.written += 1;
        writeln!(self.results, "{line}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.progress.show(self.written);
        self.results.flush()
    }

    pub fn complain(&mut self, status: Status, message: impl Display) {
        self.status = self.status.max(status);
        self.progress.clear();
        // Unlike `eprintln!`, this does not panic when standard error is closed.
        let _ = io::stderr().write_all(format!("shudu-cli: {message}\n").as_bytes());
    }

    pub fn finish(mut self) -> ExitCode {
        self.progress.clear();
        ExitCode::from(self.status as u8)
    }
}
