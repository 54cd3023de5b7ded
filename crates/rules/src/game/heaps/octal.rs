//! `game.octal`: games in which a move takes counters from one heap, and may split what is left.

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::theory::MOST_HEAPS;
use super::{Move, Position, Removal, Rule, Theory, validate_heaps};
use crate::game::{Verdict, findings};
use crate::proof::Visit;
use crate::{Answer, Count, Finding, Question, ensure};

const MOST_PLACES: usize = 64;

/// Guy and Smith's code of a game, such as `0.77`. The digit at place `k` says what a move that takes
/// `k` counters may leave: it adds 1 for nothing, 2 for one heap, and 4 for two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(Vec<u8>);

impl FromStr for Code {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let fault = || message!("octal-code", most = MOST_PLACES);
        let (whole, places) = text.trim().split_once(['.', ',', '·']).ok_or_else(fault)?;
        ensure!(matches!(whole, "" | "0" | "4"), fault());
        ensure!((1..=MOST_PLACES).contains(&places.len()), fault());
        let digits = whole.chars().chain(whole.is_empty().then_some('0')).chain(places.chars());
        digits
            .map(|c| c.to_digit(8).map(|digit| digit as u8).ok_or_else(fault))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.0[0])?;
        self.0[1..].iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

crate::stored_as_text!(Code);

/// What is the period of this octal game, and who wins these heaps? The last move wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Octal {
    /// The game.
    pub code: Code,
    /// The counters in each heap. With no heaps, only the period is sought.
    #[serde(default)]
    pub heaps: Vec<Count>,
}

/// The outcome of an [`Octal`] question.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct OctalOutcome {
    /// How it ends for the player to move, if heaps were given.
    pub value: Option<Verdict>,
    /// The winning moves; at most 1000.
    pub moves: Vec<Move>,
    /// The nim-values and their period.
    #[serde(flatten)]
    pub theory: Theory,
}

impl Octal {
    /// Asks for the period alone.
    pub fn new(code: Code) -> Self {
        Self { code, heaps: Vec::new() }
    }

    #[doc(hidden)]
    pub fn position(&self) -> Position<'_> {
        let removals =
            self.code.0.iter().enumerate().map(|(amount, &digit)| Removal { amount, digit });
        let rule = Rule(removals.filter(|removal| removal.digit != 0).collect());
        Position { rule, heaps: &self.heaps, misere: false }
    }
}

impl Question for Octal {
    const NAME: &'static str = "game.octal";
    type Outcome = OctalOutcome;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        validate_heaps(&self.heaps, MOST_HEAPS)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (position, outcome) = (answer.question.position(), &answer.outcome);
        position.check(answer.status, outcome.value, &outcome.moves, &outcome.theory)?;
        findings(&answer.evidence, position.claims(outcome.value, &outcome.theory), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
