//! A session and its store, wired as the app wires them, with a made-up clock.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use shudu_engine::Technique;
use shudu_game::library::{
    Calendar, HintCount, ImportedPuzzles, LevelStatistics, Listing, Report, Request, RequestId,
    SaveFailure, WonGame,
};
use shudu_game::play::{Date, Game, Record};
use shudu_game::session::{
    Action, Capabilities, Dialog, Effect, LibraryAction, PlatformEvent, Search, Session,
    WindowAction,
};
use shudu_store::Store;

pub const TODAY: Date = Date::constant(2026, 3, 10);
/// Only keeps a broken store from hanging the tests.
const REPORT_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Window {
    pub session: Session,
    pub store: Store,
    pub today: Date,
    /// Of the puzzle made last.
    pub seed: u64,
    pub failures: Vec<Option<SaveFailure>>,
    pub set_aside: Vec<String>,
    pub broken_games: usize,
    pub before_save: Box<dyn FnMut(&Record)>,
    reports: Receiver<Report>,
    now: Duration,
}

impl Window {
    /// Has no game yet.
    pub fn blank(folder: Option<&Path>) -> Self {
        let (sender, reports) = mpsc::channel();
        let report = move |report| sender.send(report).unwrap();
        Self {
            session: Session::new(Capabilities::ALL, None),
            store: Store::start(folder.map(Path::to_path_buf), report).unwrap(),
            today: TODAY,
            seed: 0,
            failures: Vec::new(),
            set_aside: Vec::new(),
            broken_games: 0,
            before_save: Box::new(|_| {}),
            reports,
            now: Duration::ZERO,
        }
    }

    pub fn open(folder: impl AsRef<Path>) -> Self {
        let mut window = Self::blank(Some(folder.as_ref()));
        window.start();
        window
    }

    pub fn start(&mut self) {
        self.store.send(Request::Settings);
        self.act(LibraryAction::ResumeLast);
    }

    pub fn practice(&mut self) -> Vec<(Technique, usize)> {
        match self.ask(Request::Practice) {
            Report::Practice(counts) => counts.into_iter().collect(),
            other => panic!("{other:?}"),
        }
    }

    /// How many hints have shown each technique: in all, and since it was practised.
    pub fn hints(&mut self) -> Vec<(Technique, usize, usize)> {
        let flat = |(technique, count): (_, HintCount)| (technique, count.given, count.unpractised);
        match self.ask(Request::Hints) {
            Report::Hints(counts) => counts.into_iter().map(flat).collect(),
            other => panic!("{other:?}"),
        }
    }

    /// Does not wait for the store.
    pub fn post(&mut self, action: impl Into<Action>) {
        for effect in self.session.update(action.into(), self.now, self.today) {
            match effect {
                Effect::Store(request) => {
                    if let Request::Save(_, game) = &request {
                        (self.before_save)(&game.record());
                    }
                    self.store.send(request);
                }
                Effect::Search(request, search) => {
                    self.seed += u64::from(matches!(search, Search::Game(_)));
                    let seed = if matches!(search, Search::Game(_)) {
                        self.seed
                    } else {
                        1
                    };
                    let found = search.run(seed, &|| Duration::MAX, &|| false).unwrap();
                    self.post(PlatformEvent::Found(request, found));
                }
                _ => {}
            }
        }
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.post(action);
        self.settle();
    }

    /// Passes reports to the session until there are no more.
    pub fn settle(&mut self) {
        loop {
            self.store.flush();
            let reports: Vec<_> = self.reports.try_iter().collect();
            if reports.is_empty() {
                return;
            }
            reports.into_iter().for_each(|report| self.receive(report));
        }
    }

    /// Waits without a flush, so the store has to act by itself.
    pub fn await_report(&mut self) {
        let report = self.reports.recv_timeout(REPORT_TIMEOUT).unwrap();
        self.receive(report);
    }

