//! Typing a text on a machine.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::message_of;
use super::{Claiming, Key, Machine, claiming_question, spelt};
use crate::{About, Answer, By, Claim, Status, ensure};

const MOST_LETTERS: usize = 1_000_000;

/// Which lamps light for this text? The same key enciphers and deciphers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Run {
    /// In JSON its fields stand beside the text.
    #[serde(flatten)]
    pub key: Key,
    /// Only its letters are typed.
    pub text: String,
}

/// The outcome of [`Run`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Lamps {
    /// In capitals.
    pub value: String,
    /// What the windows show after the last letter.
    pub end: String,
}

impl Run {
    /// Types this text with this key.
    pub fn new(key: Key, text: impl Into<String>) -> Self {
        Self { key, text: text.into() }
    }

    #[doc(hidden)]
    pub fn setup(&self) -> Result<(Machine, Vec<u8>), Message> {
        Ok((self.key.machine()?, message_of(&self.text, MOST_LETTERS)?))
    }

    #[doc(hidden)]
    pub fn lamps(&self) -> Result<Lamps, Message> {
        let (mut machine, letters) = self.setup()?;
        Ok(Lamps { value: spelt(&machine.run(&letters)), end: spelt(&machine.windows) })
    }
}

claiming_question!(Run, "enigma.run", Lamps, Self::setup);

impl Claiming for Run {
    fn claims(answer: &Answer<Self>) -> Result<Vec<Claim>, Message> {
        ensure!(answer.status == Status::Proved, message!("fault-status"));
        ensure!(answer.outcome == answer.question.lamps()?, message!("fault-enigma-text"));
        Ok(vec![typed()])
    }
}

pub(super) fn typed() -> Claim {
    Claim::new(About::Value, By::Witness, "keystrokes", message!("enigma-claim-text"))
}
