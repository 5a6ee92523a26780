//! From what a reader found to a puzzle to play or a collection to store.

use std::cell::Cell;
use std::io::ErrorKind;

use shudu_engine::{CellSet, Digit, DigitSet, InvalidPuzzle, Layout, Puzzle, Rules};
use shudu_formats::{Cause, Document, Entry, ReadError};
use shudu_game::library::{
    CollectionId, ImportedPuzzle, ImportedPuzzles, PackedRules, Reason, Refusal,
};
use shudu_game::play::About;
use shudu_game::session::Import;

/// `file` is empty for a text that has no name.
pub fn import(file: &str, document: Result<Document, ReadError>) -> Import {
    import_or_tell(file, document, |_| {})
}

/// As [`import`], for a caller that tells of a refusal elsewhere too.
pub fn import_or_tell(
    file: &str,
    document: Result<Document, ReadError>,
    tell: impl FnOnce(&mut ReadError),
) -> Import {
    let import = document.and_then(|document| playable(file, document));
    import.unwrap_or_else(|mut error| {
        tell(&mut error);
        Import::Refused(refusal(file, error))
    })
}

/// The puzzles of a collection are proved later, as they are rated.
fn playable(file: &str, document: Document) -> Result<Import, ReadError> {
    let Document { title, puzzles } = document;
    if let [Ok(only)] = &puzzles[..] {
        prove_if_quick(only)?;
        return Ok(Import::One(Box::new(imported_puzzle(only))));
    }
    let mut errors = puzzles
        .iter()
        .filter_map(|found| found.as_ref().err().copied());
    let first_error = errors.next();
    let readable = Vec::from_iter(puzzles.iter().flatten().map(imported_puzzle));
    if let (Some(error), []) = (first_error, &readable[..]) {
        return Err(error);
    }
    Ok(Import::Several(ImportedPuzzles {
        id: identify(&readable),
        name: title.unwrap_or_else(|| file.into()),
        puzzles: readable,
        skipped: first_error.map(|first| (1 + errors.count(), refusal(file, first))),
    }))
}

/// A long search is left to the game, where the player can give it up.
fn prove_if_quick(entry: &Entry) -> Result<(), ReadError> {
    const MOST_LOOKS: u32 = 40;
    let looks = Cell::new(0);
    let is_slow = || looks.replace(looks.get() + 1) >= MOST_LOOKS;
    match Puzzle::with_rules_cancellable(entry.rules.clone(), entry.givens, &is_slow) {
        Ok(_) | Err(InvalidPuzzle::Undecided(_)) => Ok(()),
        Err(_) => entry.puzzle().map(drop),
    }
}

fn refusal(file: &str, error: ReadError) -> Refusal {
    let reason = match error.cause {
        Cause::Io(ErrorKind::NotFound) => Reason::NoSuchFile,
        Cause::Io(ErrorKind::PermissionDenied) => Reason::ReadDenied,
        Cause::Io(_) => Reason::ReadFailed,
        Cause::Text(fault) => Reason::Text(fault),
        Cause::Puzzle(fault) => Reason::Unplayable(fault),
    };
    Refusal {
        file: file.into(),
        line: error.line,
        reason,
    }
}

/// FNV-1a over the digits and the rules, since the id is stored and the standard hasher may change.
fn identify(puzzles: &[ImportedPuzzle]) -> CollectionId {
    let bytes = puzzles.iter().flat_map(|puzzle| {
        let digits = [puzzle.givens, puzzle.entries]
            .into_iter()
            .flat_map(|grid| {
                (Rules::classic().cells().iter())
                    .map(move |cell| grid.get(cell).map_or(0, Digit::get))
            });
        digits.chain(puzzle.rules.layout().into_iter().flat_map(layout_bytes))
    });
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    CollectionId(bytes.fold(0xcbf2_9ce4_8422_2325, mix).cast_signed())
}

fn layout_bytes(layout: &Layout) -> impl Iterator<Item = u8> {
    // No cell has an index as high as the byte that ends its group.
    let group = |cells: CellSet, end: u8| cells.iter().map(|it| it.index() as u8).chain([end]);
    let diagonals = layout.diagonals.iter().map(|it| it.cells(layout.side));
    let houses = diagonals.chain(layout.extra_houses.iter().copied());
    let cages = layout
        .cages
        .iter()
        .map(|it| (it.cells, 100 + it.sum.unwrap_or(0)));
    let groups = houses.map(|cells| (cells, 99)).chain(cages);
    (layout.regions.into_iter()).chain(groups.flat_map(move |(cells, end)| group(cells, end)))
}

fn imported_puzzle(entry: &Entry) -> ImportedPuzzle {
    let if_any = |all: &[DigitSet]| match all.iter().all(|notes| notes.is_empty()) {
        true => Vec::new(),
        false => all.into(),
    };
    ImportedPuzzle {
        rules: PackedRules::from(&entry.rules),
        givens: entry.givens,
        entries: entry.entries,
        notes: if_any(&entry.notes),
        corner_notes: if_any(&entry.corner_notes),
        about: About {
            title: entry.name.clone().unwrap_or_default(),
            author: entry.author.clone().unwrap_or_default(),
            ruleset: entry.ruleset.clone().unwrap_or_default(),
        },
        line: Some(entry.line),
    }
}
