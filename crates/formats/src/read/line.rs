//! What one line is, taken by itself.

use shudu_engine::{Cell, CellSet};

use super::cells::{self, Mark, is_cell, normalise, packed};
use super::coded;
use super::row::{Row, is_separator, words};
use crate::{Cause, Entry};

/// More cells than this on a line were meant as a whole puzzle.
const MOST_ROW_CELLS: usize = 26;

#[expect(
    clippy::large_enum_variant,
    reason = "lives for one line; a box would cost more"
)]
pub enum Line {
    Blank,
    /// A comment or a rule, which neither parts rows nor names a puzzle.
    Ornament,
    Text,
    Row(Row),
    Puzzle(Result<Entry, Cause>),
}

pub fn classify(line: &str) -> Line {
    let line = normalise(line);
    let start = line.trim_start();
    if start.starts_with('#') || start.starts_with("//") || start.starts_with("```") {
        return Line::Ornament;
    }
    if let Some(result) = coded::read(&line) {
        return Line::Puzzle(result);
    }
    let line = without_remark(&line);
    if let Some(result) = among_fields(line) {
        return Line::Puzzle(result);
    }
    let line = without_label(line);
    let row = Row::split(line);
    let count = |test: fn(char) -> bool| line.matches(test).count();
    let cells = count(is_cell);
    let others = count(|it| !is_cell(it) && !is_separator(it));
    let are_cells = !row.marks.contains(&Mark::Bad);
    let width = row.marks.len();
    if row.filler == Some(Mark::Empty) && width >= 9 {
        Line::Row(row)
    } else if cells + others == 0 {
        Line::Blank
    } else if is_rule(line) && !(are_cells && width == 9) {
        Line::Ornament
    } else if !(are_cells || others * 4 <= cells || is_large_row(line, width) || row.has_label)
        || width < 4
    {
        Line::Text
    } else if width > MOST_ROW_CELLS {
        Line::Puzzle(spread_out(&row.marks))
    } else {
        Line::Row(row)
    }
}

fn without_remark(line: &str) -> &str {
    let is_link = line.contains("://");
    let line = if is_link {
        line
    } else {
        line.split("//").next().unwrap_or(line)
    };
    let remark = if is_link { " #" } else { "#" };
    // A number sign may also come first, as in `Puzzle #3: …`.
    let is_remark = |&(at, _): &(usize, &str)| line[..at].matches(is_cell).count() >= 9;
    line.match_indices(remark)
        .find(is_remark)
        .map_or(line, |(at, _)| &line[..at])
}

/// Drops `board =` or `Row 1:` from the front.
fn without_label(line: &str) -> &str {
    let is_label = |label: &str| label.contains(|it: char| it.is_alphabetic() && !is_cell(it));
    match line.split_once(['=', ':']) {
        Some((label, cells)) if is_label(label) && cells.matches(is_cell).count() >= 9 => {
            let is_row = matches!(Row::split(cells).marks.len(), 9 | 72..=90);
            if is_row && !cells.contains(':') {
                cells
            } else {
                line
            }
        }
        _ => line,
    }
}

fn is_rule(line: &str) -> bool {
    line.contains(['-', '=', '_', '*', '~', '+'])
        && line
            .chars()
            .all(|it| "-=_*~+.:`\\".contains(it) || is_separator(it))
}

/// A row of a 16×16 or 25×25 grid, which has letters for digits.
fn is_large_row(line: &str, width: usize) -> bool {
    let is_symbol = |it: char| is_cell(it) || it.is_ascii_uppercase() || matches!(it, 'a'..='g');
    matches!(width, 16 | 25)
        && words(line).all(|word| word.chars().all(is_symbol))
        && line.contains(is_cell)
}

/// A puzzle with separators between its cells, and perhaps after the last.
fn spread_out(marks: &[Mark]) -> Result<Entry, Cause> {
    match marks.split_at_checked(Cell::COUNT) {
        Some((cells, [Mark::Empty])) if cells[0] != Mark::Empty => cells::entry(cells),
        Some((cells, [Mark::Empty])) if cells[0] == Mark::Empty => Err(Cause::UnclearBlanks),
        _ => cells::entry(marks),
    }
}

/// Finds a puzzle that is one word of the line, beside an id, a rating or its solution.
pub fn among_fields(line: &str) -> Option<Result<Entry, Cause>> {
    let fields = line.split(|it| is_separator(it) || ":=&?#<>`".contains(it));
    let (mut puzzle, mut solution, mut damage) = (None, None, None);
    for field in fields {
        match field_puzzle(field) {
            None => {}
            Some(Err(cause)) => damage = damage.or(Some(cause)),
            Some(Ok(entry)) if entry.givens.filled() == CellSet::ALL => {
                solution = solution.or(Some(entry))
            }
            Some(Ok(_)) if puzzle.is_some() => return Some(Err(Cause::SeveralOnLine)),
            Some(Ok(entry)) => puzzle = Some(entry),
        }
    }
    // A solution must never stand in for its damaged puzzle.
    let found = puzzle.map(Ok).or(damage.map(Err)).or(solution.map(Ok))?;
    // A line may also be broken by a space or two.
    if let Err(Cause::CellCount { .. }) = found {
        let marks = packed(&words(line).collect::<String>());
        let is_broken_line = words(line).all(|word| word.len() > 8 || word.contains(".."));
        if is_broken_line && marks.len() <= Cell::COUNT {
            return Some(cells::entry(&marks));
        }
    }
    Some(found)
}

fn field_puzzle(field: &str) -> Option<Result<Entry, Cause>> {
    if is_rounded_number(field) {
        return Some(Err(Cause::SpreadsheetNumber));
    }
    if field.len() <= Cell::COUNT / 2 {
        return None;
    }
    if let Ok(givens) = field.parse() {
        return Some(Ok(Entry::new(givens)));
    }
    let marks = packed(field);
    let bad = marks.iter().filter(|&&mark| mark == Mark::Bad).count();
    let is_large = matches!(marks.len(), 256 | 625) && bad < marks.len();
    (!is_rule(field) && (bad * 5 <= marks.len() || is_large)).then(|| cells::entry(&marks))
}

/// Such as `4.00179E+80`. With a decimal comma, this sees the part after it.
pub fn is_rounded_number(field: &str) -> bool {
    field.len() < 30
        && field.split_once(['E', 'e']).is_some_and(|(digits, power)| {
            (power.starts_with('+') || digits.contains('.'))
                && digits.parse::<f64>().is_ok()
                && matches!(power.parse(), Ok(40..=80_u8))
        })
}
