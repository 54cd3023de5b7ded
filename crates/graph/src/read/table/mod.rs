//! Graphs in tables: an edge to a row, or an adjacency matrix.

mod counts;
mod edges;
mod header;
mod matrix;

use igolka_input::table::{Row, Separator, Table};
use igolka_messages::Message;

use super::words::{SAMPLE, content};
use super::{Draft, Loaded};
pub use header::Header;

/// The most cells looked at to tell the layout, after the first few rows.
const SAMPLE_CELLS: usize = 100_000;

pub(super) fn read(text: &str, draft: Draft) -> Result<Loaded, Message> {
    // NetworkX ends each line with a dictionary, whose commas separate nothing.
    let table = match content(text)
        .take(SAMPLE)
        .all(|(_, line)| line.ends_with('}') && line.contains(" {"))
    {
        true => Table::separated(text, Separator::Spaces),
        false => Table::new(text),
    };
    let mut sample: Vec<Row> = Vec::new();
    let mut cells = 0;
    for row in table.clone().take(SAMPLE) {
        let row = row?;
        cells += row.cells.len();
        sample.push(row);
        if cells > SAMPLE_CELLS && sample.len() > 8 {
            break;
        }
    }
    match matrix::Shape::of(&table, &sample)? {
        Some(shape) => matrix::read(table, &sample, shape, draft),
        None => edges::read(table, &sample, draft),
    }
}
