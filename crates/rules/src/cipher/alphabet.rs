//! The letters that a cipher works on.

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};

use crate::{ensure, stored_as_text};

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const RUSSIAN: &str = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
const MOST_LETTERS: usize = 100;

/// Capitals in order. One that has Е and no Ё reads Ё as Е.
///
/// It parses from `en`, `ru` (33 letters), `ru32`, or the letters themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Vec<char>);
stored_as_text!(Alphabet);

impl Alphabet {
    /// A to Z.
    pub fn latin() -> Self {
        Self(LATIN.chars().collect())
    }

    /// The 33 Russian letters, with Ё after Е.
    pub fn russian() -> Self {
        Self(RUSSIAN.chars().collect())
    }

    /// The one of those two that has more of the text's letters, if either has any.
    pub fn of(text: &str) -> Option<Self> {
        let counted = [Self::russian(), Self::latin()].map(|it| (it.numbers(text).len(), it));
        counted.into_iter().filter(|it| it.0 > 0).max_by_key(|it| it.0).map(|it| it.1)
    }

    /// The capitals.
    pub fn letters(&self) -> &[char] {
        &self.0
    }

    #[doc(hidden)]
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// The place of a letter of either case, from 0.
    #[doc(hidden)]
    pub fn number(&self, letter: char) -> Option<usize> {
        let place = |wanted| self.0.iter().position(|&each| each == wanted);
        let letter = capital(letter);
        place(letter).or_else(|| place('Е').filter(|_| letter == 'Ё'))
    }

    /// The places of those of the text's characters that it has.
    #[doc(hidden)]
    pub fn numbers(&self, text: &str) -> Vec<usize> {
        text.chars().filter_map(|letter| self.number(letter)).collect()
    }

    #[doc(hidden)]
    pub fn spell(&self, numbers: impl IntoIterator<Item = usize>) -> String {
        numbers.into_iter().map(|number| self.0[number]).collect()
    }

    /// What a transposition keeps of a text: the letters of any script, as capitals.
    #[doc(hidden)]
    pub fn kept(&self, text: &str) -> Vec<char> {
        let keep = |sign: char| match self.number(sign) {
            Some(number) => Some(self.0[number]),
            None => sign.is_alphabetic().then(|| capital(sign)),
        };
        text.chars().filter_map(keep).collect()
    }
}

impl FromStr for Alphabet {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let letters: Vec<char> = match text {
            "en" | "de" | "latin" => LATIN.chars().collect(),
            "ru" | "ru33" => RUSSIAN.chars().collect(),
            "ru32" => RUSSIAN.chars().filter(|&letter| letter != 'Ё').collect(),
            _ => text.chars().filter(|sign| !sign.is_whitespace()).map(capital).collect(),
        };
        ensure!(
            (2..=MOST_LETTERS).contains(&letters.len()) && !letters.contains(&','),
            message!("cipher-alphabet-size", most = MOST_LETTERS)
        );
        match (0..letters.len()).find(|&at| letters[..at].contains(&letters[at])) {
            Some(at) => Err(message!("cipher-alphabet-repeat", letter = letters[at].to_string())),
            None => Ok(Self(letters)),
        }
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(&self.0))
    }
}

/// A letter whose capital is not one character, such as ß, stays as it is.
#[doc(hidden)]
pub fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.len() == 0).unwrap_or(letter)
}

/// The text with its umlauts and ß spelt out.
#[doc(hidden)]
pub fn spelt_out(text: &str) -> String {
    let (mut spelt, mut signs) = (String::new(), text.chars().peekable());
    while let Some(sign) = signs.next() {
        let [first, second] = match sign {
            'ä' | 'Ä' => ['a', 'e'],
            'ö' | 'Ö' => ['o', 'e'],
            'ü' | 'Ü' => ['u', 'e'],
            'ß' | 'ẞ' => ['s', 's'],
            _ => {
                spelt.push(sign);
                continue;
            }
        };
        let is_large = sign.is_uppercase();
        let is_all_large = is_large && !signs.peek().is_some_and(|next| next.is_lowercase());
        spelt.push(if is_large { capital(first) } else { first });
        spelt.push(if is_all_large { capital(second) } else { second });
    }
    spelt
}

/// The letters by which two texts are compared: capitals, with umlauts spelt out and Ё as Е.
#[doc(hidden)]
pub fn bare(text: &str) -> Vec<char> {
    let letters = spelt_out(text).to_uppercase().replace('Ё', "Е");
    letters.chars().filter(|sign| sign.is_alphabetic()).collect()
}
