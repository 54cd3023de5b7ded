//! Plays a game by the rules, and says when it is over.

use std::cmp::Ordering;

use igolka_messages::{Argument, Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Move, Position, Rules, SALTA_LAST_MOVE, Side, salta};
use crate::board::Square;
use crate::ensure;

/// How a game comes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// White wins.
    White,
    /// Neither does.
    Draw,
    /// Black wins.
    Black,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// A side has filled the other's house, or both have.
    Arrived,
    /// A side has a piece at home past the deadline, or both have.
    Deadline,
    /// Salta's last move has been made.
    LastMove,
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Who won.
    pub verdict: Verdict,
    /// Why.
    pub reason: Reason,
}

impl Verdict {
    /// The side that wins, if one does.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::White => Some(Side::White),
            Self::Draw => None,
            Self::Black => Some(Side::Black),
        }
    }

    fn by<T: Ord>(merit: impl Fn(Side) -> T) -> Self {
        match merit(Side::White).cmp(&merit(Side::Black)) {
            Ordering::Greater => Self::White,
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::Black,
        }
    }
}

/// The name by which messages choose their wording.
impl From<Verdict> for Argument {
    fn from(verdict: Verdict) -> Self {
        verdict.winner().map_or("draw".into(), Self::from)
    }
}

/// A game in progress. It comes from a [`Game`](super::Game).
#[derive(Clone, Debug)]
pub struct Referee {
    rules: Rules,
    position: Position,
    number: u32,
}

impl Referee {
    pub(super) fn new(rules: Rules, position: Position) -> Self {
        Self { rules, position, number: 1 }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of the next move, from 1. White's move and Black's reply share one.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// How the game has ended, if it has. It is judged whenever White is to move.
    pub fn ending(&self) -> Option<Ending> {
        let (rules, position, made) = (&self.rules, &self.position, self.number - 1);
        let has_arrived = |side| match rules.salta {
            true => position.army(side) == rules.goal_of(side),
            false => rules.goal_of(side).iter().all(|goal| position.army(side).contains(goal)),
        };
        let is_late = |side| {
            rules.leave_by.is_some_and(|number| made >= number)
                && rules.house_of(side).iter().any(|home| position.army(side).contains(home))
        };
        let (verdict, reason) = if position.turn == Side::Black {
            return None;
        } else if has_arrived(Side::White) || has_arrived(Side::Black) {
            (Verdict::by(has_arrived), Reason::Arrived)
        } else if is_late(Side::White) || is_late(Side::Black) {
            (Verdict::by(|side| !is_late(side)), Reason::Deadline)
        } else if rules.salta && made >= SALTA_LAST_MOVE {
            (Verdict::by(|side| salta::steps_left(rules, position, !side)), Reason::LastMove)
        } else {
            return None;
        };
        Some(Ending { verdict, reason })
    }

    /// The legal moves in order, each by a shortest path: a pass if there is no other, and none
    /// once the game is over.
    pub fn moves(&self) -> Vec<Move> {
        let (rules, position) = (&self.rules, &self.position);
        if self.ending().is_some() {
            return Vec::new();
        }
        let paths = |&from| rules.paths(from, &|square| position.owner(square).is_some());
        let mut moves = match rules.salta {
            true => salta::moves(rules, position),
            false => position.army(position.turn).iter().flat_map(paths).collect(),
        };
        moves.sort_by_key(Move::ends);
        if moves.is_empty() { vec![Move::PASS] } else { moves }
    }

    /// Makes a move, and returns it with its whole path. An illegal one is named with its reason,
    /// and changes nothing.
    pub fn play(&mut self, each: &Move) -> Result<Move, Message> {
        let (side, number) = (self.position.turn, self.number as usize);
        let illegal =
            |why| message!("ugolki-illegal", side = side, number = number, text = each, why = why);
        let traced = self.trace(each).map_err(illegal)?;
        traced.ends().into_iter().for_each(|ends| self.position.shift(side, ends));
        self.position.turn = !side;
        self.number += u32::from(side == Side::Black);
        Ok(traced)
    }

    fn trace(&self, each: &Move) -> Result<Move, Message> {
        let (rules, position) = (&self.rules, &self.position);
        ensure!(self.ending().is_none(), message!("ugolki-game-over"));
        let Some([from, _]) = each.ends() else {
            ensure!(self.moves() == [Move::PASS], message!("ugolki-no-pass"));
            return Ok(Move::PASS);
        };
        self.own_piece(from)?;
        match rules.salta {
            true => salta::trace(rules, position, each),
            false => rules.trace(each.path(), &|square| position.owner(square).is_some()),
        }
    }

    /// Refuses a square on which the side to move has no piece.
    pub(super) fn own_piece(&self, square: Square) -> Result<(), Message> {
        ensure!(self.rules.has(square), message!("fault-no-square", square = square));
        let owner = self.position.owner(square);
        let owner = owner.ok_or_else(|| message!("ugolki-no-piece", square = square))?;
        ensure!(
            owner == self.position.turn,
            message!("ugolki-not-yours", square = square, side = owner)
        );
        Ok(())
    }
}
