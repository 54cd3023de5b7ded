//! A table with a city to a row: `x` and `y`, or a latitude and a longitude.

use igolka_input::table::{Row, Table, number};
use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};
use igolka_rules::route::{MOST_POINTS, Metric, Points, is_on_earth};

use super::names::tell_apart;
use super::{TITLES, column, is_numeric, not_a_number};

pub const LATITUDES: &str = "lat latitude широта шир";
pub const LONGITUDES: &str = "lon lng long longitude долгота долг";
pub const NAMES: &str =
    "name city town place station stop label название имя город место пункт станция";

pub struct Columns {
    /// How many rows come before the cities.
    above: usize,
    /// East, north and perhaps up.
    axes: Vec<usize>,
    name: Option<usize>,
    metric: Metric,
    is_guessed: bool,
}

impl Columns {
    /// By their headings. It is an error if only one of a latitude and a longitude has one.
    pub fn titled(sample: &[Row]) -> Result<Option<Self>, Message> {
        for (above, headings) in
            (1..).zip(sample.iter().take(TITLES)).filter(|it| !it.1.is_single())
        {
            let rows = &sample[above..];
            let is_angles = |&at: &usize| {
                sample.len() == 1 || rows.iter().take(3).any(|row| angle(row.cell(at)).is_some())
            };
            let find = |known| column(headings, known).filter(is_angles);
            let is_list = column(headings, "from source откуда").is_some()
                && column(headings, "to target куда").is_some();
            let is_chart = |at: usize| rows.iter().any(|row| row.cell(0) == headings.cell(at));
            let (metric, axes) = match (
                find(LONGITUDES),
                find(LATITUDES),
                find("x х easting"),
                find("y у northing"),
            ) {
                _ if is_list => return Ok(None),
                (Some(east), Some(north), ..) if east != north => {
                    (Metric::GreatCircle, vec![east, north])
                }
                (.., Some(x), Some(y)) if x != y && !is_chart(x) => {
                    (Metric::Straight, [x, y].into_iter().chain(find("z")).collect())
                }
                (None, Some(at), ..) if !is_chart(at) => {
                    return Err(at_line(headings.line, message!("route-read-one-axis")));
                }
                _ => continue,
            };
            let others = || (0..headings.cells.len()).filter(|at| !axes.contains(at));
            let wordy = others().find(|&at| {
                !is_numeric(rows, at) && rows.iter().any(|row| !row.cell(at).is_empty())
            });
            let name = column(headings, NAMES)
                .filter(|at| !axes.contains(at))
                .or(wordy)
                .or_else(|| column(headings, "id"));
            return Ok(Some(Self { above, axes, name, metric, is_guessed: false }));
        }
        Ok(None)
    }

    /// Two columns of numbers, perhaps after names that all differ; or three that are no edges.
    pub fn guessed(sample: &[Row]) -> Option<Self> {
        let above = sample.iter().position(|row| !row.is_single())?;
        let (rows, width) = (&sample[above..], sample[above].cells.len());
        let is_number = |at: usize| number(rows[0].cell(at)).is_some() && is_numeric(rows, at);
        let counts_up = rows.iter().zip(0..).all(|(row, step)| {
            number(row.cell(0))
                .zip(number(rows[0].cell(0)))
                .is_some_and(|(own, first)| own == first + f64::from(step))
        });
        // A ring of roads, `1 2 5`, `2 3 4` and so on, counts up too.
        let names_vertices = rows
            .iter()
            .take(rows.len() / 2)
            .all(|row| rows.iter().any(|it| it.cell(0) == row.cell(1)));
        let has_fractions = rows
            .iter()
            .any(|row| (0..2).any(|at| number(row.cell(at)).is_some_and(|it| it.fract() != 0.0)));
        let (name, axes) = match width {
            2 if is_number(0) && is_number(1) => (None, vec![0, 1]),
            3 if !is_number(1) || !is_number(2) => return None,
            3 if !is_number(0) || counts_up && !names_vertices => (Some(0), vec![1, 2]),
            3 if has_fractions => (None, vec![0, 1, 2]),
            _ => return None,
        };
        Some(Self { above, axes, name, metric: Metric::Straight, is_guessed: true })
    }

    pub fn read(&self, mut table: Table, warnings: &mut Vec<Message>) -> Result<Points, Message> {
        let (mut points, mut row) = (Points::new(self.metric, Vec::new()), Row::default());
        let headings = table.by_ref().take(self.above).last().transpose()?.unwrap_or_default();
        while table.read(&mut row)? {
            if row.cells == headings.cells || row.cells == ["EOF"] {
                continue;
            } else if points.names.len() == MOST_POINTS {
                return Err(message!("tsp-size", most = MOST_POINTS));
            }
            let name = self.name.map(|at| row.cell(at)).filter(|name| !name.is_empty());
            let name = name.map_or_else(|| (points.names.len() + 1).to_string(), str::to_owned);
            let parse = if self.metric == Metric::GreatCircle { angle } else { number };
            let coordinate = |axis: usize| match row.cell(self.axes[axis]) {
                "" => Err(at_line(
                    row.line,
                    message!("route-read-no-coordinate", name = excerpt(&name)),
                )),
                cell => parse(cell).ok_or_else(|| not_a_number(cell, row.line)),
            };
            let place = [coordinate(0)?, coordinate(1)?];
            if self.metric == Metric::GreatCircle && !is_on_earth(place) {
                return Err(at_line(row.line, message!("tsp-far-point", name = excerpt(&name))));
            }
            points.heights.extend((self.axes.len() > 2).then(|| coordinate(2)).transpose()?);
            points.coordinates.push(place);
            points.names.push(name);
        }
        warnings.extend(self.is_guessed.then(|| message!("route-read-as-points")));
        let twice = tell_apart(&mut points.names);
        warnings.extend(twice.map(|name| message!("route-read-name-twice", name = excerpt(&name))));
        Ok(points)
    }
}

/// Degrees: `-0.12`, `0.12 W` or `51°30′26″N`.
pub fn angle(cell: &str) -> Option<f64> {
    number(cell).or_else(|| {
        let side: String =
            cell.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
        let sign = match side.as_str() {
            "" if cell.starts_with(['-', '−']) || cell.ends_with('-') => -1.0,
            // Accountants' negatives.
            "" if cell.starts_with('(') && cell.ends_with(')') => -1.0,
            "" | "n" | "e" | "сш" | "вд" => 1.0,
            "s" | "w" | "юш" | "зд" => -1.0,
            _ => return None,
        };
        let pieces = cell.split(|c: char| !c.is_ascii_digit() && !".,".contains(c));
        let parts: Option<Vec<f64>> =
            pieces.filter(|it| it.contains(|c: char| c.is_ascii_digit())).map(number).collect();
        let parts = parts.filter(|parts| {
            (1..=3).contains(&parts.len()) && parts[1..].iter().all(|&it| it < 60.0)
        })?;
        Some(
            sign * parts.iter().zip([1.0, 60.0, 3600.0]).map(|(part, per)| part / per).sum::<f64>(),
        )
    })
}
