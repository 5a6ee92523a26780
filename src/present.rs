//! Writes the session's view into the properties of the `.slint` files.

use std::rc::Rc;

use shudu_engine::{Cell, HouseKind, Level, ParseGridError, PuzzleError};
use shudu_game::{
    Border, CellView, Dialog, Game, Language, LineError, Origin, Session, Verdict, thick_borders,
};
use slint::{ComponentHandle, Model, ModelRc, VecModel};

use crate::ui::{self, AppWindow, DialogKind, LineErrorKind, VerdictKind};

pub(crate) struct Presenter {
    /// One model for the window's life, so that only the cells that change are redrawn.
    cells: Rc<VecModel<ui::CellData>>,
    shown_cells: Vec<CellView>,
    shown_language: Option<Language>,
}

impl Presenter {
    pub(crate) fn new(window: &AppWindow) -> Self {
        let shown_cells = vec![CellView::default(); Cell::COUNT];
        let cells: Rc<VecModel<_>> = Rc::new(
            Cell::all()
                .zip(&shown_cells)
                .map(|(cell, view)| cell_data(cell, view))
                .collect(),
        );
        let game = window.global::<ui::Game>();
        game.set_side(int(Cell::COUNT.isqrt()));
        game.set_cells(cells.clone().into());
        game.set_borders(model(thick_borders().map(border_data)));
        game.set_levels(model(Level::generated().map(|level| level.number().into())));
        game.set_version(env!("CARGO_PKG_VERSION").into());
        Self {
            cells,
            shown_cells,
            shown_language: None,
        }
    }

    pub(crate) fn show(&mut self, session: &Session, window: &AppWindow) {
        let game = window.global::<ui::Game>();
        self.show_cells(session);
        self.show_language(session.language(), &game);
        game.set_selected(session.selected().map_or(-1, |cell| int(cell.index())));
        game.set_popup_open(session.is_popup_open());
        if let Some(level) = session.game().map(Game::level) {
            game.set_level(level.map_or(0, |level| level.number().into()));
        }
        show_dialog(session.dialog(), &game);
    }

    fn show_cells(&mut self, session: &Session) {
        let views = session.cell_views();
        for ((cell, view), shown) in Cell::all().zip(&views).zip(&self.shown_cells) {
            if view != shown {
                self.cells.set_row_data(cell.index(), cell_data(cell, view));
            }
        }
        self.shown_cells = views;
    }

    fn show_language(&mut self, language: Language, game: &ui::Game) {
        if self.shown_language.replace(language) != Some(language)
            && slint::select_bundled_translation(language.code()).is_ok()
        {
            game.set_language(language.code().into());
        }
    }
}

fn show_dialog(dialog: Option<&Dialog>, game: &ui::Game) {
    game.set_dialog(match dialog {
        None => DialogKind::None,
        Some(Dialog::Verdict(verdict)) => {
            game.set_verdict(verdict_data(*verdict));
            DialogKind::Verdict
        }
        Some(Dialog::BadLine(error)) => {
            game.set_line_error(line_error_data(error));
            DialogKind::BadLine
        }
        Some(Dialog::NewGame) => DialogKind::NewGame,
        Some(Dialog::Menu) => DialogKind::Menu,
        Some(Dialog::About) => DialogKind::About,
    });
}

fn cell_data(cell: Cell, view: &CellView) -> ui::CellData {
    ui::CellData {
        row: int(cell.row()),
        column: int(cell.column()),
        digit: view.digit.map_or(0, |digit| digit.get().into()),
        origin: match view.origin {
            Origin::Player => ui::Origin::Player,
            Origin::Given => ui::Origin::Given,
            Origin::Revealed => ui::Origin::Revealed,
        },
        selected: view.selected,
        related: view.related,
        lit: view.lit,
        conflict: view.conflict,
        flashing: view.flashing,
        wrong: view.wrong,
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

fn verdict_data(verdict: Verdict) -> ui::VerdictData {
    let (kind, empty, wrong) = match verdict {
        Verdict::Won => (VerdictKind::Won, 0, 0),
        Verdict::Lost { wrong } => (VerdictKind::Lost, 0, wrong),
        Verdict::Unfinished { empty, wrong } => (VerdictKind::Unfinished, empty, wrong),
        Verdict::SolutionShown => (VerdictKind::SolutionShown, 0, 0),
    };
    ui::VerdictData {
        kind,
        empty: int(empty),
        wrong: int(wrong),
    }
}

fn line_error_data(error: &LineError) -> ui::LineErrorData {
    use LineError::{Unplayable, Unreadable};
    let (kind, number, digit) = match *error {
        Unreadable(ParseGridError::WrongLength { found }) => (LineErrorKind::WrongLength, found, 0),
        Unreadable(ParseGridError::BadCharacter { position, .. }) => {
            (LineErrorKind::BadCharacter, position, 0)
        }
        Unplayable(PuzzleError::Clash { digit, house }) => {
            let kind = match house.kind() {
                HouseKind::Row => LineErrorKind::RowClash,
                HouseKind::Column => LineErrorKind::ColumnClash,
                _ => LineErrorKind::BoxClash,
            };
            (kind, house.number() + 1, digit.get())
        }
        Unplayable(PuzzleError::NoSolution) => (LineErrorKind::NoSolution, 0, 0),
        Unplayable(PuzzleError::MultipleSolutions) => (LineErrorKind::MultipleSolutions, 0, 0),
    };
    ui::LineErrorData {
        kind,
        number: int(number),
        digit: digit.into(),
    }
}

fn int(number: usize) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

fn model<T: Clone + 'static>(items: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(items))
}
