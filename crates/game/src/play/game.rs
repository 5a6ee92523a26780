//! One puzzle being played: its position, history and result.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;

use jiff::civil::Date;
use shudu_engine::{Board, Candidate, Cell, CellSet, DigitSet, Grid, Level, Puzzle, Rules};

use super::about::About;
use super::content::Content;
use super::history::{History, Move, MoveKind};
use super::record::{BrokenRecord, Progress, Record};
use super::undone_mistake::UndoneMistake;

/// What a check of the board finds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Won,
    /// Full, with wrong entries.
    Lost {
        wrong: usize,
    },
    Unfinished {
        empty: usize,
        wrong: usize,
    },
    /// The solution was shown, so this game cannot be won.
    SolutionShown,
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    /// Holds the digits, and guards the givens.
    board: Board,
    /// The rest of each cell.
    markings: Box<[Content]>,
    level: Option<Level>,
    daily: Option<Date>,
    pub(crate) about: Arc<About>,
    pub(super) history: History,
    undone_mistakes: Vec<Arc<UndoneMistake>>,
    pub(crate) progress: Progress,
    /// Follows the setting: every empty cell shows its candidates, whatever is written in it.
    pub(crate) has_automatic_candidates: bool,
}

impl Game {
    pub(crate) fn start(puzzle: Puzzle, level: Option<Level>, daily: Option<Date>) -> Self {
        Self {
            // A grid that comes full leaves nothing to win.
            progress: Progress {
                solution_shown: puzzle.givens() == puzzle.solution(),
                ..Progress::default()
            },
            board: Board::new(puzzle),
            markings: Box::new([Content::default(); Cell::COUNT]),
            level,
            daily,
            about: Arc::default(),
            history: History::default(),
            has_automatic_candidates: false,
            undone_mistakes: Vec::new(),
        }
    }

    /// The same puzzle from its givens. It is no day's puzzle, so that the calendar keeps the win.
    pub(crate) fn replay(&self) -> Self {
        let mut game = Self::start(self.puzzle().clone(), self.level, None);
        game.about = self.about.clone();
        game.progress.replay = true;
        game
    }

    /// A board to look at, without a history.
    pub(crate) fn for_display(
        puzzle: Puzzle,
        grid: &Grid,
        notes: impl Fn(Cell) -> DigitSet,
    ) -> Self {
        let mut game = Self::start(puzzle, None, None);
        for cell in game.rules().cells() {
            let blank = Content::default();
            let content = match grid.get(cell) {
                None => blank.with_notes(notes(cell)),
                digit => blank.with_digit(digit),
            };
            game.put(cell, content);
        }
        game
    }

    /// Replays every move, so a record that opens can also be undone and redone throughout.
    pub fn restore(record: Record) -> Result<Self, BrokenRecord> {
        let puzzle = match record.solution {
            None => Puzzle::with_rules(record.rules, record.givens)?,
            Some(solution) => Puzzle::with_known_solution(record.rules, record.givens, solution)
                .ok_or(BrokenRecord::Solution)?,
        };
        let mut game = Self::start(puzzle, record.level, record.daily);
        game.about = record.about;
        for change in record.moves.iter().flat_map(|step| &step.changes) {
            let (rules, after) = (game.rules(), change.after);
            let digits = after.notes | after.corner_notes | after.digit.into_iter().collect();
            let fits = rules.cells().contains(change.cell) && (digits - rules.digits()).is_empty();
            if !fits
                || game.content(change.cell) != change.before
                || !game.put(change.cell, change.after)
            {
                return Err(BrokenRecord::History);
            }
        }
        let (cells, digits) = (game.rules().cells(), game.rules().digits());
        let is_off_board = |step: &Arc<Move>| match step.kind {
            MoveKind::Link(link) => {
                let [one, other] = link.ends;
                let fits =
                    |end: &Candidate| cells.contains(end.cell()) && digits.contains(end.digit());
                one == other || !link.ends.iter().all(fits)
            }
            _ => false,
        };
        if record.moves.iter().any(is_off_board) {
            return Err(BrokenRecord::History);
        }
        let undone = record
            .moves
            .get(record.applied..)
            .ok_or(BrokenRecord::History)?;
        undone.iter().rev().for_each(|step| game.revert(step));
        game.history = History {
            moves: record.moves,
            applied: record.applied,
            revision: 0,
        };
        // The game can do without one that makes no sense.
        game.undone_mistakes = record.undone_mistakes;
        (game.undone_mistakes).retain(|it| it.fits(game.board.puzzle()));
        game.progress = record.progress;
        game.progress.selected.take_if(|it| !cells.contains(*it));
        Ok(game)
    }

