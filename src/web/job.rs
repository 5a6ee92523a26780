//! Work that runs in a worker. None looks out for a cancellation, since that ends the worker.

use serde::{Deserialize, Serialize};
use shudu_common::Language;
use shudu_formats::{read_bytes, read_text};
use shudu_game::library::{Reason, Refusal, Report, RequestId};
use shudu_game::session::{Import, PlatformEvent, Search, SearchResult};
use wasm_bindgen::prelude::wasm_bindgen;
use web_time::Instant;

use super::host::Outbox;
use super::{decode, encode};
use crate::shell::exchange::{OutgoingFile, import};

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
            let result = search.run(rand::random(), &|| began.elapsed(), never);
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

fn refusal(file: String, reason: Reason) -> Refusal {
    Refusal {
        file,
        ..reason.into()
    }
}
