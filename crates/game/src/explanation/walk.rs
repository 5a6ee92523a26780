//! A chain told link by link, with the drawing growing.

use alloc::vec::Vec;
use core::mem;

use shudu_engine::coach::{Cause, Chain, Inference};

use super::draft::Draft;
use super::{Drawing, Role, Sentence};

/// What a small screen shows without scrolling.
const SENTENCES_PER_PAGE: usize = 3;

/// Each chain has a drawing of its own, as one may take as true what another takes as false.
pub(super) fn follow(draft: &mut Draft, opening: Option<Sentence>, chain: &Chain) {
    let mut drawing = Drawing::default();
    let mut sentences = Vec::from_iter(opening);
    for (nth, inference) in chain.iter().enumerate() {
        draw(&mut drawing, chain, inference);
        sentences.push(tell(chain, inference));
        if inference.is_true || sentences.len() == SENTENCES_PER_PAGE || nth + 1 == chain.len() {
            if let Cause::House(house) = inference.cause {
                drawing.area = house.cells();
            }
            draft.add_to_walk(mem::take(&mut sentences), &drawing);
            drawing.area = Default::default();
        }
    }
}

pub(super) fn draw(drawing: &mut Drawing, chain: &Chain, inference: &Inference) {
    let (candidate, is_true) = (inference.candidate, inference.is_true);
    drawing.cells.insert(candidate.cell());
    drawing.mark(candidate, if is_true { Role::Pattern } else { Role::Other });
    for &premise in &inference.premises {
        drawing.link(chain[premise].candidate, candidate, is_true);
    }
}

/// Each sentence restates what it rests on, which may lie pages back.
pub(super) fn tell(chain: &Chain, inference: &Inference) -> Sentence {
    let (cell, digit) = (inference.candidate.cell(), inference.candidate.digit());
    let premises = || inference.premises.iter().map(|&nth| chain[nth].candidate);
    match (inference.cause, inference.is_true, premises().next()) {
        (Cause::Assumed, true, _) | (_, true, None) => Sentence::Suppose(cell, digit),
        (Cause::Assumed, false, _) | (_, false, None) => Sentence::SupposeNot(cell, digit),
        (Cause::Cell, false, Some(held)) => Sentence::CellTaken(cell, held.digit(), digit),
        (Cause::House(house), false, Some(holder)) => {
            Sentence::HouseTaken(holder.cell(), digit, cell, house)
        }
        (Cause::Cell, true, _) => {
            Sentence::LastDigit(cell, premises().map(|gone| gone.digit()).collect(), digit)
        }
        (Cause::House(house), true, _) => {
            let gone = premises().map(|gone| gone.cell()).collect();
            Sentence::LastPlace(digit, gone, house, cell)
        }
    }
}
