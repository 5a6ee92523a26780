//! Works through many puzzles a chunk at a time: each chunk in parallel, its results in order.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use rayon::prelude::*;
use shudu_engine::coach::generate_for;
use shudu_engine::{Puzzle, Symmetry, batch_seed, generate, generate_minimal_for_each};
use shudu_formats::{Entry, Format};

use crate::answers::Answer;
use crate::args::Generate;
use crate::input::{self, Found, Place};
use crate::output::{Output, Status};

/// Enough that one slow puzzle seldom leaves the other threads idle for long.
const GENERATED_PER_THREAD: u64 = 128;

/// The most puzzles that a thread takes at once, where the solver's lanes set the pace.
pub const SOLVED: usize = 256;
/// The same where the rater does, which can take a thousand times as long over one as over the next.
pub const RATED: usize = 8;

pub fn answer_all(
    files: &[PathBuf],
    output: &mut Output,
    group: usize,
    answer: impl Fn(&[&Entry]) -> Vec<Answer> + Sync,
) -> io::Result<()> {
    let outcome = input::for_each_batch(files, output, |file, batch, output| {
        let entries: Vec<_> = batch.iter().flatten().collect();
        let answers = in_groups(&entries, group, output, &answer);
        write_answers(file, batch, answers, output)
            .map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    outcome.break_value().map_or(Ok(()), Err)
}

/// Shares out `items` evenly among the threads, in groups of up to `most`.
fn in_groups<Item: Sync, Done: Send, Work: Fn(&[Item]) -> Vec<Done> + Sync>(
    items: &[Item],
    most: usize,
    output: &Output,
    work: &Work,
) -> impl Iterator<Item = Done> + use<Item, Done, Work> {
    let groups = (items.len().div_ceil(most).max(1)).next_multiple_of(rayon::current_num_threads());
    let groups = items.par_chunks(items.len().div_ceil(groups).max(1));
    let done = groups.with_max_len(1).map(work);
    let done: Vec<_> = done.inspect(|it| output.progress.add(it.len())).collect();
    done.into_iter().flatten()
}

/// `answers` are those to the entries of `batch` that could be read.
fn write_answers(
    file: &str,
    batch: &[Found],
    mut answers: impl Iterator<Item = Answer>,
    output: &mut Output,
) -> io::Result<()> {
    let answers = batch.iter().map_while(|found| match found {
        Ok(_) => answers.next(),
        Err(error) => Some(Answer::invalid(error.cause)),
    });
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
    answer_all(files, output, SOLVED, |entries| {
        Vec::from_iter(entries.iter().map(|it| Answer::fine(format.puzzle(it))))
    })?;
    format.closing().map_or(Ok(()), |it| output.result(it))?;
    output.flush()
}

pub fn generate_all(request: &Generate, output: &mut Output) -> io::Result<()> {
    let symmetry = request.symmetry();
    let make = |seeds: &[u64]| match (request.level, request.technique) {
        (Some(level), _) => each(seeds, |seed| generate(level, symmetry, seed)),
        (_, Some(technique)) => each(seeds, |seed| generate_for(technique, symmetry, seed)),
        (None, None) => (generate_minimal_for_each(symmetry, seeds).into_iter())
            .map(Some)
            .collect(),
    };
    let group = match (request.level, request.technique, symmetry) {
        (None, None, Symmetry::None) => SOLVED / 2,
        (None, None, _) => SOLVED / 8,
        _ => 1,
    };
    let write = |puzzle: Puzzle, output: &mut Output| output.result(&puzzle.givens().to_string());
    for_each_new(request.count, request.seed, output, group, make, write)
}

pub fn each(seeds: &[u64], make: impl Fn(u64) -> Option<Puzzle>) -> Vec<Option<Puzzle>> {
    seeds.iter().copied().map(make).collect()
}

/// Stops with a complaint at the first seed that gives no puzzle.
pub fn for_each_new(
    count: u64,
    seed: Option<u64>,
    output: &mut Output,
    group: usize,
    make: impl Fn(&[u64]) -> Vec<Option<Puzzle>> + Sync,
    mut take: impl FnMut(Puzzle, &mut Output) -> io::Result<()>,
) -> io::Result<()> {
    let first_seed = seed.unwrap_or_else(rand::random);
    let chunk = GENERATED_PER_THREAD * rayon::current_num_threads() as u64;
    let mut done = 0;
    while done < count {
        let end = count.min(done.saturating_add(chunk));
        let seeds = Vec::from_iter((done..end).map(|index| batch_seed(first_seed, index)));
        for puzzle in in_groups(&seeds, group, output, &make) {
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
