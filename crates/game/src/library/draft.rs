//! The shape of the puzzle in the editor.

use shudu_engine::{Kind, Layout};

/// Its regions may be of any size yet, so it need not make rules.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DraftShape {
    pub kind: Kind,
    /// That of the kind, but for a jigsaw's regions and a killer's cages.
    pub layout: Layout,
}

impl From<Kind> for DraftShape {
    fn from(kind: Kind) -> Self {
        let layout = kind.layout();
        Self { kind, layout }
    }
}
