//! The cells, the lines between them, and the digits of the pad and the popup.

use shudu_common::Language;
use shudu_engine::coach::HouseShape;
use shudu_engine::{Cell, CellSet, Digit, DigitSet, Layout, Rules};
use shudu_game::coach::explanation::Role;
use shudu_game::play::{Link, NoteColours};
use shudu_game::session::Popup;
use shudu_game::session::view::{
    Border, CellView, CellViews, DigitView, Emphasis, Origin, View, thick_borders,
};
use slint::{ComponentHandle, SharedString, ToSharedString};

use super::convert::{digit_number, int, place_data, spoken_list};
use super::models::{Rows, model, refresh};
use super::note_grid::{NoteGrid, Point};
use super::sentences;
use crate::ui::{self, AppWindow, PopupKind};

#[derive(Default)]
pub(super) struct Board {
    cells: Rows<ui::CellData>,
    faces: Rows<ui::CellData>,
    signed: Rows<ui::CellData>,
    corner_notes: Rows<ui::CornerNotesData>,
    marked_notes: Rows<ui::NoteData>,
    selection: Rows<ui::PlaceData>,
    digits: Rows<ui::DigitData>,
    glow: CellSet,
    layout: Option<(Layout, Language)>,
    /// For each cell of the board in turn.
    spoken_shapes: Vec<SharedString>,
    /// Likewise. Wording them takes longer than a frame may, so it waits for `marks` to change.
    spoken_marks: Vec<SharedString>,
    marks: (Vec<(DigitSet, NoteColours)>, Vec<Link>),
    cell_state: Option<(CellViews, NoteGrid)>,
}

impl Board {
    pub(super) fn new(ui: &ui::Game) -> Self {
        let board = Self::default();
        ui.set_cells(board.cells.model());
        ui.set_faces(board.faces.model());
        ui.set_signed(board.signed.model());
        ui.set_corner_notes(board.corner_notes.model());
        ui.set_marked_notes(board.marked_notes.model());
        ui.set_selection(board.selection.model());
        ui.set_digits(board.digits.model());
        board
    }

    pub(super) fn show(&mut self, view: &View, window: &AppWindow) {
        let ui = window.global::<ui::Game>();
        let (rules, views) = (view.rules(), view.cells());
        let shown = (view.layout(), view.settings().language());
        let (new_rules, layout) = (refresh(&mut self.layout, &Some(shown.clone())), &shown.0);
        if new_rules {
            ui.set_side(int(rules.side()));
            ui.set_borders(model(thick_borders(layout).map(border_data)));
            let spoken = rules.cells().iter().map(|it| shapes_of(it, &rules, window));
            self.spoken_shapes = spoken.collect();
        }
        let colours = views
            .iter()
            .map(|it| (it.notes | it.corner_notes, it.note_colours));
        let new_marks = refresh(&mut self.marks, &(colours.collect(), view.links())) || new_rules;
        if new_marks {
            let spoken = |cell| spoken_marks(cell, &views[cell.index()], &self.marks.1, window);
            self.spoken_marks = rules.cells().iter().map(spoken).collect();
        }
        let notes = NoteGrid::of(view);
        if refresh(&mut self.cell_state, &Some((views, notes))) || new_marks {
            self.show_cells(&rules, &views, notes);
        }
        // A new model, so that each glow starts afresh.
        if refresh(&mut self.glow, &view.glow()) {
            ui.set_glow(model(self.glow.iter().map(place_data)));
        }
        self.digits.show(view.digits().into_iter().map(digit_data));
        let index = |cell: Cell| int(cell.row() * rules.side() + cell.column());
        ui.set_selected(view.selected().map_or(-1, index));
        let popup = match view.popup() {
            None => PopupKind::None,
            Some(Popup::Digits) => PopupKind::Digits,
            Some(Popup::Colours) => PopupKind::Colours,
        };
        ui.set_popup(popup);
        if popup != PopupKind::None {
            let place = view.popup_place();
            ui.set_last_popup(popup);
            ui.set_popup_docked(place.is_none());
            ui.set_popup_place(place.map(place_data).unwrap_or_default());
        }
    }

