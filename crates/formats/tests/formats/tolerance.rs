//! Text as people save or type it gives the same puzzle as a clean one.

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1252};
use shudu_common::{Language, TextFault};
use shudu_engine::{Cell, Digit};
use shudu_formats::{Entry, Reader, read_text};

use crate::{HOLLOW, PUZZLE, SOLUTION, drawn, entry, grid, in_bands, nested, outcomes, read, rows};

fn full_width(text: &str) -> String {
    let wide = |it: char| match it {
        '!'..='~' => char::from_u32(u32::from(it) + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => it,
    };
    text.chars().map(wide).collect()
}

/// Many spellings of one puzzle.
pub fn spellings(line: &str) -> Vec<String> {
    let plain = grid(line, ".", "");
    let zeros = line.replace('.', "0");
    let lines = |blank, template| drawn(line, blank, template).join("\n");
    let boxed = |blank| {
        in_bands(
            &drawn(line, blank, "║ % % % │ % % % │ % % % ║"),
            "╟───────┼───────┼───────╢",
        )
    };
    let quoted = |blank| format!("[['{}']]", rows(line, blank, "','").join("'],\n ['"));
    let mut texts = vec![
        line.to_owned(),
        format!("17. {line}  # remark 123"),
        format!("Puzzle #3: {zeros}"),
        format!("id;solution;puzzle\n7;{SOLUTION};\"{line}\""),
        format!("1000\n{line}"),
        format!("https://example.org/play?p={zeros}&mode=1"),
        format!("see https://www.sudokuwiki.org/sudoku.htm?bd={zeros}#top"),
        format!(":0000:x:{line}:::"),
        rows(line, ".", "").join(" "),
        rows(line, "0", "").join("/"),
        rows(line, "", ",").join(","),
        rows(line, "0", " ").join(" "),
        rows(line, ".", "").join("\n\n"),
        plain.replacen('\n', "\n \n", 1),
        plain.replace("...", "…"),
        in_bands(&rows(line, ".", " "), ""),
        in_bands(&rows(line, ".", ""), "---------"),
        in_bands(&drawn(line, "-", "%%%|%%%|%%%"), "---+---+---"),
        in_bands(&drawn(line, ".", " |%%%|%%%|%%%|"), " *-----------*"),
        lines("0", "%%% %%% %%%  "),
        lines("0", "\t%\t%\t%\t%\t%\t%\t%\t%\t%"),
        lines("0", "%,%,%,%,%,%,%,%,%,"),
        lines("0", "%.0,%.0,%.0,%.0,%.0,%.0,%.0,%.0,%.0"),
        lines("", "\"%\";\"%\";\"%\";\"%\";\"%\";\"%\";\"%\";\"%\";\"%\""),
        lines(".", "Row @: %%%%%%%%%"),
        lines(" ", "| % | % | % | % | % | % | % | % | % |").replacen(
            '\n',
            &format!("\n{}|\n", "|---".repeat(9)),
            1,
        ),
        format!(
            "   1 2 3 4 5 6 7 8 9\n{}",
            lines(".", "r@ % % % % % % % % %")
        ),
        format!(",A,B,C,D,E,F,G,H,I\n{}", lines("", "@,%,%,%,%,%,%,%,%,%")),
        format!("Sudoku,,,,,,,,\n{}", grid(line, "", ",")),
        format!("```\n{plain}\n```\nGood luck!"),
        format!(
            "╔═══════╤═══════╤═══════╗\n{}\n╚═══════╧═══════╧═══════╝",
            boxed("·")
        ),
        boxed(" "),
        format!("[code]{plain}[/code]"),
        lines(".", "> % % % : % % % : % % %"),
        full_width(&grid(line, "0", " ")),
        full_width(&nested(line)),
        full_width(line),
        nested(line),
        nested(line).replace('0', "null"),
        format!("[{}]", rows(line, "0", ",").join(",\n")),
        format!("board = {} # mine", quoted(".")),
        quoted(""),
        format!("Easy one\n{}", nested(line).replace("], ", "],\n")),
        format!("np.array({}, dtype=int)", nested(line)),
        format!("[[{}]]", rows(line, "0", " ").join("]\n [")),
        format!(
            "int board[9][9] = {{\n{}\n}};",
            lines("0", "  {%, %, %, %, %, %, %, %, %},")
        ),
        lines("0", "[%, %, %, %, %, %, %, %, %]"),
        format!("{:?}", rows(line, ".", "")),
        format!(r#"{{"solution": "{SOLUTION}", "id": "12345678", "board": "{line}"}}"#),
        format!(
            r#"ipuz({{"mask": {}, "puzzle": {}, "cages": []}})"#,
            nested(SOLUTION),
            nested(line)
        ),
        format!(r#"<opensudoku><game data="{zeros}"/></opensudoku>"#),
        format!("{}   ED=3.4/1.2/1.2", grid(line, ".", " ")),
        format!("{plain} ED=3.4/1.2/1.2"),
        format!("{plain}\nED=3.4/1.2/1.2"),
        grid(line, ".", " ").replacen('\n', " (rated 7.2)\n", 1),
        format!("start {}", grid(line, ".", " ")),
        format!("{line}\nClues: 28\nSeed: 123456789\nThe solution is unique."),
        nested(line).replace('0', "-1"),
        grid(line, "-1", " "),
        format!(",1,2,3,4,5,6,7,8,9\n{}", lines("", "@,%,%,%,%,%,%,%,%,%")),
        format!("0,1,2,3,4,5,6,7,8\n{}", grid(line, "0", ",")),
        format!(
            "{}|\n{}|\n{}",
            "| ".repeat(9),
            "|-".repeat(9),
            lines("", &format!("{}|", "|%".repeat(9)))
        ),
        format!("https://example.org/?p={}", line.replace('.', "%2E")),
    ];
    for blank in ["0", ".", "_", "*", "x", "X", "-"] {
        texts.push(line.replace('.', blank));
        texts.extend(["", " ", ",", ", ", ";", "\t"].map(|separator| grid(line, blank, separator)));
    }
    texts.extend([",", ";", "\t"].map(|separator| grid(line, "", separator)));
    let titles = [
        "Grid 01",
        "No.1234567",
        "2024-12-25",
        "25.12.2024\n",
        "数独 20241225",
        "1001",
        "1001\n",
        "[Easy]",
        "--------- Easy ---------",
        "Easy\n====",
    ];
    texts.extend(titles.map(|title| format!("\n{title}\n{plain}\n\n")));
    texts
}

#[test]
fn every_spelling_gives_the_same_puzzle() {
    let mut wrong = Vec::new();
    for line in [PUZZLE, HOLLOW] {
        for text in spellings(line) {
            for end in ["\n", "\r\n", "\r"] {
                let found = outcomes(text.replace('\n', end));
                if found != [Ok(line.to_owned())] {
                    wrong.push(format!("{text}\n{found:?}"));
                    break;
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_range_may_stand_anywhere_in_its_sheet() {
    let padding = ",".repeat(40);
    let range = drawn(
        PUZZLE,
        "",
        &format!(",,%,%,%,%,%,%,%,%,%{}", &padding[10..]),
    );
    let text = format!("{padding}\n{}\n{padding}", range.join("\n"));
    assert_eq!(outcomes(text), [Ok(PUZZLE.to_owned())]);
}

#[test]
fn every_encoding_keeps_the_puzzle_and_its_name() {
    let wide = full_width(&grid(PUZZLE, ".", " "));
    for (name, puzzle, encoding) in [
        ("今日数独", wide.as_str(), GBK),
        ("數獨（難）", PUZZLE, GBK),
        ("今日の数独", &wide, SHIFT_JIS),
        ("ナンプレ", PUZZLE, SHIFT_JIS),
        ("Fácil – año", PUZZLE, WINDOWS_1252),
        ("Difícil", PUZZLE, WINDOWS_1252),
    ] {
        let text = format!("{name}\r\n{puzzle}\r\n");
        let marked = format!("\u{feff}{text}");
        let mut files = vec![encoding.encode(&text).0.into_owned(), marked.clone().into()];
        for text in [&text, &marked] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                files.push(text.encode_utf16().flat_map(order).collect());
            }
        }
        for (index, bytes) in files.iter().enumerate() {
            let [Ok(entry)] = &read(&bytes[..])[..] else {
                panic!("{name} {index}: {:?}", outcomes(bytes));
            };
            assert_eq!(entry.givens.to_string(), PUZZLE);
            assert_eq!(entry.name.as_deref(), Some(name));
        }
    }
}

#[test]
fn the_players_digits_and_notes_are_kept() {
    let state = PUZZLE.replacen('.', "5", 1);
    let cells = |first: &str, other: fn(char) -> String| {
        first.to_owned() + &PUZZLE[3..].chars().map(other).collect::<String>()
    };
    let wiki = cells("040e1g", |it| format!("0{}", it.to_digit(10).unwrap_or(0)));
    let masks = cells("4|0|0|5|0|1|0|34|1|", |it| {
        format!("{}|0|0|", it.to_digit(10).unwrap_or(0))
    });
    for (text, notes) in [
        (grid(PUZZLE, "0", " ").replacen("0 0", "u5 26", 1), "{2, 6}"),
        (
            format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{wiki}"),
            "{2, 6}",
        ),
        (format!("<game data='version: 3&#10;{masks}'/>"), "{2, 6}"),
        (
            format!(":0100:6:{}:613::", PUZZLE.replacen('.', "+5", 1)),
            "{2}",
        ),
        (
            format!(
                "[Puzzle]\n{}\n[State]\n{}",
                grid(PUZZLE, ".", ""),
                grid(&state, ".", "")
            ),
            "{}",
        ),
        (
            format!(
                r#"{{"puzzle": {}, "saved": {}}}"#,
                nested(PUZZLE),
                nested(&state)
            ),
            "{}",
        ),
    ] {
        let [Ok(entry)] = &read_text(&text).unwrap().puzzles[..] else {
            panic!("{text}");
        };
        assert_eq!(entry.givens.to_string(), PUZZLE, "{text}");
        let entered = (Cell::at(0, 1).unwrap(), Digit::new(5).unwrap());
        assert_eq!(
            entry.entries.digits().collect::<Vec<_>>(),
            [entered],
            "{text}"
        );
        assert_eq!(format!("{:?}", entry.notes[2]), notes, "{text}");
    }
}

#[test]
fn run_length_codes_are_expanded() {
    let expected = format!("12..3{}9", ".".repeat(75));
    for text in [
        "3x3:1_2b3zzw9",
        "https://sudokuexchange.com/play/?s=1MroooooooooooU9",
    ] {
        assert_eq!(outcomes(text), [Ok(expected.clone())]);
    }
}

#[test]
fn the_language_settles_an_encoding_that_the_words_do_not() {
    let text = grid(PUZZLE, "□", " ");
    for (encoding, language) in [(GBK, Language::Chinese), (SHIFT_JIS, Language::Japanese)] {
        let bytes = encoding.encode(&text).0;
        let found: Vec<_> = Reader::new(&bytes[..], language)
            .flat_map(Result::unwrap)
            .collect();
        assert_eq!(
            found,
            [Ok(Entry {
                line: 1,
                ..entry(PUZZLE)
            })]
        );
        let unhinted = outcomes(&bytes);
        assert!(
            matches!(unhinted[..], [Err((_, TextFault::GuessedEncoding)), ..]),
            "{unhinted:?}"
        );
    }
}

#[test]
fn excels_delimiter_line_is_no_name() {
    for delimiter in [",", ";", "\t"] {
        let text = format!("sep={delimiter}\n{}", grid(PUZZLE, "", delimiter));
        let expected = Entry {
            line: 2,
            ..entry(PUZZLE)
        };
        assert_eq!(read(text.as_bytes()), [Ok(expected)], "{text}");
    }
}
