//! What the board looks like, as plain data.

use alloc::vec::Vec;

use shudu_engine::{Cell, CellSet, Digit, HouseKind};

use crate::{Game, Session};

/// Who put the digit in a cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Player,
    Given,
    Revealed,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellView {
    pub digit: Option<Digit>,
    pub origin: Origin,
    pub selected: bool,
    /// Shares a row, column or box with the selected cell.
    pub related: bool,
    /// Holds the highlighted digit.
    pub lit: bool,
    pub conflict: bool,
    pub flashing: bool,
    /// A check found this entry wrong.
    pub wrong: bool,
}

impl Session {
    /// One view per cell, in row order.
    pub fn cell_views(&self) -> Vec<CellView> {
        match &self.game {
            Some(game) => self.views_of(game),
            None => Cell::all().map(|_| CellView::default()).collect(),
        }
    }

    fn views_of(&self, game: &Game) -> Vec<CellView> {
        let grid = game.grid();
        let givens = game.puzzle().givens().filled();
        let conflicts = grid.conflicts();
        let flashing = self.flashes.cells() & conflicts;
        let related = self.cursor.cell.map_or(CellSet::EMPTY, |cell| cell.peers());
        let lit = self
            .cursor
            .lit
            .map_or(CellSet::EMPTY, |digit| grid.cells_with(digit));
        let origin = |cell: Cell| match (givens.contains(cell), game.revealed().contains(cell)) {
            (true, _) => Origin::Given,
            (_, true) => Origin::Revealed,
            _ => Origin::Player,
        };
        Cell::all()
            .map(|cell| CellView {
                digit: grid.get(cell),
                origin: origin(cell),
                selected: self.cursor.cell == Some(cell),
                related: related.contains(cell),
                lit: lit.contains(cell),
                conflict: conflicts.contains(cell),
                flashing: flashing.contains(cell),
                wrong: game.marked_wrong().contains(cell),
            })
            .collect()
    }
}

/// A thick line along one side of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Border {
    RightOf(Cell),
    Below(Cell),
}

/// The edges between cells of different boxes.
pub fn thick_borders() -> impl Iterator<Item = Border> {
    Cell::all().flat_map(|cell| {
        let in_another_box = |other: &Cell| {
            let mut houses = cell.houses().into_iter();
            !houses.any(|house| house.kind() == HouseKind::Box && house.cells().contains(*other))
        };
        let right = Cell::at(cell.row(), cell.column() + 1).filter(in_another_box);
        let below = Cell::at(cell.row() + 1, cell.column()).filter(in_another_box);
        [
            right.map(|_| Border::RightOf(cell)),
            below.map(|_| Border::Below(cell)),
        ]
        .into_iter()
        .flatten()
    })
}