    fn show_cells(&self, rules: &Rules, views: &CellViews, notes: NoteGrid) {
        let views = || (rules.cells().iter()).map(|cell| (cell, &views[cell.index()]));
        let data = |((cell, view), (shapes, marks)): (_, (_, &SharedString))| ui::CellData {
            spoken_own_marks: marks.clone(),
            ..cell_data(cell, view, notes, shapes)
        };
        let spoken = self.spoken_shapes.iter().zip(&self.spoken_marks);
        let cells = Vec::from_iter(views().zip(spoken).map(data));
        let faces = || cells.iter().map(without_tints);
        self.cells.show(cells.iter().cloned());
        self.faces.show(faces());
        self.signed.show(faces().filter(has_sign));
        let selected = views().filter(|(_, view)| view.selected);
        (self.selection).show(selected.map(|(cell, _)| place_data(cell)));
        let cornered = views().filter(|(_, view)| !view.corner_notes.is_empty());
        self.corner_notes
            .show(cornered.map(|(cell, view)| ui::CornerNotesData {
                place: place_data(cell),
                text: notes.corner_text(view.corner_notes),
            }));
        // Those that come and go with the highlight are last, so that the others keep their rows.
        let all = views().flat_map(|(cell, view)| note_data(cell, view, notes));
        let (lasting, lit): (Vec<_>, Vec<_>) = all.partition(has_lasting_mark);
        let lit = lit.into_iter().filter(|it| it.lit);
        self.marked_notes.show(lasting.into_iter().chain(lit));
    }
}

/// A row, a column and a box follow from the cell's place.
fn shapes_of(cell: Cell, rules: &Rules, window: &AppWindow) -> SharedString {
    use HouseShape::{Box, Column, Row};
    let houses = (rules.houses_of(cell)).filter(|it| !matches!(it.shape(), Row | Column | Box));
    let words = window.global::<ui::Kinds>();
    let cages = (rules.cages_of(cell))
        .map(|cage| words.invoke_cage(int(cage.cells.len()), cage.sum.map_or(0, int)));
    spoken_list(
        window,
        houses.map(|it| sentences::house(window, it)).chain(cages),
    )
}

/// The colours on a cell's notes, and the links from them.
fn spoken_marks(cell: Cell, view: &CellView, links: &[Link], window: &AppWindow) -> SharedString {
    let words = window.global::<ui::DeskWords>();
    let coloured = (view.notes | view.corner_notes).iter().filter_map(|note| {
        let colour = view.note_colours[usize::from(note.get() - 1)]?;
        Some(words.invoke_note_colour(note.get().into(), colour.number().into()))
    });
    let both_ways = links.iter().flat_map(
        |&Link {
             ends: [one, other],
             strong,
         }| [(one, other, strong), (other, one, strong)],
    );
    let linked = both_ways
        .filter(|it| it.0.cell() == cell)
        .map(|(from, to, strong)| {
            words.invoke_link(
                from.digit().to_shared_string(),
                sentences::candidate(window, to),
                strong,
            )
        });
    spoken_list(window, coloured.chain(linked))
}

fn without_tints(cell: &ui::CellData) -> ui::CellData {
    ui::CellData {
        selected: false,
        related: false,
        spoken_own_marks: SharedString::new(),
        ..cell.clone()
    }
}

/// Whether `CellSigns` draws anything.
fn has_sign(cell: &ui::CellData) -> bool {
    let is_revealed = cell.origin == ui::Origin::Revealed;
    cell.colour != 0
        || cell.blocked
        || cell.conflict
        || cell.wrong
        || cell.is_pair
        || is_revealed
        || cell.origin == ui::Origin::Guess
}

fn role(note: Digit, view: &CellView) -> ui::NoteRole {
    match view.marks[usize::from(note.get()) - 1] {
        None | Some(Role::Plain) => ui::NoteRole::Plain,
        Some(Role::Pattern) => ui::NoteRole::Pattern,
        Some(Role::Other) => ui::NoteRole::Other,
        Some(Role::Struck) => ui::NoteRole::Struck,
        Some(Role::Wrong) => ui::NoteRole::Wrong,
        Some(Role::Placed) => ui::NoteRole::Placed,
    }
}

