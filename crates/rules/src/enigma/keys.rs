//! How many keys there are.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::key::{ensure_box, ensure_cables};
use super::{Claiming, claiming_question};
use crate::{About, Answer, By, Claim, Count, Status, ensure};

/// How many ways are there to order three rotors, start them and plug the board? Rings do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Keys {
    /// The rotors to choose from.
    #[serde(rename = "box")]
    pub rotors_in_box: usize,
    /// The pairs that are plugged.
    pub plugs: usize,
}

/// The outcome of [`Keys`].
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct KeyCount {
    /// The keys.
    pub count: Count,
}

/// The ways to plug that many pairs among so many letters.
pub fn plugboards(letters: usize, pairs: usize) -> u64 {
    let choices = |pair: usize| (letters - 2 * pair) * (letters - 2 * pair - 1) / 2;
    (0..pairs).fold(1, |ways, pair| ways * choices(pair) as u64 / (pair as u64 + 1))
}

impl Default for Keys {
    /// The army's machine from 1939: five rotors and ten pairs.
    fn default() -> Self {
        Self { rotors_in_box: 5, plugs: 10 }
    }
}

impl Keys {
    /// The orders, the starts and the plugboards.
    #[doc(hidden)]
    pub fn factors(&self) -> Result<[u64; 3], Message> {
        let rotors = ensure_box(self.rotors_in_box)? as u64;
        let orders = rotors * (rotors - 1) * (rotors - 2);
        Ok([orders, 26u64.pow(3), plugboards(26, ensure_cables(self.plugs)?)])
    }

    #[doc(hidden)]
    pub fn count(&self) -> Result<KeyCount, Message> {
        Ok(KeyCount { count: Count::new(self.factors()?.map(u128::from).iter().product::<u128>()) })
    }
}

claiming_question!(Keys, "enigma.keys", KeyCount, Self::factors);

impl Claiming for Keys {
    fn claims(answer: &Answer<Self>) -> Result<Vec<Claim>, Message> {
        ensure!(answer.status == Status::Proved, message!("fault-status"));
        ensure!(answer.outcome.count == answer.question.count()?.count, message!("fault-counts"));
        let words = message!("enigma-claim-keys");
        Ok(vec![Claim::new(About::Count, By::Theorem, "product-rule", words)])
    }
}
