//! The board, and which squares a piece attacks on it.

use std::collections::HashSet;

use igolka_messages::{Message, message};
use num_integer::{gcd, lcm};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Move, Piece, Size, Square};
use crate::ensure;

/// A board with its holes and the pieces already on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Board {
    /// Files and ranks.
    pub size: Size,
    /// Whether moves wrap around both pairs of edges.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub torus: bool,
    /// Missing squares: they hold nothing, need no attack and stop a line. Leapers jump them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<Square>,
    /// Squares that already hold a piece of the kind asked about. They count in the value.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<Square>,
}

impl Board {
    /// A whole, flat, empty board.
    pub fn new(files: u32, ranks: u32) -> Self {
        Self { size: Size { files, ranks }, torus: false, holes: Vec::new(), with: Vec::new() }
    }

    pub(crate) fn validate(&self) -> Result<(), Message> {
        self.size.validate()?;
        let mut named = HashSet::new();
        for (index, &square) in self.holes.iter().chain(&self.with).enumerate() {
            ensure!(
                self.size.contains(square),
                message!("board-off", square = square, size = self.size)
            );
            if !named.insert(square) {
                let on_hole = index >= self.holes.len() && self.holes.contains(&square);
                return Err(match on_hole {
                    true => message!("board-on-hole", square = square),
                    false => message!("board-twice", square = square),
                });
            }
        }
        ensure!(self.squares() > 0, message!("board-all-holes"));
        Ok(())
    }

    /// How many squares are not holes.
    pub(crate) fn squares(&self) -> usize {
        self.size.area() - self.holes.len()
    }

    /// The side, if the board is a square without holes.
    pub(crate) fn whole_square(&self) -> Option<usize> {
        (self.holes.is_empty() && self.size.files == self.size.ranks)
            .then_some(self.size.files as usize)
    }

    /// No piece of this kind attacks more squares.
    #[doc(hidden)]
    pub fn reach(&self, piece: &Piece) -> usize {
        let sides = [self.size.files as usize, self.size.ranks as usize];
        let longest = |each: &Move| {
            let step = each.step.map(|length| length.unsigned_abs() as usize);
            let most = if self.torus {
                let [a, b] = [0, 1].map(|axis| sides[axis] / gcd(sides[axis], step[axis]));
                lcm(a, b) - 1
            } else {
                let steps = [0, 1].map(|axis| (sides[axis] - 1).checked_div(step[axis]));
                steps.into_iter().flatten().min().unwrap_or(0)
            };
            most.min(each.range as usize)
        };
        // A rider's two ways along one line share its length.
        let shares_line = |each: &&Move| {
            each.range == Move::ENDLESS
                && each.step < [0, 0]
                && piece.moves().contains(&each.reversed())
        };
        piece.moves().iter().filter(|each| !shares_line(each)).map(longest).sum()
    }
}

/// A valid board, ready for walking on.
pub struct Layout<'a> {
    /// The board.
    pub board: &'a Board,
    hole: Vec<bool>,
}

impl<'a> Layout<'a> {
    /// Marks the holes.
    pub fn new(board: &'a Board) -> Self {
        let mut layout = Self { board, hole: Vec::new() };
        layout.hole = layout.marks(&board.holes);
        layout
    }

    /// The square's number, rank by rank from a1.
    #[inline]
    pub fn index(&self, square: Square) -> usize {
        square.rank as usize * self.board.size.files as usize + square.file as usize
    }

    /// For each square's number, whether it is among `squares`, which must be on the board.
    pub fn marks(&self, squares: &[Square]) -> Vec<bool> {
        let mut marks = vec![false; self.board.size.area()];
        squares.iter().for_each(|&square| marks[self.index(square)] = true);
        marks
    }

    /// Whether the square is on the board and no hole.
    #[inline]
    pub fn has(&self, square: Square) -> bool {
        self.board.size.contains(square) && !self.hole[self.index(square)]
    }

    /// The squares that are not holes, rank by rank.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let Size { files, ranks } = self.board.size;
        let all =
            (0..ranks).flat_map(move |rank| (0..files).map(move |file| Square { file, rank }));
        all.filter(|&square| self.has(square))
    }

    /// The squares that one move reaches on an empty board. It never comes back to `from`.
    #[inline]
    pub fn ray(&self, from: Square, along: Move) -> impl Iterator<Item = Square> {
        let (mut at, Size { files, ranks }) = (from, self.board.size);
        let shift = move |place: u32, by: i32, side: u32| match place.wrapping_add_signed(by) {
            outside if outside >= side && self.board.torus => {
                (outside as i32).rem_euclid(side as i32) as u32
            }
            place => place,
        };
        (0..along.range).map_while(move |_| {
            at = Square {
                file: shift(at.file, along.step[0], files),
                rank: shift(at.rank, along.step[1], ranks),
            };
            (self.has(at) && at != from).then_some(at)
        })
    }

    /// The squares that a piece attacks on an empty board; some may come twice.
    pub fn attacks(&self, piece: &Piece, from: Square) -> impl Iterator<Item = Square> {
        piece.moves().iter().flat_map(move |&along| self.ray(from, along))
    }

    /// Visits each attack of the pieces on `squares`, as attacker and target. A line ends at the
    /// first piece in its way: that piece attacks the rest of it, so no attacked square is missed.
    pub fn each_attack(
        &self,
        piece: &Piece,
        squares: &[Square],
        mut visit: impl FnMut(Square, Square),
    ) {
        let occupied = self.marks(squares);
        for &from in squares {
            for &along in piece.moves() {
                for target in self.ray(from, along) {
                    visit(from, target);
                    if occupied[self.index(target)] {
                        break;
                    }
                }
            }
        }
    }

    /// For each square's number, whether a piece on `squares` attacks it.
    pub fn attacked(&self, piece: &Piece, squares: &[Square]) -> Vec<bool> {
        let mut attacked = vec![false; self.board.size.area()];
        self.each_attack(piece, squares, |_, target| attacked[self.index(target)] = true);
        attacked
    }

    /// A piece on `squares` that attacks another, with its target.
    pub(crate) fn clash(&self, piece: &Piece, squares: &[Square]) -> Option<(Square, Square)> {
        let (occupied, mut clash) = (self.marks(squares), None);
        self.each_attack(piece, squares, |from, target| {
            clash = clash.or(occupied[self.index(target)].then_some((from, target)));
        });
        clash
    }
}
