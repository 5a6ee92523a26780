//! The shell's `Platform`, made of threads, files and SQLite.

use std::cell::RefCell;
use std::io;
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use shudu_common::Language;
use shudu_game::library::{Reason, Request, RequestId};
use shudu_game::play::Date;
use shudu_game::session::{Capabilities, FileHandle, Import, PlatformEvent, Search};
use shudu_store::Store;
use slint::ComponentHandle;

use super::events::{self, EventSender};
use super::files;
use super::jobs::Jobs;
use super::system::{FileChoice, FilePurpose, System};
use crate::glyphs;
use crate::shell::Platform;
use crate::shell::exchange::OutgoingFile;
use crate::ui::AppWindow;

pub struct Native {
    this: Weak<Native>,
    system: System,
    window: slint::Weak<AppWindow>,
    pub(super) events: EventSender,
    queue: Receiver<PlatformEvent>,
    pub(super) jobs: Jobs,
    store: Store,
    /// A `FileHandle` is an index into these.
    chosen_files: RefCell<Vec<PathBuf>>,
}

impl Native {
    pub(super) fn new(system: System, window: &AppWindow) -> io::Result<Rc<Self>> {
        let (events, queue) = events::queue(window.as_weak());
        let reports = events.clone();
        let store = Store::start(system.data_folder.clone(), move |report| {
            reports.send(PlatformEvent::Stored(report));
        })?;
        Ok(Rc::new_cyclic(|this| Self {
            this: this.clone(),
            window: window.as_weak(),
            jobs: Jobs::new(system.spawn.clone(), events.clone()),
            system,
            events,
            queue,
            store,
            chosen_files: RefCell::default(),
        }))
    }

    /// Waits until storage has answered every request so far.
    pub fn flush_store(&self) {
        self.store.flush();
    }

    /// The player has chosen this file, or dropped it on the window.
    pub fn open_file(&self, path: PathBuf) {
        let mut files = self.chosen_files.borrow_mut();
        let handle = FileHandle(files.len());
        files.push(path);
        self.events.send(PlatformEvent::FileChosen(handle));
    }

    fn ask_for_file(&self, purpose: FilePurpose, then: impl FnOnce(&Self, PathBuf) + 'static) {
        let this = self.this.clone();
        let report = move |choice| match (this.upgrade(), choice) {
            (Some(this), FileChoice::Chosen(path)) => then(&this, path),
            (Some(this), FileChoice::NoDialog) => {
                (this.events).send(PlatformEvent::Unavailable(Reason::NoFileDialog));
            }
            (None, _) | (_, FileChoice::Cancelled) => {}
        };
        match (&self.system.choose_file, self.window.upgrade()) {
            (Some(choose), Some(window)) => choose(window.window(), purpose, Box::new(report)),
            _ => report(FileChoice::NoDialog),
        }
    }
}

impl Platform for Native {
    fn capabilities(&self) -> Capabilities {
        self.system.capabilities
    }

    fn idle_timeout(&self) -> Option<Duration> {
        self.system.idle_timeout
    }

    fn language(&self) -> Language {
        self.system.language
    }

    fn now(&self) -> Duration {
        (self.system.now)()
    }

    fn today(&self) -> Date {
        (self.system.today)()
    }

    fn next_event(&self) -> Option<PlatformEvent> {
        self.queue.try_recv().ok()
    }

    fn search(&self, request: RequestId, search: Search) {
        let seed = (self.system.fresh_seed)();
        self.jobs.start(Some(request), move |cancelled| {
            let began = Instant::now();
            let result = search.run(seed, &|| began.elapsed(), cancelled)?;
            Some(PlatformEvent::Found(request, result))
        });
    }

    fn cancel(&self, request: RequestId) {
        self.jobs.cancel(request);
    }

    fn store(&self, request: Request) {
        self.store.send(request);
    }

    fn choose_file(&self) {
        self.ask_for_file(FilePurpose::Open, Self::open_file);
    }

    fn read_file(&self, request: RequestId, FileHandle(index): FileHandle, language: Language) {
        let path = self.chosen_files.borrow().get(index).cloned();
        self.jobs.start(None, move |_| {
            Some(PlatformEvent::Read(request, files::read(&path?, language)))
        });
    }

    fn write_file(&self, request: RequestId, file: OutgoingFile) {
        let purpose = FilePurpose::Save(file.suggested_name.clone());
        self.ask_for_file(purpose, move |this, path| {
            let seed = (this.system.fresh_seed)();
            this.events.send(PlatformEvent::WriteBegan(request));
            let events = this.events.clone();
            this.jobs.start_write(request, move |cancelled| {
                let progress = |percent| events.send(PlatformEvent::Printing(request, percent));
                let path = files::with_extension(path, &file.suggested_name);
                let outcome = files::write(&path, || file.make(seed, &progress, cancelled))?;
                Some(PlatformEvent::Written(request, outcome))
            });
        });
    }

    fn read_clipboard(&self, request: RequestId) {
        let clipboard = self.system.clipboard.clone();
        self.jobs.start(None, move |_| {
            let import = match clipboard.and_then(|clipboard| clipboard.read()) {
                Some(text) => files::read_paste(&text),
                None => Import::Refused(Reason::ClipboardFailed.into()),
            };
            Some(PlatformEvent::Read(request, import))
        });
    }

    fn copy(&self, text: String) {
        let clipboard = self.system.clipboard.clone();
        self.jobs.start(None, move |_| {
            Some(
                match clipboard.and_then(|clipboard| clipboard.write(text)) {
                    Some(()) => PlatformEvent::Copied,
                    None => PlatformEvent::Unavailable(Reason::ClipboardFailed),
                },
            )
        });
    }

    /// A program has no address, and so is not capable of links.
    fn copy_link(&self, _: String) {}

    fn has_glyphs(&self, text: &str, font: &str) -> bool {
        let window = self.window.upgrade();
        window.is_some_and(|window| glyphs::has_glyphs(text, font, window.window()))
    }

    fn quit(&self) {
        (self.system.quit)();
    }
}
