//! Checks against other people's puzzles, read from the folder that `SHUDU_SHARED_DATA` names.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::std::path::PathBuf;
use super::std::{env, fs, println};
use super::{grid, puzzle};
use crate::{CellSet, count_solutions, rate, steps};

pub(super) fn lines_of(name: &str) -> Vec<String> {
    let folder =
        env::var_os("SHUDU_SHARED_DATA").expect("SHUDU_SHARED_DATA must name the data folder");
    let path = PathBuf::from(folder).join(name);
    let text =
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(!text.trim().is_empty(), "{} is empty", path.display());
    text.lines().map(String::from).collect()
}

#[test]
#[ignore = "needs SHUDU_SHARED_DATA"]
fn all_solution_counts_match() {
    for name in ["solution_counts.txt", "solution_counts_multi.txt"] {
        let lines = lines_of(name);
        for line in &lines {
            let fields: Vec<_> = line.split(':').collect();
            assert_eq!(
                count_solutions(&grid(fields[0]), u64::MAX).to_string(),
                fields[1],
                "{line}"
            );
            if let [givens, "1", solution] = fields[..] {
                assert_eq!(*puzzle(givens).solution(), grid(solution), "{line}");
            }
        }
        println!("{name}: all {} counts match", lines.len());
    }
}

#[test]
#[ignore = "needs SHUDU_SHARED_DATA"]
fn listed_puzzles_are_unique_and_no_step_on_them_is_wrong() {
    for name in [
        "easy.txt",
        "17clue.txt",
        "top1465.txt",
        "hardest_11plus.txt",
        "hardest_1106.txt",
    ] {
        let lines = lines_of(name);
        for line in &lines {
            let puzzle = puzzle(line);
            let solution = puzzle.solution();
            assert_eq!(
                (solution.filled(), solution.conflicts()),
                (CellSet::ALL, CellSet::EMPTY),
                "{line}"
            );
            let holds = |cell, digit| solution.get(cell) == Some(digit);
            assert!(
                puzzle
                    .givens()
                    .digits()
                    .all(|(cell, digit)| holds(cell, digit)),
                "{line}"
            );
            for step in steps(&puzzle) {
                assert!(
                    step.placements().iter().all(|it| holds(it.cell, it.digit)),
                    "{line}"
                );
                assert!(
                    !step
                        .eliminations()
                        .iter()
                        .any(|it| holds(it.cell, it.digit)),
                    "{line}"
                );
            }
        }
        println!("{name}: all {} puzzles have one solution", lines.len());
    }
}

#[test]
#[ignore = "needs SHUDU_SHARED_DATA"]
fn ratings_equal_sudoku_explainers() {
    let (mut below, mut above) = (Vec::new(), Vec::new());
    for line in lines_of("rated_se121.txt") {
        let (givens, theirs) = line.split_once(' ').unwrap();
        let ours = rate(&puzzle(givens)).to_string();
        match theirs.parse::<f64>().unwrap() {
            ..4.0 => below.push(ours == theirs),
            4.0 => above.push(ours == theirs),
            _ => above.push(ours == "4.0+"),
        }
    }
    for (band, agreements) in [("below 4.0", below), ("from 4.0 up", above)] {
        let (agreed, total) = (
            agreements.iter().filter(|&&agrees| agrees).count(),
            agreements.len(),
        );
        println!("ratings {band}: {agreed} of {total} agree with Sudoku Explainer");
        assert!(
            total > 0 && agreed * 1000 >= total * 995,
            "under 99.5% {band}"
        );
    }
}
