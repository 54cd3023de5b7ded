//! One way to see a cryptogram, and the measure of its readings.

use igolka_rules::cipher::{
    Alphabet, Crack, Kind, Symbols, bare, capital, likeliest_periods, patternless_bits, spelt_out,
};

use super::reader;
use super::tongue::{Letter, Tongue};
use crate::language::{BIT, Table};

/// Readings are compared by so many letters from the start.
pub const JUDGED: usize = 2000;
const MOST_SYMBOLS: usize = 1000;

/// A place in the cryptogram, and the letter of the plaintext there.
pub type Hint = (usize, u8);

/// A cryptogram in certain symbols, taken to hide a certain language.
pub struct Puzzle<'a> {
    pub question: &'a Crack,
    pub tongue: &'a Tongue<'a>,
    /// The plaintext's.
    pub alphabet: Alphabet,
    /// Whether the symbols are the letters of that alphabet.
    pub is_lettered: bool,
    pub symbols: Symbols,
    pub letters: Vec<Letter>,
    pub crib: Vec<u8>,
    pub pins: Vec<Hint>,
    /// Numbers of alphabets after their bits, the likeliest first.
    pub periods: Vec<(f64, usize)>,
    /// What the symbols take if they hide no text.
    pub unread_bits: f64,
    /// What the gaps take if they are not those of words.
    gap_bits: f64,
    /// The cost of supposing this alphabet.
    doubt: f64,
}

/// A key, and how well it reads.
#[derive(Clone)]
pub struct Candidate<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub kind: Kind,
    pub key: String,
    /// The start of the plaintext, in the model's letters.
    pub plain: Vec<u8>,
    /// Whether the cryptogram's gaps are those of its words.
    pub has_words: bool,
    pub key_bits: f64,
    pub text_bits: f64,
    /// The bits saved by this reading.
    pub gain: f64,
}

/// The bits that tell which `some` of `all` things are special.
pub fn choice_bits(some: usize, all: usize) -> f64 {
    let part = |count: usize| count as f64 * (all.max(1) as f64 / count.max(1) as f64).log2();
    part(some) + part(all - some)
}

