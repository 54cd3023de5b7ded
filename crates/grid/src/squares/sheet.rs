//! Finding a square of cells in a text, whatever stands around it.

use std::borrow::Cow;

use igolka_input::table::{Row, Separator, Table, is_comment};
use igolka_input::{at_line, lines};
use igolka_messages::{Message, message};

/// The most lines that are taken for titles above the square, and for notes under it.
const MOST_TITLES: usize = 12;

/// What a reader expects of its square.
pub struct Expected<'a> {
    pub has_blanks: bool,
    /// Whether a row at either end may be a title.
    pub may_be_title: &'a dyn Fn(&[String]) -> bool,
}

/// A row of the square, and the line on which it stands.
#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub cells: Vec<String>,
}

pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(|character| ".·_-–—?*…".contains(character))
}

/// The rows of the square, each as long as there are rows.
pub fn read(text: &str, expected: &Expected) -> Result<Vec<Line>, Message> {
    let rows = split(&unframed(text))?;
    let titles = |rows: &mut dyn Iterator<Item = &Line>| {
        let (mut ends, filled) = (vec![0], rows.enumerate().filter(|(_, row)| !row.is_empty()));
        let titles = filled.take_while(|(_, row)| (expected.may_be_title)(&row.cells));
        ends.extend(titles.take(MOST_TITLES).map(|(index, _)| index + 1));
        ends
    };
    let (heads, feet) = (titles(&mut rows.iter()), titles(&mut rows.iter().rev()));
    let (mut fault, mut largest) = (None, Vec::new());
    for (head, foot) in heads.iter().rev().flat_map(|a| feet.iter().rev().map(move |b| (*a, *b))) {
        match rows.get(head..rows.len() - foot).map(|rows| squared(rows, expected.has_blanks)) {
            // In a square of words any row may pass for a title, so as few as possible are dropped.
            Some(Ok(rows)) if rows.iter().any(|row| (expected.may_be_title)(&row.cells)) => {
                largest = if rows.len() > largest.len() { rows } else { largest };
            }
            Some(Ok(rows)) => return Ok(rows),
            Some(Err(cause)) => _ = fault.get_or_insert(cause),
            None => {}
        }
    }
    // One word alone is what is left of a ragged square.
    if largest.len() > 1 || fault.is_none() && !largest.is_empty() {
        return Ok(largest);
    }
    Err(fault.unwrap_or_else(|| message!("squares-nothing")))
}

impl Line {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }
}

/// The text with a row to a line, and without rules, frames and brackets.
fn unframed(text: &str) -> String {
    let mut text = text.replace(['\u{a0}', '\u{202f}', '\u{2009}'], " ");
    if !text.trim().contains('\n') {
        text = text.replace('/', "\n").replace("],", "]\n").replace("},", "}\n");
    }
    // In a diagram that igolka printed, all that matters stands inside the frame.
    let is_diagram = text.contains('│');
    let mut plain = String::with_capacity(text.len());
    for line in text.lines() {
        let trimmed = line.trim();
        let is_rule = ["---", "===", "-+-"].iter().any(|rule| line.contains(rule))
            && line.chars().all(|character| "-=+|: \t".contains(character));
        let inside = |bar: char| trimmed.split_once(bar)?.1.rsplit_once(bar).map(|parts| parts.0);
        match trimmed.chars().next() {
            _ if is_rule => {}
            _ if is_diagram => plain += &inside('│').unwrap_or_default().replace(['│', '!'], " "),
            Some('|') if trimmed.ends_with('|') => plain += inside('|').unwrap_or_default(),
            Some('[' | ']' | '{' | '}') => {
                plain += &trimmed.trim_end_matches(',').replace(['[', ']', '{', '}'], "");
            }
            _ => plain += line,
        }
        plain.push('\n');
    }
    plain
}

/// Unlike a [`Table`], this keeps empty cells at the end of a row, and rows of nothing else.
fn split(text: &str) -> Result<Vec<Line>, Message> {
    let separator = Table::new(text).separator();
    let mut rows = Vec::new();
    for ((number, trimmed), line) in lines(text).zip(text.lines()) {
        if is_comment(line) || trimmed.to_ascii_lowercase().starts_with("sep=") {
            continue;
        }
        // A last cell that is not empty makes the table keep those before it.
        let mark = if let Separator::Mark(mark) = separator { char::from(mark) } else { ' ' };
        let (closed, mut row) = (format!("{line}{mark}$"), Row::default());
        Table::separated(&closed, separator)
            .read(&mut row)
            .map_err(|_| at_line(number, message!("read-open-quote")))?;
        row.cells.pop();
        row.cells.retain(|cell| cell != "|");
        if row.cells.len() > 1 || row.cells.first().is_some_and(|cell| !cell.is_empty()) {
            rows.push(Line { number, cells: row.cells.into_iter().map(Cow::into_owned).collect() });
        }
    }
    Ok(rows)
}

/// Empty rows and columns are blanks if that makes a square, and else a spreadsheet's margins.
fn squared(rows: &[Line], has_blanks: bool) -> Result<Vec<Line>, Message> {
    let filled: Vec<&Line> = rows.iter().filter(|row| !row.is_empty()).collect();
    let (Some(first), Some(last)) = (filled.first(), filled.last()) else {
        return Err(message!("squares-nothing"));
    };
    let is_packed =
        |row: &&Line| row.cells.len() == 1 && row.cells[0].chars().count() == rows.len();
    if filled.iter().all(is_packed) {
        let letters = |row: &Line| row.cells[0].chars().map(String::from).collect();
        return Ok(filled
            .iter()
            .map(|row| Line { number: row.number, cells: letters(row) })
            .collect());
    }
    let starts = filled.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty()));
    let ends = filled.iter().filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty()));
    let used = starts.min().unwrap_or(0)..ends.max().unwrap_or(0) + 1;
    let fitting = |width| filled.iter().filter(|row| row.cells.len() == width).count();
    let widths = [last.cells.len(), first.cells.len(), filled.len()];
    let width = widths.into_iter().max_by_key(|&width| fitting(width)).unwrap_or(0);

    let all: Vec<&Line> = rows.iter().collect();
    let is_inner = |row: &&Line| (first.number..=last.number).contains(&row.number);
    let inner: Vec<&Line> = rows.iter().filter(is_inner).collect();
    let readings = [
        (&all, 0..width, has_blanks),
        (&filled, used.clone(), true),
        (&filled, 0..width, has_blanks),
        (&inner, 0..width, has_blanks),
        (&all, 0..width - 1, has_blanks),
        (&inner, used.clone(), has_blanks),
    ];
    for (rows, columns, is_allowed) in readings {
        let covers = |row: &&Line| row.is_empty() || row.cells.len() >= columns.end;
        if is_allowed
            && rows.len() == columns.len()
            && used.end <= columns.end
            && rows.iter().all(covers)
        {
            let cell = |row: &Line, at: usize| row.cells.get(at).cloned().unwrap_or_default();
            let cut = |row: &&Line| Line {
                number: row.number,
                cells: columns.clone().map(|at| cell(row, at)).collect(),
            };
            return Ok(rows.iter().map(cut).collect());
        }
    }
    Err(match filled.iter().find(|row| row.cells.len() != width) {
        Some(row) => {
            at_line(row.number, message!("squares-ragged", given = row.cells.len(), width = width))
        }
        None => message!("squares-oblong", rows = filled.len(), columns = used.len()),
    })
}
