//! Finding the key of one message, with a crib or without.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::run::typed;
use super::text::message_of;
use super::{Claiming, Clues, Key, Known, claiming_question, letters, spelt};
use crate::{About, Answer, By, Claim, Status, ensure};

const MOST_LETTERS: usize = 5000;
/// German, German as the army spelt it, and English.
pub const LANGUAGES: [&str; 3] = ["de", "army", "en"];

/// A ciphertext, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Intercept {
    /// By default the rotors are any three of I to V.
    #[serde(flatten)]
    pub known: Known,
    /// `de`, `army` or `en`; or else all are tried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Only its letters count.
    pub text: String,
}

/// Which key makes the message read best?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Crack {
    /// In JSON these are the question's own fields.
    #[serde(flatten)]
    pub intercept: Intercept,
}

/// Which key makes the message read best, of those that put these words in it?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Bombe {
    /// Only its letters count.
    pub crib: String,
    /// The place of its first letter, from 1; or else every place is tried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
    /// In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub intercept: Intercept,
}

/// The outcome of [`Crack`] and of [`Bombe`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Reading {
    /// The plaintext, in capitals.
    pub value: Option<String>,
    /// A key that gives it. Other rings and starts may give the same.
    pub key: Option<Key>,
    /// The language that it reads best in.
    pub language: Option<String>,
    /// From 0 to 1: the chance that it is language, and not the luckiest of many wrong keys.
    pub confidence: Option<f64>,
    /// Where the crib stands, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
    /// How often the bombe stopped. It is no claim.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stops: Option<usize>,
}

impl Intercept {
    /// With nothing known.
    pub fn new(text: impl Into<String>) -> Self {
        Self { known: Known::default(), language: None, text: text.into() }
    }

    #[doc(hidden)]
    pub fn setup(&self) -> Result<(Clues, Vec<u8>), Message> {
        if let Some(text) = self.language.as_deref().filter(|it| !LANGUAGES.contains(it)) {
            return Err(message!("enigma-bad-language", text = text));
        }
        Ok((self.known.clues(5)?, message_of(&self.text, MOST_LETTERS)?))
    }

    /// The plaintext of an estimate, once its key is seen to give it.
    fn plaintext(&self, reading: &Reading) -> Result<Vec<u8>, Message> {
        let (Some(value), Some(key), Some(0.0..=1.0)) =
            (&reading.value, &reading.key, reading.confidence)
        else {
            return Err(message!("fault-status"));
        };
        let (clues, cipher) = self.setup()?;
        let plain = clues.admit(key)?.run(&cipher);
        ensure!(*value == spelt(&plain), message!("fault-enigma-text"));
        Ok(plain)
    }
}

impl Reading {
    fn is_blank(&self) -> bool {
        *self == Self { stops: self.stops, ..Self::default() }
    }
}

impl Crack {
    /// From the ciphertext alone.
    pub fn new(intercept: Intercept) -> Self {
        Self { intercept }
    }

    fn setup(&self) -> Result<(Clues, Vec<u8>), Message> {
        self.intercept.setup()
    }
}

claiming_question!(Crack, "enigma.crack", Reading, Self::setup);

impl Claiming for Crack {
    fn claims(answer: &Answer<Self>) -> Result<Vec<Claim>, Message> {
        let reading = &answer.outcome;
        match answer.status {
            Status::Unknown if reading.is_blank() => Ok(Vec::new()),
            Status::Estimate => answer.question.intercept.plaintext(reading).map(|_| vec![typed()]),
            _ => Err(message!("fault-status")),
        }
    }
}

impl Bombe {
    /// With the crib's place unknown.
    pub fn new(intercept: Intercept, crib: impl Into<String>) -> Self {
        Self { crib: crib.into(), at: None, intercept }
    }

    /// The places, from 0, where the crib may stand: a reflector never returns a letter to itself.
    #[doc(hidden)]
    pub fn places(&self) -> Result<Vec<usize>, Message> {
        let blame = |cause| message!("labelled", label = "--crib", text = cause);
        let (cipher, crib) =
            (self.intercept.setup()?.1, message_of(&self.crib, usize::MAX).map_err(blame)?);
        let too_long = message!("enigma-crib-too-long", crib = crib.len(), text = cipher.len());
        let last = cipher.len().checked_sub(crib.len()).ok_or(too_long)?;
        let is_within = self.at.is_none_or(|at| (1..=last + 1).contains(&at));
        ensure!(is_within, message!("enigma-bad-place", most = last + 1));
        let places = self.at.map_or(0..=last, |at| at - 1..=at - 1);
        Ok(places.filter(|&at| crib.iter().zip(&cipher[at..]).all(|(a, b)| a != b)).collect())
    }
}

claiming_question!(Bombe, "enigma.bombe", Reading, Self::places);

impl Claiming for Bombe {
    fn claims(answer: &Answer<Self>) -> Result<Vec<Claim>, Message> {
        let (question, reading) = (&answer.question, &answer.outcome);
        let places = question.places()?;
        match answer.status {
            Status::Unknown if reading.is_blank() => Ok(Vec::new()),
            Status::Impossible if reading.is_blank() => {
                let (by, method) = if places.is_empty() {
                    (By::Theorem, "never-itself")
                } else {
                    (By::Search, "bombe")
                };
                Ok(vec![Claim::new(About::Impossible, by, method, message!("enigma-claim-no-key"))])
            }
            Status::Estimate => {
                let (plain, crib) =
                    (question.intercept.plaintext(reading)?, letters(&question.crib)?);
                let holds =
                    |&at: &usize| reading.at == Some(at + 1) && plain[at..].starts_with(&crib);
                ensure!(places.iter().any(holds), message!("fault-enigma-crib"));
                Ok(vec![typed()])
            }
            _ => Err(message!("fault-status")),
        }
    }
}
