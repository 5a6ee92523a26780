//! The simplest step that leads somewhere: solve ahead to a placement, then keep only what it needs.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::grounds::Grounds;
use super::order::{lessons, level_of, simplest_step};
use crate::techniques::Position;
use crate::{Step, Technique};

/// How far to look ahead, in the units of [`effort`].
const LOOK_AHEAD: usize = 240;

/// A step, and the position in which it was found.
type Found = (Step, Position);

/// The next step to show a player whose candidates still hold the solution.
///
/// There is none on a full grid, if the lessons cannot reach another placement, or once `cancelled`.
pub fn hint(position: &Position, cancelled: &dyn Fn() -> bool) -> Option<Step> {
    let mut ahead = position.clone();
    let mut strikes: Vec<Found> = Vec::new();
    let mut spent = 0;
    let goal = loop {
        let step = simplest_step(lessons(), &ahead, cancelled)?;
        spent += effort(step.technique());
        if !step.placements().is_empty() || spent >= LOOK_AHEAD {
            break step;
        }
        strikes.push((step.clone(), ahead.clone()));
        ahead.apply(&step);
    };
    if strikes.is_empty() {
        return Some(goal);
    }
    let goals = rivals(goal, &ahead);
    let (goal, needs) = goals
        .iter()
        .map(|goal| (goal, needed_for(goal, &ahead, &strikes)))
        .min_by_key(|(_, needs)| needs.len())?;
    Some(match needs.last() {
        Some(&0) => strikes[0].0.clone(),
        Some(&first) => in_full(&strikes[first].0, position),
        None => in_full(goal, position),
    })
}

/// Roughly what it costs to find a step, since every simpler technique has to fail first.
fn effort(technique: Technique) -> usize {
    match level_of(technique).number() {
        ..=3 => 1,
        4 => 4,
        5 => 8,
        _ => 24,
    }
}

/// `goal`, and every single that the position offers as well.
fn rivals(goal: Step, position: &Position) -> Vec<Step> {
    let mut goals = Vec::from([goal]);
    for technique in [Technique::HiddenSingle, Technique::NakedSingle] {
        let _ = technique.find(position, &mut |single| {
            goals.push(single);
            ControlFlow::Continue(())
        });
    }
    goals
}

/// The places in `strikes` of the steps that `goal` rests on, last first.
fn needed_for(goal: &Step, position: &Position, strikes: &[Found]) -> Vec<usize> {
    let mut grounds = Grounds::default();
    grounds.add(goal, position);
    let mut needs = Vec::new();
    for (nth, (step, found_in)) in strikes.iter().enumerate().rev() {
        if grounds.owe_to(step) {
            grounds.add(step, found_in);
            needs.push(nth);
        }
    }
    needs
}

/// A step that was found further on lacks what the skipped steps had struck by then. A forcing
/// chain has a single result, so it lacks nothing.
fn in_full(step: &Step, position: &Position) -> Step {
    let mut full = step.clone();
    if level_of(step.technique()) < level_of(Technique::Nishio) {
        let _ = step.technique().find(position, &mut |instance| {
            if instance.evidence() != step.evidence() {
                return ControlFlow::Continue(());
            }
            full = instance;
            ControlFlow::Break(())
        });
    }
    full
}
