//! Graphs as discs and lines.
//!
//! Each component is arranged by itself, in units where names are 30 pixels high. The components
//! are then packed, and the whole is shrunk if the paper is too small for it.

mod arrange;
mod clearance;
mod component;
mod label;
mod node;
mod packing;
mod paint;
mod spacing;
mod stress;
#[cfg(test)]
mod tests;

use tiny_skia::Point;

use crate::Graph;
use crate::layout::Paper;
use component::Component;
use node::Node;

const MARGIN: f32 = 40.0;
/// The share of the paper's area, and of its side, that is not kept for the caption.
const ROOM: f32 = 0.85;

/// Edges longer than this in all, in pixels, blur into a tone that more pixels only make slower.
const MOST_INK: f32 = 4e6;

/// A graph laid out in pixels, with its margins.
pub struct Plan<'a> {
    graph: &'a Graph,
    nodes: Vec<Node>,
    pub centres: Vec<Point>,
    /// Pixels to a unit of the nodes' sizes: at most 1.
    pub zoom: f32,
    pub width: f32,
    pub height: f32,
}

impl<'a> Plan<'a> {
    pub fn new(graph: &'a Graph, paper: Paper) -> Self {
        let nodes = Node::all(graph);
        let components = Component::all(graph, &nodes);
        let whole = graph.labels.len() + graph.edges.len();
        let arranged: Vec<_> =
            components.iter().map(|part| arrange::centres(part, whole)).collect();
        let (mut centres, size) = packing::pack(&components, &arranged);

        let (width, height) = (size.x + 2.0 * MARGIN, size.y + 2.0 * MARGIN);
        let by_side = (ROOM * paper.longest_side - 2.0 * MARGIN) / width.max(height);
        let zoom = by_side.min((ROOM * paper.area / (width * height)).sqrt()).min(1.0);
        let ink: f32 = graph.lines().map(|[a, b]| length(centres[b] - centres[a])).sum();
        let zoom = (MOST_INK / ink).clamp(zoom / 2.0, zoom);
        for centre in &mut centres {
            *centre = times(*centre, zoom) + Point::from_xy(MARGIN, MARGIN);
        }
        let [width, height] = [size.x, size.y].map(|side| (side * zoom + 2.0 * MARGIN).ceil());
        Self { graph, nodes, centres, zoom, width, height }
    }

    /// With longer edges and wider margins, as far as the paper allows, for what is drawn on them.
    pub fn loosened(mut self, paper: Paper) -> Self {
        let factor = (ROOM * paper.area / (self.width * self.height)).sqrt().clamp(1.0, 1.7);
        let margin = Point::from_xy(MARGIN, MARGIN);
        self.centres.iter_mut().for_each(|centre| *centre = times(*centre, factor) + margin);
        [self.width, self.height] =
            [self.width, self.height].map(|side| (side * factor + 2.0 * MARGIN).ceil());
        self
    }
}

/// A point so many times as far from the origin.
pub fn times(point: Point, factor: f32) -> Point {
    Point::from_xy(point.x * factor, point.y * factor)
}

/// Unlike `Point::length`, this has no slow path for overflow.
pub fn length(point: Point) -> f32 {
    point.dot(point).sqrt()
}

/// The unit vector that many full turns clockwise from straight up.
pub fn heading(turns: f32) -> Point {
    let (x, y) = (turns * std::f32::consts::TAU).sin_cos();
    Point::from_xy(x, -y)
}
