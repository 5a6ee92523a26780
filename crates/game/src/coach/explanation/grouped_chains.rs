//! Chains and loops in which several places of a digit act as one.

use alloc::vec;
use alloc::vec::Vec;

use shudu_engine::coach::{Group, GroupLink};
use shudu_engine::{Candidate, Rules};

use super::builder::{Builder, only, sees};
use super::chains::{self, conclude};
use super::{Drawing, Role, Sentence, Unit, eureka};

pub(super) fn explain(builder: &mut Builder, links: &[GroupLink], is_loop: bool) {
    let ends = Vec::from_iter(links.iter().map(|link| link.ends));
    let (Some(&[first, _]), Some(&[_, last])) = (ends.first(), ends.last()) else {
        return;
    };
    builder.reason.drawing = walk(builder, links);
    builder.start_near(first.cells);
    builder.name(Sentence::ChainStarts(first.cells));
    let forces = Sentence::GroupForces(first.cells, first.digit, last.cells, last.digit);
    if let &[placed] = builder.step.placements() {
        let (cell, digit) = (placed.cell(), placed.digit());
        builder.say(Sentence::SupposeNot(cell, digit));
        builder.say(Sentence::ChainContradicts(cell, digit));
        conclude(builder, Some(Sentence::Contradiction(cell, digit)), |_| {});
    } else if is_loop {
        link(&mut builder.reason.drawing, last, first, false);
        builder.say(forces);
        conclude(builder, None, |builder| {
            builder.say(Sentence::GroupLoopCloses(first.cells, first.digit));
            for (one, next) in ends.iter().zip(ends.iter().cycle().skip(1)) {
                one_of(builder, [one[1], next[0]]);
            }
        });
    } else {
        builder.say(forces.clone());
        conclude(builder, Some(forces), |builder| {
            one_of(builder, [first, last])
        });
    }
    builder.say(eureka::sentence(&ends, is_loop));
}

/// Gives each strong link a page, with what leads to it, and returns the whole drawing.
fn walk(builder: &mut Builder, links: &[GroupLink]) -> Drawing {
    let (mut drawing, mut held) = (Drawing::default(), None);
    for &GroupLink { ends, house } in links {
        let [from, to] = ends;
        draw(&mut drawing, from, Role::Other);
        draw(&mut drawing, to, Role::Pattern);
        held.inspect(|&held| link(&mut drawing, held, from, false));
        link(&mut drawing, from, to, true);
        let area = house.map(|it| it.cells()).unwrap_or_default();
        let follows = match (house, only(to.cells)) {
            (Some(house), Some(cell)) => Sentence::LastPlace(to.digit, from.cells, house, cell),
            (Some(house), None) => Sentence::LastPlaces(to.digit, from.cells, house, to.cells),
            (None, Some(cell)) => Sentence::LastDigit(cell, from.digit.into(), to.digit),
            (None, None) => continue,
        };
        let page = Drawing {
            area,
            ..drawing.clone()
        };
        builder.add_to_walk(vec![falls(builder, held, from), follows], &page);
        held = Some(to);
    }
    drawing
}

/// Why `group` is false: because `held` is true, or else by supposition.
fn falls(builder: &Builder, held: Option<Group>, group: Group) -> Sentence {
    let (Group { digit, cells }, cell) = (group, only(group.cells));
    let cause = held.and_then(|held| Some((held, builder.common_unit(held.cells | cells)?)));
    let Some((held, unit)) = cause else {
        let of_one = |cell| Sentence::SupposeNot(cell, digit);
        return cell.map_or(Sentence::SupposeNone(cells, digit), of_one);
    };
    match (only(held.cells), cell, unit) {
        (_, Some(cell), _) if held.digit != digit => Sentence::CellTaken(cell, held.digit, digit),
        (Some(holder), Some(cell), Unit::Cage(_)) => Sentence::CageTaken(holder, digit, cell),
        (Some(holder), Some(cell), Unit::House(house)) => {
            Sentence::HouseTaken(holder, digit, cell, house)
        }
        _ => Sentence::GroupTaken(held.cells, digit, cells, unit),
    }
}

/// Concludes from "at least one of the two is true", if anything untold follows.
fn one_of(builder: &mut Builder, pair @ [first, last]: [Group; 2]) {
    let rules = builder.rules();
    let is_hit = |struck: Candidate| pair.iter().all(|&end| clash(rules, struck, end));
    if !builder.untold.iter().copied().any(is_hit) {
        return;
    }
    let single = |group: Group| Some(Candidate::new(only(group.cells)?, group.digit));
    match (single(first), single(last)) {
        (Some(first), Some(last)) => chains::one_of(builder, [first, last]),
        (Some(own), None) | (None, Some(own)) if first.digit != last.digit => {
            let group = if own.digit() == first.digit {
                last
            } else {
                first
            };
            let (cell, own, ties) = (own.cell(), own.digit(), builder.ties());
            builder.say(Sentence::OwnOrSeen(
                cell,
                own,
                group.digit,
                group.cells,
                ties,
            ));
        }
        _ => builder.one_cell_is(first.cells | last.cells, first.digit),
    }
}

fn clash(rules: &Rules, candidate: Candidate, group: Group) -> bool {
    match candidate.digit() == group.digit {
        true => sees(rules, candidate.cell(), group.cells),
        false => group.cells == candidate.cell().into(),
    }
}

fn draw(drawing: &mut Drawing, group: Group, role: Role) {
    drawing.cells |= group.cells;
    for cell in group.cells {
        drawing.mark(Candidate::new(cell, group.digit), role);
    }
}

/// Both arrows of a group meet in its middle cell, so that the chain looks unbroken.
fn link(drawing: &mut Drawing, from: Group, to: Group, strong: bool) {
    let middle = |group: Group| {
        let cell = group.cells.iter().nth(group.cells.len() / 2)?;
        Some(Candidate::new(cell, group.digit))
    };
    if let Some((from, to)) = middle(from).zip(middle(to)) {
        drawing.link(from, to, strong);
    }
}
