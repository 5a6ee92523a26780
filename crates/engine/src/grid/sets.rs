//! Sets of digits and of cells, one bit per element.

use core::fmt;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::cell::Cell;
use super::digit::Digit;

macro_rules! bit_set {
    ($(#[$doc:meta])* $Set:ident, $Iter:ident, $Element:ident, $Bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub struct $Set($Bits);

        impl $Set {
            /// The set with no element.
            pub const EMPTY: Self = Self(0);
            /// The set with every element.
            pub const ALL: Self = Self((1 << $Element::COUNT) - 1);

            /// Whether `element` is in the set.
            pub const fn contains(self, element: $Element) -> bool {
                self.0 >> element.index() & 1 != 0
            }

            /// Adds `element`, if it is not there yet.
            pub const fn insert(&mut self, element: $Element) {
                self.0 |= 1 << element.index();
            }

            /// Takes `element` out, if it is there.
            pub const fn remove(&mut self, element: $Element) {
                self.0 &= !(1 << element.index());
            }

            /// How many elements the set has.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether the set has no element.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The elements, in ascending order.
            pub const fn iter(self) -> $Iter {
                $Iter(self)
            }

            /// The element, if there is exactly one.
            pub(crate) fn single(self) -> Option<$Element> {
                let mut elements = self.iter();
                elements.next().filter(|_| elements.0.is_empty())
            }
        }

        #[doc = concat!("The elements of a [`", stringify!($Set), "`], in ascending order.")]
        #[derive(Clone, Debug)]
        pub struct $Iter($Set);

        impl Iterator for $Iter {
            type Item = $Element;

            #[inline]
            fn next(&mut self) -> Option<$Element> {
                let bits = self.0.0;
                if bits == 0 {
                    return None;
                }
                self.0.0 = bits & (bits - 1);
                Some($Element::from_index(bits.trailing_zeros() as usize))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $Iter {}

        impl IntoIterator for $Set {
            type Item = $Element;
            type IntoIter = $Iter;

            fn into_iter(self) -> $Iter {
                self.iter()
            }
        }

        impl From<$Element> for $Set {
            fn from(element: $Element) -> Self {
                Self(1 << element.index())
            }
        }

        impl FromIterator<$Element> for $Set {
            fn from_iter<I: IntoIterator<Item = $Element>>(elements: I) -> Self {
                elements.into_iter().fold(Self::EMPTY, |set, element| set | element.into())
            }
        }

        impl Not for $Set {
            type Output = Self;

            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl fmt::Debug for $Set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        set_operator!($Set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operator!($Set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operator!($Set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
}

macro_rules! set_operator {
    ($Set:ident, $Op:ident::$op:ident, $Assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for $Set {
            type Output = Self;

            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $Assign for $Set {
            fn $assign(&mut self, other: Self) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

bit_set! {
    /// A set of digits, such as a cell's candidates.
    ///
    /// ```
    /// use shudu_engine::{Digit, DigitSet};
    ///
    /// let odd: DigitSet = Digit::all().step_by(2).collect();
    /// assert!((!odd).iter().map(Digit::get).eq([2, 4, 6, 8]));
    /// ```
    DigitSet, DigitSetIter, Digit, u16
}

bit_set! {
    /// A set of cells.
    CellSet, CellSetIter, Cell, u128
}

impl DigitSet {
    /// Bit `n` stands for the digit `n + 1`.
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }
}

impl CellSet {
    /// Bit `n` stands for the cell with index `n`.
    pub(crate) const fn from_bits(bits: u128) -> Self {
        Self(bits)
    }

    pub(crate) const fn bits(self) -> u128 {
        self.0
    }

    /// The other cells of the frame that share a side with any of these.
    #[doc(hidden)]
    pub const fn neighbours(self) -> Self {
        const FIRST_COLUMN: u128 = CellSet::ALL.0 / 0b1_1111_1111;
        let (left, right) = ((self.0 & !FIRST_COLUMN) >> 1, self.0 << 1 & !FIRST_COLUMN);
        Self((left | right | self.0 << 9 | self.0 >> 9) & Self::ALL.0 & !self.0)
    }

    /// The cells of the set that `cell` reaches from side to side within it.
    #[doc(hidden)]
    pub fn part_with(self, cell: Cell) -> Self {
        let mut part = self & cell.into();
        loop {
            let next = part.neighbours() & self;
            if next.is_empty() {
                return part;
            }
            part |= next;
        }
    }

    /// Whether the cells hang together by their sides.
    #[doc(hidden)]
    pub fn is_connected(self) -> bool {
        (self.iter().next()).is_none_or(|first| self.part_with(first) == self)
    }
}
