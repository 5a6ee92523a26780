//! Turns the callbacks of the `.slint` files into actions.

use std::rc::Rc;

use shudu_common::Language;
use shudu_engine::{Cell, Digit, Kind, Level, Technique};
use shudu_game::coach::Offer;
use shudu_game::library::{CollectionId, Flag, GameId, Setting, ShowMistakes, Theme};
use shudu_game::play::{Colour, Date};
use shudu_game::session::view::View;
use shudu_game::session::{
    Action, CageChoice, CoachAction, CollectionAction, Dialog, EditorAction, FileAction,
    GameAction, Input, LibraryAction, PlatformEvent, PopupSpan, SettingsAction, TutorialAction,
    WindowAction,
};
use slint::{CloseRequestResponse, ComponentHandle};

use super::keys;
use crate::shell::app::App;
use crate::ui::{self, Actions, Command, DialogKind, Gesture, ThemeChoice};

pub(in crate::shell) fn connect(app: &Rc<App>) {
    let actions = app.window().global::<Actions>();
    let weak = Rc::downgrade(app);

    /// Dispatches the action, if there is one, that the callback's arguments stand for.
    macro_rules! on {
        ($($setter:ident($view:pat_param $(, $argument:ident)*) => $action:expr;)*) => {$({
            let weak = weak.clone();
            actions.$setter(move |$($argument),*| {
                let Some(app) = weak.upgrade() else { return };
                if let Some(action) = app.read_view(|$view| $action) {
                    app.dispatch(action);
                }
            });
        })*};
    }
    on! {
        on_run(view, command) => action_for(command, view);
        on_open(_, wanted) => dialog(wanted).map(WindowAction::Open);
        on_choose(view, index) => item(&view.menu(), index).map(|entry| entry.item.action());
        on_pad_shown(_, shown) => Some(PlatformEvent::PadShown(shown));
        on_popup_span(_, rows, columns) => small(rows).zip(small(columns))
            .map(|(rows, columns)| PlatformEvent::PopupSpan(PopupSpan { rows, columns }));

        on_touch_cell(view, gesture, row, column) => cell(view, row, column)
            .map(|cell| touch(gesture, cell));
        on_popup_digit(_, number, opposite) => digit(number)
            .map(|digit| Input::Digit { digit, opposite });
        on_pad_digit(_, number, opposite) => digit(number)
            .map(|digit| Input::PadDigit { digit, opposite });
        on_lock_highlight(_, number) => Some(Input::LockHighlight(digit(number)));
        on_paint(_, number) => Some(Input::Paint(small(number).and_then(Colour::new)));

        on_new_puzzle(_, number) => level(number).map(LibraryAction::NewPuzzle);
        on_new_puzzle_of(_, index, number) => kind(index).zip(level(number))
            .map(|(kind, level)| LibraryAction::NewPuzzleOf(kind, level));
        on_open_editor_as(_, index) => kind(index).map(EditorAction::OpenAs);
        on_make_cage(_, sum) => Some(EditorAction::Cage(cage_choice(sum)));
        on_play_daily(_, day) => date(&day).map(LibraryAction::PlayDaily);
        on_resume(view, index) => listed_game(view, index).map(LibraryAction::Resume);
        on_delete(view, index) => listed_game(view, index).map(LibraryAction::Delete);
        on_review_won(view, index) => won_game(view, index).map(CoachAction::ReviewWon);
        on_replay(view, index) => won_game(view, index).map(LibraryAction::Replay);

        on_learn(_, id) => Technique::from_id(&id).map(CoachAction::Learn);
        on_show_stall(_, index) => small(index).map(CoachAction::ShowStall);
        on_show_mistake(_, index) => small(index).map(CoachAction::ShowMistake);
        on_show_step(_, index) => small(index).map(CoachAction::ShowStep);

        on_open_collection(view, index) => collection(view, index).map(CollectionAction::Open);
        on_delete_collection(view, index) => collection(view, index).map(CollectionAction::Delete);
        on_play_listed(_, index) => small(index).map(CollectionAction::Play);
        on_skip(_, puzzles) => small(puzzles).map(CollectionAction::Skip);
        on_print_board(_) => Some(FileAction::PrintBoard);
        on_print_fresh(_, index, number) => kind(index).zip(level(number))
            .map(|(kind, level)| FileAction::PrintFresh(kind, level));

        on_set_language(_, code) => Language::from_code(&code)
            .map(|language| SettingsAction::Set(Setting::Language(language)));
        on_set_theme(_, choice) => Some(SettingsAction::Set(Setting::Theme(theme(choice))));
        on_show_mistakes(_, choice) => Some(SettingsAction::Set(
            Setting::ShowMistakes(shown_mistakes(choice))));
        on_toggle(_, switch) => Some(SettingsAction::Toggle(flag(switch)));
    }

    let this = weak.clone();
    app.window().window().on_close_requested(move || {
        // Quitting closes the window, unless it has to ask first.
        if let Some(app) = this.upgrade() {
            app.dispatch(WindowAction::Quit);
        }
        CloseRequestResponse::KeepWindowShown
    });
    let this = weak.clone();
    actions.on_key(move |stroke| {
        this.upgrade()
            .map(|app| keys::press(&app, &stroke))
            .unwrap_or_default()
    });
    actions.on_wake(move || {
        if let Some(app) = weak.upgrade() {
            app.take_events();
        }
    });
    app.window().invoke_report_room();
}

