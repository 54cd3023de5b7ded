//! `game.nim`: a move takes any number of counters from one heap.

use igolka_messages::{Message, message};
use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Move, validate_heaps};
use crate::game::{Claim, Verdict, agree, exact_findings};
use crate::proof::Visit;
use crate::{About, Answer, By, Count, Finding, Question, ensure};

const MOST_HEAPS: usize = 1000;

/// Who wins this position of Nim, and by which moves?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Nim {
    /// The counters in each heap.
    pub heaps: Vec<Count>,
    /// Whether the player who takes the last counter loses.
    #[serde(default)]
    pub misere: bool,
}

/// The outcome of a [`Nim`] question.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct NimOutcome {
    /// How it ends for the player to move.
    pub value: Verdict,
    /// Every winning move, heap by heap.
    pub moves: Vec<Move>,
    /// The exclusive or of the heaps.
    pub nim_sum: Count,
}

impl Nim {
    /// Asks it for normal play, in which the last counter wins.
    pub fn new(heaps: Vec<Count>) -> Self {
        Self { heaps, misere: false }
    }
}

#[doc(hidden)]
impl NimOutcome {
    pub fn new(value: Verdict, moves: Vec<Move>, nim_sum: Count) -> Self {
        Self { value, moves, nim_sum }
    }

    pub fn claims(&self) -> Vec<Claim> {
        let words = message!("game-claim-value", value = self.value);
        vec![Claim::new(About::Value, By::Theorem, "bouton", words)]
    }
}

impl Question for Nim {
    const NAME: &'static str = "game.nim";
    type Outcome = NimOutcome;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure!(!self.heaps.is_empty(), message!("heaps-none"));
        validate_heaps(&self.heaps, MOST_HEAPS)
    }

    /// The theorem `bouton`: the mover loses just if the nim-sum is 0; but in misère play with no
    /// heap above 1, just if it is 1.
    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (Self { heaps, misere }, outcome) = (&answer.question, &answer.outcome);
        let is_lost = |sum: &BigUint, large: usize| *sum == u8::from(*misere && large == 0).into();
        let is_large = |heap: &BigUint| usize::from(heap.bits() > 1);
        let sum = heaps.iter().fold(BigUint::ZERO, |sum, heap| sum ^ &heap.0);
        let large = heaps.iter().map(|heap| is_large(&heap.0)).sum();
        agree("nim_sum", &outcome.nim_sum.0, &sum)?;
        agree("value", &outcome.value, &Verdict::of_heaps(is_lost(&sum, large)))?;
        let mut moves = Vec::new();
        for (pile, Count(heap)) in (1..).zip(heaps) {
            // No other remainder makes the sum 0 or 1.
            for left in [0u8, 1].map(|new_sum| &sum ^ heap ^ BigUint::from(new_sum)) {
                let large = large - is_large(heap) + is_large(&left);
                if left < *heap && is_lost(&(&sum ^ heap ^ &left), large) {
                    moves.push(Move::new(pile, Count(left), Count::default()));
                }
            }
        }
        agree("moves", &outcome.moves, &moves)?;
        exact_findings(answer, outcome.claims())
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
