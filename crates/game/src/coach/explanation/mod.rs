//! Turns a step into teaching: sentences about this board, and what to draw on it.
//!
//! The sentences alone carry the reasoning, for a player who cannot see the drawing.

mod almost_locked;
pub(super) mod breach;
mod builder;
mod cages;
mod chains;
mod colouring;
mod covers;
mod drawing;
mod empty_rectangle;
mod eureka;
mod exclusion;
mod family;
mod fillings;
mod grouped_chains;
mod leftovers;
mod rule_of_45;
mod sentence;
mod short_chains;
mod singles;
mod subsets;
mod sue_de_coq;
mod sum_links;
mod total;
mod uniqueness;
mod units;
mod walk;
mod wings;

use alloc::vec::Vec;

use shudu_engine::coach::{Evidence, Position};
use shudu_engine::{Grid, Step, Technique};

use builder::Builder;
pub use drawing::{Arrow, Drawing, Mark, Role};
pub(super) use family::Family;
pub use sentence::{Sentence, SentenceKind, Term};
pub use units::{Ties, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Explanation {
    pub technique: Technique,
    /// Where to look, and nothing else.
    pub look: Page,
    /// Which technique, with its cells lit.
    pub name: Page,
    /// The whole reason and the conclusion.
    pub reason: Page,
    /// For chains and colouring, the links in turn and then the conclusion. Otherwise empty.
    pub walk: Vec<Page>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Page {
    /// What the step does, for those who read no further. Only its whole reason has this.
    pub result: Vec<Sentence>,
    pub sentences: Vec<Sentence>,
    pub drawing: Drawing,
}

impl Explanation {
    /// `grid` has the digits on the board and `position` the candidates, both before the step.
    pub fn of(step: &Step, grid: &Grid, position: &Position) -> Self {
        let mut builder = Builder::new(step, grid, position);
        argue(&mut builder);
        // Whatever has a walk has concluded already, to end the walk in the same words.
        if builder.walk.is_empty() {
            builder.conclude();
        }
        builder.finish()
    }
}

fn argue(builder: &mut Builder) {
    use Evidence::*;
    let step = builder.step;
    match (Family::of(step.technique()), step.evidence()) {
        (
            family,
            &Subset {
                house,
                cells,
                digits,
            },
        ) => match (family, house, step.placements()) {
            (Family::FullHouse, Some(house), &[placed]) => {
                singles::full_house(builder, house, placed)
            }
            (Family::HiddenSingle, Some(house), &[placed]) => {
                singles::hidden(builder, house, placed)
            }
            (Family::NakedSingle, None, &[placed]) => singles::naked(builder, placed),
            (Family::NakedSubset, Some(house), _) => subsets::naked(builder, house, cells, digits),
            (Family::HiddenSubset, Some(house), _) => {
                subsets::hidden(builder, house, cells, digits)
            }
            _ => unreachable!("{family:?} cannot explain {step:?}"),
        },
        (
            Family::Cover,
            Cover {
                digit,
                cells,
                fins,
                base,
                cover,
            },
        ) => covers::explain(builder, *digit, [*cells, *fins], base, cover),
        (
            Family::Wing,
            &Wing {
                pivot,
                pincers,
                digit,
            },
        ) => wings::explain(builder, pivot, pincers, digit),
        (
            Family::UniqueLoop,
            Deadly {
                cells,
                extras,
                escape,
            },
        ) => uniqueness::unique_loop(builder, *cells, extras, escape),
        (
            Family::Grave,
            Deadly {
                cells,
                extras,
                escape,
            },
        ) => uniqueness::grave(builder, *cells, extras, escape),
        (Family::AvoidableRectangle, &Avoidable { filling }) => {
            uniqueness::avoidable(builder, filling)
        }
        (Family::Exclusion, &Exclusion { cells, witnesses }) => {
            exclusion::explain(builder, cells, witnesses)
        }
        (
            Family::EmptyRectangle,
            &EmptyRectangle {
                digit,
                house,
                near_arm,
                far_arm,
                line,
                near,
                far,
            },
        ) => {
            let arms = [near_arm, far_arm];
            empty_rectangle::explain(builder, digit, [house, line], arms, [near, far]);
        }
        (
            Family::Colouring,
            Colouring {
                digit,
                colours,
                links,
                clash,
            },
        ) => colouring::explain(builder, *digit, *colours, links, *clash),
        (Family::AlmostLockedSets, &AlmostLockedSets { sets, restricted }) => {
            almost_locked::explain(builder, sets, restricted)
        }
        (
            Family::AlmostLockedWing,
            &AlmostLockedWing {
                pivot,
                pincers,
                restricted,
            },
        ) => almost_locked::wing(builder, pivot, pincers, restricted),
        (
            Family::SueDeCoq,
            &SueDeCoq {
                houses,
                core,
                sides,
            },
        ) => sue_de_coq::explain(builder, houses, core, sides),
        (
            Family::Leftovers,
            &Leftovers {
                leftovers,
                known,
                other,
                digits,
                are_present,
            },
        ) => leftovers::explain(builder, leftovers, [known, other], digits, are_present),
        (Family::CageLastCell, &Cage { cage, .. }) => cages::last_cell(builder, cage),
        (Family::CageFillings, &Cage { cage, .. }) => cages::fillings(builder, cage),
        (
            Family::CageDigit,
            &CageDigit {
                cage, digit, house, ..
            },
        ) => match house {
            Some(house) => cages::locked_digit(builder, cage, digit, house),
            None => cages::needed_digit(builder, cage, digit),
        },
        (Family::SumOfOneCell | Family::SumOfCells, &Sum { sum, cells }) => {
            rule_of_45::explain(builder, sum, cells)
        }
        (Family::Chain(shape), Chains { proof, chains }) => {
            chains::explain(builder, shape, *proof, chains)
        }
        (Family::GroupedChain, GroupedChain { links, is_loop }) => {
            grouped_chains::explain(builder, links, *is_loop)
        }
        (family, _) => unreachable!("{family:?} cannot explain {step:?}"),
    }
}
