//! The expert's pens, links, checkpoint and highlight.

use shudu_game::play::{Game, Link, NoteKind};
use shudu_game::session::Pen;
use shudu_game::session::view::View;

use super::arrows::{Notes, link_pieces};
use super::convert::digit_number;
use super::models::{Rows, refresh};
use crate::ui::{self, PenKind};

#[derive(Default)]
pub(super) struct Desk {
    links: Rows<ui::LinkData>,
    drawn: (Vec<Link>, Option<Notes>),
}

impl Desk {
    pub(super) fn new(ui: &ui::Desk) -> Self {
        let desk = Self::default();
        ui.set_links(desk.links.model());
        desk
    }

    pub(super) fn show(&mut self, view: &View, ui: &ui::Desk) {
        let links = view.links();
        let notes = links.first().map(|_| Notes::of(view));
        if refresh(&mut self.drawn, &(links, notes)) {
            let (links, notes) = &self.drawn;
            let pieces = |&link: &Link| Some(link_pieces(link, notes.as_ref()?));
            self.links.show(links.iter().filter_map(pieces).flatten());
        }
        let (pen, colour) = pen_data(view.pen());
        ui.set_pen(pen);
        ui.set_pen_colour(colour);
        ui.set_colours_notes(view.colours_notes());
        ui.set_corner_mode(view.note_kind() == NoteKind::Corner);
        ui.set_locked_digit(digit_number(view.locked_digit()));
        ui.set_guessing(view.game().is_some_and(Game::is_guessing));
        ui.set_offers_singles(view.offers_singles());
        ui.set_practising(view.is_practising());
    }
}

pub(super) fn pen_data(pen: Option<Pen>) -> (PenKind, i32) {
    match pen {
        None => (PenKind::None, 0),
        Some(Pen::Colour(colour)) => (PenKind::Colour, colour.number().into()),
        Some(Pen::Link { strong: true, .. }) => (PenKind::Strong, 0),
        Some(Pen::Link { .. }) => (PenKind::Weak, 0),
    }
}
