//! Spreadsheets, and plain lists of sizes.

use igolka_input::table::{Row, Separator, Table, is_comment};
use igolka_input::{at_line, excerpt, lines};
use igolka_messages::{Message, message};
use igolka_rules::pack::{Amount, Item, MOST_PIECES};

use super::columns::{self, Columns};
use super::{List, Wanted, cell, inline};

const COMMA: Separator = Separator::Mark(b',');
/// The rows among which the header is sought.
const MOST_TITLES: usize = 50;

pub(super) fn read(text: &str, wanted: &Wanted) -> Result<List, Message> {
    let table = Table::new(text);
    let rows = |table| Table::take(table, 2 * MOST_PIECES).collect::<Result<Vec<_>, _>>();
    let (mut separator, mut list) = (table.separator(), List::default());
    let mut all = rows(table)?;
    if separator == COMMA && is_spaced(text) {
        separator = Separator::Spaces;
        all = rows(Table::separated(text, separator))?;
    } else if separator == COMMA && is_one_column(text, &all, wanted)? {
        separator = Separator::Mark(b';');
        all = rows(Table::separated(text, separator))?;
    }
    for row in all.extract_if(.., |row| columns::capacity(row).is_some()) {
        let capacity = columns::capacity(&row).map(cell::amount).transpose();
        list.capacity = capacity.map_err(|cause| at_line(row.line, cause))?;
    }
    all.retain(|row| !columns::is_total(row));

    let has_number =
        |row: &Row| row.cells.iter().any(|it| cell::is_numeric(cell::split_unit(it).0));
    let mut found = None;
    for place in (0..all.len().min(MOST_TITLES)).filter(|&place| !has_number(&all[place])) {
        let Some(first) = all[place..].iter().find(|row| has_number(row)) else { break };
        let is_title = all[place].is_single() && !first.is_single();
        if is_title
            || (separator == Separator::Spaces && all[place].cells.len() < first.cells.len())
        {
            continue;
        }
        let mut warnings = Vec::new();
        match Columns::named(&all[place], first, wanted, &mut warnings) {
            Ok(None) => {}
            columns => found = Some((place, columns, warnings)),
        }
        if all.get(place + 1).is_some_and(has_number) && found.is_some() {
            break;
        }
    }
    let (header, columns) = match (found, &wanted.column) {
        (Some((place, columns, warnings)), _) => {
            list.warnings = warnings;
            let header = all.drain(..=place).next_back();
            (header, columns?.expect("only those that were found are kept"))
        }
        (None, Some(typed)) => return Err(message!("pack-no-column", heading = excerpt(typed))),
        (None, None) if is_bare_list(&all, wanted) => {
            return bare_list(text, all[0].line, wanted)
                .map(|it| List { capacity: list.capacity, ..it });
        }
        (None, None) => {
            let is_data = |row: &Row| {
                has_number(row)
                    && (row.is_single() || all.len() < 3 || {
                        row.cells.len() <= all[all.len() - 1].cells.len() + 1
                    })
            };
            let titles = all.iter().position(is_data).ok_or_else(|| message!("pack-no-items"))?;
            for title in all.drain(..titles) {
                let text = excerpt(&title.cells.join(" "));
                list.warnings.push(at_line(title.line, message!("pack-read-title", text = text)));
            }
            (None, Columns::guessed(&all, wanted, &mut list.warnings)?)
        }
    };

    let is_uncounted =
        |row: &&Row| has_number(row) && columns.quantity.is_some_and(|at| row.cell(at).is_empty());
    let uncounted = all.iter().find(is_uncounted);
    list.warnings.extend(uncounted.map(|row| at_line(row.line, message!("pack-read-one"))));
    let decimal_marks = [Some(columns.size), columns.value, None].map(|column| {
        let mut marks =
            all.iter().filter_map(|row| only_mark(cell::split_unit(row.cell(column?)).0));
        marks.find(|mark| !mark.1).map(|mark| mark.0)
    });
    let mut reader = Reader { columns, separator, units: [None; 3], decimal_marks };
    for row in &all {
        let Some(header) = &header else {
            list.items.push(reader.item(row).map_err(|cause| at_line(row.line, cause))?);
            continue;
        };
        let is_loose = separator == COMMA || separator == Separator::Spaces;
        if is_loose && row.cells.len() > header.cells.len() {
            let cause =
                message!("pack-ragged", found = row.cells.len(), headings = header.cells.len());
            return Err(at_line(row.line, cause));
        } else if row.is_single() && !header.is_single() && !has_number(row) {
            let text = excerpt(&row.cells.concat());
            list.warnings.push(at_line(row.line, message!("pack-read-title", text = text)));
        } else if row.cells != header.cells && !is_rule(row) {
            list.items.push(reader.item(row).map_err(|cause| at_line(row.line, cause))?);
        }
    }
    Ok(list)
}

/// The line under the header of a table in Markdown.
fn is_rule(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.chars().all(|c| "-:=".contains(c)))
}

/// Whether the commas are decimal ones, in columns that spaces set apart.
fn is_spaced(text: &str) -> bool {
    let words = || text.split_whitespace().filter(|word| word.contains(','));
    let is_decimal = |word: &str| word.parse::<Amount>().is_ok() && !word.ends_with(',');
    // In `Box 1,12` the comma may well end a name.
    let is_clear =
        |line: &str| line.split_whitespace().count() > 1 + usize::from(line.contains(','));
    words().all(is_decimal) && text.lines().filter(|it| it.contains(char::is_numeric)).any(is_clear)
}

