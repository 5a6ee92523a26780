//! The names of the techniques.

macro_rules! techniques {
    ($($(#[$doc:meta])* $name:ident = $id:literal,)*) => {
        /// A named pattern of reasoning.
        ///
        /// A *direct* technique is one whose pattern at once leaves a hidden single, which it places.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $name,)*
        }

        /// [`Technique`] for matches that must stop compiling when a technique is added.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum KnownTechnique {
            $($(#[$doc])* $name,)*
        }

        impl Technique {
            /// The same technique, for a match without a wildcard.
            #[doc(hidden)]
            #[inline]
            pub const fn known(self) -> KnownTechnique {
                match self {
                    $(Self::$name => KnownTechnique::$name,)*
                }
            }

            /// Every technique.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                [$(Self::$name),*].into_iter()
            }

            /// A stable name in kebab-case, such as `x-wing`.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id,)*
                }
            }
        }
    };
}

techniques! {
    /// A house has one empty cell.
    FullHouse = "full-house",
    /// A digit has one place in a house.
    HiddenSingle = "hidden-single",
    /// Pointing that leaves a hidden single in another box.
    DirectPointing = "direct-pointing",
    /// Claiming that leaves a hidden single in another line.
    DirectClaiming = "direct-claiming",
    /// A hidden pair that leaves a hidden single in its house.
    DirectHiddenPair = "direct-hidden-pair",
    /// A cell has one candidate.
    NakedSingle = "naked-single",
    /// A hidden triple that leaves a hidden single in its house.
    DirectHiddenTriple = "direct-hidden-triple",
    /// A digit's places in a box all lie in one line.
    Pointing = "pointing",
    /// A digit's places in a line all lie in one box.
    Claiming = "claiming",
    /// Two cells of a house have two candidates between them.
    NakedPair = "naked-pair",
    /// A digit's places in two lines lie in two crossing lines.
    XWing = "x-wing",
    /// Two digits have two places between them in a house.
    HiddenPair = "hidden-pair",
    /// Three cells of a house have three candidates between them.
    NakedTriple = "naked-triple",
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish = "swordfish",
    /// Three digits have three places between them in a house.
    HiddenTriple = "hidden-triple",
    /// A cell with two candidates forces one of two others to take a third digit.
    XyWing = "xy-wing",
    /// An XY-Wing whose pivot has the third digit too.
    XyzWing = "xyz-wing",
    /// Four cells may not be left with two digits that could swap.
    UniqueRectangle = "unique-rectangle",
    /// Six or more cells may not be left with two digits that could swap.
    UniqueLoop = "unique-loop",
    /// Four cells of a house have four candidates between them.
    NakedQuad = "naked-quad",
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish = "jellyfish",
    /// Four digits have four places between them in a house.
    HiddenQuad = "hidden-quad",
    /// Bivalue universal grave: the empty cells may not all be left with two candidates.
    Bug = "bug",
    /// Every way to fill two cells with a candidate empties a cell that sees both.
    AlignedPairExclusion = "aligned-pair-exclusion",
    /// A closed chain on one digit.
    XCycle = "x-cycle",
    /// A closed chain of cells with two candidates.
    YCycle = "y-cycle",
    /// An open chain on one digit.
    XChain = "x-chain",
    /// A closed chain with links in cells and in houses.
    MixedCycle = "mixed-cycle",
    /// Alternating inference chain: an open chain with links in cells and in houses.
    Aic = "aic",
    /// Aligned pair exclusion with three cells.
    AlignedTripleExclusion = "aligned-triple-exclusion",
    /// A candidate leaves no way to place the rest of its digit.
    Nishio = "nishio",
    /// Every candidate of a cell leads to the same result.
    CellForcingChain = "cell-forcing-chain",
    /// Every place of a digit in a house leads to the same result.
    RegionForcingChain = "region-forcing-chain",
    /// A forcing chain whose links build on all that it has found so far.
    DynamicForcingChain = "dynamic-forcing-chain",
    /// Two parallel lines have two places each for a digit, and one end in line.
    Skyscraper = "skyscraper",
    /// A row and a column have two places each for a digit, and one end in one box.
    TwoStringKite = "two-string-kite",
    /// A digit's places in a box lie in one row and one column, which a line with two places meets.
    EmptyRectangle = "empty-rectangle",
    /// An X-Wing but for some places in one box.
    FinnedXWing = "finned-x-wing",
    /// A finned X-Wing that is incomplete without its fins.
    SashimiXWing = "sashimi-x-wing",
    /// A Swordfish but for some places in one box.
    FinnedSwordfish = "finned-swordfish",
    /// A finned Swordfish that is incomplete without its fins.
    SashimiSwordfish = "sashimi-swordfish",
    /// A Jellyfish but for some places in one box.
    FinnedJellyfish = "finned-jellyfish",
    /// A finned Jellyfish that is incomplete without its fins.
    SashimiJellyfish = "sashimi-jellyfish",
    /// Two cells with the same two candidates see the only two places of one of them in a house.
    WWing = "w-wing",
    /// A chain of cells with the same two candidates.
    RemotePair = "remote-pair",
    /// Houses with two places for a digit split its places into two colours, of which one is true.
    SimpleColouring = "simple-colouring",
    /// An open chain of cells with two candidates.
    XyChain = "xy-chain",
    /// Two almost locked sets share a digit that only one of them can have.
    AlsXz = "als-xz",
    /// A digit's places in one house all lie in another, and one of the two is an extra house.
    HouseOverlap = "house-overlap",
    /// What some lines have beyond as many regions, the regions have beyond the lines.
    LawOfLeftovers = "law-of-leftovers",
    /// A cage has one empty cell.
    CageLastCell = "cage-last-cell",
    /// A digit is in no combination that makes a cage's sum.
    CageCombination = "cage-combination",
    /// A cage must hold a certain digit.
    CageDigit = "cage-digit",
    /// No way to fill a cage has a digit in a certain cell.
    CageArrangement = "cage-arrangement",
    /// The cages of a house fall short of its sum, or pass it, by one cell.
    RuleOf45 = "rule-of-45",
    /// The rule of 45 in several houses at once.
    WideRuleOf45 = "wide-rule-of-45",
    /// The rule of 45 gives the sum of several cells.
    HiddenCage = "hidden-cage",
    /// The rule of 45 gives the difference between cells inside and outside the houses.
    InnieOutieDifference = "innie-outie-difference",
    /// A short chain through the sums of cages leads from a candidate to a contradiction.
    CageChain = "cage-chain",
    /// A unique rectangle whose one extra digit is in opposite corners.
    UniqueRectangleType5 = "unique-rectangle-type-5",
    /// A unique rectangle with extras in two opposite corners, and an X-Wing on one of its digits.
    UniqueRectangleType6 = "unique-rectangle-type-6",
    /// A unique rectangle that has all the places of one of its digits in a row and a column.
    HiddenRectangle = "hidden-rectangle",
    /// A unique rectangle of which some corners are filled, but not by givens.
    AvoidableRectangle = "avoidable-rectangle",
    /// A unique rectangle of any type in which a corner has lost one of the two digits.
    IncompleteRectangle = "incomplete-rectangle",
    /// Cells of a line, of a box and of both have just enough digits between them.
    SueDeCoq = "sue-de-coq",
    /// A closed chain in which several places of a digit act as one.
    GroupedCycle = "grouped-cycle",
    /// An open chain in which several places of a digit act as one.
    GroupedChain = "grouped-chain",
    /// An XY-Wing of almost locked sets.
    AlsXyWing = "als-xy-wing",
}

impl Technique {
    /// The technique with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|technique| technique.id() == id)
    }
}
