//! Looking letters and signs up.

use std::str::FromStr;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::tables;
use crate::ensure;

const MOST_CHARACTERS: usize = 1_000_000;
const PUNCTUATION: &str = ".,;:!?'\"()-«»“”„‘’–—…";
/// The ways that an arm can point, clockwise from straight up.
pub const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/// A way of signalling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    /// Two arms, as the watcher sees them: `SW-SE`.
    Semaphore,
    /// A beam, the arm at the end that it points to, and the other arm: `W:N:0`.
    Chappe,
    /// A number for a letter or a word: `253`.
    Popham,
    /// Dots and dashes: `.-`.
    Morse,
}

/// An entry of a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Sign {
    pub plain: &'static str,
    pub sign: &'static str,
}

impl Sign {
    /// Whether it stands for a whole word.
    pub fn is_word(self) -> bool {
        self.plain.chars().count() > 1
    }
}

impl FromStr for Code {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        match text.trim().to_lowercase().as_str() {
            "semaphore" | "семафор" => Ok(Self::Semaphore),
            "chappe" | "шапп" => Ok(Self::Chappe),
            "popham" | "попхэм" => Ok(Self::Popham),
            "morse" | "морзе" => Ok(Self::Morse),
            _ => Err(message!("signal-unknown-code", text = text)),
        }
    }
}

impl Code {
    /// Where two entries share a sign, the first is read.
    fn table(self, russian: bool) -> Vec<Sign> {
        let tables = match self {
            Self::Semaphore => [tables::SEMAPHORE, ""],
            Self::Chappe => [tables::CHAPPE, ""],
            Self::Popham => [tables::POPHAM, ""],
            Self::Morse if russian => [tables::MORSE_RUSSIAN, tables::MORSE],
            Self::Morse => [tables::MORSE, tables::MORSE_RUSSIAN],
        };
        let entries = tables.into_iter().flat_map(str::split_whitespace);
        entries
            .filter_map(|it| it.rsplit_once('='))
            .map(|(plain, sign)| Sign { plain, sign })
            .collect()
    }

    /// The signs of each word.
    pub(super) fn encode(self, text: &str) -> Result<Vec<Vec<Sign>>, Message> {
        let (table, mut words) = (self.table(false), Vec::new());
        let find = |plain: &str| table.iter().copied().find(|it| it.plain == plain);
        for (line, typed) in lines(text)? {
            let typed = typed.to_uppercase().replace("И\u{306}", "Й").replace("Е\u{308}", "Е");
            for word in typed.split_whitespace() {
                if let Some(whole) = find(word.trim_matches(|it| PUNCTUATION.contains(it)))
                    && whole.is_word()
                {
                    words.push(vec![whole]);
                    continue;
                }
                let mut signs = Vec::new();
                for character in word.chars().map(String::from) {
                    let found = find(&character).or_else(|| find(stand_in(&character)));
                    let fault =
                        || message!("signal-no-sign", line = line, text = character.as_str());
                    ensure!(found.is_some() || PUNCTUATION.contains(&character), fault());
                    signs.extend(found);
                }
                words.extend((!signs.is_empty()).then_some(signs));
            }
        }
        some(words)
    }

    /// The same, from the signs. A new line begins a word.
    pub(super) fn decode(self, text: &str, russian: bool) -> Result<Vec<Vec<Sign>>, Message> {
        let (table, mut words) = (self.table(russian), Vec::new());
        for (line, typed) in lines(text)? {
            for group in typed.split(['/', '|']).flat_map(parted_by_gaps) {
                let find = |typed: &str| {
                    let sign = self.tidy(typed);
                    let swapped = sign.split_once('-').map(|(a, b)| format!("{b}-{a}"));
                    let swapped = swapped.filter(|_| self == Self::Semaphore).unwrap_or_default();
                    let found = table.iter().find(|it| it.sign == sign || it.sign == swapped);
                    let shown = || String::from_iter(typed.chars().take(40));
                    found
                        .copied()
                        .ok_or_else(|| message!("signal-unknown-sign", line = line, text = shown()))
                };
                let signs: Vec<Sign> =
                    group.split_whitespace().map(find).collect::<Result<_, _>>()?;
                words
                    .extend(signs.chunk_by(|a, b| !a.is_word() && !b.is_word()).map(<[_]>::to_vec));
            }
        }
        some(words)
    }

    /// A sign as the table has it.
    fn tidy(self, typed: &str) -> String {
        let sign = typed.to_uppercase().replace(['–', '—', '−', '‑', '_'], "-");
        match self {
            Self::Morse => sign.replace(['·', '•', '∙', '*'], ".").replace('…', "..."),
            _ => sign,
        }
    }
}

/// What is sent for a character that a code lacks.
fn stand_in(character: &str) -> &'static str {
    match character {
        "J" => "I",
        "Ё" => "Е",
        "‘" | "’" => "'",
        "«" | "»" | "“" | "”" | "„" => "\"",
        "–" | "—" => "-",
        _ => "",
    }
}

/// Splits at the gaps that are at least two spaces wider than the narrowest.
fn parted_by_gaps(group: &str) -> Vec<&str> {
    let gaps = group.trim().split(|it| it != ' ').map(str::len).filter(|&width| width > 0);
    group.split(&" ".repeat(gaps.min().unwrap_or(0) + 2)).collect()
}

fn lines(text: &str) -> Result<impl Iterator<Item = (usize, &str)>, Message> {
    let most = MOST_CHARACTERS;
    ensure!(text.chars().count() <= most, message!("signal-too-long", most = most));
    Ok((1..).zip(text.lines()))
}

fn some(words: Vec<Vec<Sign>>) -> Result<Vec<Vec<Sign>>, Message> {
    ensure!(!words.is_empty(), message!("signal-empty"));
    Ok(words)
}
