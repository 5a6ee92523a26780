//! A session with a made-up clock.

use std::time::Duration;

use shudu_engine::{Candidate, Cell, CellSetIter, Digit, Level, Puzzle, Rules, Symmetry, generate};
use shudu_game::coach::explanation::Role;
use shudu_game::coach::{CoachView, Offer};
use shudu_game::library::{GameId, GameKey, ImportedPuzzle, Report, Request, RequestId};
use shudu_game::play::{Content, Date, Game, Verdict};
use shudu_game::session::view::CellView;
use shudu_game::session::{
    Action, Capabilities, CoachAction, Dialog, Effect, FileAction, Import, Input, LibraryAction,
    PlatformEvent, Search, Session, WindowAction,
};

/// Its first row is `4..179..8`, which solves to `452179638`.
const PUZZLE: &str =
    "400179008003800000000300090300000741700000002924000003040008000000007100100253009";

/// A Friday.
pub const TODAY: Date = Date::constant(2026, 3, 20);

pub fn puzzle() -> Puzzle {
    Puzzle::new(PUZZLE.parse().unwrap()).unwrap()
}

pub fn puzzle_of(level: u8, seed: u64) -> Puzzle {
    generate(Level::new(level).unwrap(), Symmetry::default(), seed).unwrap()
}

/// By Arto Inkala.
pub fn beyond_ladder() -> Puzzle {
    let line = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    Puzzle::new(line.parse().unwrap()).unwrap()
}

pub fn cells() -> CellSetIter {
    Rules::classic().cells().iter()
}

/// Counts from 1, as players do.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

pub fn digit(number: u8) -> Digit {
    Digit::new(number).unwrap()
}

pub fn imported(puzzle: &Puzzle) -> ImportedPuzzle {
    ImportedPuzzle {
        rules: puzzle.rules().into(),
        givens: *puzzle.givens(),
        ..ImportedPuzzle::default()
    }
}

/// What a platform would answer to the first search among these effects.
pub fn found(effects: Vec<Effect>) -> PlatformEvent {
    let found = effects.into_iter().find_map(|effect| match effect {
        Effect::Search(request, search) => Some(run(request, search)),
        _ => None,
    });
    found.unwrap()
}

fn run(request: RequestId, search: Search) -> PlatformEvent {
    PlatformEvent::Found(
        request,
        search.run(1, &|| Duration::ZERO, &|| false).unwrap(),
    )
}

pub struct Driver {
    pub session: Session,
    pub now: Duration,
    pub today: Date,
    /// The player's game as storage would have it.
    saved: Option<Box<Game>>,
}

impl Driver {
    pub fn new() -> Self {
        Self::playing(puzzle())
    }

    pub fn playing(puzzle: Puzzle) -> Self {
        Self::opening(imported(&puzzle), Session::new(Capabilities::ALL, None))
    }

    pub fn opening(puzzle: ImportedPuzzle, session: Session) -> Self {
        let mut driver = Self {
            session,
            today: TODAY,
            now: Duration::ZERO,
            saved: None,
        };
        driver.ask(FileAction::Import(Import::One(Box::new(puzzle))));
        driver
    }

    pub fn act(&mut self, action: impl Into<Action>) -> Vec<Effect> {
        let effects = self.session.update(action.into(), self.now, self.today);
        for effect in &effects {
            if let Effect::Store(Request::Save(_, game)) = effect {
                self.saved = Some(game.clone());
            }
        }
        effects
    }

    /// Has storage answer with this game.
    pub fn resume(&mut self, game: Game) {
        let [Effect::Store(Request::LoadLast(request))] = self.act(LibraryAction::ResumeLast)[..]
        else {
            panic!("storage is asked");
        };
        let found = Some((GameKey::Stored(GameId(1)), Box::new(game)));
        self.act(PlatformEvent::Stored(Report::Loaded(request, found)));
    }

    pub fn input(&mut self, input: Input) -> Vec<Effect> {
        self.act(Action::Input(input))
    }

    /// Acts, runs the searches at once, and returns the other effects.
    pub fn ask(&mut self, action: impl Into<Action>) -> Vec<Effect> {
        let effects = self.act(action);
        let answer = |effect| match effect {
            Effect::Search(request, search) => self.act(run(request, search)),
            other => vec![other],
        };
        effects.into_iter().flat_map(answer).collect()
    }

    pub fn hint(&mut self) -> CoachView {
        self.ask(CoachAction::Hint);
        self.coach()
    }

    pub fn accept(&mut self, offer: Offer) -> Vec<Effect> {
        assert!(self.coach().offers.contains(&offer), "{:?}", self.coach());
        self.ask(CoachAction::Accept(offer))
    }

    pub fn coach(&self) -> CoachView {
        self.session.view().coach().unwrap().clone()
    }

    /// The candidates that the coach's drawing gives one of these roles.
    pub fn marked(&self, roles: &[Role]) -> Vec<Candidate> {
        let marks = self.coach().page.drawing.marks.into_iter();
        let wanted = marks.filter(|mark| roles.contains(&mark.role));
        wanted.map(|mark| mark.candidate).collect()
    }

    pub fn note(&mut self, cell: Cell, number: u8) {
        self.input(Input::Tap(cell));
        self.input(Input::Note(digit(number)));
    }

    pub fn contents(&self) -> Vec<Content> {
        cells().map(|cell| self.game().content(cell)).collect()
    }

    /// Lets time pass, ticking whenever the session asks.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(wake) = self.session.next_wake().filter(|&wake| wake <= end) {
            self.now = wake;
            self.act(PlatformEvent::Tick);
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

    /// While it is hidden, as it was last saved.
    pub fn game(&self) -> &Game {
        self.session
            .view()
            .game()
            .or(self.saved.as_deref())
            .unwrap()
    }

    pub fn view(&self, cell: Cell) -> CellView {
        self.session.view().cells()[cell.index()]
    }

    pub fn cells_where(&self, test: impl Fn(CellView) -> bool) -> Vec<Cell> {
        cells().filter(|&cell| test(self.view(cell))).collect()
    }

    /// Reads the verdict on show, if there is one, and closes it.
    pub fn take_verdict(&mut self) -> Option<Verdict> {
        let &Dialog::Verdict(verdict) = self.session.view().dialog()? else {
            return None;
        };
        self.act(WindowAction::Dismiss);
        Some(verdict)
    }
}
