//! The search behind subsets and fish: `n` items that have only `n` options between them.

use core::ops::ControlFlow;

/// A set of up to nine items or options, numbered from 0, one bit each.
pub(super) type Mask = u16;

/// The options of each of nine items: a house's cells and their digits, its digits and their
/// cells, or a digit's rows and their columns.
pub(super) type Options = [Mask; 9];

/// Sets bit `n` for the `n`th flag that is true.
pub(super) fn mask_of(flags: impl Iterator<Item = bool>) -> Mask {
    flags
        .enumerate()
        .fold(0, |mask, (nth, flag)| mask | Mask::from(flag) << nth)
}

/// The items whose numbers are in `mask`.
pub(super) fn select<T>(items: impl Iterator<Item = T>, mask: Mask) -> impl Iterator<Item = T> {
    items
        .enumerate()
        .filter_map(move |(nth, item)| (mask >> nth & 1 != 0).then_some(item))
}

/// How many bits `mask` has. A table is faster than `count_ones` where, as on plain x86-64, that is
/// not an instruction.
pub(super) fn count(mask: Mask) -> usize {
    static SIZES: [u8; 512] = {
        let mut sizes = [0; 512];
        let mut mask = 0;
        while mask < sizes.len() {
            sizes[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        sizes
    };
    usize::from(SIZES[usize::from(mask) % SIZES.len()])
}

/// The size of a group, and the fewest items among which it is worth looking for one.
#[derive(Clone, Copy)]
pub(super) struct Size {
    size: usize,
    fewest_items: usize,
}

impl Size {
    pub fn any(size: usize) -> Self {
        let fewest_items = size + 1;
        Self { size, fewest_items }
    }

    /// For when no smaller group is left. The other options and their items are a group too, seen
    /// from the other side, so a group of over half the items cannot be there.
    pub fn smallest(size: usize) -> Self {
        let fewest_items = 2 * size;
        Self { size, fewest_items }
    }
}

/// Visits each group of `size` items that use up `size` options, of which some other item thereby
/// loses one. The group comes as a mask of items and a mask of options. Items with a single option
/// are left to the singles.
pub(super) fn each_tight_group(
    options: &Options,
    Size { size, fewest_items }: Size,
    mut visit: impl FnMut(Mask, Mask) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if options.iter().filter(|&&mask| mask != 0).count() < fewest_items {
        return ControlFlow::Continue(());
    }
    let pool = mask_of(
        options
            .iter()
            .map(|&mask| (2..=size).contains(&count(mask))),
    );
    if count(pool) < size {
        return ControlFlow::Continue(());
    }
    extend(options, size, pool, (0, 0), &mut |group, shared| {
        let touched = mask_of(options.iter().map(|mask| mask & shared != 0));
        if touched == group {
            return ControlFlow::Continue(());
        }
        visit(group, shared)
    })
}

fn extend(
    options: &Options,
    size: usize,
    pool: Mask,
    (group, shared): (Mask, Mask),
    visit: &mut impl FnMut(Mask, Mask) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let still_needed = size - count(group);
    let mut untried = pool;
    while untried != 0 {
        let item = untried.trailing_zeros() as usize;
        untried &= untried - 1;
        let (group, shared) = (group | 1 << item, shared | options[item]);
        if count(shared) > size {
            continue;
        }
        // Only lower items may join, so groups come once each, in the order of their masks.
        let lower = pool & ((1 << item) - 1);
        if still_needed == 1 {
            visit(group, shared)?;
        } else if count(lower) >= still_needed - 1 {
            extend(options, size, lower, (group, shared), visit)?;
        }
    }
    ControlFlow::Continue(())
}

/// The subsets of `mask` that are not empty.
pub(super) fn subsets(mask: Mask) -> impl Iterator<Item = Mask> {
    let smaller = move |subset: &Mask| Some(subset.checked_sub(1)? & mask);
    core::iter::successors(Some(mask), smaller).take_while(|&subset| subset != 0)
}
