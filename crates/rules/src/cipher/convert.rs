//! Encrypting and decrypting with a key that is known.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Alphabet, Key, Kind, agree, ensure_language, ensure_text, spelt_out};
use crate::claim::findings;
use crate::proof::Visit;
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

/// What does the key make of the text?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Conversion<const ENCRYPTS: bool> {
    /// The cipher.
    pub kind: Kind,
    /// As each [`Kind`] describes it.
    pub key: String,
    /// What is to be converted.
    pub text: String,
    /// Without one, the key's script picks it, or else the text's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alphabet: Option<Alphabet>,
    /// With `de`, the umlauts and ß of a plaintext are spelt out first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Whether the key is a new pad, which the plain output must then show.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_key_new: bool,
}

/// The cryptogram of a plaintext.
pub type Encrypt = Conversion<true>;
/// The plaintext of a cryptogram.
pub type Decrypt = Conversion<false>;

/// The outcome of [`Encrypt`] and [`Decrypt`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Converted {
    /// The text.
    pub value: String,
}

impl<const ENCRYPTS: bool> Conversion<ENCRYPTS> {
    /// In the alphabet of the key or of the text.
    pub fn new(kind: Kind, key: &str, text: &str) -> Self {
        let (key, text) = (key.to_owned(), text.to_owned());
        Self { kind, key, text, alphabet: None, language: None, is_key_new: false }
    }

    /// The alphabet that is used.
    #[doc(hidden)]
    pub fn letters(&self) -> Alphabet {
        let of_language = || self.language.as_deref()?.parse().ok();
        let chosen = self.alphabet.clone().or_else(|| Alphabet::of(&self.key)).or_else(of_language);
        chosen.or_else(|| Alphabet::of(&self.text)).unwrap_or_else(Alphabet::latin)
    }

    /// The text as the cipher gets it.
    #[doc(hidden)]
    pub fn prepared(&self) -> String {
        let spells = ENCRYPTS && self.language.as_deref() == Some("de");
        if spells { spelt_out(&self.text) } else { self.text.clone() }
    }

    #[doc(hidden)]
    pub fn converted(&self) -> Result<Converted, Message> {
        let (alphabet, text) = (self.letters(), self.prepared());
        let key = Key::read(self.kind, &self.key, &alphabet)?;
        let letters = alphabet.numbers(&text).len();
        let has_letters = text.contains(char::is_alphabetic);
        match &key {
            Key::Alphabets { .. } if letters == 0 && has_letters => {
                return Err(message!("cipher-other-script", alphabet = alphabet.to_string()));
            }
            Key::Alphabets { turns, .. } if self.kind == Kind::Pad && turns.len() < letters => {
                return Err(message!("cipher-short-pad", given = turns.len(), needed = letters));
            }
            Key::Table(_) if !ENCRYPTS => {}
            _ => ensure!(letters > 0 || has_letters, message!("cipher-no-letters")),
        }
        let convert = if ENCRYPTS { Key::encrypt } else { Key::decrypt };
        Ok(Converted { value: convert(&key, &text, &alphabet)? })
    }

    #[doc(hidden)]
    pub fn claims() -> Vec<Claim> {
        vec![Claim::new(About::Value, By::Witness, "cipher-key", message!("cipher-claim-converts"))]
    }
}

impl<const ENCRYPTS: bool> Question for Conversion<ENCRYPTS> {
    const NAME: &'static str = if ENCRYPTS { "cipher.encrypt" } else { "cipher.decrypt" };
    type Outcome = Converted;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure_text(&self.text)?;
        ensure_language(self.language.as_deref())?;
        self.converted().map(drop)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        ensure!(answer.status == Status::Proved, message!("fault-status"));
        agree("value", &answer.outcome, &answer.question.converted()?)?;
        findings(&answer.evidence, Self::claims(), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
