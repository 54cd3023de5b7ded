//! The lines of a square.

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};

/// A line that must have the magic sum. Rows and columns count from 0 here, and from 1 in JSON:
/// `r1`, `c3`, `diagonal`, `antidiagonal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// From the top left to the bottom right.
    Diagonal,
    /// From the top right to the bottom left.
    Antidiagonal,
}

#[doc(hidden)]
impl Line {
    /// The rows, the columns, and the two diagonals.
    pub fn all(order: usize) -> impl Iterator<Item = Self> {
        let straight = (0..order).map(Self::Row).chain((0..order).map(Self::Column));
        straight.chain([Self::Diagonal, Self::Antidiagonal])
    }

    /// The row and the column of each of its cells.
    pub fn cells(self, order: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..order).map(move |step| match self {
            Self::Row(row) => (row, step),
            Self::Column(column) => (step, column),
            Self::Diagonal => (step, step),
            Self::Antidiagonal => (step, order - 1 - step),
        })
    }

    pub fn name(self) -> Message {
        match self {
            Self::Row(row) => message!("squares-row", number = row + 1),
            Self::Column(column) => message!("squares-column", number = column + 1),
            Self::Diagonal => message!("magic-diagonal"),
            Self::Antidiagonal => message!("magic-antidiagonal"),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "r{}", row + 1),
            Self::Column(column) => write!(f, "c{}", column + 1),
            Self::Diagonal => f.write_str("diagonal"),
            Self::Antidiagonal => f.write_str("antidiagonal"),
        }
    }
}

impl FromStr for Line {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let index = |letter| text.strip_prefix(letter)?.parse::<usize>().ok()?.checked_sub(1);
        match text {
            "diagonal" => Some(Self::Diagonal),
            "antidiagonal" => Some(Self::Antidiagonal),
            _ => index('r').map(Self::Row).or(index('c').map(Self::Column)),
        }
        .ok_or_else(|| message!("magic-bad-line"))
    }
}

crate::stored_as_text!(Line);
