//! Splits a line into cells, however they are set apart.

use shudu_engine::Cell;

use super::cells::{Mark, is_cell, packed};

/// More cells than this on a line were meant as a whole puzzle.
pub const MOST_ROW_CELLS: usize = 26;

/// The blanks that rules and padding are also made of.
pub const FILLERS: [Mark; 4] = [
    Mark::Empty,
    Mark::Blank('-'),
    Mark::Blank('_'),
    Mark::Blank('*'),
];

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub marks: Vec<Mark>,
    pub line: usize,
    /// How many blank lines stand above it.
    pub gap: usize,
    /// Whether digits that touch were taken as cells of their own.
    pub is_packed: bool,
    pub has_label: bool,
    /// For a row with no digit that could as well be a rule or padding: the blank it is made of.
    pub filler: Option<Mark>,
}

pub fn is_separator(character: char) -> bool {
    " \t,;|!/\"'[]{}()".contains(character)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

impl Row {
    pub fn of(marks: Vec<Mark>) -> Self {
        Self {
            marks,
            ..Self::default()
        }
    }

    /// The cells of a row that has all nine, whatever padding surrounds them.
    pub fn spelled_out(&self) -> Option<Vec<Mark>> {
        let filled = self.marks.iter().copied().filter(|&it| it != Mark::Empty);
        Some(filled.collect::<Vec<_>>()).filter(|cells| cells.len() == 9)
    }

    /// `text` is normalised.
    pub fn split(text: &str) -> Self {
        let mut row = match delimited(text).or_else(|| boxed(text)) {
            Some(marks) => Self::of(marks),
            None => spaced(text),
        };
        let is_label = |word: &str| matches!(word.as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9']);
        if let Some(label) = words(text).next().filter(|word| is_label(word))
            && let Some((_, rest)) = text.split_once(label)
            && row.marks.len() != 9
        {
            let rest = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
            let marks = delimited(rest).or_else(|| boxed(rest));
            let marks = marks.unwrap_or_else(|| spaced(rest).marks);
            if marks.len() == 9 {
                (row.marks, row.has_label) = (marks, true);
            }
        }
        let is_blank = |mark: &Mark| matches!(mark, Mark::Empty | Mark::Blank(_));
        if row.marks.iter().all(is_blank) && !row.has_label {
            let is_made_of = |blank: &Mark| match blank {
                Mark::Empty => row.marks.iter().all(|mark| mark == blank),
                _ => row.marks.contains(blank),
            };
            row.filler = FILLERS.into_iter().find(is_made_of);
        }
        row
    }
}

/// A spreadsheet's row, where an empty field is a cell too.
fn delimited(text: &str) -> Option<Vec<Mark>> {
    let count = |delimiter: &char| text.matches(*delimiter).count();
    let delimiter = ['\t', ';', ','].into_iter().max_by_key(count)?;
    let fields = text
        .split(delimiter)
        .map(|field| field.trim_matches([' ', '"', '\'', '|', '[', ']']));
    let mut marks: Vec<_> = fields
        .map(|field| Mark::of_word(field).without_notes())
        .collect();
    let is_filled = |mark: &Mark| *mark != Mark::Empty;
    let filled = marks.iter().filter(|mark| is_filled(mark)).count();
    let first = marks.iter().position(is_filled).unwrap_or(0);
    let end = marks.iter().rposition(is_filled).map_or(0, |last| last + 1);
    // With every cell spelled out, empty fields only indent the row or part its boxes.
    let is_spelled_out = marks.iter().any(|mark| matches!(mark, Mark::Blank(_)))
        && (matches!(filled, 9 | Cell::COUNT) || filled == end - first);
    let bad = marks.iter().filter(|&&mark| mark == Mark::Bad).count();
    let is_dirty_row = marks.len() == 9 && (1..=2).contains(&bad) && bad < filled;
    let is_range =
        filled < marks.len() && !is_spelled_out && (bad * 2 < filled.max(1) || marks.len() == 16);
    if marks.len() < 4 || !(is_range || is_dirty_row) {
        return None;
    }
    // A sheet may pad its rows to any width.
    if end <= MOST_ROW_CELLS && !matches!(marks.len(), 80..=82) {
        marks.truncate(MOST_ROW_CELLS);
    }
    Some(marks)
}

/// A drawn row, where a blank is left as space between the bars.
fn boxed(text: &str) -> Option<Vec<Mark>> {
    let inner = text.trim().strip_prefix('|')?.strip_suffix('|')?;
    let parts: Vec<_> = inner.split('|').filter(|part| !part.is_empty()).collect();
    if parts.len() == 9 {
        return Some(
            parts
                .iter()
                .map(|part| Mark::of_word(part.trim()))
                .collect(),
        );
    }
    let width = parts.first()?.len();
    let places = match width {
        3 => [0, 1, 2],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let is_regular = |part: &&str| {
        let is_in_place = |(place, it)| places.contains(&place) || it == ' ';
        part.is_ascii() && part.len() == width && part.char_indices().all(is_in_place)
    };
    if parts.len() != 3 || !parts.iter().all(is_regular) {
        return None;
    }
    let cells = parts
        .iter()
        .flat_map(|part| places.map(|at| part[at..=at].trim()));
    let marks: Vec<_> = cells.map(Mark::of_word).collect();
    // Beside a sign for blanks, a space is a cell that was left out.
    (!marks.iter().any(|mark| matches!(mark, Mark::Blank(_)))).then_some(marks)
}

fn spaced(text: &str) -> Row {
    let words: Vec<_> = words(text).collect();
    let by_word: Vec<_> = words.iter().map(|word| Mark::of_word(word)).collect();
    let by_character = packed(&words.concat());
    let are_rows = words
        .iter()
        .all(|word| word.len() == 9 && word.chars().all(is_cell))
        && words.iter().any(|&word| word != "123456789");
    let is_packed = match words.len() {
        9 => are_rows,
        Cell::COUNT => false,
        _ if by_word.len() == by_character.len() => false,
        count => {
            count <= 4
                || matches!(by_character.len(), 9 | Cell::COUNT)
                || words
                    .iter()
                    .any(|word| word.len() > 1 && word.contains(['.', '0']) && count < 12)
        }
    };
    let marks = if is_packed {
        by_character
    } else if words.len() == 9 && !text.contains([',', ';']) {
        by_word
    } else {
        by_word.into_iter().map(Mark::without_notes).collect()
    };
    Row {
        is_packed,
        ..Row::of(marks)
    }
}
