//! What each move changes. Each returns whether it changed anything.

use alloc::sync::Arc;
use alloc::vec::Vec;

use shudu_engine::coach::Position;
use shudu_engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

use super::content::{Colour, Content, NoteKind};
use super::game::Game;
use super::history::{Change, Move, MoveKind};
use super::taken_notes::TakenNotes;

impl Game {
    /// With `tidy`, the digit also leaves the notes of the cell's peers, unless it clashes.
    pub(crate) fn enter(&mut self, cell: Cell, digit: Digit, tidy: bool) -> bool {
        self.enter_as(MoveKind::Enter, cell, digit, tidy)
    }

    pub(crate) fn enter_hinted(&mut self, placed: Candidate, tidy: bool) -> bool {
        self.progress.helped = true;
        self.enter_as(MoveKind::Hint, placed.cell(), placed.digit(), tidy)
    }

    fn enter_as(&mut self, kind: MoveKind, cell: Cell, digit: Digit, tidy: bool) -> bool {
        if !self.editable().contains(cell) || self.content(cell).digit == Some(digit) {
            return false;
        }
        let peers = self.rules().peers(cell);
        let tidied = if tidy && (peers & self.grid().cells_with(digit)).is_empty() {
            peers
        } else {
            CellSet::EMPTY
        };
        self.edit_cells(kind, [cell].into_iter().chain(tidied), |other, content| {
            if other == cell {
                content.with_digit(Some(digit))
            } else {
                content.without_note(digit)
            }
        })
    }

    /// None of them clashes.
    pub(crate) fn enter_singles(&mut self, singles: &[Candidate], tidy: bool) -> bool {
        let mut grid = Grid::default();
        singles
            .iter()
            .for_each(|it| grid.set(it.cell(), Some(it.digit())));
        let rules = self.rules().clone();
        let cells = (grid.filled().iter()).chain(self.empty_cells() - grid.filled());
        self.make_move(MoveKind::Singles, cells, |cell, content| {
            match grid.get(cell) {
                None if tidy => {
                    (grid.digits_in(rules.peers(cell)).iter()).fold(content, Content::without_note)
                }
                None => content,
                digit => content.with_digit(digit),
            }
        })
    }

    /// Adds the note to all the cells, or removes it if all have it.
    /// It replaces the entry of a lone cell, but never one among several.
    pub(crate) fn toggle_note(&mut self, cells: CellSet, digit: Digit, kind: NoteKind) -> bool {
        let spared = if cells.len() > 1 {
            self.grid().filled()
        } else {
            CellSet::EMPTY
        };
        let cells = (cells & self.editable()) - spared;
        let remove = cells
            .iter()
            .all(|cell| self.content(cell).notes_of(kind).contains(digit));
        let step = match kind {
            NoteKind::Centre => MoveKind::Note,
            NoteKind::Corner => MoveKind::CornerNote,
        };
        self.edit_cells(step, cells, |_, content| {
            let (notes, note) = (content.notes_of(kind), DigitSet::from(digit));
            content.with_notes_of(kind, if remove { notes - note } else { notes | note })
        })
    }

    /// Strikes an automatic candidate from all the cells, or puts it back where none has it.
    /// `shown` has every cell's, which are written out first, so that the history shows the strike.
    pub(crate) fn toggle_candidate(
        &mut self,
        cells: CellSet,
        digit: Digit,
        shown: &[DigitSet],
    ) -> bool {
        let fits = |&cell: &Cell| self.rules().open_digits(self.grid(), cell).contains(digit);
        let cells: CellSet = (cells & self.empty_cells()).iter().filter(fits).collect();
        // Without any, the cell would count as wiped, and have them all back.
        let is_last = |cell: &Cell| shown[cell.index()] == digit.into();
        let strikes = cells.iter().any(|it| shown[it.index()].contains(digit));
        let changes = cells.iter().filter(|it| !is_last(it)).flat_map(|cell| {
            let (shown, note) = (shown[cell.index()], DigitSet::from(digit));
            self.rewrite(cell, shown, |notes| {
                if strikes { notes - note } else { notes | note }
            })
        });
        self.commit(MoveKind::Note, changes.collect())
    }

