//! A position that the coach puts on the board in place of the player's own.

use shudu_engine::coach::{Exercise, Position, hint};
use shudu_engine::{Candidate, Cell, CellSet, DigitSet, Grid, Puzzle, Step};

use super::explanation::{Explanation, Family, Page, Unit, breach};
use super::standing::Standing;
use crate::play::Game;

/// A step with its words and drawings.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Deduction {
    pub(crate) step: Step,
    pub(crate) explanation: Explanation,
}

impl Deduction {
    pub(crate) fn new(step: Step, grid: &Grid, position: &Position) -> Self {
        Self {
            explanation: Explanation::of(&step, grid, position),
            step,
        }
    }

    /// The whole reason, and then any walk through it.
    pub(super) fn pages(&self) -> impl Iterator<Item = Page> {
        let Explanation { reason, walk, .. } = &self.explanation;
        [reason].into_iter().chain(walk).cloned()
    }
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Diagram {
    pub(crate) board: Game,
    pub(crate) position: Position,
    /// `None` on a full board, and where no technique applies.
    pub(crate) deduction: Option<Deduction>,
}

impl Diagram {
    /// Only the cells that have lost a candidate show notes, as they would after hints.
    pub(crate) fn new(puzzle: &Puzzle, grid: &Grid, position: Position) -> Self {
        let notes = |cell| {
            Some(position.candidates(cell))
                .filter(|&left| left != puzzle.rules().candidates(grid, cell))
                .unwrap_or_default()
        };
        Self {
            board: Game::for_display(puzzle.clone(), grid, notes),
            position,
            deduction: None,
        }
    }

    pub(crate) fn at_start(puzzle: &Puzzle) -> Self {
        let position = Position::with_rules(puzzle.rules(), puzzle.givens());
        Self::new(puzzle, puzzle.givens(), position)
    }

    pub(super) fn at(game: &Game, standing: &Standing) -> Self {
        Self::new(game.puzzle(), &standing.sound_grid(), standing.position())
    }

    /// Singles are found by scanning or adding digits, so notes would only give them away.
    pub(super) fn of_exercise(exercise: &Exercise) -> Self {
        let (step, position) = (exercise.step(), exercise.position());
        let mut diagram = Self::new(exercise.puzzle(), exercise.grid(), position.clone());
        if !Family::of(step.technique()).needs_no_notes() {
            let notes = |cell| position.candidates(cell);
            diagram.board = Game::for_display(exercise.puzzle().clone(), exercise.grid(), notes);
        }
        diagram.explaining(Some(step.clone()))
    }

    pub(crate) fn explaining(mut self, step: Option<Step>) -> Self {
        self.deduction = step.map(|step| Deduction::new(step, self.board.grid(), &self.position));
        self
    }

    pub(super) fn with_hint(self, cancelled: &dyn Fn() -> bool) -> Self {
        let step = hint(&self.position, cancelled);
        self.explaining(step)
    }

    /// A cell of its row, column or box that already holds the candidate's digit.
    pub(super) fn clash(&self, candidate: Candidate) -> Option<Cell> {
        let (rules, cell) = (self.board.rules(), candidate.cell());
        let holders = self.board.grid().cells_with(candidate.digit()) & rules.peers(cell);
        holders.iter().find(|&holder| {
            Unit::around(rules, CellSet::from_iter([cell, holder])).is_some_and(Unit::is_classic)
        })
    }

    /// Names any other rule that the candidate breaks outright.
    pub(super) fn breach(&self, candidate: Candidate) -> Option<Page> {
        breach::of_entry(self.board.rules(), self.board.grid(), candidate)
            .filter(|_| self.clash(candidate).is_none())
    }

    /// The digit that a walkthrough takes from the solution where no technique applies.
    pub(super) fn revealed(&self) -> Option<Candidate> {
        let cell = cell_to_reveal(&self.position).filter(|_| self.deduction.is_none())?;
        Some(Candidate::new(
            cell,
            self.board.puzzle().solution().get(cell)?,
        ))
    }

    /// The position after this one's step, not yet explained. There is none after a full board.
    pub(crate) fn next(&self) -> Option<Self> {
        let (mut grid, mut position) = (*self.board.grid(), self.position.clone());
        if let Some(Deduction { step, .. }) = &self.deduction {
            position.apply(step);
            for placed in step.placements() {
                grid.set(placed.cell(), Some(placed.digit()));
            }
        } else {
            let revealed = self.revealed()?;
            grid.set(revealed.cell(), Some(revealed.digit()));
            position = narrowed(self.board.puzzle(), &grid, |cell| {
                self.position.candidates(cell)
            });
        }
        Some(Self::new(self.board.puzzle(), &grid, position))
    }
}

/// The candidates of `grid` that are also `allowed`.
pub(super) fn narrowed(
    puzzle: &Puzzle,
    grid: &Grid,
    allowed: impl Fn(Cell) -> DigitSet,
) -> Position {
    let rules = puzzle.rules();
    let mut position = Position::with_entries(rules, puzzle.givens(), grid);
    for cell in position.empty_cells() {
        for digit in rules.digits() - allowed(cell) {
            position.strike(cell, digit);
        }
    }
    position
}

/// The empty cell with the most candidates, which tells the most.
pub(crate) fn cell_to_reveal(position: &Position) -> Option<Cell> {
    let cells = position.empty_cells().into_iter();
    cells.max_by_key(|&cell| position.candidates(cell).len())
}
