//! A form gives back the rules that it was given, or refuses them.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use shudu_engine::{Digit, Kind, Layout, Rules};
use shudu_formats::{Entry, Format, Misfit, PuzzleLine, WriteError, write};

use crate::kinds::{assert_reads, cage, changed, found, generated, lone_diagonal, mix, under};
use crate::properties::mangle;
use crate::read;

fn samples(seeds: u64) -> Vec<Entry> {
    let of_kind = |kind| (0..seeds).map(move |seed| generated(kind, seed));
    let sizes = [(1, 5), (3, 2), (7, 1), (2, 4), (4, 2), (1, 9)];
    let sized = sizes
        .map(|(rows, columns)| Rules::new(Layout::with_boxes(rows, columns).unwrap()).unwrap());
    let others = sized
        .into_iter()
        .chain([lone_diagonal()])
        .map(|it| under(it, "1.3"));
    Kind::ALL
        .into_iter()
        .flat_map(of_kind)
        .chain(others)
        .chain([mix()])
        .collect()
}

#[test]
fn every_kind_round_trips_in_each_form_that_holds_it() {
    let samples = samples(5);
    for format in Format::ALL {
        let (held, refused): (Vec<_>, Vec<_>) = samples
            .iter()
            .cloned()
            .partition(|it| format.holds(&it.rules));
        let text = write(format, &held).unwrap();
        assert_eq!(
            found(&text),
            Vec::from_iter(held.into_iter().map(Ok)),
            "{text}"
        );
        assert_eq!(
            refused.is_empty(),
            matches!(format, Format::Line | Format::Fpuzzles | Format::Json)
        );
        assert!(refused.iter().all(|it| format.puzzle(it).is_err()));
    }
}

#[test]
fn progress_and_words_survive_where_the_form_keeps_them() {
    for mut entry in samples(2) {
        for (nth, cell) in (0..).zip(entry.rules.empty_cells(&entry.givens)) {
            match nth % 5 {
                0 => entry.entries.set(cell, Digit::new(2)),
                count => {
                    entry.notes[cell.index()] = entry.rules.digits().iter().take(count).collect()
                }
            }
        }
        if let Ok(text) = Format::Grid.puzzle(&entry) {
            assert_eq!(found(&text), [Ok(entry.clone())], "{text}");
        }
        entry.name = Some("\"杀手\"、3x3:1a2".into());
        entry.author = Some("Zoë".into());
        entry.ruleset = Some("See https://sudokupad.app/x\nor not".into());
        for format in [Format::Fpuzzles, Format::Json] {
            assert_eq!(found(&format.puzzle(&entry).unwrap()), [Ok(entry.clone())]);
        }
    }
}

#[test]
fn a_form_names_what_it_cannot_hold() {
    let of = |kind| generated(kind, 1).rules;
    for (format, rules, misfit) in [
        (Format::Sdk, of(Kind::Six), Misfit::Side(6)),
        (Format::Url, of(Kind::Diagonal), Misfit::Diagonals),
        (Format::Grid, of(Kind::Jigsaw), Misfit::Regions),
        (Format::OpenSudoku, of(Kind::Killer), Misfit::Cages),
        (Format::Solo, of(Kind::Windoku), Misfit::ExtraRegions),
        (Format::Solo, lone_diagonal(), Misfit::LoneDiagonal),
        (
            Format::Solo,
            changed(Kind::Four, |it| it.regions.swap(0, 30)),
            Misfit::Regions,
        ),
        (
            Format::Solo,
            changed(Kind::Four, |it| it.cages.push(cage("11 12", 3))),
            Misfit::LooseCages,
        ),
    ] {
        assert!(!format.holds(&rules));
        assert_eq!(
            write(format, &[under(rules, "")]),
            Err(WriteError { format, misfit })
        );
    }
}

#[test]
fn the_line_is_a_solo_id_where_that_can_hold_the_puzzle() {
    for (kind, start) in [
        (Kind::Four, "2x2:"),
        (Kind::Six, "2x3:"),
        (Kind::Diagonal, "3x3x:"),
        (Kind::Jigsaw, "9j:"),
        (Kind::Windoku, "https://sudokupad.app/fpuzzlesN4Ig"),
    ] {
        let entry = generated(kind, 1);
        let line = PuzzleLine::new(&entry.rules, &entry.givens).to_string();
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn equal_layouts_in_a_row_share_their_rules() {
    let entries = found("3x3x:1zzzb\n3x3x:2zzzb\n");
    let [Ok(one), Ok(other)] = &entries[..] else {
        panic!("{entries:?}");
    };
    assert!(std::ptr::eq(one.rules.layout(), other.rules.layout()));
}

#[test]
fn a_mangled_text_gives_errors_or_digits_that_fit_their_board() {
    let mut random = Random::seed_from_u64(3);
    let formats = [Format::Solo, Format::Fpuzzles, Format::Json, Format::Grid];
    let (mut good, mut bad) = (0, 0);
    for entry in samples(1) {
        let texts = formats.iter().filter_map(|it| it.puzzle(&entry).ok());
        for text in texts.flat_map(|it| vec![it; 60]) {
            for found in read(&mangle(&text, &mut random)[..]) {
                let Ok(entry) = found else {
                    bad += 1;
                    continue;
                };
                good += 1;
                let (digits, rules) = (entry.digits(), &entry.rules);
                assert!((digits.filled() - rules.cells()).is_empty());
                assert!((digits.digits_in(rules.cells()) - rules.digits()).is_empty());
            }
        }
    }
    assert!(good > 10 && bad > 1000);
}

#[test]
fn corner_notes_stay_apart_where_a_form_has_two_kinds() {
    let blanks = "0|0|0|0|1|".repeat(79);
    let saved = format!("version: 5&#10;4|0|0|0|0|0|65|8|0|1|{blanks}");
    let xml = format!("<opensudoku version='3'><game cells_data='{saved}'/></opensudoku>");
    let [Ok(entry)] = &found(&xml)[..] else {
        panic!("not one puzzle");
    };
    let written = |format: Format| format.puzzle(entry).unwrap();
    assert!(
        written(Format::Json).contains(r#"{"centerPencilMarks":[1,7],"cornerPencilMarks":[4]}"#)
    );
    assert!(written(Format::OpenSudoku).contains(&saved));
    assert!(written(Format::Sdx).starts_with("4 147 0"));
    assert!(written(Format::Grid).contains("| 4 ") && !written(Format::Grid).contains("147"));
    assert_reads(&written(Format::Fpuzzles), entry);
}

#[test]
fn a_link_to_the_web_game_holds_its_puzzle() {
    for entry in samples(2) {
        let line = PuzzleLine::new(&entry.rules, &entry.givens).to_string();
        let fragment = match entry.rules.is_classic() {
            true => line.replace('.', "0"),
            false => line,
        };
        for page in ["example.org/", "example.org:8080/2026/shudu/index.html"] {
            let link = format!("https://{page}#{fragment}");
            assert_eq!(found(&link), [Ok(entry.clone())], "{link}");
        }
    }
}
