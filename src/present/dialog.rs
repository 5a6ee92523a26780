use shudu_engine::{HouseKind, ParseGridError, PuzzleError};
use shudu_game::{DeviceFault, Dialog, LineError, Verdict};
use slint::ComponentHandle;

use super::int;
use crate::ui::{self, AppWindow, DialogKind, LineErrorKind, VerdictKind};

pub(super) fn show(dialog: Option<&Dialog>, window: &AppWindow) {
    let game = window.global::<ui::Game>();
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
        Some(Dialog::SetAside(file)) => {
            window
                .global::<ui::Library>()
                .set_set_aside_file(file.into());
            DialogKind::SetAside
        }
        Some(Dialog::NewerVersion) => DialogKind::NewerVersion,
        Some(Dialog::BrokenGame) => DialogKind::BrokenGame,
        Some(Dialog::DeviceFault(fault)) => {
            game.set_device_fault(match fault {
                DeviceFault::NoInput => ui::DeviceFault::NoInput,
                DeviceFault::InputDenied => ui::DeviceFault::InputDenied,
                DeviceFault::NoUdevData => ui::DeviceFault::NoUdevData,
                DeviceFault::NoKeyboardData => ui::DeviceFault::NoKeyboardData,
            });
            DialogKind::DeviceFault
        }
        Some(Dialog::DateUnknown) => DialogKind::DateUnknown,
        Some(Dialog::StartScreen) => DialogKind::StartScreen,
        Some(Dialog::Idle) => DialogKind::Idle,
        Some(Dialog::NewGame) => DialogKind::NewGame,
        Some(Dialog::Menu) => DialogKind::Menu,
        Some(Dialog::Daily) => DialogKind::Daily,
        Some(Dialog::Unfinished) => DialogKind::Unfinished,
        Some(Dialog::Statistics) => DialogKind::Statistics,
        Some(Dialog::Techniques) => DialogKind::Techniques,
        Some(Dialog::Review) => DialogKind::Review,
        Some(Dialog::Settings) => DialogKind::Settings,
        Some(Dialog::Keys) => DialogKind::Keys,
        Some(Dialog::About) => DialogKind::About,
    });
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
