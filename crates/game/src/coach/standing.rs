//! What a game's history says about the board at one of its points.
//!
//! Notes as such prove nothing, since players write all, a few or none. A candidate counts as
//! struck only if a move took it out of a cell's notes and left others there.

use alloc::vec::Vec;
use core::time::Duration;

use shudu_engine::coach::Position;
use shudu_engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

use super::{Mistake, MistakeKind};
use crate::{Change, Content, Game, Move, MoveKind};

#[derive(Clone, Copy, Default)]
struct Field {
    content: Content,
    struck: DigitSet,
    /// The moves that made the entry wrong and that struck the right digit, while that lasts.
    wrong_entry: Option<Mistake>,
    lost_note: Option<Mistake>,
}

#[derive(Clone)]
pub(crate) struct Standing<'a> {
    game: &'a Game,
    fields: Vec<Field>,
    played: usize,
}

impl<'a> Standing<'a> {
    pub(crate) fn after(game: &'a Game, moves: usize) -> Self {
        let given = |cell| Field {
            content: Content::default().with_digit(game.puzzle().givens().get(cell)),
            ..Field::default()
        };
        let mut standing = Self {
            game,
            fields: Cell::all().map(given).collect(),
            played: 0,
        };
        while standing.played < moves && standing.advance().is_some() {}
        standing
    }

    pub(crate) fn now(game: &'a Game) -> Self {
        Self::after(game, usize::MAX)
    }

    pub(super) fn played(&self) -> usize {
        self.played
    }

    /// Plays the next move.
    pub(super) fn advance(&mut self) -> Option<&'a Move> {
        let step = self.game.applied_moves().get(self.played)?;
        for change in &step.changes {
            self.record(change, step.kind, step.at);
        }
        if step.kind == MoveKind::Mend {
            // A note that was never written at the point gone back to cannot be put back.
            for (cell, right) in self.game.puzzle().solution().digits() {
                let field = &mut self.fields[cell.index()];
                field.struck.remove(right);
                field.lost_note = None;
            }
        }
        self.played += 1;
        Some(step)
    }

    fn record(&mut self, change: &Change, kind: MoveKind, at: Duration) {
        let &Change {
            cell,
            before,
            after,
        } = change;
        let Some(right) = self.right_digit(cell) else {
            return;
        };
        let mistake = |kind, digit| Mistake {
            kind,
            candidate: Candidate::new(cell, digit),
            moves_before: self.played,
            at,
        };
        let field = &mut self.fields[cell.index()];
        field.content = after;
        if before.digit != after.digit {
            let wrong = after.digit.filter(|&digit| digit != right);
            field.wrong_entry = wrong.map(|digit| mistake(MistakeKind::Entry, digit));
        }
        if after.digit.is_some() {
            return;
        }
        if matches!(kind, MoveKind::Note | MoveKind::Enter | MoveKind::Hint) {
            field.struck |= before.notes;
        }
        field.struck -= after.notes;
        if after.notes.is_empty() {
            field.struck = DigitSet::EMPTY;
        }
        let lost = field.lost_note.unwrap_or(mistake(MistakeKind::Note, right));
        field.lost_note = field.struck.contains(right).then_some(lost);
    }

    fn right_digit(&self, cell: Cell) -> Option<Digit> {
        self.game.puzzle().solution().get(cell)
    }

    /// The cells that hold their digit of the solution.
    pub(super) fn solved_cells(&self) -> CellSet {
        let is_right =
            |cell: &Cell| self.fields[cell.index()].content.digit == self.right_digit(*cell);
        Cell::all().filter(is_right).collect()
    }

    /// The mistakes that still stand. A lost note stays the cause of a wrong entry that hides it.
    pub(super) fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        (!self.solved_cells()).into_iter().flat_map(|cell| {
            let field = self.fields[cell.index()];
            field.wrong_entry.into_iter().chain(field.lost_note)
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
        let mut position = Position::new(&self.sound_grid());
        for (cell, right) in self.game.puzzle().solution().digits() {
            for digit in self.fields[cell.index()].struck - DigitSet::from(right) {
                position.strike(cell, digit);
            }
        }
        position
    }

    /// Every cell without its wrong entry and with its lost note.
    pub(crate) fn mended(&self) -> Vec<Content> {
        let mend = |field: &Field| match (field.wrong_entry, field.lost_note) {
            (Some(_), _) => field.content.with_digit(None),
            (None, Some(lost)) if field.content.digit.is_none() => field
                .content
                .with_notes(field.content.notes | lost.candidate.digit().into()),
            _ => field.content,
        };
        self.fields.iter().map(mend).collect()
    }
}
