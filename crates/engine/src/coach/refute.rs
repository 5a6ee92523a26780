//! Short reasons why a candidate cannot be true.

use core::ops::ControlFlow;

use super::order::{lessons, level_of};
use crate::techniques::Position;
use crate::{Candidate, Level, Step};

/// A short reason why `wrong`, a candidate of `position`, is false: a simple step that strikes it
/// or places a rival, or else a short chain from assuming it to a contradiction.
pub fn refute(position: &Position, wrong: Candidate) -> Option<Step> {
    if !position.candidates(wrong.cell).contains(wrong.digit) {
        return None;
    }
    let mut reason = None;
    let _ = lessons()
        .take_while(|&technique| level_of(technique) <= Level::HARD)
        .try_for_each(|technique| {
            technique.find(position, &mut |step| {
                if !rules_out(&step, wrong) {
                    return ControlFlow::Continue(());
                }
                reason = Some(step);
                ControlFlow::Break(())
            })
        });
    reason
}

fn rules_out(step: &Step, wrong: Candidate) -> bool {
    let is_rival = |placed: &Candidate| match placed.digit == wrong.digit {
        true => placed.cell.peers().contains(wrong.cell),
        false => placed.cell == wrong.cell,
    };
    step.eliminations().contains(&wrong) || step.placements().iter().any(is_rival)
}
