//! The kinds of cipher, their keys, and what each does to a text.

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::nomenclator::Nomenclator;
use super::{Alphabet, LONGEST_TEXT, excerpt};
use crate::ensure;

/// A kind of cipher. They are in order from the simplest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// One shift. The key is a whole number, or the letter that A becomes.
    Caesar,
    /// Written along the rows and read down. The key is the number of rows.
    Scytale,
    /// Plain + key, where the key is a word.
    Vigenere,
    /// Key − plain.
    Beaufort,
    /// Columns are read in the order of a word's letters, or of their ranks.
    Columnar,
    /// The key is the whole cipher alphabet, or a word that starts it.
    Substitution,
    /// Substitution keys, joined by commas, take turns.
    Periodic,
    /// The key has lines of a letter or a word, and its symbols. `_` lists the nulls.
    Nomenclator,
    /// Plain + key, where the key is as long as the text.
    Pad,
}

impl Kind {
    /// Each kind and its name.
    #[doc(hidden)]
    pub const ALL: [(Self, &'static str); 9] = [
        (Self::Caesar, "caesar"),
        (Self::Substitution, "substitution"),
        (Self::Vigenere, "vigenere"),
        (Self::Beaufort, "beaufort"),
        (Self::Periodic, "periodic"),
        (Self::Pad, "pad"),
        (Self::Scytale, "scytale"),
        (Self::Columnar, "columnar"),
        (Self::Nomenclator, "nomenclator"),
    ];

    /// Whether it moves the letters, and changes none.
    #[doc(hidden)]
    pub fn is_transposition(self) -> bool {
        matches!(self, Self::Scytale | Self::Columnar)
    }

    /// Whether a symbol means the same everywhere.
    #[doc(hidden)]
    pub fn takes_pins(self) -> bool {
        matches!(self, Self::Caesar | Self::Substitution | Self::Nomenclator)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::ALL.iter().find(|each| each.0 == *self).map_or("", |each| each.1))
    }
}

impl FromStr for Kind {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let name = text.to_lowercase().replace('è', "e");
        let named = Self::ALL.iter().find(|each| each.1 == name);
        let choices = Self::ALL.map(|each| each.1).join(", ");
        let unknown = || message!("cipher-kind", text = excerpt(text), choices = choices);
        named.map(|each| each.0).ok_or_else(unknown)
    }
}

/// A key that has been read.
#[doc(hidden)]
pub enum Key {
    /// Cipher alphabets, and the order in which they take turns.
    Alphabets {
        rows: Vec<Vec<usize>>,
        turns: Vec<usize>,
    },
    Scytale(usize),
    /// The columns, in the order in which they are read.
    Columns(Vec<usize>),
    Table(Nomenclator),
}

impl Key {
    pub fn read(kind: Kind, key: &str, alphabet: &Alphabet) -> Result<Self, Message> {
        let (key, size) = (key.trim(), alphabet.size());
        ensure!(!key.is_empty(), message!("cipher-no-key"));
        ensure!(key.chars().count() <= LONGEST_TEXT, message!("cipher-long", most = LONGEST_TEXT));
        let shifted = |turns, letter: fn(usize, usize, usize) -> usize| {
            let row = |shift| (0..size).map(|plain| letter(plain, shift, size) % size).collect();
            Self::Alphabets { rows: (0..size).map(row).collect(), turns }
        };
        Ok(match kind {
            Kind::Caesar => shifted(vec![shift(key, alphabet)?], |plain, key, _| plain + key),
            Kind::Vigenere | Kind::Pad => {
                shifted(word(key, alphabet)?, |plain, key, _| plain + key)
            }
            Kind::Beaufort => shifted(word(key, alphabet)?, |plain, key, size| size + key - plain),
            Kind::Substitution => {
                Self::Alphabets { rows: vec![mixed(key, alphabet)?], turns: vec![0] }
            }
            Kind::Periodic => {
                let rows = key.split(',').map(|key| mixed(key, alphabet));
                let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
                Self::Alphabets { turns: (0..rows.len()).collect(), rows }
            }
            Kind::Scytale => {
                let rows = key.parse().ok().filter(|&rows| rows > 0);
                Self::Scytale(rows.ok_or_else(|| message!("cipher-rows", text = excerpt(key)))?)
            }
            Kind::Columnar => Self::Columns(columns(key, alphabet)?),
            Kind::Nomenclator => Self::Table(key.parse()?),
        })
    }

    pub fn encrypt(&self, text: &str, alphabet: &Alphabet) -> Result<String, Message> {
        Ok(match self {
            Self::Alphabets { rows, turns } => substituted(text, alphabet, rows, turns),
            Self::Table(table) => table.encrypt(text)?,
            _ => {
                let letters = alphabet.kept(text);
                self.route(letters.len()).into_iter().map(|from| letters[from]).collect()
            }
        })
    }

