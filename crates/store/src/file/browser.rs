//! The database in a browser's private file system, which one worker holds at a time.
//!
//! It has a rollback journal in place of the log, and no renaming: a damaged file stays as it is,
//! and the one with the next number takes over.

use std::io::Cursor;

use rusqlite::{Connection, TransactionBehavior};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};

use super::connection::{self, MOST_SET_ASIDE, SHRINK_AT_COMMITS, transact};
use super::fault::Fault;
use super::pages::Pages;
use crate::tables::older;

/// Room for the database, its journal, SQLite's temporary files and a few more that are damaged.
const SPARE_FILES: usize = 4 + MOST_SET_ASIDE;

/// The default has no files, and games last as long as it does.
#[derive(Default)]
pub struct Database {
    files: Option<OpfsSAHPoolUtil>,
    /// Of the file in use.
    number: usize,
    writer: Option<Connection>,
    is_damaged: bool,
    times_set_aside: usize,
}

fn name(number: usize) -> String {
    format!("shudu-{number}.db")
}

impl Database {
    /// Fails where the browser has no such files, or another worker still holds them.
    pub async fn in_private_files() -> Result<Self, OpfsSAHError> {
        let options = OpfsSAHPoolCfgBuilder::new().directory("shudu").build();
        let files = install::<WasmOsCallback>(&options, true).await?;
        // A full disk must not keep the games from being read.
        files.ensure_capacity(files.len()? + SPARE_FILES).await.ok();
        let mut number = 1;
        while files.contains(&name(number + 1))? {
            number += 1;
        }
        Ok(Self {
            files: Some(files),
            number,
            ..Self::default()
        })
    }

    pub(crate) fn is_open(&self) -> bool {
        self.writer.is_some()
    }

    /// Gets ready to write. Returns whether the file is new.
    pub(crate) fn open(&mut self, tell_set_aside: impl Fn(String)) -> Result<bool, Fault> {
        let files = self.files.as_ref().ok_or(Fault::NoFolder)?;
        if self.is_open() {
            return Ok(false);
        }
        let mut attempt = match self.is_damaged {
            true => Err(Fault::Damaged),
            false => for_writing(self.number),
        };
        let is_unusable = matches!(attempt, Err(Fault::Damaged | Fault::Unexpected));
        if is_unusable && self.times_set_aside < MOST_SET_ASIDE {
            let bytes = files.export_db(&name(self.number)).unwrap_or_default();
            let damaged = Pages::new(Cursor::new(bytes), None)?;
            let (mut fresh, _) = for_writing(self.number + 1)?;
            connection::salvage(&damaged, &mut fresh);
            tell_set_aside(name(self.number));
            self.number += 1;
            self.times_set_aside += 1;
            attempt = Ok((fresh, true));
        }
        let (writer, is_new) = attempt?;
        (self.writer, self.is_damaged) = (Some(writer), false);
        Ok(is_new)
    }

    pub(crate) fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        let writer = self.writer.as_mut().ok_or(Fault::Disk)?;
        let mut outcome = transact(writer, TransactionBehavior::Deferred, work);
        if let Err(Fault::Unexpected) = outcome {
            outcome = Err(connection::explain_unexpected(writer));
        }
        self.is_damaged = matches!(outcome, Err(Fault::Damaged));
        self.writer.take_if(|_| self.is_damaged);
        outcome
    }

    pub(crate) fn read<T>(
        &mut self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        if self.is_open() {
            return self.write(query);
        }
        self.files.as_ref().ok_or(Fault::NoFolder)?;
        // An older file that there is no room to migrate.
        let reader = connection::configure(Connection::open(name(self.number))?)?;
        match connection::migration_needed(&reader)? {
            None => {}
            Some(0) => return Err(Fault::Moved),
            Some(_) => older::show_as_current(&reader)?,
        }
        Ok(query(&reader)?)
    }

    // With no log there is none to fold in or to keep room for, and each commit shrinks the file.
    pub(crate) fn checkpoint(&self) -> Result<(), Fault> {
        Ok(())
    }

    pub(crate) fn keep_reserve(&self) {}

    pub(crate) fn release_reserve(&self) -> bool {
        false
    }

    pub(crate) fn shrink(&self) {}
}

/// Creates or migrates the database if need be, and says whether it was created.
fn for_writing(number: usize) -> Result<(Connection, bool), Fault> {
    let mut db = connection::configure(Connection::open(name(number))?)?;
    let version = connection::migration_needed(&db)?;
    if version == Some(0) {
        db.execute_batch(SHRINK_AT_COMMITS)?;
    }
    db.execute_batch("PRAGMA synchronous = FULL")?;
    if version.is_some() {
        connection::migrate(&mut db)?;
    }
    Ok((db, version == Some(0)))
}
