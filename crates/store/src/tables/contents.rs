//! The stored forms of what cells hold, and of the moves that change it.

use shudu_engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Rules};
use shudu_game::library::ImportedPuzzle;
use shudu_game::play::{Change, Colour, Content, Link, MoveKind, NoteColours};

use super::encoding::{decode_cell, encode_cell, zero_or};

const REVEALED: u8 = 1 << 7;
/// Among the bits of the notes: corner notes and the colours of notes follow.
const HAS_MORE: u16 = 1 << 15;

const PLAIN_KINDS: [(MoveKind, &str); 15] = [
    (MoveKind::Enter, "enter"),
    (MoveKind::Note, "note"),
    (MoveKind::Clear, "clear"),
    (MoveKind::Paint, "paint"),
    (MoveKind::FillNotes, "fill"),
    (MoveKind::Solve, "solve"),
    (MoveKind::Restart, "restart"),
    (MoveKind::Hint, "hint"),
    (MoveKind::Mend, "mend"),
    (MoveKind::Import, "import"),
    (MoveKind::CornerNote, "corner"),
    (MoveKind::Singles, "singles"),
    (MoveKind::Checkpoint, "checkpoint"),
    (MoveKind::KeepGuess, "keep"),
    (MoveKind::DropGuess, "drop"),
];

/// A word, and then any numbers.
pub fn encode_move_kind(kind: MoveKind) -> String {
    let (word, numbers) = match kind {
        MoveKind::Link(Link { ends, strong }) => {
            let numbers = ends.map(|end| [encode_cell(end.cell()), end.digit().get()]);
            (if strong { "strong" } else { "weak" }, numbers.concat())
        }
        MoveKind::Unmark(cells) => ("unmark", cells.iter().map(encode_cell).collect()),
        _ => {
            let plain = PLAIN_KINDS.iter().find(|it| it.0 == kind);
            (plain.map_or("", |it| it.1), Vec::new())
        }
    };
    (numbers.iter()).fold(word.into(), |text, number| format!("{text} {number}"))
}

pub fn decode_move_kind(text: &str) -> Option<MoveKind> {
    let mut words = text.split(' ');
    let word = words.next()?;
    let numbers: Vec<u8> = words.map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let end = |cell, digit| Some(Candidate::new(decode_cell(cell)?, Digit::new(digit)?));
    Some(match (word, &numbers[..]) {
        ("strong" | "weak", &[cell, digit, other_cell, other_digit]) => MoveKind::Link(Link {
            ends: [end(cell, digit)?, end(other_cell, other_digit)?],
            strong: word == "strong",
        }),
        ("unmark", cells) => {
            let cells: Option<CellSet> = cells.iter().copied().map(decode_cell).collect();
            MoveKind::Unmark(cells?)
        }
        _ => PLAIN_KINDS.iter().find(|it| it.1 == text)?.0,
    })
}

/// For each change: the cell, the content before and the content after.
pub fn encode_changes(changes: &[Change]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for change in changes {
        bytes.push(encode_cell(change.cell));
        bytes.extend(encode_content(change.before));
        bytes.extend(encode_content(change.after));
    }
    bytes
}

pub fn decode_changes(mut bytes: &[u8]) -> Option<Vec<Change>> {
    let mut changes = Vec::new();
    while let Some(&cell) = bytes.split_off_first() {
        changes.push(Change {
            cell: decode_cell(cell)?,
            before: take_content(&mut bytes)?,
            after: take_content(&mut bytes)?,
        });
    }
    Some(changes)
}

/// `RCCC DDDD` (revealed, colour, digit), then the notes as 16 bits, the low byte first.
fn encode_content(content: Content) -> Vec<u8> {
    let revealed = if content.revealed { REVEALED } else { 0 };
    let colour = |colour: Option<Colour>| colour.map_or(0, Colour::number);
    let first = revealed | colour(content.colour) << 4 | content.digit.map_or(0, Digit::get);
    let has_more =
        !content.corner_notes.is_empty() || content.note_colours != NoteColours::default();
    let mut bytes = vec![first];
    bytes.extend((note_bits(content.notes) | if has_more { HAS_MORE } else { 0 }).to_le_bytes());
    if has_more {
        bytes.extend(note_bits(content.corner_notes).to_le_bytes());
        bytes.extend(content.note_colours.map(colour));
    }
    bytes
}

fn take_content(bytes: &mut &[u8]) -> Option<Content> {
    let whole = *bytes;
    let first = *bytes.split_off_first()?;
    let bits = take_bits(bytes)?;
    let mut content = Content {
        digit: zero_or(first & 0xf, Digit::new)?,
        revealed: first & REVEALED != 0,
        notes: notes_of(bits),
        colour: zero_or((first & !REVEALED) >> 4, Colour::new)?,
        ..Content::default()
    };
    if bits & HAS_MORE != 0 {
        content.corner_notes = notes_of(take_bits(bytes)?);
        for colour in &mut content.note_colours {
            *colour = zero_or(*bytes.split_off_first()?, Colour::new)?;
        }
    }
    let has_no_stray_bits = encode_content(content) == whole[..whole.len() - bytes.len()];
    has_no_stray_bits.then_some(content)
}

fn take_bits(bytes: &mut &[u8]) -> Option<u16> {
    Some(u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?))
}

pub fn note_bits(notes: DigitSet) -> u16 {
    notes.iter().map(|digit| 1 << (digit.get() - 1)).sum()
}

pub fn notes_of(bits: u16) -> DigitSet {
    let digits = Rules::classic().digits().iter();
    digits
        .filter(|&it| bits & note_bits(it.into()) != 0)
        .collect()
}

/// The content of every cell, or nothing for a puzzle without entries and notes.
pub fn encode_position(puzzle: &ImportedPuzzle) -> Option<Vec<u8>> {
    let content = |cell: Cell| Content {
        digit: puzzle.entries.get(cell),
        notes: puzzle.notes.get(cell.index()).copied().unwrap_or_default(),
        corner_notes: puzzle
            .corner_notes
            .get(cell.index())
            .copied()
            .unwrap_or_default(),
        ..Content::default()
    };
    let is_begun = !puzzle.notes.is_empty()
        || !puzzle.corner_notes.is_empty()
        || puzzle.entries != Grid::default();
    let cells = Rules::classic().cells().iter();
    is_begun.then(|| cells.map(content).flat_map(encode_content).collect())
}

pub fn decode_position(mut bytes: &[u8]) -> Option<(Grid, Vec<DigitSet>, Vec<DigitSet>)> {
    let (mut entries, mut notes, mut corner_notes) = (Grid::default(), Vec::new(), Vec::new());
    for cell in Rules::classic().cells() {
        if bytes.is_empty() {
            break;
        }
        let content = take_content(&mut bytes)?;
        entries.set(cell, content.digit);
        notes.push(content.notes);
        corner_notes.push(content.corner_notes);
    }
    if corner_notes.iter().all(|it| it.is_empty()) {
        corner_notes.clear();
    }
    Some((entries, notes, corner_notes))
}
