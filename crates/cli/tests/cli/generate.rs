use std::collections::HashSet;

use shudu_engine::{Level, Symmetry, Technique, generate, generate_minimal};

use crate::run;

fn generated(options: &str) -> Vec<String> {
    let call: Vec<_> = ["generate"].into_iter().chain(options.split(' ')).collect();
    let outcome = run(&call, "");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    outcome.stdout.lines().map(String::from).collect()
}

#[test]
fn the_first_puzzle_is_the_engines_for_that_seed() {
    for level in Level::generated() {
        for (option, symmetry) in [
            ("", Symmetry::default()),
            (" --symmetry none", Symmetry::None),
        ] {
            let expected = generate(level, symmetry, 42).unwrap().givens().to_string();
            let options = format!("--level {} --seed 42 -n 2{option}", level.number());
            assert_eq!(generated(&options)[0], expected);
        }
    }
}

#[test]
fn minimal_puzzles_are_symmetric_only_on_request() {
    for (option, symmetry) in [
        ("", Symmetry::None),
        (" --symmetry rotational", Symmetry::Rotational),
    ] {
        let expected = generate_minimal(symmetry, 42).givens().to_string();
        assert_eq!(
            generated(&format!("--minimal --seed 42{option}")),
            [expected]
        );
    }
}

#[test]
fn threads_never_change_a_batch() {
    let batch = generated("--level 1 --seed 7 -n 700 --threads 1");
    assert_eq!(batch.iter().collect::<HashSet<_>>().len(), 700);
    assert_eq!(generated("--level 1 --seed 7 -n 700 --threads 3"), batch);
    assert_eq!(generated("--level 1 --seed 7 -n 5"), batch[..5]);
    assert!(generated("--level 1 -n 0").is_empty());
}

#[test]
fn without_a_seed_each_run_differs() {
    assert_ne!(generated("--level 1"), generated("--level 1"));
}

#[test]
fn a_puzzle_for_a_technique_needs_it() {
    for id in ["x-wing", "xy-wing", "unique-rectangle"] {
        let batch = generated(&format!("--technique {id} --seed 3 -n 2"));
        assert_eq!(batch.iter().collect::<HashSet<_>>().len(), 2);
        assert_eq!(generated(&format!("--technique {id} --seed 3")), batch[..1]);
        for line in batch {
            let solve = run(&["explain"], line).stdout;
            assert!(solve.contains(&format!("  {id}: ")), "{id}: {solve}");
        }
    }
}

#[test]
fn an_unknown_technique_lists_the_ids() {
    let outcome = run(&["generate", "--technique", "z-wing"], "");
    outcome.assert(2, &[]);
    for id in Technique::all().map(Technique::id).chain(["z-wing"]) {
        assert!(outcome.stderr.contains(id), "{id}: {}", outcome.stderr);
    }
}
