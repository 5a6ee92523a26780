use shudu_engine::{Cell, Digit, Grid};

use crate::Direction;

/// The selected cell and the digit that it lights up.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Cursor {
    pub(crate) cell: Option<Cell>,
    pub(crate) lit: Option<Digit>,
}

impl Cursor {
    /// An empty cell keeps the last digit lit.
    pub(crate) fn select(&mut self, cell: Cell, grid: &Grid) {
        self.cell = Some(cell);
        self.lit = grid.get(cell).or(self.lit);
    }

    /// Stops at the edge, so that a held key ends somewhere known.
    /// The first step of a game lands on the first cell.
    pub(crate) fn step(&mut self, direction: Direction, grid: &Grid) {
        let target = match self.cell {
            Some(cell) => neighbour(cell, direction),
            None => Cell::all().next(),
        };
        if let Some(cell) = target {
            self.select(cell, grid);
        }
    }
}

fn neighbour(cell: Cell, direction: Direction) -> Option<Cell> {
    let (row, column) = (cell.row(), cell.column());
    match direction {
        Direction::Up => Cell::at(row.checked_sub(1)?, column),
        Direction::Down => Cell::at(row + 1, column),
        Direction::Left => Cell::at(row, column.checked_sub(1)?),
        Direction::Right => Cell::at(row, column + 1),
    }
}
