//! The measurements of a grid of cells.

use super::lettering::{fitting_note_size, fitting_size, is_wordy};
use super::{Cells, Entry};
use crate::text;

/// Up to this many cells keep a legible side, and the whole drawing shrinks instead.
const MOST_ALWAYS_LETTERED: usize = 40 * 40;
const LEGIBLE_SQUARE: f32 = 36.0;

/// What does not depend on the size of a square. Font sizes are shares of a cell's side.
pub struct Plan<'a> {
    pub cells: &'a Cells,
    /// A cell's side in squares: words and pencil marks need more room than a digit.
    zoom: f32,
    number_size: f32,
    word_size: f32,
    note_size: f32,
    pub(super) margin_size: f32,
    /// The width of the widest entry on the right, in font sizes.
    right_width: f32,
}

impl<'a> Plan<'a> {
    pub fn new(cells: &'a Cells) -> Self {
        let entries = || cells.placed().map(|(_, _, entry)| entry);
        let written = || entries().filter(|entry| !entry.text.is_empty());
        // Numbers look best in one size. One long word should not shrink all the others.
        let numbers = written().filter(|entry| !is_wordy(&entry.text));
        let number_size = numbers.map(fitting_size).fold(0.6, f32::min);
        let mut words: Vec<_> =
            written().filter(|entry| is_wordy(&entry.text)).map(fitting_size).collect();
        words.sort_by(f32::total_cmp);
        let word_size = words.get(words.len() / 4).map_or(0.0, |size| size.min(0.26));
        let largest_note = if words.is_empty() { 1.0 } else { 0.17 };
        let noted = entries().filter(|entry| !entry.note.is_empty());
        let note_size = noted.map(fitting_note_size).fold(largest_note, f32::min).max(0.14);

        let width = |entry: &Entry| text::width(&entry.text, 1.0);
        let widest_below = cells.below.iter().take(cells.columns).map(width).fold(0.0, f32::max);
        let has_pencil = entries().any(|entry| !entry.pencil.is_empty());
        let pencil_zoom = if has_pencil { cells.pencil_columns.min(16) as f32 / 3.0 } else { 0.0 };
        Self {
            cells,
            zoom: pencil_zoom.max(if words.is_empty() { 1.0 } else { 1.75 }),
            number_size,
            word_size,
            note_size,
            margin_size: number_size.min(0.4).min(0.86 / widest_below),
            right_width: cells.right_side().map(width).fold(0.0, f32::max),
        }
    }

    /// The sizes of an entry's text and note.
    pub(super) fn sizes(&self, entry: &Entry) -> [f32; 2] {
        let is_wordy = self.word_size > 0.0 && entry.text.contains(char::is_alphabetic);
        let size =
            if is_wordy { self.word_size.min(fitting_size(entry)) } else { self.number_size };
        [size, self.note_size.min(fitting_note_size(entry))]
    }

    pub(super) fn largest_size(&self) -> f32 {
        self.number_size.max(self.word_size)
    }

    pub fn measure(&'a self, square: f32) -> Measured<'a> {
        let least = if self.cells.area() <= MOST_ALWAYS_LETTERED { LEGIBLE_SQUARE } else { 1.0 };
        let square = square.max(least);
        let side = (square * self.zoom).round();
        // A big grid is seen from afar, so its labels grow with it.
        let mean_side = (self.cells.area() as f32).sqrt() * side;
        let label_size = (8.0 + square / 4.0).max(mean_side / 64.0).round();
        Measured { plan: self, side, label_size }
    }
}

/// A grid measured for one size of square, in pixels.
pub struct Measured<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) side: f32,
    /// The font size of the caption, which sets the margins too.
    pub label_size: f32,
}

impl Measured<'_> {
    /// The width of the cells alone.
    pub fn inner_width(&self) -> f32 {
        self.plan.cells.columns as f32 * self.side
    }

    pub fn width(&self) -> f32 {
        self.inner_width() + 2.0 * self.side_margin()
    }

    pub fn height(&self) -> f32 {
        let cells = self.plan.cells;
        let below = if cells.below.is_empty() { 0.0 } else { self.margin_height() };
        self.top_margin() + cells.rows as f32 * self.side + below + 0.4 * self.label_size
    }

    /// The font size of the numbers of rows and columns.
    pub(super) fn numbering_size(&self) -> f32 {
        (0.8 * self.label_size).round()
    }

    pub(super) fn margin_height(&self) -> f32 {
        2.0 * self.plan.margin_size * self.side
    }

    pub(super) fn right_width(&self) -> f32 {
        let size = self.plan.margin_size * self.side;
        if self.plan.right_width > 0.0 { (self.plan.right_width + 1.0) * size } else { 0.0 }
    }

    pub(super) fn top_margin(&self) -> f32 {
        let cells = self.plan.cells;
        let numbers = if cells.numbered { self.numbering_size() } else { 0.0 };
        let corner = if cells.right.len() > cells.rows { self.margin_height() } else { 0.0 };
        self.label_size + numbers.max(corner)
    }

    /// The same on both sides, so that the caption is centred under the cells.
    fn side_margin(&self) -> f32 {
        let cells = self.plan.cells;
        let widest = text::width(&cells.rows.to_string(), self.numbering_size());
        self.label_size + self.right_width().max(if cells.numbered { widest } else { 0.0 })
    }
}
