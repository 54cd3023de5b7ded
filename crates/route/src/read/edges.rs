//! A table with an edge to a row: its two ends, and perhaps its length and its name.

use igolka_graph::read::Header;
use igolka_input::table::{Row, Table};
use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};
use igolka_rules::route::{Edge, LARGEST_NETWORK, Length, Network};

use super::names::Names;
use super::{Measure, Wanted, column, is_numeric, length, words};

const TIMES: &str = "minutes mins min time duration seconds sec минуты минут мин время секунды сек";
const SECONDS: [&str; 5] = ["seconds", "secs", "sec", "секунды", "сек"];
const DISTANCES: &str =
    "length distance dist km miles metres meters weight cost длина расстояние км вес стоимость";
const LINES: &str =
    "line route линия ветка маршрут bridge street road name label мост улица дорога название";
const IDS: &str = "id key no n index номер";

struct Columns {
    /// How many rows come before the edges.
    above: usize,
    source: usize,
    targets: Vec<usize>,
    length: Option<usize>,
    in_seconds: bool,
    name: Option<usize>,
}

impl Columns {
    fn find(sample: &[Row], wanted: &Wanted, warnings: &mut Vec<Message>) -> Result<Self, Message> {
        let first = sample
            .iter()
            .position(|row| !row.is_single())
            .ok_or_else(|| message!("route-no-edges"))?;
        let header = Header::find(sample);
        let (above, source, mut targets) = header
            .as_ref()
            .map_or((first, 0, vec![1]), |it| (it.row + 1, it.source, it.targets.clone()));
        let (rows, mut headings) = (&sample[above..], Row::default());
        let width =
            sample[above.saturating_sub(1)..].iter().map(|row| row.cells.len()).max().unwrap_or(0);
        match &header {
            Some(header) if header.lists => targets.extend(targets[0] + 1..width),
            Some(header) => headings = sample[header.row].clone(),
            None if width > 4 => return Err(at_line(rows[0].line, message!("route-read-columns"))),
            None => {}
        }
        let is_end = |at: usize| at == source || targets.contains(&at);
        (0..headings.cells.len())
            .filter(|&at| is_end(at))
            .for_each(|at| headings.cells[at] = "".into());
        let name = column(&headings, LINES);
        let others = (0..width)
            .filter(|&at| !is_end(at) && Some(at) != name && Some(at) != column(&headings, IDS));
        let (numeric, wordy): (Vec<_>, Vec<_>) =
            others.filter(|&at| at > source).partition(|&at| is_numeric(rows, at));
        let known =
            if wanted.measure == Measure::Time { [TIMES, DISTANCES] } else { [DISTANCES, TIMES] };
        let titled = known.iter().find_map(|known| column(&headings, known));
        let length = match &wanted.column {
            Some(title) => {
                let place =
                    headings.cells.iter().position(|it| it.to_lowercase() == title.to_lowercase());
                Some(
                    place
                        .ok_or_else(|| message!("route-read-no-column", title = excerpt(title)))?,
                )
            }
            None => titled.or(numeric.last().copied()),
        };
        let has_rival = numeric.iter().any(|&at| Some(at) != length);
        if let Some(at) = length.filter(|_| {
            has_rival && wanted.column.is_none() && wanted.measure != Measure::Crossings
        }) {
            let title =
                if header.is_some() { excerpt(headings.cell(at)) } else { (at + 1).to_string() };
            warnings.push(message!("route-read-length-column", title = title));
        }
        // In `a, b, 3, 2` with no headings, the line comes before the minutes.
        let unnamed = wordy.into_iter().chain(numeric.into_iter().filter(|_| header.is_none()));
        let name = name.into_iter().chain(unnamed).find(|&at| Some(at) != length);
        let is_seconds =
            |at| words(headings.cell(at)).iter().any(|word| SECONDS.contains(&word.as_str()));
        let in_seconds = wanted.measure == Measure::Time && length.is_some_and(is_seconds);
        let length = length.filter(|_| wanted.measure != Measure::Crossings);
        Ok(Self { above, source, targets, length, in_seconds, name })
    }
}

pub fn read(
    table: Table,
    sample: &[Row],
    wanted: &Wanted,
    warnings: &mut Vec<Message>,
) -> Result<Network, Message> {
    let columns = Columns::find(sample, wanted, warnings)?;
    let (mut names, mut edges) = (Names::default(), Vec::new());
    let (mut unmeasured, mut lone) = (None, None);
    for row in table.skip(columns.above) {
        let row = row?;
        if columns.above > 0 && row.cells == sample[columns.above - 1].cells {
            continue;
        }
        let targets: Vec<&str> =
            columns.targets.iter().map(|&at| row.cell(at)).filter(|it| !it.is_empty()).collect();
        if row.cell(columns.source).is_empty() || targets.is_empty() && !row.is_single() {
            return Err(at_line(row.line, message!("route-read-one-end")));
        } else if edges.len() > LARGEST_NETWORK {
            return Err(message!("route-network-size", most = LARGEST_NETWORK));
        }
        let mut edge = Edge::new(names.place(row.cell(columns.source)), 0, 1.0);
        match columns.length.map(|at| row.cell(at)) {
            _ if targets.is_empty() => {
                _ = lone.get_or_insert((row.line, excerpt(row.cell(columns.source))))
            }
            Some("") => _ = unmeasured.get_or_insert(row.line),
            Some(cell) if columns.in_seconds => {
                edge.length = Length(length(cell, row.line)?.0 / 60.0)
            }
            Some(cell) => edge.length = length(cell, row.line)?,
            None => {}
        }
        edge.name = columns.name.map_or("", |at| row.cell(at)).to_owned();
        for target in targets {
            edge.to = names.place(target);
            edges.push(edge.clone());
        }
    }
    warnings.extend(unmeasured.map(|line| at_line(line, message!("route-read-no-length"))));
    warnings
        .extend(lone.map(|(line, name)| at_line(line, message!("route-read-lone", name = name))));
    warnings.extend(names.near_twins());
    let mut network = Network::new(names.list, edges);
    network.directed = wanted.directed;
    Ok(network)
}
