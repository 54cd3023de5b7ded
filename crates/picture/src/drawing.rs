//! The primitives that every back end draws: shapes, stamps and runs of squares.
//!
//! Lengths are in pixels, and y points down.

use std::collections::HashMap;

use tiny_skia::{Path, PathBuilder, Point};

use crate::palette::Colour;
use crate::{Figure, Token};

/// Long paths are slow in the rasteriser and in TeX, so lines go in batches.
const LINES_IN_PATH: usize = 128;

#[derive(Default)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    /// What back ends multiply every length by: below 1 only if no square size fits the paper.
    pub scale: f32,
    pub title: String,
    /// Groups of shapes that are defined once and stamped many times.
    pub symbols: Vec<Vec<Shape>>,
    /// From back to front, on white paper.
    pub items: Vec<Item>,
    /// What comes and goes above the items, from back to front. Only SVG has any.
    pub actors: Vec<Actor>,
    /// How long their play lasts before it starts again.
    pub seconds: f32,
    symbol_numbers: HashMap<Symbol, usize>,
}

/// Items that show for a time, in seconds.
pub struct Actor {
    pub items: Vec<Item>,
    pub from: f32,
    /// Without an end it stays, and is part of the still picture.
    pub until: Option<f32>,
    /// The line along which its origin moves meanwhile.
    pub track: Option<Path>,
}

pub enum Item {
    Shape(Shape),
    Stamp { symbol: usize, at: Point },
    Runs(Runs),
}

/// A path, filled by the non-zero rule and then stroked with round caps and joins.
pub struct Shape {
    pub path: Path,
    pub fill: Option<Colour>,
    pub pen: Option<Pen>,
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
}

/// What a symbol shows. Sizes are whole pixels, and all squares in a drawing have one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symbol {
    Piece { figure: Figure, black: bool },
    Glyph { character: char, size: u32, colour: Colour },
    Hatching,
    Token(Token),
}

/// Where a board's squares lie. Both the corner and the side are whole pixels.
#[derive(Clone, Copy)]
pub struct Grid {
    pub corner: Point,
    pub square: f32,
}

/// Horizontal stretches of squares painted alike, which keeps big boards small.
pub struct Runs {
    pub grid: Grid,
    pub colour: Colour,
    pub pattern: Pattern,
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub row: u32,
    pub column: u32,
    pub length: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Solid,
    /// The first square of a run, the third, and so on.
    Alternate,
    /// A disc in each square, of this diameter in squares.
    Discs(f32),
    /// A smaller square in each square, with this side.
    Squares(f32),
}

impl Drawing {
    pub fn lines(&mut self, lines: &[(Point, Point)], pen: Pen) {
        for batch in lines.chunks(LINES_IN_PATH) {
            self.items.extend(Shape::lines(batch, pen).map(Item::Shape));
        }
    }

    /// Puts `symbol` with its origin at `at`, asking for its shapes only the first time.
    pub fn stamp(&mut self, symbol: Symbol, at: Point, shapes: impl FnOnce() -> Vec<Shape>) {
        let symbol = *self.symbol_numbers.entry(symbol).or_insert_with(|| {
            self.symbols.push(shapes());
            self.symbols.len() - 1
        });
        self.items.push(Item::Stamp { symbol, at });
    }

    /// Makes an [`Actor`] of what `draw` adds.
    pub fn during(
        &mut self,
        from: f32,
        until: Option<f32>,
        track: Option<Path>,
        draw: impl FnOnce(&mut Self),
    ) {
        let before = self.items.len();
        draw(self);
        let items = self.items.split_off(before);
        self.actors.push(Actor { items, from, until, track });
    }

    pub fn runs(&mut self, grid: Grid, colour: Colour, pattern: Pattern, runs: Vec<Run>) {
        if !runs.is_empty() {
            self.items.push(Item::Runs(Runs { grid, colour, pattern, runs }));
        }
    }
}

impl Shape {
    pub fn filled(path: Path, colour: Colour) -> Self {
        Self { path, fill: Some(colour), pen: None }
    }

    pub fn stroked(path: Path, pen: Pen) -> Self {
        Self { path, fill: None, pen: Some(pen) }
    }

    pub fn lines(lines: &[(Point, Point)], pen: Pen) -> Option<Self> {
        let mut path = PathBuilder::new();
        for (from, to) in lines {
            path.move_to(from.x, from.y);
            path.line_to(to.x, to.y);
        }
        Some(Self::stroked(path.finish()?, pen))
    }
}

impl Grid {
    /// The top left corner of a square.
    pub fn corner_of(self, column: usize, row: usize) -> Point {
        self.corner + Point::from_xy(column as f32 * self.square, row as f32 * self.square)
    }

    pub fn centre_of(self, column: usize, row: usize) -> Point {
        self.corner_of(column, row) + Point::from_xy(self.square / 2.0, self.square / 2.0)
    }
}

/// The maximal stretches of `0..length` on which `holds` is true, as start and length.
pub fn stretches(
    length: usize,
    holds: impl Fn(usize) -> bool,
) -> impl Iterator<Item = (usize, usize)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = (next..length).find(|&index| holds(index))?;
        next = (start..length).find(|&index| !holds(index)).unwrap_or(length);
        Some((start, next - start))
    })
}

/// The runs that cover the squares whose column and row satisfy `holds`.
pub fn runs_where(columns: usize, rows: usize, holds: impl Fn(usize, usize) -> bool) -> Vec<Run> {
    let mut runs = Vec::new();
    for row in 0..rows {
        runs.extend(stretches(columns, |column| holds(column, row)).map(|(column, length)| Run {
            row: row as u32,
            column: column as u32,
            length: length as u32,
        }));
    }
    runs
}
