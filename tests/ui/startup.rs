//! The program itself, as far as it gets without a display.

#![cfg(target_os = "linux")]

use std::process::Command;

use crate::driver::PUZZLE;

fn run(arguments: &[&str], display: Option<&str>) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_shudu"))
        .args(arguments)
        .env_clear()
        .envs(display.map(|display| ("WAYLAND_DISPLAY", display)))
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn without_a_display_it_says_so_and_exits() {
    let (status, message) = run(&[PUZZLE], None);
    assert_eq!(status, Some(1));
    assert!(message.starts_with("shudu: no display"), "{message}");

    let (status, message) = run(&[], Some("/nonexistent/wayland-0"));
    assert_eq!(status, Some(1));
    // A machine with no desktop libraries hears of those first.
    let expected = [
        "shudu: cannot open the display (WAYLAND_DISPLAY=",
        "shudu: missing lib",
    ];
    assert!(
        expected.iter().any(|start| message.starts_with(start)),
        "{message}"
    );
}

#[test]
fn a_bad_line_is_named() {
    let fourteen_solutions =
        "100806004500000000060702001200379000700680032005400769607008940301040000904560027";
    for (line, cause) in [
        (&PUZZLE[1..], "wrong length"),
        (&PUZZLE.replacen("40", "44", 1), "row 1 has more than one 4"),
        (&PUZZLE.replacen("40", "46", 1), "no solution"),
        (&PUZZLE.replacen("40", "4数", 1), "row 1, column 2"),
        (fourteen_solutions, "more than one solution"),
        (
            "gone/2026.sdk",
            "gone/2026.sdk: cannot be read: no such file",
        ),
    ] {
        let (_, message) = run(&[line], None);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_wrong_call_is_named() {
    for (arguments, cause) in [
        (["--level", "9"], "the levels are 1, 2, 3"),
        (["--lang", "fr"], "the languages are zh, en, ja, es"),
        (["--size", "0x0"], "such as 800x480"),
    ] {
        let (status, message) = run(&arguments, None);
        assert_eq!(status, Some(2));
        assert!(message.contains(cause), "{message}");
    }
}
