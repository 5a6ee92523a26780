//! Reading and writing the files that the player names. All of it waits for the disk.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use shudu_common::Language;
use shudu_game::library::{Reason, Refusal};
use shudu_game::session::Import;

use super::terminal::report;
use crate::shell::exchange::{import, import_or_tell};

/// An argument that is no puzzle and no file, with fewer of a line's characters, is a mistyped name.
const FEWEST_CELLS: usize = 30;

pub(super) fn read(path: &Path, language: Language) -> Import {
    import(&file_name(path), shudu_formats::read_file(path, language))
}

pub(super) fn read_paste(text: &str) -> Import {
    import("", shudu_formats::read_text(text))
}

/// A file's name or a puzzle. A terminal is told of a failure too.
pub(super) fn read_argument(argument: &OsStr, language: Language) -> Import {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    let cells = text
        .chars()
        .filter(|c| c.is_numeric() || ".*_".contains(*c));
    let is_puzzle = !path.exists()
        && (cells.count() >= FEWEST_CELLS
            || text.contains("://")
            || shudu_formats::read_text(&text).is_ok());
    if is_puzzle {
        import_or_tell("", shudu_formats::read_text(&text), |error| {
            error.line.take_if(|_| !text.contains('\n'));
            report(error);
        })
    } else {
        import_or_tell(
            &file_name(path),
            shudu_formats::read_file(path, language),
            |error| {
                report(&format_args!("{text}: {error}"));
            },
        )
    }
}

/// Gives "week1" the extension of the `suggested` name, as not every dialog does. The dialog has
/// asked only about the name as typed, so that stays if either file is there.
pub(super) fn with_extension(typed: PathBuf, suggested: &str) -> PathBuf {
    let whole = typed.with_extension(Path::new(suggested).extension().unwrap_or_default());
    let is_free = |path: &Path| path.symlink_metadata().is_err();
    match typed.extension().is_none() && is_free(&typed) && is_free(&whole) {
        true => whole,
        false => typed,
    }
}

/// `make` may take long, so the path is tried first. `None` if it gives up.
/// A terminal is told of a failure too, since the window may have closed by now.
pub(super) fn write(
    path: &Path,
    make: impl FnOnce() -> Option<Result<Vec<u8>, Reason>>,
) -> Option<Result<(), Refusal>> {
    let fail = |error: io::Error| {
        report(&format_args!("{}: {error}", path.display()));
        write_failure(error.kind())
    };
    let outcome = match shudu_formats::check_writable(path) {
        Ok(()) => make()?.and_then(|bytes| shudu_formats::save(path, &bytes).map_err(fail)),
        Err(error) => Err(fail(error)),
    };
    Some(outcome.map_err(|reason| Refusal {
        file: file_name(path),
        line: None,
        reason,
    }))
}

fn write_failure(kind: ErrorKind) -> Reason {
    use ErrorKind::*;
    match kind {
        StorageFull | QuotaExceeded | FileTooLarge => Reason::DiskFull,
        PermissionDenied | ReadOnlyFilesystem => Reason::WriteDenied,
        NotFound => Reason::NoSuchFolder,
        _ => Reason::WriteFailed,
    }
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}
