//! Reading a cryptogram without its key.
//!
//! The checker sees that each key yields its reading, and that the reading fits all that was known.
//! Whether it is what the sender wrote cannot be checked, so the answer is an estimate.

use std::collections::BTreeMap;
use std::sync::Arc;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Alphabet, Key, Kind, Symbols, agree, bare, capital, ensure_language, ensure_text, excerpt,
};
use crate::claim::findings;
use crate::proof::Visit;
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

const LONGEST_CRIB: usize = 1000;
const MOST_EFFORT: usize = 1000;

/// What does the cryptogram say?
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Crack {
    /// The cryptogram.
    pub text: String,
    /// The cipher, if it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// `en`, `ru` or `de`, if it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The model of another language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<OwnModel>,
    /// The cipher's alphabet, if it is not the usual one of the language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alphabet: Option<Alphabet>,
    /// Words that the plaintext holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crib: Option<String>,
    /// The letter of the plaintext at which the crib starts, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
    /// Symbols of the cryptogram, and the letters that they are known to stand for.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub pins: BTreeMap<String, char>,
    /// The length of the key, or the number of alphabets or columns, if it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<usize>,
    /// Search this many times longer than usual before giving up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<usize>,
}

/// A language model of the user's. An answer keeps only its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnModel {
    name: String,
    #[serde(skip)]
    bytes: Arc<[u8]>,
}

/// A key, and what it makes of the cryptogram.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Reading {
    /// The plaintext, as the key decrypts it.
    pub value: String,
    /// The plaintext with word breaks put in, where it had none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub words: Option<String>,
    /// The cipher.
    pub kind: Kind,
    /// The key, as [`Decrypt`](super::Decrypt) takes it.
    pub key: String,
    /// The cipher's alphabet. Other symbols have none, and their key is a nomenclator's.
    pub alphabet: Option<Alphabet>,
    /// The name of the language.
    pub language: String,
    /// The chance, from 0 to 1, that nine letters in ten are right.
    pub confidence: f64,
}

/// The outcome of [`Crack`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Cracked {
    /// The likeliest reading, if any was found. In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub best: Option<Reading>,
    /// Other readings, the likeliest first.
    pub runners_up: Vec<Reading>,
    /// Whether the text is too short for a cipher of that kind to have one sensible reading.
    pub too_short: bool,
}

