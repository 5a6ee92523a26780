//! Tells the form from the content, and hands the text to its reader.

use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::Path;

use shudu_common::{Language, TextFault};

use super::document::{Document, ReadResult};
use super::layouts::LayoutCount;
use super::limits::{MOST_FILE_BYTES, MOST_LINE_BYTES, MOST_PUZZLES};
use super::loose::{Scanner, nested};
use super::programs::{fpuzzles, ipuz, solo_save, xml};
use super::source::Source;
use crate::entry::Entry;
use crate::error::{Cause, ReadError};

/// Never gives an empty document, nor one whose only item is an error: that error is returned.
///
/// The player's language is a hint at the encoding of a file that is not in Unicode.
pub fn read_file(path: &Path, language: Language) -> Result<Document, ReadError> {
    collect(|take| read_each(path, language, take))
}

/// As [`read_file`], but hands on each puzzle or error and holds none, until `take` breaks off.
/// Gives the document's title. After an error, what was handed on is to be dropped.
pub fn read_each(
    path: &Path,
    language: Language,
    take: impl FnMut(Result<Entry, ReadError>) -> ControlFlow<()>,
) -> Result<Option<String>, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MOST_FILE_BYTES as u64 {
        return Err(TextFault::TooLarge.into());
    }
    // A pipe or a device has no length to ask for.
    let mut limited = file.take(MOST_FILE_BYTES as u64 + 1);
    let title = hand_on(&mut limited, language, take);
    if limited.limit() == 0 {
        return Err(TextFault::TooLarge.into());
    }
    title
}

/// As [`read_file`], where there is no path. One byte past [`MOST_FILE_BYTES`] is enough to refuse it.
pub fn read_bytes(bytes: &[u8], language: Language) -> Result<Document, ReadError> {
    if bytes.len() > MOST_FILE_BYTES {
        return Err(TextFault::TooLarge.into());
    }
    collect(|take| hand_on(bytes, language, take))
}

/// Reads a paste or an argument as [`read_file`] reads a file.
pub fn read_text(text: &str) -> Result<Document, ReadError> {
    if text.len() > MOST_LINE_BYTES {
        return Err(TextFault::TooLong.into());
    }
    collect(|take| hand_on(text.as_bytes(), Language::default(), take))
}

type Take<'a> = &'a mut dyn FnMut(ReadResult) -> ControlFlow<()>;

fn collect(
    read: impl FnOnce(Take) -> Result<Option<String>, ReadError>,
) -> Result<Document, ReadError> {
    let (mut puzzles, mut layouts) = (Vec::new(), LayoutCount::default());
    let title = read(&mut |found| {
        found.iter().for_each(|entry| layouts.add(&entry.rules));
        puzzles.push(found);
        match layouts.is_too_many() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })?;
    match layouts.is_too_many() {
        true => Err(TextFault::TooLarge.into()),
        false => Ok(Document { title, puzzles }),
    }
}

fn hand_on(
    source: impl Read,
    language: Language,
    mut take: impl FnMut(ReadResult) -> ControlFlow<()>,
) -> Result<Option<String>, ReadError> {
    let mut reader = Reader::new(source, language);
    // What a text with no more than this has to show, if that is no puzzle.
    let (mut count, mut only_error) = (0, Some(TextFault::NoPuzzle.into()));
    for batch in &mut reader {
        let batch = batch?;
        if let Some(first) = batch.first() {
            count += batch.len();
            only_error = first.as_ref().err().copied().filter(|_| count == 1);
        }
        if count > MOST_PUZZLES {
            return Err(TextFault::TooLarge.into());
        }
        if batch.into_iter().try_for_each(&mut take).is_break() {
            break;
        }
    }
    only_error.map_or_else(|| Ok(reader.title().map(String::from)), Err)
}

/// Yields the puzzles that each read completes, so that a line piped in is answered at once.
///
/// Lines, grids and lines of f-puzzles JSON take constant memory at any length. XML, bracketed lists and Solo's saves
/// are read whole and come as one batch. An error in place of a batch ends the reading.
pub struct Reader<R> {
    source: Source<R>,
    scanner: Scanner,
    state: State,
    has_puzzle: bool,
}

#[derive(PartialEq)]
enum State {
    Fresh,
    Streaming,
    Done,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, language: Language) -> Self {
        Self {
            source: Source::new(source, language),
            scanner: Scanner::default(),
            state: State::Fresh,
            has_puzzle: false,
        }
    }

    /// Known once a batch has held a puzzle.
    pub fn title(&self) -> Option<&str> {
        self.scanner.headings.title.as_deref()
    }

    fn batch(&mut self) -> Result<Vec<ReadResult>, ReadError> {
        // Whatever fails below is the end.
        if std::mem::replace(&mut self.state, State::Done) == State::Fresh
            && let Some(read) = whole_reader(&self.source.first_line()?)
        {
            let mut document = read(&self.source.whole()?)?;
            if document.puzzles.is_empty() {
                document.puzzles.push(Err(TextFault::NoPuzzle.into()));
            }
            self.scanner.headings.title = document.title;
            return Ok(document.puzzles);
        }
        if self.source.next_lines(|line| self.scanner.line(line))? {
            self.state = State::Streaming;
        } else {
            self.scanner.finish();
        }
        let mut found = self.scanner.take();
        self.has_puzzle |= found.iter().any(Result::is_ok);
        if self.source.is_guessed() && !self.has_puzzle {
            for error in found.iter_mut().filter_map(|it| it.as_mut().err()) {
                error.cause = Cause::Text(TextFault::GuessedEncoding);
            }
        }
        Ok(found)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Vec<Result<Entry, ReadError>>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.state != State::Done).then(|| self.batch())
    }
}

type WholeReader = fn(&str) -> Result<Document, ReadError>;

fn whole_reader(first_line: &str) -> Option<WholeReader> {
    if xml::opens(first_line) {
        Some(xml::read)
    } else if solo_save::opens(first_line) {
        Some(solo_save::read)
    } else if nested::opens(first_line) && fpuzzles::read(first_line).is_none() {
        Some(|text| ipuz::read(text).map_or_else(|| nested::read(text), Ok))
    } else {
        None
    }
}
