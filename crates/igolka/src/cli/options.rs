//! The flags that every command takes.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};
use igolka_messages::message;

use super::arguments::{Offering, Words, value, whole_number};
use crate::{Budget, Lang, Message};

/// Those that say how to answer, and are no part of a question.
pub(super) const SHARED: [&str; 9] = [
    "json",
    "picture",
    "certificate",
    "checkpoint",
    "estimate",
    "time-limit",
    "threads",
    "memory",
    "seed",
];

pub(super) fn flags(words: Words) -> impl Iterator<Item = Arg> {
    let shared = [
        words.switch("json", "help-json"),
        words.switch("question", "help-question"),
        words
            .option("picture", "FILE", "help-picture")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath),
        words
            .option("certificate", "PATH", "help-certificate")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::AnyPath),
        words
            .option("checkpoint", "FILE", "help-checkpoint")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath),
        words.switch("estimate", "help-estimate"),
        words.option("time-limit", "TIME", "help-time-limit"),
        words.option("threads", "N", "help-threads"),
        words.option("memory", "SIZE", "help-memory"),
        words.option("seed", "N", "help-seed"),
        words.option("lang", "en|ru", "help-lang").value_parser(Offering(vec!["en", "ru"])),
        words.switch("help", "help-help").short('h').action(ArgAction::Help),
    ];
    let version = words.switch("version", "help-version").short('V').action(ArgAction::Version);
    let heading = words.say("heading-shared");
    shared
        .into_iter()
        .map(|flag| flag.global(true))
        .chain([version])
        .map(move |flag| flag.help_heading(&heading))
}

/// The language must be known before the arguments are parsed, for help and for their errors.
pub(super) fn language(arguments: &[OsString]) -> Lang {
    let arguments: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    let asked = arguments.iter().enumerate().rev().find_map(|(index, argument)| {
        match argument.strip_prefix("--lang")? {
            "" => named_language(arguments.get(index + 1)?),
            rest => named_language(rest.strip_prefix('=')?),
        }
    });
    let locale = || {
        let mut variables = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok());
        variables.find(|locale| !locale.is_empty()).or_else(sys_locale::get_locale)
    };
    asked.or_else(|| named_language(&locale()?)).unwrap_or_default()
}

pub(super) fn named_language(name: &str) -> Option<Lang> {
    match name.split(['_', '-', '.']).next()?.to_lowercase().as_str() {
        "en" => Some(Lang::En),
        "ru" => Some(Lang::Ru),
        _ => None,
    }
}

pub(super) fn budget(matches: &ArgMatches) -> Result<Budget, Message> {
    value(matches, "lang", message!("plain", text = "en, ru"), named_language)?;
    let mut budget = Budget::default();
    if let Some(limit) = value(matches, "time-limit", message!("expected-time"), duration)? {
        budget = budget.with_time_limit(limit);
    }
    if let Some(bytes) = value(matches, "memory", message!("expected-memory"), bytes)? {
        budget = budget.with_memory(bytes);
    }
    let threads = |text: &str| text.parse().ok().filter(|threads| (1..=1024).contains(threads));
    if let Some(threads) = value(matches, "threads", message!("expected-threads"), threads)? {
        budget = budget.with_threads(threads);
    }
    if let Some(seed) = whole_number(matches, "seed")? {
        budget = budget.with_seed(seed);
    }
    Ok(budget)
}

/// Splits `1,5h30m` into 1.5, `h` and the rest.
fn quantity(text: &str) -> Option<(f64, String, &str)> {
    let is_digit = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    let (number, rest) = text.split_at(text.find(|c| !is_digit(c)).unwrap_or(text.len()));
    let (unit, rest) = rest.split_at(rest.find(is_digit).unwrap_or(rest.len()));
    Some((number.replace(',', ".").parse().ok()?, unit.trim().to_lowercase(), rest))
}

/// Reads a time such as `1h30m`.
pub fn duration(text: &str) -> Option<Duration> {
    let (number, unit, rest) = quantity(text)?;
    let seconds = match unit.as_str() {
        "ms" | "мс" => 0.001,
        "" | "s" | "sec" | "second" | "seconds" | "с" | "сек" => 1.0,
        "m" | "min" | "minute" | "minutes" | "м" | "мин" => 60.0,
        "h" | "hour" | "hours" | "ч" => 3600.0,
        "d" | "day" | "days" | "д" => 86_400.0,
        _ => return None,
    };
    // In `1h30` the unit of the last number would be a guess.
    let rest = match rest {
        "" => Duration::ZERO,
        _ => duration(rest).filter(|_| rest.ends_with(char::is_alphabetic))?,
    };
    Duration::try_from_secs_f64(number * seconds).ok()?.checked_add(rest)
}

/// Reads a size such as `4G`.
pub fn bytes(text: &str) -> Option<u64> {
    let (number, unit, "") = quantity(text)? else { return None };
    let shift = match unit.trim_end_matches("ib").trim_end_matches(['b', 'б']) {
        "" => 0,
        "k" | "к" => 10,
        "m" | "м" => 20,
        "g" | "г" => 30,
        "t" | "т" => 40,
        _ => return None,
    };
    // A small bare number is a forgotten unit rather than a wish for a few bytes.
    Some((number * (1u64 << shift) as f64) as u64)
        .filter(|&bytes| bytes >= 1024 && (shift > 0 || bytes >= 1 << 20))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_people_write_them() {
        let times = [
            ("90", 90.0),
            ("0.5", 0.5),
            ("0,5 s", 0.5),
            ("250ms", 0.25),
            ("1h30m", 5400.0),
            ("2мин", 120.0),
        ];
        for (text, seconds) in times {
            assert_eq!(duration(text), Some(Duration::from_secs_f64(seconds)), "{text}");
        }
        for text in ["", "-1", "soon", "5x", "1h30", "1.2.3", "nan", &"9".repeat(400)] {
            assert_eq!(duration(text), None, "{text}");
        }
    }

    #[test]
    fn memory_needs_a_unit_or_a_plausible_number_of_bytes() {
        for (text, size) in [
            ("4G", 4 << 30),
            ("512mb", 512 << 20),
            ("1.5GiB", 3 << 29),
            ("2ГБ", 2 << 30),
            ("2000000", 2_000_000),
        ] {
            assert_eq!(bytes(text), Some(size), "{text}");
        }
        for text in ["", "0", "0G", "512", "-1G", "4X", "1G5"] {
            assert_eq!(bytes(text), None, "{text}");
        }
    }
}