#[doc(hidden)]
impl OwnModel {
    pub fn new(name: String, bytes: Arc<[u8]>) -> Self {
        Self { name, bytes }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl Reading {
    #[doc(hidden)]
    pub fn new(
        text: &str,
        (kind, key): (Kind, &str),
        alphabet: Option<&Alphabet>,
        language: &str,
    ) -> Result<Self, Message> {
        let (latin, read_as) = (Alphabet::latin(), alphabet.map_or(Kind::Nomenclator, |_| kind));
        let letters = alphabet.unwrap_or(&latin);
        let value = Key::read(read_as, key, letters)?.decrypt(text, letters)?;
        let (key, alphabet, language) = (key.to_owned(), alphabet.cloned(), language.to_owned());
        Ok(Self { value, words: None, kind, key, alphabet, language, confidence: 0.0 })
    }
}

impl Cracked {
    #[doc(hidden)]
    pub fn claims(&self) -> Vec<Claim> {
        let claim =
            Claim::new(About::Value, By::Witness, "cipher-key", message!("cipher-claim-reads"));
        Vec::from_iter(self.best.is_some().then_some(claim))
    }
}

impl Crack {
    /// With nothing else known.
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// Sees that a reading is of the kind and the language, and has the crib and the pinned letters.
    #[doc(hidden)]
    pub fn admits(&self, reading: &Reading) -> Result<(), Message> {
        agree("kind", &reading.kind, &self.kind.unwrap_or(reading.kind))?;
        let language = self.model.as_ref().map(|model| &model.name).or(self.language.as_ref());
        agree("language", &reading.language, language.unwrap_or(&reading.language))?;
        if let Some((asked, used)) = self.alphabet.as_ref().zip(reading.alphabet.as_ref()) {
            agree("alphabet", used, asked)?;
        }
        if let Some(crib) = self.crib.as_deref().map(bare) {
            let fits = |(start, letters): (usize, &[char])| {
                self.at.is_none_or(|at| at == start) && letters == crib
            };
            let has_crib = (1..).zip(bare(&reading.value).windows(crib.len())).any(fits);
            ensure!(has_crib, message!("fault-cipher-crib"));
        }
        for (symbol, letter) in &self.pins {
            let (kind, key) = (reading.kind, reading.key.as_str());
            let alone = Reading::new(symbol, (kind, key), reading.alphabet.as_ref(), "");
            let is_kept = alone.is_ok_and(|it| bare(&it.value) == bare(&letter.to_string()));
            ensure!(
                kind.takes_pins() && is_kept,
                message!("fault-cipher-pin", text = excerpt(symbol))
            );
        }
        Ok(())
    }

    fn check_reading(&self, reading: &Reading) -> Result<(), Message> {
        let Reading { kind, key, alphabet, language, value, .. } = reading;
        let may_be_table = matches!(kind, Kind::Substitution | Kind::Nomenclator);
        ensure!(
            *kind != Kind::Pad && (alphabet.is_some() || may_be_table),
            message!("fault-status")
        );
        let due = Reading::new(&self.text, (*kind, key), alphabet.as_ref(), language)?;
        agree("value", value, &due.value)?;
        agree("words", &bare(reading.words.as_ref().unwrap_or(value)), &bare(value))?;
        agree("confidence", &reading.confidence, &reading.confidence.clamp(0.0, 1.0))?;
        self.admits(reading)
    }

    fn validate_pins(&self, symbols: &Symbols) -> Result<(), Message> {
        let takes_pins = self.kind.is_none_or(Kind::takes_pins) && self.period.is_none();
        ensure!(self.pins.is_empty() || takes_pins, message!("cipher-pin-kind"));
        let mut taken = BTreeMap::new();
        for (symbol, &letter) in &self.pins {
            let is_letter = |sign| self.text.chars().any(|each| capital(each) == capital(sign));
            let occurs = symbols.names.contains(symbol) || symbol.parse().is_ok_and(is_letter);
            ensure!(occurs, message!("cipher-pin-absent", text = excerpt(symbol)));
            ensure!(
                letter.is_alphabetic(),
                message!("cipher-pin", text = format!("{symbol}={letter}"))
            );
            let is_twice = taken.insert(capital(letter), symbol).is_some();
            ensure!(
                !is_twice || self.kind.is_none_or(|kind| kind == Kind::Nomenclator),
                message!("cipher-pin-twice", text = letter.to_string())
            );
        }
        Ok(())
    }
}

impl Question for Crack {
    const NAME: &'static str = "cipher.crack";
    type Outcome = Cracked;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure_text(&self.text)?;
        ensure_language(self.language.as_deref())?;
        let symbols = Symbols::of(&self.text);
        let alphabet = self.alphabet.clone().unwrap_or_else(Alphabet::latin);
        let letters = alphabet.kept(&self.text).len();
        let length = match self.kind {
            None | Some(Kind::Substitution | Kind::Nomenclator) => match Symbols::ways_to_read(
                &self.text,
                &self.alphabet.clone().or_else(|| Alphabet::of(&self.text)).unwrap_or(alphabet),
            ) {
                [true, false] => letters,
                _ => letters.max(symbols.text.len()),
            },
            _ => letters,
        };
        ensure!(length > 0, message!("cipher-no-letters"));
        match &self.crib {
            Some(crib) => ensure_crib(bare(crib).len(), self.at, length)?,
            None => ensure!(self.at.is_none(), message!("cipher-at-alone")),
        }
        let has_period =
            |kind| !Kind::takes_pins(kind) && !matches!(kind, Kind::Scytale | Kind::Pad);
        let period = self.period.unwrap_or(1);
        ensure!(
            self.period.is_none() || self.kind.is_none_or(has_period),
            message!("cipher-period-kind")
        );
        let most = match self.kind {
            Some(Kind::Columnar | Kind::Periodic) => length.min(Self::MOST_COLUMNS),
            _ => length.min(Self::LONGEST_PERIOD),
        };
        ensure!((1..=most).contains(&period), message!("cipher-period", most = most));
        let effort = self.effort.unwrap_or(1);
        ensure!((1..=MOST_EFFORT).contains(&effort), message!("cipher-effort", most = MOST_EFFORT));
        self.validate_pins(&symbols)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let Cracked { best, runners_up, .. } = &answer.outcome;
        let due = if best.is_some() { Status::Estimate } else { Status::Unknown };
        let fits = answer.status == due && (best.is_some() || runners_up.is_empty());
        ensure!(fits, message!("fault-status"));
        best.iter().chain(runners_up).try_for_each(|it| answer.question.check_reading(it))?;
        findings(&answer.evidence, answer.outcome.claims(), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}

#[doc(hidden)]
impl Crack {
    pub const MOST_COLUMNS: usize = 60;
    pub const LONGEST_PERIOD: usize = 500;
}

/// Sees that a crib of so many letters fits into a text of that length.
pub(super) fn ensure_crib(crib: usize, at: Option<usize>, length: usize) -> Result<(), Message> {
    ensure!(crib <= length, message!("cipher-crib-long", crib = crib, letters = length));
    ensure!((1..=LONGEST_CRIB).contains(&crib), message!("cipher-crib", most = LONGEST_CRIB));
    let last = length - crib + 1;
    ensure!((1..=last).contains(&at.unwrap_or(1)), message!("cipher-at", most = last));
    Ok(())
}
