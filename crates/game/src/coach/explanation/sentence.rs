//! What an explanation says, as data. The words are in `ui/words/sentences.slint`.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use shudu_engine::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, House, Technique};

use super::units::{Ties, Unit};

// Each kind of term has a type of the same name, so that `sentences!` needs only one word for it.
type Place = Cell;
type Cells = CellSet;
type AnyCell = CellSet;
type Path = Vec<Cell>;
type Digits = DigitSet;
type AnyDigit = DigitSet;
type Houses = Vec<House>;
type Candidates = Vec<Candidate>;
type Number = i16;
type Calculation = Vec<i16>;
type Ways = Vec<Vec<i16>>;
type Options = Vec<(Cell, DigitSet)>;
type Notation = String;

/// What fills a gap in a sentence: a name, or a list of names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Cell(Cell),
    /// A cell with its row and column spelled out, which teaches the short name.
    Place(Place),
    /// Joined by "and".
    Cells(Cells),
    /// Joined by "or".
    AnyCell(AnyCell),
    /// Cells whose order matters.
    Path(Path),
    Digit(Digit),
    Digits(Digits),
    AnyDigit(AnyDigit),
    House(House),
    Houses(Houses),
    /// Named by its corner.
    Cage(Cage),
    Unit(Unit),
    Ties(Ties),
    Candidates(Candidates),
    /// Cells, each with the digits that it can be.
    Options(Options),
    Number(Number),
    /// Numbers to add up, shown with their result. Neither the first nor the result is negative.
    Calculation(Calculation),
    /// Several such sums, without results.
    Ways(Ways),
    Technique(Technique),
    /// Symbols that no language translates.
    Notation(Notation),
}

