//! Painting a laid-out graph: the edges, the vertices over them, and then the names.

use std::collections::BTreeMap;

use tiny_skia::{PathBuilder, Point};

use super::node::{BADGE_FONT, FONT, Hull, LINE_SPACING};
use super::{Plan, length, times};
use crate::drawing::{Drawing, Item, Pen, Shape};
use crate::palette::{self, Colour};
use crate::{Mark, text};

/// The smallest font size, in pixels, in which names are written.
const SMALLEST_NAME: f32 = 7.0;
/// The least radius, in pixels, that shows a vertex and its colour.
const SMALLEST_RADIUS: f32 = 2.0;
/// Long paths are slow in the rasteriser and in TeX.
const HULLS_IN_PATH: usize = 64;
/// How far along its tangents the control points of a quarter circle lie.
const KAPPA: f32 = 0.552_285;

impl Plan<'_> {
    pub fn draw(&self, drawing: &mut Drawing, corner: Point) {
        let centres: Vec<_> = self.centres.iter().map(|&centre| corner + centre).collect();
        self.draw_edges(drawing, &centres);
        self.draw_vertices(drawing, &centres);
    }

    pub fn draw_vertices(&self, drawing: &mut Drawing, centres: &[Point]) {
        self.draw_outlines(drawing, centres);
        let size = (FONT * self.zoom).floor();
        if size >= SMALLEST_NAME {
            self.draw_names(drawing, centres, size);
            self.draw_badges(drawing, centres);
        }
    }

    fn draw_edges(&self, drawing: &mut Drawing, centres: &[Point]) {
        let (mut plain, mut guarding, mut inner) = (Vec::new(), Vec::new(), Vec::new());
        for [a, b] in self.graph.lines() {
            let lines = match (self.graph.mark(a), self.graph.mark(b)) {
                (Mark::Chosen, Mark::Chosen) => &mut inner,
                (Mark::Chosen, Mark::Guarded) | (Mark::Guarded, Mark::Chosen) => &mut guarding,
                _ => &mut plain,
            };
            lines.push((centres[a], centres[b]));
        }
        // The more of the paper that lines would cover, the finer and the paler they are.
        let crowding = |lines: &[(Point, Point)]| {
            let ink: f32 = lines.iter().map(|&(a, b)| length(b - a)).sum();
            (8.0 * self.zoom * ink / (self.width * self.height)).min(1.0)
        };
        let pen = |colour, width: f32, crowding: f32| Pen {
            colour,
            width: (width * self.zoom * (1.0 - 0.65 * crowding)).max(0.6),
        };
        let grey = (96.0 + 88.0 * crowding(&plain)) as u8;
        drawing.lines(&plain, pen(Colour(grey, grey, grey), 2.4, crowding(&plain)));
        drawing.lines(&guarding, pen(palette::HALO, 4.5, crowding(&guarding)));
        drawing.lines(&inner, pen(palette::ACCENT, 6.0, crowding(&inner)));
    }

    fn draw_outlines(&self, drawing: &mut Drawing, centres: &[Point]) {
        let mut by_fill = BTreeMap::<_, Vec<_>>::new();
        for (vertex, node) in self.nodes.iter().enumerate() {
            let mark = self.graph.mark(vertex);
            let Colour(red, green, blue) = match mark {
                Mark::Plain => palette::LIGHT,
                Mark::Chosen => palette::ACCENT,
                Mark::Guarded => palette::GUARDED_LIGHT,
                Mark::Colour(colour) => palette::class(colour),
            };
            let Hull { core, radius } = node.outline;
            let radius = (radius * self.zoom).max(SMALLEST_RADIUS);
            let hull = Hull { core: times(core, self.zoom), radius };
            let key = (mark == Mark::Chosen, [red, green, blue]);
            by_fill.entry(key).or_default().push((centres[vertex], hull));
        }
        for ((_, [red, green, blue]), hulls) in by_fill {
            draw_hulls(drawing, &hulls, Colour(red, green, blue), 2.2 * self.zoom);
        }
    }

    fn draw_names(&self, drawing: &mut Drawing, centres: &[Point], size: f32) {
        for (vertex, (node, centre)) in self.nodes.iter().zip(centres).enumerate() {
            let is_dark = self.graph.mark(vertex) == Mark::Chosen;
            let colour = if is_dark { palette::PAPER } else { palette::INK };
            let above = (node.lines.len() as f32 - 1.0) / 2.0;
            for (index, line) in node.lines.iter().enumerate() {
                let down = (index as f32 - above) * LINE_SPACING + text::CAP_HEIGHT / 2.0;
                text::draw_in(colour, drawing, line, centre.x, centre.y + down * size, size);
            }
        }
    }

    fn draw_badges(&self, drawing: &mut Drawing, centres: &[Point]) {
        let badges = self.nodes.iter().zip(centres).filter_map(|(node, &centre)| {
            let disc = Hull::disc(node.badge_radius()? * self.zoom);
            Some((node.badge.as_ref()?, (centre + times(node.badge_offset(), self.zoom), disc)))
        });
        let (numbers, discs): (Vec<_>, Vec<_>) = badges.unzip();
        draw_hulls(drawing, &discs, palette::PAPER, 1.5 * self.zoom);
        let size = (BADGE_FONT * self.zoom).round();
        for (number, (at, _)) in numbers.into_iter().zip(discs) {
            text::draw(drawing, number, at.x, at.y + text::CAP_HEIGHT * size / 2.0, size);
        }
    }
}

fn draw_hulls(drawing: &mut Drawing, hulls: &[(Point, Hull)], fill: Colour, width: f32) {
    let (fill, pen) = (Some(fill), Some(Pen { colour: palette::INK, width: width.max(0.4) }));
    for batch in hulls.chunks(HULLS_IN_PATH) {
        let mut path = PathBuilder::new();
        batch.iter().for_each(|&(centre, hull)| trace(&mut path, centre, hull));
        drawing.items.extend(path.finish().map(|path| Item::Shape(Shape { path, fill, pen })));
    }
}

/// Four quarter circles, clockwise from the top right, and the sides between them.
fn trace(path: &mut PathBuilder, centre: Point, Hull { core, radius }: Hull) {
    let mut from = Point::from_xy(0.0, -radius);
    for (quarter, [x, y]) in [[1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]].iter().enumerate()
    {
        let to = Point::from_xy(-from.y, from.x);
        let pivot = centre + Point::from_xy(x * core.x, y * core.y);
        let [start, first, second, end] =
            [from, from + times(to, KAPPA), to + times(from, KAPPA), to].map(|at| pivot + at);
        if quarter == 0 {
            path.move_to(start.x, start.y);
        } else if path.last_point() != Some(start) {
            path.line_to(start.x, start.y);
        }
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        from = to;
    }
    path.close();
}
