//! The board on show as text, and the files that the player asks for.

use std::slice;

use shudu_formats::{Entry, Format, PuzzleLine};
use shudu_game::library::Reason;
use shudu_game::play::About;
use shudu_game::session::Export;

#[cfg(feature = "printing")]
use super::printing::PrintJob;
use crate::ui::{self, ExportFormat};

/// In the order in which the form offers them.
pub(in crate::shell) const FORMATS: [(ExportFormat, Format); Format::ALL.len()] = [
    (ExportFormat::Line, Format::Line),
    (ExportFormat::Grid, Format::Grid),
    (ExportFormat::Url, Format::Url),
    (ExportFormat::Sdk, Format::Sdk),
    (ExportFormat::Ss, Format::Ss),
    (ExportFormat::Sdx, Format::Sdx),
    (ExportFormat::Opensudoku, Format::OpenSudoku),
    (ExportFormat::Solo, Format::Solo),
    (ExportFormat::Fpuzzles, Format::Fpuzzles),
    (ExportFormat::Json, Format::Json),
];

/// A file whose contents may take long to make.
#[derive(Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct OutgoingFile {
    pub suggested_name: String,
    contents: Contents,
}

#[derive(Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
enum Contents {
    Text(String),
    #[cfg(feature = "printing")]
    Pdf(Box<PrintJob>),
}

impl OutgoingFile {
    pub(in crate::shell) fn text(board: Export, form: &ui::Export) -> Self {
        Self {
            suggested_name: format!("sudoku.{}", format(form).extension()),
            contents: Contents::Text(export_text(board, form)),
        }
    }

    #[cfg(feature = "printing")]
    pub(in crate::shell) fn pdf(
        printout: shudu_game::session::Printout,
        form: &ui::Print,
        language: shudu_common::Language,
    ) -> Self {
        Self {
            suggested_name: "sudoku.pdf".into(),
            contents: Contents::Pdf(Box::new(PrintJob::new(printout, form, language))),
        }
    }

    /// Not for the UI thread. `None` once `cancelled`. A print tells its `progress` in per cent.
    #[cfg_attr(not(feature = "printing"), expect(unused_variables))]
    pub fn make(
        self,
        fresh_seed: u64,
        progress: &dyn Fn(u8),
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Result<Vec<u8>, Reason>> {
        match self.contents {
            Contents::Text(text) => Some(Ok(text.into_bytes())),
            #[cfg(feature = "printing")]
            Contents::Pdf(job) => job.render(fresh_seed, progress, cancelled),
        }
    }
}

/// The text that the form asks for.
pub(in crate::shell) fn export_text(board: Export, form: &ui::Export) -> String {
    let format = format(form);
    let mut entry = Entry::with_rules(board.rules, board.givens);
    if form.get_position() {
        (entry.entries, entry.notes) = (board.entries, board.notes);
        entry.corner_notes = board.corner_notes;
    }
    if !format.keeps_position() {
        entry = Entry::with_rules(entry.rules.clone(), entry.digits());
    }
    let About {
        title,
        author,
        ruleset,
    } = board.about;
    [entry.name, entry.author, entry.ruleset] =
        [title, author, ruleset].map(|it| Some(it).filter(|it| !it.is_empty()));
    // The form offers only what holds the rules, and the line holds any.
    let text = shudu_formats::write(format, slice::from_ref(&entry));
    text.unwrap_or_else(|_| format!("{}\n", PuzzleLine::new(&entry.rules, &entry.givens)))
}

fn format(form: &ui::Export) -> Format {
    let chosen = FORMATS.into_iter().find(|it| it.0 == form.get_format());
    chosen.map_or(Format::Line, |(_, format)| format)
}
