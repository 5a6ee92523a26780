//! Serves the requests: when to write, when to try again, and what to report.

use std::time::Duration;

use rusqlite::Connection;
use shudu_game::library::{
    Batch, Calendar, GameId, Report, Request, RequestId, SaveFailure, UnfinishedPage,
};
use shudu_game::play::Game;
use web_time::Instant;

use crate::collection_writes::{Advance, CollectionWrite, CollectionWrites};
use crate::file::Database;
use crate::file::fault::Fault;
use crate::memory::Memory;
use crate::queries::{self, FoundGame, GameQuery};
use crate::tables::identity::PuzzleIdentity;
use crate::tables::{collections, days, schema, settings, wins};

const RETRY_AFTER: Duration = Duration::from_secs(2);

pub struct Worker {
    pub(crate) database: Database,
    memory: Memory,
    collection_writes: CollectionWrites,
    report: Box<dyn Fn(Report)>,
    failure: Option<SaveFailure>,
    retry_at: Option<Instant>,
    /// As last reported.
    has_unsaved_moves: bool,
}

impl Worker {
    /// Opens the database, and says so if it cannot be written.
    pub fn start(database: Database, report: Box<dyn Fn(Report)>) -> Self {
        let mut worker = Self {
            database,
            memory: Memory::default(),
            collection_writes: CollectionWrites::new(),
            report,
            failure: None,
            retry_at: None,
            has_unsaved_moves: false,
        };
        worker.save();
        let leftovers = worker.read(|db, _| collections::with_leftovers(db));
        (worker.collection_writes).sweep_later(leftovers.unwrap_or_default());
        worker.database.keep_reserve();
        worker
    }

    /// Call after each run of requests, and when [`Self::next_write`] has passed.
    pub fn write(&mut self) {
        self.save_if_due();
        self.report_unsaved_moves();
        self.write_collection_chunk();
    }

    /// How long until there is something to write though no request comes.
    pub fn next_write(&self) -> Option<Duration> {
        let chunk_due = (!self.collection_writes.is_empty()).then(Instant::now);
        let due = chunk_due.or(self.retry_at)?;
        Some(due.saturating_duration_since(Instant::now()))
    }

    pub fn serve(&mut self, request: Request) {
        let answer = match request {
            Request::Save(key, game) => return self.memory.put(key, game),
            Request::SaveSetting(setting) => return self.memory.set(setting),
            Request::Delete(id) => return self.memory.delete(id),
            Request::CountPractice(technique) => return self.memory.count_practice(technique),
            Request::CountHint(technique) => return self.memory.count_hint(technique),
            Request::AddCollection(request, imported) => {
                return self
                    .collection_writes
                    .push(CollectionWrite::Add(request, imported, 0));
            }
            Request::CancelCollection(request) => return self.collection_writes.cancel(request),
            Request::DeleteCollection(id) => {
                return self.start_collection_write(CollectionWrite::Delete(id));
            }
            Request::SaveGrades(batch) => {
                return self.start_collection_write(CollectionWrite::Grade(batch));
            }
            Request::Collections => {
                Report::Collections(self.read(|db, _| collections::all(db)).unwrap_or_default())
            }
            Request::CollectionPage(id, from) => {
                Report::CollectionPage(self.read(|db, _| collections::page(db, id, from)).flatten())
            }
            Request::Unrated(collection) => {
                let found = self.read(|db, _| collections::unrated(db, collection));
                let (from, items) = found.unwrap_or_default();
                Report::Unrated(Batch {
                    collection,
                    from,
                    items,
                })
            }
            Request::LoadUnfinished(request, rules, givens) => {
                let puzzle = PuzzleIdentity::new(&rules, givens);
                self.load(request, GameQuery::Unfinished(puzzle))
            }
            Request::Practice => {
                let counts = self.read(|db, memory| memory.practice(db));
                Report::Practice(counts.unwrap_or_default())
            }
            Request::Hints => {
                Report::Hints(self.read(|db, memory| memory.hints(db)).unwrap_or_default())
            }
            Request::Won(page) => {
                let found = self.read(|db, memory| queries::won(db, memory, page));
                Report::Won(found.unwrap_or_default())
            }
            Request::LoadWon(request, id) => Report::WonGame(request, self.copy_of(id)),
            Request::Settings => {
                let stored = self.read(|db, _| settings::all(db));
                Report::Settings(self.memory.merge_settings(stored.unwrap_or_default()))
            }
            Request::LoadLast(request) => self.load(request, GameQuery::Last),
            Request::Load(request, id) => self.load(request, GameQuery::Game(id)),
            Request::LoadDaily(request, date) => self.load(request, GameQuery::Daily(date)),
            Request::Unfinished { page, except } => {
                let found = self.read(|db, memory| queries::unfinished(db, memory, page, except));
                Report::Unfinished(UnfinishedPage {
                    page,
                    ..found.unwrap_or_default()
                })
            }
            Request::Statistics => {
                Report::Statistics(self.read(|db, _| wins::statistics(db)).unwrap_or_default())
            }
            Request::Calendar { month, today } => {
                let found = self.read(|db, _| days::calendar(db, month, today));
                Report::Calendar(Calendar {
                    month,
                    ..found.unwrap_or_default()
                })
            }
            Request::IsBest(key) => {
                let best = self.read(|db, memory| queries::is_best(db, memory, key));
                Report::IsBest(key, best.unwrap_or_default())
            }
        };
        (self.report)(answer);
    }

