//! Draws a grid of cells: its colours, rules, entries and margins.

use std::collections::BTreeMap;

use tiny_skia::{PathBuilder, Point, Rect};

use super::lettering::{self, SMALLEST};
use super::{Border, Cells, Entry, Ink, Measured, pencil};
use crate::coordinates::labelled;
use crate::drawing::{Drawing, Grid, Item, Pattern, Run, Shape, stretches};
use crate::palette::{self, Colour};
use crate::text;

/// The smallest cell that is ruled off from its neighbours.
const SMALLEST_RULED: f32 = 14.0;
const THIN_RULE: Colour = Colour(150, 147, 142);
/// The side of an inset, and of the white edge that parts it from a cell of its own colour.
const INSET: f32 = 0.625;
const INSET_EDGE: f32 = 0.6875;
const RULES_IN_PATH: usize = 128;

impl Measured<'_> {
    pub fn draw(&self, drawing: &mut Drawing, middle: f32, top: f32) {
        let (cells, side) = (self.plan.cells, self.side);
        let left = (middle - self.inner_width() / 2.0).round();
        let grid =
            Grid { corner: Point::from_xy(left, (top + self.top_margin()).round()), square: side };
        let inset = |entry: &Entry| entry.inset.map(palette::class);
        paint(drawing, cells, grid, Pattern::Solid, &|entry| entry.fill.colour());
        if side >= 32.0 {
            let edge = |entry: &Entry| entry.inset.map(|_| palette::PAPER);
            paint(drawing, cells, grid, Pattern::Squares(INSET_EDGE), &edge);
        }
        paint(drawing, cells, grid, Pattern::Squares(INSET), &inset);
        if side >= SMALLEST_RULED {
            rule(drawing, cells, grid, Border::Thin, (side / 56.0).round().max(1.0), THIN_RULE);
        }
        let thick = (side / 20.0).round().clamp(2.0, 6.0);
        rule(drawing, cells, grid, Border::Thick, thick, palette::INK);

        if self.plan.largest_size() * side >= SMALLEST {
            for (column, row, entry) in cells.placed() {
                let centre = grid.centre_of(column, row);
                lettering::draw(drawing, entry, centre, side, self.plan.sizes(entry));
            }
        }
        pencil::draw(drawing, cells, grid);
        self.draw_margins(drawing, grid);
        if cells.numbered {
            self.draw_numbering(drawing, grid);
        }
    }

    fn draw_margins(&self, drawing: &mut Drawing, grid: Grid) {
        let (cells, size) = (self.plan.cells, (self.plan.margin_size * self.side).floor());
        if size < SMALLEST {
            return;
        }
        let far = grid.corner_of(cells.columns, cells.rows);
        let (right, half) = (far.x + self.right_width() / 2.0, self.margin_height() / 2.0);
        let beside = (0..cells.rows).map(|row| grid.centre_of(0, row).y);
        let beside = beside.chain([grid.corner.y - half]).map(|y| Point::from_xy(right, y));
        let under = (0..cells.columns).map(|column| grid.centre_of(column, 0).x);
        let under = under.chain([right]).map(|x| Point::from_xy(x, far.y + half));
        for (at, entry) in beside.zip(&cells.right).chain(under.zip(&cells.below)) {
            lettering::centred(drawing, &entry.text, at, size, entry.ink.colour());
        }
    }

    fn draw_numbering(&self, drawing: &mut Drawing, grid: Grid) {
        let (cells, size, grey) = (self.plan.cells, self.numbering_size(), Ink::Faint.colour());
        let widest = text::width(&cells.columns.to_string(), size);
        for column in labelled(cells.columns, 1.2 * widest / self.side) {
            let at = Point::from_xy(grid.centre_of(column, 0).x, grid.corner.y - 0.9 * size);
            lettering::centred(drawing, &(column + 1).to_string(), at, size, grey);
        }
        for row in labelled(cells.rows, 1.2 * size / self.side) {
            let label = (row + 1).to_string();
            let x = grid.corner.x - 0.55 * size - text::width(&label, size) / 2.0;
            let at = Point::from_xy(x, grid.centre_of(0, row).y);
            lettering::centred(drawing, &label, at, size, grey);
        }
    }
}

/// Paints the cells that have a colour, in one item for each colour.
fn paint(
    drawing: &mut Drawing,
    cells: &Cells,
    grid: Grid,
    pattern: Pattern,
    colour: &dyn Fn(&Entry) -> Option<Colour>,
) {
    let mut layers = BTreeMap::<_, Vec<Run>>::new();
    for (column, row, entry) in cells.placed() {
        let Some(Colour(red, green, blue)) = colour(entry) else { continue };
        let (row, column) = (row as u32, column as u32);
        let runs = layers.entry((red, green, blue)).or_default();
        match runs.last_mut() {
            Some(run) if run.row == row && run.column + run.length == column => run.length += 1,
            _ => runs.push(Run { row, column, length: 1 }),
        }
    }
    for ((red, green, blue), runs) in layers {
        drawing.runs(grid, Colour(red, green, blue), pattern, runs);
    }
}

/// Rules are rectangles on whole pixels, so they are sharp and meet in square corners.
fn rule(drawing: &mut Drawing, cells: &Cells, grid: Grid, kind: Border, width: f32, ink: Colour) {
    let mut ends = Vec::new();
    for row in 0..=cells.rows {
        let found = stretches(cells.columns, |column| cells.border_above(column, row) == kind);
        ends.extend(found.map(|(start, length)| [(start, row), (start + length, row)]));
    }
    for column in 0..=cells.columns {
        let found = stretches(cells.rows, |row| cells.border_left_of(column, row) == kind);
        ends.extend(found.map(|(start, length)| [(column, start), (column, start + length)]));
    }
    let (before, after) = ((width / 2.0).floor(), (width / 2.0).ceil());
    for batch in ends.chunks(RULES_IN_PATH) {
        let mut path = PathBuilder::new();
        let rectangles = batch.iter().filter_map(|ends| {
            let [from, to] = ends.map(|(column, row)| grid.corner_of(column, row));
            Rect::from_ltrb(from.x - before, from.y - before, to.x + after, to.y + after)
        });
        rectangles.for_each(|rectangle| path.push_rect(rectangle));
        drawing.items.extend(path.finish().map(|path| Item::Shape(Shape::filled(path, ink))));
    }
}
