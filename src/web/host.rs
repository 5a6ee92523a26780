//! What the scripts do for the game. `web/site/app/host.js` and `worker.js` have the other side.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub(super) fn log_error(message: &str);

    /// The page's. No method calls back before it has returned.
    pub type Host;

    #[wasm_bindgen(method)]
    pub(super) fn locale(this: &Host) -> String;
    /// As `2026-01-31`.
    #[wasm_bindgen(method)]
    pub(super) fn today(this: &Host) -> String;
    #[wasm_bindgen(method)]
    pub(super) fn store(this: &Host, request: Vec<u8>);
    /// Runs a job in a worker, which can be cancelled by its `id`.
    #[wasm_bindgen(method, js_name = startJob)]
    pub(super) fn start_job(this: &Host, id: u32, job: Vec<u8>);
    #[wasm_bindgen(method, js_name = cancelJob)]
    pub(super) fn cancel_job(this: &Host, id: u32);
    /// These two start the job with the bytes that they get.
    #[wasm_bindgen(method, js_name = readFile)]
    pub(super) fn read_file(this: &Host, id: u32, job: Vec<u8>, file: usize, most_bytes: usize);
    #[wasm_bindgen(method, js_name = readClipboard)]
    pub(super) fn read_clipboard(this: &Host, id: u32, job: Vec<u8>);
    #[wasm_bindgen(method, js_name = chooseFile)]
    pub(super) fn choose_file(this: &Host);
    #[wasm_bindgen(method)]
    pub(super) fn copy(this: &Host, text: &str);
    #[wasm_bindgen(method, js_name = copyLink)]
    pub(super) fn copy_link(this: &Host, puzzle: &str);

    /// A worker's way to the page.
    pub type Outbox;

    #[wasm_bindgen(method)]
    pub(super) fn tell(this: &Outbox, event: Vec<u8>);
    #[wasm_bindgen(method)]
    pub(super) fn download(this: &Outbox, name: &str, contents: Vec<u8>);
}
