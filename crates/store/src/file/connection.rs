//! What is done with an open database, wherever its file lies.

use std::io::{Read, Seek};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, Result, TransactionBehavior};

use super::fault::Fault;
use super::pages::Pages;
use crate::tables::salvage;
use crate::tables::schema::{self, Version};

/// A disk that spoils every new file must not be filled with them.
pub const MOST_SET_ASIDE: usize = 3;
/// Room for every statement of the crate.
const CACHED_STATEMENTS: usize = 64;
/// Takes effect in an empty file, or at a `VACUUM`.
pub const SHRINK_AT_COMMITS: &str = "PRAGMA auto_vacuum = FULL;";

pub fn configure(db: Connection) -> Result<Connection> {
    // The schema has neither, so any that a file brings along are not ours to run.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    db.pragma_update(None, "temp_store", "MEMORY")?;
    db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    Ok(db)
}

pub fn migrate(db: &mut Connection) -> Result<(), Fault> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if let Some(from) = migration_needed(&transaction)? {
        schema::migrate(&transaction, from)?;
    }
    Ok(transaction.commit()?)
}

/// The version to migrate from, if it is not the present one.
pub fn migration_needed(db: &Connection) -> Result<Option<usize>, Fault> {
    match schema::version(db)? {
        Version::Current => Ok(None),
        Version::Older(version) => Ok(Some(version)),
        Version::Newer => Err(Fault::Newer),
        Version::Foreign => Err(Fault::Damaged),
    }
}

/// Checks the version every time, as a newer release may migrate the file while this one runs.
pub fn transact<T>(
    db: &mut Connection,
    behavior: TransactionBehavior,
    work: impl FnOnce(&Connection) -> Result<T>,
) -> Result<T, Fault> {
    let transaction = db.transaction_with_behavior(behavior)?;
    if migration_needed(&transaction)?.is_some() {
        return Err(Fault::Moved);
    }
    let answer = work(&transaction)?;
    transaction.commit()?;
    Ok(answer)
}

/// Tells damage from a fault of ours, after a statement that cannot fail on a sound database.
pub fn explain_unexpected(db: &Connection) -> Fault {
    match schema::is_intact(db).map_err(Fault::from) {
        Ok(true) => Fault::Unexpected,
        Ok(false) | Err(Fault::Unexpected) => Fault::Damaged,
        Err(fault) => fault,
    }
}

/// Copies all that can be read, or nothing.
pub fn salvage(damaged: &Pages<impl Read + Seek>, fresh: &mut Connection) {
    let copy = |fresh: &Connection| salvage::copy(damaged.rows(), fresh);
    transact(fresh, TransactionBehavior::Immediate, copy).ok();
}
