//! A square table of distances, or half of one as in a road atlas.

use igolka_input::table::{Row, Table, number};
use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};
use igolka_rules::route::{Cities, Edge, LARGEST_NETWORK, Length, MOST_IN_MATRIX, Matrix, Network};

use super::names::tell_apart;
use super::{TITLES, length};

/// What people write where there is no road.
const BLANKS: [&str; 11] = ["", "-", "–", "—", "x", "х", "×", "inf", "∞", "na", "n/a"];

pub struct Square {
    names: Vec<String>,
    cells: Vec<Vec<Option<Length>>>,
}

fn is_blank(cell: &str) -> bool {
    !cell.starts_with(|c: char| c.is_ascii_digit())
        && BLANKS.contains(&cell.to_lowercase().as_str())
}

/// Where the numbers are.
struct Layout {
    above: usize,
    left: usize,
    size: usize,
    /// The names in the top row.
    names: Vec<String>,
}

impl Layout {
    /// Names along the top that come again down the side.
    fn labelled(sample: &[Row], top: usize) -> Option<Self> {
        let is_units = |row: &Row| {
            row.cell(0).is_empty() && row.cells.iter().all(|cell| number(cell).is_none())
        };
        let above = top + 1 + usize::from(sample.get(top + 1).is_some_and(is_units));
        let (headings, rows) = (&sample[top].cells, &sample[above..]);
        let agrees = |corner: &usize| {
            let pairs = headings.iter().skip(*corner).zip(rows);
            let agreeing = pairs
                .clone()
                .filter(|(name, row)| name.to_lowercase() == row.cell(0).to_lowercase());
            let is_data = |row: &Row| {
                row.cells.iter().skip(1).take(2).all(|it| is_blank(it) || number(it).is_some())
            };
            let (agreeing, all) = (agreeing.count(), pairs.count());
            let is_numbered = number(&headings[0]).is_some() && *corner == 1;
            all > 1
                && (agreeing == all || all > 3 && agreeing + 1 == all)
                && rows[..2].iter().any(is_data)
                && !is_numbered
                && (*corner == 1
                    || rows.iter().any(|row| row.cells.len() >= headings.len())
                        && headings.len() > 3)
        };
        let names: Vec<String> =
            headings[[1, 0].into_iter().find(agrees)?..].iter().map(|it| it.to_string()).collect();
        Some(Self { above, left: 1, size: names.len(), names })
    }

    /// As many rows as columns, and one and the same thing all down the diagonal.
    fn square(sample: &[Row], count: usize) -> Option<Self> {
        let top = sample.iter().position(|row| !row.is_single())?;
        let is_wordy = |cell: &str| number(cell).is_none() && !is_blank(cell);
        let has_names = sample[top].cells.iter().all(|cell| is_wordy(cell));
        let (above, rows) = (top + usize::from(has_names), &sample[top + usize::from(has_names)..]);
        let (left, size) = (usize::from(is_wordy(rows.first()?.cell(0))), count - above);
        let corner = rows[0].cell(left);
        let is_even = rows.iter().zip(left..).all(|(row, at)| row.cell(at) == corner);
        let is_nothing =
            is_blank(corner) || number(corner).is_some_and(|it| it == 0.0 || it >= 999.0);
        let is_full = rows[0].cells.len() == left + size
            && rows[0].cells[left..].iter().all(|it| !is_wordy(it));
        let names = sample[top]
            .cells
            .iter()
            .skip(left)
            .filter(|_| has_names)
            .map(|it| it.to_string())
            .collect();
        (size > 2 && is_even && is_nothing && is_full).then_some(Self { above, left, size, names })
    }
}

