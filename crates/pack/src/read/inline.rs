//! A list in one line.

use igolka_input::excerpt;
use igolka_messages::{Message, message};
use igolka_rules::pack::Item;

use super::{List, Wanted, cell};

pub(super) const TIMES: [char; 6] = ['x', 'X', '×', 'х', 'Х', '*'];

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ';'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).map(|word| word.trim_matches([',', '[', ']']))
}

/// Commas part the items, unless spaces or semicolons do and each comma can be a decimal one.
pub(super) fn has_decimal_commas(text: &str) -> Result<bool, Message> {
    let is_decimal = |number: &str| number.matches(',').count() <= 1;
    let could_be = text.trim().contains(is_gap)
        && !text.contains('.')
        && words(text).flat_map(|word| word.split(':')).all(is_decimal);
    let is_mixed = text.contains(", ") && !words(text).all(|word| word.contains(','));
    match words(text).find(|word| word.contains(',')) {
        Some(word) if could_be && is_mixed => {
            Err(message!("pack-comma-or-items", text = excerpt(word)))
        }
        _ => Ok(could_be),
    }
}

pub(super) fn read(text: &str, has_decimal_commas: bool, wanted: &Wanted) -> Result<List, Message> {
    let mut list = List::default();
    for word in words(text).flat_map(|word| word.split(move |c| c == ',' && !has_decimal_commas)) {
        if !word.is_empty() {
            list.items.push(item(word, wanted)?);
        }
    }
    // Some write `1200x4` for four of 1200.
    let mut counted = list.items.iter().filter(|item| item.quantity != 1).peekable();
    if let Some(first) = counted.peek().copied()
        && counted.all(|item| item.quantity > 99 && item.size < 100.into())
    {
        let word = format!("{}x{}", first.quantity, first.size);
        list.warnings.push(message!("pack-quantity-first", word = word, quantity = first.quantity));
    }
    Ok(list)
}

fn item(word: &str, wanted: &Wanted) -> Result<Item, Message> {
    let counted = word.split_once(TIMES).filter(|parts| cell::is_numeric(parts.0));
    let (quantity, rest) = counted.unwrap_or(("1", word));
    let (size, value) = match rest.split_once(':') {
        _ if !wanted.values => (rest, "0"),
        Some(pair) => pair,
        None => return Err(message!("pack-no-value", word = excerpt(word))),
    };
    let mut item = Item::new(cell::amount(size)?);
    (item.value, item.quantity) = (cell::amount(value)?, cell::quantity(quantity)?);
    Ok(item)
}
