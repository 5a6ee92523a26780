//! The menu, and the capabilities that the dialogs go by.

use std::ops::Range;

use shudu_game::session::Capabilities;
use shudu_game::session::view::{MenuEntry, MenuGroup, MenuItem, View};
use slint::ComponentHandle;

use super::convert::int;
use super::models::{Rows, runs};
use crate::ui::{self, AppWindow, MenuEntryData, MenuGroupData, MenuGroupKind, MenuItemKind};

#[derive(Default)]
pub(super) struct Menu {
    groups: Rows<MenuGroupData>,
    entries: Rows<MenuEntryData>,
}

impl Menu {
    pub(super) fn new(window: &AppWindow, can: Capabilities) -> Self {
        let ui = window.global::<ui::Capabilities>();
        ui.set_files(can.files);
        ui.set_clipboard(can.clipboard);
        ui.set_printing(can.printing);
        ui.set_links(can.links);
        ui.set_exporting(can.exporting());
        ui.set_fullscreen(can.fullscreen);
        ui.set_system_theme(can.system_theme);
        ui.set_screen_reader(can.screen_reader);
        let (menu, ui) = (Self::default(), window.global::<ui::MainMenu>());
        ui.set_groups(menu.groups.model());
        ui.set_entries(menu.entries.model());
        menu
    }

    pub(super) fn show(&self, view: &View) {
        let entries = view.menu();
        let groups = runs(entries.iter().map(|entry| entry.item.group()));
        self.groups.show(groups.into_iter().map(group_data));
        self.entries.show(entries.into_iter().map(entry_data));
    }
}

fn group_data((group, indices): (MenuGroup, Range<usize>)) -> MenuGroupData {
    MenuGroupData {
        kind: match group {
            MenuGroup::Play => MenuGroupKind::Play,
            MenuGroup::ThisGame => MenuGroupKind::ThisGame,
            MenuGroup::Learn => MenuGroupKind::Learn,
            MenuGroup::App => MenuGroupKind::App,
        },
        first: int(indices.start),
        count: int(indices.len()),
    }
}

fn entry_data(MenuEntry { item, enabled }: MenuEntry) -> MenuEntryData {
    let kind = match item {
        MenuItem::NewGame => MenuItemKind::NewGame,
        MenuItem::Daily => MenuItemKind::Daily,
        MenuItem::OwnPuzzles => MenuItemKind::OwnPuzzles,
        MenuItem::Unfinished => MenuItemKind::Unfinished,
        MenuItem::Statistics => MenuItemKind::Statistics,
        MenuItem::HowToPlay => MenuItemKind::HowToPlay,
        MenuItem::Techniques => MenuItemKind::Techniques,
        MenuItem::Review => MenuItemKind::Review,
        MenuItem::FindMistake => MenuItemKind::FindMistake,
        MenuItem::FillNotes => MenuItemKind::FillNotes,
        MenuItem::Restart => MenuItemKind::Restart,
        MenuItem::ExpertTools => MenuItemKind::ExpertTools,
        MenuItem::Settings => MenuItemKind::Settings,
        MenuItem::Keys => MenuItemKind::Keys,
        MenuItem::About => MenuItemKind::About,
        MenuItem::Export => MenuItemKind::Export,
        MenuItem::Fullscreen => MenuItemKind::Fullscreen,
    };
    MenuEntryData { kind, enabled }
}
