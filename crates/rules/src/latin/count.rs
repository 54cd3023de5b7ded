//! Counting Latin squares.

use igolka_messages::{Message, message};
use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::owed::{Owing, ensure_order, owing_question};
use crate::{About, Answer, By, Evidence, Status};

const MOST_ORDER: usize = 10;

/// How many Latin squares are there?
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
    /// How many squares there are.
    pub count: Option<crate::Count>,
    /// How many have their first row and first column in order.
    pub reduced: Option<crate::Count>,
}

impl Count {
    /// Asks about this order.
    pub fn new(order: usize) -> Self {
        Self { order }
    }

    /// The theorem `reduced-squares`: each square comes from one reduced square, by one order of
    /// the columns and one of all rows but the first.
    #[doc(hidden)]
    pub fn all_from(&self, reduced: &crate::Count) -> crate::Count {
        let orders: BigUint = (1..=self.order).chain(1..self.order).product();
        crate::Count::new(orders * &reduced.0)
    }
}

owing_question!(Count, "latin.count", Tally, |question| ensure_order(question.order, MOST_ORDER));

impl Owing for Count {
    fn owed(answer: &Answer<Self>) -> Option<&'static [About]> {
        match (answer.status, &answer.outcome.count, &answer.outcome.reduced) {
            (Status::Proved, Some(count), Some(_)) if count.to_u128() != Some(0) => {
                Some(&[About::Classes, About::Count])
            }
            (Status::Unknown, None, None) => Some(&[]),
            _ => None,
        }
    }

    fn holds(answer: &Answer<Self>, evidence: &Evidence<()>) -> Result<bool, Message> {
        let Tally { count, reduced } = &answer.outcome;
        Ok(match evidence.about {
            About::Classes => evidence.by == By::Search,
            _ => {
                (evidence.by, evidence.method.as_str()) == (By::Theorem, "reduced-squares")
                    && *count == reduced.as_ref().map(|reduced| answer.question.all_from(reduced))
            }
        })
    }

    fn claim(&self, outcome: &Tally, about: About) -> Message {
        match (about, &outcome.count, &outcome.reduced) {
            (About::Count, Some(count), _) => message!("squares-claim-count", count = count),
            (_, _, Some(reduced)) => message!("latin-claim-reduced", count = reduced),
            _ => message!("squares-claim-none"),
        }
    }
}
