//! The Enigma machine, and what it takes for a key to answer a question about it.
//!
//! Letters are numbers from 0 for A.

mod attack;
mod key;
mod keys;
mod machine;
mod rejewski;
mod run;
#[cfg(test)]
mod tests;
mod text;

pub use attack::{Bombe, Crack, Intercept, LANGUAGES, Reading};
pub use key::{Clues, Key, Known};
pub use keys::{KeyCount, Keys, plugboards};
pub use machine::{Machine, Plugs, ROTORS, UNPLUGGED, Wheel, cables};
pub use rejewski::{Characteristic, DayKey, Rejewski, cycles, lengths};
pub use run::{Lamps, Run};
pub use text::{letters, spelt};

use igolka_messages::Message;

use crate::{Answer, Claim, Question};

/// A question whose evidence is settled by the rest of its answer.
pub trait Claiming: Question<Dual = ()> {
    /// The claims of an answer, or else what is false in it.
    fn claims(answer: &Answer<Self>) -> Result<Vec<Claim>, Message>;

    /// Gives the answer its evidence. A false answer gets none, and fails its check.
    fn attested(mut answer: Answer<Self>) -> Answer<Self> {
        answer.evidence = Self::claims(&answer).iter().flatten().map(Claim::evidence).collect();
        answer
    }
}

/// Implements [`Question`] for a [`Claiming`] problem. It is valid if `$reading` succeeds.
macro_rules! claiming_question {
    ($type:ty, $name:literal, $outcome:ty, $reading:path) => {
        impl $crate::Question for $type {
            const NAME: &'static str = $name;
            type Outcome = $outcome;
            type Dual = ();

            fn validate(&self) -> Result<(), Message> {
                $reading(self).map(drop)
            }

            fn check(answer: &Answer<Self>) -> Result<Vec<$crate::Finding>, Message> {
                $crate::claim::findings(&answer.evidence, Self::claims(answer)?, &[])
            }

            fn each_denial(_: &mut Answer<Self>, _: &str, _: $crate::proof::Visit) {}
        }
    };
}
pub(crate) use claiming_question;
