//! Flag semaphore, Chappe's telegraph, Popham's flags and Morse code.

mod code;
mod tables;
#[cfg(test)]
mod tests;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use code::{COMPASS, Code, Sign};

use crate::enigma::{Claiming, claiming_question};
use crate::{About, Answer, By, Claim, Status, ensure};

/// Which signs send this text?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Encode {
    /// The way of signalling.
    pub code: Code,
    /// Punctuation that the code lacks is left out.
    pub text: String,
}

/// Which text do these signs send?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Decode {
    /// The way of signalling.
    pub code: Code,
    /// Whether Morse code is read as Russian letters.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub russian: bool,
    /// Signs with spaces between them, and `/` between words.
    pub text: String,
}

/// The outcome of [`Encode`] and of [`Decode`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Translation {
    /// The signs, or the text in capitals.
    pub value: String,
}

impl Encode {
    /// For this text.
    pub fn new(code: Code, text: impl Into<String>) -> Self {
        Self { code, text: text.into() }
    }

    #[doc(hidden)]
    pub fn words(&self) -> Result<Vec<Vec<Sign>>, Message> {
        self.code.encode(&self.text)
    }

    #[doc(hidden)]
    pub fn translation(&self) -> Result<Translation, Message> {
        let (words, mut signs) = (self.words()?, Vec::new());
        for (at, word) in words.iter().enumerate() {
            let is_parted = at > 0 && !word[0].is_word() && !words[at - 1][0].is_word();
            signs.extend(is_parted.then_some("/"));
            signs.extend(word.iter().map(|it| it.sign));
        }
        Ok(Translation { value: signs.join(" ") })
    }
}

impl Decode {
    /// For these signs.
    pub fn new(code: Code, text: impl Into<String>) -> Self {
        Self { code, russian: false, text: text.into() }
    }

    #[doc(hidden)]
    pub fn words(&self) -> Result<Vec<Vec<Sign>>, Message> {
        ensure!(!self.russian || self.code == Code::Morse, message!("signal-only-morse"));
        self.code.decode(&self.text, self.russian)
    }

    #[doc(hidden)]
    pub fn translation(&self) -> Result<Translation, Message> {
        let spelt = |word: &Vec<Sign>| String::from_iter(word.iter().map(|it| it.plain));
        Ok(Translation { value: Vec::from_iter(self.words()?.iter().map(spelt)).join(" ") })
    }
}

claiming_question!(Encode, "signal.encode", Translation, Self::words);
claiming_question!(Decode, "signal.decode", Translation, Self::words);

impl Claiming for Encode {
    fn claims(answer: &Answer<Self>) -> Result<Vec<Claim>, Message> {
        looked_up(answer.status, answer.outcome == answer.question.translation()?)
    }
}

impl Claiming for Decode {
    fn claims(answer: &Answer<Self>) -> Result<Vec<Claim>, Message> {
        looked_up(answer.status, answer.outcome == answer.question.translation()?)
    }
}

fn looked_up(status: Status, agrees: bool) -> Result<Vec<Claim>, Message> {
    ensure!(status == Status::Proved, message!("fault-status"));
    ensure!(agrees, message!("fault-signal"));
    Ok(vec![Claim::new(About::Value, By::Witness, "code-table", message!("signal-claim"))])
}
