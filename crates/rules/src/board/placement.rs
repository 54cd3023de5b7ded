//! What independence and domination share: a placement of like pieces, and its rules.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Board, Dual, Layout, Piece, Square};
use crate::{Count, Goal, Question, ensure};

/// What to work out besides the best number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Wanted {
    /// Exactly this many pieces, rather than the best number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces: Option<usize>,
    /// The number of placements.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub count: bool,
    /// The number of placements up to rotation and reflection.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub classes: bool,
    /// Every placement; with `classes`, one of each class.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub all: bool,
}

/// The outcome of an independence or domination question.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Placements {
    /// The number of pieces in the witness.
    pub value: Option<usize>,
    /// No placement has a better number of pieces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<usize>,
    /// How many placements have that value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    /// How many of them differ by more than rotation and reflection.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classes: Option<Count>,
    /// One placement, the given pieces included.
    pub witness: Option<Vec<Square>>,
    /// The placements, if all were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<Vec<Square>>>,
}

/// A question whose solutions are placements of like pieces.
pub trait Placing: Question<Outcome = Placements, Dual = Dual> {
    #[doc(hidden)]
    fn task(&self) -> Task<'_>;
    #[doc(hidden)]
    fn wanted_mut(&mut self) -> &mut Wanted;
}

/// What the pieces must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Leave one another alone; more is better.
    Independent,
    /// Attack the empty squares; fewer is better.
    Dominate {
        /// The occupied squares too.
        total: bool,
        /// And leave one another alone.
        independent: bool,
    },
}

impl Aim {
    /// Whether no piece may attack another.
    pub fn forbids_attack(self) -> bool {
        matches!(self, Self::Independent | Self::Dominate { independent: true, .. })
    }

    /// Whether occupied squares must be attacked.
    pub fn is_total(self) -> bool {
        matches!(self, Self::Dominate { total: true, .. })
    }

    /// Whether `a` pieces are better than `b`.
    pub fn prefers(self, a: usize, b: usize) -> bool {
        self.goal().prefers(a, b)
    }

    pub(super) fn goal(self) -> Goal {
        if self == Self::Independent { Goal::Most } else { Goal::Fewest }
    }

    /// The name by which messages choose their wording.
    pub fn key(self) -> &'static str {
        match self {
            Self::Independent => "independent",
            Self::Dominate { total: true, independent: true } => "total-independent",
            Self::Dominate { total: true, .. } => "total",
            Self::Dominate { independent: true, .. } => "both",
            Self::Dominate { .. } => "dominate",
        }
    }
}

/// Either question, seen alike.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    /// The kind of piece.
    pub piece: &'a Piece,
    /// The board.
    pub board: &'a Board,
    /// What the pieces must do.
    pub aim: Aim,
    /// What to work out.
    pub wanted: Wanted,
}

impl Task<'_> {
    pub(super) fn validate(&self) -> Result<(), Message> {
        self.board.validate()?;
        if self.aim.forbids_attack()
            && self.board.with.len() > 1
            && let Some((from, target)) =
                Layout::new(self.board).clash(self.piece, &self.board.with)
        {
            return Err(message!("board-given-clash", from = from, target = target));
        }
        Ok(())
    }

    /// Checks that `squares` are `size` pieces that do what is asked.
    pub fn check_placement(
        &self,
        layout: &Layout,
        squares: &[Square],
        size: usize,
    ) -> Result<(), Message> {
        ensure!(squares.len() == size, message!("fault-size", found = squares.len(), value = size));
        let mut occupied = layout.marks(&[]);
        for &square in squares {
            ensure!(layout.has(square), message!("fault-no-square", square = square));
            let taken = std::mem::replace(&mut occupied[layout.index(square)], true);
            ensure!(!taken, message!("board-twice", square = square));
        }
        for &given in &self.board.with {
            ensure!(occupied[layout.index(given)], message!("fault-given-missing", square = given));
        }
        if self.aim.forbids_attack()
            && let Some((from, target)) = layout.clash(self.piece, squares)
        {
            return Err(message!("fault-attack", from = from, target = target));
        }
        if self.aim != Aim::Independent {
            let guarded = self.guarded(layout, squares);
            if let Some(square) = layout.squares().find(|&square| !guarded[layout.index(square)]) {
                return Err(message!("fault-unguarded", square = square));
            }
        }
        Ok(())
    }

    /// For each square's number, whether the pieces on `squares` leave it needing no other.
    pub fn guarded(&self, layout: &Layout, squares: &[Square]) -> Vec<bool> {
        let mut guarded = layout.attacked(self.piece, squares);
        if !self.aim.is_total() {
            squares.iter().for_each(|&square| guarded[layout.index(square)] = true);
        }
        guarded
    }

    /// For each square's number, whether the given pieces keep a further piece off it.
    pub fn barred(&self, layout: &Layout) -> Vec<bool> {
        let mut barred = layout.marks(&self.board.with);
        for &from in self.board.with.iter().filter(|_| self.aim.forbids_attack()) {
            for along in self.piece.moves().iter().flat_map(|&along| [along, along.reversed()]) {
                layout.ray(from, along).for_each(|square| barred[layout.index(square)] = true);
            }
        }
        barred
    }
}
