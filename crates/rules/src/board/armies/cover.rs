//! `board.cover`: the most squares that a given set of pieces covers.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::{check_given, occupy};
use super::{Army, Position, shared_symmetries};
use crate::best::optimal_question;
use crate::board::{Board, Layout, Square, Symmetry};
use crate::proof::Cnf;
use crate::{About, Goal, Optimal, ensure};

/// The most attacks that the pieces may have together, so that a position is checked in a moment.
const MOST_ATTACKS: usize = 20_000_000;

/// How many squares can a set of pieces hold or attack?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Cover {
    /// The pieces, all of which are placed.
    pub pieces: Army,
    /// The board. Its `with` must be empty: a piece that is placed in advance goes in `given`.
    #[serde(flatten)]
    pub board: Board,
    /// Those of the pieces whose squares are fixed.
    #[serde(default, skip_serializing_if = "Position::is_empty")]
    pub given: Position,
    /// Whether an occupied square counts only if it is attacked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub total: bool,
    /// Whether lines pass through pieces.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub through: bool,
    /// The colours of the bishops' squares, if they are not free.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bishops: Option<Bishops>,
}

/// A rule for two or more bishops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Bishops {
    /// All stand on one colour.
    Same,
    /// Each colour has at least one.
    Opposite,
}

impl Square {
    /// Whether it has the colour of a1.
    pub fn is_dark(self) -> bool {
        self.file % 2 == self.rank % 2
    }
}

impl Cover {
    /// Asks for the most squares and one position. Pieces block, and cover their own squares.
    pub fn new(pieces: Army, board: Board) -> Self {
        let given = Position::default();
        Self { pieces, board, given, total: false, through: false, bishops: None }
    }

    /// The place of the bishops among the kinds.
    #[doc(hidden)]
    pub fn bishop_kind(&self) -> Option<usize> {
        self.pieces.units.iter().position(|unit| unit.piece.moves_like("B"))
    }

    /// Each keeps or swaps the two colours of square, so it keeps a rule for the bishops.
    #[doc(hidden)]
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let pieces = || self.pieces.units.iter().map(|unit| &unit.piece);
        let mut group = shared_symmetries(&self.board, pieces());
        for mut given in pieces().map(|piece| self.given.squares_of(piece)) {
            given.sort_unstable();
            group.retain(|each| each.placement(&given, self.board.size) == given);
        }
        group
    }

    /// For each square's number, whether a position, which must be on the board, covers it.
    #[doc(hidden)]
    pub fn covered(&self, layout: &Layout, position: &Position) -> Vec<bool> {
        let occupied = layout.marks(&position.squares().collect::<Vec<_>>());
        let mut covered = if self.total { layout.marks(&[]) } else { occupied.clone() };
        for placed in &position.kinds {
            for &from in &placed.squares {
                for &along in placed.piece.moves() {
                    for target in layout.ray(from, along) {
                        covered[layout.index(target)] = true;
                        if occupied[layout.index(target)] && !self.through {
                            break;
                        }
                    }
                }
            }
        }
        covered
    }

    /// Whether the bishops of a position keep the rule, or can once those that it lacks are placed.
    fn suits_bishops(&self, position: &Position) -> bool {
        let Some(unit) = self.bishop_kind().map(|kind| &self.pieces.units[kind]) else {
            return true;
        };
        let squares = position.squares_of(&unit.piece);
        let alike = squares.windows(2).all(|pair| pair[0].is_dark() == pair[1].is_dark());
        match self.bishops {
            Some(Bishops::Same) => alike,
            Some(Bishops::Opposite) => !alike || squares.len() < unit.number,
            None => true,
        }
    }

    /// No position covers more: a piece covers only so many squares.
    fn reach(&self) -> usize {
        let each = |piece| self.board.reach(piece) + usize::from(!self.total);
        let units = self.pieces.units.iter();
        units.fold(0, |sum, unit| sum.saturating_add(unit.number.saturating_mul(each(&unit.piece))))
    }

    fn check_question(&self) -> Result<(), Message> {
        ensure!(self.board.with.is_empty(), message!("cover-with"));
        let mut board = self.board.clone();
        board.with = self.given.squares().collect();
        super::validate_board(&board)?;
        self.pieces.validate()?;
        ensure!(self.pieces.pieces() > 0, message!("army-empty"));
        ensure!(self.reach() <= MOST_ATTACKS, message!("cover-too-large", most = MOST_ATTACKS));
        for piece in self.given.kinds.iter().map(|placed| &placed.piece) {
            let number = self.pieces.kind_of(piece).map(|kind| self.pieces.units[kind].number);
            let given = self.given.squares_of(piece).len();
            ensure!(
                given <= number.unwrap_or(0),
                message!(
                    "cover-extra",
                    given = piece.counted(given),
                    army = self.pieces.in_words()
                )
            );
        }
        let bishops = self.bishop_kind().map_or(0, |kind| self.pieces.units[kind].number);
        ensure!(self.bishops.is_none() || bishops > 1, message!("cover-few-bishops"));
        ensure!(self.suits_bishops(&self.given), message!("cover-bishops-colours"));
        Ok(())
    }
}

optimal_question!(Cover, "board.cover", Position, (), Cover::check_question);

impl Optimal for Cover {
    type Witness = Position;
    const GOAL: Goal = Goal::Most;

    fn score(&self, position: &Position) -> Result<usize, Message> {
        let layout = Layout::new(&self.board);
        occupy(&layout, position.squares())?;
        position.check_holds(&self.pieces, 0)?;
        for given in &self.given.kinds {
            check_given(&layout, &given.squares, &position.squares_of(&given.piece))?;
        }
        ensure!(self.suits_bishops(position), message!("cover-bishops-colours"));
        Ok(self.covered(&layout, position).into_iter().filter(|&covered| covered).count())
    }

    fn theorems(&self) -> Vec<(&'static str, usize)> {
        let layout = Layout::new(&self.board);
        let moves = || self.pieces.units.iter().flat_map(|unit| unit.piece.moves());
        let in_reach = |&square: &Square| {
            !self.total || moves().any(|each| layout.ray(square, each.reversed()).next().is_some())
        };
        vec![
            ("whole-board", self.board.squares()),
            ("squares-in-reach", layout.squares().filter(in_reach).count()),
            ("counting", self.reach()),
        ]
    }

    fn obstacles(&self) -> Vec<&'static str> {
        (self.pieces.pieces() > self.board.squares()).then_some("no-room").into_iter().collect()
    }

    fn formula(&self, target: Option<usize>) -> Result<Cnf, Message> {
        super::cover_formula::formula(self, target.unwrap_or(0))
    }

    fn wording(&self, about: About, number: usize) -> Message {
        match about {
            About::Value => message!("cover-claim-value", number = number),
            About::Bound => message!("cover-claim-bound", number = number),
            _ => message!("claim-impossible"),
        }
    }
}
