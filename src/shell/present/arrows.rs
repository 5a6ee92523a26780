//! A chain's arrows and the player's links as path commands, in units of one cell.

use std::fmt::Write;

use shudu_engine::{Candidate, Cell, DigitSet};
use shudu_game::coach::explanation::Arrow;
use shudu_game::play::Link;
use shudu_game::session::view::View;

use super::note_grid::{NoteGrid, Point};
use crate::ui::LinkData;

/// An arrow stops this short of a note's centre, to leave the note legible.
const CLEARANCE: f32 = 0.16;
const HEAD: f32 = 0.13;
const DASH: f32 = 0.11;
/// Arrows bow, so that those along one line neither hide each other nor the notes between.
const BOW: f32 = 0.1;
const MOST_BOW: f32 = 0.32;
/// Neighbouring notes touch, so a link inside a cell is an arch, with a finer head and dashes.
const BOW_IN_CELL: f32 = 0.26;
const SCALE_IN_CELL: f32 = 0.55;
/// Points of a curve to each dash.
const POINTS_PER_DASH: usize = 3;

/// Where the notes of the board on show are.
#[derive(Clone, PartialEq)]
pub(super) struct Notes {
    grid: NoteGrid,
    /// Each cell's notes, in its centre and in its corners.
    cells: [[DigitSet; 2]; Cell::COUNT],
    side: usize,
}

impl Notes {
    pub(super) fn of(view: &View) -> Self {
        Self {
            grid: NoteGrid::of(view),
            cells: view.cells().map(|it| [it.notes, it.corner_notes]),
            side: view.rules().side(),
        }
    }

    fn centre(&self, candidate: Candidate) -> Point {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let [notes, corner_notes] = self.cells[cell.index()];
        let [across, down] = match (corner_notes - notes).contains(digit) {
            true => self.grid.corner_centre(digit, corner_notes),
            false => self.grid.centre(digit, notes | digit.into()),
        };
        [cell.column() as f32 + across, cell.row() as f32 + down]
    }

    /// It bows to its left, unless that would take it out of the board, or out of its one cell.
    fn route(&self, ends: [Candidate; 2]) -> Vec<Point> {
        let ([mut from, mut to], dash) = (ends.map(|it| self.centre(it)), scale(ends) * DASH);
        let (mut bow, corner, size) = match ends[0].cell() == ends[1].cell() {
            true => (BOW_IN_CELL, from.map(f32::floor), 1.0),
            false => (
                (BOW * distance(from, to)).min(MOST_BOW),
                [0.0; 2],
                self.side as f32,
            ),
        };
        let mut clearance = CLEARANCE;
        if let Some(reach) = self.grid.reach() {
            let [own, other] = [side(from, to), side(to, from)];
            (from[1], to[1], clearance) = (from[1] + own * reach, to[1] + other * reach, 0.0);
            if own == other {
                bow = bow.clamp(0.12, 0.2).copysign(own * (from[0] - to[0]));
            }
        }
        let is_inside = |point: &Point| {
            (0..2).all(|axis| (0.1..size - 0.1).contains(&(point[axis] - corner[axis])))
        };
        let bowed = [bow, -bow].map(|bow| curve([from, to], bow, dash, clearance));
        let mut inside = bowed
            .into_iter()
            .filter(|points| points.iter().all(is_inside));
        (inside.next()).unwrap_or_else(|| curve([from, to], 0.0, dash, clearance))
    }
}

/// -1 if a line to `other` leaves the note at its top, and 1 at its bottom.
fn side(note: Point, other: Point) -> f32 {
    let off_centre = note[1].fract() - 0.5;
    match off_centre.abs() {
        // The other line of centre notes is in the way.
        0.05..0.2 => off_centre.signum(),
        0.2.. => -off_centre.signum(),
        _ if other[1] > note[1] + 0.05 => 1.0,
        _ => -1.0,
    }
}

