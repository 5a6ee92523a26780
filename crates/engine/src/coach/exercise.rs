//! Positions to practise one technique on, and the marking of a player's answer.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::search::{Snapshot, first_use, puzzles_for};
use crate::generator::Symmetry;
use crate::grid::{Candidate, Grid};
use crate::puzzle::Puzzle;
use crate::techniques::{Position, Step, Technique};

/// Of this many positions, the one with the smallest instance becomes the exercise.
const CHOICES: usize = 2;

/// A position in which a technique is the next step: nothing simpler applies.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Exercise {
    puzzle: Puzzle,
    snapshot: Snapshot,
    /// Every instance that places, if the model answer places; otherwise every one that strikes.
    instances: Vec<Step>,
}

/// What a player's marks amount to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    /// Every mark is right, and they include all that this instance proves.
    Complete(Step),
    /// No mark is wrong, but no instance is marked in full yet.
    Incomplete,
    /// No instance of the technique proves these marks.
    Wrong(Vec<Candidate>),
}

/// An exercise for one of the [`lessons`](super::lessons); the same for the same seed.
///
/// There is none for another technique, or once `cancelled`.
pub fn exercise(technique: Technique, seed: u64, cancelled: &dyn Fn() -> bool) -> Option<Exercise> {
    super::order::rank(technique)?;
    let (puzzle, snapshot) = puzzles_for(technique, Symmetry::Rotational, seed)
        .take_while(|_| !cancelled())
        .filter_map(|puzzle| first_use(&puzzle, technique, cancelled).map(|seen| (puzzle, seen)))
        .take(CHOICES)
        .min_by_key(|(_, snapshot)| snapshot.step.evidence().size())?;
    let mut instances = Vec::from([snapshot.step.clone()]);
    let _ = technique.find(&snapshot.position, &mut |step| {
        if step.placements().len() == snapshot.step.placements().len() {
            instances.push(step);
        }
        ControlFlow::Continue(())
    });
    (!cancelled()).then_some(Exercise {
        puzzle,
        snapshot,
        instances,
    })
}

impl Exercise {
    /// The puzzle whose solve passes through the position.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the digits placed so far.
    pub fn grid(&self) -> &Grid {
        &self.snapshot.grid
    }

    /// The candidates, without those that simpler steps have struck.
    pub fn position(&self) -> &Position {
        &self.snapshot.position
    }

    /// The model answer. If it places a digit, so must the player; otherwise the player strikes.
    pub fn step(&self) -> &Step {
        &self.snapshot.step
    }

    /// Judges the marks against every instance of the technique in the position.
    pub fn mark(&self, marked: &[Candidate]) -> Marking {
        let is_proved = |mark: &Candidate| {
            let proves = |step| results(step).contains(mark);
            self.instances.iter().any(proves)
        };
        let wrong: Vec<_> = marked.iter().copied().filter(|it| !is_proved(it)).collect();
        if !wrong.is_empty() {
            return Marking::Wrong(wrong);
        }
        self.instances
            .iter()
            .filter(|step| results(step).iter().all(|result| marked.contains(result)))
            .min_by_key(|step| marked.len().saturating_sub(results(step).len()))
            .map_or(Marking::Incomplete, |step| Marking::Complete(step.clone()))
    }
}

fn results(step: &Step) -> &[Candidate] {
    match step.placements() {
        [] => step.eliminations(),
        placements => placements,
    }
}
