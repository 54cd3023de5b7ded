//! Magic squares: every row, every column and both diagonals have one sum.

mod complete;
mod count;
mod lines;
mod number;
mod survey;
#[cfg(test)]
mod tests;

pub use complete::{Complete, LARGEST_TO_COMPLETE};
pub use count::{Count, Tally};
use igolka_messages::{Message, message};
pub use lines::Line;
pub use number::{MOST_DIGITS, Number};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use survey::{Failure, Square, Survey};

use crate::owed::{Owing, ensure_order, ensure_square, owing_question};
use crate::{About, Answer, By, Evidence, Status, ensure};

/// The largest order that is checked or made.
pub const MOST_ORDER: usize = 2000;

/// Is this square magic, and of what kind?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Check {
    /// The rows from the top.
    pub rows: Vec<Vec<Number>>,
}

/// Asks for a magic square of the numbers from 1 to the square of the order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Make {
    /// The number of rows.
    pub order: usize,
}

impl Check {
    /// Asks about these rows.
    pub fn new(rows: Vec<Vec<Number>>) -> Self {
        Self { rows }
    }
}

impl Make {
    /// Asks for this order.
    pub fn new(order: usize) -> Self {
        Self { order }
    }
}

owing_question!(Check, "magic.check", Survey, |question| {
    ensure_order(question.rows.len(), MOST_ORDER)?;
    ensure_square(&question.rows, question.rows.len())?;
    number::ensure_short(&question.rows)
});

impl Owing for Check {
    fn owed(answer: &Answer<Self>) -> Option<&'static [About]> {
        match (answer.status, answer.outcome.value) {
            (Status::Proved, Some(_)) => Some(&[About::Value]),
            (Status::Impossible, None) => Some(&[About::Impossible]),
            _ => None,
        }
    }

    fn holds(answer: &Answer<Self>, evidence: &Evidence<()>) -> Result<bool, Message> {
        Ok(evidence.by == By::Witness && answer.outcome == Survey::of(&answer.question.rows))
    }

    fn claim(&self, outcome: &Survey, _: About) -> Message {
        outcome.value.map_or_else(|| message!("magic-claim-not"), claim_sum)
    }
}

owing_question!(Make, "magic.make", Square, |question| ensure_order(question.order, MOST_ORDER));

impl Owing for Make {
    fn owed(answer: &Answer<Self>) -> Option<&'static [About]> {
        answer.outcome.owed(answer.status)
    }

    fn holds(answer: &Answer<Self>, evidence: &Evidence<()>) -> Result<bool, Message> {
        let order = answer.question.order;
        if evidence.about == About::Impossible {
            return Ok(is_order_two(order, evidence));
        }
        answer.outcome.checked_rows(order)?;
        ensure!(answer.outcome.survey.normal, message!("fault-not-normal"));
        Ok(evidence.by == By::Witness)
    }

    fn claim(&self, outcome: &Square, _: About) -> Message {
        outcome.claim()
    }
}

/// The theorem `order-two`: the top row and the left column share a corner, so their other two
/// cells would be equal.
fn is_order_two(order: usize, evidence: &Evidence<()>) -> bool {
    order == 2 && evidence.by == By::Theorem && evidence.method == "order-two"
}

fn claim_sum(sum: Number) -> Message {
    message!("magic-claim-sum", sum = sum.to_string())
}

/// The sum of a line in a magic square of the numbers from 1 to the square of the order.
pub fn normal_sum(order: usize) -> i64 {
    (order * (order * order + 1) / 2) as i64
}
