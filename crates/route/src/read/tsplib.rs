//! TSPLIB's files for the symmetric and the asymmetric problem.

use foldhash::HashMap;
use igolka_input::table::number;
use igolka_input::{at_line, excerpt, lines};
use igolka_messages::{Message, message};
use igolka_rules::route::{
    Cities, Length, MOST_IN_MATRIX, MOST_POINTS, Matrix, Metric, Points, Tsp,
};

use super::{length, not_a_number};

/// A keyword's line, its value, and the lines of numbers that follow it.
#[derive(Default)]
struct Part<'a> {
    line: usize,
    value: String,
    data: Vec<(usize, &'a str)>,
}

struct File<'a> {
    parts: HashMap<String, Part<'a>>,
    size: usize,
}

fn keyword(line: &str) -> (String, &str) {
    let end = line.find(|c: char| !c.is_ascii_alphabetic() && c != '_').unwrap_or(line.len());
    (line[..end].to_ascii_uppercase(), line[end..].trim_start_matches([' ', '\t', ':', '=']))
}

pub fn recognises(text: &str) -> bool {
    let known = ["DIMENSION", "EDGE_WEIGHT_TYPE", "NODE_COORD_SECTION", "EDGE_WEIGHT_SECTION"];
    lines(text)
        .take(100)
        .any(|(_, line)| known.contains(&keyword(line).0.as_str()) && !line.contains(','))
}

pub fn read(text: &str) -> Result<Tsp, Message> {
    let file = File::new(text)?;
    let refuse = |key: &str| {
        let part = &file.parts[key];
        at_line(part.line, message!("tsplib-unknown", key = key, text = excerpt(&part.value)))
    };
    if !["", "TSP", "ATSP"].contains(&file.value("TYPE")) {
        return Err(refuse("TYPE"));
    }
    let metric = match file.value("EDGE_WEIGHT_TYPE") {
        "EUC_2D" | "EUC_3D" => Some(Metric::Rounded),
        "CEIL_2D" => Some(Metric::Ceiling),
        "MAN_2D" | "MAN_3D" => Some(Metric::Manhattan),
        "MAX_2D" | "MAX_3D" => Some(Metric::Maximum),
        "ATT" => Some(Metric::Att),
        "GEO" => Some(Metric::Geo),
        "XRAY1" => Some(Metric::Xray1),
        "XRAY2" => Some(Metric::Xray2),
        "EXPLICIT" => None,
        "" if file.parts.contains_key("EDGE_WEIGHT_SECTION") => None,
        "" => return Err(message!("tsplib-missing", key = "EDGE_WEIGHT_TYPE")),
        _ => return Err(refuse("EDGE_WEIGHT_TYPE")),
    };
    let cities = match metric {
        Some(metric) => {
            let is_solid = file.value("EDGE_WEIGHT_TYPE").ends_with("3D")
                || matches!(metric, Metric::Xray1 | Metric::Xray2);
            Cities::Points(file.points("NODE_COORD_SECTION", metric, is_solid)?)
        }
        None => {
            // Whether a row of the file has the cells before its diagonal, on it, and after it.
            let layout = match file.value("EDGE_WEIGHT_FORMAT") {
                "FULL_MATRIX" | "" => [true, true, true],
                "UPPER_ROW" | "LOWER_COL" => [false, false, true],
                "LOWER_ROW" | "UPPER_COL" => [true, false, false],
                "UPPER_DIAG_ROW" | "LOWER_DIAG_COL" => [false, true, true],
                "LOWER_DIAG_ROW" | "UPPER_DIAG_COL" => [true, true, false],
                _ => return Err(refuse("EDGE_WEIGHT_FORMAT")),
            };
            Cities::Matrix(file.matrix(layout)?)
        }
    };
    let mut question = Tsp::new(cities);
    question.fixed = file.fixed(question.cities.names())?;
    Ok(question)
}

