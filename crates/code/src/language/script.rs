//! The letters of a language, and how other letters are spelt in them.

use std::collections::BTreeMap;

/// With the space, a letter's number and a mark for none must fit in six bits, and a table of all
/// runs of four letters in a few megabytes.
const MOST_LETTERS: usize = 48;

/// An alphabet of capitals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    letters: Vec<char>,
    spellings: Vec<(char, Vec<u8>)>,
}

impl Script {
    /// From 2 to 48 different letters, and spellings such as `Ä=AE,Ö=OE`.
    pub fn new(letters: &str, spellings: &str) -> Option<Self> {
        let letters: Vec<char> = letters.to_uppercase().chars().collect();
        let is_new =
            |at: usize| letters[at].is_alphabetic() && !letters[..at].contains(&letters[at]);
        if !(2..=MOST_LETTERS).contains(&letters.len()) || !(0..letters.len()).all(is_new) {
            return None;
        }
        let mut script = Self { letters, spellings: Vec::new() };
        for rule in spellings.to_uppercase().split([',', ' ']).filter(|rule| !rule.is_empty()) {
            let (letter, spelt) = rule.split_once('=')?;
            let spelt = spelt.chars().map(|letter| script.number(letter)).collect::<Option<_>>()?;
            script.spellings.push((letter.parse().ok()?, spelt));
        }
        Some(script)
    }

    /// With the letters that are common in the text and have no spelling, in the order of Unicode.
    pub fn of(text: &str, spellings: &str) -> Option<Self> {
        const RAREST: usize = 10_000;
        let mut counts = BTreeMap::<char, usize>::new();
        let capitals =
            text.chars().filter(|sign| sign.is_alphabetic()).flat_map(char::to_uppercase);
        capitals.for_each(|capital| *counts.entry(capital).or_default() += 1);
        let (all, spelt) = (counts.values().sum::<usize>(), spellings.to_uppercase());
        counts.retain(|letter, count| {
            *count * RAREST >= all && !spelt.contains(&format!("{letter}="))
        });
        Self::new(&String::from_iter(counts.keys()), spellings)
    }

    /// The capitals, in order.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// How many letters there are.
    pub fn size(&self) -> usize {
        self.letters.len()
    }

    /// The number that stands for the gap between words.
    pub fn space(&self) -> u8 {
        self.letters.len() as u8
    }

    /// The number of a capital.
    pub fn number(&self, capital: char) -> Option<u8> {
        self.letters.iter().position(|&letter| letter == capital).map(|at| at as u8)
    }

    /// The letters that stand for a capital from outside the alphabet.
    pub fn spelling(&self, capital: char) -> Option<&[u8]> {
        self.spellings.iter().find(|rule| rule.0 == capital).map(|rule| rule.1.as_slice())
    }

    /// The words of a text, each followed by a space. Apostrophes are dropped, and so are words
    /// with foreign letters.
    pub fn words(&self, text: &str) -> Vec<u8> {
        let mut numbers = Vec::new();
        let text = text.to_uppercase().replace(['\'', '’'], "");
        for word in text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
            let start = numbers.len();
            let spell = |letter| {
                match self.number(letter) {
                    Some(number) => numbers.push(number),
                    None => numbers.extend(self.spelling(letter)?),
                }
                Some(())
            };
            match word.chars().try_for_each(spell) {
                Some(()) => numbers.push(self.space()),
                None => numbers.truncate(start),
            }
        }
        numbers
    }

    /// The two lines that [`Self::new`] reads.
    pub(super) fn lines(&self) -> String {
        let rule = |(letter, spelt): &(char, Vec<u8>)| {
            let spelt = spelt.iter().map(|&number| self.letters[usize::from(number)]);
            format!("{letter}={}", String::from_iter(spelt))
        };
        let rules = Vec::from_iter(self.spellings.iter().map(rule));
        format!("{}\n{}", String::from_iter(&self.letters), rules.join(","))
    }
}
