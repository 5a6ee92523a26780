//! `shudu-cli`: the engine for scripts and puzzle makers.

mod answers;
mod args;
mod batch;
mod explain;
mod generate;
mod input;
mod output;
mod pipeline;
mod print;
mod progress;

use std::process::ExitCode;

use clap::Parser;
use shudu_formats::Entry;

use answers::Answer;
use args::{Cli, Command, Input};
use batch::{COUNT_GROUP, RATE_GROUP, SOLVE_GROUP};
use output::{Output, Status};

fn main() -> ExitCode {
    // The shells of Windows leave wildcards to the program.
    let cli = Cli::parse_from(wild::args_os()).checked();
    let cli = cli.unwrap_or_else(|error| error.exit());
    let mut output = Output::new(!matches!(cli.command, Command::Print(_)));
    // Zero asks rayon for a thread per core.
    let threads = cli.threads.map_or(0, usize::from);
    match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool.install(|| run(cli.command, &mut output)),
        Err(error) => output.report(
            Status::Failed,
            format_args!("cannot start the threads: {error}"),
        ),
    }
    output.finish()
}

fn run(command: Command, output: &mut Output) {
    let mut answer = |input: Input, group, answer: &(dyn Fn(&[&Entry]) -> Vec<Answer> + Sync)| {
        batch::answer_all(&input.files, output, group, answer)
    };
    match command {
        Command::Solve(input) => answer(input, SOLVE_GROUP, &answers::solve),
        Command::Rate(input) => answer(input, RATE_GROUP, &answers::rate),
        Command::Explain { json: true, input } => {
            answer(input, RATE_GROUP, &answers::explain_as_json)
        }
        Command::Explain { json: false, input } => answer(input, RATE_GROUP, &answers::explain),
        Command::Count { limit, input } => {
            answer(input, COUNT_GROUP, &|it| answers::count(it, limit))
        }
        Command::Convert { to, input } => batch::convert_all(&input.files, output, to),
        Command::Generate(request) => generate::generate_all(&request, output),
        Command::Print(request) => print::print(&request, output),
    }
}
