use alloc::boxed::Box;

use shudu_common::Language;
use shudu_engine::{Grid, Kind};

use super::draft::DraftShape;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    HighContrast,
}

/// Which mistakes the board shows without being asked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum ShowMistakes {
    Never,
    #[default]
    Clashes,
    /// Every entry that is not the solution's, which counts as help.
    AtOnce,
}

/// In logical pixels. A maximised window keeps the size that it returns to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Flag {
    /// Digits make notes.
    NotesMode,
    /// An entry leaves the notes of its peers.
    TidyNotes,
    /// Shade the cells that the lit digit cannot go in.
    ShadeBlocked,
    ShowClock,
    /// A tap opens the number popup. Where no pad is shown, it always does.
    Popup,
    /// The pad picks a digit, and taps on cells place it.
    DigitFirst,
    ReducedMotion,
    /// Tint the selected cell's row, column and box.
    Tint,
    /// Matching digits are bold and red.
    RedMatches,
    /// A run has offered the tutorial.
    Welcomed,
    /// There are corner notes beside the centre notes.
    CornerNotes,
    /// In notes mode, digits make corner notes.
    CornerMode,
    AutomaticCandidates,
    /// The palette also offers colours on notes, and links.
    Pens,
    /// Rows and columns are numbered.
    Labels,
    /// Point out the cells with two candidates.
    Pairs,
}

impl Flag {
    pub const ALL: [Self; 16] = [
        Self::NotesMode,
        Self::TidyNotes,
        Self::ShadeBlocked,
        Self::ShowClock,
        Self::Popup,
        Self::DigitFirst,
        Self::ReducedMotion,
        Self::Tint,
        Self::RedMatches,
        Self::Welcomed,
        Self::CornerNotes,
        Self::CornerMode,
        Self::AutomaticCandidates,
        Self::Pens,
        Self::Labels,
        Self::Pairs,
    ];
}

/// One choice. Each is stored apart, so that two windows do not undo each other's.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Setting {
    Language(Language),
    Theme(Theme),
    ShowMistakes(ShowMistakes),
    Flag(Flag, bool),
    Window(WindowSize),
    /// The givens in the editor.
    Draft(Grid),
    DraftShape(Box<DraftShape>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    language: Language,
    theme: Theme,
    show_mistakes: ShowMistakes,
    window: Option<WindowSize>,
    flags: [bool; Flag::ALL.len()],
    draft: Grid,
    draft_shape: DraftShape,
}

impl Default for Settings {
    fn default() -> Self {
        let is_on = |flag| {
            matches!(
                flag,
                Flag::TidyNotes | Flag::ShowClock | Flag::Popup | Flag::Tint
            )
        };
        Self {
            language: Language::default(),
            theme: Theme::default(),
            show_mistakes: ShowMistakes::default(),
            window: None,
            flags: Flag::ALL.map(is_on),
            draft: Grid::default(),
            draft_shape: Kind::Classic.into(),
        }
    }
}

impl Settings {
    pub fn language(&self) -> Language {
        self.language
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn show_mistakes(&self) -> ShowMistakes {
        self.show_mistakes
    }

    pub fn window(&self) -> Option<WindowSize> {
        self.window
    }

    pub fn is_on(&self, flag: Flag) -> bool {
        self.flags[flag as usize]
    }

    pub fn draft(&self) -> &Grid {
        &self.draft
    }

    pub fn draft_shape(&self) -> &DraftShape {
        &self.draft_shape
    }

    pub(crate) fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.language = language,
            Setting::Theme(theme) => self.theme = theme,
            Setting::ShowMistakes(shown) => self.show_mistakes = shown,
            Setting::Window(size) => self.window = Some(size),
            Setting::Draft(grid) => self.draft = grid,
            Setting::DraftShape(shape) => self.draft_shape = *shape,
            Setting::Flag(flag, on) => self.flags[flag as usize] = on,
        }
    }
}
