//! Ways as strokes. Parallel ones bow apart, and a loop stands beside its place.

use std::collections::BTreeMap;

use tiny_skia::{PathBuilder, Point};

use super::{Use, Way};
use crate::drawing::{Drawing, Item, Pen, Shape};
use crate::network::{heading, length, times};
use crate::palette::{self, Colour};

/// Long paths are slow in the rasteriser and in TeX.
const CURVES_IN_PATH: usize = 128;
const DASHES: usize = 9;

/// The four control points of a cubic curve.
#[derive(Clone, Copy)]
struct Curve([Point; 4]);

impl Curve {
    /// The one with a number among so many between the same places; `gap` parts their middles.
    fn new([a, b]: [Point; 2], is_loop: bool, [number, count]: [usize; 2], gap: f32) -> Self {
        if is_loop {
            let turn = number as f32 / count as f32;
            let reach = |side: f32| a + times(heading(turn + side * 0.11), 2.0 * gap.max(20.0));
            return Self([a, reach(-1.0), reach(1.0), a]);
        }
        let (along, shift) = (b - a, (number as f32 - (count - 1) as f32 / 2.0) * gap / 0.75);
        let across = times(Point::from_xy(-along.y, along.x), shift / length(along).max(1.0));
        Self([a, a + times(along, 0.25) + across, a + times(along, 0.75) + across, b])
    }

    fn at(self, t: f32) -> Point {
        let weights =
            [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
        self.0
            .iter()
            .zip(weights)
            .fold(Point::zero(), |sum, (&point, weight)| sum + times(point, weight))
    }

    fn trace(self, path: &mut PathBuilder, is_dashed: bool) {
        let [a, b, c, d] = self.0;
        if is_dashed {
            for dash in 0..DASHES {
                let [from, to] =
                    [0.2, 0.8].map(|part| self.at((dash as f32 + part) / DASHES as f32));
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
            }
            return;
        }
        path.move_to(a.x, a.y);
        if a != d && length(self.at(0.5) - times(a + d, 0.5)) < 0.1 {
            path.line_to(d.x, d.y)
        } else {
            path.cubic_to(b.x, b.y, c.x, c.y, d.x, d.y)
        }
    }

    fn trace_arrow(self, path: &mut PathBuilder, size: f32) {
        let (tip, back) = (self.at(0.68), self.at(0.66) - self.at(0.68));
        let back = times(back, size / length(back).max(1e-3));
        let [left, right] =
            [0.55, -0.55].map(|side| tip + back + times(Point::from_xy(-back.y, back.x), side));
        path.move_to(left.x, left.y);
        path.line_to(tip.x, tip.y);
        path.line_to(right.x, right.y);
    }
}

/// Returns each label with its place. In a `roomy` map the places are large, and so are the bows.
pub fn draw<'a>(
    drawing: &mut Drawing,
    ways: &'a [Way],
    centres: &[Point],
    stroke: f32,
    roomy: bool,
) -> Vec<(&'a str, Point)> {
    let pair =
        |way: &Way| [way.ends[0].min(way.ends[1]) as usize, way.ends[0].max(way.ends[1]) as usize];
    let mut ways: Vec<&Way> = ways.iter().filter(|way| pair(way)[1] < centres.len()).collect();
    ways.sort_by_key(|way| pair(way));
    let (mut by_look, mut labels) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for parallel in ways.chunk_by(|a, b| pair(a) == pair(b)) {
        let [a, b] = pair(parallel[0]);
        let gap = stroke * if roomy { 12.0 } else { 2.2 };
        for (number, way) in parallel.iter().enumerate() {
            let mut curve = Curve::new(
                [centres[a], centres[b]],
                a == b,
                [number, parallel.len()],
                gap.min(40.0 * stroke / parallel.len() as f32),
            );
            if way.ends[0] > way.ends[1] {
                curve.0.reverse();
            }
            labels.extend(
                (!way.label.is_empty())
                    .then(|| (way.label.as_str(), curve.at(if way.arrow { 0.42 } else { 0.5 }))),
            );
            by_look.entry((way.used, way.colour)).or_default().push((curve, way.arrow));
        }
    }
    for ((used, own), curves) in by_look {
        let own = own.map(|[red, green, blue]| Colour(red, green, blue));
        let pale =
            |Colour(red, green, blue)| Colour(red / 2 + 127, green / 2 + 127, blue / 2 + 127);
        let (colour, width): (_, f32) = match used {
            Use::Idle => (pale(own.unwrap_or(palette::HATCHING)), 0.4),
            Use::Plain => (own.unwrap_or(palette::WALL), 0.7),
            Use::Once => (own.unwrap_or(palette::REPLY), 1.0),
            Use::Again => (own.unwrap_or(palette::ACCENT), 2.0),
            Use::Proposed => (palette::ACCENT, 0.8),
        };
        for batch in curves.chunks(CURVES_IN_PATH) {
            let (mut lines, mut arrows) = (PathBuilder::new(), PathBuilder::new());
            for &(curve, arrow) in batch {
                curve.trace(&mut lines, used == Use::Proposed);
                if arrow {
                    curve.trace_arrow(&mut arrows, 3.5 * stroke);
                }
            }
            let core = (used == Use::Again).then(|| (lines.clone(), palette::PAPER, 0.5));
            for (path, colour, width) in
                [(lines, colour, width), (arrows, colour, width.min(0.8))].into_iter().chain(core)
            {
                let pen = Pen { colour, width: width * stroke };
                drawing
                    .items
                    .extend(path.finish().map(|path| Item::Shape(Shape::stroked(path, pen))));
            }
        }
    }
    labels
}
