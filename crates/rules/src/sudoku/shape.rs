//! The empty grid: which cells must differ.

use std::sync::{Arc, OnceLock};

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Unit};
use crate::ensure;

/// The fewest rows.
pub const SMALLEST: usize = 4;
/// The most rows.
pub const LARGEST: usize = 36;

/// A grid's size, regions and diagonals. Clones are cheap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Shape(Arc<Parts>);

#[derive(Debug, PartialEq, Eq)]
struct Parts {
    size: usize,
    regions: Vec<u8>,
    usual_boxes: bool,
    diagonal: bool,
    units: Vec<(Unit, Vec<usize>)>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Stored {
    #[serde(default = "nine")]
    size: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    regions: Vec<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    diagonal: bool,
}

fn nine() -> usize {
    9
}

fn admit(size: usize) -> Result<(), Message> {
    let fault = message!("sudoku-size", size = size, least = SMALLEST, most = LARGEST);
    ensure!((SMALLEST..=LARGEST).contains(&size), fault);
    Ok(())
}

fn boxes(width: usize, height: usize) -> Vec<u8> {
    let size = width * height;
    (0..size * size).map(|at| (at / size / height * height + at % size / width) as u8).collect()
}

impl Shape {
    /// Boxes as near to square as can be, lying flat: 3 wide and 2 high for size 6.
    pub fn new(size: usize) -> Result<Self, Message> {
        static USUAL: [OnceLock<Shape>; LARGEST + 1] = [const { OnceLock::new() }; _];
        admit(size)?;
        let height = Self::usual_height(size).ok_or(message!("sudoku-no-boxes", size = size))?;
        Ok(USUAL[size].get_or_init(|| Self::of(size, boxes(size / height, height), false)).clone())
    }

    /// Boxes of this many columns and rows.
    pub fn with_boxes(width: usize, height: usize) -> Result<Self, Message> {
        admit(width.saturating_mul(height))?;
        Ok(Self::of(width * height, boxes(width, height), false))
    }

    /// Any regions: a label for each cell, row by row.
    pub fn jigsaw(labels: &[u8]) -> Result<Self, Message> {
        let size = labels.len().isqrt();
        ensure!(size * size == labels.len(), message!("sudoku-length", given = labels.len()));
        admit(size)?;
        let mut firsts: Vec<u8> = Vec::new();
        for (at, label) in labels.iter().enumerate() {
            if !firsts.contains(label) {
                let given = labels.iter().filter(|other| *other == label).count();
                let cell = Cell::at(at, size).to_string();
                ensure!(
                    given == size,
                    message!("sudoku-region", cell = cell, given = given, size = size)
                );
                firsts.push(*label);
            }
        }
        let number = |label| firsts.iter().position(|first| first == label).unwrap_or(0) as u8;
        Ok(Self::of(size, labels.iter().map(number).collect(), false))
    }

    /// The two long diagonals must also hold each digit once.
    #[must_use]
    pub fn with_diagonals(&self) -> Self {
        Self::of(self.size(), self.0.regions.clone(), true)
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.0.size
    }

    fn of(size: usize, regions: Vec<u8>, diagonal: bool) -> Self {
        let kinds = [Unit::Box, Unit::Row, Unit::Column];
        let mut units: Vec<Unit> = kinds.iter().flat_map(|kind| (0..size).map(kind)).collect();
        units.extend((0..2).map(Unit::Diagonal).filter(|_| diagonal));
        let holds = |unit: Unit, at: usize| match unit {
            Unit::Box(number) => usize::from(regions[at]) == number,
            Unit::Row(number) => at / size == number,
            Unit::Column(number) => at % size == number,
            Unit::Diagonal(0) => at / size == at % size,
            Unit::Diagonal(_) => at / size + at % size == size - 1,
        };
        let cells = |unit| (unit, (0..size * size).filter(|&at| holds(unit, at)).collect());
        let units = units.into_iter().map(cells).collect();
        let usual = |height| regions == boxes(size / height, height);
        let usual_boxes = Self::usual_height(size).is_some_and(usual);
        Self(Arc::new(Parts { size, regions, usual_boxes, diagonal, units }))
    }
}

#[doc(hidden)]
impl Shape {
    pub fn usual_height(size: usize) -> Option<usize> {
        (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))
    }

    pub fn area(&self) -> usize {
        self.0.regions.len()
    }

    /// Bit `digit - 1` for every digit.
    pub fn all_digits(&self) -> u64 {
        (1 << self.size()) - 1
    }

    pub fn regions(&self) -> &[u8] {
        &self.0.regions
    }

    /// The boxes, the rows, the columns and any diagonals, each with its cells.
    pub fn units(&self) -> &[(Unit, Vec<usize>)] {
        &self.0.units
    }

    /// The usual boxes, and no diagonals.
    pub fn is_ordinary(&self) -> bool {
        self.0.usual_boxes && !self.0.diagonal
    }

    /// Whether `solution` keeps the `clues`, and has each digit in each unit.
    pub fn is_solved(&self, clues: &[u8], solution: &[u8]) -> bool {
        let kept = |kept: bool, (&clue, &digit): (&u8, &u8)| {
            kept & ((clue == 0) | (clue == digit)) & (usize::from(digit) <= self.size())
        };
        let digits = |cells: &[usize]| cells.iter().fold(0, |seen, &at| seen | 1 << solution[at]);
        solution.len() == self.area()
            && clues.iter().zip(solution).fold(clues.len() == self.area(), kept)
            && self.units().iter().all(|(_, cells)| self.all_digits() << 1 == digits(cells))
    }
}

impl TryFrom<Stored> for Shape {
    type Error = Message;

    fn try_from(stored: Stored) -> Result<Self, Message> {
        let shape = match stored.regions.is_empty() {
            true => Self::new(stored.size)?,
            false => Self::jigsaw(&stored.regions)?,
        };
        ensure!(shape.size() == stored.size, message!("sudoku-length", given = shape.area()));
        Ok(if stored.diagonal { shape.with_diagonals() } else { shape })
    }
}

impl From<Shape> for Stored {
    fn from(Shape(parts): Shape) -> Self {
        let regions = parts.regions.iter().filter(|_| !parts.usual_boxes).map(|region| region + 1);
        Self { size: parts.size, regions: regions.collect(), diagonal: parts.diagonal }
    }
}