fn scale([from, to]: [Candidate; 2]) -> f32 {
    if from.cell() == to.cell() {
        SCALE_IN_CELL
    } else {
        1.0
    }
}

/// From the board's corner.
pub(super) fn commands(arrows: &[Arrow], notes: &Notes) -> String {
    let mut commands = String::new();
    for arrow in arrows {
        let points = notes.route([arrow.from, arrow.to]);
        shaft(&mut commands, &points, arrow.strong);
        if let [.., before, tip] = points[..] {
            let back = (before[1] - tip[1]).atan2(before[0] - tip[0]);
            let head = scale([arrow.from, arrow.to]) * HEAD;
            let barb = |angle: f32| [tip[0] + head * angle.cos(), tip[1] + head * angle.sin()];
            line(&mut commands, &[barb(back - 0.5), tip, barb(back + 0.5)]);
        }
    }
    commands
}

/// Slint strokes a path anew in every frame that touches its rectangle. So a link comes in short
/// pieces of few points, each in a rectangle of its own.
pub(super) fn link_pieces(link: Link, notes: &Notes) -> Vec<LinkData> {
    const POINTS_PER_PIECE: usize = 14 * POINTS_PER_DASH;
    let points = notes.route(link.ends);
    let piece = |start: usize| {
        let points = &points[start..points.len().min(start + POINTS_PER_PIECE + 1)];
        let mut corners = Vec::from_iter(points.iter().copied().step_by(POINTS_PER_DASH));
        corners.extend(points.last());
        corners.dedup();
        piece_data(&corners, link.strong)
    };
    let starts = (0..points.len().saturating_sub(1)).step_by(POINTS_PER_PIECE);
    starts.map(piece).collect()
}

fn piece_data(points: &[Point], strong: bool) -> LinkData {
    const MARGIN: f32 = 0.05;
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let [left, top] = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min) - MARGIN);
    let [right, bottom] = [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max) + MARGIN);
    let mut commands = String::new();
    let inside = Vec::from_iter(points.iter().map(|[x, y]| [x - left, y - top]));
    for stroke in inside.chunks(if strong { inside.len() } else { 2 }) {
        line(&mut commands, stroke);
    }
    LinkData {
        left,
        top,
        width: right - left,
        height: bottom - top,
        commands: commands.into(),
    }
}

/// Solid where `strong`, and dashed otherwise.
fn shaft(commands: &mut String, points: &[Point], strong: bool) {
    if strong {
        return line(commands, points);
    }
    // Counted from the tip, so that a head always has a shaft.
    let dashes = points.windows(POINTS_PER_DASH + 1).rev();
    (dashes.step_by(2 * POINTS_PER_DASH)).for_each(|dash| line(commands, dash));
}

fn distance(from: Point, to: Point) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// Its middle lies `bow` to the left of the straight line.
fn curve([from, to]: [Point; 2], bow: f32, dash: f32, clearance: f32) -> Vec<Point> {
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    let length = distance(from, to).max(f32::EPSILON);
    let pieces = (length.hypot(2.0 * bow) / dash * POINTS_PER_DASH as f32).ceil();
    let point = |piece: u16| {
        let t = f32::from(piece) / pieces;
        let aside = 4.0 * t * (1.0 - t) * bow / length;
        [
            from[0] + across * t + down * aside,
            from[1] + down * t - across * aside,
        ]
    };
    let clearance = clearance.min(0.35 * length.hypot(2.0 * bow));
    let is_clear = |&point: &Point| distance(point, from).min(distance(point, to)) >= clearance;
    (0..=pieces as u16).map(point).filter(is_clear).collect()
}

fn line(commands: &mut String, points: &[Point]) {
    for (index, [x, y]) in points.iter().enumerate() {
        let verb = if index == 0 { 'M' } else { 'L' };
        // Writing to a string cannot fail.
        let _ = write!(commands, "{verb} {x:.3} {y:.3} ");
    }
}
