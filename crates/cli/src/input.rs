//! The puzzles of the named files, a batch at a time.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use shudu_formats::{Entry, ReadError, Reader, read_text};

use crate::output::{Output, Status};

const STDIN: &str = "<stdin>";
/// A file that is read whole comes as one batch, which is too much to hold the results of.
const MOST_AT_ONCE: usize = 4096;

pub type Found = Result<Entry, ReadError>;

/// `file:line`, as editors and compilers write it.
pub struct Place<'a> {
    file: &'a str,
    line: Option<usize>,
}

impl<'a> Place<'a> {
    pub fn of(file: &'a str, found: &Found) -> Self {
        let line = found
            .as_ref()
            .map_or_else(|error| error.line, |entry| Some(entry.line));
        Self { file, line }
    }
}

impl Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// Gives `take` each batch and its file's name. A file that cannot be read is reported and passed.
pub fn for_each_batch<Stop>(
    files: &[PathBuf],
    output: &mut Output,
    mut take: impl FnMut(&str, &[Found], &mut Output) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    if files.is_empty() {
        return read(STDIN, io::stdin(), false, output, &mut take);
    }
    for path in files {
        if path == Path::new("-") {
            read(STDIN, io::stdin(), false, output, &mut take)?;
            continue;
        }
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => read(&name, file, path.is_file(), output, &mut take)?,
            Err(error) if read_text(&name).is_ok() => output.complain(
                Status::Failed,
                format_args!(
                    "{name}: {error}; give a puzzle on standard input, not as an argument"
                ),
            ),
            Err(error) => output.complain(Status::Failed, format_args!("{name}: {error}")),
        }
    }
    ControlFlow::Continue(())
}

/// With `reads_ahead`, a spare thread reads the next batch meanwhile. That is not for a pipe, whose
/// next line may wait for the answer to this one.
fn read<Stop>(
    file: &str,
    source: impl Read + Send,
    reads_ahead: bool,
    output: &mut Output,
    take: &mut impl FnMut(&str, &[Found], &mut Output) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    let mut is_empty = true;
    let (mut reader, mut ahead) = (Reader::new(source), None);
    while let Some(batch) = ahead.take().or_else(|| reader.next()) {
        match batch {
            Ok(batch) => {
                is_empty &= batch.is_empty();
                rayon::in_place_scope(|scope| {
                    if reads_ahead && rayon::current_num_threads() > 1 {
                        scope.spawn(|_| ahead = reader.next());
                    }
                    (batch.chunks(MOST_AT_ONCE)).try_for_each(|part| take(file, part, output))
                })?;
            }
            Err(ReadError { line, cause }) => {
                let place = Place { file, line };
                output.complain(Status::Failed, format_args!("{place}: {cause}"));
                return ControlFlow::Continue(());
            }
        }
    }
    // An empty pipe is ordinary; an empty file is more likely a failed export.
    if is_empty && file != STDIN {
        output.complain(
            Status::Fine,
            format_args!("{file}: the file holds no puzzles"),
        );
    }
    ControlFlow::Continue(())
}
