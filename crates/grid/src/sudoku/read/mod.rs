//! Puzzles as players have them: lists of one a line, drawn grids, tables, and OpenSudoku's XML.

mod drawn;
mod line;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

use igolka_input::{at_line, lines};
use igolka_messages::{Message, message};
use igolka_rules::sudoku::{Puzzle, Shape};

use super::nine::Grid;
pub use line::Listing;

/// What the file itself may not say.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Boxes or regions other than the usual.
    pub shape: Option<Shape>,
    /// Whether the diagonals count.
    pub diagonal: bool,
    /// The symbols, in the order of their digits.
    pub symbols: Option<String>,
}

/// A puzzle's place in a text.
pub struct Item {
    /// The line on which it starts.
    pub line: usize,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// An ordinary 9×9 puzzle in figures, which is read and solved with no allocation.
    Plain(Grid),
    Other(Result<Puzzle, Message>),
}

impl Item {
    /// The puzzle, or what is wrong with it and on which line.
    pub fn puzzle(&self) -> Result<Puzzle, Message> {
        match &self.content {
            Content::Plain(grid) => Puzzle::new(Shape::new(9)?, grid.to_vec()),
            Content::Other(puzzle) => puzzle.clone(),
        }
    }
}

/// The cells of one row as they are written, and its line.
#[derive(Clone, Debug)]
struct Row<'a> {
    line: usize,
    cells: Vec<&'a str>,
}

/// Every puzzle of a text; there is at least one.
pub fn items(text: &str, options: &Options) -> Result<Vec<Item>, Message> {
    let items: Vec<Item> = if is_xml(text) {
        xml(text, options)
    } else if let Some(listing) = Listing::of(text) {
        listing.items(text, 1, options).collect()
    } else {
        grids(text, options)?
    };
    if items.is_empty() { Err(message!("sudoku-nothing")) } else { Ok(items) }
}

/// Jigsaw regions: a label for each cell, in one line or in rows.
pub fn regions(text: &str) -> Result<Shape, Message> {
    let rows = lines(text).map(|line| line.1).filter(|line| !is_comment(line));
    let words: Vec<&str> =
        rows.flat_map(|row| row.split(is_gap)).filter(|word| !word.is_empty()).collect();
    let by_words = words.len() > 36 && words.len().isqrt().pow(2) == words.len();
    let labels: Vec<&str> =
        if by_words { words } else { words.into_iter().flat_map(characters).collect() };
    symbols::jigsaw(&labels)
}

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

fn xml(text: &str, options: &Options) -> Vec<Item> {
    let (mut items, mut line, mut in_comment) = (Vec::new(), 1, false);
    for part in text.split('<') {
        in_comment |= part.starts_with("!--");
        let data = part.strip_prefix("game").filter(|_| !in_comment).and_then(|tag| {
            let value = tag.split_once("data")?.1.trim_start().strip_prefix('=')?.trim_start();
            value.strip_prefix(['"', '\''])?.split(['"', '\'']).next()
        });
        items.extend(data.map(|data| Item {
            line,
            content: Content::Other(line::puzzle(line, data, 81, options)),
        }));
        in_comment &= !part.contains("-->");
        line += part.matches('\n').count();
    }
    items
}

fn grids(text: &str, options: &Options) -> Result<Vec<Item>, Message> {
    // Of SadMan's sections, only the first holds the clues.
    let mut wanted = true;
    let kept = |&(_, line): &(usize, &str)| {
        let section = line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let section = section.filter(|name| name.chars().all(|c| c.is_alphabetic() || c == ' '));
        section.inspect(|name| {
            wanted = name.eq_ignore_ascii_case("puzzle") || name.eq_ignore_ascii_case("code")
        });
        wanted && section.is_none() && !is_comment(line)
    };
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(kept).collect();
    let (grids, options) = match table::mark(&lines) {
        Some(mark) => (table::grids(&lines, mark, options)?, options.clone()),
        None => drawn::grids(&lines, options)?,
    };
    // A puzzle may be followed by a map of its regions.
    if let [clues, map] = grids.as_slice()
        && let Some(shape) = symbols::drawn_regions(
            &map.iter().flat_map(|row| row.cells.clone()).collect::<Vec<_>>(),
        )
    {
        let options = Options { shape: Some(shape), ..options };
        return Ok(vec![Item {
            line: clues[0].line,
            content: Content::Other(symbols::puzzle(clues, &options)),
        }]);
    }
    let item = |rows: &Vec<Row>| Item {
        line: rows[0].line,
        content: Content::Other(symbols::puzzle(rows, &options)),
    };
    Ok(grids.iter().map(item).collect())
}

fn is_comment(line: &str) -> bool {
    igolka_input::table::is_comment(line) || line.starts_with("sep=")
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;|/:#\"[]()".contains(c)
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

/// Whether it has a word, as a title does. X is often an empty cell.
fn has_word(line: &str) -> bool {
    let letters = |c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X');
    line.split(|c| !letters(c)).any(|run| run.chars().nth(2).is_some())
}

fn ragged(row: &Row, width: usize) -> Message {
    at_line(row.line, message!("sudoku-ragged", given = row.cells.len(), width = width))
}

fn row_count(last: &Row, rows: usize, width: usize) -> Message {
    at_line(last.line, message!("sudoku-rows", rows = rows, width = width))
}

/// The value that occurs most often; of several, the first.
fn commonest(values: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    let sample: Vec<usize> = values.take(400).collect();
    sample
        .iter()
        .rev()
        .copied()
        .max_by_key(|value| sample.iter().filter(|other| *other == value).count())
}

/// Drops a row of column labels and a column of row labels, where the grid has one too many.
fn strip_labels(rows: &mut Vec<Row>) {
    let count_up = |labels: Vec<&str>| {
        let numbers = (1..).zip(&labels).all(|(number, label)| {
            label.trim_start_matches(['r', 'c', 'R', 'C']).parse() == Ok(number)
        });
        let letter =
            |label: &&str| label.len() == 1 && label.starts_with(|c: char| c.is_ascii_alphabetic());
        labels.len() > 3
            && (numbers || labels.iter().all(letter) && labels.is_sorted_by(|a, b| a < b))
    };
    let Some(first) = rows.first() else { return };
    let heads: Vec<&str> = first.cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
    if heads.len() + 1 == rows.len() && count_up(heads) {
        rows.remove(0);
    }
    let firsts: Vec<&str> = rows.iter().filter_map(|row| row.cells.first().copied()).collect();
    if rows.iter().all(|row| row.cells.len() == rows.len() + 1) && count_up(firsts) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}
