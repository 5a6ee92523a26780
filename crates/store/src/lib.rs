//! Keeps games, settings and statistics in SQLite, on a thread or in a web worker.
//!
//! This crate serves the Shudu app alone and is no interface for other programs.
//! `docs/storage.md` has the guarantees and the schema.

#![doc(hidden)]

mod collection_writes;
mod file;
mod memory;
mod queries;
mod save;
mod tables;
#[cfg(not(target_family = "wasm"))]
mod thread;
mod worker;

#[cfg(not(target_family = "wasm"))]
pub use thread::Store;
#[cfg(target_family = "wasm")]
pub use {file::Database, worker::Worker};
