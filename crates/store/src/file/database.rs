//! Opens the database, runs transactions on it, and replaces it when it is damaged.

use std::path::PathBuf;

use file_id::FileId;
use rusqlite::{Connection, TransactionBehavior};

use super::connect;
use super::fault::Fault;
use super::folder::Folder;
use super::pages::Pages;
use crate::tables::{older, salvage, schema};

/// A disk that spoils every new file must not be filled with them.
const MOST_SET_ASIDE: usize = 3;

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
        let path = self.to_salvage.take();
        if let Some((Ok(damaged), writer)) = path
            .map(|path| Pages::open(&path))
            .zip(self.writer.as_mut())
        {
            let copy = |fresh: &Connection| salvage::copy(damaged.rows(), fresh);
            transact(writer, TransactionBehavior::Immediate, copy).ok();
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
        match connect::migration_needed(&snapshot)? {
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
            (Fault::Unexpected, _, Some(writer)) => {
                match schema::is_intact(writer).map_err(Fault::from) {
                    Ok(true) => Fault::Unexpected,
                    Ok(false) | Err(Fault::Unexpected) => Fault::Damaged,
                    Err(fault) => fault,
                }
            }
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

/// Checks the version every time, as a newer release may migrate the file while this one runs.
fn transact<T>(
    db: &mut Connection,
    behavior: TransactionBehavior,
    work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> Result<T, Fault> {
    let transaction = db.transaction_with_behavior(behavior)?;
    if connect::migration_needed(&transaction)?.is_some() {
        return Err(Fault::Moved);
    }
    let answer = work(&transaction)?;
    transaction.commit()?;
    Ok(answer)
}
