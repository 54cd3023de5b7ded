//! Columns and curves in a file.

use tiny_skia::{PathBuilder, Point};

use super::paint::{Canvas, FONT, GAP, MARGIN, Room, WIDTH, widest};
use super::{Columns, Curve, Scale};
use crate::drawing::{Item, Pen, Shape};
use crate::palette::{self, ACCENT, Colour, HALO, PAPER, REPLY};
use crate::text;

const HEIGHT: f32 = 640.0;
const STEPS_UP: usize = 7;
const STEPS_ACROSS: usize = 10;
/// Columns and the points of a line are kept two pixels apart.
const MOST_DRAWN: usize = WIDTH as usize / 2;
/// Up to this many columns have gaps between them, and this many points have dots.
const MOST_APART: usize = 100;
const LEVEL: Colour = Colour(46, 118, 66);

fn room(up: &Scale) -> Room {
    let left = MARGIN + up.widest_label() + GAP;
    Room { left, right: 2.0 * MARGIN, top: MARGIN + 2.4 * FONT, height: HEIGHT }
}

impl Columns {
    pub(super) fn room(&self) -> Room {
        room(&self.scale(STEPS_UP))
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        let (scale, (columns, size)) = (self.scale(STEPS_UP), self.merged(MOST_DRAWN));
        canvas.vertical_axis(&scale, &self.up.title);
        let inset = if columns.len() <= MOST_APART { 0.08 } else { 0.0 };
        let across = |place: f64| place / columns.len() as f64;
        for (place, &(height, is_highlighted)) in columns.iter().enumerate() {
            let mut foot = canvas.at(across(place as f64 + inset), 0.0);
            let mut head = canvas.at(across(place as f64 + 1.0 - inset), scale.share(height));
            // On whole pixels, columns that touch show no seam.
            (foot.x, head.x) = (foot.x.round(), head.x.round());
            canvas.rectangle(
                foot,
                head,
                if is_highlighted { HALO } else { palette::class(1) },
                None,
            );
        }
        let label = widest(self.columns.iter().map(|column| column.label.as_str()));
        let apart =
            if columns.len() <= MOST_APART / 2 { label + GAP / 2.0 } else { label + 3.0 * GAP };
        let labels = self.labels(f64::from(apart / WIDTH) * self.columns.len() as f64);
        let ticks = labels.map(|(place, label)| (across(place / size as f64), label));
        canvas.horizontal_axis(ticks, &self.title);
    }
}

impl Curve {
    pub(super) fn room(&self) -> Room {
        room(&self.scales(STEPS_ACROSS, STEPS_UP)[1])
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        let [across, up] = self.scales(STEPS_ACROSS, STEPS_UP);
        canvas.vertical_axis(&up, &self.up.title);
        canvas.upright_grid(&across);
        canvas.horizontal_axis(across.labels(), &self.across.title);
        if let Some((height, label)) = &self.level {
            let [start, end] = [0.0, 1.0].map(|side| canvas.at(side, up.share(*height)));
            canvas.drawing.lines(&[(start, end)], Pen { colour: LEVEL, width: 3.0 });
            canvas.write(label, end - Point::from_xy(0.0, 0.8 * FONT), 0.0, FONT, LEVEL);
        }
        let place = |canvas: &Canvas, [x, y]: [f64; 2]| canvas.at(across.share(x), up.share(y));
        let mut points: Vec<Point> =
            self.points.iter().map(|&point| place(canvas, point)).collect();
        points.dedup_by(|next, last| next.distance(*last) < WIDTH / MOST_DRAWN as f32);
        let lines: Vec<_> = points.windows(2).map(|pair| (pair[0], pair[1])).collect();
        canvas.drawing.lines(&lines, Pen { colour: REPLY, width: 4.0 });
        if self.points.len() <= MOST_APART {
            points.iter().for_each(|&point| disc(canvas, point, 7.0, REPLY));
        }
        if let Some((point, label)) = &self.mark {
            let point = place(canvas, *point);
            let foot = Point::from_xy(point.x, canvas.at(0.0, 0.0).y);
            canvas.drawing.lines(&[(point, foot)], Pen { colour: ACCENT, width: 2.0 });
            disc(canvas, point, 12.0, ACCENT);
            // Beside the foot of its line, the label keeps clear of a peak and of the level.
            let fits = point.x + GAP + text::width(label, FONT) < canvas.at(1.0, 0.0).x;
            let (shift, after) = if fits { (GAP, 1.0) } else { (-GAP, 0.0) };
            canvas.write(label, foot + Point::from_xy(shift, -1.2 * FONT), after, FONT, ACCENT);
        }
    }
}

fn disc(canvas: &mut Canvas, centre: Point, radius: f32, colour: Colour) {
    let pen = Some(Pen { colour: PAPER, width: 2.0 });
    let path = PathBuilder::from_circle(centre.x, centre.y, radius);
    canvas
        .drawing
        .items
        .extend(path.map(|path| Item::Shape(Shape { path, fill: Some(colour), pen })));
}
