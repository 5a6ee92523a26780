use shudu_engine::{Level, Symmetry, generate};
use shudu_game::{Action, Effect, Game};

use crate::table::Table;

/// What the host would answer to the request among these effects.
fn answer(effects: Vec<Effect>) -> Action {
    let generated = effects.into_iter().find_map(|effect| match effect {
        Effect::Generate { request, level } => {
            let puzzle = generate(level, Symmetry::default(), 1).unwrap();
            Some(Action::Generated(request, Game::new(puzzle)))
        }
        _ => None,
    });
    generated.unwrap()
}

#[test]
fn a_late_puzzle_does_not_replace_a_newer_one() {
    let mut table = Table::new();
    let hard = answer(table.act(Action::NewPuzzle(Level::HARD)));
    let easy = answer(table.act(Action::NewPuzzle(Level::EASY)));
    table.act(easy);
    table.act(hard);
    assert_eq!(table.game().level(), Some(Level::EASY));
}

#[test]
fn the_next_puzzle_keeps_the_level() {
    for level in Level::generated() {
        let mut table = Table::new();
        for request in [Action::NewPuzzle(level), Action::NextPuzzle] {
            let generated = answer(table.act(request));
            table.act(generated);
            assert_eq!(table.game().level(), Some(level));
        }
    }
}
