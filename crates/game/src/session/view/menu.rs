//! What the menu offers in this mode and on this platform.

use alloc::vec::Vec;

use crate::play::Game;
use crate::session::action::{Action, CoachAction, GameAction, WindowAction};
use crate::session::capabilities::Capabilities;
use crate::session::dialog::Dialog;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    NewGame,
    Daily,
    OwnPuzzles,
    Unfinished,
    Statistics,
    HowToPlay,
    Techniques,
    Review,
    FindMistake,
    FillNotes,
    Restart,
    ExpertTools,
    Settings,
    Keys,
    About,
    Export,
    Fullscreen,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MenuEntry {
    pub item: MenuItem,
    pub enabled: bool,
}

/// A subject, under which the menu keeps its entries together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuGroup {
    Play,
    ThisGame,
    Learn,
    App,
}

impl MenuItem {
    pub fn group(self) -> MenuGroup {
        use MenuItem::*;
        match self {
            NewGame | Daily | Unfinished | OwnPuzzles => MenuGroup::Play,
            Review | FindMistake | FillNotes | Restart | Export => MenuGroup::ThisGame,
            HowToPlay | Techniques | Statistics | Keys => MenuGroup::Learn,
            ExpertTools | Settings | Fullscreen | About => MenuGroup::App,
        }
    }

    pub fn action(self) -> Action {
        let open = |dialog| WindowAction::Open(dialog).into();
        match self {
            Self::NewGame => open(Dialog::NewGame),
            Self::Daily => open(Dialog::Daily),
            Self::OwnPuzzles => open(Dialog::OwnPuzzles),
            Self::Unfinished => open(Dialog::Unfinished),
            Self::Statistics => open(Dialog::Statistics),
            Self::HowToPlay => open(Dialog::HowToPlay),
            Self::Techniques => open(Dialog::Techniques),
            Self::Review => open(Dialog::Review),
            Self::FindMistake => CoachAction::FindMistake.into(),
            Self::FillNotes => GameAction::FillNotes.into(),
            Self::Restart => GameAction::Restart.into(),
            Self::ExpertTools => open(Dialog::ExpertTools),
            Self::Settings => open(Dialog::Settings),
            Self::Keys => open(Dialog::Keys),
            Self::About => open(Dialog::About),
            Self::Export => open(Dialog::Export),
            Self::Fullscreen => WindowAction::ToggleFullscreen.into(),
        }
    }
}

/// What the platform lacks is left out. What needs the player's `game` is disabled without it.
pub(super) fn of(game: Option<&Game>, can: Capabilities) -> Vec<MenuEntry> {
    use MenuItem::*;
    let when = |item, enabled| Some(MenuEntry { item, enabled });
    let always = |item| when(item, true);
    let is_solved = game.is_some_and(Game::is_solved);
    let entries = [
        always(NewGame),
        always(Daily),
        always(Unfinished),
        always(OwnPuzzles),
        when(if is_solved { Review } else { FindMistake }, game.is_some()),
        when(
            FillNotes,
            game.is_some_and(|it| !is_solved && !it.has_automatic_candidates),
        ),
        when(Restart, game.is_some_and(|game| !game.is_won())),
        always(Export).filter(|_| can.exporting()),
        always(HowToPlay),
        always(Techniques),
        always(Statistics),
        always(Keys),
        always(Settings),
        when(ExpertTools, game.is_some() && !is_solved),
        always(Fullscreen).filter(|_| can.fullscreen),
        always(About),
    ];
    entries.into_iter().flatten().collect()
}
