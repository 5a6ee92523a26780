//! A PDF of the puzzle on the board or of fresh ones.

use shudu_common::Language;
use shudu_engine::{Puzzle, Symmetry, batch_seed, generate_kind, rate_cancellable};
use shudu_formats::pdf::{self, Options, Paper, PerPage, Sheet, Title};
use shudu_game::library::Reason;
use shudu_game::session::Printout;

use crate::ui;

/// Of a long print, drawing the pages is the smaller part.
const GENERATING_PERCENT: u8 = 90;

#[derive(Debug)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct PrintJob {
    printout: Printout,
    /// Of fresh puzzles.
    pages: u64,
    /// Whether they rise from level 1.
    is_mixed: bool,
    title: String,
    options: Options,
}

impl PrintJob {
    pub(super) fn new(printout: Printout, form: &ui::Print, language: Language) -> Self {
        let options = Options {
            per_page: match form.get_per_page() {
                ui::PerPage::One => PerPage::One,
                ui::PerPage::Two => PerPage::Two,
                ui::PerPage::Four => PerPage::Four,
                ui::PerPage::Six => PerPage::Six,
            },
            paper: match form.get_paper() {
                ui::Paper::A4 => Paper::A4,
                ui::Paper::Letter => Paper::Letter,
            },
            answers: form.get_answers(),
            language,
            title: None,
            name_line: form.get_name_line(),
        };
        Self {
            printout,
            pages: form.get_pages().unsigned_abs().into(),
            is_mixed: form.get_mixed(),
            title: form.get_title().into(),
            options,
        }
    }

    /// `None` once `cancelled`.
    pub(super) fn render(
        mut self,
        seed: u64,
        progress: &dyn Fn(u8),
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Result<Vec<u8>, Reason>> {
        #[cfg(feature = "desktop")]
        let title = Title::with_system_fonts(&self.title, self.options.language);
        #[cfg(not(feature = "desktop"))]
        let title = Title::new(&self.title, self.options.language);
        self.options.title = match title {
            Ok(title) => title,
            Err(error) => return Some(Err(reason(error))),
        };
        let sheets = match self.printout {
            Printout::Board(rules, givens) => {
                let puzzle = match Puzzle::with_rules_cancellable(rules, givens, cancelled) {
                    Ok(puzzle) => puzzle,
                    Err(_) if cancelled() => return None,
                    Err(fault) => return Some(Err(Reason::Unplayable(fault))),
                };
                let rating = rate_cancellable(&puzzle, cancelled)?;
                vec![Sheet::rated(puzzle, rating)]
            }
            Printout::Fresh(kind, hardest) => {
                let is_wanted = |&level: &_| level == hardest || level < hardest && self.is_mixed;
                let levels = Vec::from_iter(kind.levels().filter(is_wanted));
                let count = self.pages * u64::from(self.options.per_page.count());
                let sheet = |index| {
                    progress((index * u64::from(GENERATING_PERCENT) / count) as u8);
                    let seed = batch_seed(seed, index);
                    let level = pdf::mixed_level(&levels, index, count)?;
                    let puzzle = generate_kind(kind, level, Symmetry::default(), seed, cancelled)?;
                    Some(Sheet::generated(puzzle, level))
                };
                (0..count).map(sheet).collect::<Option<_>>()?
            }
        };
        let drawn = |page: usize, pages: usize| {
            progress(
                GENERATING_PERCENT + (page * usize::from(100 - GENERATING_PERCENT) / pages) as u8,
            );
        };
        let pdf = pdf::render_with_progress(&sheets, &self.options, drawn);
        Some(pdf.map_err(reason))
    }
}

fn reason(error: pdf::Error) -> Reason {
    match error {
        pdf::Error::MissingGlyph(character) => Reason::Unprintable(character),
        pdf::Error::LongTitle => Reason::LongTitle,
        pdf::Error::NoSheets | pdf::Error::TooManySheets | pdf::Error::Font => Reason::WriteFailed,
    }
}
