//! The shell's platform in a browser. The page and its workers run this one module, and the
//! scripts in `web/site` carry its messages between them.

mod host;
mod job;
mod page;
mod platform;
mod storage;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Shows a panic's message in the console; the browser itself says only "unreachable".
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| host::log_error(&panic.to_string())));
}

fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message has a known length")
}

fn decode<T: DeserializeOwned>(message: &[u8]) -> T {
    postcard::from_bytes(message).expect("both ends run the same module")
}
