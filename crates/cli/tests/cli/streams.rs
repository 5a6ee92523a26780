use std::io::{BufRead, BufReader, Write};

use crate::{Outcome, SOLUTION, UNIQUE, run, start};

#[test]
fn results_keep_the_input_order_on_any_number_of_threads() {
    let puzzles = run(
        &["generate", "--level", "1", "--seed", "1", "-n", "3000"],
        "",
    )
    .stdout;
    for threads in ["1", "4"] {
        let rated = run(&["rate", "--threads", threads], &puzzles).stdout;
        assert_eq!(rated.lines().count(), 3000);
        assert!(rated.lines().map(|line| &line[..81]).eq(puzzles.lines()));
    }
}

#[test]
fn a_line_is_answered_before_the_input_ends() {
    let mut child = start(&["solve"]);
    writeln!(child.stdin.as_mut().unwrap(), "{UNIQUE}").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap())
        .read_line(&mut answer)
        .unwrap();
    assert_eq!(answer.trim_end(), SOLUTION);
    Outcome::of(child).assert(0, &[]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&["generate", "--level", "1", "-n", &u64::MAX.to_string()]);
    drop(child.stdout.take());
    let outcome = Outcome::of(child);
    outcome.assert(0, &[]);
    outcome.assert_causes(&[]);
}

#[test]
fn a_closed_pipe_ends_the_program_while_its_input_is_idle() {
    let mut child = start(&["solve", "--threads", "4"]);
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap());
    for _ in 0..50 {
        writeln!(input, "{UNIQUE}").unwrap();
        answers.read_line(&mut String::new()).unwrap();
    }
    drop(answers);
    writeln!(input, "{UNIQUE}").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_standard_error_costs_no_results() {
    let mut child = start(&["solve"]);
    drop(child.stderr.take());
    writeln!(child.stdin.as_mut().unwrap(), "{}\n{UNIQUE}", &UNIQUE[1..]).unwrap();
    Outcome::of(child).assert(2, &["invalid", SOLUTION]);
}
