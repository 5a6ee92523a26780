/// A band of ratings, from 1 (easy) to 6 (extreme).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// The highest rating of each level but the last, in tenths.
const CEILINGS: [u8; 5] = [15, 28, 40, 66, 74];

impl Level {
    /// Level 1: ratings up to 1.5.
    pub const EASY: Self = Self(1);
    /// Level 2: ratings from 1.7 to 2.8.
    pub const MEDIUM: Self = Self(2);
    /// Level 3: ratings from 3.0 to 4.0.
    pub const HARD: Self = Self(3);

    /// The level with this number, if it is from 1 to 6.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=6 => Some(Self(number)),
            _ => None,
        }
    }

    /// The level's number, from 1 to 6.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The levels that the generator offers, easiest first.
    pub fn generated() -> impl Iterator<Item = Self> + Clone {
        [Self::EASY, Self::MEDIUM, Self::HARD].into_iter()
    }

    /// The level's highest rating, in tenths.
    pub(crate) fn ceiling(self) -> u8 {
        CEILINGS
            .get(usize::from(self.0) - 1)
            .copied()
            .unwrap_or(u8::MAX)
    }

    /// The level of a rating given in tenths.
    pub(crate) fn of_tenths(tenths: u8) -> Self {
        let below = CEILINGS.iter().filter(|&&ceiling| ceiling < tenths).count();
        Self(below as u8 + 1)
    }
}
