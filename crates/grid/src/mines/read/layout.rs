//! Finding the cells of a board among titles, frames, separators and the numbers of its lines.

use igolka_input::at_line;
use igolka_messages::{Message, message};
use igolka_rules::mines::MOST_CELLS;

use super::symbols::{is_symbol, may_be_closed};

const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

type Line<'a> = (usize, &'a str);

/// The rows of the board, all of one length, and the lines of words around it.
pub fn split(text: &str) -> Result<(Vec<Row>, Vec<Line<'_>>), Message> {
    let (mut lines, mut remarks) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        if is_remark(line) {
            remarks.push((number, line.trim()));
        } else if line.contains('[') {
            // A list of lists, which may all be on one line.
            let rows = line.split(']').filter_map(|part| Some(part.rsplit_once('[')?.1));
            lines.extend(rows.map(|row| (number, plain(row))));
        } else if !is_rule(line) {
            lines.push((number, plain(line)));
        }
    }
    lines.retain(|(_, line)| !line.trim_matches(' ').is_empty());
    let mut rows = cut(&lines);
    rows.retain(|row| !row.cells.is_empty());
    drop_labels(&mut rows);
    if rows.iter().map(|row| row.cells.len()).sum::<usize>() > 2 * MOST_CELLS {
        return Err(message!("mines-size", most = MOST_CELLS));
    }
    let with_length = |length| rows.iter().filter(|row| row.cells.len() == length).count();
    let usual = rows.iter().rev().map(|row| row.cells.len()).max_by_key(|&it| with_length(it));
    let expected = usual.ok_or_else(|| message!("mines-no-board"))?;
    if let Some(Row { line, cells }) = rows.iter().find(|row| row.cells.len() != expected) {
        let fault = message!("mines-ragged", given = cells.len(), expected = expected);
        return Err(at_line(*line, fault));
    }
    // Words among the rows may be a row that is mistyped.
    let inside = rows[0].line..rows[rows.len() - 1].line;
    if let Some(&(line, words)) = remarks.iter().find(|remark| inside.contains(&remark.0))
        && !words.starts_with(['#', '/'])
    {
        return Err(at_line(line, message!("mines-words-inside")));
    }
    Ok((rows, remarks))
}

/// A title or a comment has a word, with a letter that is no cell; or it is a size, as `9x9x10`.
fn is_remark(line: &str) -> bool {
    let is_word = |word: &str| word.chars().nth(1).is_some() && !word.chars().all(is_symbol);
    let is_size = || {
        let level = super::level(line.trim_end_matches(SEPARATORS)).filter(|_| line.contains('x'));
        level.is_some_and(|level| level.columns.max(level.rows) > 8 || level.mines > 8)
    };
    let letters = line.chars().filter(|&c| c.is_alphabetic() && !is_symbol(c)).count();
    let has_word = letters > 1 && line.split(|c: char| !c.is_alphabetic()).any(is_word);
    (has_word && !line.contains("[[")) || line.trim_start().starts_with("```") || is_size()
}

/// A row of nothing but `-` may be cells, so a rule has a corner or a bar too.
fn is_rule(line: &str) -> bool {
    let is_drawn = |c: char| matches!(c, '+' | '=' | ']' | '─'..='╿') && c != '│';
    line.chars().all(|c| is_drawn(c) || " -:|,".contains(c))
        && (line.contains(is_drawn) || (line.contains("---") && line.contains('|')))
}

/// Without quotes and the marks that make a digit an emoji, and with ordinary digits and spaces.
fn plain(line: &str) -> String {
    let ordinary = |c: char| match c {
        '"' | '\'' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}' | '\u{feff}' => None,
        '│' => Some('|'),
        '\u{a0}' | '\u{3000}' => Some(' '),
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    };
    line.chars().filter_map(ordinary).collect()
}

