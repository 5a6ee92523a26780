use slint::platform::Key;

use crate::driver::Player;

#[test]
fn an_entry_is_checked_against_row_column_and_box() {
    for (id, digit, other) in [
        ("cell-r1c2", 8, "cell-r1c9"),
        ("cell-r1c2", 2, "cell-r6c2"),
        ("cell-r1c2", 3, "cell-r2c3"),
    ] {
        let player = Player::new();
        player.enter(id, digit);
        let marked = player
            .elements()
            .filter(|element| element.label().ends_with("conflict"));
        let marked: Vec<_> = marked.map(|element| element.id()).collect();
        assert_eq!(marked, [id, other]);
        assert_eq!(player.content(other), format!("{digit}, given, conflict"));
    }
}

#[test]
fn a_clash_flashes_for_two_seconds_and_then_stays_marked_by_shape() {
    let player = Player::new();
    let colors = player.colors();
    player.enter("cell-r1c2", 8);
    player.wait(1999);
    assert_eq!(player.look().background("cell-r1c9"), colors.danger);
    player.wait(1);
    let picture = player.look();
    for id in ["cell-r1c2", "cell-r1c9"] {
        // The 8s are lit and the row is tinted, but the conflict wins.
        assert_eq!(picture.background(id), colors.conflict_cell);
        assert_eq!(
            picture.at(player.area(id).point(0.87, 0.13)),
            colors.conflict
        );
    }
    assert_eq!(
        picture.at(player.area("cell-r2c4").point(0.87, 0.13)),
        colors.accent
    );
}

#[test]
fn the_marks_and_the_flash_end_with_the_clash() {
    let player = Player::new();
    player.enter("cell-r1c2", 8);
    player.press(Key::Delete);
    assert_eq!(player.content("cell-r1c9"), "8, given");
    assert_eq!(
        player.look().background("cell-r1c9"),
        player.colors().accent
    );
}