    /// Writes `candidates` into the cell's notes, and then edits those.
    fn rewrite(
        &self,
        cell: Cell,
        candidates: DigitSet,
        edit: impl Fn(DigitSet) -> DigitSet,
    ) -> [Change; 2] {
        let before = self.content(cell);
        let written = before.with_notes(before.notes | candidates);
        let edited = written.with_notes(edit(written.notes));
        [(before, written), (written, edited)].map(|(before, after)| Change {
            cell,
            before,
            after,
        })
    }

    /// Writes out each cell's candidates and then strikes some, so that both the board and the
    /// history show what is gone, whatever notes there were.
    pub(crate) fn strike(&mut self, struck: &[Candidate], position: &Position) -> bool {
        let cells: CellSet = struck.iter().map(|candidate| candidate.cell()).collect();
        let changes = cells.into_iter().flat_map(|cell| {
            let own = struck.iter().filter(|candidate| candidate.cell() == cell);
            let gone: DigitSet = own.map(|candidate| candidate.digit()).collect();
            self.rewrite(cell, position.candidates(cell), |notes| notes - gone)
        });
        self.commit(MoveKind::Hint, changes.collect())
    }

    /// Takes the entries, centre notes and corner notes that came with the puzzle. If it comes solved, it was not won here.
    pub(crate) fn import_position(&mut self, entries: &Grid, notes: [&[DigitSet]; 2]) {
        let digits = self.rules().digits();
        self.make_move(MoveKind::Import, self.editable(), |cell, content| {
            let [notes, corner_notes] =
                notes.map(|all| all.get(cell.index()).copied().unwrap_or_default() & digits);
            match entries.get(cell) {
                None => Content {
                    notes,
                    corner_notes,
                    ..content
                },
                digit => content.with_digit(digit),
            }
        });
        self.progress.solution_shown |= self.is_solved();
        // A head start would make a false best time, also where it was saved as givens.
        let (filled, givens) = (self.grid().filled(), self.puzzle().givens().filled());
        self.progress.helped |= filled != givens || givens.len() > self.rules().most_easy_givens();
    }

    /// Whether this game started from those entries and notes. Every game did if there are none.
    pub(crate) fn began_with(&self, entries: &Grid, notes: [&[DigitSet]; 2]) -> bool {
        let mut afresh = Self::start(self.puzzle().clone(), None, None);
        afresh.import_position(entries, notes);
        let own = self.record().moves;
        let is_first =
            |import: &Arc<Move>| own.first().is_some_and(|it| it.changes == import.changes);
        afresh.applied_moves().first().is_none_or(is_first)
    }

    pub(crate) fn mend(&mut self, contents: &[Content]) -> bool {
        self.make_move(MoveKind::Mend, self.rules().cells(), |cell, _| {
            contents[cell.index()]
        })
    }

    /// Clears entries and notes, or colours if the cells have nothing else.
    pub(crate) fn clear(&mut self, cells: CellSet) -> bool {
        self.edit_cells(MoveKind::Clear, cells & self.editable(), |_, content| {
            content.with_digit(None)
        }) || self.paint(cells, None)
    }

    pub(crate) fn paint(&mut self, cells: CellSet, colour: Option<Colour>) -> bool {
        self.make_move(MoveKind::Paint, cells, |_, content| Content {
            colour,
            ..content
        })
    }

    /// `notes` has those of every cell.
    pub(crate) fn fill_notes(&mut self, notes: &[DigitSet]) -> bool {
        self.make_move(MoveKind::FillNotes, self.empty_cells(), |cell, content| {
            content.with_notes(notes[cell.index()])
        })
    }

