//! Problems whose status settles which claims an answer makes: the check that they share.

use igolka_messages::{Message, message};

use crate::proof::{Cnf, Denial, Visit};
use crate::{About, Answer, Evidence, Finding, Question, ensure};

/// The rules of a problem that asks for a thing or a count, and not for a best value.
pub trait Owing: Question<Dual = ()> {
    /// The claims that need evidence, in order; or nothing, if the outcome does not fit the status.
    fn owed(answer: &Answer<Self>) -> Option<&'static [About]>;

    /// Whether the evidence will do for its claim, or else the rule that is broken.
    fn holds(answer: &Answer<Self>, evidence: &Evidence<()>) -> Result<bool, Message>;

    /// One claim in words.
    fn claim(&self, outcome: &Self::Outcome, about: About) -> Message;

    /// A formula that has a solution if the problem has one.
    fn formula(&self) -> Result<Cnf, Message> {
        Err(message!("squares-no-formula"))
    }
}

/// Implements [`Question`] for an [`Owing`] problem, from its name, outcome and validation.
macro_rules! owing_question {
    ($type:ty, $name:literal, $outcome:ty, $validate:expr) => {
        impl $crate::Question for $type {
            const NAME: &'static str = $name;
            type Outcome = $outcome;
            type Dual = ();

            fn validate(&self) -> Result<(), Message> {
                let validate: fn(&Self) -> Result<(), Message> = $validate;
                validate(self)
            }

            fn check(answer: &$crate::Answer<Self>) -> Result<Vec<$crate::Finding>, Message> {
                $crate::owed::check(answer)
            }

            fn each_denial(
                answer: &mut $crate::Answer<Self>,
                part: &str,
                visit: $crate::proof::Visit,
            ) {
                $crate::owed::each_denial(answer, part, visit);
            }
        }
    };
}
pub(crate) use owing_question;

pub(crate) fn check<Q: Owing>(answer: &Answer<Q>) -> Result<Vec<Finding>, Message> {
    let owed = Q::owed(answer).ok_or_else(|| message!("fault-status"))?;
    let given = answer.evidence.iter().map(|evidence| &evidence.about);
    ensure!(given.eq(owed), message!("fault-no-evidence"));
    let check = |evidence: &Evidence<()>| {
        let claim = answer.question.claim(&answer.outcome, evidence.about);
        ensure!(Q::holds(answer, evidence)?, message!("fault-unproved", claim = claim));
        evidence.finding(claim)
    };
    answer.evidence.iter().map(check).collect()
}

pub(crate) fn each_denial<Q: Owing>(answer: &mut Answer<Q>, part: &str, visit: Visit) {
    let (question, outcome) = (&answer.question, &answer.outcome);
    let formula = || question.formula();
    for evidence in &mut answer.evidence {
        let claim = question.claim(outcome, evidence.about);
        Denial::of(evidence, part, claim, &formula).map(&mut *visit);
    }
}

/// Sees that a grid has `order` rows of `order` cells.
pub(crate) fn ensure_square<T>(rows: &[Vec<T>], order: usize) -> Result<(), Message> {
    let is_square = rows.len() == order && rows.iter().all(|row| row.len() == order);
    ensure!(is_square, message!("fault-not-square", order = order));
    Ok(())
}

pub(crate) fn ensure_order(order: usize, most: usize) -> Result<(), Message> {
    ensure!((1..=most).contains(&order), message!("squares-order", most = most));
    Ok(())
}
