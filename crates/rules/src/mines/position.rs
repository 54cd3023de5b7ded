//! A board as the player sees it.

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::ensure;

/// The largest board.
pub const MOST_CELLS: usize = 10_000;

/// A cell. It displays, and is stored, as `r3c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, on the left.
    pub column: usize,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seen {
    /// Nothing.
    Closed,
    /// A flag, which is the player's guess and says nothing about the mines.
    Flag,
    /// How many of its neighbours are mines.
    Number(u8),
}

/// A board. It is stored as its rows, with `?` for a closed cell and `*` for a flag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Position {
    columns: usize,
    cells: Vec<Seen>,
}

pub(super) fn ensure_size(columns: usize, rows: usize) -> Result<(), Message> {
    let fits = (1..=MOST_CELLS).contains(&columns.saturating_mul(rows));
    ensure!(fits, message!("mines-size", most = MOST_CELLS));
    Ok(())
}

/// The neighbours of a cell, where cells are numbered row by row.
pub fn around(at: usize, columns: usize, rows: usize) -> impl Iterator<Item = usize> {
    let near = |line: usize, lines: usize| line.saturating_sub(1)..lines.min(line + 2);
    let (down, across) = (near(at / columns, rows), near(at % columns, columns));
    let block = down.flat_map(move |row| across.clone().map(move |column| row * columns + column));
    block.filter(move |&other| other != at)
}

impl Position {
    /// The board with these rows, from the top.
    pub fn new(rows: &[Vec<Seen>]) -> Result<Self, Message> {
        let columns = rows.first().map_or(0, Vec::len);
        ensure_size(columns, rows.len())?;
        if let Some(row) = rows.iter().find(|row| row.len() != columns) {
            return Err(message!("mines-ragged", given = row.len(), expected = columns));
        }
        let cells = rows.concat();
        let is_too_high = |seen: &Seen| matches!(seen, Seen::Number(9..));
        ensure!(!cells.iter().any(is_too_high), message!("mines-symbol", text = "9"));
        Ok(Self { columns, cells })
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// Row by row from the top.
    pub fn cells(&self) -> &[Seen] {
        &self.cells
    }

    /// The cell at a place in [`Position::cells`].
    pub fn cell(&self, at: usize) -> Cell {
        Cell { row: at / self.columns, column: at % self.columns }
    }

    /// The place of a cell in [`Position::cells`], if it is on the board.
    pub fn place(&self, Cell { row, column }: Cell) -> Option<usize> {
        (row < self.rows() && column < self.columns).then(|| row * self.columns + column)
    }

    /// The places of the cells that show no number.
    #[doc(hidden)]
    pub fn closed(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&at| self.number(at).is_none())
    }

    /// Each number, after its place.
    #[doc(hidden)]
    pub fn clues(&self) -> impl Iterator<Item = (usize, u8)> {
        (0..self.cells.len()).filter_map(|at| Some((at, self.number(at)?)))
    }

    pub(super) fn number(&self, at: usize) -> Option<u8> {
        if let Seen::Number(number) = self.cells[at] { Some(number) } else { None }
    }

    pub(super) fn around(&self, at: usize) -> impl Iterator<Item = usize> {
        around(at, self.columns, self.rows())
    }
}

impl TryFrom<Vec<String>> for Position {
    type Error = Message;

    fn try_from(rows: Vec<String>) -> Result<Self, Message> {
        let seen = |symbol| match symbol {
            '?' => Ok(Seen::Closed),
            '*' => Ok(Seen::Flag),
            '0'..='8' => Ok(Seen::Number(symbol as u8 - b'0')),
            _ => Err(message!("mines-symbol", text = symbol.to_string())),
        };
        let rows = rows.iter().map(|row| row.chars().map(seen).collect());
        Self::new(&rows.collect::<Result<Vec<_>, _>>()?)
    }
}

impl From<Position> for Vec<String> {
    fn from(position: Position) -> Self {
        let symbol = |seen: &Seen| match *seen {
            Seen::Closed => '?',
            Seen::Flag => '*',
            Seen::Number(number) => char::from(b'0' + number),
        };
        let rows = position.cells.chunks(position.columns);
        rows.map(|row| row.iter().map(symbol).collect()).collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl FromStr for Cell {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let line = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
        let read = || {
            let (row, column) = text.strip_prefix('r')?.split_once('c')?;
            Some(Self { row: line(row)?, column: line(column)? })
        };
        read().ok_or_else(|| message!("mines-bad-cell"))
    }
}

crate::stored_as_text!(Cell);
