//! Looks at the files behind the store's back.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::TempDir;

/// With every sign that means something in a URI, as far as the system allows it in a name.
pub const ODD_NAME: &str = if cfg!(windows) {
    "数独 100%#"
} else {
    "数独 100%?#"
};

pub fn folder() -> TempDir {
    tempfile::tempdir().unwrap()
}

pub fn database(folder: impl AsRef<Path>) -> PathBuf {
    folder.as_ref().join("shudu.db")
}

pub fn connect(folder: impl AsRef<Path>) -> Connection {
    Connection::open(database(folder)).unwrap()
}

pub fn execute(folder: impl AsRef<Path>, sql: &str) {
    connect(folder).execute_batch(sql).unwrap();
}

pub fn count(folder: impl AsRef<Path>, rows: &str) -> i64 {
    let sql = format!("SELECT count(*) FROM {rows}");
    let db = connect(folder);
    db.query_row(&sql, [], |row| row.get(0)).unwrap()
}

pub fn assert_sound(folder: impl AsRef<Path>) {
    let problems = "pragma_integrity_check WHERE integrity_check != 'ok'";
    assert_eq!(count(&folder, problems), 0);
    let orphans = "moves WHERE game NOT IN (SELECT id FROM games)";
    assert_eq!(count(&folder, orphans), 0);
    let orphans = "undone_mistakes WHERE game NOT IN (SELECT id FROM games)";
    assert_eq!(count(&folder, orphans), 0);
    let orphans = "about WHERE game NOT IN (SELECT id FROM games)";
    assert_eq!(count(&folder, orphans), 0);
}

/// Every file but the shared memory, which holds no data.
pub fn contents(folder: impl AsRef<Path>) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    files
        .map(|file| (file.file_name().into_string().unwrap(), file.path()))
        .filter(|(name, _)| !name.ends_with("-shm"))
        .map(|(name, path)| (name, fs::read(path).unwrap()))
        .collect()
}

/// What a crash at this moment would leave.
pub fn copy_of(original: impl AsRef<Path>) -> TempDir {
    let copy = folder();
    for (name, bytes) in contents(original) {
        fs::write(copy.path().join(name), bytes).unwrap();
    }
    copy
}

/// Of all the files together.
pub fn size(folder: impl AsRef<Path>) -> usize {
    contents(folder).values().map(Vec::len).sum()
}
