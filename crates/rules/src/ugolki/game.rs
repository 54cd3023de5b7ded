//! Positions, and a game as far as it has been played.

use std::ops::Not;

use igolka_messages::{Argument, Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Move, Referee, Rules};
use crate::board::Square;
use crate::ensure;

/// One of the two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Starts at a1, and moves first.
    #[default]
    White,
    /// Has the last word, since the game is judged after its moves.
    Black,
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }
}

/// The name by which messages choose their wording.
impl From<Side> for Argument {
    fn from(side: Side) -> Self {
        if side == Side::White { "white" } else { "black" }.into()
    }
}

/// Where the pieces stand, and who moves. In Salta the order of an army gives its marks, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Position {
    /// White's pieces.
    pub white: Vec<Square>,
    /// Black's pieces.
    pub black: Vec<Square>,
    /// The side to move.
    pub turn: Side,
}

impl Position {
    /// Any position.
    pub fn new(white: Vec<Square>, black: Vec<Square>, turn: Side) -> Self {
        Self { white, black, turn }
    }

    /// One side's pieces.
    pub fn army(&self, side: Side) -> &[Square] {
        if side == Side::White { &self.white } else { &self.black }
    }

    /// Whose piece stands on a square.
    pub fn owner(&self, square: Square) -> Option<Side> {
        [Side::White, Side::Black].into_iter().find(|&side| self.army(side).contains(&square))
    }

    pub(super) fn shift(&mut self, side: Side, [from, to]: [Square; 2]) {
        let army = if side == Side::White { &mut self.white } else { &mut self.black };
        army.iter_mut().filter(|square| **square == from).for_each(|square| *square = to);
    }
}

/// The rules, where play began, and the moves since.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Game {
    /// The rules.
    #[serde(flatten)]
    pub rules: Rules,
    /// The position at move 1. Without one, each side is in its house and White moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    /// The moves of both sides in turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<Move>,
}

impl Game {
    /// The most moves, of both sides together, that a game may have.
    pub const MOST_MOVES: usize = 100_000;

    /// A game that has not begun.
    pub fn new(rules: Rules) -> Self {
        Self { rules, start: None, after: Vec::new() }
    }

    /// The game before its first move, or why it makes no sense.
    pub fn beginning(&self) -> Result<Referee, Message> {
        let rules = &self.rules;
        rules.validate()?;
        let houses =
            || Position::new(rules.house_of(Side::White), rules.house_of(Side::Black), Side::White);
        let start = self.start.clone().unwrap_or_else(houses);
        for side in [Side::White, Side::Black] {
            rules.validate_squares(start.army(side))?;
        }
        if let Some(&square) = start.white.iter().find(|square| start.black.contains(square)) {
            return Err(message!("ugolki-armies-overlap", square = square));
        }
        for side in [Side::White, Side::Black] {
            let (pieces, house) = (start.army(side).len(), rules.house.len());
            ensure!(
                pieces == house,
                message!("ugolki-army-size", side = side, pieces = pieces, house = house)
            );
        }
        let is_light = |square: &&Square| rules.salta && square.file % 2 != square.rank % 2;
        if let Some(&square) = start.white.iter().chain(&start.black).find(is_light) {
            return Err(message!("ugolki-salta-light", square = square));
        }
        Ok(Referee::new(rules.clone(), start))
    }

    pub(super) fn validate_length(&self) -> Result<(), Message> {
        let most = Self::MOST_MOVES;
        ensure!(self.after.len() <= most, message!("ugolki-too-long", most = most));
        Ok(())
    }

    /// The game after its last move, or the first thing that is wrong with it.
    pub fn referee(&self) -> Result<Referee, Message> {
        self.validate_length()?;
        let mut referee = self.beginning()?;
        self.after.iter().try_for_each(|each| referee.play(each).map(drop))?;
        Ok(referee)
    }
}
