//! Strong links: the only two places of a digit in a house.

use crate::techniques::Position;
use crate::{Cell, CellSet, Digit, House};

impl Position {
    /// The house in which these two cells are the only places of `digit`.
    pub(crate) fn link(&self, digit: Digit, ends: [Cell; 2]) -> Option<House> {
        let both = CellSet::from_iter(ends);
        let mut houses = ends[0].houses().into_iter();
        houses.find(|house| self.places(digit) & house.cells() == both)
    }
}
