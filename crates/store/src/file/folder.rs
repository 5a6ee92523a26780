//! The data folder and the files in it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use file_id::{FileId, get_file_id};

use super::fault::Fault;
use super::lock::wait_for_lock;

/// SQLite finds these by the name of the database, so they move with it.
const SIDE_FILE_SUFFIXES: [&str; 3] = ["-wal", "-shm", "-journal"];
const SMALLEST_PAGE: u64 = 512;
/// As much as SQLite needs for its shared memory.
const PROBE_SIZE: usize = 32 * 1024;
const RESERVE: &str = "shudu.reserve";
/// Room for the shared memory and for the log of a deletion's first chunk.
const RESERVE_SIZE: u64 = 256 * 1024;

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        // SQLite would take a relative path that begins with `file:` for a URI.
        Self(path::absolute(&path).unwrap_or(path))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.file("shudu.db")
    }

    /// Tells the database from another file that took its name.
    pub fn database_id(&self) -> Option<FileId> {
        get_file_id(self.database()).ok()
    }

    /// Keeps other windows from creating, migrating or replacing the database until dropped.
    pub fn lock(&self) -> Result<File, Fault> {
        if !self.0.is_dir() {
            fs::create_dir_all(&self.0)?;
            // SQLite syncs the folder, but not the entry that leads to it. Not every system can.
            if let Some(parent) = self.0.parent() {
                File::open(parent).and_then(|dir| dir.sync_all()).ok();
            }
        }
        let mut options = File::options();
        options.create(true).write(true).truncate(false);
        let file = options.open(self.file("shudu.lock"))?;
        let mut attempts = 0;
        // A file system without these locks still has those of SQLite.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if !wait_for_lock(attempts) {
                return Err(Fault::Busy);
            }
            attempts += 1;
        }
        Ok(file)
    }

    /// Renames the database and returns its new name. The caller holds the lock.
    pub fn set_aside(&self) -> io::Result<String> {
        let suffixes = || SIDE_FILE_SUFFIXES.into_iter().chain([""]);
        let is_free = |name: &String| {
            suffixes().all(|suffix| {
                suffixed(&self.file(name), suffix)
                    .symlink_metadata()
                    .is_err()
            })
        };
        let name = (1..u32::MAX)
            .map(|number| format!("shudu-damaged-{number}.db"))
            .find(is_free)
            .ok_or(ErrorKind::AlreadyExists)?;
        // The database goes last: SQLite deletes a log that it finds without one.
        let mut moved = Vec::new();
        for suffix in suffixes() {
            let from = suffixed(&self.database(), suffix);
            let to = suffixed(&self.file(&name), suffix);
            match fs::rename(&from, &to) {
                Ok(()) => moved.push((from, to)),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => {
                    for (from, to) in moved {
                        fs::rename(to, from)?;
                    }
                    return Err(error);
                }
            }
        }
        Ok(name)
    }

    /// Holds back some room, without which nothing could be deleted from a full disk.
    /// It leaves as much again for the moves, or else holds back none.
    pub fn keep_reserve(&self) {
        let path = self.file(RESERVE);
        if fs::metadata(&path).is_ok_and(|file| file.len() == RESERVE_SIZE) {
            return;
        }
        let written = File::create(&path).and_then(|mut file| {
            io::copy(&mut io::repeat(0xff).take(2 * RESERVE_SIZE), &mut file)?;
            file.set_len(RESERVE_SIZE)
        });
        if written.is_err() {
            self.release_reserve();
        }
    }

    /// Returns whether there was one.
    pub fn release_reserve(&self) -> bool {
        fs::remove_file(self.file(RESERVE)).is_ok()
    }

    /// Learns from a write of its own why the disk refused one of SQLite's.
    pub fn probe(&self) -> Fault {
        let path = self.file("shudu.probe");
        let written = File::create(&path).and_then(|mut file| file.write_all(&[0; PROBE_SIZE]));
        fs::remove_file(path).ok();
        written.map_or_else(Fault::from, |()| Fault::Disk)
    }
}

/// SQLite would take such a file for a new one, and write over it or delete its log.
pub fn is_truncated(database: &Path) -> bool {
    fs::metadata(database).is_ok_and(|file| match file.len() {
        0 => has_log(database),
        length => file.is_file() && length < SMALLEST_PAGE,
    })
}

/// Whether some of the database may be in its write-ahead log.
pub fn has_log(database: &Path) -> bool {
    fs::metadata(log_of(database)).is_ok_and(|log| log.len() > 0)
}

pub fn log_of(database: &Path) -> PathBuf {
    suffixed(database, "-wal")
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}
