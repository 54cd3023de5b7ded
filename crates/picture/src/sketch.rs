//! A free drawing, for what is neither a grid, a chart nor a graph.

use tiny_skia::{PathBuilder, Point};

use crate::drawing::{Drawing, Item, Pen, Shape};
use crate::palette::{self, Colour};
use crate::terminal::Line;
use crate::{TerminalStyle, text};

/// Lines, areas and words at given places. Lengths are in pixels, and y points down.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    size: [f32; 2],
    strokes: Vec<(Stroke, Paint)>,
    /// Lines of ASCII that stand for it in a terminal.
    pub art: Vec<String>,
}

/// The colours of a [`Sketch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Paint {
    Ink,
    Grey,
    Cream,
    White,
    Red,
    Blue,
    Yellow,
}

#[derive(Clone, Debug, PartialEq)]
enum Stroke {
    Line(Vec<[f32; 2]>, f32),
    Area(Vec<[f32; 2]>),
    Disc([f32; 2], f32),
    Words([f32; 2], f32, String),
}

impl Paint {
    fn colour(self) -> Colour {
        match self {
            Self::Ink => palette::INK,
            Self::Grey => Colour(190, 186, 180),
            Self::Cream => palette::LIGHT,
            Self::White => palette::PAPER,
            Self::Red => Colour(196, 48, 40),
            Self::Blue => palette::REPLY,
            Self::Yellow => Colour(246, 204, 60),
        }
    }
}

impl Sketch {
    /// A blank sheet, margins included.
    pub fn new(width: f32, height: f32) -> Self {
        Self { size: [width, height], ..Self::default() }
    }

    /// Adds a line through the points, with round ends.
    pub fn line(&mut self, points: &[[f32; 2]], width: f32, paint: Paint) {
        self.strokes.push((Stroke::Line(points.to_vec(), width), paint));
    }

    /// Fills a polygon.
    pub fn area(&mut self, corners: &[[f32; 2]], paint: Paint) {
        self.strokes.push((Stroke::Area(corners.to_vec()), paint));
    }

    /// Fills an upright rectangle.
    pub fn block(&mut self, [left, top]: [f32; 2], [width, height]: [f32; 2], paint: Paint) {
        let (right, bottom) = (left + width, top + height);
        self.area(&[[left, top], [right, top], [right, bottom], [left, bottom]], paint);
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: [f32; 2], radius: f32, paint: Paint) {
        self.strokes.push((Stroke::Disc(centre, radius), paint));
    }

    /// Writes one line of text.
    pub fn words(&mut self, centre: [f32; 2], size: f32, text: impl ToString, paint: Paint) {
        self.strokes.push((Stroke::Words(centre, size.round(), text.to_string()), paint));
    }

    pub(crate) fn size(&self) -> [f32; 2] {
        self.size
    }

    pub(crate) fn parts(&self) -> usize {
        self.strokes.len()
    }

    pub(crate) fn terminal(&self, style: TerminalStyle) -> Option<Vec<Line>> {
        let lines = Vec::from_iter(self.art.iter().cloned().map(Line::plain));
        lines.iter().all(|line| line.width <= style.width).then_some(lines)
    }

    pub(crate) fn draw(&self, drawing: &mut Drawing, corner: Point) {
        let through = |points: &[[f32; 2]]| {
            let mut path = PathBuilder::new();
            for (at, [x, y]) in points.iter().enumerate() {
                let go = if at == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
                go(&mut path, corner.x + x, corner.y + y);
            }
            path.finish()
        };
        for (stroke, paint) in &self.strokes {
            let colour = paint.colour();
            let shape = match *stroke {
                Stroke::Line(ref points, width) => {
                    through(points).map(|path| Shape::stroked(path, Pen { colour, width }))
                }
                Stroke::Area(ref corners) => through(corners).map(|it| Shape::filled(it, colour)),
                Stroke::Disc([x, y], radius) => {
                    let circle = PathBuilder::from_circle(corner.x + x, corner.y + y, radius);
                    circle.map(|path| Shape::filled(path, colour))
                }
                Stroke::Words([x, y], size, ref words) => {
                    let baseline = corner.y + y + text::CAP_HEIGHT * size / 2.0;
                    text::draw_in(colour, drawing, words, corner.x + x, baseline, size);
                    None
                }
            };
            drawing.items.extend(shape.map(Item::Shape));
        }
    }
}
