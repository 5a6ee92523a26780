//! The fast solver: bitboard propagation and depth-first guessing, wired to 9×9.

mod basics;
mod state;
mod tables;

use core::ops::ControlFlow;

use crate::{Cell, Digit, Grid};
pub(crate) use basics::Basics;
use state::State;

pub(crate) enum Solutions {
    None,
    One(Grid),
    Many,
}

pub(crate) fn solve(givens: &Grid) -> Solutions {
    let mut found = Solutions::None;
    if let Ok(state) = State::new(givens) {
        let _ = search(state, &mut |solved| {
            if let Solutions::None = found {
                found = Solutions::One(solved.to_grid());
                ControlFlow::Continue(())
            } else {
                found = Solutions::Many;
                ControlFlow::Break(())
            }
        });
    }
    found
}

/// How many ways there are to complete `givens`, counted no further than `limit`.
pub fn count_solutions(givens: &Grid, limit: u64) -> u64 {
    let mut count = 0;
    if let Ok(state) = State::new(givens)
        && limit > 0
    {
        let _ = search(state, &mut |_| {
            count += 1;
            if count < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    }
    count
}

/// Whether some solution of `givens` has a digit other than `digit` in the blank `cell`.
pub(crate) fn is_solvable_without(givens: &Grid, cell: Cell, digit: Digit) -> bool {
    State::new(givens).is_ok_and(|mut state| {
        state.forbid(cell, digit);
        search(state, &mut |_| ControlFlow::Break(())).is_break()
    })
}

/// Visits every solution. Each level of recursion fills a cell, which bounds its depth.
fn search(mut state: State, visit: &mut impl FnMut(&State) -> ControlFlow<()>) -> ControlFlow<()> {
    while state.propagate().is_ok() {
        let Some((cell, digit)) = state.best_guess() else {
            return visit(&state);
        };
        let mut guessed = state.clone();
        guessed.place(cell, digit);
        search(guessed, visit)?;
        state.forbid(cell, digit);
    }
    ControlFlow::Continue(())
}
