//! Puzzles from seeds. The same arguments give the same puzzle on every platform.

mod draft;
mod fill;
mod hard;
mod random;

use core::ops::RangeInclusive;

use crate::rating::level_up_to;
use crate::{Level, Puzzle};
use draft::Draft;
pub(crate) use random::Random;
pub use random::batch_seed;

const EASY_GIVENS: RangeInclusive<usize> = 38..=42;
const MEDIUM_GIVENS: RangeInclusive<usize> = 24..=30;

/// The pattern that the givens form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Givens may stand anywhere.
    None,
    /// The pattern looks the same upside down.
    #[default]
    Rotational,
}

/// A puzzle whose rating is in `level`, or `None` if the level is not in [`Level::generated`].
pub fn generate(level: Level, symmetry: Symmetry, seed: u64) -> Option<Puzzle> {
    let givens = match level {
        Level::EASY => Some(EASY_GIVENS),
        Level::MEDIUM => Some(MEDIUM_GIVENS),
        Level::HARD => None,
        _ => return None,
    };
    // Without the level in the stream, one seed's puzzles would often share their solution.
    let stream = seed ^ u64::from(level.number()).reverse_bits();
    Some(first_success(stream, |random| match &givens {
        Some(givens) => attempt_with_givens(level, givens, symmetry, random),
        None => hard::attempt(symmetry, random),
    }))
}

/// A puzzle of any difficulty that has several solutions as soon as any one given is taken out.
pub fn generate_minimal(symmetry: Symmetry, seed: u64) -> Puzzle {
    first_success(seed, |random| {
        let draft = Draft::dig(symmetry, 0, random);
        // Digging in pairs can leave a given that is only there for its partner's sake.
        (symmetry == Symmetry::None || draft.is_minimal()).then_some(draft)
    })
}

/// A puzzle of any difficulty, dug as far as its symmetry allows.
pub(crate) fn dig(symmetry: Symmetry, random: &mut Random) -> Puzzle {
    Draft::dig(symmetry, 0, random).into_puzzle()
}

/// Attempts are independent and succeed at a steady rate, so long runs are exponentially rare.
fn first_success(seed: u64, attempt: impl Fn(&mut Random) -> Option<Draft>) -> Puzzle {
    let mut random = Random::new(seed);
    loop {
        if let Some(draft) = attempt(&mut random) {
            return draft.into_puzzle();
        }
    }
}

fn attempt_with_givens(
    level: Level,
    givens: &RangeInclusive<usize>,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<Draft> {
    let fewest = givens.start() + random.below(givens.clone().count());
    let draft = Draft::dig(symmetry, fewest, random);
    let fits =
        givens.contains(&draft.given_count()) && level_up_to(draft.givens(), level) == Some(level);
    fits.then_some(draft)
}