    /// Fills the empty cells and corrects the wrong ones; right entries stay the player's.
    pub(crate) fn show_solution(&mut self) -> bool {
        let solution = *self.puzzle().solution();
        let unsolved = self.empty_cells() | self.wrong_entries();
        let shown = self.make_move(MoveKind::Solve, unsolved, |cell, content| Content {
            revealed: true,
            ..content.with_digit(solution.get(cell))
        });
        self.progress.solution_shown |= shown;
        shown
    }

    pub(crate) fn restart(&mut self) -> bool {
        let givens = *self.puzzle().givens();
        self.progress.loss_reported = false;
        self.make_move(MoveKind::Restart, self.rules().cells(), |cell, _| {
            Content::default().with_digit(givens.get(cell))
        })
    }

    pub(crate) fn undo(&mut self) -> Option<Arc<Move>> {
        let step = self.can_undo().then(|| self.history.back())??;
        self.revert(&step);
        Some(step)
    }

    pub(crate) fn redo(&mut self) -> Option<Arc<Move>> {
        let step = self.history.forward()?;
        self.apply(&step);
        Some(step)
    }

    pub(super) fn make_move(
        &mut self,
        kind: MoveKind,
        cells: impl IntoIterator<Item = Cell>,
        edit: impl Fn(Cell, Content) -> Content,
    ) -> bool {
        self.commit(kind, self.changes(cells, edit))
    }

    /// A move in which each entry that goes gives back the notes that it took.
    fn edit_cells(
        &mut self,
        kind: MoveKind,
        cells: impl IntoIterator<Item = Cell>,
        edit: impl Fn(Cell, Content) -> Content,
    ) -> bool {
        let mut changes = self.changes(cells, edit);
        if changes.iter().any(|change| change.old_digit().is_some()) {
            self.give_back_notes(kind, &mut changes);
        }
        self.commit(kind, changes)
    }

    fn give_back_notes(&self, kind: MoveKind, changes: &mut Vec<Change>) {
        let mut grid = *self.grid();
        let mut freed = [DigitSet::EMPTY; Cell::COUNT];
        for change in changes.iter() {
            grid.set(change.cell, change.after.digit);
            if let Some(digit) = change.old_digit() {
                freed[change.cell.index()] = self.rules().digits();
                for peer in self.rules().peers(change.cell) {
                    freed[peer.index()].insert(digit);
                }
            }
        }
        let edited: CellSet = changes.iter().map(|change| change.cell).collect();
        changes.extend(self.changes(self.rules().cells() - edited, |_, content| content));

        for notes in [NoteKind::Centre, NoteKind::Corner] {
            let taken = TakenNotes::after(self, self.history.applied, notes);
            for Change {
                cell,
                before,
                after,
            } in &mut *changes
            {
                let is_wiped =
                    kind == MoveKind::Clear && before.notes_of(notes) != after.notes_of(notes);
                if !is_wiped {
                    *after.notes_mut(notes) |= taken.due(*cell, &grid) & freed[cell.index()];
                }
            }
        }
    }

    pub(super) fn changes(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        edit: impl Fn(Cell, Content) -> Content,
    ) -> Vec<Change> {
        let change = |cell| Change {
            cell,
            before: self.content(cell),
            after: edit(cell, self.content(cell)),
        };
        cells.into_iter().map(change).collect()
    }

    pub(super) fn commit(&mut self, kind: MoveKind, mut changes: Vec<Change>) -> bool {
        changes.retain(|change| change.before != change.after);
        let needs_no_cell = matches!(
            kind,
            MoveKind::Link(_)
                | MoveKind::Unmark(_)
                | MoveKind::Checkpoint
                | MoveKind::KeepGuess
                | MoveKind::DropGuess
                | MoveKind::Mend
        );
        if (changes.is_empty() && !needs_no_cell) || self.is_won() {
            return false;
        }
        let step = Move {
            kind,
            at: self.elapsed(),
            changes,
        };
        self.apply(&step);
        self.history.push(step);
        true
    }

    fn apply(&mut self, step: &Move) {
        for change in &step.changes {
            self.put(change.cell, change.after);
        }
    }
}
