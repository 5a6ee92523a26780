//! The shell's `Platform`, made of messages to the page's scripts.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use shudu_common::Language;
use shudu_formats::MOST_FILE_BYTES;
use shudu_game::library::{Request, RequestId};
use shudu_game::play::Date;
use shudu_game::session::{Capabilities, FileHandle, PlatformEvent, Search};
use slint::{ComponentHandle, Weak};
use web_time::Instant;

use super::encode;
use super::host::Host;
use super::job::Job;
use crate::glyphs;
use crate::shell::Platform;
use crate::shell::exchange::OutgoingFile;
use crate::ui::{Actions, AppWindow};

pub(super) struct Browser {
    host: Host,
    window: Weak<AppWindow>,
    started: Instant,
    queue: RefCell<VecDeque<PlatformEvent>>,
    /// A `FileHandle` is an index into these, and into the host's files.
    file_names: RefCell<Vec<String>>,
}

impl Browser {
    pub(super) fn new(host: Host, window: &AppWindow) -> Self {
        Self {
            host,
            window: window.as_weak(),
            started: Instant::now(),
            queue: RefCell::default(),
            file_names: RefCell::default(),
        }
    }

    /// Slint's timers and redraws follow only what happens inside its loop.
    pub(super) fn send(&self, event: PlatformEvent) {
        self.queue.borrow_mut().push_back(event);
        let wake = |window: AppWindow| window.global::<Actions>().invoke_wake();
        // It fails only when the loop has ended, which a page's never does.
        let _ = self.window.upgrade_in_event_loop(wake);
    }

    pub(super) fn open_file(&self, name: String) {
        let handle = FileHandle(self.file_names.borrow().len());
        self.file_names.borrow_mut().push(name);
        self.send(PlatformEvent::FileChosen(handle));
    }
}

impl Platform for Browser {
    fn capabilities(&self) -> Capabilities {
        Capabilities {
            quitting: false,
            // The browser has its own.
            fullscreen: false,
            screen_reader: false,
            ..Capabilities::ALL
        }
    }

    fn idle_timeout(&self) -> Option<Duration> {
        None
    }

    fn language(&self) -> Language {
        Language::for_locale(Some(&self.host.locale()))
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn today(&self) -> Date {
        self.host.today().parse().unwrap_or_default()
    }

    fn next_event(&self) -> Option<PlatformEvent> {
        self.queue.borrow_mut().pop_front()
    }

    fn search(&self, request: RequestId, search: Search) {
        let job = encode(&Job::Search(request, search));
        self.host.start_job(request.into(), job);
    }

    fn cancel(&self, request: RequestId) {
        self.host.cancel_job(request.into());
    }

    fn store(&self, request: Request) {
        self.host.store(encode(&request));
    }

    fn choose_file(&self) {
        self.host.choose_file();
    }

    fn read_file(&self, request: RequestId, FileHandle(index): FileHandle, language: Language) {
        let name = self.file_names.borrow().get(index).cloned();
        let job = encode(&Job::ReadFile(request, name.unwrap_or_default(), language));
        (self.host).read_file(request.into(), job, index, MOST_FILE_BYTES + 1);
    }

    /// The browser asks where to put it, or has a folder for that.
    fn write_file(&self, request: RequestId, file: OutgoingFile) {
        self.send(PlatformEvent::WriteBegan(request));
        let job = encode(&Job::Write(request, file));
        self.host.start_job(request.into(), job);
    }

    fn read_clipboard(&self, request: RequestId) {
        let job = encode(&Job::ReadClipboard(request));
        self.host.read_clipboard(request.into(), job);
    }

    fn copy(&self, text: String) {
        self.host.copy(&text);
    }

    fn copy_link(&self, puzzle: String) {
        self.host.copy_link(&puzzle);
    }

    fn has_glyphs(&self, text: &str, font: &str) -> bool {
        let window = self.window.upgrade();
        window.is_some_and(|window| glyphs::has_glyphs(text, font, window.window()))
    }

    /// A page cannot end itself, and so is not capable of quitting.
    fn quit(&self) {}
}
