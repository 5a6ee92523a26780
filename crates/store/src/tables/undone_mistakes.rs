//! The `undone_mistakes` table. A game only ever gains rows here.

use std::sync::Arc;

use rusqlite::{Connection, Result, Row, params};
use shudu_engine::{Candidate, Digit, DigitSet};
use shudu_game::library::GameId;
use shudu_game::play::UndoneMistake;

use super::contents::{note_bits, notes_of};
use super::encoding::{
    decode_cell, decode_cells, decode_time, encode_cell, encode_cells, encode_time,
};
use super::sql::{count, execute, valid_rows};

/// One that makes no sense is left out, since the game can do without it.
pub fn read(db: &Connection, id: GameId) -> Result<Vec<Arc<UndoneMistake>>> {
    let sql = "SELECT * FROM undone_mistakes WHERE game = ?
               ORDER BY at, moves_before, cell, digit";
    valid_rows(db, sql, [id.0], |row| decode(row).map(Arc::new))
}

fn decode(row: &Row) -> Option<UndoneMistake> {
    let blob = |column| row.get_ref(column).ok()?.as_blob().ok();
    let cell = decode_cell(row.get("cell").ok()?)?;
    let (candidates, []) = blob("candidates")?.as_chunks() else {
        return None;
    };
    Some(UndoneMistake {
        at: decode_time(row.get("at").ok()?)?,
        moves_before: count(row, "moves_before")?,
        candidate: Candidate::new(cell, Digit::new(row.get("digit").ok()?)?),
        is_entry: row.get("entry").ok()?,
        solved: decode_cells(blob("solved")?)?,
        candidates: candidates.iter().map(decode_digits).collect(),
    })
}

/// Those that are stored already cost no write.
pub fn add(db: &Connection, id: GameId, mistakes: &[Arc<UndoneMistake>]) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO undone_mistakes (
                   game, at, moves_before, cell, digit, entry, solved, candidates
               ) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    for mistake in mistakes {
        let values = params![
            id.0,
            encode_time(mistake.at),
            mistake.moves_before as i64,
            encode_cell(mistake.candidate.cell()),
            mistake.candidate.digit().get(),
            mistake.is_entry,
            encode_cells(mistake.solved),
            Vec::from_iter(mistake.candidates.iter().flat_map(encode_digits)),
        ];
        execute(db, sql, values)?;
    }
    Ok(())
}

pub fn delete(db: &Connection, id: GameId) -> Result<()> {
    execute(db, "DELETE FROM undone_mistakes WHERE game = ?", [id.0]).map(drop)
}

fn encode_digits(digits: &DigitSet) -> [u8; 2] {
    note_bits(*digits).to_le_bytes()
}

fn decode_digits(bytes: &[u8; 2]) -> DigitSet {
    notes_of(u16::from_le_bytes(*bytes))
}