    fn load(&mut self, request: RequestId, wanted: GameQuery) -> Report {
        let loaded = match self.read(|db, memory| queries::find_game(db, memory, &wanted)) {
            Some(FoundGame::Unsaved(key)) => self.memory.hand_out(key),
            Some(FoundGame::Stored(slot, game)) => Some(self.memory.adopt(slot, game)),
            Some(FoundGame::Broken) => {
                (self.report)(Report::BrokenGame);
                None
            }
            Some(FoundGame::Nothing) | None => None,
        };
        Report::Loaded(request, loaded)
    }

    /// Unlike a game that is loaded, it is not held for later saves.
    fn copy_of(&mut self, id: GameId) -> Option<Box<Game>> {
        match self.read(|db, memory| queries::find_game(db, memory, &GameQuery::Game(id)))? {
            FoundGame::Unsaved(key) => self.memory.copy_of(key),
            FoundGame::Stored(_, game) => Some(game),
            FoundGame::Broken => {
                (self.report)(Report::BrokenGame);
                None
            }
            FoundGame::Nothing => None,
        }
    }

    /// A file that cannot be read counts as an empty one, so that unsaved games are still found.
    fn read<T>(
        &mut self,
        query: impl Fn(&Connection, &Memory) -> rusqlite::Result<T>,
    ) -> Option<T> {
        self.save_if_due();
        let was_open = self.database.is_open();
        let mut answer = self.database.read(|db| query(db, &self.memory));
        if answer.is_err() && was_open {
            // Saving replaces a damaged file, and reports what else is wrong.
            self.save();
            answer = self.database.read(|db| query(db, &self.memory));
        }
        answer
            .or_else(|_| query(&schema::blank()?, &self.memory))
            .ok()
    }

    /// Its first chunk goes at once, so that the next answer shows it.
    fn start_collection_write(&mut self, write: CollectionWrite) {
        self.collection_writes.push(write);
        self.write_collection_chunk();
    }

    fn write_collection_chunk(&mut self) {
        if self.collection_writes.is_empty() {
            return;
        }
        let removes = self.collection_writes.removes();
        let written = self.try_collection_chunk(removes).and_then(|advance| {
            match (advance, removes) {
                (Advance::Finished, true) => self.database.shrink(),
                (Advance::Finished, false) => {}
                (_, true) => self.database.checkpoint().unwrap_or(()),
                // A log that outgrew the room for it could never be emptied again.
                (_, false) => self.database.checkpoint()?,
            }
            Ok(advance)
        });
        let report = match written {
            Ok(advance) => self.collection_writes.mark_written(advance),
            Err(failure) => self.collection_writes.mark_failed(failure),
        };
        if removes && self.collection_writes.is_empty() {
            // Moves have the first claim on the room.
            self.save();
            self.database.keep_reserve();
        }
        report.into_iter().for_each(&self.report);
    }

    /// Moves go first. If they find no room, only a removal is tried after them.
    fn try_collection_chunk(&mut self, removes: bool) -> Result<Advance, SaveFailure> {
        self.save();
        if let Some(failure) = self
            .failure
            .filter(|&it| !removes || it != SaveFailure::DiskFull)
        {
            return Err(failure);
        }
        loop {
            let opened = self.open();
            let writes = &mut self.collection_writes;
            match opened.and_then(|()| self.database.write(|db| writes.write_chunk(db))) {
                Err(Fault::Full)
                    if removes && (self.database.release_reserve() || writes.halve_removal()) => {}
                outcome => return outcome.map_err(SaveFailure::from),
            }
        }
    }

    /// Tries once more all that is unsaved.
    pub fn finish(&mut self) {
        self.save();
        while self.collection_writes.is_awaited() {
            self.write_collection_chunk();
        }
        self.report_unsaved_moves();
    }

    /// Whether stopping now would lose moves.
    pub fn has_unsaved_moves(&self) -> bool {
        self.failure.is_some() && self.memory.has_unsaved_moves()
    }

    fn report_unsaved_moves(&mut self) {
        let has_any = self.has_unsaved_moves();
        if has_any != self.has_unsaved_moves {
            self.has_unsaved_moves = has_any;
            (self.report)(Report::UnsavedMoves(has_any));
        }
    }

    /// While saving fails, only the timer tries again: a slow failure must not hold up every answer.
    fn save_if_due(&mut self) {
        let due = match self.failure {
            None => self.memory.has_unsaved(),
            Some(_) => self.retry_at.is_some_and(|due| due <= Instant::now()),
        };
        if due {
            self.save();
        }
    }

    fn save(&mut self) {
        if self.failure == Some(SaveFailure::NewerVersion) {
            return;
        }
        let mut outcome = self.try_to_save();
        if matches!(outcome, Err(Fault::Damaged | Fault::Moved)) {
            outcome = self.try_to_save();
        }
        let fault = outcome.err();
        self.retry_at = fault
            .filter(|fault| fault.is_worth_retrying())
            .map(|_| Instant::now() + RETRY_AFTER);
        let failure = fault.map(SaveFailure::from);
        if failure != self.failure {
            self.failure = failure;
            (self.report)(Report::SaveFailure(failure));
        }
    }

    fn open(&mut self) -> Result<(), Fault> {
        let report = &self.report;
        let is_another_file = self.database.open(|name| report(Report::SetAside(name)))?;
        if is_another_file {
            self.memory.mark_file_replaced();
        }
        Ok(())
    }

    fn try_to_save(&mut self) -> Result<(), Fault> {
        self.open()?;
        if self.memory.has_unsaved() {
            let slots = self.database.write(|db| self.memory.write(db))?;
            self.memory.mark_saved(slots);
        }
        Ok(())
    }
}
