//! The store on an operating system: a thread that takes requests from a channel.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};

use shudu_game::library::{Report, Request};

use crate::file::Database;
use crate::worker::Worker;

/// Bounds how long a flood of requests can put off a write.
const MOST_BATCH_MESSAGES: usize = 256;

enum Message {
    Request(Request),
    Flush(Sender<()>),
    Stop,
}

/// One window's way to the database. Dropping it makes a last attempt to save, and waits for that.
#[derive(Debug)]
pub struct Store {
    inbox: Sender<Message>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// Returns at once. With no `folder`, games last as long as the store does.
    ///
    /// `report` runs on the storage thread, so it must not wait for the thread that flushes.
    pub fn start(
        folder: Option<PathBuf>,
        report: impl Fn(Report) + Send + 'static,
    ) -> io::Result<Self> {
        let (inbox, messages) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("storage".into())
            .spawn(move || run(Database::new(folder), Box::new(report), &messages))?;
        Ok(Self {
            inbox,
            thread: Some(thread),
        })
    }

    /// Never blocks.
    pub fn send(&self, request: Request) {
        self.post(Message::Request(request));
    }

    /// Waits until every earlier request is answered and all that is unsaved was tried once more.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.post(Message::Flush(done));
        wait.recv().ok();
    }

    fn post(&self, message: Message) {
        // The thread ends early only if `report` panics, and then nobody is listening.
        self.inbox.send(message).ok();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.post(Message::Stop);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn run(database: Database, report: Box<dyn Fn(Report)>, messages: &Receiver<Message>) {
    let mut worker = Worker::start(database, report);
    while serve_batch(&mut worker, messages) {
        worker.write();
    }
    worker.finish();
    worker.database.close();
}

/// Takes all that is queued, so that a run of saves becomes one write. False means stop.
fn serve_batch(worker: &mut Worker, messages: &Receiver<Message>) -> bool {
    let first = match worker.next_write() {
        Some(wait) => messages.recv_timeout(wait),
        None => messages.recv().map_err(RecvTimeoutError::from),
    };
    let Ok(first) = first else {
        return matches!(first, Err(RecvTimeoutError::Timeout));
    };
    let queued = messages.try_iter().take(MOST_BATCH_MESSAGES);
    for message in [first].into_iter().chain(queued) {
        match message {
            Message::Request(request) => worker.serve(request),
            Message::Flush(done) => {
                worker.finish();
                done.send(()).ok();
            }
            Message::Stop => return false,
        }
    }
    true
}
