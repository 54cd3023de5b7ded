//! `board.independent`: the most pieces of which none attacks another.

use igolka_messages::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Aim, Board, Dual, Piece, Placements, Placing, Task, Wanted};
use crate::proof::Visit;
use crate::{Answer, Finding, Question};

/// How many pieces can stand on the board so that none attacks another?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Independent {
    /// The kind of piece.
    pub piece: Piece,
    /// The board.
    #[serde(flatten)]
    pub board: Board,
    /// What to work out besides the best number.
    #[serde(flatten)]
    pub wanted: Wanted,
}

impl Independent {
    /// Asks for the largest number and one placement.
    pub fn new(piece: Piece, board: Board) -> Self {
        Self { piece, board, wanted: Wanted::default() }
    }
}

impl Placing for Independent {
    fn task(&self) -> Task<'_> {
        Task { piece: &self.piece, board: &self.board, aim: Aim::Independent, wanted: self.wanted }
    }

    fn wanted_mut(&mut self) -> &mut Wanted {
        &mut self.wanted
    }
}

impl Question for Independent {
    const NAME: &'static str = "board.independent";
    type Outcome = Placements;
    type Dual = Dual;

    fn validate(&self) -> Result<(), Message> {
        self.task().validate()
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        super::claims::check(answer)
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        super::claims::each_denial(answer, part, visit);
    }
}
