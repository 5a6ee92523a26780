//! What the words between puzzles are: titles, a table's header, remarks or damaged puzzles.

use shudu_common::TextFault;

use super::row::words;
use crate::entry::plain_name;
use crate::error::{AtLine, ReadError};
use crate::read::cells::{is_cell, starts_with_word};
use crate::read::programs::names_variant;

const RULE_COLUMNS: [&str; 4] = ["regions", "jigmap", "zones", "cages"];

#[derive(Default)]
pub struct Headings {
    pub title: Option<String>,
    heading: Option<Heading>,
    /// A table's header, which joined files repeat.
    header: Option<String>,
    /// Whether the header names a column of regions or cages.
    pub has_rule_column: bool,
    last_puzzle: LastPuzzle,
    /// Why the text gives no puzzle, if its words show that.
    cause: Option<TextFault>,
}

/// Words that may turn out to name the next puzzle.
struct Heading {
    text: Option<String>,
    /// What it is if it stands where a puzzle was due.
    error: Option<ReadError>,
    line: usize,
    follows_gap: bool,
    /// Above a plain puzzle it names the source. Among links and ids it is one of the puzzles.
    is_short_link: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum LastPuzzle {
    #[default]
    None,
    BareLine,
    /// After this and the next, a text may have words anywhere.
    BareGrid,
    Named,
}

impl Headings {
    pub fn has_puzzle(&self) -> bool {
        self.last_puzzle != LastPuzzle::None
    }

    pub fn is_list_of_lines(&self) -> bool {
        self.last_puzzle == LastPuzzle::BareLine
    }

    pub fn is_table(&self) -> bool {
        self.header.is_some()
    }

    /// Takes a line of words. `form` says why it is not read, if it may hold a puzzle.
    /// An error is about the line before, as with the other methods.
    pub fn words(
        &mut self,
        text: &str,
        form: Option<TextFault>,
        line: usize,
        follows_gap: bool,
    ) -> Option<ReadError> {
        if !self.has_puzzle() {
            let is_variant = names_variant(text) || text.to_lowercase().contains("cage");
            self.cause = is_variant
                .then_some(TextFault::Variant)
                .or(self.cause)
                .or(form);
            // The name of a short link often has a variant's name in it.
            if form == Some(TextFault::OnServer) {
                self.cause = form;
            }
        }
        if self.is_table() && self.header == plain_name(text) {
            return None;
        }
        let is_remark = form.is_none() && !self.is_table() && is_statistic(text);
        match self.last_puzzle {
            LastPuzzle::BareLine if is_remark && !follows_gap => None,
            LastPuzzle::BareGrid if is_remark && text.contains([':', '=']) => None,
            last => {
                let is_misplaced = last == LastPuzzle::BareLine && !is_remark;
                let fault = is_misplaced.then(|| form.unwrap_or(TextFault::NoPuzzle));
                let is_short_link = form == Some(TextFault::OnServer);
                let earlier_link = self.short_link().filter(|_| is_short_link);
                let error = self.head(text, fault, line, follows_gap);
                if let Some(heading) = &mut self.heading {
                    heading.is_short_link = is_short_link;
                }
                error.or(earlier_link)
            }
        }
    }

    /// Takes words that are known to be a name.
    pub fn name(&mut self, text: &str, line: usize) -> Option<ReadError> {
        self.head(text, None, line, true)
    }

    fn head(
        &mut self,
        text: &str,
        fault: Option<TextFault>,
        line: usize,
        follows_gap: bool,
    ) -> Option<ReadError> {
        let text = text.trim_matches([',', ';', '\t', ' ', '"']);
        let earlier = self.heading.replace(Heading {
            // `sep=;` tells Excel the delimiter, and names nothing.
            text: plain_name(text).filter(|it| it != "sep="),
            error: fault.map(|fault| fault.at(line)),
            line,
            follows_gap,
            is_short_link: false,
        })?;
        if !self.has_puzzle() && self.title.is_none() {
            self.title = earlier.text;
        }
        earlier.error
    }

    /// The error for the line above, if that is a link to a puzzle on a server.
    fn short_link(&self) -> Option<ReadError> {
        let heading = self.heading.as_ref().filter(|it| it.is_short_link)?;
        Some(TextFault::OnServer.at(heading.line))
    }

    /// The name of the grid that has just been read.
    pub fn of_grid(&mut self) -> Option<String> {
        let name = self.heading.take().and_then(|heading| heading.text);
        self.last_puzzle = name
            .as_ref()
            .map_or(LastPuzzle::BareGrid, |_| LastPuzzle::Named);
        name
    }

    /// The name of the puzzle on this line, or an error if a damaged puzzle stands above it.
    pub fn of_line(&mut self, line: &str, is_classic: bool) -> Result<Option<String>, ReadError> {
        let is_first = !self.has_puzzle();
        self.last_puzzle = LastPuzzle::BareLine;
        let short_link = self.short_link().filter(|_| !is_classic);
        let Some(heading) = self.heading.take() else {
            return Ok(None);
        };
        if let Some(error) = heading
            .error
            .filter(|_| !heading.follows_gap)
            .or(short_link)
        {
            return Err(error);
        }
        let Some(text) = heading.text else {
            return Ok(None);
        };
        let is_shared = |delimiter| text.contains(delimiter) && line.contains(delimiter);
        if is_first && ([',', ';', '|'].into_iter().any(is_shared) || line.trim().contains('\t')) {
            let is_rule = |word: &str| RULE_COLUMNS.contains(&word.to_lowercase().as_str());
            self.has_rule_column = words(&text).any(is_rule);
            self.header = Some(text);
            return Ok(None);
        }
        if is_first {
            self.title.get_or_insert_with(|| text.clone());
        }
        self.last_puzzle = LastPuzzle::Named;
        Ok(Some(text))
    }

    /// Ends the words that no puzzle follows.
    pub fn end(&mut self) -> Option<ReadError> {
        let heading = self.heading.take()?;
        let cause = self.cause.unwrap_or(TextFault::NoPuzzle).at(heading.line);
        heading.error.or((!self.has_puzzle()).then_some(cause))
    }
}

/// Such as `Clues: 28`, `ED=3.4/1.2/1.2`, `Rating 7.2` or `The solution is unique.`
fn is_statistic(text: &str) -> bool {
    // What is left of a damaged line has a long run of cells.
    let has_cells = text
        .split(|it| !is_cell(it))
        .any(|run| run.len() > 12 || run.contains(".."));
    let has_value =
        text.contains([':', '=', '：']) || text.contains(|it: char| it.is_ascii_digit());
    words(text).any(starts_with_word) && !has_cells && (has_value || text.trim_end().ends_with('.'))
}