/// Cells are parted by a mark, or by spaces, or by nothing; in that last case a space is a cell.
fn cut(lines: &[(usize, String)]) -> Vec<Row> {
    let rows = |cells: &dyn Fn(&str) -> Vec<String>| -> Vec<Row> {
        lines.iter().map(|(line, text)| Row { line: *line, cells: cells(text) }).collect()
    };
    let is_separator = |&mark: &char| {
        let parts = |line: &str| line.split(mark).filter(|part| !part.trim().is_empty()).count();
        let is_framed = |line: &str| mark == '|' && line.matches(mark).count() <= 2;
        let is_sparse = |line: &str| line.contains(mark) && line.split(mark).all(|it| it.len() < 2);
        lines.iter().any(|(_, line)| parts(line) > 1 && !is_framed(line))
            || lines.iter().all(|(_, line)| is_sparse(line))
    };
    if let Some(mark) = SEPARATORS.into_iter().find(is_separator) {
        let rows = rows(&|line| line.split(mark).map(|it| it.trim().to_owned()).collect());
        // If closed cells are left empty, an empty row or column is a part of the board.
        let is_closed_written = rows.iter().flat_map(|row| &row.cells).any(|it| may_be_closed(it));
        let is_even = rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
        return if is_closed_written || !is_even || mark == '|' { squared(rows) } else { rows };
    }
    let inner = |line: &str| match line.split('|').collect::<Vec<_>>()[..] {
        [_, inner, ..] => inner.to_owned(),
        _ => line.trim_matches(SEPARATORS).to_owned(),
    };
    let words = rows(&|line| inner(line).split_whitespace().map(str::to_owned).collect());
    let is_cell = |word: &String| word.chars().count() == 1 || word.parse::<u8>().is_ok();
    let is_spaced = words.iter().any(|row| row.cells.len() > 1)
        && words.iter().all(|row| row.cells.iter().all(is_cell));
    if is_spaced {
        return words;
    }
    let symbols = rows(&|line| inner(line).chars().map(|c| c.to_string().trim().into()).collect());
    let has_zero = lines.iter().any(|(_, line)| line.contains(['0', '.']));
    if has_zero || lines.iter().all(|(_, line)| !inner(line).trim_end().contains(' ')) {
        let trimmed = rows(&|line| inner(line).split_whitespace().flat_map(characters).collect());
        if has_zero || !lines.iter().any(|(_, line)| line.ends_with(' ')) {
            return trimmed;
        }
    }
    squared(symbols)
}

fn characters(word: &str) -> Vec<String> {
    word.chars().map(String::from).collect()
}

/// Drops the empty rows, and columns at the sides. Rows may end early if other cells are empty too.
fn squared(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
    let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let margin = rows.iter().map(indent).min().unwrap_or(0);
    let is_even = rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
    for row in &mut rows {
        row.cells.drain(..margin);
        while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_gaps = rows.iter().any(|row| row.cells.iter().any(String::is_empty));
    if (is_even || has_gaps) && width.saturating_mul(rows.len()) <= 2 * MOST_CELLS {
        rows.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
    }
    rows
}

/// Drops a first row that counts the columns, and a first column that counts the rows.
fn drop_labels(rows: &mut Vec<Row>) {
    let counts = |labels: &[&String]| {
        let from = |first: usize| labels.iter().zip(first..).all(|(it, n)| **it == n.to_string());
        let letters = ('a'..='z').map(String::from);
        let is_lettered = labels.iter().zip(letters).all(|(it, c)| it.eq_ignore_ascii_case(&c));
        labels.len() > 2 && (from(0) || from(1) || is_lettered)
    };
    let Some(head) = rows.first() else { return };
    let labels: Vec<_> = head.cells.iter().skip_while(|cell| cell.is_empty()).collect();
    // A board's edge has no number past 5, and no letter `a`.
    let is_sure = |labels: &[&String]| labels.len() > 6 || labels[0].eq_ignore_ascii_case("a");
    let is_indented = rows.get(1).is_some_and(|row| row.cells.len() > labels.len());
    let has_head = counts(&labels) && (is_sure(&labels) || is_indented);
    let (width, body) = (labels.len(), &rows[usize::from(has_head)..]);
    let labels: Vec<_> = body.iter().filter_map(|row| row.cells.first()).collect();
    let has_side = labels.len() == body.len()
        && counts(&labels)
        && if has_head { body[0].cells.len() > width } else { is_sure(&labels) };
    rows.drain(..usize::from(has_head));
    rows.iter_mut().for_each(|row| _ = row.cells.drain(..usize::from(has_side)));
}
