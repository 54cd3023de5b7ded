//! `board.dominate`: the fewest pieces that attack every empty square.

use igolka_messages::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Aim, Board, Dual, Piece, Placements, Placing, Task, Wanted};
use crate::proof::Visit;
use crate::{Answer, Finding, Question};

/// How few pieces attack every empty square?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Dominate {
    /// The kind of piece.
    pub piece: Piece,
    /// The board.
    #[serde(flatten)]
    pub board: Board,
    /// Occupied squares must be attacked too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub total: bool,
    /// No piece may attack another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub independent: bool,
    /// What to work out besides the best number.
    #[serde(flatten)]
    pub wanted: Wanted,
}

impl Dominate {
    /// Asks for the smallest number and one placement.
    pub fn new(piece: Piece, board: Board) -> Self {
        Self { piece, board, total: false, independent: false, wanted: Wanted::default() }
    }
}

impl Placing for Dominate {
    fn task(&self) -> Task<'_> {
        let aim = Aim::Dominate { total: self.total, independent: self.independent };
        Task { piece: &self.piece, board: &self.board, aim, wanted: self.wanted }
    }

    fn wanted_mut(&mut self) -> &mut Wanted {
        &mut self.wanted
    }
}

impl Question for Dominate {
    const NAME: &'static str = "board.dominate";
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
