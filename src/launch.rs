//! From the command line to a running window.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use etcetera::BaseStrategy;
use shudu_engine::{Level, Puzzle};
use shudu_game::{Action, Dialog, Game, Language, LineError};
use slint::ComponentHandle;

use crate::args::Args;
use crate::{App, Host, platform};

pub fn launch() -> ExitCode {
    let args = Args::try_parse().unwrap_or_else(|error| {
        #[cfg(feature = "device")]
        if error.use_stderr() {
            crate::device::console::show(&format_args!("shudu: {error}"));
        }
        error.exit()
    });
    match run(args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            #[cfg(feature = "device")]
            let error = crate::device::with_advice(error);
            #[cfg(feature = "device")]
            crate::device::console::show(&format_args!("shudu: {error}"));
            report(&error);
            ExitCode::FAILURE
        }
    }
}

fn run(args: Args) -> Result<(), Box<dyn Error>> {
    // Before the display is tried, so that a terminal hears of a bad line in any case.
    let line = args.puzzle.map(|line| read_line(&line.to_string_lossy()));
    if let Some(Err(error)) = &line {
        report(error);
    }

    let display = platform::connect(&args.platform)?;
    let started = Instant::now();
    let mut chosen_seed = args.seed;
    let app = App::new(Host {
        now: Box::new(move || started.elapsed()),
        today: Box::new(|| jiff::ZonedDateTime::now().date()),
        next_seed: Box::new(move || chosen_seed.take().unwrap_or_else(rand::random)),
        quit: Box::new(|| {
            // It fails only when there is no event loop left to stop.
            let _ = slint::quit_event_loop();
        }),
        system_language: Language::for_locale(sys_locale::get_locale().as_deref()),
        data_folder: args.data_dir.or_else(platform_data_folder),
        device: args.platform.device(),
    })?;
    display.attach(&app);
    #[cfg(unix)]
    crate::signals::quit_on_request(app.address())?;

    let new_level = args.level.or(args.seed.map(|_| Level::EASY));
    app.start(match (line, new_level) {
        (Some(Ok(game)), _) => Action::Play(Box::new(game)),
        (Some(Err(error)), _) => {
            app.dispatch(Action::Open(Dialog::BadLine(error)));
            Action::ResumeLast
        }
        (None, Some(level)) => Action::NewPuzzle(level),
        (None, None) => Action::ResumeLast,
    });
    if let Some(language) = args.lang {
        app.dispatch(Action::Speak(language));
    }
    let outcome = app.window().run();
    app.finish();
    Ok(outcome?)
}

fn platform_data_folder() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("shudu"))
}

fn read_line(line: &str) -> Result<Game, LineError> {
    Ok(Game::new(Puzzle::new(line.parse()?)?))
}

/// Unlike `eprintln!`, survives a closed standard error.
pub(crate) fn report(message: &dyn std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "shudu: {message}");
}
