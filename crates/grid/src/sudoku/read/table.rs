//! Grids from spreadsheets, where an empty cell is nothing at all. So an empty row may be a margin or
//! a part of the puzzle, and if the rest does not tell which, that is an error.

use std::ops::Range;

use igolka_input::at_line;
use igolka_messages::{Message, message};
use igolka_rules::sudoku::{LARGEST, SMALLEST, Shape};

use super::{Options, Row, commonest, has_word, ragged, row_count, strip_labels};

/// What stands between the cells, if the lines are a table.
pub(super) fn mark(lines: &[(usize, &str)]) -> Option<char> {
    let written: Vec<&str> = lines
        .iter()
        .map(|line| line.1)
        .filter(|line| !line.trim_matches(' ').is_empty())
        .take(200)
        .collect();
    let splits = |line: &str, mark: char| {
        let short =
            |cell: &str| cell.trim().len() <= 1 || mark != '|' && !cell.trim().contains(' ');
        line.matches(mark).count() >= 3
            && !line.contains('[')
            && (has_word(line) || line.split(mark).all(short))
    };
    let rows = |mark| written.iter().filter(|line| splits(line, mark)).count();
    ['|', ',', ';', '\t']
        .into_iter()
        .max_by_key(|&mark| rows(mark))
        .filter(|&mark| rows(mark) > 2 && 3 * rows(mark) > written.len())
}

fn cells(line: &str, mark: char) -> Vec<&str> {
    let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let cells = framed.unwrap_or(line).split(mark).map(|cell| cell.trim().trim_matches('"').trim());
    cells.map(|cell| cell.strip_suffix(".0").unwrap_or(cell)).collect()
}

fn is_empty(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.is_empty())
}

fn is_title(row: &Row) -> bool {
    let count = |test: fn(&str) -> bool| row.cells.iter().filter(|cell| test(cell)).count();
    let words = count(|cell| {
        cell.chars().count() > 1 && cell.contains(|c: char| c.is_alphabetic() || "/:-".contains(c))
    });
    words > 0
        && words >= count(|cell| cell.len() == 1)
        && !(words == 1 && row.cells[0].len() < 4 && row.cells[0].starts_with(['r', 'R']))
}

pub(super) fn grids<'a>(
    lines: &[(usize, &'a str)],
    mark: char,
    options: &Options,
) -> Result<Vec<Vec<Row<'a>>>, Message> {
    let rows = lines.iter().filter(|line| !line.1.contains("--"));
    let rows: Vec<Row> = rows.map(|&(line, text)| Row { line, cells: cells(text, mark) }).collect();
    let mut grids = Vec::new();
    for block in rows.split(is_title).filter(|block| !block.iter().all(is_empty)) {
        // A blank line is a row only where empty cells at the ends of lines have been cut off.
        let mut ruled: Vec<Row> = block.iter().filter(|row| row.cells != [""]).cloned().collect();
        strip_labels(&mut ruled);
        let width = ruled.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let shows_blanks =
            ruled.iter().flat_map(|row| &row.cells).any(|cell| [".", "0"].contains(cell))
                && width < 16;
        let is_cut = !shows_blanks && ruled.iter().all(|row| row.cells.last() != Some(&""));
        let usual = commonest(ruled.iter().map(|row| row.cells.len())).unwrap_or(0);
        match ruled.iter().find(|row| row.cells.len() != usual && !is_empty(row)) {
            Some(row) if !is_cut => return Err(ragged(row, usual)),
            _ if is_cut && ruled.len() < width => ruled = block.to_vec(),
            _ => {}
        }
        ruled.iter_mut().for_each(|row| row.cells.resize(if is_cut { width } else { usual }, ""));
        grids.extend(in_block(ruled, options)?);
    }
    Ok(grids)
}

/// From the first to past the last of `0..length` that is `filled`.
fn extent(length: usize, filled: impl Fn(usize) -> bool) -> Range<usize> {
    (0..length).find(|&at| filled(at)).unwrap_or(0)
        ..(0..length).rfind(|&at| filled(at)).map_or(0, |last| last + 1)
}

fn in_block<'a>(mut rows: Vec<Row<'a>>, options: &Options) -> Result<Vec<Vec<Row<'a>>>, Message> {
    let width = rows[0].cells.len();
    let across = extent(width, |column| rows.iter().any(|row| !row.cells[column].is_empty()));
    let most: usize = rows
        .iter()
        .flat_map(|row| &row.cells)
        .filter_map(|cell| cell.parse().ok())
        .filter(|&number| number <= 9)
        .max()
        .unwrap_or(0);
    let fits = |size: &usize| (across.len().max(most)..=width).contains(size);
    let boxed = (SMALLEST..=LARGEST).filter(|&size| Shape::usual_height(size).is_some());
    let likely = [
        options.shape.as_ref().map(Shape::size),
        (most > 6 || width == 9).then_some(9),
        (width == rows.len()).then_some(width),
    ];
    let size = likely.into_iter().flatten().chain(boxed).find(fits).unwrap_or(width);
    let filled = rows.iter().filter(|row| !is_empty(row)).count();
    let parted = (rows.len() + 1).is_multiple_of(size + 1)
        && rows.iter().skip(size).step_by(size + 1).all(is_empty);
    if filled.is_multiple_of(size) && !(rows.len().is_multiple_of(size) && filled > size) {
        rows.retain(|row| !is_empty(row));
    } else if parted && filled > size {
        rows = rows.chunks(size + 1).flat_map(|grid| grid[..size].to_vec()).collect();
    }
    let (first, last) = (rows[0].clone(), rows[rows.len() - 1].clone());
    let window = |filled: Range<usize>, length: usize| {
        let lowest = filled.end.saturating_sub(size);
        match length.checked_sub(size).map(|slack| slack.min(filled.start)) {
            Some(highest) if highest == lowest => Ok(lowest..lowest + size),
            Some(highest) if highest > lowest => {
                Err(at_line(first.line, message!("sudoku-margin")))
            }
            _ => Err(row_count(&last, rows.len(), size)),
        }
    };
    let across = window(across, width)?;
    let down = match rows.len().is_multiple_of(size) && (filled > size || rows.len() == size) {
        true => 0..rows.len(),
        false => window(extent(rows.len(), |row| !is_empty(&rows[row])), rows.len())?,
    };
    let cut = |row: &Row<'a>| Row { line: row.line, cells: row.cells[across.clone()].to_vec() };
    Ok(rows[down].chunks(size).map(|grid| grid.iter().map(cut).collect()).collect())
}
