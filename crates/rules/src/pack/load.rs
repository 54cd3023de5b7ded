//! What the fullest load and the most valuable one share: their outcome and its check.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Amount;
use crate::claims::Figures;
use crate::proof::{Denial, Visit};
use crate::{About, Answer, By, Count, Finding, Goal, Question, ensure};

/// The best load of one lorry, board or knapsack.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Load {
    /// The size or the value of the witness.
    pub value: Option<Amount>,
    /// No load is better.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bound: Option<Amount>,
    /// How many loads are as good.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    /// The item of each piece, counted from 1.
    pub witness: Option<Vec<usize>>,
}

/// The rules of a problem whose outcome is a [`Load`].
pub trait Loading: Question<Outcome = Load> {
    /// The value that is asked for in place of the best.
    fn asked(&self) -> Option<Amount> {
        None
    }

    /// Whether the best loads are to be counted.
    fn wants_count(&self) -> bool {
        false
    }

    /// The value of a load, or the rule that it breaks.
    fn score(&self, load: &[usize]) -> Result<Amount, Message>;

    /// Whether the theorem of this name, or this dual, shows that no load is better than `bound`.
    fn proves(&self, bound: Amount, name: &str, dual: Option<&Self::Dual>)
    -> Result<bool, Message>;

    /// One claim in words.
    fn claim(&self, outcome: &Load, about: About) -> Message;
}

pub(super) fn check<Q: Loading>(answer: &Answer<Q>) -> Result<Vec<Finding>, Message> {
    let (question, outcome) = (&answer.question, &answer.outcome);
    // Only the order of these matters to the status.
    let amounts = [question.asked(), outcome.value, outcome.bound];
    let rank = |amount| amounts.iter().flatten().filter(|&&other| other < amount).count();
    let [asked, value, bound] = amounts.map(|amount| amount.map(rank));
    let counts = &[(About::Count, question.wants_count(), outcome.count.as_ref())];
    let has_witness = outcome.witness.is_some();
    let figures = Figures { goal: Goal::Most, asked, value, bound, has_witness, counts };
    figures.check(answer.status, &answer.evidence, |evidence| {
        let dual = evidence.dual.as_ref();
        let holds = match (evidence.about, evidence.by, dual, &outcome.witness, outcome.bound) {
            (About::Value, By::Witness, None, Some(load), _) => {
                Some(question.score(load)?) == outcome.value
            }
            (About::Bound, By::Theorem, None, _, Some(bound))
            | (About::Bound, By::Dual, Some(_), _, Some(bound)) => {
                question.proves(bound, &evidence.method, dual)?
            }
            // The empty load always fits.
            (About::Impossible, ..) if asked.is_none() => false,
            _ => evidence.by == By::Search && evidence.is_left_to_search_or_proof(),
        };
        let claim = question.claim(outcome, evidence.about);
        ensure!(holds, message!("fault-unproved", claim = claim));
        Ok(claim)
    })
}

/// There are no formulas, so `--certificate` only says why it writes nothing.
pub(super) fn each_denial<Q: Loading>(answer: &mut Answer<Q>, part: &str, visit: Visit) {
    let formula = || Err(message!("pack-no-formula"));
    for evidence in &mut answer.evidence {
        let claim = answer.question.claim(&answer.outcome, evidence.about);
        Denial::of(evidence, part, claim, &formula).map(&mut *visit);
    }
}
