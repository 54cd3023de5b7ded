//! Counting normal magic squares.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Number, is_order_two, normal_sum};
use crate::owed::{Owing, ensure_order, owing_question};
use crate::{About, Answer, By, Evidence, Status};

/// Order 6 has taken years of graphics cards.
const MOST_ORDER: usize = 5;

/// How many magic squares hold the numbers from 1 to the square of the order?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Count {
    /// The number of rows.
    pub order: usize,
}

/// The outcome of a [`Count`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Tally {
    /// The magic sum.
    pub value: Option<Number>,
    /// How many squares there are.
    pub count: Option<crate::Count>,
    /// How many differ by more than a rotation or a reflection.
    pub classes: Option<crate::Count>,
}

impl Count {
    /// Asks about this order.
    pub fn new(order: usize) -> Self {
        Self { order }
    }
}

owing_question!(Count, "magic.count", Tally, |question| ensure_order(question.order, MOST_ORDER));

impl Owing for Count {
    fn owed(answer: &Answer<Self>) -> Option<&'static [About]> {
        let Tally { value, count, classes } = &answer.outcome;
        let sum = Some(normal_sum(answer.question.order).into());
        let is_zero = [count, classes].map(|it| it.as_ref().map(|it| it.to_u128() == Some(0)));
        match (answer.status, is_zero) {
            (Status::Proved, [Some(false), Some(false)]) if *value == sum => {
                Some(&[About::Count, About::Classes])
            }
            (Status::Impossible, [Some(true), Some(true)]) if value.is_none() => {
                Some(&[About::Impossible])
            }
            (Status::Unknown, [None, None]) if value.is_none() => Some(&[]),
            _ => None,
        }
    }

    /// `eight-images`: as the numbers differ, no rotation or reflection keeps a square as it is.
    fn holds(answer: &Answer<Self>, evidence: &Evidence<()>) -> Result<bool, Message> {
        let (order, Tally { count, classes, .. }) = (answer.question.order, &answer.outcome);
        let images: u8 = if order == 1 { 1 } else { 8 };
        Ok(match (evidence.about, count, classes) {
            (About::Count, ..) => evidence.by == By::Search && order != 2,
            (About::Classes, Some(count), Some(classes)) => {
                (evidence.by, evidence.method.as_str()) == (By::Theorem, "eight-images")
                    && count.0 == &classes.0 * images
            }
            _ => is_order_two(order, evidence),
        })
    }

    fn claim(&self, outcome: &Tally, about: About) -> Message {
        match (about, &outcome.count, &outcome.classes) {
            (About::Count, Some(count), _) => message!("squares-claim-count", count = count),
            (About::Classes, _, Some(classes)) => message!("magic-claim-classes", count = classes),
            _ => message!("squares-claim-none"),
        }
    }
}
