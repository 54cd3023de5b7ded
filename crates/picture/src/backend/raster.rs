//! A drawing as PNG.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, PathSegment, Pixmap, PixmapPaint,
    Point, Rect, Stroke, Transform,
};

use super::hairline;
use crate::drawing::{Drawing, Item, Pattern, Runs, Shape};
use crate::palette::{Colour, PAPER};

/// The file's bytes, or nothing if no bitmap can be that large.
pub fn png(drawing: &Drawing) -> Option<Vec<u8>> {
    let [width, height] =
        [drawing.width, drawing.height].map(|side| ((side * drawing.scale) as u32).max(1));
    let mut canvas = Canvas { pixmap: Pixmap::new(width, height)?, scale: drawing.scale };
    canvas.pixmap.fill(opaque(PAPER));
    let sprites: Vec<_> = drawing.symbols.iter().map(|shapes| Sprite::new(shapes)).collect();
    for item in &drawing.items {
        match item {
            Item::Shape(shape) if canvas.hairlines(shape) => {}
            Item::Shape(shape) => canvas.shape(shape, Point::zero()),
            Item::Stamp { symbol, at } => canvas.stamp(&sprites[*symbol], *at),
            Item::Runs(runs) => canvas.runs(runs),
        }
    }
    encode(canvas.pixmap).ok()
}

fn encode(pixmap: Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    // Most rows repeat the one above, so even light compression does well.
    encoder.set_filter(png::Filter::Up);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));

    // The paper is opaque; dropping alpha in place spares a second bitmap.
    let mut bytes = pixmap.take();
    let pixels = bytes.len() / 4;
    for pixel in 0..pixels {
        bytes.copy_within(4 * pixel..4 * pixel + 3, 3 * pixel);
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes[..3 * pixels])?;
    writer.finish()?;
    Ok(file)
}

/// A symbol with its bitmap, which is far quicker to copy than the shapes are to draw.
struct Sprite<'a> {
    shapes: &'a [Shape],
    /// The pixels, and where their top left corner lies from the symbol's origin.
    bitmap: Option<(Pixmap, i32, i32)>,
}

impl<'a> Sprite<'a> {
    fn new(shapes: &'a [Shape]) -> Self {
        Self { shapes, bitmap: Self::rasterise(shapes) }
    }

    fn rasterise(shapes: &[Shape]) -> Option<(Pixmap, i32, i32)> {
        let corners = shapes.iter().flat_map(|shape| shape.path.points()).copied();
        let reach = shapes
            .iter()
            .filter_map(|shape| shape.pen)
            .fold(1.0, |reach, pen| pen.width.max(reach));
        let bounds =
            Rect::from_points(&corners.collect::<Vec<_>>())?.outset(reach, reach)?.round_out()?;
        let mut canvas =
            Canvas { pixmap: Pixmap::new(bounds.width(), bounds.height())?, scale: 1.0 };
        for shape in shapes {
            canvas.shape(shape, Point::from_xy(-bounds.x() as f32, -bounds.y() as f32));
        }
        Some((canvas.pixmap, bounds.x(), bounds.y()))
    }
}

struct Canvas {
    pixmap: Pixmap,
    scale: f32,
}

impl Canvas {
    fn shape(&mut self, shape: &Shape, origin: Point) {
        let place = Transform::from_scale(self.scale, self.scale).pre_translate(origin.x, origin.y);
        if let Some(colour) = shape.fill {
            self.pixmap.fill_path(&shape.path, &paint(colour), FillRule::Winding, place, None);
        }
        if let Some(pen) = shape.pen {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width: pen.width, line_cap, line_join, ..Stroke::default() };
            self.pixmap.stroke_path(&shape.path, &paint(pen.colour), &stroke, place, None);
        }
    }

    /// Draws the shape if it is nothing but separate thin lines, and says whether it was.
    fn hairlines(&mut self, shape: &Shape) -> bool {
        let Shape { path, fill: None, pen: Some(pen) } = shape else { return false };
        let is_lines = path.segments().enumerate().all(|(index, segment)| {
            matches!(
                (index % 2, segment),
                (0, PathSegment::MoveTo(_)) | (1, PathSegment::LineTo(_))
            )
        });
        let width = pen.width * self.scale;
        if width >= 1.0 || !is_lines {
            return false;
        }
        for ends in path.points().as_chunks::<2>().0 {
            let ends = ends.map(|end| Point::from_xy(end.x * self.scale, end.y * self.scale));
            hairline::draw(&mut self.pixmap, ends, width, pen.colour);
        }
        true
    }

    fn stamp(&mut self, sprite: &Sprite, at: Point) {
        let on_whole_pixels = self.scale == 1.0 && at.x.fract() == 0.0 && at.y.fract() == 0.0;
        match &sprite.bitmap {
            Some((bitmap, left, top)) if on_whole_pixels => {
                let (x, y, paint) = (at.x as i32 + left, at.y as i32 + top, PixmapPaint::default());
                self.pixmap.draw_pixmap(x, y, bitmap.as_ref(), &paint, Transform::identity(), None);
            }
            _ => sprite.shapes.iter().for_each(|shape| self.shape(shape, at)),
        }
    }

    fn runs(&mut self, Runs { grid, colour, pattern, runs }: &Runs) {
        let squares = |step| {
            runs.iter().flat_map(move |run| {
                let columns = (run.column..run.column + run.length).step_by(step);
                columns.map(|column| grid.corner_of(column as usize, run.row as usize))
            })
        };
        match *pattern {
            Pattern::Solid => {
                for run in runs {
                    let corner = grid.corner_of(run.column as usize, run.row as usize);
                    self.block(corner, run.length as f32 * grid.square, grid.square, *colour);
                }
            }
            Pattern::Alternate => {
                squares(2).for_each(|corner| self.block(corner, grid.square, grid.square, *colour));
            }
            Pattern::Squares(share) => {
                let gap = (grid.square * (1.0 - share) / 2.0).round();
                let (shift, side) = (Point::from_xy(gap, gap), grid.square - 2.0 * gap);
                squares(1).for_each(|corner| self.block(corner + shift, side, side, *colour));
            }
            Pattern::Discs(diameter) => {
                let half = grid.square / 2.0;
                let circle = PathBuilder::from_circle(half, half, diameter * half);
                let disc = circle.map(|path| Shape::filled(path, *colour));
                let sprite = Sprite::new(disc.as_slice());
                squares(1).for_each(|corner| self.stamp(&sprite, corner));
            }
        }
    }

    /// Sets every pixel that the rectangle touches, with none of the cost of a path.
    fn block(&mut self, corner: Point, width: f32, height: f32, Colour(red, green, blue): Colour) {
        let span = |start: f32, length: f32, end: u32| {
            let clamp = |pixel: f32| (pixel as usize).min(end as usize);
            clamp(start * self.scale)..clamp(((start + length) * self.scale).ceil())
        };
        let columns = span(corner.x, width, self.pixmap.width());
        let rows = span(corner.y, height, self.pixmap.height());
        let stride = self.pixmap.width() as usize;
        let (pixels, _) = self.pixmap.data_mut().as_chunks_mut();
        for row in rows {
            pixels[row * stride..][columns.clone()].fill([red, green, blue, u8::MAX]);
        }
    }
}

fn opaque(Colour(red, green, blue): Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(opaque(colour));
    paint
}
