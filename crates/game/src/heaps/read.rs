//! Heaps, amounts and codes as people type them.

use igolka_input::excerpt;
use igolka_messages::{Message, message};
use igolka_rules::Count;
use igolka_rules::game::heaps::{Code, MOST_AMOUNTS, MOST_DIGITS};
use num_bigint::BigUint;

/// The words of a list that is parted by spaces, commas or semicolons.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty())
}

/// Whole numbers of any size, each written out or as a power with an offset: `10^100+1`.
pub fn heaps(text: &str) -> Result<Vec<Count>, Message> {
    // `1,000` would be a heap of one and an empty heap.
    let is_grouped =
        |word: &str| word.split(',').skip(1).any(|part| part.len() == 3 && part.starts_with('0'));
    match text.split_whitespace().find(|word| is_grouped(word)) {
        Some(word) => Err(message!("heaps-grouped", text = excerpt(word))),
        None => words(text).map(heap).collect(),
    }
}

fn heap(word: &str) -> Result<Count, Message> {
    let bad = || message!("heaps-not-a-heap", text = excerpt(word));
    let too_large = || message!("heaps-too-large", most = MOST_DIGITS);
    let number = |text: &str| match text.len() > MOST_DIGITS {
        true => Err(too_large()),
        false => text.parse::<Count>().map(|count| count.number().clone()).map_err(|_| bad()),
    };
    let Some((base, rest)) = word.split_once('^') else { return number(word).map(Count::new) };
    let (exponent, offset) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    let (base, exponent) = (number(base)?, number(exponent)?);
    // Rough, but it keeps the power quick; the question's own limit is the exact one.
    let is_modest = |&exponent: &u32| base.bits() * u64::from(exponent) <= 8 * MOST_DIGITS as u64;
    let power = base.pow(u32::try_from(exponent).ok().filter(is_modest).ok_or_else(too_large)?);
    let change = offset.get(1..).map_or(Ok(BigUint::ZERO), number)?;
    match offset.starts_with('-') {
        true if change > power => Err(bad()),
        true => Ok(Count::new(power - change)),
        false => Ok(Count::new(power + change)),
    }
}

/// Numbers and ranges: `1,3,4`, `1..10` or `1-10`.
pub fn amounts(text: &str) -> Option<Vec<usize>> {
    let mut amounts = Vec::new();
    for word in words(text) {
        let ends = word.split_once("..").or(word.split_once(['-', '–'])).unwrap_or((word, word));
        let range = Some(ends.0.parse::<usize>().ok()?..=ends.1.parse().ok()?)
            .filter(|range| !range.is_empty())?;
        // One too many is enough for the question to be refused.
        amounts.extend(range.take((MOST_AMOUNTS + 1).saturating_sub(amounts.len())));
    }
    Some(amounts)
}

/// An octal code, or the name of a game that has one.
pub fn code(text: &str) -> Result<Code, Message> {
    match text.trim().to_lowercase().as_str() {
        "kayles" | "кегли" => "0.77",
        "dawson" | "dawsons-chess" | "доусон" => "0.137",
        "dawsons-kayles" => "0.07",
        "treblecross" => "0.007",
        "officers" | "офицеры" => "0.6",
        code => code,
    }
    .parse()
}
