//! Opens the database, runs transactions on it, and replaces it when it is damaged.

use std::fs::File;
use std::path::PathBuf;

use file_id::FileId;
use rusqlite::{Connection, TransactionBehavior};

use super::connect;
use super::connection::{self, MOST_SET_ASIDE, transact};
use super::fault::Fault;
use super::folder::{Folder, log_of};
use super::pages::Pages;
use crate::tables::older;

pub struct Database {
    folder: Option<Folder>,
    writer: Option<Connection>,
    /// The file that `writer` has open, or had last.
    opened: Option<FileId>,
    /// Whether that file has to be set aside.
    is_damaged: bool,
    times_set_aside: usize,
    to_salvage: Option<PathBuf>,
}

impl Database {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder: folder.map(Folder::new),
            writer: None,
            opened: None,
            is_damaged: false,
            times_set_aside: 0,
            to_salvage: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.writer.is_some()
    }

    /// Gets ready to write. Returns whether the file is another than the one used before.
    pub fn open(&mut self, tell_set_aside: impl Fn(String)) -> Result<bool, Fault> {
        let folder = self.folder.clone().ok_or(Fault::NoFolder)?;
        if self.is_open() && folder.database_id() == self.opened {
            return Ok(false);
        }
        self.writer = None;
        if connect::is_main_file_newer(&folder.database()) {
            return Err(Fault::Newer);
        }
        let _lock = folder.lock()?;
        // If the file is another by now, another window has dealt with the damage.
        let known_damage = self.is_damaged && folder.database_id() == self.opened;
        let mut attempt = if known_damage {
            Err(Fault::Damaged)
        } else {
            connect::for_writing(&folder.database())
        };
        let is_unusable = matches!(attempt, Err(Fault::Damaged | Fault::Unexpected));
        if is_unusable && self.times_set_aside < MOST_SET_ASIDE {
            let name = folder.set_aside()?;
            self.times_set_aside += 1;
            self.is_damaged = false;
            self.to_salvage = Some(folder.file(&name));
            tell_set_aside(name);
            attempt = connect::for_writing(&folder.database());
        }
        let (writer, is_new) = attempt.map_err(|fault| self.explain(fault))?;
        let previous = self.opened;
        self.opened = folder.database_id();
        self.is_damaged = false;
        self.writer = Some(writer);
        self.salvage();
        Ok(is_new || previous.is_some() && previous != self.opened)
    }

    /// Tried once: a disk with no room for a copy may still have room for the game in hand.
    fn salvage(&mut self) {
        if let Some((path, writer)) = self.to_salvage.take().zip(self.writer.as_mut())
            && let Ok(main) = File::open(&path)
            && let Ok(damaged) = Pages::new(main, File::open(log_of(&path)).ok())
        {
            connection::salvage(&damaged, writer);
        }
    }

    pub fn keep_reserve(&self) {
        if let Some(folder) = self.folder.as_ref().filter(|_| self.is_open()) {
            folder.keep_reserve();
        }
    }

    /// Returns whether that made room.
    pub fn release_reserve(&self) -> bool {
        self.folder.as_ref().is_some_and(Folder::release_reserve)
    }

    pub fn checkpoint(&self) -> Result<(), Fault> {
        let writer = self.writer.as_ref().ok_or(Fault::Disk)?;
        connect::checkpoint(writer).map_err(|error| self.explain(error.into()))
    }

    /// If it fails, the room is still used again for later games.
    pub fn shrink(&self) {
        self.writer.as_ref().map(connect::shrink);
    }

    pub fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        self.use_writer(TransactionBehavior::Immediate, work)
    }

    pub fn read<T>(
        &mut self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        if self.is_open() {
            return self.use_writer(TransactionBehavior::Deferred, query);
        }
        let folder = self.folder.as_ref().ok_or(Fault::NoFolder)?;
        let mut reader = connect::for_reading(&folder.database())?;
        let snapshot = reader.transaction()?;
        match connection::migration_needed(&snapshot)? {
            None => {}
            Some(0) => return Err(Fault::Moved),
            Some(_) => older::show_as_current(&snapshot)?,
        }
        Ok(query(&snapshot)?)
    }

    fn use_writer<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        let writer = self.writer.as_mut().ok_or(Fault::Disk)?;
        let outcome = transact(writer, behavior, work);
        // Checked afterwards, as another window may set the file aside during the commit.
        let is_in_place = self.folder.as_ref().and_then(Folder::database_id) == self.opened;
        let fault = match outcome {
            _ if !is_in_place => Fault::Moved,
            Ok(answer) => return Ok(answer),
            Err(fault) => self.explain(fault),
        };
        self.is_damaged = fault == Fault::Damaged;
        // A file that has become writable again has to be opened anew.
        self.writer.take_if(|_| fault != Fault::Busy);
        Err(fault)
    }

    /// Looks into the faults that do not name their cause.
    fn explain(&self, fault: Fault) -> Fault {
        match (fault, &self.folder, &self.writer) {
            (Fault::Disk, Some(folder), _) => folder.probe(),
            (Fault::Unexpected, _, Some(writer)) => connection::explain_unexpected(writer),
            _ => fault,
        }
    }

    pub fn close(mut self) {
        let is_still_ours = self.is_open() && self.read(|_| Ok(())).is_ok();
        if let Some(writer) = self.writer.filter(|_| is_still_ours) {
            connect::close_cleanly(writer);
        }
    }
}
