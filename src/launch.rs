//! From the command line to a running window.

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use shudu_engine::{Level, Puzzle};
use shudu_game::{Action, Dialog, Game, Language, LineError};
use slint::ComponentHandle;

use crate::args::Args;
use crate::{App, Host, desktop};

pub fn launch() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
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

    let desktop = desktop::connect(args.size)?;
    let started = Instant::now();
    let mut chosen_seed = args.seed;
    let app = App::new(Host {
        now: Box::new(move || started.elapsed()),
        next_seed: Box::new(move || chosen_seed.take().unwrap_or_else(rand::random)),
        quit: Box::new(|| {
            // It fails only when there is no event loop left to stop.
            let _ = slint::quit_event_loop();
        }),
    })?;
    desktop.attach(&app);
    app.window().window().set_fullscreen(args.fullscreen);

    let system_language = || Language::for_locale(sys_locale::get_locale().as_deref());
    app.dispatch(Action::SetLanguage(
        args.lang.unwrap_or_else(system_language),
    ));
    if let Some(Ok(game)) = line {
        app.dispatch(Action::Play(game));
    } else {
        app.dispatch(Action::NewPuzzle(args.level.unwrap_or(Level::EASY)));
        if let Some(Err(error)) = line {
            app.dispatch(Action::Open(Dialog::BadLine(error)));
        }
    }
    Ok(app.window().run()?)
}

fn read_line(line: &str) -> Result<Game, LineError> {
    Ok(Game::new(Puzzle::new(line.parse()?)?))
}

/// Unlike `eprintln!`, survives a closed standard error.
fn report(message: &dyn std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "shudu: {message}");
}
