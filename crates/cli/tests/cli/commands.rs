use crate::{BEYOND_LADDER, FOURTEEN, SOLUTION, UNIQUE, run};

/// The puzzle with `digit` given in row 1, column 2.
fn with_second_cell(digit: &str) -> String {
    UNIQUE.replacen('.', digit, 1)
}

#[test]
fn solve_prints_the_solution_and_nothing_else() {
    let outcome = run(&["solve"], UNIQUE.replace('.', "0"));
    outcome.assert(0, &[SOLUTION]);
    outcome.assert_causes(&[]);
}

#[test]
fn solve_says_why_a_puzzle_is_not_unique() {
    let input = [
        FOURTEEN,
        &with_second_cell("4"),
        &with_second_cell("6"),
        UNIQUE,
    ]
    .join("\n");
    let outcome = run(&["solve"], input);
    outcome.assert(1, &["multiple", "none", "none", SOLUTION]);
    outcome.assert_causes(&[
        "<stdin>:1: the puzzle has more than one solution",
        "<stdin>:2: the givens clash: row 1 has more than one 4",
        "<stdin>:3: the puzzle has no solution",
    ]);
}

#[test]
fn count_takes_any_number_of_solutions_as_an_answer() {
    let input = [UNIQUE, FOURTEEN, &with_second_cell("4"), &".".repeat(81)].join("\n");
    let outcome = run(&["count"], &input);
    outcome.assert(0, &["1", "14", "0", "10000"]);
    outcome.assert_causes(&["<stdin>:3: the givens clash"]);
    run(&["count", "--limit", "5"], &input).assert(0, &["1", "5", "0", "5"]);
}

#[test]
fn rate_prints_line_rating_level_and_technique() {
    let rated = [
        ".5..9...73.6....9.9..3.7..463.1....8.9..4..5.4....3.615..8.4..9.1....3.27...1..8. 3.2 3 x-wing",
        "..6.8......4........7....28.1.2.9..4.6..1......94.8.3..5........7..4.9....29516.. 7.1 5 aic",
        &format!("{BEYOND_LADDER} 9.0+ 6 unknown"),
        &format!("{SOLUTION} 0.0 1 already-solved"),
        &format!("{FOURTEEN} multiple"),
        &format!("{} none", with_second_cell("4")),
    ];
    run(&["rate"], rated.map(|line| &line[..81]).join("\n")).assert(1, &rated);
}

#[test]
fn convert_writes_dots_and_judges_nothing() {
    run(&["convert", "--to", "line"], FOURTEEN.replace('.', "0")).assert(0, &[FOURTEEN]);
}

#[test]
fn a_wrong_call_exits_with_2_and_names_the_mistake() {
    for (call, cause) in [
        ("", "Usage"),
        ("unsolve", "unsolve"),
        ("solve --threads 0", "--threads"),
        ("count --limit 0", "--limit"),
        ("convert --to pdf", "line"),
        ("print", "--output"),
        ("print -o x.pdf --per-page 3", "1, 2, 4, 6"),
        ("print -o x.pdf --lang fr", "zh, en, ja, es"),
        ("print -o x.pdf -n 2", "--level"),
        ("print -o x.pdf --level 1 x.txt", "cannot be used with"),
        ("generate", "--level"),
        ("generate --level 1 --minimal", "cannot be used with"),
        (
            "generate --level 1 --technique x-wing",
            "cannot be used with",
        ),
        ("generate --level 7", "offers levels 1, 2, 3, 4, 5, 6"),
        ("generate --technique direct-claiming", "no solve needs it"),
        ("generate --level 1 --seed x", "--seed"),
    ] {
        let outcome = run(&call.split_whitespace().collect::<Vec<_>>(), "");
        outcome.assert(2, &[]);
        assert!(outcome.stderr.contains(cause), "{call}: {}", outcome.stderr);
    }
}
