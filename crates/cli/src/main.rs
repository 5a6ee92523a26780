//! `shudu-cli`: the engine for scripts and puzzle makers.

mod answers;
mod args;
mod batch;
mod explain;
mod line_format;
mod lines;
mod output;
mod progress;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command, Format};
use output::{Output, Status};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut output = Output::new();
    // Zero asks rayon for a thread per core.
    let threads = cli.threads.map_or(0, usize::from);
    match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => match pool.install(|| run(cli.command, &mut output)) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                output.complain(
                    Status::Failed,
                    format_args!("cannot write the results: {error}"),
                );
            }
            // A reader that has seen enough, such as `head`, is no failure.
            Ok(()) | Err(_) => {}
        },
        Err(error) => output.complain(
            Status::Failed,
            format_args!("cannot start the threads: {error}"),
        ),
    }
    output.finish()
}

/// Fails only when results cannot be written. Trouble with the input is reported along the way.
fn run(command: Command, output: &mut Output) -> io::Result<()> {
    match command {
        Command::Solve(input) => batch::answer_all(&input.files, output, answers::solve),
        Command::Rate(input) => batch::answer_all(&input.files, output, answers::rate),
        Command::Explain { json, input } => {
            let answer = if json {
                answers::explain_as_json
            } else {
                answers::explain
            };
            batch::answer_all(&input.files, output, answer)
        }
        Command::Count { limit, input } => {
            batch::answer_all(&input.files, output, |grid| answers::count(grid, limit))
        }
        Command::Convert {
            to: Format::Line,
            input,
        } => batch::answer_all(&input.files, output, answers::line),
        Command::Generate(request) => batch::generate_all(&request, output),
    }
}