impl<'a> Puzzle<'a> {
    /// Each way that the question allows.
    pub fn all(question: &'a Crack, tongues: &'a [Tongue<'a>]) -> Vec<Self> {
        let text = question.text.as_str();
        let alphabets = |tongue: &Tongue| match &question.alphabet {
            Some(alphabet) => Vec::from_iter(tongue.writes(alphabet).then(|| alphabet.clone())),
            None => tongue.alphabets(),
        };
        let may_be_symbols =
            matches!(question.kind, None | Some(Kind::Substitution | Kind::Nomenclator));
        let (mut puzzles, mut is_in_symbols) = (Vec::new(), may_be_symbols);
        let script = Alphabet::of(text);
        for tongue in tongues.iter().filter(|_| question.kind != Some(Kind::Nomenclator)) {
            for (rank, alphabet) in alphabets(tongue).into_iter().enumerate() {
                let [mostly_letters, other_signs] = Symbols::ways_to_read(text, &alphabet);
                let is_commonest = question.alphabet.is_some()
                    || script.as_ref().is_some_and(|script| tongue.writes(script));
                let is_ruled_out = rank > 0 && text.contains(['ё', 'Ё']);
                if (mostly_letters || (!may_be_symbols && is_commonest)) && !is_ruled_out {
                    is_in_symbols &= other_signs;
                    let symbols = Symbols::letters(text, &alphabet);
                    let doubt = 3.0 * rank as f64;
                    puzzles.extend(Self::new(question, tongue, (alphabet, true), symbols, doubt));
                }
            }
        }
        for tongue in tongues.iter().filter(|_| is_in_symbols) {
            let Some(alphabet) = tongue.alphabets().into_iter().next() else { continue };
            puzzles.extend(Self::new(question, tongue, (alphabet, false), Symbols::of(text), 2.0));
        }
        puzzles
    }

    /// Nothing, if the crib or the pins cannot be written in it.
    fn new(
        question: &'a Crack,
        tongue: &'a Tongue<'a>,
        (alphabet, is_lettered): (Alphabet, bool),
        symbols: Symbols,
        doubt: f64,
    ) -> Option<Self> {
        if symbols.text.is_empty() || symbols.names.len() > MOST_SYMBOLS {
            return None;
        }
        let number = |letter| alphabet.number(letter).map(|number| number as u8);
        let numbers = |text: &str| -> Option<Vec<u8>> {
            text.chars().filter(|sign| sign.is_alphabetic()).map(number).collect()
        };
        let crib = question.crib.as_deref().unwrap_or_default();
        let crib = numbers(crib).or_else(|| numbers(&spelt_out(crib)))?;
        let pin = |(name, &letter): (&String, &char)| {
            let name = if is_lettered { name.chars().map(capital).collect() } else { name.clone() };
            let at = symbols.text.iter().position(|&symbol| symbols.names[symbol] == name)?;
            Some((at, number(letter)?))
        };
        let pins = question.pins.iter().map(pin).collect::<Option<_>>()?;

        let (judged, size) = (symbols.text.len().min(JUDGED), symbols.names.len());
        let longest = if is_lettered { Crack::MOST_COLUMNS.min(judged / 8) } else { 1 };
        let periods = likeliest_periods(&symbols.text[..judged], size, longest);
        let unread_bits = periods[0].0.min(patternless_bits(judged, size));
        let gaps = symbols.breaks.iter().take(judged - 1).filter(|&&is_break| is_break).count();
        let letters = alphabet.letters().iter().map(|&capital| tongue.letter(capital)).collect();
        let gap_bits = choice_bits(gaps, judged);
        Some(Self {
            question,
            tongue,
            alphabet,
            is_lettered,
            symbols,
            letters,
            crib,
            pins,
            periods,
            unread_bits,
            gap_bits,
            doubt,
        })
    }

    pub fn text(&self) -> &[usize] {
        &self.symbols.text
    }

    pub fn judged(&self) -> &[usize] {
        &self.text()[..self.text().len().min(JUDGED)]
    }

    pub fn size(&self) -> usize {
        self.alphabet.size()
    }

    /// Whether this is a rarer alphabet of the language, which matters only to a shift.
    pub fn is_variant(&self) -> bool {
        self.is_lettered && self.doubt > 0.0
    }

    /// The symbol in a table of each letter of the alphabet.
    pub fn places_in(&self, table: &Table) -> Vec<usize> {
        let blank = table.symbols() - 1;
        self.letters.iter().map(|letter| usize::from(letter.number).min(blank)).collect()
    }

    /// The cost of unspaced letters of the alphabet, by grams of four.
    pub fn rough_cost(&self, plain: impl Iterator<Item = u8>) -> i32 {
        let table = self.tongue.table(false, 4);
        let (symbols, blank) = (table.symbols(), table.symbols() - 1);
        let mut last = [blank; 3];
        let cost = |letter: u8| {
            let Letter { number, toll } = self.letters[usize::from(letter)];
            let (context, number) =
                ((last[0] * symbols + last[1]) * symbols + last[2], number.into());
            last = [last[1], last[2], blank.min(number)];
            i32::from(table.cost(context, last[2])) + toll
        };
        plain.map(cost).sum()
    }

    /// Weighs the plaintext of the judged symbols. `key_bits` is all that it takes to get from it to
    /// the cryptogram.
    pub fn judge(&'a self, kind: Kind, key: String, key_bits: f64, plain: &[u8]) -> Candidate<'a> {
        let (model, bits) = (&self.tongue.model, |cost| f64::from(cost) / f64::from(BIT));
        let letters = plain.iter().map(|&letter| self.letters[usize::from(letter)]);
        let tolls: i32 = letters.clone().map(|letter| letter.toll).sum();
        let plain = Vec::from_iter(letters.map(|letter| letter.number));
        let breaks = &self.symbols.breaks;
        let has_gaps =
            !breaks.is_empty() && !kind.is_transposition() && plain.len() == self.judged().len();
        let written = has_gaps.then(|| bits(reader::cost_as_written(model, &plain, breaks)));
        // Words that read this well need no other breaks.
        let is_clear = |written: &f64| written - self.gap_bits < 2.6 * plain.len() as f64;
        let free = if written.as_ref().is_some_and(is_clear) {
            f64::MAX
        } else {
            bits(reader::cost(model, &plain))
        };
        let written = written.filter(|written| written - self.gap_bits <= free);
        let (has_words, text_bits) = (written.is_some(), written.unwrap_or(free) + bits(tolls));
        let saved = self.unread_bits + if has_words { self.gap_bits } else { 0.0 };
        let gain = saved - text_bits - key_bits - self.doubt - rarity(kind);
        Candidate { puzzle: self, kind, key, plain, has_words, key_bits, text_bits, gain }
    }

    /// The pins, and the crib if it starts there.
    pub fn hints(&self, start: usize) -> Vec<Hint> {
        (start..).zip(self.crib.iter().copied()).chain(self.pins.iter().copied()).collect()
    }

    /// Whether the crib, if it started there, would end where a word does, and start after one.
    pub fn suits_words(&self, start: usize) -> bool {
        let (breaks, crib) =
            (&self.symbols.breaks, self.question.crib.as_deref().unwrap_or_default());
        let ends = crib.split_whitespace().scan(start, |end, word| {
            *end += bare(word).len();
            Some(*end)
        });
        ends.chain([start]).all(|end| end == 0 || breaks.get(end - 1) == Some(&true))
    }
}

/// The bits that name a kind.
fn rarity(kind: Kind) -> f64 {
    match kind {
        Kind::Caesar | Kind::Substitution => 1.0,
        Kind::Vigenere => 2.0,
        _ => 4.0,
    }
}

impl Candidate<'_> {
    /// The bits of a letter, as a share of those of a random one. Prose has about a half.
    pub fn strangeness(&self) -> f64 {
        self.text_bits
            / patternless_bits(self.plain.len().max(1), self.puzzle.tongue.model.script.size())
    }

    /// How many letters of the crib it has, if that starts there.
    pub fn likeness(&self, start: usize) -> usize {
        let crib = self.puzzle.crib.iter().map(|&it| self.puzzle.letters[usize::from(it)].number);
        crib.zip(self.plain.iter().skip(start)).filter(|(a, b)| a == *b).count()
    }
}
