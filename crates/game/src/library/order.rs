//! A game that is wanted, and the search that makes it.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;

use jiff::civil::Date;
use shudu_engine::coach::{exercise, generate_for_lesson};
use shudu_engine::{Kind, Level, Puzzle, Symmetry, Technique, generate_kind, rate_cancellable};

use super::imported::ImportedPuzzle;
use super::refusal::{Reason, Refusal};
use crate::play::Game;

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Order {
    Generated {
        kind: Kind,
        level: Level,
        seed: Option<u64>,
        daily: Option<Date>,
    },
    /// A puzzle whose solve calls for this lesson.
    Needing(Technique),
    /// With the name of its file, for a refusal.
    Imported(Box<ImportedPuzzle>, String),
}

impl Order {
    /// `None` once `cancelled`.
    pub(crate) fn fill(
        self,
        fresh_seed: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Result<Game, Refusal>> {
        match self {
            Self::Generated {
                kind,
                level,
                seed,
                daily,
            } => {
                let seed = seed.unwrap_or(fresh_seed);
                let puzzle = generate_kind(kind, level, Symmetry::default(), seed, cancelled)?;
                Some(Ok(Game::start(puzzle, Some(level), daily)))
            }
            Self::Needing(technique) => {
                // That search is bounded, and the puzzle of an exercise needs the technique too.
                let of_exercise =
                    || Some(exercise(technique, fresh_seed, cancelled)?.puzzle().clone());
                let puzzle =
                    generate_for_lesson(technique, Symmetry::default(), fresh_seed, cancelled)
                        .or_else(of_exercise)?;
                let level = rate_cancellable(&puzzle, cancelled)?.known_level();
                Some(Ok(Game::start(puzzle, level, None)))
            }
            Self::Imported(imported, file) => {
                let (rules, givens) = (imported.rules.unpack(), imported.givens);
                let puzzle = match Puzzle::with_rules_cancellable(rules, givens, cancelled) {
                    Ok(puzzle) => puzzle,
                    Err(_) if cancelled() => return None,
                    Err(fault) => {
                        let (line, reason) = (imported.line, Reason::Unplayable(fault));
                        return Some(Err(Refusal { file, line, reason }));
                    }
                };
                let level = rate_cancellable(&puzzle, cancelled)?.known_level();
                let mut game = Game::start(puzzle, level, None);
                game.about = Arc::new(imported.about);
                game.import_position(&imported.entries, [&imported.notes, &imported.corner_notes]);
                Some(Ok(game))
            }
        }
    }
}