    pub fn record(&self) -> Record {
        Record {
            rules: self.rules().clone(),
            givens: *self.puzzle().givens(),
            solution: (!self.rules().is_classic()).then(|| *self.puzzle().solution()),
            about: self.about.clone(),
            level: self.level,
            daily: self.daily,
            moves: self.history.moves.clone(),
            applied: self.history.applied,
            undone_mistakes: self.undone_mistakes.clone(),
            progress: self.progress,
        }
    }

    pub(crate) fn applied_moves(&self) -> &[Arc<Move>] {
        &self.history.moves[..self.history.applied]
    }

    pub(crate) fn undone_moves(&self) -> &[Arc<Move>] {
        &self.history.moves[self.history.applied..]
    }

    /// They stay when they are redone.
    pub(crate) fn undone_mistakes(&self) -> &[Arc<UndoneMistake>] {
        &self.undone_mistakes
    }

    pub(crate) fn keep_undone_mistake(&mut self, mistake: UndoneMistake) {
        let kept = &mut self.undone_mistakes;
        if let Err(place) = kept.binary_search_by_key(&mistake.key(), |it| it.key()) {
            kept.insert(place, Arc::new(mistake));
        }
    }

    pub(crate) fn revision(&self) -> usize {
        self.history.revision
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.board.puzzle()
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle().rules()
    }

    pub fn grid(&self) -> &Grid {
        self.board.grid()
    }

    pub fn content(&self, cell: Cell) -> Content {
        Content {
            digit: self.grid().get(cell),
            ..self.markings[cell.index()]
        }
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.rules().empty_cells(self.grid())
    }

    pub(crate) fn wrong_entries(&self) -> CellSet {
        self.board.wrong()
    }

    /// `None` for a puzzle that is harder than the rater can tell.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn about(&self) -> &About {
        &self.about
    }

    pub fn daily(&self) -> Option<Date> {
        self.daily
    }

    pub fn elapsed(&self) -> Duration {
        self.progress.elapsed
    }

    pub fn is_paused(&self) -> bool {
        self.progress.paused
    }

    pub fn was_helped(&self) -> bool {
        self.progress.helped
    }

    pub fn is_replay(&self) -> bool {
        self.progress.replay
    }

    pub fn was_solution_shown(&self) -> bool {
        self.progress.solution_shown
    }

    pub fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    pub fn is_won(&self) -> bool {
        self.is_solved() && !self.progress.solution_shown
    }

    pub fn can_undo(&self) -> bool {
        self.history.applied > 0 && !self.is_won()
    }

    pub fn can_redo(&self) -> bool {
        self.history.applied < self.history.moves.len()
    }

    /// A won board is final.
    pub(crate) fn editable(&self) -> CellSet {
        if self.is_won() {
            CellSet::EMPTY
        } else {
            self.rules().empty_cells(self.puzzle().givens())
        }
    }

    pub(crate) fn mark_wrong_entries(&mut self) {
        self.progress.marked_wrong = self.board.wrong();
        self.progress.helped |= !self.board.wrong().is_empty();
    }

    pub(crate) fn check(&mut self) -> Verdict {
        let empty = self.empty_cells().len();
        let wrong = self.board.wrong().len();
        self.progress.helped |= wrong > 0;
        match (empty, wrong) {
            (0, 0) if self.progress.solution_shown => Verdict::SolutionShown,
            (0, 0) => Verdict::Won,
            (0, _) => {
                self.progress.loss_reported = true;
                self.mark_wrong_entries();
                Verdict::Lost { wrong }
            }
            _ => Verdict::Unfinished { empty, wrong },
        }
    }

    /// The check that a full board makes by itself. It reports a loss only once,
    /// so that the player can correct in peace.
    pub(crate) fn check_if_full(&mut self) -> Option<Verdict> {
        let full = self.empty_cells().is_empty();
        (self.is_solved() || (full && !self.progress.loss_reported)).then(|| self.check())
    }

    pub(super) fn revert(&mut self, step: &Move) {
        for change in step.changes.iter().rev() {
            self.put(change.cell, change.before);
        }
    }

    /// Returns false, and changes nothing, if the engine refuses the digit.
    pub(super) fn put(&mut self, cell: Cell, content: Content) -> bool {
        if content.digit != self.grid().get(cell) {
            if self.board.set(cell, content.digit).is_err() {
                return false;
            }
            self.progress.marked_wrong.remove(cell);
        }
        self.markings[cell.index()] = content;
        true
    }
}