/// Whether the commas are decimal ones, in a single column.
fn is_one_column(text: &str, rows: &[Row], wanted: &Wanted) -> Result<bool, Message> {
    let is_digits = |cell: &str| !cell.is_empty() && cell.bytes().all(|b| b.is_ascii_digit());
    let is_number = |row: &Row| row.cells.len() <= 2 && row.cells.iter().all(|it| is_digits(it));
    let (titles, numbers) = rows.split_at(rows.iter().position(is_number).unwrap_or(rows.len()));
    let has_gaps =
        lines(text).skip(titles.last().map_or(0, |it| it.line)).any(|it| it.1.contains(", "));
    if wanted.values || has_gaps || numbers.is_empty() || !numbers.iter().all(is_number) {
        return Ok(false);
    }
    match titles.last() {
        Some(header) => {
            Ok(header.is_single() || ["м", "мм", "см", "кг", "т"].contains(&header.cell(1)))
        }
        None if numbers.iter().any(Row::is_single) => Ok(true),
        None => Err(message!("pack-comma-or-columns", text = excerpt(&numbers[0].cells.join(",")))),
    }
}

/// Whether the text is like a typed list, and not columns of sizes and quantities.
fn is_bare_list(rows: &[Row], wanted: &Wanted) -> bool {
    let is_word = |cell: &str| {
        let cell = cell.trim_matches(['[', ']']);
        cell.is_empty()
            || cell.split(inline::TIMES).flat_map(|it| it.split(':')).all(cell::is_numeric)
    };
    let Some(first) = rows.first().filter(|row| row.cells.iter().all(|it| is_word(it))) else {
        return false;
    };
    let is_pair =
        |row: &Row| row.cells.len() == 2 && row.cell(1).bytes().all(|b| b.is_ascii_digit());
    let is_marked =
        |row: &Row| row.cells.iter().any(|it| it.contains(':') || it.contains(inline::TIMES));
    match wanted.values {
        true => is_marked(first),
        false => {
            is_marked(first)
                || rows.len() == 1
                || !(rows.iter().all(is_pair) || rows.iter().all(Row::is_single))
        }
    }
}

fn bare_list(text: &str, first: usize, wanted: &Wanted) -> Result<List, Message> {
    let mut list = List::default();
    let lines = lines(text).skip(first - 1).filter(|line| !is_comment(line.1));
    let whole = Vec::from_iter(lines.clone().map(|line| line.1)).join(" ");
    let has_decimal_commas = inline::has_decimal_commas(&whole)?;
    for (number, line) in lines {
        let part = inline::read(line, has_decimal_commas, wanted);
        list.items.extend(part.map_err(|cause| at_line(number, cause))?.items);
    }
    Ok(list)
}

/// The point or the comma of a number, and whether it stands where one for thousands could.
fn only_mark(number: &str) -> Option<(char, bool)> {
    let (high, low) = number.split_once(['.', ','])?;
    let groups = (1..=3).contains(&high.len()) && !high.starts_with('0') && low.len() == 3;
    let mark = number[high.len()..].chars().next()?;
    (!low.contains(['.', ','])).then_some((mark, groups))
}

/// The places of the three kinds of number in a [`Reader`].
const SIZE: usize = 0;
const VALUE: usize = 1;
const QUANTITY: usize = 2;

struct Reader<'a> {
    columns: Columns,
    separator: Separator,
    /// The first unit that was met beside a size, a value and a quantity.
    units: [Option<&'a str>; 3],
    /// A mark that is surely a decimal one in each of those columns.
    decimal_marks: [Option<char>; 3],
}

impl<'a> Reader<'a> {
    fn number(&mut self, cell: &'a str, which: usize) -> Result<&'a str, Message> {
        let (number, unit) = cell::split_unit(cell);
        if cell.is_empty() {
            return Err(message!("pack-empty-cell"));
        }
        let first = if unit.is_empty() { unit } else { *self.units[which].get_or_insert(unit) };
        if first.to_lowercase() != unit.to_lowercase() {
            return Err(message!(
                "pack-mixed-units",
                first = excerpt(first),
                other = excerpt(unit)
            ));
        }
        let is_doubted = |mark: char| {
            let marks = self.decimal_marks;
            let decimal = marks[which].or(marks[SIZE]).or(marks[VALUE]);
            let is_other_decimal = decimal.is_some_and(|other| other != mark);
            which == QUANTITY || is_other_decimal || (mark == ',' && self.separator == COMMA)
        };
        match only_mark(number).is_some_and(|(mark, groups)| groups && is_doubted(mark)) {
            true => Err(message!("pack-comma-or-thousands", text = number)),
            false => Ok(number),
        }
    }

    fn item(&mut self, row: &'a Row) -> Result<Item, Message> {
        let Columns { name, size, value, quantity } = self.columns;
        let mut item = Item::new(cell::amount(self.number(row.cell(size), SIZE)?)?);
        item.name = name.map_or("", |at| row.cell(at)).to_owned();
        if let Some(at) = value {
            item.value = cell::amount(self.number(row.cell(at), VALUE)?)?;
        }
        if let Some(cell) = quantity.map(|at| row.cell(at)).filter(|cell| !cell.is_empty()) {
            item.quantity = cell::quantity(self.number(cell, QUANTITY)?)?;
        }
        Ok(item)
    }
}
