//! Problems that ask for a best value: their outcome, and the check that they share.

use std::fmt::Debug;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::claims::Figures;
use crate::proof::{Cnf, Denial, Visit};
use crate::{About, Answer, By, Count, Finding, Goal, Question, ensure};

/// The outcome of a search for the best of something.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Best<W> {
    /// The value of the witness.
    pub value: Option<usize>,
    /// No solution has a better value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bound: Option<usize>,
    /// How many solutions have that value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    /// One solution.
    pub witness: Option<W>,
}

impl<W> Default for Best<W> {
    fn default() -> Self {
        Self { value: None, bound: None, count: None, witness: None }
    }
}

/// The rules of a problem whose outcome is a [`Best`].
pub trait Optimal: Question<Outcome = Best<Self::Witness>> {
    /// A solution.
    type Witness: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync;
    /// Which way is better.
    const GOAL: Goal;

    /// The value that is asked for in place of the best.
    fn asked(&self) -> Option<usize> {
        None
    }

    /// Whether the solutions are to be counted.
    fn wants_count(&self) -> bool {
        false
    }

    /// The value of a solution, or the rule that it breaks.
    fn score(&self, witness: &Self::Witness) -> Result<usize, Message>;

    /// The bound that a dual proves.
    fn dual_bound(&self, _: &Self::Dual) -> Result<usize, Message> {
        Err(message!("fault-dual-kind"))
    }

    /// The bound that each applicable theorem gives, by name.
    fn theorems(&self) -> Vec<(&'static str, usize)> {
        Vec::new()
    }

    /// The names of the plain reasons why there is no solution.
    fn obstacles(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// A formula that has a solution if the problem has one that is at least as good as `target`;
    /// with no target, if it has any.
    fn formula(&self, target: Option<usize>) -> Result<Cnf, Message>;

    /// A claim in words. `number` is the value or the bound that it is about.
    fn wording(&self, about: About, number: usize) -> Message;

    /// One claim of an outcome, in words.
    fn claim(&self, outcome: &Best<Self::Witness>, about: About) -> Message {
        match (about, &outcome.count) {
            (About::Count, Some(count)) => message!("claim-count", count = count),
            (About::Bound, _) => self.wording(about, outcome.bound.unwrap_or(0)),
            _ => self.wording(about, outcome.value.unwrap_or(0)),
        }
    }
}

/// Implements [`Question`] for an [`Optimal`] problem, from its name, witness, dual and validation.
macro_rules! optimal_question {
    ($type:ty, $name:literal, $witness:ty, $dual:ty, $validate:expr) => {
        impl $crate::Question for $type {
            const NAME: &'static str = $name;
            type Outcome = $crate::Best<$witness>;
            type Dual = $dual;

            fn validate(&self) -> Result<(), Message> {
                let validate: fn(&Self) -> Result<(), Message> = $validate;
                validate(self)
            }

            fn check(answer: &$crate::Answer<Self>) -> Result<Vec<$crate::Finding>, Message> {
                $crate::best::check(answer)
            }

            fn each_denial(
                answer: &mut $crate::Answer<Self>,
                part: &str,
                visit: $crate::proof::Visit,
            ) {
                $crate::best::each_denial(answer, part, visit);
            }
        }
    };
}
pub(crate) use optimal_question;

pub(crate) fn check<Q: Optimal>(answer: &Answer<Q>) -> Result<Vec<Finding>, Message> {
    let (question, outcome) = (&answer.question, &answer.outcome);
    let figures = Figures {
        goal: Q::GOAL,
        asked: question.asked(),
        value: outcome.value,
        bound: outcome.bound,
        has_witness: outcome.witness.is_some(),
        counts: &[(About::Count, question.wants_count(), outcome.count.as_ref())],
    };
    let reaches = |proved| outcome.bound.is_some_and(|bound| !Q::GOAL.prefers(proved, bound));
    figures.check(answer.status, &answer.evidence, |evidence| {
        let holds = match (evidence.about, evidence.by, &evidence.dual, &outcome.witness) {
            (About::Value, By::Witness, None, Some(witness)) => {
                Some(question.score(witness)?) == outcome.value
            }
            (About::Bound, By::Dual, Some(dual), _) => reaches(question.dual_bound(dual)?),
            (About::Bound, By::Theorem, None, _) => (question.theorems().into_iter())
                .any(|(name, proved)| name == evidence.method && reaches(proved)),
            (About::Impossible, By::Theorem, None, _) => {
                question.obstacles().contains(&evidence.method.as_str())
            }
            _ => evidence.is_left_to_search_or_proof(),
        };
        let claim = question.claim(outcome, evidence.about);
        ensure!(holds, message!("fault-unproved", claim = claim));
        Ok(claim)
    })
}

pub(crate) fn each_denial<Q: Optimal>(answer: &mut Answer<Q>, part: &str, visit: Visit) {
    let (question, outcome) = (&answer.question, &answer.outcome);
    for evidence in &mut answer.evidence {
        let about = evidence.about;
        let formula = || match outcome.bound.filter(|_| about == About::Bound) {
            Some(bound) => Cnf::past(Q::GOAL, bound, |target| question.formula(Some(target))),
            None => question.formula(question.asked()),
        };
        let denial = Denial::of(evidence, part, question.claim(outcome, about), &formula);
        denial.map(&mut *visit);
    }
}
