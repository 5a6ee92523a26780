use shudu_engine::{Digit, DigitSet};

/// A colour that the player paints cells and notes with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Colour(u8);

impl Colour {
    /// From 1 to 6.
    pub fn new(number: u8) -> Option<Self> {
        (1..=6).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

/// All that undo restores in one cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Content {
    /// A given counts too.
    pub digit: Option<Digit>,
    /// The digit came from the shown solution.
    pub revealed: bool,
    /// Empty while the cell has a digit.
    pub notes: DigitSet,
    /// Likewise. They say where a digit may go, and never that another cannot.
    pub corner_notes: DigitSet,
    pub colour: Option<Colour>,
    /// By digit. One shows only while its note does.
    pub note_colours: NoteColours,
}

pub type NoteColours = [Option<Colour>; DigitSet::ALL.len()];

/// Which of a cell's notes are meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoteKind {
    Centre,
    Corner,
}

impl Content {
    /// The digit or the blank replaces any digit and notes; the colour stays.
    pub(crate) fn with_digit(self, digit: Option<Digit>) -> Self {
        Self {
            digit,
            colour: self.colour,
            ..Self::default()
        }
    }

    pub(crate) fn with_notes(self, notes: DigitSet) -> Self {
        self.with_notes_of(NoteKind::Centre, notes)
    }

    /// They replace any digit.
    pub(crate) fn with_notes_of(mut self, kind: NoteKind, notes: DigitSet) -> Self {
        (self.digit, self.revealed) = (None, false);
        *self.notes_mut(kind) = notes;
        self
    }

    pub(crate) fn notes_of(mut self, kind: NoteKind) -> DigitSet {
        *self.notes_mut(kind)
    }

    pub(crate) fn notes_mut(&mut self, kind: NoteKind) -> &mut DigitSet {
        match kind {
            NoteKind::Centre => &mut self.notes,
            NoteKind::Corner => &mut self.corner_notes,
        }
    }

    pub(crate) fn all_notes(self) -> DigitSet {
        self.notes | self.corner_notes
    }

    /// Writes `shown` out, and those of `needed` that are in no corner.
    pub(crate) fn with_notes_for(self, needed: DigitSet, shown: DigitSet) -> Self {
        self.with_notes(self.notes | shown | (needed - self.corner_notes))
    }

    pub(crate) fn without_note(self, digit: Digit) -> Self {
        Self {
            notes: self.notes - digit.into(),
            corner_notes: self.corner_notes - digit.into(),
            ..self
        }
    }
}
