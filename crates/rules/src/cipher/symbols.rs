//! Cuts a cryptogram into its symbols and words.

use std::collections::{BTreeMap, BTreeSet};

use super::Alphabet;

const PUNCTUATION: &str = ".,!?;:'’‘\"“”„«»()[]-–—…";
/// So few different marks cannot stand for a letter each.
const FEW_MARKS: usize = 11;
const LONGEST_NUMBER: usize = 3;
const LONGEST_MEAN_WORD: usize = 12;

/// A cryptogram as numbers.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols {
    /// How each symbol is written.
    pub names: Vec<String>,
    pub text: Vec<usize>,
    /// Whether a word ends after each symbol. It is empty if the gaps are not those of words.
    pub breaks: Vec<bool>,
}

impl Symbols {
    /// The letters of one alphabet. Anything else parts words, but for an apostrophe.
    pub fn letters(text: &str, alphabet: &Alphabet) -> Self {
        let parts = |sign: char| {
            alphabet.number(sign).is_none() && !sign.is_alphabetic() && !"'’".contains(sign)
        };
        let names = alphabet.letters().iter().map(char::to_string).collect();
        Self::new(names, text.split(parts).map(|word| alphabet.numbers(word)).collect())
    }

    /// Any symbols: signs, or groups of a few signs such as numbers.
    pub fn of(text: &str) -> Self {
        let words = if is_in_groups(text) { groups(text) } else { signs(text) };
        let (mut names, mut numbers) = (Vec::new(), BTreeMap::new());
        let mut number = |name: &String| {
            *numbers.entry(name.clone()).or_insert_with(|| {
                names.push(name.clone());
                names.len() - 1
            })
        };
        let words = words.iter().map(|word| word.iter().map(&mut number).collect()).collect();
        Self::new(names, words)
    }

    /// Whether the text may be in the letters of the alphabet, and whether in other symbols.
    pub fn ways_to_read(text: &str, alphabet: &Alphabet) -> [bool; 2] {
        let marks = || text.chars().filter(|sign| !sign.is_whitespace());
        let letters = alphabet.numbers(text).len();
        let odd = marks().filter(|&it| alphabet.number(it).is_none() && !PUNCTUATION.contains(it));
        let (all, odd) = (marks().count(), odd.count());
        let is_lettered = letters > 0 && 2 * letters >= all;
        [is_lettered, !is_lettered || 16 * odd > all || (all >= 60 && is_in_groups(text))]
    }

    fn new(names: Vec<String>, mut words: Vec<Vec<usize>>) -> Self {
        words.retain(|word| !word.is_empty());
        let text = words.concat();
        let are_words = !is_regular(&words) && text.len() <= LONGEST_MEAN_WORD * words.len();
        let ends = |word: &Vec<usize>| (0..word.len()).rev().map(|left| left == 0);
        Self { names, text, breaks: words.iter().filter(|_| are_words).flat_map(ends).collect() }
    }
}

/// Whether all the groups but the last are of one length.
fn is_regular<T>(groups: &[Vec<T>]) -> bool {
    match groups {
        [first, middle @ .., last] => {
            !middle.is_empty()
                && middle.iter().all(|group| group.len() == first.len())
                && last.len() <= first.len()
        }
        _ => true,
    }
}

fn is_in_groups(text: &str) -> bool {
    let is_mark = |sign: &char| !sign.is_whitespace() && !"/|".contains(*sign);
    let marks: BTreeSet<char> = text.chars().filter(is_mark).collect();
    let is_numbers = marks.iter().any(char::is_ascii_digit)
        && marks.iter().all(|&sign| sign.is_ascii_digit() || ".,;:-".contains(sign));
    let groups = Vec::from_iter(text.split_whitespace());
    let is_short = groups.len() >= 30
        && groups.iter().all(|group| group.chars().count() <= LONGEST_NUMBER)
        && 3 * BTreeSet::from_iter(&groups).len() <= 2 * groups.len();
    is_numbers
        || is_short
        || (marks.len() <= FEW_MARKS && text.chars().filter(is_mark).count() >= 40)
}

/// `8 5 12 / 23 15`, `8-5-12 23-15`, or pairs that are run together: `080512 2315`, `08051 22315`.
fn groups(text: &str) -> Vec<Vec<String>> {
    let has_digits = text.contains(|sign: char| sign.is_ascii_digit());
    let joins = |sign: char| has_digits && ".,;:-".contains(sign);
    let is_joined = |part: &str| part.trim_matches(joins).contains(joins);
    let spaces_part = !text.contains(['/', '|']) && text.split_whitespace().any(is_joined);
    let parts = |sign: char| "/|".contains(sign) || (spaces_part && sign.is_whitespace());
    let word = |word: &str| -> Vec<String> {
        let groups = word.split(|sign: char| sign.is_whitespace() || joins(sign));
        groups.filter(|group| !group.is_empty()).map(String::from).collect()
    };
    let words = Vec::from_iter(text.split(parts).map(word));

    let runs: Vec<Vec<char>> = words.iter().flatten().map(|run| run.chars().collect()).collect();
    let different: BTreeSet<_> = runs.iter().collect();
    let is_short = runs.iter().all(|run| run.len() <= LONGEST_NUMBER);
    if is_short || (runs.len() >= 30 && 2 * different.len() <= runs.len()) {
        return words;
    }
    let is_in_pairs = |runs: &[Vec<char>]| runs.iter().all(|run| run.len().is_multiple_of(2));
    let runs = if is_regular(&runs) || !is_in_pairs(&runs) { vec![runs.concat()] } else { runs };
    let width = if is_in_pairs(&runs) || !runs[0].len().is_multiple_of(3) { 2 } else { 3 };
    runs.iter().map(|run| run.chunks(width).map(String::from_iter).collect()).collect()
}

/// Each sign is a symbol, but for punctuation that only ever ends a word. Capitals are symbols of
/// their own unless they are as few as in prose.
fn signs(text: &str) -> Vec<Vec<String>> {
    let [large, small] =
        [char::is_uppercase, char::is_lowercase].map(|is| text.matches(is).count());
    let text = if 8 * large < small { text.to_lowercase() } else { text.to_owned() };
    let words: Vec<Vec<char>> = text.split_whitespace().map(|it| it.chars().collect()).collect();
    let is_inside = |stop| words.iter().any(|word| word[..word.len() - 1].contains(&stop));
    let stops: String =
        ".,!?;:".chars().filter(|&it| !is_regular(&words) && !is_inside(it)).collect();
    let symbols = |word: &Vec<char>| {
        word.iter().filter(|&&sign| !stops.contains(sign)).map(char::to_string).collect()
    };
    words.iter().map(symbols).collect()
}
