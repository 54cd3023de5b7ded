//! Tours and walks: places, and the ways between them.

mod names;
mod terminal;
mod ways;

use tiny_skia::{PathBuilder, Point};

use crate::drawing::{Drawing, Item, Pen, Shape};
use crate::layout::Paper;
use crate::{Graph, Mark, network, palette};

const MARGIN: f32 = 110.0;
const DOTS_IN_PATH: usize = 64;
/// With more places than this, the ways show where they are.
const MOST_DOTS: usize = 20_000;

/// Places and ways.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// The names of the places, with the ends of the route chosen. Its edges play no part.
    pub graph: Graph,
    /// Each place's distance east and north. With none, they are placed automatically.
    pub places: Vec<[f64; 2]>,
    /// They may be parallel, and may be loops.
    pub ways: Vec<Way>,
}

/// A road, a bridge or a leg of a tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// Two of the places.
    pub ends: [u32; 2],
    /// What the route does with it.
    pub used: Use,
    /// The red, green and blue of its line.
    pub colour: Option<[u8; 3]>,
    /// Whether it leads from the first end to the second only.
    pub arrow: bool,
    /// A few characters, or none.
    pub label: String,
}

/// What a route does with a way. They are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    /// It is left out: drawn thin and pale.
    Idle,
    /// There is no route.
    Plain,
    /// It is taken once.
    Once,
    /// It is taken again: drawn double.
    Again,
    /// It is not there, but would allow a route: dashed.
    Proposed,
}

impl Map {
    /// A colour for a line that has none of its own.
    pub fn line_colour(number: usize) -> [u8; 3] {
        let palette::Colour(red, green, blue) = palette::class(number as u32);
        [red, green, blue].map(|channel| (f32::from(channel) * 1.1 - 70.0) as u8)
    }

    /// The graph that is laid out if the places are not given.
    pub(crate) fn skeleton(&self) -> Graph {
        let mut edges: Vec<_> =
            self.ways.iter().map(|way| way.ends).map(|[a, b]| [a.min(b), a.max(b)]).collect();
        edges.sort_unstable();
        edges.dedup();
        Graph { edges, ..self.graph.clone() }
    }

    /// The places from the top left, scaled to fit a box, and the size that they then take.
    fn fitted(&self, room: [f32; 2]) -> (Vec<Point>, Point) {
        let span = |axis: usize| {
            self.places.iter().fold((f64::MAX, f64::MIN), |(low, high), it| {
                (low.min(it[axis]), high.max(it[axis]))
            })
        };
        let ((west, east), (south, north)) = (span(0), span(1));
        let unit = ((east - west) / f64::from(room[0]))
            .max((north - south) / f64::from(room[1]))
            .max(f64::MIN_POSITIVE);
        let point = |[x, y]: [f64; 2]| {
            Point::from_xy(((x - west) / unit) as f32, ((north - y) / unit) as f32)
        };
        (self.places.iter().copied().map(point).collect(), point([east, south]))
    }
}

/// A map laid out in pixels, with its margins.
pub struct Plan<'a> {
    map: &'a Map,
    arranged: Option<network::Plan<'a>>,
    centres: Vec<Point>,
    /// The width of a way that is taken.
    stroke: f32,
    pub width: f32,
    pub height: f32,
}

impl<'a> Plan<'a> {
    pub fn new(map: &'a Map, skeleton: &'a Graph, paper: Paper) -> Self {
        if map.places.is_empty() {
            let plan = network::Plan::new(skeleton, paper).loosened(paper);
            let (centres, width, height) = (plan.centres.clone(), plan.width, plan.height);
            return Self {
                map,
                centres,
                stroke: (6.0 * plan.zoom).max(1.0),
                arranged: Some(plan),
                width,
                height,
            };
        }
        let count = map.places.len() as f32;
        let has_words = map.graph.labels.iter().any(|name| name.len() > 7);
        let side = (if has_words { 230.0 } else { 110.0 } * count.sqrt())
            .clamp(900.0, 0.85 * paper.area.sqrt().max(1100.0));
        let (mut centres, size) = map.fitted([side; 2]);
        centres.iter_mut().for_each(|centre| *centre += Point::from_xy(MARGIN, MARGIN));
        let stroke = (side / count.sqrt() / 14.0).clamp(1.0, 6.0);
        Self {
            map,
            arranged: None,
            centres,
            stroke,
            width: size.x.ceil() + 2.0 * MARGIN,
            height: size.y.ceil() + 2.0 * MARGIN,
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, corner: Point) {
        let centres: Vec<_> = self.centres.iter().map(|&centre| corner + centre).collect();
        let labels =
            ways::draw(drawing, &self.map.ways, &centres, self.stroke, self.arranged.is_some());
        match &self.arranged {
            Some(plan) => plan.draw_vertices(drawing, &centres),
            None => self.draw_dots(drawing, &centres),
        }
        let taken = names::draw_labels(drawing, &labels, (4.0 * self.stroke).floor());
        if self.arranged.is_none() {
            let frame = [corner, corner + Point::from_xy(self.width, self.height)];
            names::draw(drawing, &self.map.graph, &centres, self.stroke, frame, taken);
        }
    }

    fn draw_dots(&self, drawing: &mut Drawing, centres: &[Point]) {
        for (mark, fill, radius) in [
            (Mark::Plain, palette::PAPER, 1.3 * self.stroke),
            (Mark::Chosen, palette::ACCENT, 1.3 * self.stroke + 6.0),
        ] {
            let is_shown = |at: &usize| {
                self.map.graph.mark(*at) == mark
                    && (mark == Mark::Chosen || centres.len() <= MOST_DOTS)
            };
            let pen = Some(Pen { colour: palette::INK, width: 0.45 * self.stroke });
            for batch in Vec::from_iter((0..centres.len()).filter(is_shown)).chunks(DOTS_IN_PATH) {
                let mut path = PathBuilder::new();
                batch.iter().for_each(|&at| path.push_circle(centres[at].x, centres[at].y, radius));
                drawing.items.extend(
                    path.finish().map(|path| Item::Shape(Shape { path, fill: Some(fill), pen })),
                );
            }
        }
    }
}
