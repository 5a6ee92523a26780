//! The random stream. Seeds are shared between people, so every detail here is frozen: only the
//! raw output of a named generator is used, never a library's shuffle or range.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 to `bound - 1`. For bounds this small the bias is below 2⁻⁵⁷.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The seed for puzzle number `index`, counted from 0, of the batch that starts at `seed`.
///
/// The first puzzle has `seed` itself. The others have scrambled seeds, so that the batches of
/// neighbouring seeds have nothing in common.
pub fn batch_seed(seed: u64, index: u64) -> u64 {
    let scramble = |value| SplitMix64::seed_from_u64(value).next_u64();
    match index {
        0 => seed,
        _ => scramble(scramble(seed).wrapping_add(index)),
    }
}
