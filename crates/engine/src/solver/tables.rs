//! The solver's bit layout and look-up tables.
//!
//! A *band* is three rows. One `u32` holds a set of a band's cells:
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8
//!  9 10 11 | 12 13 14 | 15 16 17
//! 18 19 20 | 21 22 23 | 24 25 26
//! ```
//!
//! A *triad* is the three cells that a line shares with a box. A band's nine triads form a 3×3
//! matrix of rows by boxes, in which each digit picks one entry per row and per box: a permutation.
//! The same holds for a *stack* of three columns, with bands by columns. Dropping the triads that
//! are in no permutation applies pointing and claiming in one look-up.

use crate::{Cell, CellSet};

/// A set of cells, one word per band.
pub(super) type Bands = [u32; 3];

pub(super) const BAND_CELLS: usize = 27;
pub(super) const WHOLE_BAND: u32 = (1 << BAND_CELLS) - 1;
pub(super) const FIRST_ROW: u32 = 0o000_000_777;
pub(super) const FIRST_COLUMN: u32 = 0o001_001_001;
const FIRST_BOX: u32 = 0o007_007_007;

const fn to_bands(cells: CellSet) -> Bands {
    let bits = cells.bits();
    [
        bits as u32 & WHOLE_BAND,
        (bits >> BAND_CELLS) as u32 & WHOLE_BAND,
        (bits >> (2 * BAND_CELLS)) as u32,
    ]
}

pub(super) fn from_bands(bands: Bands) -> CellSet {
    let [top, middle, bottom] = bands.map(u128::from);
    CellSet::from_bits(top | middle << BAND_CELLS | bottom << (2 * BAND_CELLS))
}

/// The band that `cell` is in, and its bit there.
pub(super) fn locate(cell: Cell) -> (usize, u32) {
    (cell.index() / BAND_CELLS, 1 << (cell.index() % BAND_CELLS))
}

/// The cells of a band's word, in row order.
pub(super) fn cells_of(band: usize, mut bits: u32) -> impl Iterator<Item = Cell> {
    core::iter::from_fn(move || {
        let offset = core::num::NonZero::new(bits)?.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(Cell::from_index(band * BAND_CELLS + offset))
    })
}

/// The places of one digit in a band that leave it a place in each row and box; 0 if none do.
pub(super) fn viable_in_band(places: u32) -> u32 {
    let triads = |row: u32| usize::from(ROW_TRIADS[(places >> (9 * row) & FIRST_ROW) as usize]);
    places & BAND_FILTER[(triads(0) | triads(1) << 3 | triads(2) << 6) & 0o777]
}

/// The same for stacks. Row `n` of `columns` holds the columns that the digit can take in band `n`.
pub(super) fn viable_in_stacks(columns: u32) -> u32 {
    let stack = |shift: u32| {
        let triads = columns >> shift & FIRST_BOX;
        STACK_FILTER[((triads | triads >> 6 | triads >> 12) & 0o777) as usize] << shift
    };
    stack(0) | stack(3) | stack(6)
}

/// The places that are alone in their row. Every row must have a place.
pub(super) fn alone_in_row(places: u32) -> u32 {
    const LAST_COLUMN: u32 = FIRST_COLUMN << 8;
    let beyond_first = places & places.wrapping_sub(FIRST_COLUMN);
    // Adding carries into a row's last bit exactly when one of its other bits is set.
    let others = WHOLE_BAND & !LAST_COLUMN;
    let crowded = (((beyond_first & others) + others) | beyond_first) & LAST_COLUMN;
    places & !((crowded >> 8) * FIRST_ROW)
}

pub(super) static PEERS: [Bands; Cell::COUNT] = {
    let mut table = [[0; 3]; Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        table[index] = to_bands(Cell::from_index(index).peers());
        index += 1;
    }
    table
};

/// For a set of a row's cells, which of its three triads have any.
static ROW_TRIADS: [u8; 512] = {
    let mut table = [0; 512];
    let mut row = 0;
    while row < 512 {
        table[row] = (row & 0o007 != 0) as u8
            | ((row & 0o070 != 0) as u8) << 1
            | ((row & 0o700 != 0) as u8) << 2;
        row += 1;
    }
    table
};

static BAND_FILTER: [u32; 512] = permutation_filter(3);
static STACK_FILTER: [u32; 512] = permutation_filter(1);

/// For each 3×3 matrix, the entries that are in some permutation, as `width` bits per entry in
/// rows of nine bits.
const fn permutation_filter(width: usize) -> [u32; 512] {
    const PERMUTATIONS: [usize; 6] = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];
    let mut table = [0; 512];
    let mut matrix = 0;
    while matrix < 512 {
        let mut viable = 0;
        let mut nth = 0;
        while nth < PERMUTATIONS.len() {
            if matrix & PERMUTATIONS[nth] == PERMUTATIONS[nth] {
                viable |= PERMUTATIONS[nth];
            }
            nth += 1;
        }
        let mut entry = 0;
        while entry < 9 {
            if viable >> entry & 1 != 0 {
                table[matrix] |= ((1 << width) - 1) << (entry / 3 * 9 + entry % 3 * width);
            }
            entry += 1;
        }
        matrix += 1;
    }
    table
}
