//! The ways to open a database: for writing, and for reading where nothing may be written.

use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, OpenFlags, Result};

use super::connection::{SHRINK_AT_COMMITS, migrate, migration_needed};
use super::fault::Fault;
use super::folder::{has_log, is_truncated};
use super::lock::wait_for_lock;
use crate::tables::schema::{self, Version};

const LOCKLESS_VFS: &str = if cfg!(windows) {
    "vfs=win32-none"
} else {
    "vfs=unix-none"
};

/// `FULL` syncs the log at each commit; `fullfsync` makes macOS mean it. The log is kept
/// to about a megabyte, so that a checkpoint never holds up the next move for long.
const WRITER_PRAGMAS: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA wal_autocheckpoint = 250;
    PRAGMA journal_size_limit = 2097152;
    PRAGMA journal_mode = WAL;
";

/// Creates or migrates the database if need be, and says whether it was created.
pub fn for_writing(path: &Path) -> Result<(Connection, bool), Fault> {
    if is_truncated(path) {
        return Err(Fault::Damaged);
    }
    let mut db = configure(Connection::open(path)?)?;
    // Before any read, which would leave a log behind with the same lack of permissions.
    if db.is_readonly(MAIN_DB)? {
        return Err(Fault::ReadOnly);
    }
    let version = migration_needed(&db)?;
    // Now that the header is read, this means that it names a format unknown to SQLite.
    if db.is_readonly(MAIN_DB)? {
        return Err(Fault::Damaged);
    }
    if version == Some(0) {
        db.execute_batch(SHRINK_AT_COMMITS)?;
    }
    db.execute_batch(WRITER_PRAGMAS)?;
    if version.is_some() {
        let outcome = migrate(&mut db);
        // The log of a failed attempt would keep all the room that the disk had left.
        if matches!(outcome, Err(Fault::Full | Fault::Disk)) {
            checkpoint(&db).ok();
        }
        outcome?;
    }
    Ok((db, version == Some(0)))
}

/// Looks at the main file alone and creates nothing beside it.
pub fn is_main_file_newer(path: &Path) -> bool {
    read_only(path, "immutable=1").and_then(|db| schema::version(&db)) == Ok(Version::Newer)
}

/// For one query on a full or read-only disk. Shares locks with other windows where it can.
pub fn for_reading(path: &Path) -> Result<Connection> {
    let shared = || read_only(path, "readonly_shm=1").ok();
    let usable = has_usable_log(path)
        .then(shared)
        .flatten()
        .filter(|db| schema::version(db).is_ok());
    usable.map_or_else(|| without_locks(path), Ok)
}

/// Needs no shared-memory file, and changes none.
fn without_locks(path: &Path) -> Result<Connection> {
    if !has_usable_log(path) {
        return read_only(path, "immutable=1");
    }
    let db = read_only(path, LOCKLESS_VFS)?;
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(db)
}

/// Even a reader deletes the log of a truncated file.
fn has_usable_log(path: &Path) -> bool {
    has_log(path) && !is_truncated(path)
}

fn read_only(path: &Path, parameter: &str) -> Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let uri = format!("file:{escaped}?{parameter}");
    configure(Connection::open_with_flags(uri, flags)?)
}

fn configure(mut db: Connection) -> Result<Connection> {
    // Closing must not write to a file that turned out to be damaged or newer.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    db.busy_handler(Some(wait_for_lock))?;
    super::connection::configure(db)
}

/// Folds the log into the main file, unless another window still has it open.
pub fn close_cleanly(db: Connection) {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)
        .ok();
}

/// Folds the log into the main file and empties it, so that the disk gets its room back.
pub fn checkpoint(db: &Connection) -> Result<()> {
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
}

/// A file made without `auto_vacuum` is rebuilt with it, but only when it is half empty:
/// that takes room and memory for all that is in it.
pub fn shrink(db: &Connection) -> Result<()> {
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    checkpoint(db)?;
    if 2 * pragma("freelist_count")? >= pragma("page_count")? {
        db.execute_batch(SHRINK_AT_COMMITS)?;
        db.execute_batch("VACUUM")?;
        checkpoint(db)?;
    }
    Ok(())
}
