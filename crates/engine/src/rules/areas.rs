//! Groups of houses that share no cell. Their digits are known as a whole, which is what the rule
//! of 45 and the law of leftovers rest on.

use alloc::vec::Vec;

use super::Rules;
use super::tables::Tables;
use crate::grid::{CellSet, House, HouseKind};

/// More boxes than this are the rest of the board, which tells the same where cages cover it.
const MOST_BOXES: u32 = 4;

/// Houses that share no cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// Padding would take a `Step` past 128 bytes, which slows the rater by a tenth.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(Rust, packed(8))]
pub struct Area {
    /// A bit for each house, by its index.
    houses: u64,
    cells: CellSet,
}

impl Area {
    /// The cells of all its houses.
    pub fn cells(self) -> CellSet {
        self.cells
    }

    /// How many houses it has.
    pub fn house_count(self) -> usize {
        self.houses.count_ones() as usize
    }

    /// Its houses, which are of one shape.
    pub fn houses(self, rules: &Rules) -> impl Iterator<Item = House> + Clone {
        (rules.houses()).filter(move |house| self.houses >> house.index() & 1 != 0)
    }

    pub(crate) fn of(houses: impl IntoIterator<Item = House>) -> Self {
        houses
            .into_iter()
            .fold(Self::default(), |area, house| Self {
                houses: area.houses | 1 << house.index(),
                cells: area.cells | house.cells(),
            })
    }
}

/// Two sets of cells that hold the same digits: `lines` and `regions` hold the same as a whole, so
/// what sticks out of the one matches what sticks out of the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Leftovers {
    /// Neighbouring rows, or neighbouring columns.
    pub lines: Area,
    /// As many regions.
    pub regions: Area,
}

impl Leftovers {
    /// The cells of the lines that the regions leave out, and those of the regions beyond the lines.
    pub fn sides(self) -> [CellSet; 2] {
        let (lines, regions) = (self.lines.cells, self.regions.cells);
        [lines - regions, regions - lines]
    }
}

impl Rules {
    /// The areas worth adding up, with the fewest houses first. There are none without sums.
    pub(crate) fn areas(&self) -> &[Area] {
        &self.tables().areas
    }

    /// With the fewest cells first. There are none with rectangular boxes.
    pub(crate) fn leftovers(&self) -> &[Leftovers] {
        &self.tables().leftovers
    }
}

impl Tables {
    /// Each house, each run of neighbouring lines, and each few boxes that touch.
    pub(super) fn find_areas(&self) -> Vec<Area> {
        let mut areas = Vec::from_iter(self.joined_boxes());
        // Whole bands and stacks are there already, and are easier to see as boxes.
        let boxes = areas.len();
        for run in self.runs_of_lines() {
            if areas[..boxes].iter().all(|it| it.cells() != run.cells()) {
                areas.push(run);
            }
        }
        let extras = &self.houses[3 * self.layout.side..self.house_count];
        areas.extend(extras.iter().map(|&house| Area::of([house])));
        areas.sort_by_key(|area| area.house_count());
        areas
    }

    /// For each run of lines, the regions that cover the most of it.
    pub(super) fn find_leftovers(&self) -> Vec<Leftovers> {
        let mut all: Vec<Leftovers> = Vec::new();
        let mut runs = Vec::from_iter(self.runs_of_lines());
        runs.sort_by_key(|run| run.house_count());
        for lines in runs {
            let mut regions = Vec::from(self.houses_of_kind(HouseKind::Box));
            regions.sort_by_cached_key(|it| (it.cells() - lines.cells).len());
            let regions = Area::of(regions.into_iter().take(lines.house_count()));
            let found = Leftovers { lines, regions };
            let [inside, outside] = found.sides();
            // The lines on the other side of a cut have the same leftovers.
            let is_new = all.iter().all(|it| it.sides() != [outside, inside]);
            if is_new && (1..self.layout.side).contains(&inside.len()) {
                all.push(found);
            }
        }
        all.sort_by_cached_key(|it| it.sides()[0].len());
        all
    }

    fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        &self.houses[kind as usize * self.layout.side..][..self.layout.side]
    }

    fn runs_of_lines(&self) -> impl Iterator<Item = Area> {
        [HouseKind::Row, HouseKind::Column]
            .map(|kind| self.houses_of_kind(kind))
            .into_iter()
            .flat_map(|lines| (1..lines.len()).flat_map(|length| lines.windows(length)))
            .map(|run| Area::of(run.iter().copied()))
    }

    fn joined_boxes(&self) -> impl Iterator<Item = Area> {
        let boxes = self.houses_of_kind(HouseKind::Box);
        let mut touching = [0_u16; 9];
        for (touching, one) in touching.iter_mut().zip(boxes) {
            let around = one.cells().neighbours();
            for other in boxes.iter().filter(|it| !(it.cells() & around).is_empty()) {
                *touching |= 1 << other.number();
            }
        }
        let mut is_joined = [false; 512];
        (1..(1_u16 << boxes.len()) - 1).filter_map(move |set| {
            let members = boxes.iter().filter(|it| set >> it.number() & 1 != 0);
            let extends = |it: &House| {
                let rest = set ^ 1 << it.number();
                rest == 0 || is_joined[usize::from(rest)] && touching[it.number()] & rest != 0
            };
            let is_area = set.count_ones() <= MOST_BOXES && members.clone().any(extends);
            is_joined[usize::from(set)] = is_area;
            is_area.then(|| Area::of(members.copied()))
        })
    }
}
