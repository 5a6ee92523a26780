//! A session with a made-up clock.

use std::time::Duration;

use shudu_engine::{Cell, Digit, Puzzle};
use shudu_game::{
    Action, CellView, Content, Date, Device, Dialog, Effect, Game, Input, Session, Verdict,
};

/// Its first row is `4..179..8`, which solves to `452179638`.
const PUZZLE: &str =
    "400179008003800000000300090300000741700000002924000003040008000000007100100253009";

/// A Friday.
pub const TODAY: Date = Date::constant(2026, 3, 20);

pub fn puzzle() -> Puzzle {
    Puzzle::new(PUZZLE.parse().unwrap()).unwrap()
}

/// Counts from 1, as players do.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

pub fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

pub struct Table {
    pub session: Session,
    pub now: Duration,
    pub today: Date,
}

impl Table {
    pub fn new() -> Self {
        Self::playing(puzzle(), None)
    }

    pub fn playing(puzzle: Puzzle, device: Option<Device>) -> Self {
        let mut table = Self {
            session: Session::new(device),
            today: TODAY,
            now: Duration::ZERO,
        };
        table.act(Action::Play(Box::new(Game::new(puzzle))));
        table
    }

    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.session.update(action, self.now, self.today)
    }

    pub fn input(&mut self, input: Input) -> Vec<Effect> {
        self.act(Action::Input(input))
    }

    pub fn contents(&self) -> Vec<Content> {
        Cell::all().map(|cell| self.game().content(cell)).collect()
    }

    /// Lets time pass, ticking whenever the session asks.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(wake) = self.session.next_wake().filter(|&wake| wake <= end) {
            self.now = wake;
            self.act(Action::Tick);
        }
        self.now = end;
    }

    pub fn enter(&mut self, cell: Cell, number: u8) {
        self.input(Input::Tap(cell));
        self.input(Input::Digit {
            digit: digit(number),
            opposite: false,
        });
    }

    /// Enters every answer but the last, and returns that one.
    pub fn fill_all_but_one(&mut self) -> (Cell, u8) {
        let puzzle = self.game().puzzle().clone();
        let answer = |cell| (cell, puzzle.solution().get(cell).unwrap().get());
        let mut answers: Vec<_> = (!puzzle.givens().filled()).iter().map(answer).collect();
        let last = answers.pop().unwrap();
        for (cell, number) in answers {
            self.enter(cell, number);
        }
        last
    }

    pub fn win(&mut self) {
        let (cell, number) = self.fill_all_but_one();
        self.enter(cell, number);
    }

    pub fn game(&self) -> &Game {
        self.session.game().unwrap()
    }

    pub fn view(&self, cell: Cell) -> CellView {
        self.session.cell_views()[cell.index()]
    }

    pub fn cells_where(&self, test: impl Fn(CellView) -> bool) -> Vec<Cell> {
        Cell::all().filter(|&cell| test(self.view(cell))).collect()
    }

    /// Reads the verdict on show, if there is one, and closes it.
    pub fn take_verdict(&mut self) -> Option<Verdict> {
        let &Dialog::Verdict(verdict) = self.session.dialog()? else {
            return None;
        };
        self.act(Action::Dismiss);
        Some(verdict)
    }
}
