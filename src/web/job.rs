//! Work that runs in a worker. None looks out for a cancellation, since that ends the worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use shudu_common::Language;
use shudu_formats::{Document, ReadError, read_bytes, read_text};
use shudu_game::library::{Reason, Refusal, Report, RequestId};
use shudu_game::session::{Import, PlatformEvent, Search, SearchResult};
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

use super::host::Outbox;
use super::{decode, encode};
use crate::shell::exchange::{self, OutgoingFile};

/// How long a collection is rated between two showings of its progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Serialize, Deserialize)]
pub(super) enum Job {
    Search(RequestId, Search),
    ReadFile(RequestId, String, Language),
    ReadClipboard(RequestId),
    Write(RequestId, OutgoingFile),
}

/// Those of the platform's events that come from a worker.
#[derive(Serialize, Deserialize)]
pub(super) enum WorkerEvent {
    Found(RequestId, SearchResult),
    Stored(Report),
    Read(RequestId, Import),
    Printing(RequestId, u8),
    Written(RequestId, Result<(), Refusal>),
}

impl From<WorkerEvent> for PlatformEvent {
    fn from(event: WorkerEvent) -> Self {
        match event {
            WorkerEvent::Found(request, result) => Self::Found(request, result),
            WorkerEvent::Stored(report) => Self::Stored(report),
            WorkerEvent::Read(request, import) => Self::Read(request, import),
            WorkerEvent::Printing(request, percent) => Self::Printing(request, percent),
            WorkerEvent::Written(request, outcome) => Self::Written(request, outcome),
        }
    }
}

/// `input` is what a reading job reads, unless the browser refused it.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &[u8], input: Option<Vec<u8>>, outbox: &Outbox) {
    let tell = |event: WorkerEvent| outbox.tell(encode(&event));
    let (began, never) = (Instant::now(), &|| false);
    let last_event = match decode(job) {
        Job::Search(request, search) => {
            let report_due = || began.elapsed() > PROGRESS_INTERVAL;
            let result = search.run(rand::random(), &report_due, never);
            result.map(|result| WorkerEvent::Found(request, result))
        }
        Job::ReadFile(request, name, language) => {
            let found = match input {
                Some(bytes) => import(&name, read_bytes(&bytes, language)),
                None => Import::Refused(refusal(name, Reason::ReadFailed)),
            };
            Some(WorkerEvent::Read(request, found))
        }
        Job::ReadClipboard(request) => {
            let found = match input {
                Some(bytes) => import("", read_text(&String::from_utf8_lossy(&bytes))),
                None => Import::Refused(Reason::ClipboardFailed.into()),
            };
            Some(WorkerEvent::Read(request, found))
        }
        Job::Write(request, file) => {
            let name = file.suggested_name.clone();
            let progress = |percent| tell(WorkerEvent::Printing(request, percent));
            file.make(rand::random(), &progress, never).map(|made| {
                let outcome = made.map(|contents| outbox.download(&name, contents));
                WorkerEvent::Written(request, outcome.map_err(|reason| refusal(name, reason)))
            })
        }
    };
    last_event.into_iter().for_each(tell);
}

pub(super) fn import(file: &str, document: Result<Document, ReadError>) -> Import {
    let import = document.and_then(|document| exchange::import(file, document));
    import.unwrap_or_else(|error| Import::Refused(exchange::refusal(file, error)))
}

fn refusal(file: String, reason: Reason) -> Refusal {
    Refusal {
        file,
        ..reason.into()
    }
}