fn action_for(command: Command, view: &View) -> Option<Action> {
    let offer = |index| Some(CoachAction::Accept(*item(&view.coach()?.offers, index)?));
    Some(match command {
        Command::Activate => Input::Activate.into(),
        Command::Clear => Input::Clear.into(),
        Command::EndDrag => Input::EndDrag.into(),
        Command::Undo => Input::Undo.into(),
        Command::Redo => Input::Redo.into(),
        Command::ToggleNotes => Input::ToggleNotes.into(),
        Command::TogglePalette => Input::TogglePalette.into(),
        Command::TogglePause => Input::TogglePause.into(),
        Command::ToggleNoteColours => Input::ToggleNoteColours.into(),
        Command::StrongLink => Input::LinkPen { strong: true }.into(),
        Command::WeakLink => Input::LinkPen { strong: false }.into(),
        Command::FillSingles => GameAction::FillSingles.into(),
        Command::Unmark => GameAction::Unmark.into(),
        Command::Checkpoint => GameAction::Checkpoint.into(),
        Command::KeepGuess => GameAction::KeepGuess.into(),
        Command::Verify => Input::Verify.into(),
        Command::Solve => GameAction::Solve.into(),
        Command::ConfirmSolve => GameAction::ConfirmSolve.into(),
        Command::MarkWrongEntries => GameAction::MarkWrongEntries.into(),
        Command::Hint => CoachAction::Hint.into(),
        Command::FindMistake => CoachAction::FindMistake.into(),
        Command::OtherSteps => CoachAction::OtherSteps.into(),
        Command::TakeFirstOffer => offer(0)?.into(),
        Command::TakeSecondOffer => offer(1)?.into(),
        Command::CloseCoach => CoachAction::Accept(Offer::Close).into(),
        Command::OpenMenu => WindowAction::Open(Dialog::Menu).into(),
        Command::StartTutorial => TutorialAction::Start.into(),
        Command::CloseTutorial => TutorialAction::Close.into(),
        Command::OpenEditor => EditorAction::Open.into(),
        Command::ConfirmNewDraft => match view.dialog()? {
            &Dialog::ConfirmNewDraft(kind) => EditorAction::ConfirmOpenAs(kind).into(),
            _ => return None,
        },
        Command::ClearEditor => EditorAction::ClearAll.into(),
        Command::PlayDraft => EditorAction::Play.into(),
        Command::SolveDraft => EditorAction::Solve.into(),
        Command::CloseEditor => EditorAction::Close.into(),
        Command::OpenFile => FileAction::Open.into(),
        Command::Paste => FileAction::Paste.into(),
        Command::Copy => FileAction::Copy.into(),
        Command::CopyLink => FileAction::CopyLink.into(),
        Command::SaveFile => FileAction::Save.into(),
        Command::ToggleRating => CollectionAction::ToggleRating.into(),
        Command::NextPuzzle => LibraryAction::NextPuzzle.into(),
        Command::PlayToday => LibraryAction::PlayToday.into(),
        Command::ReplayReviewed => LibraryAction::Replay(view.reviewed_game()?).into(),
        Command::Dismiss => WindowAction::Dismiss.into(),
        Command::EarlierPage => WindowAction::TurnPage { forward: false }.into(),
        Command::LaterPage => WindowAction::TurnPage { forward: true }.into(),
        Command::Quit => WindowAction::Quit.into(),
        Command::ConfirmQuit => WindowAction::ConfirmQuit.into(),
    })
}

