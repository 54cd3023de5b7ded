//! One army alone on the board, on its way from some squares to others.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Move, Rules};
use crate::board::Square;
use crate::ensure;

/// Where a lone army starts, and where it must end. Its pieces are alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Crossing {
    /// The squares that it stands on.
    pub from: Vec<Square>,
    /// The squares that it must fill.
    pub to: Vec<Square>,
}

impl Crossing {
    /// From these squares to those.
    pub fn new(from: Vec<Square>, to: Vec<Square>) -> Self {
        Self { from, to }
    }

    /// Of the rules, only the size, the holes and the directions matter.
    pub(super) fn validate(&self, rules: &Rules) -> Result<(), Message> {
        ensure!(!rules.salta, message!("crossing-salta"));
        rules.validate_board()?;
        rules.validate_squares(&self.from)?;
        rules.validate_squares(&self.to)?;
        let (from, to) = (self.from.len(), self.to.len());
        ensure!(from == to && from > 0, message!("crossing-unequal", from = from, to = to));
        Ok(())
    }

    /// Makes an army's move of this number, and returns it with its whole path.
    pub(super) fn play(
        rules: &Rules,
        army: &mut [Square],
        number: usize,
        each: &Move,
    ) -> Result<Move, Message> {
        let illegal = |why| message!("crossing-illegal", number = number, text = each, why = why);
        let [from, to] = each.ends().ok_or_else(|| illegal(message!("ugolki-no-pass")))?;
        let mover = army.iter().position(|&at| at == from);
        let mover = mover.ok_or_else(|| illegal(message!("ugolki-no-piece", square = from)))?;
        let traced = rules.trace(each.path(), &|at| army.contains(&at)).map_err(illegal)?;
        army[mover] = to;
        Ok(traced)
    }

    /// Refuses an army that has not arrived.
    pub(super) fn arrived(&self, army: &[Square], moves: usize) -> Result<(), Message> {
        let empty = self.to.iter().find(|goal| !army.contains(goal));
        empty.map_or(Ok(()), |&square| {
            Err(message!("crossing-short", moves = moves, square = square))
        })
    }
}
