//! Every view, in every language and at every size: checked for fit, and rendered on request.

use std::fs::{self, File};
use std::path::Path;

use i_slint_backend_testing::AccessibleRole;
use shudu_engine::PuzzleError;
use shudu_game::{Action, Dialog, Language, LineError};
use slint::platform::Key;

use crate::driver::{Area, Player};

const SIZES: [(u16, u16); 7] = [
    (900, 1000),
    (800, 480),
    (320, 480),
    (480, 320),
    (480, 800),
    (1366, 768),
    (3840, 2160),
];

/// Takes a player through the views, stopping at each.
fn tour(player: &Player, mut visit: impl FnMut(&str)) {
    for (id, digit) in [
        ("cell-r1c2", 5),
        ("cell-r1c3", 2),
        ("cell-r1c7", 6),
        ("cell-r5c5", 7),
        ("cell-r1c8", 3),
    ] {
        player.enter(id, digit);
    }
    visit("flash");
    player.wait(2000);
    player.click("cell-r6c5");
    visit("popup");
    for (view, clicks) in [
        ("unfinished", &["verify"][..]),
        ("new-game", &["new-game"]),
        ("menu", &["menu"]),
        ("about", &["menu", "menu-about"]),
    ] {
        clicks.iter().for_each(|id| player.click(id));
        visit(view);
        player.press(Key::Escape);
    }
    player
        .app
        .dispatch(Action::Open(Dialog::BadLine(LineError::Unplayable(
            PuzzleError::MultipleSolutions,
        ))));
    visit("bad-line");
    player.press(Key::Escape);

    let (id, right) = player.fill_all_but(1).remove(0);
    player.enter(&id, right % 9 + 1);
    player.wait(2000);
    visit("lost");
    player.press(Key::Escape);
    visit("marked");
    player.enter(&id, right);
    visit("won");
    player.click("dialog-next");
    player.click("solve");
    visit("solved");
    player.click("verify");
    visit("solution-shown");
}

fn for_each_view(sizes: &[(u16, u16)], mut check: impl FnMut(&Player, &str)) {
    let player = Player::new();
    tour(&player, |view| {
        for language in Language::ALL {
            player.speak(language);
            for &(width, height) in sizes {
                player.resize(width, height);
                check(
                    &player,
                    &format!("{view}-{width}x{height}-{}", language.code()),
                );
            }
        }
        player.resize(900, 1000);
    });
}

/// Controls that are too small for a finger, outside the window or on top of one another.
fn misplaced_controls(player: &Player) -> Vec<String> {
    let roles = [
        AccessibleRole::Button,
        AccessibleRole::RadioButton,
        AccessibleRole::Switch,
    ];
    let controls: Vec<_> = player
        .elements()
        .into_iter()
        .filter(|(id, _)| !id.starts_with("cell-"))
        .filter(|(_, element)| roles.map(Some).contains(&element.accessible_role()))
        .filter(|(_, element)| element.accessible_enabled() == Some(true))
        .map(|(id, element)| (id, Area::of(&element)))
        .collect();
    let floats = player.sees("popup") || player.sees("dialog");
    let is_misplaced = |(id, area): &&(String, Area)| {
        let collides = controls
            .iter()
            .any(|(other, place)| other != id && place.overlaps(*area))
            || area.overlaps(player.area("board"));
        let strays = collides || !player.window_area().contains(*area);
        area.width < 44.0 || area.height < 44.0 || (strays && !floats)
    };
    controls
        .iter()
        .filter(is_misplaced)
        .map(|control| format!("{control:?}"))
        .collect()
}

#[test]
fn everything_fits() {
    let mut faults = Vec::new();
    for_each_view(&SIZES, |player, name| {
        let found = player
            .clipped_texts()
            .into_iter()
            .chain(misplaced_controls(player));
        faults.extend(found.map(|fault| format!("{name}: {fault}")));
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "renders pictures to look at"]
fn screenshots() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
    fs::create_dir_all(&folder).unwrap();
    for_each_view(&SIZES[..4], |player, name| {
        let pixels = player.look().pixels;
        let file = File::create(folder.join(format!("{name}.png"))).unwrap();
        let mut encoder = png::Encoder::new(file, pixels.width(), pixels.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fastest);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(pixels.as_bytes())
            .unwrap();
    });
    println!("Screenshots are in {}", folder.display());
}
