//! What a player sees and what a screen reader is told.

use i_slint_core::item_tree::ItemRc;
use i_slint_core::window::WindowInner;
use shudu::ui::{Colors, Game, Shape, Theme};
use shudu_engine::Rules;
use slint::{Color, ComponentHandle, LogicalPosition, Rgba8Pixel, SharedPixelBuffer};

use super::{Element, Player, cell_id};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn of(item: &ItemRc) -> Self {
        let own = item.geometry();
        let origin = item.map_to_window(own.origin);
        Self {
            x: origin.x,
            y: origin.y,
            width: own.width(),
            height: own.height(),
        }
    }

    /// The point at these fractions of the width and the height.
    pub fn point(self, across: f32, down: f32) -> LogicalPosition {
        LogicalPosition::new(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn centre(self) -> LogicalPosition {
        self.point(0.5, 0.5)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn contains(self, other: Self) -> bool {
        self.x <= other.x
            && other.right() <= self.right()
            && self.y <= other.y
            && other.bottom() <= self.bottom()
    }
}

/// The rendered window.
pub struct Picture<'a> {
    player: &'a Player,
    pub pixels: SharedPixelBuffer<Rgba8Pixel>,
}

impl Picture<'_> {
    pub fn at(&self, position: LogicalPosition) -> Color {
        let index = position.y as usize * self.pixels.width() as usize + position.x as usize;
        let pixel = self.pixels.as_slice()[index];
        Color::from_rgb_u8(pixel.r, pixel.g, pixel.b)
    }

    /// The element's colour clear of its border, its text and its corners.
    pub fn background(&self, id: &str) -> Color {
        self.at(self.player.area(id).point(0.13, 0.66))
    }

    /// How many pixels of the element have exactly this colour.
    pub fn count(&self, id: &str, colour: Color) -> usize {
        let area = self.player.area(id);
        let across = |y| {
            (0..area.width as u16)
                .map(move |x| LogicalPosition::new(area.x + f32::from(x), area.y + f32::from(y)))
        };
        (0..area.height as u16)
            .flat_map(across)
            .filter(|&point| self.at(point) == colour)
            .count()
    }
}

impl Player {
    /// Every element on screen that has an accessible id.
    pub fn elements(&self) -> impl Iterator<Item = Element> + use<> {
        let all = Element::root(self.window()).descendants().into_iter();
        all.filter(|element| !element.id().is_empty() && element.is_visible())
    }

    fn find(&self, id: &str) -> Option<Element> {
        let mut all = Element::root(self.window()).descendants().into_iter();
        all.find(|element| element.id() == id && element.is_visible())
    }

    pub fn sees(&self, id: &str) -> bool {
        self.find(id).is_some()
    }

    pub fn element(&self, id: &str) -> Element {
        self.find(id)
            .unwrap_or_else(|| panic!("{id} is not on screen"))
    }

    pub fn label(&self, id: &str) -> String {
        self.element(id).label()
    }

    pub fn area(&self, id: &str) -> Area {
        self.element(id).area()
    }

    /// What the controls may take, under the board or beside it.
    pub fn column(&self) -> Area {
        let edge = |id: &str| {
            let mut all = Element::root(self.window()).descendants().into_iter();
            all.find(|element| element.id() == id).unwrap().area()
        };
        let (first, last) = (edge("level-1"), edge("quit"));
        Area {
            width: last.right() - first.x,
            ..first
        }
    }

    pub fn window_area(&self) -> Area {
        let size = self
            .window()
            .size()
            .to_logical(self.window().scale_factor());
        Area {
            x: 0.0,
            y: 0.0,
            width: size.width,
            height: size.height,
        }
    }

    /// What the cell's English label says after its place: `4, given`.
    pub fn content(&self, id: &str) -> String {
        self.label(id).splitn(3, ", ").last().unwrap().into()
    }

    /// What a screen reader was last told.
    pub fn heard(&self) -> String {
        self.label("announcement").trim().into()
    }

    pub fn is_enabled(&self, id: &str) -> bool {
        self.element(id).is_enabled()
    }

    /// The digits on the board, as a line.
    pub fn line(&self) -> String {
        let digit = |cell| {
            self.content(&cell_id(cell))
                .chars()
                .next()
                .filter(char::is_ascii_digit)
        };
        Rules::classic()
            .cells()
            .iter()
            .map(|cell| digit(cell).unwrap_or('.'))
            .collect()
    }

    pub fn selected(&self) -> Vec<String> {
        self.elements()
            .filter(Element::is_selected)
            .map(|element| element.id())
            .collect()
    }

    /// The id of the element that a screen reader would be on.
    pub fn focused(&self) -> String {
        Element::focused(self.window()).id()
    }

    pub fn takes_keys(&self) -> bool {
        let window = WindowInner::from_pub(self.window());
        window.focus_item.borrow().upgrade().is_some()
    }

    pub fn side_and_status(&self) -> (i32, bool) {
        let window = self.app.window();
        (
            window.global::<Game>().get_side(),
            window.global::<Shape>().get_has_status(),
        )
    }

    pub fn colors(&self) -> Colors {
        self.app.window().global::<Theme>().get_colors()
    }

    pub fn look(&self) -> Picture<'_> {
        Picture {
            player: self,
            pixels: self.window().take_snapshot().unwrap(),
        }
    }
}
