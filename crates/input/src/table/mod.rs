//! Text as rows of cells: CSV in its dialects, and columns set apart by spaces.
//!
//! ```
//! use igolka_input::table::{Row, Table};
//!
//! let mut table = Table::new("Guests;;\n;;\nAnna; \"Boris; junior\";1,5\nVera;Gleb;2\n");
//! let mut row = Row::default();
//! assert!(table.read(&mut row)? && row.cells == ["Guests"]);
//! assert!(table.read(&mut row)? && row.cells == ["Anna", "Boris; junior", "1,5"]);
//! assert_eq!(row.line, 3);
//! # Ok::<(), igolka_messages::Message>(())
//! ```

mod escape;
mod number;
mod separator;
mod spelling;
mod split;
mod thousands;

use std::borrow::Cow;

use igolka_messages::Message;

pub use escape::escaped;
pub use number::number;
pub use separator::Separator;
pub use thousands::ungrouped;

use crate::{at_line, plain_pair};

/// One row. Its cells borrow from the text, so reading allocates next to nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row<'a> {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The cells, unquoted, trimmed and in one Unicode spelling, up to the last that is not empty.
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    /// The cell in a column, which is empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// Whether just one cell is filled, as in a title.
    pub fn is_single(&self) -> bool {
        self.cells.iter().filter(|cell| !cell.is_empty()).count() == 1
    }
}

/// The rows of a text that are still to be read. A clone reads them again.
///
/// Blank rows and comment lines are passed over, and so are empty columns on the left.
#[derive(Clone, Debug)]
pub struct Table<'a> {
    rest: &'a str,
    line: usize,
    separator: Separator,
    margin: usize,
    /// Whether numbers lose the spaces between their thousands, and then which other mark too.
    thousands: Option<Option<char>>,
}

/// How many rows decide the separator and the margin.
const SAMPLE: usize = 200;

impl<'a> Table<'a> {
    /// Tells the separator by content, or by a first line such as `sep=;`.
    pub fn new(text: &'a str) -> Self {
        let mut table = match separator::declared(text) {
            Some((separator, rest)) => Self { line: 2, ..Self::separated(rest, separator) },
            None => Self::separated(text, separator::likeliest(text)),
        };
        let indent = |row: Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        table.margin =
            table.clone().map_while(Result::ok).take(SAMPLE).map(indent).min().unwrap_or(0);
        table
    }

    /// A table whose separator is known.
    pub fn separated(text: &'a str, separator: Separator) -> Self {
        Self { rest: text, line: 1, separator, margin: 0, thousands: None }
    }

    /// From now on, gives `1 500`, `1,500` or `1.500` as `1500` if that is what these rows of the
    /// table mean by it. Returns a warning if they leave that open.
    pub fn join_thousands(&mut self, sample: &[Row]) -> Option<Message> {
        let (mark, warning) = thousands::mark(sample, self.separator);
        self.thousands = Some(mark);
        warning
    }

    /// What stands between the cells.
    pub fn separator(&self) -> Separator {
        self.separator
    }

    /// The next row, if it is a [`plain_pair`]. Any other is left for [`Table::read`].
    #[inline]
    pub fn read_pair(&mut self) -> Option<[u32; 2]> {
        let mark = if let Separator::Mark(mark) = self.separator { mark } else { b' ' };
        let (pair, rest) = plain_pair(self.rest, mark)?;
        (self.rest, self.line) = (rest, self.line + 1);
        Some(pair)
    }

    /// Fills `row` with the next row, and says whether there was one.
    pub fn read(&mut self, row: &mut Row<'a>) -> Result<bool, Message> {
        while !self.rest.is_empty() {
            row.line = self.line;
            row.cells.clear();
            if is_comment(self.rest) {
                self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
                self.line += 1;
                continue;
            }
            let text = std::mem::take(&mut self.rest);
            let (rest, lines) = split::row(text, self.separator, &mut row.cells)
                .map_err(|cause| at_line(row.line, cause))?;
            (self.rest, self.line) = (rest, self.line + lines);
            while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if self.margin > 0 {
                let empty = row.cells.iter().take(self.margin).take_while(|cell| cell.is_empty());
                row.cells.drain(..empty.count());
            }
            if let Some(mark) = self.thousands {
                for cell in &mut row.cells {
                    thousands::ungrouped(cell, mark).into_iter().for_each(|it| *cell = it.into());
                }
            }
            if !row.cells.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl<'a> Iterator for Table<'a> {
    type Item = Result<Row<'a>, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut row = Row::default();
        self.read(&mut row).map(|found| found.then_some(row)).transpose()
    }
}

/// Whether the line at the start of `text` is a comment: it begins with `#`, `%` or `//`, or
/// it is a Markdown fence that was copied with the table. A spreadsheet's error is no comment.
pub fn is_comment(text: &str) -> bool {
    const ERRORS: &str =
        "#DIV/0! #N/A #NAME? #NUM! #REF! #VALUE! #ДЕЛ/0! #Н/Д #ИМЯ? #ЧИСЛО! #ССЫЛКА! #ЗНАЧ!";
    let text = text.trim_start_matches(' ');
    match text.as_bytes() {
        [b'#', ..] => !ERRORS.split(' ').any(|error| text.starts_with(error)),
        bytes => matches!(bytes, [b'%', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..]),
    }
}