macro_rules! sentences {
    ($($(#[$doc:meta])* $name:ident $(($($field:ident: $kind:ident),+))?,)*) => {
        /// One whole sentence about the board.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub enum Sentence {
            $($(#[$doc])* $name $(($($kind),+))?,)*
        }

        /// A sentence without its terms: the key to its wording.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum SentenceKind {
            $($name,)*
        }

        impl SentenceKind {
            /// Every kind, with how many terms it takes.
            pub const ALL: &[(Self, usize)] =
                &[$((Self::$name, <[&str]>::len(&[$($(stringify!($field)),+)?]))),*];
        }

        impl Sentence {
            pub const fn kind(&self) -> SentenceKind {
                match self {
                    $(Self::$name { .. } => SentenceKind::$name,)*
                }
            }

            /// What fills `{0}`, `{1}` and so on.
            pub fn terms(&self) -> Vec<Term> {
                match self.clone() {
                    $(Self::$name $(($($field),+))? => vec![$($(Term::$kind($field)),+)?],)*
                }
            }
        }
    };
}

sentences! {
    // The first two stages.
    LookAt(houses: Houses),
    LookAtCage(cage: Cage),
    StartIn(house: House),
    Named(technique: Technique),
    WhichDigit(cell: Place),
    WhichFitsOnly(cell: Place, house: House),
    Study(cells: Cells),
    Follow(digit: Digit, cells: Cells),
    ChainStarts(cells: Cells),

    // The result, said ahead of its reason.
    Is(cell: Cell, digit: Digit),
    Remove(digits: Digits, cells: Cells),

    // Conclusions.
    Place(cell: Place, digit: Digit),
    RuleOut(digit: Digit, cells: Cells),
    RuleOutSeveral(digits: Digits, cells: Cells),
    AlsoRuleOut(digit: Digit, cells: Cells),
    AlsoRuleOutSeveral(digits: Digits, cells: Cells),
    EitherWay(digit: Digit, cells: Cells),
    OneCellIs(cells: AnyCell, digit: Digit),
    CellIsOne(cell: Cell, digits: AnyDigit),
    /// These two follow `OneCellIs`.
    SeesEach(cell: Cell, digit: Digit, ties: Ties),
    AllSeeEach(cells: Cells, digit: Digit, ties: Ties),
    Confined(digit: Digit, house: House, places: AnyCell, struck: Cells),
    /// `cell` is `own`, or else `other` is `digit`.
    CrossedEnds(cell: Cell, digit: Digit, own: Digit, other: Cell, unit: Unit),

    // Singles.
    LastCell(house: House, digit: Digit),
    WhereIn(digit: Digit, house: House),
    Blocks(digit: Digit, unit: Unit, cells: Cells),
    EachBlocks(digit: Digit, houses: Houses, cells: Cells),
    StruckFrom(digit: Digit, cells: Cells),
    OnePlaceLeft(digit: Digit, house: House),
    WhatFits(cell: Cell),
    RowHas(digits: Digits),
    ColumnHas(digits: Digits),
    BoxHas(digits: Digits),
    UnitHas(unit: Unit, digits: Digits),
    StruckDigits(digits: Digits),
    OneDigitLeft,

    // Facts that many patterns start from.
    OnlyDigits(cell: Cell, digits: AnyDigit),
    OnlyPlaces(digit: Digit, house: House, cells: AnyCell),
    HoldOnly(cells: Cells, digits: AnyDigit),
    FitOnly(digits: Digits, house: House, cells: Cells),
    BothIn(cells: Cells, unit: Unit),

    // Subsets and fish.
    UseUp(house: House),
    FillUp,
    LockedIn(digit: Digit, house: House),
    Fish(digit: Digit, base: Houses, cells: Cells),
    FishCovers(digit: Digit, cover: Houses),
    FinnedFish(digit: Digit, base: Houses, cells: Cells, fins: Cells),
    WithoutFin(digit: Digit, cover: Houses),
    IfTaken(cells: AnyCell, digit: Digit, unit: Unit),
    IfSeen(cells: AnyCell, digit: Digit, struck: Cells, ties: Ties),

    // Wings and other short patterns.
    Pincer(pivot: Cell, shared: Digit, pincer: Cell, options: AnyDigit, digit: Digit),
    NotBoth(cells: Cells, unit: Unit, digit: Digit),
    BothWouldBlock(cells: Cells, digit: Digit),
    Alternate(cells: Path, ties: Ties),
    OppositeEnds(ends: Cells, digits: Digits, ties: Ties),
    Cross(digit: Digit, house: House, one: House, other: House),
    PushedTo(near: Cell, digit: Digit, house: House, arm: House),

    // Uniqueness.
    CouldSwap(cells: Cells, digits: Digits),
    Grave(extras: Candidates, houses: Ties),
    OneSolution,
    OneIsExtra(cells: AnyCell, digits: AnyDigit),
    UseUpWithExtra(cells: Cells, digits: Digits, house: House),
    FillUpWithExtra(extra_cells: Cells, cells: Cells),
    BothTaken,
    RectangleType(number: Number),
    SwapsAnyway(missing: Candidates),
    WouldLeavePair(cells: AnyCell, digit: AnyDigit),
    NotGivens(entries: Candidates),
    WouldSwap(open: Candidates, corners: Cells),

    // Colouring.
    TwoGroups(digit: Digit, first: Cells, second: Cells, houses: Ties),
    OneGroup(digit: Digit),
    OppositeGroups,
    GroupIsFalse(digit: Digit),
    SeesBothGroups(digit: Digit, ties: Ties),

    // Almost locked sets and aligned exclusion.
    OneSpare,
    Restricted(digit: Digit, unit: Unit),
    RestrictedApart(digit: Digit, ties: Ties),
    OtherIsLocked,
    BothAreLocked,
    EachOneSpare,
    /// The first of three groups has one restricted digit with the second, and one with the third.
    RestrictedToPivot(second: Digit, third: Digit, ties: Ties),
    PincerIsLocked(digits: AnyDigit),
    WouldEmpty(cell: Cell, digit: Digit, witness: Cell, digits: AnyDigit),
    EveryFilling(cell: Cell, digit: Digit, others: Cells, witnesses: AnyCell),
    ThenOnly(cell: Cell, digits: AnyDigit),

    // Sue de Coq.
    RoomOnce(cells: Cells, house: House, digits: Digits),
    JustEnough(count: Number),

    // The law of leftovers.
    SameDigits(lines: Houses, regions: Houses),
    Leftovers(inside: Cells, outside: Cells),
    SideHas(cell: Cell, digit: Digit),
    SideLacks(cells: AnyCell, digits: AnyDigit),
    PlacesThere(digit: Digit, cells: AnyCell),

    // Cages, and any other cells with a known total.
    CageSum(cells: Cells, sum: Number),
    CageOfOne(cell: Cell, sum: Number),
    CageWithoutSum(cells: Cells),
    AlreadyFilled(digits: Candidates),
    Leaves(cells: Cells, total: Calculation),
    NoneCanBe(digits: AnyDigit),
    OneWay(count: Number, total: Number, way: Ways),
    FewWays(count: Number, total: Number, ways: Ways),
    ManyWays(count: Number, total: Number, ways: Number, example: Ways),
    WaysWith(digit: Digit, ways: Ways),
    NoWayHas(digits: AnyDigit),
    EveryWayHas(digit: Digit),
    NoFillingLacks(digit: Digit),
    PlacesInCage(digit: Digit),
    NoFillingWith(digit: Digit, others: AnyDigit),
    OnlyFillings(cells: Path, ways: Ways),
    AtLeast(cells: Cells, total: Number),
    AtMost(cells: Cells, total: Number),
    CellAtLeast(cell: Cell, least: Number),
    CellAtMost(cell: Cell, most: Number),
    SoAtLeast(cell: Cell, least: Calculation),
    SoAtMost(cell: Cell, most: Calculation),
    RestFails(cell: Cell, digit: Digit, rest: Cells, total: Calculation),
    NoFillingHas(cell: Cell, digits: AnyDigit),

    // The rule of 45.
    HouseSum(house: House, sum: Number),
    HousesSum(houses: Houses, each: Number, count: Number, sum: Number),
    CageMakes(cage: Cage, sum: Number),
    CagesMake(corners: Path, sum: Calculation),
    ManyCagesMake(count: Number, sum: Calculation),
    Innies(cells: Cells, total: Calculation),
    Outies(cells: Cells, total: Calculation),
    InniesAndOuties(innies: Cells, outies: Cells),
    Exceeds(more: Cells, less: Cells, by: Calculation),
    SameTotal(one: Cells, other: Cells),
    AllDiffer(ties: Ties),
    MayRepeat(ties: Ties),

    // The links of a chain.
    Suppose(cell: Cell, digit: Digit),
    SupposeNot(cell: Cell, digit: Digit),
    CellTaken(cell: Cell, held: Digit, digit: Digit),
    HouseTaken(holder: Cell, digit: Digit, cell: Cell, house: House),
    HouseTakenFromAll(holder: Cell, digit: Digit, cells: Cells, house: House),
    CageTaken(holder: Cell, digit: Digit, cell: Cell),
    LastDigit(cell: Cell, gone: Digits, digit: Digit),
    LastPlace(digit: Digit, gone: Cells, house: House, cell: Cell),
    CageNeeds(cage: Cage, cells: Cells, total: Calculation),
    TotalIs(cells: Cells, total: Number),
    OptionsNow(options: Options),
    WaysForce(ways: Ways, cell: Cell, digit: Digit),
    WaysBar(ways: Ways, cell: Cell, digits: AnyDigit),
    SumForces(cell: Cell, digit: Digit),
    SumBars(cell: Cell, digits: AnyDigit),
    SumUses(digit: Digit, places: AnyCell, cell: Cell, ties: Ties),

    // What chains add up to.
    ChainForces(first: Cell, first_digit: Digit, last: Cell, last_digit: Digit),
    LoopCloses(cell: Cell, digit: Digit),
    ChainContradicts(cell: Cell, digit: Digit),
    Contradiction(cell: Cell, digit: Digit),
    IsOrIsNot(cell: Cell, digit: Digit),
    ChainsAgree,
    NextCase,
    CasesAgree,
    /// It comes last, so that only those who want it read or hear it.
    Eureka(chain: Notation),

    // Chains with groups of places.
    SupposeNone(cells: Cells, digit: Digit),
    GroupTaken(holders: AnyCell, digit: Digit, cells: Cells, unit: Unit),
    LastPlaces(digit: Digit, gone: Cells, house: House, cells: AnyCell),
    GroupForces(first: Cells, first_digit: Digit, last: AnyCell, last_digit: Digit),
    GroupLoopCloses(cells: Cells, digit: Digit),
    OwnOrSeen(cell: Cell, own: Digit, digit: Digit, places: AnyCell, ties: Ties),

    // The rule that a wrong digit breaks.
    TwiceIn(digit: Digit, unit: Unit, cells: Cells),
    WrongSum(cage: Cage, found: Calculation, sum: Number),
    SumUsedUp(cage: Cage, found: Calculation, sum: Number),
}
