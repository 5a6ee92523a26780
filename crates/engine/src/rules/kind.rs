//! The kinds of Sudoku that have a name and a generator.

use super::Rules;
use super::layout::{Diagonal, Layout, windows};
use crate::grid::CellSet;

/// A family of rules. Puzzles from elsewhere may mix them, and then have no kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    /// 9×9, with boxes of 3×3.
    #[default]
    Classic,
    /// 4×4, with boxes of 2×2.
    Four,
    /// 6×6, with boxes of 2×3 or 3×2.
    Six,
    /// The classic, and both diagonals.
    Diagonal,
    /// The classic, and four windows.
    Windoku,
    /// 9×9, with regions in place of boxes.
    Jigsaw,
    /// The classic, and cages.
    Killer,
}

impl Kind {
    /// In the order in which they are offered.
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::Four,
        Self::Six,
        Self::Diagonal,
        Self::Windoku,
        Self::Jigsaw,
        Self::Killer,
    ];

    /// A stable name, such as `6x6`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Four => "4x4",
            Self::Six => "6x6",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
        }
    }

    /// The kind with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }

    /// What all its generated puzzles start from: a jigsaw has boxes yet, and a killer no cages.
    pub fn layout(self) -> Layout {
        let mut layout = match self {
            Self::Four => Layout::rectangles(2, 2),
            Self::Six => Layout::rectangles(2, 3),
            _ => Layout::rectangles(3, 3),
        };
        match self {
            Self::Diagonal => layout.diagonals.extend(Diagonal::BOTH),
            Self::Windoku => layout.extra_houses.extend(windows()),
            _ => {}
        }
        layout
    }

    /// The rules of [`layout`](Self::layout).
    pub fn rules(self) -> Rules {
        Rules::of_checked(self.layout())
    }
}

impl Rules {
    /// Their kind, or else the one that is most like them.
    pub fn nearest_kind(&self) -> Kind {
        let layout = self.layout();
        match layout.side {
            ..=4 => Kind::Four,
            5..=7 => Kind::Six,
            _ if !layout.cages.is_empty() => Kind::Killer,
            _ if self.box_size().is_none() => Kind::Jigsaw,
            _ if !layout.extra_houses.is_empty() => Kind::Windoku,
            _ if !layout.diagonals.is_empty() => Kind::Diagonal,
            _ => Kind::Classic,
        }
    }

    /// `None` for a mix, or another size.
    pub fn kind(&self) -> Option<Kind> {
        let layout = self.layout();
        let has_boxes = self
            .box_size()
            .is_some_and(|(rows, columns)| rows.min(columns) > 1);
        let extras: (&[Diagonal], &[CellSet], bool) = (
            &layout.diagonals,
            &layout.extra_houses,
            !layout.cages.is_empty(),
        );
        match (layout.side, has_boxes, extras) {
            (9, true, ([], [], false)) => Some(Kind::Classic),
            (4, true, ([], [], false)) => Some(Kind::Four),
            (6, true, ([], [], false)) => Some(Kind::Six),
            (9, true, ([_, _], [], false)) => Some(Kind::Diagonal),
            (9, true, ([], houses, false)) if houses == windows() => Some(Kind::Windoku),
            (9, false, ([], [], false)) if self.box_size().is_none() => Some(Kind::Jigsaw),
            (9, true, ([], [], true)) => Some(Kind::Killer),
            _ => None,
        }
    }
}
