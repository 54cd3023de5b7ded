//! Grids drawn in text, with or without a frame, and with figures, numbers or pencil marks.

use igolka_input::at_line;
use igolka_messages::{Message, message};
use igolka_rules::sudoku::{LARGEST, SMALLEST, Shape};

use super::symbols::is_blank;
use super::{Options, Row, characters, commonest, has_word, ragged, row_count, strip_labels};

fn is_bar(c: char) -> bool {
    "|!+/,[]".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c)
}

fn words(line: &str) -> Vec<&str> {
    line.split(|c: char| c.is_whitespace() || is_bar(c)).filter(|word| !word.is_empty()).collect()
}

/// Whether the cells are the words of a line, and not its characters.
fn has_long_cells(lines: &[&str]) -> bool {
    let count = commonest(lines.iter().map(|line| words(line).len())).unwrap_or(0);
    let is_uneven = |line: &&str| {
        let lengths: Vec<usize> = words(line).iter().map(|word| word.chars().count()).collect();
        lengths.len() == count
            && (lengths.iter().any(|&length| length != lengths[0]) || count > 9 && lengths[0] == 2)
    };
    // A few words to a line may be groups of cells, of which one is too short.
    (count > 6 || count >= SMALLEST && lines.len() == count) && lines.iter().any(is_uneven)
}

/// Boxes as wide as the bars of a row are apart.
fn drawn_boxes(line: &str, size: usize, long_cells: bool) -> Option<Shape> {
    let length = |part: &str| {
        if long_cells { words(part).len() } else { words(part).concat().chars().count() }
    };
    let widths: Vec<usize> = line.split(is_bar).map(length).filter(|&width| width > 0).collect();
    let even = widths.len() > 1
        && widths[0] > 1
        && widths.iter().all(|width| width * widths.len() == size);
    even.then(|| Shape::with_boxes(widths[0], widths.len()).ok())?
}

/// The grids, and the options with any boxes that the frame shows.
pub(super) fn grids<'a>(
    lines: &[(usize, &'a str)],
    options: &Options,
) -> Result<(Vec<Vec<Row<'a>>>, Options), Message> {
    let has_symbol = |line: &str| line.contains(char::is_alphanumeric);
    // Where letters are the symbols, several lines of one length have them.
    let lettered = lines.iter().filter(|line| line.1.contains(|c: char| c.is_ascii_alphabetic()));
    let lengths = lettered.map(|line| words(line.1).concat().len());
    let length = commonest(lengths.clone()).unwrap_or(usize::MAX);
    let alike = lengths.filter(|&other| other == length).count();
    let in_letters =
        2 * alike > length && 3 * alike > lines.iter().filter(|line| has_symbol(line.1)).count();
    // So has the only filled row of a large grid, which is as long as the others.
    let usual_length = commonest(lines.iter().map(|line| line.1.trim().len()));
    let is_lone_row = |line: &str| {
        line.len() > 9
            && Some(line.len()) == usual_length
            && lines.len() >= line.len()
            && !line.contains(' ')
    };
    let is_title = |line: &str| {
        has_word(line)
            && !is_lone_row(line.trim())
            && (!in_letters || words(line).concat().len().abs_diff(length) > 2)
    };
    let filled: Vec<&str> = lines
        .iter()
        .map(|line| line.1)
        .filter(|line| has_symbol(line) && !is_title(line))
        .collect();
    let long_cells = has_long_cells(&filled);
    let cells = |line: &'a str| -> Vec<&'a str> {
        if long_cells {
            words(line)
        } else {
            words(line).into_iter().flat_map(characters).collect()
        }
    };
    let dashes_are_cells = filled.iter().filter(|line| line.contains('-')).count() > 2;
    let usual = commonest(filled.iter().map(|line| cells(line).len()));
    let is_rule = |line: &'a str| {
        let is_row = dashes_are_cells && !line.contains('+') && Some(cells(line).len()) == usual;
        cells(line).is_empty() || !has_symbol(line) && line.contains(['-', '=']) && !is_row
    };
    let rows = lines.iter().filter(|line| !is_rule(line.1) && !is_title(line.1));
    let mut rows: Vec<Row> = rows.map(|&(line, text)| Row { line, cells: cells(text) }).collect();
    strip_labels(&mut rows);
    let Some(width) = commonest(rows.iter().map(|row| row.cells.len())) else {
        return Err(message!("sudoku-nothing"));
    };
    let total: usize = rows.iter().map(|row| row.cells.len()).sum();
    if total == 81 && width > 9 && rows.len() * width == total {
        return Ok((vec![rows], options.clone()));
    } else if !(SMALLEST..=LARGEST).contains(&width) || rows.len() < 3 {
        return Err(at_line(rows[0].line, message!("sudoku-length", given = total)));
    }
    let grids = whole_grids(&rows, width)?;
    let first = lines.iter().find(|line| line.0 == grids[0][0].line).map_or("", |line| line.1);
    let shape = options.shape.clone().or_else(|| drawn_boxes(first, width, long_cells));
    Ok((grids, Options { shape, ..options.clone() }))
}

/// Lines of another width are headings if they stand between whole grids and do not look like rows.
fn whole_grids<'a>(rows: &[Row<'a>], width: usize) -> Result<Vec<Vec<Row<'a>>>, Message> {
    let mut fitting: Vec<Row> = Vec::new();
    for row in rows {
        let blanks = row
            .cells
            .iter()
            .filter(|cell| is_blank(cell) && **cell != "-" && **cell != "0")
            .count();
        if row.cells.len() == width {
            fitting.push(row.clone());
        } else if !fitting.len().is_multiple_of(width)
            || blanks > 2 && row.cells.len().abs_diff(width) < 3
        {
            return Err(ragged(row, width));
        }
    }
    match (fitting.len() % width, rows.iter().find(|row| row.cells.len() != width)) {
        (0, _) => Ok(fitting.chunks(width).map(<[Row]>::to_vec).collect()),
        (_, Some(odd)) if rows.len().is_multiple_of(width) => Err(ragged(odd, width)),
        _ => Err(row_count(&fitting[fitting.len() - 1], fitting.len(), width)),
    }
}
