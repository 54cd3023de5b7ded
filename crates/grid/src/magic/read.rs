//! Magic squares from text.

use igolka_input::table::ungrouped;
use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};
use igolka_rules::magic::{LARGEST_TO_COMPLETE, MOST_DIGITS, Number};

use crate::squares::sheet::{self, Expected, Line, is_blank};

/// A square without blanks.
pub fn whole(text: &str) -> Result<Vec<Vec<Number>>, Message> {
    each_cell(&rows(text, false)?, &|cell| entry(cell)?.ok_or_else(|| message!("magic-has-blank")))
}

/// A square with blanks. Unless `zero_is_number`, zeros are blanks if nothing else is.
pub fn partial(text: &str, zero_is_number: bool) -> Result<Vec<Vec<Option<i64>>>, Message> {
    let small = |Number(number)| {
        let number =
            i64::try_from(number).ok().filter(|it| it.saturating_abs() <= LARGEST_TO_COMPLETE);
        number.ok_or_else(|| message!("magic-too-large", most = LARGEST_TO_COMPLETE.to_string()))
    };
    let mut rows = each_cell(&rows(text, true)?, &|cell| entry(cell)?.map(small).transpose())?;
    if !zero_is_number && rows.iter().flatten().all(Option::is_some) {
        rows.iter_mut().flatten().for_each(|cell| _ = cell.take_if(|number| *number == 0));
    }
    Ok(rows)
}

fn rows(text: &str, has_blanks: bool) -> Result<Vec<Line>, Message> {
    let may_be_title = |cells: &[String]| {
        let filled = || cells.iter().filter(|cell| !cell.is_empty());
        let words =
            filled().filter(|cell| entry(cell).is_err() && !cell.starts_with(char::is_numeric));
        2 * words.count() >= filled().count()
    };
    sheet::read(text, &Expected { has_blanks, may_be_title: &may_be_title })
}

fn each_cell<T>(
    rows: &[Line],
    read: &dyn Fn(&str) -> Result<T, Message>,
) -> Result<Vec<Vec<T>>, Message> {
    let row = |row: &Line| {
        let cells = row.cells.iter().map(|cell| read(cell));
        cells.collect::<Result<_, _>>().map_err(|cause| at_line(row.number, cause))
    };
    rows.iter().map(row).collect()
}

/// A whole number as people and spreadsheets write it, or nothing for a blank.
fn entry(cell: &str) -> Result<Option<Number>, Message> {
    if is_blank(cell) || ["x", "X", "х", "Х"].contains(&cell) {
        return Ok(None);
    }
    // Three zeros after a point or a comma might be thousands, so those are refused.
    let whole = [".0", ".00", ",0", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros));
    let whole = whole.unwrap_or(cell).replace(['−', '–'], "-");
    let digits = ungrouped(&whole, None).unwrap_or(whole);
    let unsigned = digits.strip_prefix(['-', '+']).unwrap_or(&digits);
    if unsigned.is_empty() || !unsigned.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(message!("magic-not-a-number", text = excerpt(cell)));
    }
    let number = digits.parse().ok().map(Number).filter(|number| number.is_short());
    number.map(Some).ok_or_else(|| message!("magic-too-long", most = MOST_DIGITS as usize))
}
