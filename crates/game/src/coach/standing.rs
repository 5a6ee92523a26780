//! What a game's history says about the board at one of its points.
//!
//! Notes as such prove nothing, since players write all, a few or none. A candidate counts as
//! struck only if a hint struck it, or if it left a cell whose candidates had all been written,
//! and other notes stayed there. Filling all notes also strikes what a cage's sum alone rules out.

use alloc::sync::Arc;
use alloc::vec::Vec;

use shudu_engine::coach::{Position, singles};
use shudu_engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

use super::mistake::{Mistake, MistakeKind};
use crate::play::{Change, Content, Game, Move, MoveKind, NoteKind, TakenNotes};

#[derive(Clone, Copy, Default)]
struct CellHistory {
    content: Content,
    struck: DigitSet,
    /// The part of `struck` that hints have struck.
    proved: DigitSet,
    /// The part that was struck on purpose, and not just tidied away.
    meant: DigitSet,
    /// The moves that made the entry wrong and that struck the right digit, while that lasts.
    wrong_entry: Option<Mistake>,
    lost_note: Option<Mistake>,
}

#[derive(Clone)]
pub(crate) struct Standing<'a> {
    game: &'a Game,
    grid: Grid,
    cells: Vec<CellHistory>,
    at_checkpoint: Vec<CellHistory>,
    played: usize,
}

impl<'a> Standing<'a> {
    pub(crate) fn after(game: &'a Game, moves: usize) -> Self {
        let mut standing = Self {
            game,
            grid: *game.puzzle().givens(),
            cells: [CellHistory::default(); Cell::COUNT].into(),
            at_checkpoint: Vec::new(),
            played: 0,
        };
        for (cell, given) in game.puzzle().givens().digits() {
            standing.cells[cell.index()].content.digit = Some(given);
        }
        while standing.played < moves && standing.advance().is_some() {}
        standing
    }

    pub(crate) fn now(game: &'a Game) -> Self {
        Self::after(game, usize::MAX)
    }

    pub(super) fn played(&self) -> usize {
        self.played
    }

