//! Pencil marks, and the arrows between them.

use tiny_skia::{PathBuilder, Point};

use super::lettering::{self, SMALLEST};
use super::{Cells, Ink, Tint};
use crate::drawing::{Drawing, Grid, Item, Pen, Shape};
use crate::palette::{self, Colour};
use crate::text;

/// The share of a cell that the small grid spans.
const SPAN: f32 = 0.9;
const GRAPHITE: Colour = Colour(84, 82, 80);
/// How many straight pieces stand for the curve of an arrow, for each mark's width of its length.
const PIECES: f32 = 4.0;

pub fn draw(drawing: &mut Drawing, cells: &Cells, grid: Grid) {
    let across = cells.pencil_columns.max(1);
    let pitch = SPAN * grid.square / across as f32;
    let centre = |(cell, place): (usize, u8)| {
        let (place, count) = (usize::from(place), cells.columns * cells.rows);
        let offset = |index: usize| (index as f32 - (across - 1) as f32 / 2.0) * pitch;
        (cell < count && place / across < across).then(|| {
            grid.centre_of(cell % cells.columns, cell / cells.columns)
                + Point::from_xy(offset(place % across), offset(place / across))
        })
    };
    let marks = || {
        let marks = cells.entries.iter().enumerate();
        let marks = marks.flat_map(|(cell, entry)| entry.pencil.iter().map(move |it| (cell, it)));
        marks.filter_map(|(cell, mark)| Some((centre((cell, mark.place))?, mark)))
    };
    let widest = marks().map(|(_, mark)| text::width(&mark.text, 1.0)).fold(0.0, f32::max);
    let size = (pitch * (0.86 / widest).min(0.88)).round();
    if size < SMALLEST - 2.0 {
        return;
    }
    for (at, mark) in marks() {
        let disc = mark.tint.disc().zip(PathBuilder::from_circle(at.x, at.y, 0.52 * pitch));
        drawing.items.extend(disc.map(|(colour, path)| Item::Shape(Shape::filled(path, colour))));
    }
    for link in &cells.links {
        if let (Some(from), Some(to)) = (centre(link.from), centre(link.to)) {
            draw_arrow(drawing, from, to, pitch, link.strong);
        }
    }
    for (at, mark) in marks() {
        let colour = match mark.tint {
            Tint::None => GRAPHITE,
            Tint::Removed => Ink::Wrong.colour(),
            Tint::Pattern | Tint::Other => palette::INK,
        };
        lettering::centred(drawing, &mark.text, at, size, colour);
        if mark.tint == Tint::Removed {
            let reach = Point::from_xy(0.36 * pitch, -0.36 * pitch);
            drawing.lines(&[(at - reach, at + reach)], Pen { colour, width: pitch / 16.0 });
        }
    }
}

/// An arc, so that it passes beside the marks that lie in line with its ends.
fn draw_arrow(drawing: &mut Drawing, from: Point, to: Point, pitch: f32, is_solid: bool) {
    let (along, length) = (to - from, from.distance(to));
    if length < pitch / 2.0 {
        return;
    }
    let bow = (if length < 2.5 * pitch { 0.8 } else { 0.6 } * pitch) / length;
    let point = |share: f32| {
        let aside = 4.0 * share * (1.0 - share) * bow;
        from + Point::from_xy(along.x * share + along.y * aside, along.y * share - along.x * aside)
    };
    let pieces = ((length / pitch).max(3.0) * PIECES).round();
    let curve = (0..=pieces as usize).map(|piece| point(piece as f32 / pieces));
    let is_clear = |at: &Point| at.distance(from).min(at.distance(to)) >= 0.5 * pitch;
    let curve: Vec<_> = curve.filter(is_clear).collect();
    let [.., before, tip] = curve[..] else { return };

    let pen = Pen { colour: palette::ACCENT, width: pitch / 13.0 };
    let mut shaft = PathBuilder::new();
    for (index, at) in curve[..curve.len() - 1].iter().enumerate() {
        if index == 0 || (!is_solid && index % 2 == 0) {
            shaft.move_to(at.x, at.y);
        } else {
            shaft.line_to(at.x, at.y);
        }
    }
    drawing.items.extend(shaft.finish().map(|path| Item::Shape(Shape::stroked(path, pen))));

    let mut back = before - tip;
    back.set_length(0.45 * pitch);
    let (barb, mut head) = (Point::from_xy(0.4 * back.y, -0.4 * back.x), PathBuilder::new());
    head.move_to(tip.x, tip.y);
    [tip + back + barb, tip + back - barb].iter().for_each(|at| head.line_to(at.x, at.y));
    head.close();
    drawing.items.extend(head.finish().map(|path| Item::Shape(Shape::filled(path, pen.colour))));
}
