//! `ugolki.replay`: whether a record of a game, or of one army's transfer, keeps to the rules.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Crossing, Game, Move, Reason, Side, Verdict};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Question, Status, ensure};

/// How does this record end? One that breaks the rules is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Replay {
    /// The rules, the start and the moves.
    #[serde(flatten)]
    pub game: Game,
    /// With this, the moves are all one army's, and it must arrive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub transfer: Option<Crossing>,
    /// The result that the record states. It may end a game early, but not contradict the rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stated: Option<Verdict>,
    /// Whether the engine is to look for mistakes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub review: bool,
}

/// The outcome of a [`Replay`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Replayed {
    /// How many moves were played, by both sides together.
    pub value: usize,
    /// Who won; none for a game that is not over, and for a transfer.
    pub result: Option<Verdict>,
    /// The rule that ended the game; none if only the record says that it is over.
    pub reason: Option<Reason>,
    /// The moves, each with its whole path.
    pub witness: Vec<Move>,
    /// The engine's opinion. Only that its moves are legal can be checked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
}

/// What the engine thinks of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Review {
    /// How many of the moves it looked at: all, unless a limit stopped it.
    pub reviewed: usize,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
}

/// A move that the engine would not have made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Mistake {
    /// Its number, which White's move and Black's reply share.
    pub number: u32,
    /// Who made it.
    pub side: Side,
    /// The move.
    pub played: Move,
    /// The engine's choice.
    pub better: Move,
    /// About how many moves of the race it gave away.
    pub cost: f64,
    /// Whether it let a win slip, or let in a loss, that the engine saw to the end.
    pub decisive: bool,
}

/// Why a record is false.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Breach {
    /// The moves before the fault, with their paths: all of them, if the fault is in the ending.
    pub legal: Vec<Move>,
    pub why: Message,
}

#[doc(hidden)]
impl Mistake {
    pub fn new(
        number: u32,
        side: Side,
        [played, better]: [Move; 2],
        cost: f64,
        decisive: bool,
    ) -> Self {
        Self { number, side, played, better, cost, decisive }
    }
}

impl Replay {
    /// Asks about a game of two sides.
    pub fn new(game: Game) -> Self {
        Self { game, transfer: None, stated: None, review: false }
    }

    /// Refuses what is wrong before the first move is made.
    #[doc(hidden)]
    pub fn validate_setting(&self) -> Result<(), Message> {
        self.game.validate_length()?;
        let Some(transfer) = &self.transfer else { return self.game.beginning().map(drop) };
        let is_alone = self.game.start.is_none() && self.stated.is_none() && !self.review;
        ensure!(is_alone, message!("crossing-alone"));
        transfer.validate(&self.game.rules)
    }

    /// Plays the moves from a valid setting. The outcome has no review.
    #[doc(hidden)]
    pub fn judge(&self) -> Result<Replayed, Breach> {
        let mut legal = Vec::new();
        match self.play_into(&mut legal) {
            Ok((result, reason)) => {
                Ok(Replayed { value: legal.len(), result, reason, witness: legal, review: None })
            }
            Err(why) => Err(Breach { legal, why }),
        }
    }

    fn play_into(
        &self,
        legal: &mut Vec<Move>,
    ) -> Result<(Option<Verdict>, Option<Reason>), Message> {
        if let Some(transfer) = &self.transfer {
            let mut army = transfer.from.clone();
            for (each, number) in self.game.after.iter().zip(1..) {
                legal.push(Crossing::play(&self.game.rules, &mut army, number, each)?);
            }
            return transfer.arrived(&army, legal.len()).map(|()| (None, None));
        }
        let mut referee = self.game.beginning()?;
        for each in &self.game.after {
            legal.push(referee.play(each)?);
        }
        let Some(ending) = referee.ending() else { return Ok((self.stated, None)) };
        match self.stated.filter(|&stated| stated != ending.verdict) {
            Some(stated) => {
                Err(message!("replay-wrong-result", stated = stated, verdict = ending.verdict))
            }
            None => Ok((Some(ending.verdict), Some(ending.reason))),
        }
    }

    /// Each mistake must be a move of the game, and its better move a legal one.
    fn check_review(&self, review: &Review) -> Result<(), Message> {
        let (mut referee, mut mistakes) =
            (self.game.beginning()?, review.mistakes.iter().peekable());
        let reviewed =
            self.game.after.get(..review.reviewed).ok_or_else(|| message!("fault-status"))?;
        for each in reviewed {
            let here = (referee.number(), referee.position().turn, each.ends());
            if let Some(found) =
                mistakes.next_if(|it| (it.number, it.side, it.played.ends()) == here)
            {
                referee.clone().play(&found.better)?;
            }
            referee.play(each)?;
        }
        ensure!(mistakes.next().is_none(), message!("fault-review"));
        Ok(())
    }

    #[doc(hidden)]
    pub fn claim(&self, outcome: &Replayed) -> Message {
        match self.transfer {
            Some(_) => message!("replay-claim-transfer", moves = outcome.value),
            None => message!("replay-claim", moves = outcome.value),
        }
    }
}

impl Question for Replay {
    const NAME: &'static str = "ugolki.replay";
    type Outcome = Replayed;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.validate_setting()?;
        self.judge().map(drop).map_err(|breach| breach.why)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, outcome) = (&answer.question, &answer.outcome);
        let judged = question.judge().map_err(|breach| breach.why)?;
        let fits = answer.status == Status::Proved && question.review == outcome.review.is_some();
        ensure!(fits, message!("fault-status"));
        let is_true = Replayed { review: None, ..outcome.clone() } == judged;
        ensure!(is_true, message!("fault-unproved", claim = question.claim(outcome)));
        outcome.review.iter().try_for_each(|review| question.check_review(review))?;
        match answer.evidence.as_slice() {
            [moves] if (moves.about, moves.by) == (About::Value, By::Witness) => {
                Ok(vec![moves.finding(question.claim(outcome))?])
            }
            _ => Err(message!("fault-no-evidence")),
        }
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
