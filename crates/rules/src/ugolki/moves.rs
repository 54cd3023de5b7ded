//! `ugolki.moves`: the legal moves of a position.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Game, Move, Referee};
use crate::board::Square;
use crate::proof::Visit;
use crate::{About, Answer, By, Count, Finding, Question, Status, ensure};

/// Which moves does the side to move have?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Moves {
    /// The game so far.
    #[serde(flatten)]
    pub game: Game,
    /// Only those of the piece on this square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Square>,
}

/// The outcome of a [`Moves`] question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MoveList {
    /// How many there are: none once the game is over.
    pub count: Count,
    /// Each by its ends.
    pub moves: Vec<Move>,
    /// Each by a shortest path.
    pub paths: Vec<Move>,
}

impl Moves {
    /// Asks for the moves of every piece.
    pub fn new(game: Game) -> Self {
        Self { game, from: None }
    }

    /// The outcome, which takes no search, or why the question has none.
    #[doc(hidden)]
    pub fn list(&self) -> Result<MoveList, Message> {
        let referee = self.game.referee()?;
        let paths =
            self.from.map_or_else(|| Ok(referee.moves()), |from| referee.moves_from(from))?;
        let moves = paths.iter().map(Move::short).collect();
        Ok(MoveList { count: Count::new(paths.len()), moves, paths })
    }
}

impl Referee {
    /// The legal moves of one piece, or why the side to move has no piece there.
    pub fn moves_from(&self, from: Square) -> Result<Vec<Move>, Message> {
        self.own_piece(from)?;
        Ok(self.moves().into_iter().filter(|each| each.path().first() == Some(&from)).collect())
    }
}

impl MoveList {
    #[doc(hidden)]
    pub fn claim(&self) -> Message {
        message!("moves-claim", count = &self.count)
    }
}

impl Question for Moves {
    const NAME: &'static str = "ugolki.moves";
    type Outcome = MoveList;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        let referee = self.game.referee()?;
        self.from.map_or(Ok(()), |from| referee.own_piece(from))
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let claim = answer.outcome.claim();
        ensure!(answer.status == Status::Proved, message!("fault-status"));
        ensure!(
            answer.outcome == answer.question.list()?,
            message!("fault-unproved", claim = claim)
        );
        match answer.evidence.as_slice() {
            [list] if (list.about, list.by) == (About::Count, By::Witness) => {
                Ok(vec![list.finding(claim)?])
            }
            _ => Err(message!("fault-no-evidence")),
        }
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
