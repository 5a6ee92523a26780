//! Works through many puzzles a chunk at a time: each chunk in parallel, its results in order.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use shudu_engine::coach::generate_for;
use shudu_engine::{Grid, batch_seed, generate, generate_minimal};

use crate::answers::Answer;
use crate::args::Generate;
use crate::line_format::read_puzzle;
use crate::lines::{Line, LineReader};
use crate::output::{Output, Status};

const STDIN: &str = "<stdin>";

/// Enough that one slow puzzle seldom leaves the other threads idle for long.
const GENERATED_PER_THREAD: u64 = 128;

pub fn answer_all(
    files: &[PathBuf],
    output: &mut Output,
    answer: impl Fn(Grid) -> Answer + Sync,
) -> io::Result<()> {
    if files.is_empty() {
        return answer_source(STDIN, io::stdin(), output, &answer);
    }
    for path in files {
        if path == Path::new("-") {
            answer_source(STDIN, io::stdin(), output, &answer)?;
            continue;
        }
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => answer_source(&name, file, output, &answer)?,
            Err(error) if name.parse::<Grid>().is_ok() => output.complain(
                Status::Failed,
                format_args!(
                    "{name}: {error}; give a puzzle on standard input, not as an argument"
                ),
            ),
            Err(error) => output.complain(Status::Failed, format_args!("{name}: {error}")),
        }
    }
    Ok(())
}

fn answer_source(
    name: &str,
    source: impl Read,
    output: &mut Output,
    answer: &(impl Fn(Grid) -> Answer + Sync),
) -> io::Result<()> {
    let answer_line = |line: &Line| {
        let answer = read_puzzle(line)?.map_or_else(Answer::invalid, answer);
        Some((line.number, answer))
    };
    let mut is_empty = true;
    for chunk in LineReader::new(source) {
        let lines = match chunk {
            Ok(lines) => lines,
            Err(error) => {
                output.complain(Status::Failed, format_args!("{name}: {error}"));
                return Ok(());
            }
        };
        let answers: Vec<_> = lines.par_iter().filter_map(answer_line).collect();
        is_empty &= answers.is_empty();
        for (number, Answer { text, problem }) in answers {
            output.result(&text)?;
            if let Some((status, cause)) = problem {
                // On a terminal, the cause then follows the result that it explains.
                output.flush()?;
                output.complain(status, format_args!("{name}:{number}: {cause}"));
            }
        }
        output.flush()?;
    }
    // An empty pipe is ordinary; an empty file is more likely a failed export.
    if is_empty && name != STDIN {
        output.complain(
            Status::Fine,
            format_args!("{name}: the file holds no puzzles"),
        );
    }
    Ok(())
}

pub fn generate_all(request: &Generate, output: &mut Output) -> io::Result<()> {
    let first_seed = request.seed.unwrap_or_else(rand::random);
    let symmetry = request.symmetry();
    let make = |index| {
        let seed = batch_seed(first_seed, index);
        match (request.level, request.technique) {
            (Some(level), _) => generate(level, symmetry, seed),
            (_, Some(technique)) => generate_for(technique, symmetry, seed),
            (None, None) => Some(generate_minimal(symmetry, seed)),
        }
    };
    let chunk = GENERATED_PER_THREAD * rayon::current_num_threads() as u64;
    let mut done = 0;
    while done < request.count {
        let end = request.count.min(done.saturating_add(chunk));
        let puzzles: Vec<_> = (done..end).into_par_iter().map(make).collect();
        for puzzle in puzzles {
            let Some(puzzle) = puzzle else {
                output.flush()?;
                let cause = "the search ended without such a puzzle; try another seed";
                output.complain(Status::Failed, cause);
                return Ok(());
            };
            output.result(puzzle.givens())?;
        }
        output.flush()?;
        done = end;
    }
    Ok(())
}
