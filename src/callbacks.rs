//! Turns the callbacks of the `.slint` files into actions.

use std::rc::Rc;

use shudu_engine::{Cell, Digit, Level};
use shudu_game::{Action, Dialog, Language};
use slint::ComponentHandle;

use crate::App;
use crate::keys::{self, Modifiers};
use crate::ui::{Actions, Command};

pub(crate) fn connect(app: &Rc<App>) {
    let actions = app.window().global::<Actions>();
    let weak = Rc::downgrade(app);

    let this = weak.clone();
    let dispatch = move |action: Option<Action>| {
        if let (Some(app), Some(action)) = (this.upgrade(), action) {
            app.dispatch(action);
        }
    };
    macro_rules! on {
        ($setter:ident, |$($argument:ident),*| $action:expr) => {
            let dispatch = dispatch.clone();
            actions.$setter(move |$($argument),*| dispatch($action));
        };
    }
    on!(on_run, |command| Some(action_for(command)));
    on!(on_tap_cell, |row, column| cell(row, column)
        .map(Action::Tap));
    on!(on_clear_cell, |row, column| cell(row, column)
        .map(Action::ClearAt));
    on!(on_enter, |number| digit(number).map(Action::Enter));
    on!(on_new_puzzle, |number| level(number).map(Action::NewPuzzle));
    on!(on_set_language, |code| Language::from_code(&code)
        .map(Action::SetLanguage));

    let this = weak.clone();
    actions.on_key(move |text, control, alt| {
        this.upgrade()
            .is_some_and(|app| keys::press(&app, &text, Modifiers { control, alt }))
    });
    actions.on_wake(move || {
        if let Some(app) = weak.upgrade() {
            app.read_mail();
        }
    });
}

fn action_for(command: Command) -> Action {
    match command {
        Command::Clear => Action::Clear,
        Command::Dismiss => Action::Dismiss,
        Command::Solve => Action::Solve,
        Command::Verify => Action::Verify,
        Command::MarkWrongEntries => Action::MarkWrongEntries,
        Command::NextPuzzle => Action::NextPuzzle,
        Command::OpenNewGame => Action::Open(Dialog::NewGame),
        Command::OpenMenu => Action::Open(Dialog::Menu),
        Command::OpenAbout => Action::Open(Dialog::About),
        Command::Quit => Action::Quit,
    }
}

fn cell(row: i32, column: i32) -> Option<Cell> {
    Cell::at(row.try_into().ok()?, column.try_into().ok()?)
}

fn digit(number: i32) -> Option<Digit> {
    Digit::new(number.try_into().ok()?)
}

fn level(number: i32) -> Option<Level> {
    Level::new(number.try_into().ok()?)
}
