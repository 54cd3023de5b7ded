//! A grid with its clues, and the symbols in which it is written.

use std::collections::BTreeMap;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::names::no_such;
use super::{Cell, Shape};
use crate::ensure;

/// A sudoku: its shape, its clues and any pencil marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Puzzle {
    shape: Shape,
    symbols: Symbols,
    clues: Vec<u8>,
    /// The digits that an empty cell is limited to, as bits.
    marks: BTreeMap<usize, u64>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Stored {
    grid: String,
    #[serde(flatten)]
    shape: Shape,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    symbols: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    marks: BTreeMap<Cell, Vec<u8>>,
}

/// One ASCII letter or figure for each digit; or none, for plain numbers.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(String);

impl Symbols {
    pub fn new(symbols: &str, size: usize) -> Result<Self, Message> {
        let is_new =
            |(at, c): (usize, char)| c.is_ascii_alphanumeric() && !symbols[..at].contains(c);
        let fits = symbols.len() == size && symbols.char_indices().all(is_new);
        ensure!(symbols.is_empty() || fits, message!("sudoku-symbols", size = size));
        Ok(Self(if "123456789".starts_with(symbols) { "" } else { symbols }.to_owned()))
    }

    pub fn of(&self, digit: u8) -> String {
        match (digit, self.0.as_bytes().get(usize::from(digit).wrapping_sub(1))) {
            (0, _) => ".".to_owned(),
            (_, Some(&symbol)) => char::from(symbol).to_string(),
            _ => digit.to_string(),
        }
    }

    /// The cells in one line. Numbers have spaces between them if any can be over 9.
    pub fn line(&self, digits: &[u8]) -> String {
        let gap = if self.0.is_empty() && digits.len() > 81 { " " } else { "" };
        digits.iter().map(|&digit| self.of(digit)).collect::<Vec<_>>().join(gap)
    }

    /// Reads exactly what [`Symbols::line`] writes.
    pub fn digits(&self, line: &str, size: usize) -> Result<Vec<u8>, Message> {
        let words: Vec<&str> = match self.0.is_empty() && size > 9 {
            true => line.split(' ').collect(),
            false => line.split_inclusive(|_| true).collect(),
        };
        ensure!(words.len() == size * size, message!("sudoku-length", given = words.len()));
        let known: Vec<String> = (0..=size as u8).map(|digit| self.of(digit)).collect();
        let digit =
            |word| known.iter().position(|symbol| symbol == word).ok_or_else(|| no_such(word));
        words.into_iter().map(|word| Ok(digit(word)? as u8)).collect()
    }
}

impl Puzzle {
    /// The clues go row by row, with 0 for an empty cell.
    pub fn new(shape: Shape, clues: Vec<u8>) -> Result<Self, Message> {
        ensure!(clues.len() == shape.area(), message!("sudoku-length", given = clues.len()));
        match clues.iter().find(|&&clue| usize::from(clue) > shape.size()) {
            Some(clue) => Err(no_such(&clue.to_string())),
            None => Ok(Self { shape, symbols: Symbols::default(), clues, marks: BTreeMap::new() }),
        }
    }

    /// Its size, regions and diagonals.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Row by row, with 0 for an empty cell.
    pub fn clues(&self) -> &[u8] {
        &self.clues
    }
}

#[doc(hidden)]
impl Puzzle {
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Limits an empty cell to these digits.
    pub fn mark(&mut self, at: usize, digits: u64) {
        self.marks.insert(at, digits & self.shape.all_digits());
    }

    pub fn size(&self) -> usize {
        self.shape.size()
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// What the cell's own clue or marks allow, as bits.
    pub fn allowed(&self, at: usize) -> u64 {
        match self.clues[at] {
            0 => self.marks.get(&at).copied().unwrap_or(self.shape.all_digits()),
            clue => 1 << (clue - 1),
        }
    }

    /// The puzzle with the clues and marks of only these cells.
    #[must_use]
    pub fn only(&self, cells: &[usize]) -> Self {
        let mut part = self.clone();
        part.clues.fill(0);
        cells.iter().for_each(|&at| part.clues[at] = self.clues[at]);
        part.marks.retain(|at, _| cells.contains(at));
        part
    }

    pub fn is_solved_by(&self, solution: &[u8]) -> bool {
        self.shape.is_solved(&self.clues, solution)
            && self.marks.iter().all(|(&at, digits)| digits >> (solution[at] - 1) & 1 == 1)
    }

    /// The digits of a solution that is written in one line.
    pub fn solution(&self, line: &str) -> Result<Vec<u8>, Message> {
        let digits = self.symbols.digits(line, self.size())?;
        ensure!(self.is_solved_by(&digits), message!("fault-sudoku-solution"));
        Ok(digits)
    }
}

impl TryFrom<Stored> for Puzzle {
    type Error = Message;

    fn try_from(stored: Stored) -> Result<Self, Message> {
        let size = stored.shape.size();
        let symbols = Symbols::new(&stored.symbols, size)?;
        let mut puzzle = Self::new(stored.shape, symbols.digits(&stored.grid, size)?)?;
        for (cell, digits) in stored.marks {
            let at = cell.index(size)?;
            let is_digit = |&digit: &u8| (1..=size).contains(&digit.into());
            ensure!(
                puzzle.clues[at] == 0 && digits.iter().all(is_digit),
                no_such(&cell.to_string())
            );
            puzzle.mark(at, digits.iter().fold(0, |bits, digit| bits | 1 << (digit - 1)));
        }
        Ok(puzzle.with_symbols(symbols))
    }
}

impl From<Puzzle> for Stored {
    fn from(puzzle: Puzzle) -> Self {
        let size = puzzle.size();
        let digits =
            |bits: u64| (1..=size as u8).filter(|digit| bits >> (digit - 1) & 1 == 1).collect();
        let marks = puzzle.marks.iter().map(|(&at, &bits)| (Cell::at(at, size), digits(bits)));
        let (grid, marks) = (puzzle.symbols.line(&puzzle.clues), marks.collect());
        Self { grid, shape: puzzle.shape, symbols: puzzle.symbols.0, marks }
    }
}
