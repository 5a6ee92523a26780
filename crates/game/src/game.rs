use shudu_engine::{Board, Cell, CellSet, Digit, Grid, Level, Puzzle, rate};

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

/// One puzzle being played.
#[derive(Debug, Clone)]
pub struct Game {
    board: Board,
    level: Option<Level>,
    /// Cells whose digit came from the shown solution.
    revealed: CellSet,
    /// Wrong entries that a check pointed out and that have not changed since.
    marked_wrong: CellSet,
    solution_shown: bool,
    loss_reported: bool,
}

impl Game {
    /// Rates the puzzle, so call it off the UI thread.
    pub fn new(puzzle: Puzzle) -> Self {
        let rating = rate(&puzzle);
        Self {
            level: (!rating.is_beyond_ladder()).then(|| rating.level()),
            board: Board::new(puzzle),
            revealed: CellSet::EMPTY,
            marked_wrong: CellSet::EMPTY,
            solution_shown: false,
            loss_reported: false,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.board.puzzle()
    }

    pub fn grid(&self) -> &Grid {
        self.board.grid()
    }

    /// `None` for a puzzle that is harder than the rater can tell.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn is_won(&self) -> bool {
        self.board.is_solved() && !self.solution_shown
    }

    pub(crate) fn is_editable(&self, cell: Cell) -> bool {
        !self.board.is_given(cell) && !self.is_won()
    }

    pub(crate) fn revealed(&self) -> CellSet {
        self.revealed
    }

    pub(crate) fn marked_wrong(&self) -> CellSet {
        self.marked_wrong
    }

    /// Returns whether the board changed.
    pub(crate) fn write(&mut self, cell: Cell, digit: Option<Digit>) -> bool {
        let changed =
            !self.is_won() && self.grid().get(cell) != digit && self.board.set(cell, digit).is_ok();
        if changed {
            self.revealed.remove(cell);
            self.marked_wrong.remove(cell);
        }
        changed
    }

    /// Fills the empty cells and corrects the wrong ones; right entries stay the player's.
    pub(crate) fn show_solution(&mut self) {
        if self.is_won() {
            return;
        }
        self.solution_shown = true;
        for cell in Cell::all() {
            if self.write(cell, self.puzzle().solution().get(cell)) {
                self.revealed.insert(cell);
            }
        }
    }

    pub(crate) fn mark_wrong_entries(&mut self) {
        self.marked_wrong = self.board.wrong();
    }

    pub(crate) fn check(&mut self) -> Verdict {
        let empty = (!self.grid().filled()).len();
        let wrong = self.board.wrong().len();
        match (empty, wrong) {
            (0, 0) if self.solution_shown => Verdict::SolutionShown,
            (0, 0) => Verdict::Won,
            (0, _) => {
                self.loss_reported = true;
                self.mark_wrong_entries();
                Verdict::Lost { wrong }
            }
            _ => Verdict::Unfinished { empty, wrong },
        }
    }

    /// The check that a full board makes by itself. It reports a loss only once,
    /// so that the player can correct in peace.
    pub(crate) fn check_if_full(&mut self) -> Option<Verdict> {
        let full = self.grid().filled() == CellSet::ALL;
        (self.board.is_solved() || (full && !self.loss_reported)).then(|| self.check())
    }
}
