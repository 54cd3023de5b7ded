//! `ugolki.mirror`: whether Black can always answer White's move with its image through the centre.
//!
//! If so, both sides arrive together or are late together, and Black never loses.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Directions, Game, Move, Rules};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Question, Status, ensure};

/// Can Black copy White's moves for as long as the game lasts?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Mirror {
    /// The rules. Play starts from the houses.
    #[serde(flatten)]
    pub rules: Rules,
}

/// The outcome of a [`Mirror`] question.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Copying {
    /// Whether Black can always copy.
    pub value: Option<bool>,
    /// If not: a game of copied moves, and then one by White that cannot be copied.
    pub witness: Option<Vec<Move>>,
    /// White needs at least this many moves to break the mirror.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bound: Option<usize>,
}

impl Rules {
    /// A move's image through the centre. It must lie on the board.
    pub fn mirrored(&self, each: &Move) -> Move {
        each.ends()
            .map_or(Move::PASS, |[from, to]| Move::new(self.opposite(from), self.opposite(to)))
    }
}

impl Mirror {
    /// Asks it of these rules.
    pub fn new(rules: Rules) -> Self {
        Self { rules }
    }

    /// The name of a theorem whose premises hold, by which Black can always copy.
    ///
    /// Before White's move the position is symmetric, so the image of the move is legal. It stays so
    /// unless it uses one of the two squares that White's move has changed.
    ///
    /// `mirror-parity`: with even sides, a half turn changes the parity of both coordinates. An
    /// orthogonal jump keeps both where it lands, and one where it passes. So the image of a chain
    /// meets neither of the chain's ends; and the image of a step could only be blocked by the step
    /// itself, on a centre square that such a board lacks.
    ///
    /// `mirror-colours`: along diagonals a piece keeps to its colour, and with one odd side and one
    /// even the image of a square has the other colour. So armies of one colour each never meet.
    #[doc(hidden)]
    pub fn theorem(&self) -> Option<&'static str> {
        let Rules { size, house, directions, holes, salta, .. } = &self.rules;
        if *salta || holes.iter().any(|&hole| self.rules.has(self.rules.opposite(hole))) {
            return None;
        }
        let has_one_colour =
            house.iter().all(|at| (at.file + at.rank + house[0].file + house[0].rank) % 2 == 0);
        match (directions, size.files % 2 + size.ranks % 2) {
            (Directions::Orthogonal, 0) => Some("mirror-parity"),
            (Directions::Diagonal, 1) if has_one_colour => Some("mirror-colours"),
            _ => None,
        }
    }

    /// Replays a witness. Returns why Black cannot copy the last move.
    #[doc(hidden)]
    pub fn broken_by(&self, moves: &[Move]) -> Result<Message, Message> {
        let mut referee =
            Game { after: moves.to_vec(), ..Game::new(self.rules.clone()) }.referee()?;
        let (pairs, last) = moves.as_chunks::<2>();
        let is_copied =
            pairs.iter().all(|[white, black]| self.rules.mirrored(white) == black.short());
        let why = last.first().and_then(|last| referee.play(&self.rules.mirrored(last)).err());
        why.filter(|_| is_copied).ok_or_else(|| message!("fault-mirror"))
    }
}

impl Copying {
    /// One claim in words.
    #[doc(hidden)]
    pub fn claim(&self, about: About) -> Message {
        match (about, &self.witness) {
            (About::Bound, _) => message!("mirror-claim-bound", moves = self.bound.unwrap_or(0)),
            (_, Some(game)) => message!("mirror-claim-broken", moves = game.len().div_ceil(2)),
            (_, None) => message!("mirror-claim-holds"),
        }
    }
}

impl Question for Mirror {
    const NAME: &'static str = "ugolki.mirror";
    type Outcome = Copying;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.rules.validate()
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, outcome) = (&answer.question, &answer.outcome);
        let length = outcome.witness.as_ref().map(|game| game.len().div_ceil(2));
        let fits = match (answer.status, outcome.value, length, outcome.bound) {
            (Status::Proved, Some(true), None, None) | (Status::Unknown, None, None, Some(_)) => {
                true
            }
            (Status::Proved, Some(false), Some(length), Some(bound)) => bound <= length,
            _ => false,
        };
        ensure!(fits, message!("fault-status"));
        let owed = [outcome.value.map(|_| About::Value), outcome.bound.map(|_| About::Bound)];
        let given = answer.evidence.iter().map(|evidence| evidence.about);
        ensure!(given.eq(owed.into_iter().flatten()), message!("fault-no-evidence"));
        let check = |evidence: &crate::Evidence<()>| {
            let holds = match (evidence.about, evidence.by, &outcome.witness) {
                (About::Value, By::Witness, Some(game)) => {
                    question.broken_by(game).map(|_| true)?
                }
                (About::Value, By::Theorem, None) => question.theorem() == Some(&evidence.method),
                (About::Value, By::Search, None) | (About::Bound, By::Search, _) => true,
                _ => false,
            };
            let claim = outcome.claim(evidence.about);
            ensure!(holds, message!("fault-unproved", claim = claim));
            evidence.finding(claim)
        };
        answer.evidence.iter().map(check).collect()
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