    fn receive(&mut self, report: Report) {
        match &report {
            Report::SaveFailure(failure) => self.failures.push(*failure),
            Report::SetAside(name) => self.set_aside.push(name.clone()),
            Report::BrokenGame => self.broken_games += 1,
            _ => {}
        }
        self.post(PlatformEvent::Stored(report));
        while matches!(
            self.session.view().dialog(),
            Some(Dialog::SetAside(_) | Dialog::NewerVersion | Dialog::BrokenGame)
        ) {
            self.post(WindowAction::Dismiss);
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while self.now < end {
            self.now = end.min(self.now + Duration::from_secs(1));
            self.post(PlatformEvent::Tick);
        }
    }

    pub fn game(&self) -> &Game {
        self.session.view().game().unwrap()
    }

    pub fn record(&self) -> Record {
        self.game().record()
    }

    /// Returns the game as the next start should find it.
    pub fn quit(mut self) -> Record {
        self.post(PlatformEvent::Save);
        self.record()
    }

    /// Stores it past the session, which therefore does not rate it.
    pub fn add_collection(&mut self, imported: ImportedPuzzles) {
        let request = Request::AddCollection(RequestId::default(), imported);
        self.store.send(request);
        self.settle();
    }

    /// Asks past the session.
    pub fn ask(&mut self, request: Request) -> Report {
        self.settle();
        self.store.send(request);
        loop {
            match self.reports.recv_timeout(REPORT_TIMEOUT).unwrap() {
                notice @ (Report::SaveFailure(_) | Report::SetAside(_) | Report::BrokenGame) => {
                    self.receive(notice);
                }
                answer => return answer,
            }
        }
    }

    pub fn peek(&mut self, request: impl FnOnce(RequestId) -> Request) -> Option<Record> {
        match self.ask(request(RequestId::default())) {
            Report::Loaded(_, found) => found.map(|(_, game)| game.record()),
            other => panic!("{other:?}"),
        }
    }

    /// Every page of the dialog.
    pub fn unfinished(&mut self) -> Vec<Listing> {
        let mut games = Vec::new();
        self.act(WindowAction::Open(Dialog::Unfinished));
        loop {
            // Damage that a page meets closes the dialog, and a player would open it again.
            if self.session.view().dialog().is_none() {
                return self.unfinished();
            }
            let page = self.session.view().lists().unfinished.clone().unwrap();
            games.extend(page.games);
            if !page.has_more {
                self.post(WindowAction::Dismiss);
                return games;
            }
            self.act(WindowAction::TurnPage { forward: true });
        }
    }

    /// Every page of the dialog.
    pub fn won(&mut self) -> Vec<WonGame> {
        let mut games = Vec::new();
        self.act(WindowAction::Open(Dialog::WonGames));
        loop {
            let page = self.session.view().lists().won.clone().unwrap();
            games.extend(page.games);
            if !page.has_more {
                self.post(WindowAction::Dismiss);
                return games;
            }
            self.act(WindowAction::TurnPage { forward: true });
        }
    }

    pub fn statistics(&mut self) -> Vec<LevelStatistics> {
        self.act(WindowAction::Open(Dialog::Statistics));
        self.post(WindowAction::Dismiss);
        self.session.view().lists().statistics.clone().unwrap()
    }

    /// Without and with help, over all levels.
    pub fn wins(&mut self) -> (usize, usize) {
        let add = |(unaided, helped), level: &LevelStatistics| {
            (unaided + level.unaided.won, helped + level.helped.won)
        };
        self.statistics().iter().fold((0, 0), add)
    }

    /// Asks past the session, which has no calendar while it takes the clock for unset.
    pub fn calendar(&mut self) -> Calendar {
        let (month, today) = (self.today.first_of_month(), self.today);
        match self.ask(Request::Calendar { month, today }) {
            Report::Calendar(calendar) => calendar,
            other => panic!("{other:?}"),
        }
    }
}

/// The game that the next start would resume.
pub fn last_game(folder: impl AsRef<Path>) -> Option<Record> {
    Window::blank(Some(folder.as_ref())).peek(Request::LoadLast)
}

/// The unfinished games in full, the latest first.
pub fn unfinished_games(folder: impl AsRef<Path>) -> Vec<Record> {
    let mut window = Window::blank(Some(folder.as_ref()));
    let listed = window.unfinished();
    let load = |game: &Listing| window.peek(|request| Request::Load(request, game.id));
    listed.iter().map(load).map(Option::unwrap).collect()
}
