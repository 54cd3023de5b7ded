//! Reading cities, networks and timetables from the formats in `docs/routes.md`.

mod edges;
pub mod feed;
mod matrix;
mod names;
mod points;
mod sidecars;
#[cfg(test)]
mod tests;
mod tsplib;

use igolka_graph::read::multigraph;
use igolka_input::table::{Row, Table, number};
use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};
use igolka_rules::route::{Cities, Edge, Length, Network, Tsp};

pub use sidecars::{name_lines, name_stations};

/// How many rows tell a table's layout, and how many of those may be titles.
const SAMPLE: usize = 200;
const TITLES: usize = 12;

/// What a file holds, and what its reader should know about how it was understood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded<T> {
    /// What it holds.
    pub content: T,
    /// Whatever was guessed, mended or left out.
    pub warnings: Vec<Message>,
}

/// How a network's file is to be read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Wanted {
    /// What its numbers mean.
    pub measure: Measure,
    /// Each edge of a list leads from its first end to its second only.
    pub directed: bool,
    /// The heading of the column of lengths, if there are several.
    pub column: Option<String>,
}

/// What the numbers on the edges mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// Lengths.
    #[default]
    Distance,
    /// Minutes.
    Time,
    /// Nothing in a list; in a matrix, how many edges there are.
    Crossings,
}

/// Reads a travelling salesman's cities.
pub fn cities(text: &str, wanted: &Wanted) -> Result<Loaded<Tsp>, Message> {
    let mut warnings = Vec::new();
    if tsplib::recognises(text) {
        return Ok(Loaded { content: tsplib::read(text)?, warnings });
    }
    let cities = match as_graph(text, wanted, &mut warnings)? {
        Some(roads) => Cities::Roads(roads),
        None => {
            let (table, sample) = sampled(text, &mut warnings)?;
            let by_title = points::Columns::titled(&sample)?;
            let square =
                if by_title.is_none() { matrix::Square::read(&table, &sample)? } else { None };
            match (square, by_title.or_else(|| points::Columns::guessed(&sample))) {
                (Some(square), _) => square.cities(),
                (_, Some(columns)) => Cities::Points(columns.read(table, &mut warnings)?),
                _ => Cities::Roads(edges::read(table, &sample, wanted, &mut warnings)?),
            }
        }
    };
    Ok(Loaded { content: Tsp::new(cities), warnings })
}

/// Reads bridges, streets or railway lines.
pub fn network(text: &str, wanted: &Wanted) -> Result<Loaded<Network>, Message> {
    let mut warnings = Vec::new();
    if tsplib::recognises(text) {
        return Err(message!("route-read-not-network"));
    } else if let Some(content) = as_graph(text, wanted, &mut warnings)? {
        return Ok(Loaded { content, warnings });
    }
    let (table, sample) = sampled(text, &mut warnings)?;
    let content = match matrix::Square::read(&table, &sample)? {
        Some(square) => square.network(wanted.measure == Measure::Crossings, wanted.directed)?,
        None if matches!(points::Columns::titled(&sample), Ok(Some(_))) => {
            return Err(message!("route-read-not-network"));
        }
        None => edges::read(table, &sample, wanted, &mut warnings)?,
    };
    Ok(Loaded { content, warnings })
}

/// A file in one of the formats for graphs that are not tables.
fn as_graph(
    text: &str,
    wanted: &Wanted,
    warnings: &mut Vec<Message>,
) -> Result<Option<Network>, Message> {
    let Some(graph) = multigraph(text)? else { return Ok(None) };
    let mut network = Network::new(graph.vertices, Vec::new());
    for ([from, to], notes) in graph.edges {
        let mut edge = Edge::new(from, to, 1.0);
        for note in notes {
            match number(&note) {
                Some(length) if wanted.measure != Measure::Crossings => {
                    edge.length = Length(length)
                }
                _ => edge.name = note,
            }
        }
        network.edges.push(edge);
    }
    network.directed = graph.directed || wanted.directed;
    warnings.extend(graph.warnings);
    Ok(Some(network))
}

fn sampled<'a>(
    text: &'a str,
    warnings: &mut Vec<Message>,
) -> Result<(Table<'a>, Vec<Row<'a>>), Message> {
    let mut table = Table::new(text);
    warnings.extend(table.join_thousands(&first_rows(&table)?));
    let sample = first_rows(&table)?;
    Ok((table, sample))
}

fn first_rows<'a>(table: &Table<'a>) -> Result<Vec<Row<'a>>, Message> {
    let mut cells = 0;
    let is_wanted = |row: &Result<Row, Message>| {
        cells += row.as_ref().map_or(0, |row| row.cells.len());
        cells < 200_000
    };
    table.clone().take(SAMPLE).take_while(is_wanted).collect()
}

/// The words of a heading, in small letters.
fn words(heading: &str) -> Vec<String> {
    let words = heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// The first column whose heading has one of some words.
fn column(headings: &Row, known: &str) -> Option<usize> {
    let has =
        |word: &str| headings.cells.iter().position(|it| words(it).iter().any(|own| own == word));
    known.split_whitespace().find_map(has)
}

/// Whether most of a column's filled cells are numbers.
fn is_numeric(rows: &[Row], column: usize) -> bool {
    let filled = rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    filled.map(|cell| if number(cell).is_some() { 1 } else { -1 }).sum::<i32>() > 0
}

fn length(cell: &str, line: usize) -> Result<Length, Message> {
    let length = number(cell).map(Length).ok_or_else(|| not_a_number(cell, line))?;
    length.validate().map(|()| length).map_err(|cause| at_line(line, cause))
}

fn not_a_number(cell: &str, line: usize) -> Message {
    at_line(line, message!("route-read-number", text = excerpt(cell)))
}
