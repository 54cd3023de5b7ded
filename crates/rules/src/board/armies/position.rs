//! Pieces of several kinds on their squares.

use std::str::FromStr;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::army::{Army, Unit, read_pieces};
use crate::board::{Layout, Piece, Square};
use crate::ensure;

/// Where the pieces of each kind stand. It is read from `Qd4,Ra1`, `Фd4` or `amazon:d4`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Position {
    /// One for each kind.
    pub kinds: Vec<Placed>,
}

/// Where the pieces of one kind stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Placed {
    /// The kind.
    pub piece: Piece,
    /// Their squares.
    pub squares: Vec<Square>,
}

impl Position {
    /// Adds pieces of one kind.
    pub fn add(&mut self, piece: &Piece, squares: impl IntoIterator<Item = Square>) {
        let known = self.kinds.iter().position(|placed| placed.piece.moves() == piece.moves());
        let kind = known.unwrap_or_else(|| {
            self.kinds.push(Placed { piece: piece.clone(), squares: Vec::new() });
            self.kinds.len() - 1
        });
        self.kinds[kind].squares.extend(squares);
        self.kinds[kind].squares.sort_unstable();
    }

    /// The squares of the pieces that move as this one does.
    pub fn squares_of(&self, piece: &Piece) -> Vec<Square> {
        let alike = self.kinds.iter().filter(|placed| placed.piece.moves() == piece.moves());
        alike.flat_map(|placed| &placed.squares).copied().collect()
    }

    /// The squares of all the pieces.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.kinds.iter().flat_map(|placed| &placed.squares).copied()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.squares().next().is_none()
    }

    /// Sees that it has the pieces of an army, and just so many `others`.
    pub(super) fn check_holds(&self, army: &Army, others: usize) -> Result<(), Message> {
        let is_whole = |unit: &Unit| self.squares_of(&unit.piece).len() == unit.number;
        let holds =
            army.units.iter().all(is_whole) && self.squares().count() == army.pieces() + others;
        ensure!(holds, message!("fault-other-pieces", army = army.in_words()));
        Ok(())
    }

    /// Reads a list in which a square with no piece before it holds `usual`.
    #[doc(hidden)]
    pub fn read(text: &str, usual: Option<&Piece>) -> Result<Self, Message> {
        let (mut position, mut depth) = (Self::default(), 0usize);
        let is_gap = |c: char| {
            depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
            depth == 0 && (c == ',' || c == ';' || c.is_whitespace())
        };
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            let bad = || message!("army-bad-given", text = word);
            // Without a colon the file is one letter, and what comes before it is the piece.
            let file = word.trim_end_matches(|c: char| c.is_ascii_digit()).char_indices().last();
            let plain = word.split_at(file.map_or(0, |(start, _)| start));
            let (name, square) = word.split_once(':').unwrap_or(plain);
            let piece = match name {
                "" => usual.cloned().ok_or_else(bad)?,
                _ => match read_pieces(name).map_err(|_| bad())? {
                    (mut pieces, "") if pieces.len() == 1 => pieces.remove(0),
                    _ => return Err(bad()),
                },
            };
            position.add(&piece, [square.parse().map_err(|_| bad())?]);
        }
        position.kinds.iter_mut().for_each(|placed| placed.squares.dedup());
        Ok(position)
    }
}

impl FromStr for Position {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        Self::read(text, None)
    }
}

/// For each square's number, whether it is among `squares`, which must exist and differ.
pub(super) fn occupy(
    layout: &Layout,
    squares: impl Iterator<Item = Square>,
) -> Result<Vec<bool>, Message> {
    let mut occupied = layout.marks(&[]);
    for square in squares {
        ensure!(layout.has(square), message!("fault-no-square", square = square));
        let taken = std::mem::replace(&mut occupied[layout.index(square)], true);
        ensure!(!taken, message!("board-twice", square = square));
    }
    Ok(occupied)
}

/// Sees that the `given` squares are among `squares`. All must be on the board.
pub(super) fn check_given(
    layout: &Layout,
    given: &[Square],
    squares: &[Square],
) -> Result<(), Message> {
    let held = layout.marks(squares);
    let missing = given.iter().find(|&&square| !held[layout.index(square)]);
    missing.map_or(Ok(()), |&square| Err(message!("fault-given-missing", square = square)))
}
