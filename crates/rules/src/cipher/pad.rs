//! Why a pad that is used once cannot be broken, and how one that is used twice can.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::crack::ensure_crib;
use super::{Alphabet, Decrypt, Kind, agree, ensure_language, ensure_text};
use crate::claim::findings;
use crate::proof::Visit;
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

/// Which pad turns the cryptogram into a plaintext of one's own choosing?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Forge {
    /// The cryptogram.
    pub text: String,
    /// Any text with as many letters.
    pub plain: String,
    /// The letters of both.
    pub alphabet: Alphabet,
}

/// The outcome of [`Forge`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Forged {
    /// The pad.
    pub value: String,
}

/// Two cryptograms share a pad, and one holds the crib. What does the other say there?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Drag {
    /// The cryptograms.
    pub texts: [String; 2],
    /// Words that one of the plaintexts holds.
    pub crib: String,
    /// The letter at which the crib starts, from 1, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
    /// The letters of all three.
    pub alphabet: Alphabet,
    /// `en`, `ru` or `de`, if it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// What follows if the crib stands in one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Placing {
    /// The text that holds the crib: 1 or 2.
    pub text: usize,
    /// The letter at which it starts, from 1.
    pub at: usize,
    /// What the other text says there.
    pub value: String,
    /// That stretch of the pad.
    pub key: String,
}

/// The outcome of [`Drag`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Dragged {
    /// What the other text says at the likeliest place.
    pub value: String,
    /// The places at which the other text reads best, the likeliest first.
    pub places: Vec<Placing>,
}

/// Each letter of the first less that of the second.
fn less(first: &[usize], second: &[usize], size: usize) -> Vec<usize> {
    first.iter().zip(second).map(|(a, b)| (size + a - b) % size).collect()
}

impl Forge {
    /// In the alphabet of the cryptogram.
    pub fn new(text: &str, plain: &str) -> Self {
        let alphabet = Alphabet::of(text).unwrap_or_else(Alphabet::latin);
        Self { text: text.to_owned(), plain: plain.to_owned(), alphabet }
    }

    #[doc(hidden)]
    pub fn forged(&self) -> Forged {
        let [text, plain] = [&self.text, &self.plain].map(|it| self.alphabet.numbers(it));
        Forged { value: self.alphabet.spell(less(&text, &plain, self.alphabet.size())) }
    }
}

impl Question for Forge {
    const NAME: &'static str = "cipher.forge";
    type Outcome = Forged;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure_text(&self.text).and(ensure_text(&self.plain))?;
        let [text, plain] = [&self.text, &self.plain].map(|it| self.alphabet.numbers(it).len());
        ensure!(text > 0, message!("cipher-no-letters"));
        ensure!(text == plain, message!("cipher-forge-length", given = plain, needed = text));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let Self { text, plain, alphabet } = &answer.question;
        ensure!(answer.status == Status::Proved, message!("fault-status"));
        let mut decrypt = Decrypt::new(Kind::Pad, &answer.outcome.value, text);
        decrypt.alphabet = Some(alphabet.clone());
        agree("value", &alphabet.numbers(&decrypt.converted()?.value), &alphabet.numbers(plain))?;
        findings(&answer.evidence, Decrypt::claims(), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}

impl Drag {
    /// In the alphabet of the first cryptogram.
    pub fn new(texts: [&str; 2], crib: &str) -> Self {
        let alphabet = Alphabet::of(texts[0]).unwrap_or_else(Alphabet::latin);
        Self {
            texts: texts.map(String::from),
            crib: crib.into(),
            at: None,
            alphabet,
            language: None,
        }
    }

    /// The letters of both texts, as far as the shorter goes, and those of the crib.
    #[doc(hidden)]
    pub fn numbers(&self) -> ([Vec<usize>; 2], Vec<usize>) {
        let mut texts = self.texts.each_ref().map(|text| self.alphabet.numbers(text));
        let length = texts[0].len().min(texts[1].len());
        texts.iter_mut().for_each(|text| text.truncate(length));
        (texts, self.alphabet.numbers(&super::spelt_out(&self.crib)))
    }

    #[doc(hidden)]
    pub fn placing(&self, text: usize, at: usize) -> Option<Placing> {
        let ((texts, crib), size) = (self.numbers(), self.alphabet.size());
        let stretch = |text: usize| texts.get(text)?.get(at.checked_sub(1)?..)?.get(..crib.len());
        let key = less(stretch(text.checked_sub(1)?)?, &crib, size);
        let value = self.alphabet.spell(less(stretch(2 - text)?, &key, size));
        Some(Placing { text, at, value, key: self.alphabet.spell(key) })
    }

    #[doc(hidden)]
    pub fn claims() -> Vec<Claim> {
        vec![Claim::new(About::Value, By::Witness, "cipher-key", message!("cipher-claim-drag"))]
    }
}

impl Question for Drag {
    const NAME: &'static str = "cipher.drag";
    type Outcome = Dragged;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.texts.iter().try_for_each(|text| ensure_text(text))?;
        ensure_language(self.language.as_deref())?;
        let (texts, crib) = self.numbers();
        ensure!(!texts[0].is_empty(), message!("cipher-no-letters"));
        ensure_crib(crib.len(), self.at, texts[0].len())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, Dragged { value, places }) = (&answer.question, &answer.outcome);
        ensure!(answer.status == Status::Estimate && places.len() <= 100, message!("fault-status"));
        agree("value", &Some(value), &places.first().map(|place| &place.value))?;
        for place in places {
            let due = question.placing(place.text, question.at.unwrap_or(place.at));
            agree("places", &Some(place), &due.as_ref())?;
        }
        findings(&answer.evidence, Self::claims(), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
