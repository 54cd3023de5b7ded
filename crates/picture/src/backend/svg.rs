//! A drawing as SVG.

use std::fmt::{self, Display, Formatter, Write};

use tiny_skia::{Path, PathSegment};

use super::vector::{Dashed, Short};
use crate::drawing::{Actor, Drawing, Item, Runs, Shape};
use crate::palette::{Colour, PAPER};

/// Drawings are sized for dense screens, which have two pixels to each of CSS's.
const CSS_PIXEL: f32 = 2.0;
/// XML parsers refuse very long attributes.
const RUNS_IN_PATH: usize = 20_000;
/// Snapping to pixels keeps squares sharp, but would lose any smaller than this.
const SMALLEST_CRISP_SQUARE: f32 = 16.0;

pub struct Svg<'a>(pub &'a Drawing);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Drawing { width, height, scale, title, symbols, items, .. } = self.0;
        let [shown_width, shown_height] =
            [width, height].map(|side| (side * scale / CSS_PIXEL).ceil());
        f.write_str(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#,
        )?;
        write!(
            f,
            r#" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}""#
        )?;
        writeln!(f, r#" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
        write_title(f, title)?;
        writeln!(f, "<defs>")?;
        for (number, shapes) in symbols.iter().enumerate() {
            writeln!(f, r#"<g id="s{number}">"#)?;
            shapes.iter().try_for_each(|shape| write_shape(f, shape))?;
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</defs>")?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Hex(PAPER))?;
        items.iter().try_for_each(|item| write_item(f, item))?;
        self.0.actors.iter().try_for_each(|actor| write_actor(f, actor, self.0.seconds))?;
        writeln!(f, "</svg>")
    }
}

/// Shapes in a square of this side, with nothing behind them.
pub struct Icon<'a>(pub &'a [Shape], pub f32);

impl Display for Icon<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}""#, self.1)?;
        writeln!(f, r#" fill="none" stroke-linecap="round" stroke-linejoin="round">"#)?;
        self.0.iter().try_for_each(|shape| write_shape(f, shape))?;
        writeln!(f, "</svg>")
    }
}

fn write_item(f: &mut Formatter<'_>, item: &Item) -> fmt::Result {
    match item {
        Item::Shape(shape) => write_shape(f, shape),
        Item::Stamp { symbol, at } => {
            let (x, y) = (Short(at.x), Short(at.y));
            writeln!(f, r##"<use xlink:href="#s{symbol}" x="{x}" y="{y}"/>"##)
        }
        Item::Runs(runs) => write_runs(f, runs),
    }
}

/// The attributes give the last moment, which is what a viewer without SMIL shows.
fn write_actor(f: &mut Formatter<'_>, actor: &Actor, seconds: f32) -> fmt::Result {
    let share = |time: f32| format!("{:.6}", time / seconds);
    let (from, until) = (share(actor.from), actor.until.map(share));
    let repeat = format!(r#"dur="{}s" repeatCount="indefinite""#, Short(seconds));
    f.write_str(if until.is_some() { r#"<g visibility="hidden">"# } else { "<g>" })?;
    let changes = match (actor.from > 0.0, &until) {
        (false, None) => None,
        (false, Some(until)) => Some(("visible;hidden", until.clone())),
        (true, None) => Some(("hidden;visible", from.clone())),
        (true, Some(until)) => Some(("hidden;visible;hidden", format!("{from};{until}"))),
    };
    if let Some((values, times)) = changes {
        write!(f, r#"<animate attributeName="visibility" calcMode="discrete" {repeat}"#)?;
        writeln!(f, r#" values="{values}" keyTimes="0;{times}"/>"#)?;
    }
    if let (Some(track), Some(until)) = (&actor.track, &until) {
        write!(f, r#"<animateMotion calcMode="linear" {repeat} keyPoints="0;0;1;1""#)?;
        write!(f, r#" keyTimes="0;{from};{until};1" path=""#)?;
        write_path(f, track)?;
        writeln!(f, r#""/>"#)?;
    }
    actor.items.iter().try_for_each(|item| write_item(f, item))?;
    writeln!(f, "</g>")
}

fn write_title(f: &mut Formatter<'_>, title: &str) -> fmt::Result {
    if title.is_empty() {
        return Ok(());
    }
    f.write_str("<title>")?;
    for character in title.chars() {
        match character {
            '&' => f.write_str("&amp;")?,
            '<' => f.write_str("&lt;")?,
            '>' => f.write_str("&gt;")?,
            // XML has no way to write these two.
            '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER)?,
            _ => f.write_char(character)?,
        }
    }
    writeln!(f, "</title>")
}

fn write_shape(f: &mut Formatter<'_>, shape: &Shape) -> fmt::Result {
    f.write_str("<path")?;
    if let Some(colour) = shape.fill {
        write!(f, r#" fill="{}""#, Hex(colour))?;
    }
    if let Some(pen) = shape.pen {
        write!(f, r#" stroke="{}" stroke-width="{}""#, Hex(pen.colour), Short(pen.width))?;
    }
    f.write_str(r#" d=""#)?;
    write_path(f, &shape.path)?;
    writeln!(f, r#""/>"#)
}

fn write_path(f: &mut Formatter<'_>, path: &Path) -> fmt::Result {
    for segment in path.segments() {
        let (command, points): (_, &[_]) = match segment {
            PathSegment::MoveTo(end) => ('M', &[end]),
            PathSegment::LineTo(end) => ('L', &[end]),
            PathSegment::QuadTo(control, end) => ('Q', &[control, end]),
            PathSegment::CubicTo(first, second, end) => ('C', &[first, second, end]),
            PathSegment::Close => ('Z', &[]),
        };
        f.write_char(command)?;
        for (index, point) in points.iter().enumerate() {
            write!(
                f,
                "{}{} {}",
                if index == 0 { "" } else { " " },
                Short(point.x),
                Short(point.y)
            )?;
        }
    }
    Ok(())
}

fn write_runs(f: &mut Formatter<'_>, Runs { grid, colour, pattern, runs }: &Runs) -> fmt::Result {
    let line = Dashed::of(*pattern);
    let (x, y) = (grid.corner.x + line.inset * grid.square, grid.corner.y + grid.square / 2.0);
    write!(f, r#"<g transform="translate({x} {y}) scale({})""#, grid.square)?;
    write!(f, r#" stroke="{}" stroke-width="{}""#, Hex(*colour), Short(line.width))?;
    if let Some((dash, gap)) = line.dashes {
        write!(f, r#" stroke-dasharray="{dash} {gap}""#)?;
    }
    if !line.round_caps {
        f.write_str(r#" stroke-linecap="butt""#)?;
        if grid.square >= SMALLEST_CRISP_SQUARE {
            f.write_str(r#" shape-rendering="crispEdges""#)?;
        }
    }
    writeln!(f, ">")?;
    for batch in runs.chunks(RUNS_IN_PATH) {
        f.write_str(r#"<path d=""#)?;
        let mut pen_at = None;
        for run in batch {
            let (column, length) = (run.column as f32, line.length(run));
            match pen_at {
                Some((x, row)) if row == run.row => write!(f, "m{} 0h{length}", column - x)?,
                _ => write!(f, "M{column} {}h{length}", run.row)?,
            }
            pen_at = Some((column + length, run.row));
        }
        writeln!(f, r#""/>"#)?;
    }
    writeln!(f, "</g>")
}

struct Hex(Colour);

impl Display for Hex {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Colour(red, green, blue) = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
