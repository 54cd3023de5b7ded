//! Mutually orthogonal Latin squares.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Square, Squares, ensure_latin, formula};
use crate::owed::{Owing, ensure_order, owing_question};
use crate::proof::Cnf;
use crate::{About, Answer, By, Evidence, ensure};

const MOST_ORDER: usize = 1000;
/// Over all the squares. The check takes time in proportion to this times their number.
const MOST_CELLS: usize = 5_000_000;
const MOST_SQUARES: usize = 1000;

/// Asks for Latin squares of which any two, laid one on the other, show every pair of numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Orthogonal {
    /// The number of rows.
    pub order: usize,
    /// How many squares.
    pub squares: usize,
    /// Whether rows, columns and symbols are put in a random order, as an experiment needs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shuffle: bool,
}

impl Orthogonal {
    /// Asks for a pair: a Graeco-Latin square.
    pub fn new(order: usize) -> Self {
        Self { order, squares: 2, shuffle: false }
    }

    /// The name of a theorem by which there are not that many squares.
    ///
    /// `fewer-than-order`: rename the symbols so that all first rows are alike. The cell under the
    /// first then differs from it, and from square to square.
    ///
    /// `bruck-ryser`: one square fewer than the order makes a projective plane, and by Bruck and
    /// Ryser (1949) an order of a plane that is 1 or 2 modulo 4 is a sum of two squares. By Bruck
    /// (1963), a set that lacks d squares can be completed if the order exceeds
    /// x⁴/2 + x³ + x² + 3x/2, where x is d − 1.
    #[doc(hidden)]
    pub fn obstacle(&self) -> Option<&'static str> {
        let order = self.order;
        if order > 1 && self.squares >= order {
            return Some("fewer-than-order");
        }
        let is_square = |number: usize| number.isqrt().pow(2) == number;
        let is_sum = (0..=order.isqrt()).any(|root| is_square(order - root * root));
        let x = order.saturating_sub(self.squares).saturating_sub(2) as u64;
        let extends = 2 * order as u64 > x.pow(4) + 2 * x.pow(3) + 2 * x * x + 3 * x;
        (matches!(order % 4, 1 | 2) && !is_sum && extends).then_some("bruck-ryser")
    }
}

fn are_orthogonal(first: &Square, second: &Square) -> bool {
    let order = first.len();
    let mut is_seen = vec![false; order * order];
    for (first, second) in first.iter().zip(second) {
        for (&a, &b) in first.iter().zip(second) {
            is_seen[usize::from(a - 1) * order + usize::from(b - 1)] = true;
        }
    }
    !is_seen.contains(&false)
}

owing_question!(Orthogonal, "latin.orthogonal", Squares, |question| {
    let Orthogonal { order, squares, .. } = *question;
    ensure_order(order, MOST_ORDER)?;
    let most = (MOST_CELLS / (order * order)).min(MOST_SQUARES);
    ensure!(
        (1..=most).contains(&squares) || question.obstacle().is_some(),
        message!("latin-too-many", most = most)
    );
    Ok(())
});

impl Owing for Orthogonal {
    fn owed(answer: &Answer<Self>) -> Option<&'static [About]> {
        let question = &answer.question;
        let is_excluded = answer.outcome.witness.is_some() && question.obstacle().is_some();
        answer.outcome.owed(answer.status, question.squares).filter(|_| !is_excluded)
    }

    fn holds(answer: &Answer<Self>, evidence: &Evidence<()>) -> Result<bool, Message> {
        let question = &answer.question;
        let Some(squares) = &answer.outcome.witness else {
            return Ok(match evidence.by {
                By::Theorem => question.obstacle() == Some(&evidence.method),
                _ => evidence.is_left_to_search_or_proof(),
            });
        };
        for (index, square) in squares.iter().enumerate() {
            ensure_latin(square, question.order)?;
            if let Some(other) = squares[..index].iter().position(|it| !are_orthogonal(it, square))
            {
                return Err(message!(
                    "fault-not-orthogonal",
                    first = other + 1,
                    second = index + 1
                ));
            }
        }
        Ok(evidence.by == By::Witness)
    }

    fn claim(&self, _: &Squares, about: About) -> Message {
        match about {
            About::Value => message!("latin-claim-orthogonal", squares = self.squares),
            _ => message!("latin-claim-no-set", squares = self.squares),
        }
    }

    /// Any two squares of a larger set are a pair.
    fn formula(&self) -> Result<Cnf, Message> {
        ensure!(self.squares >= 2, message!("squares-no-formula"));
        formula::pair(self.order)
    }
}
