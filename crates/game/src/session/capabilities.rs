//! What sets one platform apart from another.

/// What a platform can do. Menus and keys offer nothing else.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Capabilities {
    /// File dialogs.
    pub files: bool,
    pub clipboard: bool,
    pub printing: bool,
    /// The game has an address, so a link can open a puzzle in it.
    pub links: bool,
    /// Without it, as on a kiosk, Quit leads to a start screen.
    pub quitting: bool,
    pub fullscreen: bool,
    /// The system tells whether it is light or dark.
    pub system_theme: bool,
    pub screen_reader: bool,
}

impl Capabilities {
    pub const ALL: Self = Self {
        files: true,
        clipboard: true,
        printing: true,
        links: true,
        quitting: true,
        fullscreen: true,
        system_theme: true,
        screen_reader: true,
    };

    /// Whether a puzzle can leave the game in any way.
    pub fn exporting(self) -> bool {
        self.files || self.clipboard || self.printing
    }
}
