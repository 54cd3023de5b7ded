//! Text as outlines from the embedded font.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Point, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::drawing::{Drawing, Shape, Symbol};
use crate::palette::{Colour, INK};

/// The height of capitals and digits, as a share of the font size.
pub const CAP_HEIGHT: f32 = 0.714;

/// Noto Serif cut down to the Latin, Greek and Cyrillic letters of Europe and some punctuation,
/// with `−≤≥` from Noto Sans Math. Any other character shows as a box.
static FONT: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(include_bytes!("../font/NotoSerif-Subset.ttf"), 0).expect("the font is valid")
});

/// The glyphs that are laid over one another to make a character, each centred on the first.
fn glyphs(character: char) -> impl Iterator<Item = GlyphId> {
    let parts = if character == '≠' { [Some('='), Some('/')] } else { [Some(character), None] };
    parts.into_iter().flatten().map(|part| FONT.glyph_index(part).unwrap_or_default())
}

fn units_wide(glyph: GlyphId) -> f32 {
    FONT.glyph_hor_advance(glyph).unwrap_or(0).into()
}

pub fn advance(character: char, size: f32) -> f32 {
    glyphs(character).next().map_or(0.0, units_wide) * size / f32::from(FONT.units_per_em())
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|character| advance(character, size)).sum()
}

/// A character's outline with the origin at the start of its baseline; none for a space.
pub fn outline(character: char, size: f32) -> Option<Path> {
    let (mut whole, scale) = (PathBuilder::new(), size / f32::from(FONT.units_per_em()));
    for glyph in glyphs(character) {
        let mut tracer = Tracer(PathBuilder::new());
        FONT.outline_glyph(glyph, &mut tracer)?;
        let shift = (advance(character, size) - units_wide(glyph) * scale) / 2.0;
        let placed = Transform::from_scale(scale, -scale).post_translate(shift, 0.0);
        whole.push_path(&tracer.0.finish()?.transform(placed)?);
    }
    whole.finish()
}

/// Draws one line, centred on `x`. The size is in whole pixels.
pub fn draw(drawing: &mut Drawing, text: &str, x: f32, baseline: f32, size: f32) {
    draw_in(INK, drawing, text, x, baseline, size);
}

pub fn draw_in(
    colour: Colour,
    drawing: &mut Drawing,
    text: &str,
    x: f32,
    baseline: f32,
    size: f32,
) {
    let mut at = Point::from_xy(x - width(text, size) / 2.0, baseline.round());
    for character in text.chars() {
        stamp(drawing, character, at, size, colour);
        at.x += advance(character, size);
    }
}

/// Draws one character from the start of its baseline.
pub fn stamp(drawing: &mut Drawing, character: char, at: Point, size: f32, colour: Colour) {
    if !character.is_whitespace() {
        drawing.stamp(Symbol::Glyph { character, size: size as u32, colour }, at, || {
            Vec::from_iter(outline(character, size).map(|path| Shape::filled(path, colour)))
        });
    }
}

/// Breaks a caption at line feeds, and at spaces until each line `fits` or is a single word.
/// Other control characters count as spaces.
pub fn wrap(caption: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in caption.trim_end().lines() {
        let mut words =
            paragraph.split(|c: char| c == ' ' || c.is_control()).filter(|w| !w.is_empty());
        let mut line = words.next().unwrap_or_default().to_owned();
        for word in words {
            let longer = format!("{line} {word}");
            if fits(&longer) {
                line = longer;
            } else {
                lines.push(std::mem::replace(&mut line, word.to_owned()));
            }
        }
        lines.push(line);
    }
    lines
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_covers_english_russian_and_foreign_names() {
        for character in ('!'..='~').chain('А'..='я').chain("Ёё×«»–—№…−≤≥éüłșїα".chars())
        {
            assert!(FONT.glyph_index(character).is_some(), "{character}");
            assert!(outline(character, 30.0).is_some(), "{character}");
        }
    }

    #[test]
    fn captions_break_at_line_feeds_and_spaces() {
        let lines = wrap("five queens\ton a\n\nchessboard\n", |line| line.len() <= 9);
        assert_eq!(lines, ["five", "queens on", "a", "", "chessboard"]);
    }
}
