use serde_json::{Value, json};
use shudu_engine::{Level, Symmetry, generate, steps};

use crate::{BEYOND_LADDER, FOURTEEN, SOLUTION, run};

const X_WING: &str =
    ".5..9...73.6....9.9..3.7..463.1....8.9..4..5.4....3.615..8.4..9.1....3.27...1..8.";

fn parsed(stdout: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    stdout.lines().map(parse).collect()
}

#[test]
fn text_has_the_line_then_a_line_a_step() {
    let one_blank = SOLUTION.replacen('2', ".", 1);
    let input = [&one_blank, SOLUTION, BEYOND_LADDER].join("\n");
    let expected = [
        &one_blank,
        "  full-house: r1c3=2",
        "  solved",
        SOLUTION,
        "  solved",
        BEYOND_LADDER,
        "  unsolved: 60 cells need a technique beyond the ladder",
    ];
    run(&["explain"], input).assert(0, &expected);
}

#[test]
fn text_writes_eliminations_in_the_usual_notation() {
    let outcome = run(&["explain"], X_WING);
    let x_wing = outcome.stdout.lines().find(|line| line.contains("x-wing"));
    assert_eq!(x_wing, Some("  x-wing: r1c7<>2, r5c7<>2"));
}

#[test]
fn json_steps_replay_to_the_solution() {
    let puzzle = generate(Level::EXTREME, Symmetry::default(), 1).unwrap();
    let (line, solution) = (puzzle.givens().to_string(), puzzle.solution().to_string());
    let outcome = run(&["explain", "--json"], &line);
    let [answer] = &parsed(&outcome.stdout)[..] else {
        panic!("{outcome:?}");
    };
    assert_eq!(
        (&answer["puzzle"], &answer["solved"]),
        (&json!(line), &json!(true))
    );

    let read = |list: &Value| {
        let triples: Vec<[u8; 3]> = serde_json::from_value(list.clone()).unwrap();
        let place =
            |[row, column, digit]: [u8; 3]| (usize::from(row * 9 + column - 10), b'0' + digit);
        triples.into_iter().map(place)
    };
    let (mut board, mut struck) = (line.into_bytes(), 0);
    let listed = answer["steps"].as_array().unwrap();
    for (step, expected) in listed.iter().zip(steps(&puzzle)) {
        assert_eq!(step["technique"], expected.technique().id());
        for (cell, digit) in read(&step["placements"]) {
            board[cell] = digit;
        }
        for (cell, digit) in read(&step["eliminations"]) {
            assert!(board[cell] == b'.' && solution.as_bytes()[cell] != digit);
            struck += 1;
        }
    }
    assert_eq!(board, solution.as_bytes());
    assert!(struck > 0);
}

#[test]
fn json_says_when_the_ladder_ends_too_soon() {
    let outcome = run(&["explain", "--json"], BEYOND_LADDER);
    let expected = json!({"puzzle": BEYOND_LADDER, "solved": false, "steps": []});
    assert_eq!(
        (parsed(&outcome.stdout), outcome.status),
        (vec![expected], Some(0))
    );
}

#[test]
fn a_puzzle_that_is_not_unique_or_not_readable_gets_no_steps() {
    let outcome = run(&["explain"], FOURTEEN);
    outcome.assert(1, &[&format!("{FOURTEEN} multiple")]);
    outcome.assert_causes(&["<stdin>:1: the puzzle has more than one solution"]);

    let outcome = run(&["explain", "--json"], FOURTEEN);
    let expected =
        json!({"puzzle": FOURTEEN, "solved": false, "steps": [], "solutions": "multiple"});
    assert_eq!(
        (parsed(&outcome.stdout), outcome.status),
        (vec![expected], Some(1))
    );

    run(&["explain", "--json"], &FOURTEEN[1..]).assert(2, &["invalid"]);
}
