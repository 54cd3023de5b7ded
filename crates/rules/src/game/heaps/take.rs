//! `game.take`: subtraction games, in which a move takes one of some fixed amounts from one heap.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::theory::MOST_HEAPS;
use super::{MOST_MOVES, Move, Position, Removal, Rule, Theory, validate_heaps};
use crate::game::{Verdict, findings};
use crate::proof::Visit;
use crate::{Answer, Count, Finding, Question, ensure};

/// The most amounts that a game may allow.
pub const MOST_AMOUNTS: usize = 10_000;
const LARGEST_AMOUNT: usize = 1_000_000;

/// Who wins this subtraction game, and by which moves?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Take {
    /// The counters in each heap. With no heaps, only the period is sought.
    pub heaps: Vec<Count>,
    /// The amounts that a move may take, in any order.
    pub moves: Vec<usize>,
    /// Whether the player who makes the last move loses.
    #[serde(default)]
    pub misere: bool,
}

/// The outcome of a [`Take`] question.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TakeOutcome {
    /// How it ends for the player to move.
    pub value: Option<Verdict>,
    /// How many counters each winning move takes; at most 1000 moves.
    pub moves: Vec<usize>,
    /// The heap that each of them takes from, counted from 1.
    pub piles: Vec<usize>,
    /// The nim-values and their period.
    #[serde(flatten)]
    pub theory: Theory,
}

impl Take {
    /// Asks it for normal play, in which the last move wins.
    pub fn new(heaps: Vec<Count>, moves: Vec<usize>) -> Self {
        Self { heaps, moves, misere: false }
    }

    #[doc(hidden)]
    pub fn position(&self) -> Position<'_> {
        let mut amounts = self.moves.clone();
        amounts.sort_unstable();
        amounts.dedup();
        let rule = Rule(amounts.into_iter().map(|amount| Removal { amount, digit: 3 }).collect());
        Position { rule, heaps: &self.heaps, misere: self.misere }
    }
}

impl TakeOutcome {
    /// The moves by what they leave, if the heaps have that much to take.
    #[doc(hidden)]
    pub fn moves_on(&self, heaps: &[Count]) -> Option<Vec<Move>> {
        let each = |(&pile, &amount): (&usize, &usize)| {
            let left = Move::new(pile, Count::new(amount), Count::default()).taken(heaps)?;
            Some(Move::new(pile, left, Count::default()))
        };
        let fits = self.piles.len() == self.moves.len() && self.moves.len() <= MOST_MOVES;
        fits.then(|| self.piles.iter().zip(&self.moves).map(each).collect())?
    }
}

impl Question for Take {
    const NAME: &'static str = "game.take";
    type Outcome = TakeOutcome;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure!(
            (1..=MOST_AMOUNTS).contains(&self.moves.len())
                && self.moves.iter().all(|amount| (1..=LARGEST_AMOUNT).contains(amount)),
            message!("take-amounts", most = MOST_AMOUNTS, largest = LARGEST_AMOUNT)
        );
        validate_heaps(&self.heaps, MOST_HEAPS)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (position, outcome) = (answer.question.position(), &answer.outcome);
        let moves = outcome.moves_on(position.heaps);
        let moves = moves.ok_or_else(|| message!("fault-game-field", field = "moves"))?;
        position.check(answer.status, outcome.value, &moves, &outcome.theory)?;
        findings(&answer.evidence, position.claims(outcome.value, &outcome.theory), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
