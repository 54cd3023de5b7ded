//! The writing on a map. A name goes beside its place where there is room, and else is left out.

use tiny_skia::{PathBuilder, Point, Rect};

use crate::drawing::{Drawing, Item, Shape};
use crate::{Graph, Mark, palette, text};

const MOST_NAMED: usize = 1000;
const LONGEST_NAME: usize = 32;
const SMALLEST: f32 = 8.0;

fn round(centre: Point, width: f32, height: f32) -> Option<Rect> {
    Rect::from_xywh(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}

/// Writes on the ways, and returns the room that it took.
pub fn draw_labels(drawing: &mut Drawing, labels: &[(&str, Point)], size: f32) -> Vec<Rect> {
    let mut taken = Vec::new();
    for &(label, at) in labels.iter().filter(|_| size >= SMALLEST) {
        let Some(room) = round(at, text::width(label, size) + 0.4 * size, 1.1 * size) else {
            continue;
        };
        drawing
            .items
            .push(Item::Shape(Shape::filled(PathBuilder::from_rect(room), palette::PAPER)));
        text::draw_in(
            palette::REPLY,
            drawing,
            label,
            at.x,
            at.y + text::CAP_HEIGHT * size / 2.0,
            size,
        );
        taken.push(room);
    }
    taken
}

pub fn draw(
    drawing: &mut Drawing,
    graph: &Graph,
    centres: &[Point],
    stroke: f32,
    frame: [Point; 2],
    mut taken: Vec<Rect>,
) {
    let (size, gap) = ((3.7 * stroke).floor(), 1.3 * stroke + 5.0);
    if centres.len() > MOST_NAMED || size < SMALLEST {
        return;
    }
    taken.extend(centres.iter().filter_map(|&centre| round(centre, 2.6 * stroke, 2.6 * stroke)));
    let mut order: Vec<usize> = (0..centres.len().min(graph.labels.len())).collect();
    order.sort_by_key(|&place| graph.mark(place) != Mark::Chosen);
    for place in order {
        let name: String = graph.labels[place]
            .chars()
            .take(LONGEST_NAME)
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let (width, gap) = (
            text::width(&name, size),
            if graph.mark(place) == Mark::Chosen { gap + 6.0 } else { gap },
        );
        let sides = [
            [1.0, -1.0],
            [-1.0, -1.0],
            [1.0, 1.0],
            [-1.0, 1.0],
            [1.0, 0.0],
            [-1.0, 0.0],
            [0.0, -1.3],
            [0.0, 1.3],
        ];
        let spots = sides.map(|[x, y]| {
            centres[place] + Point::from_xy(x * (gap + width / 2.0), y * (gap / 2.0 + size / 2.0))
        });
        let is_free = |(_, room): &(Point, Rect)| {
            let is_inside = room.left() >= frame[0].x && room.right() <= frame[1].x;
            is_inside && taken.iter().all(|other| other.intersect(room).is_none())
        };
        if let Some((at, room)) =
            spots.into_iter().filter_map(|at| Some((at, round(at, width, size)?))).find(is_free)
        {
            text::draw(drawing, &name, at.x, at.y + text::CAP_HEIGHT * size / 2.0, size);
            taken.push(room);
        }
    }
}