impl<'a> File<'a> {
    fn new(text: &'a str) -> Result<Self, Message> {
        let (mut parts, mut key, mut part) = (HashMap::default(), String::new(), Part::default());
        for (line, text) in lines(text).filter(|it| !it.1.is_empty() && !it.1.starts_with('#')) {
            match keyword(text) {
                (next, _) if next.is_empty() => part.data.push((line, text)),
                (next, _) if next == "EOF" => break,
                (next, rest) => {
                    let value = rest.split_whitespace().next().unwrap_or("").to_uppercase();
                    let data = Vec::from_iter(
                        (next.ends_with("SECTION") && !rest.is_empty()).then_some((line, rest)),
                    );
                    parts.insert(
                        std::mem::replace(&mut key, next),
                        std::mem::replace(&mut part, Part { line, value, data }),
                    );
                }
            }
        }
        parts.insert(key, part);
        let size = match (parts.get("DIMENSION"), parts.get("NODE_COORD_SECTION")) {
            (Some(part), _) => {
                part.value.parse().map_err(|_| not_a_number(&part.value, part.line))?
            }
            (None, Some(coordinates)) => coordinates.data.len(),
            (None, None) => return Err(message!("tsplib-missing", key = "DIMENSION")),
        };
        if !(1..=MOST_POINTS).contains(&size) {
            return Err(message!("tsp-size", most = MOST_POINTS));
        }
        Ok(Self { parts, size })
    }

    fn value(&self, key: &str) -> &str {
        self.parts.get(key).map_or("", |part| &part.value)
    }

    fn section(&self, key: &str) -> Result<&Part<'a>, Message> {
        self.parts.get(key).ok_or_else(|| message!("tsplib-missing", key = key))
    }

    fn count(&self, key: &str, [found, wanted]: [usize; 2]) -> Result<(), Message> {
        let cause =
            message!("tsplib-count", size = self.size, key = key, wanted = wanted, found = found);
        if found == wanted { Ok(()) } else { Err(at_line(self.section(key)?.line, cause)) }
    }

    fn points(&self, key: &str, metric: Metric, is_solid: bool) -> Result<Points, Message> {
        let (mut points, data) = (Points::new(metric, Vec::new()), &self.section(key)?.data);
        self.count(key, [data.len(), self.size])?;
        for &(line, text) in data {
            let mut words = text.split_whitespace();
            let name = words.next().unwrap_or_default();
            let mut next = || match words.next() {
                Some(word) => number(word).ok_or_else(|| not_a_number(word, line)),
                None => {
                    Err(at_line(line, message!("route-read-no-coordinate", name = excerpt(name))))
                }
            };
            points.coordinates.push([next()?, next()?]);
            points.heights.extend(is_solid.then(next).transpose()?);
            points
                .names
                .push(name.parse::<u64>().map_or_else(|_| name.to_owned(), |it| it.to_string()));
        }
        Ok(points)
    }

    fn words(&self, key: &str) -> Result<impl Iterator<Item = (usize, &'a str)> + Clone, Message> {
        let data = self.section(key)?.data.iter();
        Ok(data.flat_map(|&(line, text)| text.split_whitespace().map(move |word| (line, word))))
    }

    fn matrix(&self, [before, on, after]: [bool; 3]) -> Result<Matrix, Message> {
        let (size, key) = (self.size, "EDGE_WEIGHT_SECTION");
        if size > MOST_IN_MATRIX {
            return Err(message!("tsp-size", most = MOST_IN_MATRIX));
        }
        let row = |a: usize| {
            (0..size)
                .filter(move |&b| if a == b { on } else { [after, before][usize::from(b < a)] })
                .map(move |b| (a, b))
        };
        let (cells, words) = ((0..size).flat_map(row), self.words(key)?);
        self.count(key, [words.clone().count(), cells.clone().count()])?;
        let mut matrix = Matrix::new(vec![vec![Length(0.0); size]; size]);
        for ((a, b), (line, word)) in cells.zip(words).filter(|((a, b), _)| a != b) {
            matrix.rows[a][b] = length(word, line)?;
            if before != after {
                matrix.rows[b][a] = matrix.rows[a][b];
            }
        }
        let shown = ["DISPLAY_DATA_SECTION", "NODE_COORD_SECTION"]
            .map(|key| self.points(key, Metric::Straight, false));
        matrix.display =
            shown.into_iter().find_map(Result::ok).map_or(Vec::new(), |it| it.coordinates);
        Ok(matrix)
    }

    fn fixed(&self, names: &[String]) -> Result<Vec<[u32; 2]>, Message> {
        let Ok(words) = self.words("FIXED_EDGES_SECTION") else { return Ok(Vec::new()) };
        let ends: Vec<String> =
            words.take_while(|it| it.1 != "-1").map(|it| it.1.to_owned()).collect();
        match igolka_rules::route::look_up(names, &ends)?.as_chunks() {
            (legs, []) => Ok(legs.to_vec()),
            _ => Err(message!("tsp-fixed")),
        }
    }
}
