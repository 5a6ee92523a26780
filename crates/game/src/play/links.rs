//! Links between notes, and colours on them.

use alloc::vec::Vec;

use shudu_engine::{Candidate, Cell, CellSet, Digit, DigitSet};

use super::content::{Colour, Content, NoteColours};
use super::game::Game;
use super::history::{Change, MoveKind};

/// What the player says of two notes: that one of them is true, if `strong`, or else that one is false.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Link {
    pub ends: [Candidate; 2],
    pub strong: bool,
}

impl Link {
    fn joins(self, [one, other]: [Candidate; 2]) -> bool {
        self.ends == [one, other] || self.ends == [other, one]
    }

    fn touches(self, cells: CellSet) -> bool {
        self.ends.iter().any(|end| cells.contains(end.cell()))
    }

    fn loses_an_end(self, change: &Change) -> bool {
        let lost = change.before.all_notes() - change.after.all_notes();
        (self.ends.iter()).any(|end| end.cell() == change.cell && lost.contains(end.digit()))
    }
}

impl Game {
    /// As the history tells. A link goes with either of its notes.
    pub fn links(&self) -> Vec<Link> {
        let (mut links, mut at_checkpoint) = (Vec::<Link>::new(), Vec::new());
        for step in self.applied_moves() {
            links.retain(|link| !step.changes.iter().any(|it| link.loses_an_end(it)));
            match step.kind {
                MoveKind::Link(drawn) => {
                    let old = links.iter().position(|it| it.joins(drawn.ends));
                    let was_alike = old.is_some_and(|at| links.remove(at).strong == drawn.strong);
                    links.extend((!was_alike).then_some(drawn));
                }
                MoveKind::Unmark(cells) => links.retain(|link| !link.touches(cells)),
                MoveKind::Checkpoint => at_checkpoint.clone_from(&links),
                MoveKind::DropGuess => links.clone_from(&at_checkpoint),
                _ => {}
            }
        }
        links
    }

    /// Both ends become notes. `shown` has those that every cell shows.
    pub(crate) fn toggle_link(&mut self, link: Link, shown: &[DigitSet]) -> bool {
        let cells: CellSet = link.ends.iter().map(|end| end.cell()).collect();
        let changes = self.changes(cells, |cell, content| {
            let own = link.ends.iter().filter(|end| end.cell() == cell);
            let ends: DigitSet = own.map(|end| end.digit()).collect();
            content.with_notes_for(ends, shown[cell.index()])
        });
        (cells - self.empty_cells()).is_empty() && self.commit(MoveKind::Link(link), changes)
    }

    pub(crate) fn have_note_colour(&self, cells: CellSet, digit: Digit, colour: Colour) -> bool {
        let has_it = |it: Content| {
            it.all_notes().contains(digit) && it.note_colours[slot(digit)] == Some(colour)
        };
        cells.iter().all(|cell| has_it(self.content(cell)))
    }

    /// The digit becomes a note in each of `cells`, which are empty.
    pub(crate) fn paint_notes(
        &mut self,
        cells: CellSet,
        digit: Digit,
        colour: Option<Colour>,
        shown: &[DigitSet],
    ) -> bool {
        self.make_move(MoveKind::Paint, cells, |cell: Cell, mut content| {
            content.note_colours[slot(digit)] = colour;
            content.with_notes_for(digit.into(), shown[cell.index()])
        })
    }

    /// With `cell_colours`, those go too.
    pub(crate) fn unmark(&mut self, cells: CellSet, cell_colours: bool) -> bool {
        let changes = self.changes(cells, |_, content| Content {
            note_colours: NoteColours::default(),
            colour: content.colour.filter(|_| !cell_colours),
            ..content
        });
        let has_links = self.links().iter().any(|link| link.touches(cells));
        (has_links || changes.iter().any(|it| it.before != it.after))
            && self.commit(MoveKind::Unmark(cells), changes)
    }
}

fn slot(digit: Digit) -> usize {
    usize::from(digit.get() - 1)
}
