//! From the command line to a running window.

use std::error::Error;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use shudu_engine::Level;
use shudu_game::session::{FileAction, Import, LibraryAction, SettingsAction};
use slint::ComponentHandle;

use super::args::Args;
use super::program::Program;
use super::system::{System, system_language};
use super::terminal::report_failure;
use super::{files, target};

pub fn launch() -> ExitCode {
    let args = Args::try_parse()
        .and_then(with_offered_level)
        .unwrap_or_else(|error| {
            #[cfg(feature = "device")]
            if error.use_stderr() {
                target::console::show(&format_args!("shudu: {error}"));
            }
            error.exit()
        });
    match run(args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            #[cfg(feature = "device")]
            let error = target::with_advice(error);
            report_failure(&error);
            ExitCode::FAILURE
        }
    }
}

fn with_offered_level(args: Args) -> Result<Args, clap::Error> {
    match args
        .kind
        .filter(|kind| args.level > Some(kind.highest_level()))
    {
        None => Ok(args),
        Some(kind) => {
            let (id, highest) = (kind.id(), kind.highest_level().number());
            let cause = format!("the kind {id} has no level above {highest}");
            Err(Args::command().error(ErrorKind::ValueValidation, cause))
        }
    }
}

fn run(args: Args) -> Result<(), Box<dyn Error>> {
    // Before the display is tried, so that a terminal hears of a bad puzzle in any case.
    let language = args.lang.unwrap_or_else(system_language);
    let import = (args.puzzle.as_deref()).map(|puzzle| files::read_argument(puzzle, language));

    let display = target::connect(&args.target)?;
    let system = display.system();
    let program = Program::new(System {
        data_folder: args.data_dir.or(system.data_folder),
        ..system
    })?;
    display.attach(&program);
    #[cfg(unix)]
    super::signals::quit_on_request(program.platform.events.clone())?;

    let (kind, level) = (
        args.kind.unwrap_or_default(),
        args.level.unwrap_or(Level::EASY),
    );
    let first_game = match args.seed {
        Some(seed) => LibraryAction::SeededPuzzle(kind, level, seed),
        None if args.kind.is_none() && args.level.is_none() => LibraryAction::ResumeLast,
        None => LibraryAction::NewPuzzleOf(kind, level),
    };
    let app = &program.app;
    match import {
        Some(puzzle @ Import::One(_)) => program.start(FileAction::Import(puzzle).into()),
        // A collection or a refusal is a dialog, which needs a game behind it.
        Some(other) => {
            program.start(first_game.into());
            app.dispatch(FileAction::Import(other));
        }
        None => program.start(first_game.into()),
    }
    if let Some(language) = args.lang {
        app.dispatch(SettingsAction::SetLanguageForRun(language));
    }
    let outcome = app.window().run();
    program.finish();
    Ok(outcome?)
}