/// The dialogs that a player can ask for.
fn dialog(kind: DialogKind) -> Option<Dialog> {
    Some(match kind {
        DialogKind::NewGame => Dialog::NewGame,
        DialogKind::HowToPlay => Dialog::HowToPlay,
        DialogKind::Daily => Dialog::Daily,
        DialogKind::Unfinished => Dialog::Unfinished,
        DialogKind::Statistics => Dialog::Statistics,
        DialogKind::WonGames => Dialog::WonGames,
        DialogKind::Techniques => Dialog::Techniques,
        DialogKind::Review => Dialog::Review,
        DialogKind::OwnPuzzles => Dialog::OwnPuzzles,
        DialogKind::Export => Dialog::Export,
        DialogKind::Print => Dialog::Print,
        DialogKind::Settings => Dialog::Settings,
        DialogKind::Keys => Dialog::Keys,
        DialogKind::About => Dialog::About,
        _ => return None,
    })
}

fn touch(gesture: Gesture, cell: Cell) -> Input {
    match gesture {
        Gesture::Tap => Input::Tap(cell),
        Gesture::RightClick => Input::ClearAt(cell),
        Gesture::Add => Input::Extend(cell),
        Gesture::DragFrom => Input::Select(cell),
        Gesture::DragTo => Input::DragTo(cell),
    }
}

fn theme(choice: ThemeChoice) -> Theme {
    match choice {
        ThemeChoice::System => Theme::System,
        ThemeChoice::Light => Theme::Light,
        ThemeChoice::Dark => Theme::Dark,
        ThemeChoice::HighContrast => Theme::HighContrast,
    }
}

fn shown_mistakes(choice: ui::ShowMistakes) -> ShowMistakes {
    match choice {
        ui::ShowMistakes::Never => ShowMistakes::Never,
        ui::ShowMistakes::Clashes => ShowMistakes::Clashes,
        ui::ShowMistakes::AtOnce => ShowMistakes::AtOnce,
    }
}

fn flag(switch: ui::Flag) -> Flag {
    match switch {
        ui::Flag::Tint => Flag::Tint,
        ui::Flag::RedMatches => Flag::RedMatches,
        ui::Flag::TidyNotes => Flag::TidyNotes,
        ui::Flag::ShadeBlocked => Flag::ShadeBlocked,
        ui::Flag::ShowClock => Flag::ShowClock,
        ui::Flag::Popup => Flag::Popup,
        ui::Flag::DigitFirst => Flag::DigitFirst,
        ui::Flag::CornerNotes => Flag::CornerNotes,
        ui::Flag::AutomaticCandidates => Flag::AutomaticCandidates,
        ui::Flag::Pens => Flag::Pens,
        ui::Flag::Labels => Flag::Labels,
        ui::Flag::Pairs => Flag::Pairs,
        ui::Flag::ReducedMotion => Flag::ReducedMotion,
    }
}

fn listed_game(view: &View, index: i32) -> Option<GameId> {
    Some(item(&view.lists().unfinished.as_ref()?.games, index)?.id)
}

fn won_game(view: &View, index: i32) -> Option<GameId> {
    Some(item(&view.lists().won.as_ref()?.games, index)?.listing.id)
}

fn collection(view: &View, index: i32) -> Option<CollectionId> {
    Some(item(&view.collections().all, index)?.id)
}

fn item<T>(list: &[T], index: i32) -> Option<&T> {
    list.get(small::<usize>(index)?)
}

fn cell(view: &View, row: i32, column: i32) -> Option<Cell> {
    view.rules().cell_at(small(row)?, small(column)?)
}

fn kind(index: i32) -> Option<Kind> {
    item(&Kind::ALL, index).copied()
}

fn cage_choice(sum: i32) -> CageChoice {
    match small(sum) {
        None => CageChoice::Remove,
        Some(0) => CageChoice::NoSum,
        Some(sum) => CageChoice::Sum(sum),
    }
}

fn level(number: i32) -> Option<Level> {
    Level::new(small(number)?)
}

fn date(day: &ui::DateData) -> Option<Date> {
    Date::new(small(day.year)?, small(day.month)?, small(day.day)?).ok()
}

fn digit(number: i32) -> Option<Digit> {
    Digit::new(small(number)?)
}

fn small<T: TryFrom<i32>>(number: i32) -> Option<T> {
    number.try_into().ok()
}
