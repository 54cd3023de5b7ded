//! Tells a mark that sets off thousands from a decimal one, by the other numbers of the table.

use igolka_messages::{Message, message};

use super::{Row, Separator, number};
use crate::{at_line, excerpt};

const SPACES: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\'', '’', '_'];
const SIGNS: [char; 3] = ['+', '-', '−'];

/// Whether the cell may be a number with this mark between its thousands.
fn is_grouped(cell: &str, mark: char) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let unsigned = cell.trim_start_matches(SIGNS);
    let (whole, fraction) =
        unsigned.split_once(|it| it != mark && matches!(it, '.' | ',')).unwrap_or((unsigned, "0"));
    whole.split_once(mark).is_some_and(|(first, later)| {
        (first.len() <= 3 && is_digits(first) && !first.starts_with('0') && is_digits(fraction))
            && later.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

/// The cell without its marks for thousands, if it has any. A space can be nothing else.
pub fn ungrouped(cell: &str, mark: Option<char>) -> Option<String> {
    let sign = cell.chars().find(|it| !it.is_ascii_digit() && !SIGNS.contains(it))?;
    let may_group = Some(sign) == mark || SPACES.contains(&sign);
    (may_group && is_grouped(cell, sign)).then(|| cell.replace(sign, ""))
}

/// The comma or the point if it sets off thousands in these rows, and a warning if that is a guess.
pub fn mark(rows: &[Row], separator: Separator) -> (Option<char>, Option<Message>) {
    let cells = || {
        rows.iter().flat_map(|row| row.cells.iter().zip(0..).map(|(it, at)| (row.line, at, &**it)))
    };
    let is_decimal = |mark| {
        cells().any(|(.., it)| it.contains(mark) && number(it).is_some() && !is_grouped(it, mark))
    };
    match (is_decimal('.'), is_decimal(',')) {
        (true, false) => return (Some(','), None),
        (false, true) => return (Some('.'), None),
        (true, true) => return (None, None),
        (false, false) => {}
    }
    // Those who part cells by semicolons mostly write decimals with a comma.
    let doubted = if separator == Separator::Mark(b';') { &[',', '.'][..] } else { &[','] };
    let first = |&mark: &char| Some((mark, cells().find(|it| is_grouped(it.2, mark))?));
    let Some((mark, (line, column, cell))) = doubted.iter().find_map(first) else {
        return (None, None);
    };
    // Beside 980, 1,500 is hardly one and a half.
    let is_whole = |text: &str| text.parse::<u32>().is_ok_and(|it| it > 0);
    let groups = number(cell).is_none() || cells().any(|it| it.1 == column && is_whole(it.2));
    let read = cell.replace(mark, if groups { "" } else { "." });
    let warning = message!("read-comma", text = excerpt(cell), read = excerpt(&read));
    (groups.then_some(mark), Some(at_line(line, warning)))
}
