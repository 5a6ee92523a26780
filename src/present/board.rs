use std::rc::Rc;

use shudu_engine::{Cell, Digit};
use shudu_game::{
    Border, CellView, DigitView, Emphasis, Origin, Popup, Role, Session, thick_borders,
};
use slint::{Model, VecModel};

use super::{date_data, digit_number, int, level_number, model, seconds};
use crate::ui::{self, PopupKind};

pub(super) struct Board {
    cells: Rows<(Cell, CellView), ui::CellData>,
    digits: Rows<DigitView, ui::DigitData>,
}

/// One model for the window's life, in which only the rows that change are set.
struct Rows<View, Data> {
    model: Rc<VecModel<Data>>,
    shown: Vec<View>,
    convert: fn(&View) -> Data,
}

impl<View: PartialEq, Data: Clone + 'static> Rows<View, Data> {
    fn new(shown: Vec<View>, convert: fn(&View) -> Data) -> Self {
        Self {
            model: Rc::new(shown.iter().map(convert).collect()),
            shown,
            convert,
        }
    }

    fn show(&mut self, views: Vec<View>) {
        for (index, (view, shown)) in views.iter().zip(&self.shown).enumerate() {
            if view != shown {
                self.model.set_row_data(index, (self.convert)(view));
            }
        }
        self.shown = views;
    }
}

fn cells_of(session: &Session) -> Vec<(Cell, CellView)> {
    Cell::all().zip(session.cell_views()).collect()
}

impl Board {
    pub(super) fn new(ui: &ui::Game) -> Self {
        let blank = Session::default();
        let cells = Rows::new(cells_of(&blank), cell_data);
        let digits = Rows::new(blank.digit_views().collect(), digit_data);
        ui.set_side(int(Cell::COUNT.isqrt()));
        ui.set_cells(cells.model.clone().into());
        ui.set_digits(digits.model.clone().into());
        ui.set_borders(model(thick_borders().map(border_data)));
        Self { cells, digits }
    }

    pub(super) fn show(&mut self, session: &Session, ui: &ui::Game) {
        self.cells.show(cells_of(session));
        self.digits.show(session.digit_views().collect());
        ui.set_selected(session.selected().map_or(-1, |cell| int(cell.index())));
        ui.set_can_paint(session.can_paint());
        ui.set_popup(match session.popup() {
            None => PopupKind::None,
            Some(Popup::Digits) => PopupKind::Digits,
            Some(Popup::Colours) => PopupKind::Colours,
        });
        let Some(game) = session.game() else { return };
        ui.set_level(level_number(game.level()));
        ui.set_daily(date_data(game.daily()));
        ui.set_seconds(seconds(game.elapsed()));
        ui.set_paused(game.is_paused() && session.is_own_game_shown());
        ui.set_solved(game.is_solved());
        ui.set_won(game.is_won());
        ui.set_helped(game.was_helped());
        ui.set_solution_shown(game.was_solution_shown());
        ui.set_can_undo(game.can_undo());
        ui.set_can_redo(game.can_redo());
    }
}

fn cell_data((cell, view): &(Cell, CellView)) -> ui::CellData {
    let role = |note: Digit| view.marks[usize::from(note.get()) - 1];
    let spoken = |wanted: &dyn Fn(Option<Role>) -> bool| {
        let notes = view.notes.iter().filter(|&note| wanted(role(note)));
        Vec::from_iter(notes.map(|note| note.to_string()))
            .join(" ")
            .into()
    };
    let note_data = |note: Digit| ui::NoteData {
        digit: note.get().into(),
        role: match role(note) {
            None | Some(Role::Plain) => ui::NoteRole::Plain,
            Some(Role::Pattern) => ui::NoteRole::Pattern,
            Some(Role::Other) => ui::NoteRole::Other,
            Some(Role::Struck) => ui::NoteRole::Struck,
            Some(Role::Placed) => ui::NoteRole::Placed,
        },
    };
    ui::CellData {
        row: int(cell.row()),
        column: int(cell.column()),
        digit: digit_number(view.digit),
        origin: match view.origin {
            Origin::Player => ui::Origin::Player,
            Origin::Given => ui::Origin::Given,
            Origin::Revealed => ui::Origin::Revealed,
        },
        notes: model(view.notes.iter().map(note_data)),
        spoken_notes: spoken(&|_| true),
        spoken_marks: spoken(&|role| matches!(role, Some(Role::Struck | Role::Placed))),
        emphasis: match view.emphasis {
            Emphasis::None => ui::Emphasis::None,
            Emphasis::Ambiguous => ui::Emphasis::Ambiguous,
            Emphasis::Area => ui::Emphasis::Area,
            Emphasis::Pattern => ui::Emphasis::Pattern,
        },
        lit_note: digit_number(view.lit_note),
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

fn digit_data(view: &DigitView) -> ui::DigitData {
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