fn note_data(cell: Cell, view: &CellView, grid: NoteGrid) -> impl Iterator<Item = ui::NoteData> {
    let plain = move |note: Digit, [across, down]: Point| ui::NoteData {
        row: int(cell.row()),
        column: int(cell.column()),
        across,
        down,
        digit: note.get().into(),
        lit: view.lit_note == Some(note),
        ..ui::NoteData::default()
    };
    let marked = move |note: Digit, place| ui::NoteData {
        colour: view.note_colours[usize::from(note.get() - 1)].map_or(0, |it| it.number().into()),
        linked: view.linked.contains(note),
        ..plain(note, place)
    };
    let in_centre = view.notes.iter().map(move |note| ui::NoteData {
        role: role(note, view),
        alone: view.notes.len() == 1,
        ..marked(note, grid.centre(note, view.notes))
    });
    // What is in the centre too bears its marks there.
    let corners = view.corner_notes;
    let in_corners = corners.iter().map(move |note| {
        let place = grid.corner_centre(note, corners);
        if view.notes.contains(note) {
            plain(note, place)
        } else {
            marked(note, place)
        }
    });
    in_centre.chain(in_corners)
}

fn has_lasting_mark(note: &ui::NoteData) -> bool {
    note.linked || note.colour != 0 || note.role != ui::NoteRole::Plain
}

fn spoken(notes: impl Iterator<Item = Digit>) -> SharedString {
    let spaced = notes.flat_map(|note| [char::from(b'0' + note.get()), ' ']);
    String::from_iter(spaced).trim_end().into()
}

fn cell_data(cell: Cell, view: &CellView, notes: NoteGrid, shapes: &SharedString) -> ui::CellData {
    use ui::NoteRole::{Placed, Plain, Struck, Wrong};
    let notes_as = |roles: &'static [ui::NoteRole]| {
        (view.notes.iter()).filter(|&note| roles.contains(&role(note, view)))
    };
    let [notes_left, notes_top] = notes.origin(view.notes);
    ui::CellData {
        row: int(cell.row()),
        column: int(cell.column()),
        digit: digit_number(view.digit),
        origin: match view.origin {
            Origin::Player => ui::Origin::Player,
            Origin::Given => ui::Origin::Given,
            Origin::Revealed => ui::Origin::Revealed,
            Origin::Guess => ui::Origin::Guess,
        },
        plain_notes: notes.text(notes_as(&[Plain]).collect(), view.notes),
        notes_left,
        notes_top,
        is_pair: view.is_pair,
        spoken_corner_notes: spoken(view.corner_notes.iter()),
        spoken_own_marks: SharedString::new(),
        spoken_shapes: shapes.clone(),
        spoken_notes: spoken(view.notes.iter()),
        spoken_marks: spoken(notes_as(&[Struck, Wrong, Placed])),
        emphasis: match view.emphasis {
            Emphasis::None => ui::Emphasis::None,
            Emphasis::Ambiguous => ui::Emphasis::Ambiguous,
            Emphasis::Area => ui::Emphasis::Area,
            Emphasis::Pattern => ui::Emphasis::Pattern,
        },
        colour: view.colour.map_or(0, |colour| colour.number().into()),
        selected: view.selected,
        related: view.related,
        lit: view.lit,
        blocked: view.blocked,
        conflict: view.conflict,
        flashing: view.flashing,
        wrong: view.wrong,
    }
}

fn digit_data(view: DigitView) -> ui::DigitData {
    ui::DigitData {
        digit: view.digit.get().into(),
        left: int(view.left),
        lit: view.lit,
        picked: view.picked,
        makes_note: view.makes_note,
        noted: view.noted,
    }
}

fn border_data(border: Border) -> ui::BorderData {
    let (cell, vertical) = match border {
        Border::RightOf(cell) => (cell, true),
        Border::Below(cell) => (cell, false),
    };
    ui::BorderData {
        row: int(cell.row()),
        column: int(cell.column()),
        vertical,
    }
}
