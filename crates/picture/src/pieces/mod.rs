//! Turning a figure's parts into the shapes of a white or a black piece.

mod parts;

use tiny_skia::{Path, Transform};

use crate::drawing::{Pen, Shape};
use crate::palette::{INK, PAPER};
use crate::{Figure, outline, text};
use parts::{Contour, Part};

/// The side of the square on which parts are drawn.
const DESIGN_SIZE: f32 = 100.0;
const CONTOUR_WIDTH: f32 = 2.6;
const ENGRAVING_WIDTH: f32 = 2.0;
const LETTER_SIZE: f32 = 44.0;

impl Figure {
    /// The piece by itself, for a board that someone else draws.
    pub fn svg(self, black: bool) -> String {
        crate::backend::Icon(&shapes(self, black, DESIGN_SIZE), DESIGN_SIZE).to_string()
    }
}

/// The piece on a square of this side, with the origin at its top left corner.
pub fn shapes(figure: Figure, black: bool, square: f32) -> Vec<Shape> {
    let unit = square / DESIGN_SIZE;
    let to_square = Transform::from_translate(DESIGN_SIZE / 2.0, 0.0).post_scale(unit, unit);
    let (body, detail) = if black { (INK, PAPER) } else { (PAPER, INK) };
    // On small squares the contour stays a pixel wide, or white pieces would fade away.
    let contour_pen = Pen { colour: INK, width: (CONTOUR_WIDTH * unit).max(1.0) };
    let engraving_pen = Pen { colour: detail, width: ENGRAVING_WIDTH * unit };

    let mut shapes = Vec::new();
    for (part, placement) in parts::of(figure) {
        let place = |path: Option<Path>| path?.transform(placement.post_concat(to_square));
        let contour = place(contour(part));
        shapes.extend(contour.clone().map(|path| Shape::filled(path, body)));
        shapes.extend(
            place(outline::parse(part.engraving)).map(|path| Shape::stroked(path, engraving_pen)),
        );
        shapes.extend(place(outline::parse(part.inlay)).map(|path| Shape::filled(path, detail)));
        // Last, so that white engraving does not cut the edge of a black piece.
        shapes.extend(contour.map(|path| Shape::stroked(path, contour_pen)));
    }
    if let Figure::Fairy(letter) = figure {
        let baseline = (DESIGN_SIZE + text::CAP_HEIGHT * LETTER_SIZE) / 2.0;
        let place = to_square.pre_translate(-text::advance(letter, LETTER_SIZE) / 2.0, baseline);
        let path = text::outline(letter, LETTER_SIZE).and_then(|path| path.transform(place));
        let bold = Pen { colour: detail, width: 1.2 * unit };
        shapes.extend(path.map(|path| Shape { path, fill: Some(detail), pen: Some(bold) }));
    }
    shapes
}

fn contour(part: &Part) -> Option<Path> {
    match part.contour {
        Contour::Whole(text) => outline::parse(text),
        Contour::RightHalf(text) => outline::symmetric(&outline::parse(text)?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Figure::*;

    #[test]
    fn every_part_is_well_formed_and_inside_its_square() {
        let orthodox = [King, Queen, Rook, Bishop, Knight, Pawn];
        for figure in
            orthodox.into_iter().chain([Amazon, Chancellor, Archbishop, Nightrider, Fairy('W')])
        {
            for (part, _) in parts::of(figure) {
                assert!(contour(part).is_some(), "{figure:?}");
                for text in [part.engraving, part.inlay] {
                    assert!(text.is_empty() || outline::parse(text).is_some(), "{text}");
                }
            }
            for shape in shapes(figure, false, 100.0) {
                let bounds = shape.path.compute_tight_bounds().unwrap();
                let edges = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()];
                assert!(
                    edges.iter().all(|edge| (4.0..=96.0).contains(edge)),
                    "{figure:?}: {edges:?}"
                );
            }
        }
    }
}
