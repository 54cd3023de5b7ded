//! A ruled grid of numbers or words: a sudoku, a magic square, a minefield, a track.

mod lettering;
mod paint;
mod pencil;
mod plan;
mod terminal;
mod words;

pub(crate) use plan::{Measured, Plan};

use crate::palette::{self, Colour};

/// A grid of cells.
///
/// A terminal leaves out the links and writes pencil marks in a row, as forums do. Without colour
/// it puts `!` after what is [`Ink::Wrong`], `*` after a cell in [`Fill::Focus`] or with a mark of
/// [`Tint::Pattern`], and `-` before the marks that are [`Tint::Removed`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    /// The width in cells.
    pub columns: usize,
    /// The height in cells.
    pub rows: usize,
    /// Row by row from the top. Any that are missing are empty.
    pub entries: Vec<Entry>,
    /// Empty, or one a cell: thick lines part different regions.
    pub regions: Vec<u32>,
    /// Whether rows and columns are numbered from 1, on the left and above.
    pub numbered: bool,
    /// Empty, or an unframed margin with an entry for each row. One more stands at the top
    /// corner, where the rising diagonal ends.
    pub right: Vec<Entry>,
    /// Empty, or an unframed margin with an entry for each column. One more stands at the corner,
    /// where the falling diagonal ends.
    pub below: Vec<Entry>,
    /// Pencil marks stand in a small square grid this wide.
    pub pencil_columns: usize,
    /// Arrows between pencil marks.
    pub links: Vec<Link>,
}

/// What is in a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Shrunk to fit, and wrapped at spaces. It is left out of cells too small to read.
    pub text: String,
    /// A small second line under the text.
    pub note: String,
    /// The colour of the text.
    pub ink: Ink,
    /// The colour of the cell.
    pub fill: Fill,
    /// An inner square in the colour of this class.
    pub inset: Option<u32>,
    /// Candidates.
    pub pencil: Vec<Pencil>,
}

/// The colour of an entry's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// Black, for what was given.
    #[default]
    Plain,
    /// Blue.
    Found,
    /// Red.
    Wrong,
    /// Grey.
    Faint,
}

/// The colour of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fill {
    /// The paper's.
    #[default]
    None,
    /// Light grey.
    Shade,
    /// Pale yellow.
    Focus,
    /// Pale green.
    Good,
    /// Pale red.
    Bad,
    /// The colour of this class, counted from 0.
    Class(u32),
    /// From 0, pale, to 255, hot. It darkens steadily, so it reads in greyscale.
    Heat(u8),
    /// There is no cell here, and so no lines.
    Void,
}

/// A small mark in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pencil {
    /// Its place in the small grid, from 0, row by row.
    pub place: u8,
    /// A character or two.
    pub text: String,
    /// Its part in an argument.
    pub tint: Tint,
}

/// How a pencil mark stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tint {
    /// It does not.
    #[default]
    None,
    /// On a green disc.
    Pattern,
    /// On a blue disc.
    Other,
    /// Red, and struck out.
    Removed,
}

/// An arrow from one pencil mark to another. One that leaves the grid is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// A cell and a place in it.
    pub from: (usize, u8),
    /// A cell and a place in it.
    pub to: (usize, u8),
    /// Solid, or else dashed.
    pub strong: bool,
}

/// What runs between two neighbouring cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Border {
    None,
    Thin,
    Thick,
}

static BLANK: Entry = Entry {
    text: String::new(),
    note: String::new(),
    ink: Ink::Plain,
    fill: Fill::None,
    inset: None,
    pencil: Vec::new(),
};

impl Cells {
    pub(crate) fn area(&self) -> usize {
        self.columns.max(1).saturating_mul(self.rows.max(1))
    }

    fn entry(&self, column: usize, row: usize) -> &Entry {
        self.entries.get(row * self.columns + column).unwrap_or(&BLANK)
    }

    /// The entries of the grid, each after its column and row.
    fn placed(&self) -> impl Iterator<Item = (usize, usize, &Entry)> {
        let places = (0..self.rows).flat_map(|row| (0..self.columns).map(move |at| (at, row)));
        places.zip(&self.entries).map(|((column, row), entry)| (column, row, entry))
    }

    /// The region of a cell, or nothing where there is no cell.
    fn region(&self, column: usize, row: usize) -> Option<u32> {
        let is_inside = column < self.columns && row < self.rows;
        (is_inside && self.entry(column, row).fill != Fill::Void)
            .then(|| self.regions.get(row * self.columns + column).copied().unwrap_or(0))
    }

    fn border_left_of(&self, column: usize, row: usize) -> Border {
        Border::between(self.region(column.wrapping_sub(1), row), self.region(column, row))
    }

    fn border_above(&self, column: usize, row: usize) -> Border {
        Border::between(self.region(column, row.wrapping_sub(1)), self.region(column, row))
    }

    /// The margins' entries that stand right of the grid: the rows' and both corners'.
    fn right_side(&self) -> impl Iterator<Item = &Entry> {
        self.right.iter().take(self.rows + 1).chain(self.below.get(self.columns))
    }
}

impl Border {
    fn between(first: Option<u32>, second: Option<u32>) -> Self {
        match (first, second) {
            (None, None) => Self::None,
            _ if first == second => Self::Thin,
            _ => Self::Thick,
        }
    }
}

impl Ink {
    fn colour(self) -> Colour {
        match self {
            Self::Plain => palette::INK,
            Self::Found => palette::REPLY,
            Self::Wrong => Colour(196, 30, 30),
            Self::Faint => Colour(128, 126, 122),
        }
    }
}

impl Fill {
    fn colour(self) -> Option<Colour> {
        match self {
            Self::None | Self::Void => None,
            Self::Shade => Some(Colour(230, 229, 226)),
            Self::Focus => Some(Colour(255, 243, 176)),
            Self::Good => Some(Colour(200, 234, 194)),
            Self::Bad => Some(Colour(250, 204, 198)),
            Self::Class(class) => Some(palette::class(class)),
            Self::Heat(heat) => Some(heat_colour(heat)),
        }
    }
}

/// Cream through amber to a red that still bears black figures. Having only 64 steps keeps big
/// pictures small.
fn heat_colour(heat: u8) -> Colour {
    const STOPS: [[f32; 3]; 3] = [[255., 251., 236.], [251., 196., 106.], [228., 92., 62.]];
    let along = f32::from(heat / 4) / 31.5;
    let stop = usize::from(along > 1.0);
    let (from, to, share) = (STOPS[stop], STOPS[stop + 1], along - stop as f32);
    let channel = |at: usize| (from[at] + (to[at] - from[at]) * share).round() as u8;
    Colour(channel(0), channel(1), channel(2))
}

impl Tint {
    fn disc(self) -> Option<Colour> {
        match self {
            Self::None => None,
            Self::Pattern => Some(Colour(150, 218, 140)),
            Self::Other => Some(Colour(160, 200, 246)),
            Self::Removed => Some(Colour(252, 214, 208)),
        }
    }
}
