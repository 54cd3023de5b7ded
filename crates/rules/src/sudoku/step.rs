//! One step of a solution by hand.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Unit};

/// How hard a puzzle is: the level of the hardest technique that it needs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Singles.
    Easy,
    /// Locked candidates, pairs and triples.
    Medium,
    /// Fish, wings, unique rectangles, colouring and quads.
    Hard,
    /// Chains.
    Expert,
    /// Forcing chains.
    Extreme,
}

#[doc(hidden)]
impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

macro_rules! techniques {
    ($($(#[$about:meta])* $technique:ident $name:literal $level:ident $tenths:literal,)*) => {
        /// A way of reasoning. They are listed, and tried, from the easiest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$about])* #[serde(rename = $name)] $technique,)*
        }

        #[doc(hidden)]
        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$technique),*];

            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub fn level(self) -> Level {
                [$(Level::$level),*][self as usize]
            }

            pub fn rating(self) -> f64 {
                f64::from([$($tenths),*][self as usize]) / 10.0
            }
        }
    };
}
techniques! {
    /// A digit has one place in a unit.
    HiddenSingle "hidden-single" Easy 12,
    /// A cell has one candidate.
    NakedSingle "naked-single" Easy 20,
    /// A digit's places in one unit all lie in another.
    LockedCandidates "locked-candidates" Medium 26,
    /// Two cells of a unit have only two digits.
    NakedPair "naked-pair" Medium 30,
    /// Two digits have only two cells in a unit.
    HiddenPair "hidden-pair" Medium 33,
    /// Three cells and three digits.
    NakedTriple "naked-triple" Medium 36,
    /// Three digits and three cells.
    HiddenTriple "hidden-triple" Medium 39,
    /// A digit's places in two lines lie in two lines across them.
    XWing "x-wing" Hard 41,
    /// Whichever of its two digits a cell takes, one of two others takes a third.
    XyWing "xy-wing" Hard 43,
    /// The same, where the cell may take the third itself.
    XyzWing "xyz-wing" Hard 45,
    /// Two cells with the same two digits cannot both take one of them.
    WWing "w-wing" Hard 46,
    /// Four cells with two digits that could be exchanged would give two solutions.
    UniqueRectangle "unique-rectangle" Hard 47,
    /// An X-wing of three lines.
    Swordfish "swordfish" Hard 48,
    /// A digit's places, linked two by two, fall into two colours, of which one is true.
    Colouring "colouring" Hard 50,
    /// Four cells and four digits.
    NakedQuad "naked-quad" Hard 52,
    /// Four digits and four cells.
    HiddenQuad "hidden-quad" Hard 54,
    /// An X-wing of four lines.
    Jellyfish "jellyfish" Hard 56,
    /// A chain on one digit.
    XChain "x-chain" Expert 63,
    /// A chain of cells with two candidates.
    XyChain "xy-chain" Expert 66,
    /// Any chain of alternating strong and weak links.
    Chain "chain" Expert 72,
    /// A supposition leads by singles to a contradiction.
    ForcingChain "forcing-chain" Extreme 85,
    /// It does so in each of several cases.
    ForcingCases "forcing-cases" Extreme 100,
}

/// One deduction. The manual says what the fields hold for each technique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// The reasoning.
    pub technique: Technique,
    /// The digit that it writes in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Candidate>,
    /// The candidates that it strikes out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remove: Vec<Candidate>,
    /// The candidates that it rests on. A chain's are in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pattern: Vec<Candidate>,
    /// Candidates with a second part to play: the other colour, or a rectangle's extra digits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Candidate>,
    /// The units that it rests on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub units: Vec<Unit>,
    /// A forcing chain's supposition, and then each case within it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<Case>,
}

/// A supposition and what follows from it: a contradiction, or else the cases that come next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Case {
    /// How many suppositions enclose it.
    pub depth: usize,
    /// The supposition, and then the singles that it forces.
    pub forced: Vec<Candidate>,
    /// A cell that is then left with no digit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub empty: Option<Cell>,
    /// A unit that is then left with no place for a digit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lacking: Option<(Unit, u8)>,
}

impl Step {
    #[doc(hidden)]
    pub fn new(technique: Technique) -> Self {
        let (remove, pattern, others, units, cases) = Default::default();
        Self { technique, place: None, remove, pattern, others, units, cases }
    }
}
