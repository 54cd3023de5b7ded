//! `ugolki.perft`: the number of ways to play on for so many moves.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Game;
use crate::proof::Visit;
use crate::{About, Answer, By, Count, Finding, Question, Status, ensure};

const MOST_DEPTH: u32 = 100;

/// How many sequences of this many moves, of either side, start here?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Perft {
    /// The game so far.
    #[serde(flatten)]
    pub game: Game,
    /// The length of a sequence. A game that ends sooner is not counted.
    pub depth: u32,
}

/// The outcome of a [`Perft`] question.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Leaves {
    /// The number, unless a limit stopped the counting.
    pub count: Option<Count>,
}

impl Perft {
    /// Asks for the sequences of `depth` moves.
    pub fn new(game: Game, depth: u32) -> Self {
        Self { game, depth }
    }

    #[doc(hidden)]
    pub fn claim(&self, count: &Count) -> Message {
        message!("perft-count", count = count, depth = self.depth as usize)
    }
}

impl Question for Perft {
    const NAME: &'static str = "ugolki.perft";
    type Outcome = Leaves;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure!(self.depth <= MOST_DEPTH, message!("perft-too-deep", most = MOST_DEPTH as usize));
        self.game.referee().map(drop)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let question = &answer.question;
        let (count, search) =
            match (answer.status, &answer.outcome.count, answer.evidence.as_slice()) {
                (Status::Unknown, None, []) => return Ok(Vec::new()),
                (Status::Proved, Some(count), [search]) => (count, search),
                _ => return Err(message!("fault-status")),
            };
        ensure!(
            (search.about, search.by) == (About::Count, By::Search),
            message!("fault-no-evidence")
        );
        // What takes no search to know must be right.
        let known = match (question.depth, question.game.referee()?.moves().len()) {
            (0, _) => Some(1),
            (1, moves) | (_, moves @ 0) => Some(moves),
            _ => None,
        };
        ensure!(known.is_none_or(|known| Count::new(known) == *count), message!("fault-counts"));
        Ok(vec![search.finding(question.claim(count))?])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
