//! The store, for the one worker that holds the browser's files.

use shudu_store::{Database, Worker};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use super::host::Outbox;
use super::job::WorkerEvent;
use super::{decode, encode};

#[wasm_bindgen]
pub struct Store(Worker);

#[wasm_bindgen]
impl Store {
    pub async fn open(outbox: Outbox) -> Result<Store, JsError> {
        Ok(Self::start(Database::in_private_files().await?, outbox))
    }

    /// Games last as long as the page does, under the usual warning.
    #[wasm_bindgen(js_name = withoutFiles)]
    pub fn without_files(outbox: Outbox) -> Store {
        Self::start(Database::default(), outbox)
    }

    fn start(database: Database, outbox: Outbox) -> Self {
        let report = move |report| outbox.tell(encode(&WorkerEvent::Stored(report)));
        Self(Worker::start(database, Box::new(report)))
    }

    pub fn serve(&mut self, request: &[u8]) {
        self.0.serve(decode(request));
    }

    /// Returns the milliseconds until it is due again, if it is.
    pub fn write(&mut self) -> Option<f64> {
        self.0.write();
        self.0.next_write().map(|wait| wait.as_secs_f64() * 1000.0)
    }

    /// Returns whether every move is saved.
    pub fn flush(&mut self) -> bool {
        self.0.finish();
        !self.0.has_unsaved_moves()
    }
}
