/// A band of ratings, from 1 (easy) to 6 (extreme).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Level(u8);

/// The highest rating of each level, in tenths. The last binds only the generator.
const CEILINGS: [u8; 6] = [15, 28, 40, 66, 74, 89];

impl Level {
    /// Level 1: ratings up to 1.5.
    pub const EASY: Self = Self(1);
    /// Level 2: ratings from 1.7 to 2.8.
    pub const MEDIUM: Self = Self(2);
    /// Level 3: ratings from 3.0 to 4.0.
    pub const HARD: Self = Self(3);
    /// Level 4: ratings from 4.2 to 6.6.
    pub const EXPERT: Self = Self(4);
    /// Level 5: ratings from 6.7 to 7.4.
    pub const MASTER: Self = Self(5);
    /// Level 6: ratings from 7.5 up.
    pub const EXTREME: Self = Self(6);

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
        (Self::EASY.0..=Self::EXTREME.0).map(Self)
    }

    /// The highest rating that the level's generated puzzles have, in tenths.
    pub(crate) fn ceiling(self) -> u8 {
        CEILINGS[usize::from(self.0) - 1]
    }

    /// The level of a rating given in tenths.
    pub(crate) fn of_tenths(tenths: u8) -> Self {
        let below = CEILINGS.iter().filter(|&&ceiling| ceiling < tenths).count();
        Self(below as u8 + 1).min(Self::EXTREME)
    }
}
