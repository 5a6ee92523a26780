//! Works through many puzzles a chunk at a time: each chunk in parallel, its results in order.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use rayon::prelude::*;
use shudu_engine::coach::generate_for;
use shudu_engine::{Puzzle, batch_seed, generate, generate_minimal};
use shudu_formats::{Entry, Format};

use crate::answers::Answer;
use crate::args::Generate;
use crate::input::{self, Found, Place};
use crate::output::{Output, Status};

/// Enough that one slow puzzle seldom leaves the other threads idle for long.
const GENERATED_PER_THREAD: u64 = 128;

pub fn answer_all(
    files: &[PathBuf],
    output: &mut Output,
    answer: impl Fn(&Entry) -> Answer + Sync,
) -> io::Result<()> {
    let outcome = input::for_each_batch(files, output, |file, batch, output| {
        answer_batch(file, batch, output, &answer)
            .map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    outcome.break_value().map_or(Ok(()), Err)
}

fn answer_batch(
    file: &str,
    batch: &[Found],
    output: &mut Output,
    answer: &(impl Fn(&Entry) -> Answer + Sync),
) -> io::Result<()> {
    let answer = |found: &Found| match found {
        Ok(entry) => answer(entry),
        Err(error) => Answer::invalid(error.cause),
    };
    let answers = batch.par_iter().map(answer);
    let answers: Vec<_> = answers.inspect(|_| output.progress.tick()).collect();
    for (found, Answer { text, problem }) in batch.iter().zip(answers) {
        output.result(&text)?;
        if let Some((status, cause)) = problem {
            // On a terminal, the cause then follows the result that it explains.
            output.flush()?;
            output.complain(status, format_args!("{}: {cause}", Place::of(file, found)));
        }
    }
    output.flush()
}

pub fn convert_all(files: &[PathBuf], output: &mut Output, format: Format) -> io::Result<()> {
    output.gap = format.gap();
    format.opening().map_or(Ok(()), |it| output.result(it))?;
    answer_all(files, output, |entry| Answer::fine(format.puzzle(entry)))?;
    format.closing().map_or(Ok(()), |it| output.result(it))?;
    output.flush()
}

pub fn generate_all(request: &Generate, output: &mut Output) -> io::Result<()> {
    let symmetry = request.symmetry();
    let make = |seed| match (request.level, request.technique) {
        (Some(level), _) => generate(level, symmetry, seed),
        (_, Some(technique)) => generate_for(technique, symmetry, seed),
        (None, None) => Some(generate_minimal(symmetry, seed)),
    };
    let write = |puzzle: Puzzle, output: &mut Output| output.result(&puzzle.givens().to_string());
    for_each_new(request.count, request.seed, output, make, write)
}

/// Stops with a complaint at the first seed that gives no puzzle.
pub fn for_each_new(
    count: u64,
    seed: Option<u64>,
    output: &mut Output,
    make: impl Fn(u64) -> Option<Puzzle> + Sync,
    mut take: impl FnMut(Puzzle, &mut Output) -> io::Result<()>,
) -> io::Result<()> {
    let first_seed = seed.unwrap_or_else(rand::random);
    let chunk = GENERATED_PER_THREAD * rayon::current_num_threads() as u64;
    let mut done = 0;
    while done < count {
        let end = count.min(done.saturating_add(chunk));
        let puzzles = (done..end)
            .into_par_iter()
            .map(|index| make(batch_seed(first_seed, index)));
        let puzzles: Vec<_> = puzzles.inspect(|_| output.progress.tick()).collect();
        for puzzle in puzzles {
            let Some(puzzle) = puzzle else {
                output.flush()?;
                let cause = "the search ended without such a puzzle; try another seed";
                output.complain(Status::Failed, cause);
                return Ok(());
            };
            take(puzzle, output)?;
        }
        output.flush()?;
        done = end;
    }
    Ok(())
}
