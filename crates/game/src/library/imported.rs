//! A puzzle that comes from outside: from a file, the clipboard or the command line.

use alloc::sync::Arc;
use alloc::vec::Vec;

use shudu_engine::{DigitSet, Grid, Layout, Rules};

use crate::play::About;

/// A puzzle as it was read, which may yet turn out to be unplayable.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ImportedPuzzle {
    pub rules: PackedRules,
    pub givens: Grid,
    /// The player's digits alone.
    pub entries: Grid,
    /// By cell; empty if there are none.
    pub notes: Vec<DigitSet>,
    /// Likewise.
    pub corner_notes: Vec<DigitSet>,
    pub about: About,
    pub line: Option<usize>,
}

/// Rules without their tables, which are ten times as large: a file may hold a million puzzles.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PackedRules(Option<Arc<Layout>>);

impl PackedRules {
    /// `None` for the classic rules.
    pub fn layout(&self) -> Option<&Layout> {
        self.0.as_deref()
    }

    pub fn unpack(&self) -> Rules {
        // Only the layouts of rules are packed, and those give the same rules again.
        let rules = self.layout().and_then(|it| Rules::new(it.clone()).ok());
        rules.unwrap_or_default()
    }
}

impl From<&Rules> for PackedRules {
    fn from(rules: &Rules) -> Self {
        Self((!rules.is_classic()).then(|| Arc::new(rules.layout().clone())))
    }
}
