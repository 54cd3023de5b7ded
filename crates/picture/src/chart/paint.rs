//! What the charts in a file share: the plotting area, its axes and its lettering.

use tiny_skia::{PathBuilder, Point, Rect};

use super::{Chart, Scale};
use crate::drawing::{Drawing, Item, Pen, Shape};
use crate::palette::{Colour, INK};
use crate::text;

pub const FONT: f32 = 28.0;
pub const MARGIN: f32 = 40.0;
/// Between a label and what it names.
pub const GAP: f32 = 16.0;
/// The width of the plotting area.
pub const WIDTH: f32 = 1200.0;
/// The room under it, for the ticks and the title.
pub const FOOT: f32 = 116.0;
const TICK: f32 = 10.0;
const AXIS: Pen = Pen { colour: INK, width: 2.0 };
const GRID: Pen = Pen { colour: Colour(222, 220, 216), width: 1.5 };

/// The plotting area, and the drawing that it is in.
pub struct Canvas<'a> {
    pub drawing: &'a mut Drawing,
    pub corner: Point,
    pub height: f32,
}

/// The room round the plotting area, and its height.
pub struct Room {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub height: f32,
}

impl Chart {
    fn room(&self) -> Room {
        match self {
            Self::Columns(columns) => columns.room(),
            Self::Curve(curve) => curve.room(),
            Self::Bars(bars) => bars.room(),
        }
    }

    /// Its width and height with its margins, which do not follow the size of a square.
    pub(crate) fn size(&self) -> (f32, f32) {
        let room = self.room();
        (room.left + WIDTH + room.right, room.top + room.height + FOOT)
    }

    pub(crate) fn draw(&self, drawing: &mut Drawing, middle: f32, top: f32) {
        let room = self.room();
        let left = middle - self.size().0 / 2.0 + room.left;
        let corner = Point::from_xy(left.round(), (top + room.top).round());
        let mut canvas = Canvas { drawing, corner, height: room.height };
        match self {
            Self::Columns(columns) => columns.paint(&mut canvas),
            Self::Curve(curve) => curve.paint(&mut canvas),
            Self::Bars(bars) => bars.paint(&mut canvas),
        }
    }
}

pub fn widest<'a>(labels: impl Iterator<Item = &'a str>) -> f32 {
    labels.map(|label| text::width(label, FONT)).fold(0.0, f32::max)
}

impl Scale {
    pub(super) fn labels(&self) -> impl Iterator<Item = (f64, &str)> {
        self.ticks.iter().map(|(share, label)| (*share, label.as_str()))
    }

    pub(super) fn widest_label(&self) -> f32 {
        widest(self.labels().map(|tick| tick.1))
    }
}

impl Canvas<'_> {
    /// The point at these shares of the way across and up.
    pub fn at(&self, across: f64, up: f64) -> Point {
        self.corner + Point::from_xy(across as f32 * WIDTH, (1.0 - up as f32) * self.height)
    }

    /// Writes a line whose middle is at the point's height. `after` is the share of it that lies
    /// right of the point.
    pub fn write(&mut self, line: &str, at: Point, after: f32, size: f32, colour: Colour) {
        let middle = at.x + (after - 0.5) * text::width(line, size);
        text::draw_in(
            colour,
            self.drawing,
            line,
            middle,
            at.y + text::CAP_HEIGHT * size / 2.0,
            size,
        );
    }

    pub fn rectangle(&mut self, a: Point, b: Point, fill: Colour, pen: Option<Pen>) {
        let shape = |rect| Shape { path: PathBuilder::from_rect(rect), fill: Some(fill), pen };
        self.drawing.items.extend(Rect::from_points(&[a, b]).map(shape).map(Item::Shape));
    }

    pub fn upright_grid(&mut self, scale: &Scale) {
        let lines: Vec<_> =
            scale.labels().map(|(at, _)| (self.at(at, 0.0), self.at(at, 1.0))).collect();
        self.drawing.lines(&lines, GRID);
    }

    /// The level lines, their labels, and above them the title.
    pub fn vertical_axis(&mut self, scale: &Scale, title: &str) {
        for (up, label) in scale.labels() {
            let start = self.at(0.0, up);
            self.drawing.lines(&[(start, self.at(1.0, up))], GRID);
            self.write(label, start - Point::from_xy(GAP, 0.0), 0.0, FONT, INK);
        }
        let start = self.corner - Point::from_xy(GAP + scale.widest_label(), 1.9 * FONT);
        self.write(title, start, 1.0, FONT, INK);
    }

    pub fn horizontal_axis<'a>(
        &mut self,
        ticks: impl Iterator<Item = (f64, &'a str)>,
        title: &str,
    ) {
        let mut lines = vec![(self.at(0.0, 0.0), self.at(1.0, 0.0))];
        let below = |point: Point, depth| point + Point::from_xy(0.0, depth);
        for (across, label) in ticks {
            let foot = self.at(across, 0.0);
            lines.push((foot, below(foot, TICK)));
            self.write(label, below(foot, TICK + 0.8 * FONT), 0.5, FONT, INK);
        }
        self.drawing.lines(&lines, AXIS);
        self.write(title, below(self.at(0.5, 0.0), TICK + 2.4 * FONT), 0.5, FONT, INK);
    }
}