    pub(super) fn last_move(&self) -> Option<&'a Arc<Move>> {
        self.game.applied_moves().get(self.played.checked_sub(1)?)
    }

    /// Plays the next move.
    pub(super) fn advance(&mut self) -> Option<&'a Move> {
        let step = self.game.applied_moves().get(self.played)?;
        for change in &step.changes {
            self.record(change, step);
        }
        // Only now, as notes are judged by the board that the player saw before the move.
        for change in &step.changes {
            self.grid.set(change.cell, change.after.digit);
        }
        if step.kind == MoveKind::Mend {
            // A note that was never written at the point gone back to cannot be put back.
            for (cell, right) in self.game.puzzle().solution().digits() {
                let past = &mut self.cells[cell.index()];
                past.struck.remove(right);
                past.meant.remove(right);
                past.lost_note = None;
            }
        }
        match step.kind {
            MoveKind::Restart => {
                for past in &mut self.cells {
                    *past = CellHistory {
                        content: past.content,
                        ..CellHistory::default()
                    };
                }
            }
            MoveKind::Checkpoint => self.at_checkpoint.clone_from(&self.cells),
            MoveKind::DropGuess if !self.at_checkpoint.is_empty() => {
                self.cells.clone_from(&self.at_checkpoint)
            }
            _ => {}
        }
        self.played += 1;
        Some(step)
    }

    fn record(&mut self, change: &Change, step: &Move) {
        let &Change {
            cell,
            before,
            after,
        } = change;
        let Some(right) = self.right_digit(cell) else {
            return;
        };
        let mistake = |kind, cell, digit| Mistake {
            kind,
            candidate: Candidate::new(cell, digit),
            // What came with the puzzle is the start that the player can go back to.
            moves_before: self.played + usize::from(kind == MistakeKind::Imported),
            at: step.at,
        };
        let past = &mut self.cells[cell.index()];
        past.content = after;
        if before.digit != after.digit {
            let kind = match step.kind {
                MoveKind::Import => MistakeKind::Imported,
                _ => MistakeKind::Entry,
            };
            let wrong = after.digit.filter(|&digit| digit != right);
            past.wrong_entry = wrong.map(|digit| mistake(kind, cell, digit));
        }
        if after.digit.is_some() {
            return;
        }
        let lost = before.notes - after.notes;
        let rules = self.game.rules();
        let candidates = || rules.open_digits(&self.grid, cell);
        let counts = !lost.is_empty()
            && !after.notes.is_empty()
            && (candidates() - before.notes - past.struck).is_empty();
        let mut loss = mistake(MistakeKind::Note, cell, right);
        match (step.kind, step.changes.first()) {
            // Tidying proves nothing that the entry does not, but a wrong one can cost a true note.
            (_, Some(entry)) if step.is_entry() => {
                if counts {
                    past.struck |= lost & right.into();
                }
                loss = mistake(MistakeKind::Tidied, entry.cell, right);
            }
            (MoveKind::Note, _) if counts => past.struck |= lost,
            (MoveKind::FillNotes, _) => past.struck |= rules.digits() - rules.digits_by_sums(cell),
            (MoveKind::Hint, _) => {
                past.struck |= lost;
                past.proved |= lost;
            }
            _ => {}
        }
        if !step.is_entry() {
            past.meant |= lost;
        }
        past.struck -= after.notes;
        if step.may_wipe(NoteKind::Centre) && after.notes.is_empty() {
            past.struck = DigitSet::EMPTY;
        }
        past.proved &= past.struck;
        past.meant &= past.struck;
        past.lost_note = (past.struck.contains(right)).then_some(past.lost_note.unwrap_or(loss));
    }

    /// Every cell's candidates, less those that its sums rule out or that applied hints have struck.
    pub(crate) fn full_notes(&self) -> [DigitSet; Cell::COUNT] {
        let (rules, grid) = (self.game.rules(), self.game.grid());
        let mut notes = [DigitSet::EMPTY; Cell::COUNT];
        for cell in rules.empty_cells(grid) {
            let candidates = rules.candidates(grid, cell) & rules.digits_by_sums(cell);
            notes[cell.index()] = candidates - self.cells[cell.index()].proved;
        }
        notes
    }

    /// What the entries leave, right or wrong, less what the player or a hint has struck.
    fn automatic_candidates(&self) -> [DigitSet; Cell::COUNT] {
        let (rules, grid) = (self.game.rules(), self.game.grid());
        let mut notes = [DigitSet::EMPTY; Cell::COUNT];
        for cell in rules.empty_cells(grid) {
            notes[cell.index()] = rules.open_digits(grid, cell) - self.cells[cell.index()].meant;
        }
        notes
    }

    /// What singles alone fill in among those candidates, so that they follow a guess too.
    pub(crate) fn singles(&self) -> Vec<Candidate> {
        let (rules, left) = (self.game.rules(), self.automatic_candidates());
        let mut position = Position::with_rules(rules, self.game.grid());
        for cell in position.empty_cells() {
            for digit in position.candidates(cell) - left[cell.index()] {
                position.strike(cell, digit);
            }
        }
        singles(position)
    }

    /// Wrong entries are left out, so that it tells of none.
    pub(crate) fn do_singles_finish(&self) -> bool {
        let position = self.position();
        position.empty_cells().len() == singles(position).len()
    }

    fn right_digit(&self, cell: Cell) -> Option<Digit> {
        self.game.puzzle().solution().get(cell)
    }

    /// The cells that hold their digit of the solution.
    pub(super) fn solved_cells(&self) -> CellSet {
        let is_right =
            |cell: &Cell| self.cells[cell.index()].content.digit == self.right_digit(*cell);
        self.game.rules().cells().iter().filter(is_right).collect()
    }

    /// The mistakes that still stand. A lost note stays the cause of a wrong entry that hides it.
    pub(super) fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        let unsolved = self.game.rules().cells() - self.solved_cells();
        unsolved.into_iter().flat_map(|cell| {
            let past = self.cells[cell.index()];
            past.wrong_entry.into_iter().chain(past.lost_note)
        })
    }

    /// The earliest of them; an entry rather than the notes that it tidied away.
    pub(crate) fn first_mistake(&self) -> Option<Mistake> {
        self.mistakes()
            .min_by_key(|mistake| (mistake.moves_before, mistake.kind))
    }

    /// The givens and the right entries.
    pub(super) fn sound_grid(&self) -> Grid {
        let mut grid = *self.game.puzzle().givens();
        for cell in self.solved_cells() {
            grid.set(cell, self.right_digit(cell));
        }
        grid
    }

    /// The candidates of the [sound grid](Self::sound_grid), less those that were rightly struck.
    pub(crate) fn position(&self) -> Position {
        let (rules, grid) = (self.game.rules(), self.sound_grid());
        let mut position = Position::with_entries(rules, self.game.puzzle().givens(), &grid);
        for (cell, right) in self.game.puzzle().solution().digits() {
            let mut struck = self.cells[cell.index()].struck;
            if self.game.has_automatic_candidates {
                struck |= position.candidates(cell) - rules.open_digits(&grid, cell);
            }
            for digit in struck - DigitSet::from(right) {
                position.strike(cell, digit);
            }
        }
        position
    }

    /// Every cell without its wrong entry, and with the notes that mistakes have cost it.
    pub(crate) fn mended(&self) -> Vec<Content> {
        let mut contents = Vec::from_iter(self.cells.iter().map(|past| match past.wrong_entry {
            Some(_) => past.content.with_digit(None),
            None => past.content,
        }));
        let grid = self.sound_grid();
        let [taken, from_corners] = [NoteKind::Centre, NoteKind::Corner]
            .map(|kind| TakenNotes::after(self.game, self.played, kind));
        for cell in self.game.rules().empty_cells(&grid) {
            contents[cell.index()].corner_notes |= from_corners.due(cell, &grid);
            let notes = &mut contents[cell.index()].notes;
            *notes |= taken.due(cell, &grid);
            if self.cells[cell.index()].lost_note.is_some()
                && let Some(right) = self.right_digit(cell)
            {
                notes.insert(right);
            }
        }
        contents
    }
}

/// The centre notes that each cell shows.
pub(crate) fn shown_notes(game: &Game) -> [DigitSet; Cell::COUNT] {
    if game.has_automatic_candidates {
        return Standing::now(game).automatic_candidates();
    }
    let mut notes = [DigitSet::EMPTY; Cell::COUNT];
    for cell in game.empty_cells() {
        notes[cell.index()] = game.content(cell).notes;
    }
    notes
}