    pub fn decrypt(&self, text: &str, alphabet: &Alphabet) -> Result<String, Message> {
        Ok(match self {
            Self::Alphabets { rows, turns } => {
                let rows = Vec::from_iter(rows.iter().map(|row| sorted_places(row)));
                substituted(text, alphabet, &rows, turns)
            }
            Self::Table(table) => table.decrypt(text)?,
            _ => {
                let letters = alphabet.kept(text);
                let places = sorted_places(&self.route(letters.len()));
                places.into_iter().map(|from| letters[from]).collect()
            }
        })
    }

    /// The place in the plaintext of each letter of the cryptogram.
    fn route(&self, length: usize) -> Vec<usize> {
        match self {
            &Self::Scytale(rows) => {
                let rows = rows.min(length);
                let start = |row: usize| row * (length / rows) + row.min(length % rows);
                (0..length).map(|at| start(at % rows) + at / rows).collect()
            }
            Self::Columns(order) => {
                order.iter().flat_map(|&column| (column..length).step_by(order.len())).collect()
            }
            _ => (0..length).collect(),
        }
    }
}

/// The places of the items from the least, equal ones from the left. It inverts a permutation.
fn sorted_places(items: &[usize]) -> Vec<usize> {
    let mut places = Vec::from_iter(0..items.len());
    places.sort_by_key(|&at| items[at]);
    places
}

fn substituted(text: &str, alphabet: &Alphabet, rows: &[Vec<usize>], turns: &[usize]) -> String {
    let mut turns = turns.iter().cycle();
    let mut change = |sign: char| {
        let number = alphabet.number(sign)?;
        let capital = alphabet.letters()[rows[*turns.next()?][number]];
        if sign.is_lowercase() { capital.to_lowercase().next() } else { Some(capital) }
    };
    text.chars().map(|sign| change(sign).unwrap_or(sign)).collect()
}

fn word(key: &str, alphabet: &Alphabet) -> Result<Vec<usize>, Message> {
    let outside = |sign: char| {
        message!("cipher-key-letter", letter = sign.to_string(), alphabet = alphabet.to_string())
    };
    let signs = key.chars().filter(|sign| !sign.is_whitespace());
    ensure!(!key.trim().is_empty(), message!("cipher-no-key"));
    signs.map(|sign| alphabet.number(sign).ok_or_else(|| outside(sign))).collect()
}

fn shift(key: &str, alphabet: &Alphabet) -> Result<usize, Message> {
    let size = alphabet.size();
    let digits = key.strip_prefix(['-', '−', '+']).unwrap_or(key);
    let next = |rest: usize, digit: char| Some((rest * 10 + digit.to_digit(10)? as usize) % size);
    match digits.chars().try_fold(0, next).filter(|_| !digits.is_empty()) {
        Some(rest) if key.starts_with(['-', '−']) => Ok((size - rest) % size),
        Some(rest) => Ok(rest),
        None if key.chars().count() == 1 => Ok(word(key, alphabet)?[0]),
        None => Err(message!("cipher-shift", text = excerpt(key))),
    }
}

fn mixed(key: &str, alphabet: &Alphabet) -> Result<Vec<usize>, Message> {
    let (word, mut row) = (word(key, alphabet)?, Vec::new());
    for (at, letter) in word.iter().copied().chain(0..alphabet.size()).enumerate() {
        if !row.contains(&letter) {
            row.push(letter);
        } else if at < word.len() && word.len() == alphabet.size() {
            return Err(message!("cipher-key-repeat", text = alphabet.spell([letter])));
        }
    }
    Ok(row)
}

fn columns(key: &str, alphabet: &Alphabet) -> Result<Vec<usize>, Message> {
    if !key.starts_with(|sign: char| sign.is_ascii_digit()) {
        return Ok(sorted_places(&word(key, alphabet)?));
    }
    let parts: Vec<&str> = match key.bytes().all(|byte| byte.is_ascii_digit()) {
        true => (0..key.len()).map(|at| &key[at..=at]).collect(),
        false => key.split([',', ' ', '-']).filter(|part| !part.is_empty()).collect(),
    };
    let rank =
        |part: &&str| part.parse().map_err(|_| message!("cipher-rank", text = excerpt(part)));
    let ranks: Vec<usize> = parts.iter().map(rank).collect::<Result<_, _>>()?;
    let order = sorted_places(&ranks);
    match order.windows(2).find(|pair| ranks[pair[0]] == ranks[pair[1]]) {
        Some(pair) => Err(message!("cipher-key-repeat", text = parts[pair[0]])),
        None => Ok(order),
    }
}
