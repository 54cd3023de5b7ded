//! From written cells to digits: which symbols a puzzle uses, and which mean an empty cell.

use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};
use igolka_rules::sudoku::{Cell, Puzzle, Shape, Symbols};

use super::{Options, Row};

const FROM_ZERO: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Whether it can stand for an empty cell. `0` and `X` do so unless they are digits.
pub(super) fn is_blank(cell: &str) -> bool {
    ["", ".", "0", "00", "..", "_", "__", "-", "--", "*", "x", "X", "·", "•", "–", "—"]
        .contains(&cell)
}

pub(super) fn jigsaw(labels: &[&str]) -> Result<Shape, Message> {
    let mut seen: Vec<&str> = Vec::new();
    let mut number = |label| {
        let known = seen.iter().position(|other: &&str| other.eq_ignore_ascii_case(label));
        known.unwrap_or_else(|| {
            seen.extend((seen.len() < 255).then_some(label));
            seen.len() - 1
        }) as u8
    };
    Shape::jigsaw(&labels.iter().map(|&label| number(label)).collect::<Vec<u8>>())
}

/// Regions, if these are not a solution instead.
pub(super) fn drawn_regions(labels: &[&str]) -> Option<Shape> {
    let size = labels.len().isqrt();
    (size > 1 && (labels[0] == labels[1] || labels[0] == labels[size]))
        .then(|| jigsaw(labels).ok())?
}

/// The symbols of the digits; none, for plain numbers.
fn alphabet(cells: &[String], size: usize) -> String {
    let count = |test: &dyn Fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count();
    let is_letter =
        |cell: &str| cell.len() == 1 && cell.starts_with(|c: char| c.is_ascii_alphabetic());
    let letters = count(&|cell| is_letter(cell) && cell != "X");
    let numbers = count(&|cell| !is_blank(cell) && cell.parse::<u32>().is_ok());
    let (zeros, long) =
        (count(&|cell| cell == "0"), count(&|cell| cell.len() > 1 && !is_blank(cell)));
    let from = |first: usize| FROM_ZERO.get(first..first + size).unwrap_or_default().to_owned();
    if letters > 4 * numbers {
        let mut used: Vec<&str> =
            cells.iter().map(String::as_str).filter(|cell| is_letter(cell)).collect();
        used.sort_unstable();
        used.dedup();
        if used.len() == size { used.concat() } else { from(10) }
    } else if size <= 9 || letters <= long {
        String::new()
    } else {
        from(usize::from(!(1..=size).contains(&zeros) && size < FROM_ZERO.len()))
    }
}

pub(super) fn puzzle(rows: &[Row], options: &Options) -> Result<Puzzle, Message> {
    let written: Vec<(usize, &str)> =
        rows.iter().flat_map(|row| row.cells.iter().map(|&cell| (row.line, cell))).collect();
    let cells: Vec<String> = written.iter().map(|cell| cell.1.to_ascii_uppercase()).collect();
    let (size, here) = (cells.len().isqrt(), |fault| at_line(rows[0].line, fault));
    let shape = match &options.shape {
        Some(shape) if shape.size() != size => {
            return Err(here(message!("sudoku-other-shape", size = size, regions = shape.size())));
        }
        Some(shape) => shape.clone(),
        None => Shape::new(size).map_err(here)?,
    };
    let alphabet = options
        .symbols
        .as_ref()
        .map_or_else(|| alphabet(&cells, size), |symbols| symbols.to_ascii_uppercase());
    let symbols = Symbols::new(&alphabet, size).map_err(here)?;
    let digit = |cell: &str| match alphabet.is_empty() {
        true => {
            cell.parse().ok().filter(|digit| (1..=size).contains(digit) && !cell.starts_with('+'))
        }
        false => alphabet.find(cell).filter(|_| cell.len() == 1).map(|place| place + 1),
    };
    // Among empty cells, several figures together are a slip and not pencil marks.
    let may_be_marks = (size <= 9 || !alphabet.is_empty())
        && cells.iter().all(|cell| digit(cell).is_some() || !is_blank(cell));
    let (mut clues, mut marks) = (vec![0; cells.len()], Vec::new());
    for (at, cell) in cells.iter().enumerate() {
        let as_marks = || {
            super::characters(cell).try_fold(0, |marks, mark| Some(marks | 1 << (digit(mark)? - 1)))
        };
        match digit(cell) {
            Some(digit) => clues[at] = digit as u8,
            None if is_blank(cell) => {}
            None => marks.push((
                at,
                as_marks().filter(|_| may_be_marks).ok_or_else(|| {
                    let (cell, text) = (Cell::at(at, size).to_string(), excerpt(written[at].1));
                    let (first, last) = (symbols.of(1), symbols.of(size as u8));
                    at_line(
                        written[at].0,
                        message!(
                            "sudoku-stray",
                            cell = cell,
                            text = text,
                            first = first,
                            last = last
                        ),
                    )
                })?,
            )),
        }
    }
    let shape = if options.diagonal { shape.with_diagonals() } else { shape };
    let mut puzzle = Puzzle::new(shape, clues).map_err(here)?.with_symbols(symbols);
    marks.into_iter().for_each(|(at, digits)| puzzle.mark(at, digits));
    Ok(puzzle)
}
