//! What the coach says about the player's own board, which stays on show.

use alloc::boxed::Box;
use alloc::vec::Vec;

use shudu_engine::{Step, Technique};

use super::diagram::Deduction;
use super::view::{CoachView, Offer, Remark, Title};

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Advice {
    Hint(Box<Deduction>, Stage),
    /// Chosen from the list of all that apply.
    OtherStep(Box<Deduction>),
    BeyondLadder,
    /// With no wrong entry, a note was lost.
    MistakesFirst {
        wrong_entries: usize,
    },
    Faultless,
}

/// How much of a hint is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Stage {
    Look,
    Name,
    Reason,
}

impl Advice {
    /// The step of a hint.
    pub(crate) fn step(&self) -> Option<&Step> {
        match self {
            Self::Hint(hint, _) | Self::OtherStep(hint) => Some(&hint.step),
            _ => None,
        }
    }

    pub(crate) fn technique(&self) -> Option<Technique> {
        self.step().map(Step::technique)
    }

    /// Whether it tells the player something about the solution.
    pub(crate) fn is_help(&self) -> bool {
        matches!(
            self,
            Self::Hint(..) | Self::OtherStep(_) | Self::MistakesFirst { .. }
        )
    }

    pub(crate) fn tell_more(&mut self) {
        if let Self::Hint(_, stage) = self {
            *stage = match stage {
                Stage::Look => Stage::Name,
                Stage::Name | Stage::Reason => Stage::Reason,
            }
        }
    }

    /// The default first.
    pub(crate) fn offers(&self) -> &'static [Offer] {
        match self {
            Self::Hint(_, Stage::Reason) => &[Offer::Apply, Offer::Learn],
            Self::Hint(..) => &[Offer::More],
            Self::OtherStep(_) => &[Offer::Apply, Offer::OtherSteps],
            Self::BeyondLadder => &[Offer::Reveal],
            Self::MistakesFirst { .. } => &[Offer::FindMistake],
            Self::Faultless => &[Offer::Close],
        }
    }

    pub(crate) fn view(&self, page: usize) -> CoachView {
        let said = |title, remark| (title, Some(remark), Vec::new());
        let (title, remark, pages) = match *self {
            Self::Hint(ref hint, stage) => {
                let named = Title::Technique(hint.step.technique());
                match stage {
                    Stage::Look => (Title::Hint, None, [hint.explanation.look.clone()].into()),
                    Stage::Name => (named, None, [hint.explanation.name.clone()].into()),
                    Stage::Reason => (named, None, hint.pages().collect()),
                }
            }
            Self::OtherStep(ref other) => {
                let named = Title::Technique(other.step.technique());
                (named, None, other.pages().collect())
            }
            Self::BeyondLadder => said(Title::Hint, Remark::BeyondLadder),
            Self::MistakesFirst { wrong_entries: 0 } => said(Title::Hint, Remark::LostNote),
            Self::MistakesFirst { wrong_entries } => {
                said(Title::Hint, Remark::WrongEntries(wrong_entries))
            }
            Self::Faultless => said(Title::Mistake, Remark::Faultless),
        };
        CoachView::new(title, remark, pages, page, self.offers())
    }
}
