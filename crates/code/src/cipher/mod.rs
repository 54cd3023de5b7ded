//! Breaking classical ciphers.
//!
//! Every attack proposes keys by the fast tables of short grams. One measure then ranks all their
//! proposals: the bits saved by writing the cryptogram as a key and a text of the language, rather
//! than as it stands. A longer key must earn its length, so the simplest cipher that reads wins.

mod attack;
mod columns;
mod crack;
mod drag;
mod homophones;
mod puzzle;
mod reader;
mod shifts;
pub mod show;
mod substitution;
mod swaps;
#[cfg(test)]
mod tests;
mod tongue;
mod verdict;

pub use crack::crack;
pub use drag::drag;
use igolka_rules::{Answer, Claim, Question, Status};

/// An answer that makes these claims.
pub fn answer<Q: Question<Dual = ()>>(
    question: &Q,
    status: Status,
    outcome: Q::Outcome,
    claims: &[Claim],
) -> Answer<Q> {
    let mut answer = Answer::new(question.clone(), status, outcome);
    answer.evidence = claims.iter().map(Claim::evidence).collect();
    answer
}
