//! The names that players use: `r3c7` for a cell, `r3c7=5` for a candidate, `row 3` for a unit.

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};

use super::LARGEST;

/// A cell. It displays, and is stored, as `r3c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, on the left.
    pub column: usize,
}

/// A digit in a cell. It displays, and is stored, as `r3c7=5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// From 1, whatever the puzzle's symbols.
    pub digit: u8,
}

/// Cells that hold each digit once. It is numbered from 0, and displays from 1: `row 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A box or a jigsaw region, in the order of their first cells.
    Box(usize),
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// The falling diagonal, or the rising one.
    Diagonal(usize),
}

#[doc(hidden)]
impl Cell {
    pub fn at(index: usize, size: usize) -> Self {
        Self { row: index / size, column: index % size }
    }

    pub fn index(self, size: usize) -> Result<usize, Message> {
        match self.row.max(self.column) < size {
            true => Ok(self.row * size + self.column),
            false => Err(no_such(&self.to_string())),
        }
    }
}

impl Candidate {
    #[doc(hidden)]
    pub fn new(cell: Cell, digit: u8) -> Self {
        Self { cell, digit }
    }
}

impl Unit {
    fn parts(self) -> (&'static str, usize) {
        match self {
            Self::Box(number) => ("box", number + 1),
            Self::Row(number) => ("row", number + 1),
            Self::Column(number) => ("column", number + 1),
            Self::Diagonal(number) => ("diagonal", number + 1),
        }
    }

    /// “In row 3”.
    #[doc(hidden)]
    pub fn within(self) -> Message {
        message!("sudoku-in-unit", kind = self.parts().0, number = self.parts().1)
    }
}

pub(super) fn no_such(text: &str) -> Message {
    message!("sudoku-no-such", text = text.chars().take(40).collect::<String>())
}

fn from_one(text: &str) -> Option<usize> {
    text.parse::<usize>().ok()?.checked_sub(1).filter(|&number| number < LARGEST)
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl FromStr for Cell {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let read = || {
            let (row, column) = text.strip_prefix('r')?.split_once('c')?;
            Some(Self { row: from_one(row)?, column: from_one(column)? })
        };
        read().ok_or_else(|| no_such(text))
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

impl FromStr for Candidate {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (cell, digit) = text.split_once('=').ok_or_else(|| no_such(text))?;
        Ok(Self::new(cell.parse()?, from_one(digit).ok_or_else(|| no_such(text))? as u8 + 1))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.parts().0, self.parts().1)
    }
}

impl FromStr for Unit {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        match text.split_once(' ').map(|(kind, number)| (kind, from_one(number))) {
            Some(("box", Some(number))) => Ok(Self::Box(number)),
            Some(("row", Some(number))) => Ok(Self::Row(number)),
            Some(("column", Some(number))) => Ok(Self::Column(number)),
            Some(("diagonal", Some(number))) => Ok(Self::Diagonal(number)),
            _ => Err(no_such(text)),
        }
    }
}

crate::stored_as_text!(Cell);
crate::stored_as_text!(Candidate);
crate::stored_as_text!(Unit);