impl Square {
    /// None if the table is something else.
    pub fn read(table: &Table, sample: &[Row]) -> Result<Option<Self>, Message> {
        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let layout = (0..sample.len().min(TITLES)).find_map(|top| Layout::labelled(sample, top));
        let count = || table.clone().take(width + 2 * TITLES).count();
        let Some(Layout { above, left, size, mut names }) =
            layout.or_else(|| Layout::square(sample, count()))
        else {
            return Ok(None);
        };
        if size > MOST_IN_MATRIX {
            return Err(message!("tsp-size", most = MOST_IN_MATRIX));
        }
        let mut cells = Vec::with_capacity(size);
        for (row, place) in table.clone().skip(above).zip(0..) {
            let row = row?;
            if place >= size && row.is_single() {
                continue;
            } else if place >= size || row.cells.len() > left + size {
                return Err(at_line(row.line, message!("route-read-square", size = size)));
            } else if names.len() == place {
                names.push(if left > 0 { row.cell(0).to_owned() } else { (place + 1).to_string() });
            } else if left > 0 && names[place].to_lowercase() != row.cell(0).to_lowercase() {
                let (name, heading) = (excerpt(row.cell(0)), excerpt(&names[place]));
                return Err(at_line(
                    row.line,
                    message!("route-read-order", name = name, heading = heading),
                ));
            }
            let cell = |at: usize| {
                Some(row.cell(at))
                    .filter(|it| !is_blank(it))
                    .map(|it| length(it, row.line))
                    .transpose()
            };
            cells.push((left..left + size).map(cell).collect::<Result<Vec<_>, _>>()?);
        }
        if cells.len() < size || names.len() != size {
            return Err(message!("route-read-square", size = size));
        }
        tell_apart(&mut names);
        let mut square = Self { names, cells };
        square.mirror();
        Ok(Some(square))
    }

    /// Fills a half that is empty or all zeros from the other.
    fn mirror(&mut self) {
        let (size, cells) = (self.cells.len(), &mut self.cells);
        for is_lower in [true, false] {
            let half =
                (0..size).flat_map(|a| (0..a).map(move |b| if is_lower { (a, b) } else { (b, a) }));
            if half.clone().all(|(a, b)| cells[a][b].is_none_or(|it| it.0 == 0.0)) {
                return half.for_each(|(a, b)| cells[a][b] = cells[b][a]);
            }
        }
    }

    /// A table with gaps is a road map.
    pub fn cities(self) -> Cities {
        let is_full = |(row, a): (&Vec<Option<Length>>, usize)| {
            row.iter().zip(0..).all(|(it, b)| it.is_some() || a == b)
        };
        if !self.cells.iter().zip(0..).all(is_full) {
            return Cities::Roads(self.roads(|length| (1, length), false));
        }
        let row = |(row, a): (Vec<Option<Length>>, usize)| {
            row.into_iter()
                .zip(0..)
                .map(|(cell, b)| cell.filter(|_| a != b).unwrap_or_default())
                .collect()
        };
        let mut matrix = Matrix::new(self.cells.into_iter().zip(0..).map(row).collect());
        matrix.names = self.names;
        Cities::Matrix(matrix)
    }

    /// The numbers are lengths, or else they count the edges. Zero is no edge.
    pub fn network(self, counts: bool, directed: bool) -> Result<Network, Message> {
        let numbers = self.cells.iter().flatten().flatten().map(|it| it.0);
        if counts
            && (numbers.clone().any(|it| it.fract() != 0.0)
                || numbers.sum::<f64>() > LARGEST_NETWORK as f64)
        {
            return Err(message!("route-read-counts"));
        }
        Ok(self.roads(
            |number| {
                if counts { (number as usize, 1.0) } else { (usize::from(number > 0.0), number) }
            },
            directed,
        ))
    }

    /// `edges` says how many a number stands for, and how long they are.
    fn roads(self, edges: impl Fn(f64) -> (usize, f64), directed: bool) -> Network {
        let (size, mut network) = (self.names.len(), Network::new(self.names, Vec::new()));
        let pairs = (0..size).flat_map(|a| (0..size).map(move |b| (a, b)));
        network.directed =
            directed || pairs.clone().any(|(a, b)| self.cells[a][b] != self.cells[b][a]);
        for (a, b) in pairs.filter(|(a, b)| network.directed || a <= b) {
            let (count, length) = self.cells[a][b].map_or((0, 0.0), |it| edges(it.0));
            network.edges.extend(std::iter::repeat_n(Edge::new(a as u32, b as u32, length), count));
        }
        network
    }
}
