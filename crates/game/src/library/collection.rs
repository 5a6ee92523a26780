//! Puzzles from a file or a paste that holds several, and their grades.

use alloc::string::String;
use alloc::vec::Vec;

use shudu_engine::{Grid, Level, Puzzle, Rules, rate_cancellable};

use super::imported::ImportedPuzzle;
use super::lists::PlayState;
use super::refusal::Refusal;

/// The puzzles of one file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ImportedPuzzles {
    /// The same for the same puzzles, so that opening a file again finds its collection.
    pub id: CollectionId,
    pub name: String,
    pub puzzles: Vec<ImportedPuzzle>,
    /// How many puzzles could not be read, and why the first could not.
    pub skipped: Option<(usize, Refusal)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CollectionId(pub i64);

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Collection {
    pub id: CollectionId,
    /// Counts from 1 in the order of opening, for a name that no font can show.
    pub number: usize,
    pub name: String,
    pub size: usize,
    /// The puzzles before this many have a grade.
    pub rated: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Grade {
    Unrated,
    Unplayable,
    /// `None` past the rater's ladder.
    Level(Option<Level>),
}

/// Some consecutive puzzles of a collection.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CollectionPage {
    pub collection: Collection,
    /// The first one's place, from 0.
    pub from: usize,
    pub puzzles: Vec<(ImportedPuzzle, Grade, Option<PlayState>)>,
}

impl CollectionPage {
    pub const SIZE: usize = 10;
}

/// Where in a collection a game was chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct CollectionPlace {
    pub(crate) collection: CollectionId,
    /// The place of the puzzle to offer after it.
    pub(crate) next: usize,
}

/// Consecutive puzzles of a collection on their way to the rater, or their grades on the way back.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Batch<T> {
    pub collection: CollectionId,
    pub from: usize,
    pub items: Vec<T>,
}

impl Batch<(Rules, Grid)> {
    /// Rates one puzzle after another until it has had `enough`. `None` once `cancelled`.
    pub(crate) fn rate(
        self,
        enough: &dyn Fn() -> bool,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Batch<Grade>> {
        let mut items = Vec::new();
        for (rules, givens) in self.items {
            items.push(
                match Puzzle::with_rules_cancellable(rules, givens, cancelled) {
                    Ok(puzzle) => Grade::Level(rate_cancellable(&puzzle, cancelled)?.known_level()),
                    Err(_) if cancelled() => return None,
                    Err(_) => Grade::Unplayable,
                },
            );
            if enough() {
                break;
            }
        }
        Some(Batch {
            collection: self.collection,
            from: self.from,
            items,
        })
    }
}
