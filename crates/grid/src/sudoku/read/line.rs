//! Lists with a puzzle on each line, and perhaps a name, a rating or a solution beside it.

use igolka_input::{at_line, lines};
use igolka_messages::{Message, message};
use igolka_rules::sudoku::{LARGEST, Puzzle, SMALLEST};

use super::symbols::{self, is_blank};
use super::{
    Content, Grid, Item, Options, Row, characters, commonest, has_word, is_comment, is_gap, is_xml,
};

/// How many lines tell a list from a grid.
const SAMPLE: usize = 60;

/// What the start of a list shows about the rest.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    /// The usual number of cells.
    pub area: usize,
    /// The lines before this one are titles.
    first_line: usize,
}

fn is_area(cells: usize) -> bool {
    (SMALLEST..=LARGEST).contains(&cells.isqrt()) && cells.isqrt().pow(2) == cells
}

/// The cells of a line, and the field after them.
fn cells(line: &str) -> (Vec<&str>, Option<&str>) {
    let words: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let length = |word: &str| word.chars().count();
    let longest = words.iter().map(|word| length(word)).max().unwrap_or(0);
    if longest <= 2 {
        let fields: Vec<&str> = line.split([',', ';', '\t']).map(str::trim).collect();
        return (if is_area(fields.len()) && !is_area(words.len()) { fields } else { words }, None);
    }
    let joined: Vec<&str> = words.iter().flat_map(|word| characters(word)).collect();
    let in_groups =
        words.iter().all(|word| length(word) == longest) && longest * longest <= joined.len();
    let field = words.iter().position(|word| is_area(length(word)) && 3 * length(word) > longest);
    match field.or_else(|| words.iter().position(|word| length(word) == longest && longest > 12)) {
        Some(at) if !in_groups => (characters(words[at]).collect(), words.get(at + 1).copied()),
        _ if in_groups => (joined, None),
        _ => (words, None),
    }
}

fn is_title(line: &str) -> bool {
    let cells = cells(line).0;
    let plain = cells.iter().filter(|cell| is_blank(cell) || cell.parse::<u8>().is_ok()).count();
    let is_rule = !line.contains(|c: char| c.is_alphanumeric())
        && line.contains(['-', '='])
        && !is_area(cells.len());
    is_rule
        || has_word(line)
            && !(is_area(cells.len()) && cells.len() > LARGEST)
            && (cells.len() < 14 || 3 * plain < cells.len())
}

impl Listing {
    /// Nothing, unless the text starts as a list does.
    pub fn of(text: &str) -> Option<Self> {
        let written = lines(text).filter(|(_, line)| !line.is_empty() && !is_comment(line));
        // Quick for the usual list, whose first lines settle it.
        if let Some((first_line, _)) = written.clone().next()
            && written.clone().take(2).all(|(_, line)| plain(line.as_bytes()).is_some())
        {
            return Some(Self { area: 81, first_line });
        }
        let sample = written.take(SAMPLE).filter(|(_, line)| !is_xml(text) && !is_title(line));
        let rows: Vec<Row> =
            sample.map(|(line, text)| Row { line, cells: cells(text).0 }).collect();
        let lengths = rows.iter().map(|row| row.cells.len());
        let area = commonest(lengths.clone().filter(|&length| is_area(length))).unwrap_or(81);
        let is_list = if area > LARGEST {
            2 * lengths.filter(|&length| length > LARGEST + 2).count() >= rows.len()
        } else {
            // Lines of 16, 25 or 36 cells may also be the rows of one large grid.
            let is_small = |cell: &&str| {
                is_blank(cell) || cell.parse().is_ok_and(|digit: usize| digit * digit <= area)
            };
            let small = rows
                .iter()
                .filter(|row| row.cells.len() == area && row.cells.iter().all(is_small))
                .count();
            let is_empty = rows.iter().flat_map(|row| &row.cells).all(|cell| is_blank(cell));
            if rows.len() == area {
                small == area && !is_empty
            } else {
                2 * small >= rows.len() && !is_empty || rows.len() < 4
            }
        };
        rows.first().filter(|_| is_list).map(|row| Self { area, first_line: row.line })
    }

    /// The puzzles of some whole lines of the list, the first of which has the number `first`.
    pub fn items<'a>(
        self,
        text: &'a str,
        first: usize,
        options: &'a Options,
    ) -> impl Iterator<Item = Item> + 'a {
        let ordinary = options.shape.is_none() && options.symbols.is_none() && !options.diagonal;
        let (mut rest, mut line) = (text, first - 1);
        std::iter::from_fn(move || {
            while !rest.is_empty() {
                line += 1;
                let grid = plain(rest.as_bytes()).filter(|_| ordinary);
                let end = match rest.as_bytes().get(81) {
                    Some(b'\n') if grid.is_some() => 81,
                    _ => rest.find('\n').unwrap_or(rest.len()),
                };
                let text = &rest[..end];
                rest = rest.get(end + 1..).unwrap_or("");
                let content = match grid {
                    Some(grid) if !may_have_regions(text.as_bytes()) => Content::Plain(grid),
                    _ if line < self.first_line
                        || text.trim_matches(is_gap).is_empty()
                        || is_comment(text) =>
                    {
                        continue;
                    }
                    _ => Content::Other(puzzle(line, text.trim(), self.area, options)),
                };
                return Some(Item { line, content });
            }
            None
        })
    }
}

/// The first 81 bytes, if they are figures and dots and nothing more follows without a gap.
#[inline]
fn plain(bytes: &[u8]) -> Option<Grid> {
    let (cells, rest) = bytes.split_first_chunk::<81>()?;
    let (mut grid, mut most) = ([0; 81], 0);
    for (digit, &byte) in grid.iter_mut().zip(cells) {
        *digit = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        most = most.max(*digit);
    }
    (most <= 9 && rest.first().is_none_or(|&next| is_gap(next.into()))).then_some(grid)
}

/// The first cell of a region has a neighbour like it, which a solution's never has.
fn may_have_regions(line: &[u8]) -> bool {
    let Some(after) = line.get(81..).filter(|after| after.len() > 81) else { return false };
    let field = &after[after.iter().take_while(|&&byte| is_gap(byte.into())).count()..];
    field.len() >= 81 && (field[0] == field[1] || field[0] == field[9])
}

/// A line of a list in which most have `usual` cells.
pub(super) fn puzzle(
    line: usize,
    text: &str,
    usual: usize,
    options: &Options,
) -> Result<Puzzle, Message> {
    let (cells, next) = cells(text);
    let given = cells.len();
    let wrong_length = || at_line(line, message!("sudoku-length", given = given));
    if !is_area(given) {
        return Err(wrong_length());
    }
    let regions =
        next.and_then(|field| symbols::drawn_regions(&characters(field).collect::<Vec<_>>()));
    let options = Options { shape: regions.or(options.shape.clone()), ..options.clone() };
    // Pencil marks in one line take nine places for each cell.
    let in_place = |(at, cell): (usize, &&str)| is_blank(cell) || cell.parse() == Ok(at % 9 + 1);
    if given == 729 && cells.iter().enumerate().all(in_place) {
        let marks: Vec<String> = cells
            .chunks(9)
            .map(|cell| cell.concat().replace(|c| !('1'..='9').contains(&c), ""))
            .collect();
        return symbols::puzzle(
            &[Row { line, cells: marks.iter().map(String::as_str).collect() }],
            &options,
        );
    }
    symbols::puzzle(&[Row { line, cells }], &options)
        .map_err(|fault| if given < usual { wrong_length() } else { fault })
}
