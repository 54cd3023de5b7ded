//! Numbers as people write them: `1 200,5`, `1,200.5`, `23 1/2`, `$40`, `120 cm`.

use igolka_input::excerpt;
use igolka_input::table::ungrouped;
use igolka_messages::{Message, message};
use igolka_rules::pack::{Amount, MOST_PIECES};

/// Reads a number with no unit.
pub fn amount(text: &str) -> Result<Amount, Message> {
    let text = text.trim();
    text.parse().or_else(|fault| match text.split_once('/') {
        Some((above, below)) => fraction(above, below).ok_or(fault),
        None => ungrouped(text, text.chars().find(|it| ",.".contains(*it))).ok_or(fault)?.parse(),
    })
}

/// Only those that make a finite decimal, as the halves and eighths of an inch do.
fn fraction(above: &str, below: &str) -> Option<Amount> {
    let (whole, above) = above.split_once(' ').unwrap_or(("0", above));
    let [whole, above] = [whole, above].map(|it| it.parse::<u32>().ok().map(u64::from));
    let part = Amount::from(above?).over(below.parse().ok()?)?;
    Some([whole?.into(), part].into_iter().sum())
}

/// The number of a cell, and the unit or the currency beside it.
pub(super) fn split_unit(cell: &str) -> (&str, &str) {
    let is_sign = |c: char| "$€£¥₽".contains(c);
    let unsigned = cell.trim_start_matches(is_sign);
    let is_unit = |c: char| c.is_alphabetic() || is_sign(c) || " .\"″".contains(c);
    match unsigned.trim_end_matches(is_unit) {
        number if !number.ends_with(|c: char| c.is_ascii_digit()) => (cell, ""),
        number if unsigned.len() < cell.len() => {
            (number.trim(), &cell[..cell.len() - unsigned.len()])
        }
        number => (number, unsigned[number.len()..].trim_matches([' ', '.'])),
    }
}

/// Whether it is meant for a number, be it a good one or not.
pub(super) fn is_numeric(cell: &str) -> bool {
    let number = cell.trim_start_matches(['-', '−', '+', '.', ',']);
    number.starts_with(|c: char| c.is_ascii_digit())
        && number.chars().all(|c| c.is_ascii_digit() || " \u{202f}.,'’_/eE+-".contains(c))
}

pub(super) fn quantity(text: &str) -> Result<usize, Message> {
    let whole = amount(text)?.to_u64();
    match whole.ok_or_else(|| message!("read-not-whole", word = excerpt(text)))? {
        whole if whole <= MOST_PIECES as u64 => Ok(whole as usize),
        _ => Err(message!("pack-too-many", most = MOST_PIECES)),
    }
}
