//! Fitting text into a cell. Sizes here are shares of the cell's side.

use tiny_skia::Point;

use super::{Entry, Ink};
use crate::drawing::Drawing;
use crate::palette::Colour;
use crate::text;

/// The smallest font size, in pixels, that is worth drawing.
pub const SMALLEST: f32 = 8.0;
const LARGEST: f32 = 0.58;
const LARGEST_WITH_NOTE: f32 = 0.42;
const LARGEST_NOTE: f32 = 0.22;
const LINE_SPACING: f32 = 1.15;
/// Below this size, letters start on whole pixels, which is sharper and far quicker to draw.
const SNAPPED: f32 = 20.0;

/// The share of a cell that text may span.
fn room(entry: &Entry) -> f32 {
    match entry.inset {
        Some(_) => 0.54,
        None if is_wordy(&entry.text) => 0.88,
        None => 0.78,
    }
}

pub fn is_wordy(text: &str) -> bool {
    text.chars().filter(|character| character.is_alphabetic()).nth(3).is_some()
}

fn lines(entry: &Entry, size: f32) -> Vec<String> {
    text::wrap(&entry.text, |line| text::width(line, size) <= room(entry))
}

/// The largest size at which an entry's text fits.
pub fn fitting_size(entry: &Entry) -> f32 {
    let (largest, height) =
        if entry.note.is_empty() { (LARGEST, room(entry)) } else { (LARGEST_WITH_NOTE, 0.58) };
    let words = entry.text.split([' ', '\n']).map(|word| text::width(word, 1.0));
    let mut size = largest.min(room(entry) / words.fold(0.0, f32::max));
    if entry.inset.is_some() {
        size = size.min(0.4);
    }
    if entry.text.contains([' ', '\n']) {
        while lines(entry, size).len() as f32 * LINE_SPACING * size > height {
            size *= 0.92;
        }
    }
    size
}

pub fn fitting_note_size(entry: &Entry) -> f32 {
    LARGEST_NOTE.min(0.86 / text::width(&entry.note, 1.0))
}

/// Draws the text and the note of a cell whose side is `side` pixels.
pub fn draw(drawing: &mut Drawing, entry: &Entry, centre: Point, side: f32, sizes: [f32; 2]) {
    let [size, note_size] = sizes.map(|size| (size * side).floor());
    let has_note = !entry.note.is_empty() && note_size >= SMALLEST;
    if size >= SMALLEST {
        let lines = lines(entry, size / side);
        let middle = centre.y - if has_note { 0.13 * side } else { 0.0 };
        for (index, line) in lines.iter().enumerate() {
            let offset = (index as f32 - (lines.len() - 1) as f32 / 2.0) * LINE_SPACING * size;
            let at = Point::from_xy(centre.x, middle + offset);
            centred(drawing, line, at, size, entry.ink.colour());
        }
    }
    if has_note {
        let at = Point::from_xy(centre.x, centre.y + 0.31 * side);
        let ink = if entry.ink == Ink::Wrong { Ink::Wrong } else { Ink::Plain };
        centred(drawing, &entry.note, at, note_size, ink.colour());
    }
}

/// One line whose capitals are centred on a point.
pub fn centred(drawing: &mut Drawing, line: &str, at: Point, size: f32, colour: Colour) {
    let baseline = at.y + text::CAP_HEIGHT * size / 2.0;
    if size >= SNAPPED || is_wordy(line) {
        return text::draw_in(colour, drawing, line, at.x, baseline, size);
    }
    let step = |character| text::advance(character, size).round();
    let mut left = (at.x - line.chars().map(step).sum::<f32>() / 2.0).round();
    for character in line.chars() {
        text::stamp(drawing, character, Point::from_xy(left, baseline.round()), size, colour);
        left += step(character);
    }
}
