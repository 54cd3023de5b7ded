//! Numbers as a person reads them.

use std::fmt::Display;

use igolka_messages::{Lang, Message, message};
use igolka_picture::Axis;
use igolka_rules::Fraction;

/// Longer numbers are left to the JSON.
const LONGEST: usize = 60;
const MOST_LISTED: usize = 60;

pub fn plain(text: impl Display) -> Message {
    message!("plain", text = text.to_string())
}

/// A whole number, without its middle if it is long.
pub fn abridged(number: impl Display) -> String {
    let digits = number.to_string();
    match digits.len() <= LONGEST {
        true => digits,
        false => format!("{}…{}", &digits[..20], &digits[digits.len() - 20..]),
    }
}

/// The first items, parted by commas.
pub fn listed<T: Display>(items: &[T]) -> String {
    let shown: Vec<String> = items.iter().take(MOST_LISTED).map(abridged).collect();
    shown.join(", ") + if items.len() > MOST_LISTED { ", …" } else { "" }
}

/// A number as Rust writes it, with the language's decimal sign.
fn localised(number: &str) -> Message {
    match number.split_once('.') {
        Some((whole, rest)) => message!("decimal", whole = whole, rest = rest),
        None => plain(number),
    }
}

/// With up to four places.
pub fn decimal(number: f64) -> Message {
    localised(format!("{number:.4}").trim_end_matches('0').trim_end_matches('.'))
}

pub fn per_cent(share: f64, places: usize) -> Message {
    localised(&format!("{:.places$}%", 100.0 * share))
}

/// A chance in per cent, never rounded to none or to all.
pub fn chance(exact: &Fraction) -> Message {
    match exact.to_f64() {
        share @ 1e-300..1e-6 => localised(&format!("{:.2e}%", 100.0 * share)),
        ..1e-6 if *exact != Fraction::default() => message!("almost", number = per_cent(0.0, 0)),
        0.999_999.. if *exact != Fraction::new(1, 1) => {
            message!("almost", number = per_cent(1.0, 0))
        }
        share => message!("per-cent", number = decimal(100.0 * share)),
    }
}

/// A fraction if it is short enough, and its rounded value.
pub fn exactly(exact: &Fraction, rounded: Message) -> Message {
    match exact.to_string() {
        text if text.len() > LONGEST => message!("rounded-only", rounded = rounded),
        text if text.contains('/') => {
            message!("exact-and-rounded", exact = text, rounded = rounded)
        }
        _ => rounded,
    }
}

pub fn exact_chance(exact: &Fraction) -> Message {
    exactly(exact, chance(exact))
}

pub fn exact_number(exact: &Fraction) -> Message {
    exactly(exact, decimal(exact.to_f64()))
}

pub fn axis(title: Message, unit: &str, is_whole: bool, lang: Lang) -> Axis {
    Axis {
        title: title.in_lang(lang),
        unit: unit.to_owned(),
        is_whole,
        has_comma: lang == Lang::Ru,
    }
}
