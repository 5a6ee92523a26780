//! Makes grids of a run of rows. A row too many or too few is an error, and shifts no other grid.

use super::Found;
use super::cells::{self, Mark};
use super::row::Row;
use crate::Cause;

/// More rows than this between blank lines are a grid; fewer are part of one.
pub const MOST_PART_ROWS: usize = 6;

pub fn resolve(rows: &[Row], found: &mut Vec<Found>) {
    let widest_gap = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or(0);
    if widest_gap == 0 {
        return resolve_block(rows, found);
    }
    let mut start = 0;
    let mut parts_start = 0;
    for group in rows.chunk_by(|_, next| next.gap < widest_gap) {
        if group.iter().filter(|row| row.filler.is_none()).count() > MOST_PART_ROWS {
            resolve_block(&rows[parts_start..start], found);
            resolve(group, found);
            parts_start = start + group.len();
        }
        start += group.len();
    }
    resolve_block(&rows[parts_start..], found);
}

/// Rows that nothing tells apart, other than their number.
fn resolve_block(block: &[Row], found: &mut Vec<Found>) {
    let Some(first) = block.iter().find(|row| row.filler.is_none()) else {
        return;
    };
    match rows_of_grids(block) {
        Ok(rows) => found.extend(rows.chunks(9).map(grid)),
        Err(cause) => found.push(Err(cause.at(first.line))),
    }
}

fn rows_of_grids(block: &[Row]) -> Result<Vec<&Row>, Cause> {
    let sure: Vec<_> = block.iter().filter(|row| row.filler.is_none()).collect();
    let side = sure.len();
    if side != 9 && side >= 4 && sure.iter().all(|row| row.marks.len() == side) {
        return Err(Cause::Size { side });
    }
    // Dashes are a row only where dashes are the sign for a blank, and so on.
    let is_in_use = |blank| sure.iter().any(|row| row.marks.contains(&blank));
    let is_possible = |row: &&Row| row.filler.is_none_or(is_in_use);
    let possible: Vec<_> = block.iter().filter(is_possible).collect();
    let is_unclear = possible.len() > side.next_multiple_of(9);
    let rows = [&sure, &possible]
        .into_iter()
        .find_map(|rows| whole_grids(rows));
    match rows {
        Some(rows) => Ok(rows.to_vec()),
        None if is_unclear => Err(Cause::UnclearBlanks),
        None if side == 1 => Err(cells::entry(&sure[0].marks)
            .err()
            .unwrap_or(Cause::NoPuzzle)),
        None => Err(Cause::RowCount {
            found: possible.len(),
        }),
    }
}

/// The rows without a heading or a footer that looks like one, such as a date or column numbers.
fn whole_grids<'a, 'b>(rows: &'a [&'b Row]) -> Option<&'a [&'b Row]> {
    let trimmed = match rows {
        _ if rows.len().is_multiple_of(9) => rows,
        [first, rest @ ..] if is_heading(first, rest) => rest,
        [rest @ .., last] if is_apart(last, rest) => rest,
        _ => rows,
    };
    // Where blank lines part the bands, a grid cannot start in the middle of one.
    let has_gaps = trimmed.iter().skip(1).any(|row| row.gap > 0);
    let is_aligned = !has_gaps || trimmed.iter().step_by(9).skip(1).all(|row| row.gap > 0);
    (!trimmed.is_empty() && trimmed.len().is_multiple_of(9) && is_aligned).then_some(trimmed)
}

fn is_heading(row: &Row, rest: &[&Row]) -> bool {
    let numbers = row.marks.iter().filter(|&&mark| mark != Mark::Empty);
    let are_labelled = rest.iter().all(|row| row.has_label) || are_numbered(rest);
    is_apart(row, rest) || are_labelled && counts_up(numbers)
}

/// A row that only lacks a cell, or has one too many, may be the grid's own.
fn is_apart(row: &Row, rest: &[&Row]) -> bool {
    let is_date = row
        .marks
        .iter()
        .filter(|&&it| it == Mark::Blank('-'))
        .count()
        == 2
        && !rest.iter().any(|row| row.marks.contains(&Mark::Blank('-')));
    row.filler.is_none()
        && (row.marks.len() < 8 || is_date && row.marks.len() != 9)
        && rest.iter().all(|row| row.marks.len() >= 9)
}

fn are_numbered(rows: &[&Row]) -> bool {
    rows.iter().all(|row| row.marks.len() == 10) && counts_up(rows.iter().map(|row| &row.marks[0]))
}

fn counts_up<'a>(marks: impl Iterator<Item = &'a Mark> + Clone) -> bool {
    let are = |numbers: &str| {
        marks
            .clone()
            .copied()
            .eq(numbers.chars().map(Mark::of_char))
    };
    are("123456789") || are("012345678")
}

fn grid(rows: &[&Row]) -> Found {
    let line = rows[0].line;
    let start = first_column(rows).map_err(|cause| cause.at(line))?;
    let is_notes = |mark: &Mark| matches!(mark, Mark::Notes(_));
    let has_notes = rows.iter().any(|row| row.marks.iter().any(is_notes));
    let mut marks = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let wrong_length = |found| {
            Cause::RowLength {
                row: index + 1,
                found,
            }
            .at(row.line)
        };
        let cells = row.marks.get(start..).unwrap_or_default();
        let (cells, _) = cells
            .split_at_checked(9)
            .filter(|(_, rest)| rest.iter().all(|&mark| mark == Mark::Empty))
            .ok_or_else(|| wrong_length(cells.len()))?;
        // Among pencil marks, digits that touch are one cell, so this row lacks some.
        if has_notes && row.is_packed {
            return Err(Cause::UnclearBlanks.at(row.line));
        }
        marks.extend_from_slice(cells);
    }
    let mut entry = cells::entry(&marks).map_err(|cause| match cause {
        Cause::BadCell { row, .. } => cause.at(rows[row - 1].line),
        _ => cause.at(line),
    })?;
    entry.line = line;
    Ok(entry)
}

/// Where the grid starts in a range of a spreadsheet that is wider than it.
fn first_column(rows: &[&Row]) -> Result<usize, Cause> {
    if are_numbered(rows) {
        return Ok(1);
    }
    let is_filled = |mark: &Mark| *mark != Mark::Empty;
    let marks = || rows.iter().map(|row| row.marks.iter());
    let width = marks().map(|row| row.len()).min().unwrap_or(0);
    let first = marks().filter_map(|mut row| row.position(is_filled)).min();
    let last = marks().filter_map(|mut row| row.rposition(is_filled)).max();
    let earliest = last.unwrap_or(0).saturating_sub(8);
    let latest = first.unwrap_or(0).min(width.saturating_sub(9));
    if earliest < latest {
        return Err(Cause::UnclearBlanks);
    }
    Ok(latest)
}
