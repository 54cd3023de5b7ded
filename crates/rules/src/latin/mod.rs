//! Latin squares: each row and each column holds every number from 1 to the order.

mod complete;
mod count;
mod formula;
mod orthogonal;
#[cfg(test)]
mod tests;

pub use complete::Complete;
pub use count::{Count, Tally};
pub use formula::Completion;
use igolka_messages::{Message, message};
pub use orthogonal::Orthogonal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::owed::ensure_square;
use crate::{About, Status, ensure};

/// The rows of a Latin square from the top. Its numbers start at 1.
pub type Square = Vec<Vec<u16>>;

/// Latin squares that were found.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Squares {
    /// How many.
    pub value: Option<usize>,
    /// The squares.
    pub witness: Option<Vec<Square>>,
}

impl Squares {
    #[doc(hidden)]
    pub fn of(squares: Vec<Square>) -> Self {
        Self { value: Some(squares.len()), witness: Some(squares) }
    }

    fn owed(&self, status: Status, wanted: usize) -> Option<&'static [About]> {
        match (status, self.value, &self.witness) {
            (Status::Proved, Some(value), Some(squares)) => {
                (value == wanted && squares.len() == wanted).then_some(&[About::Value])
            }
            (Status::Impossible, None, None) => Some(&[About::Impossible]),
            (Status::Unknown, None, None) => Some(&[]),
            _ => None,
        }
    }
}

fn ensure_latin(square: &Square, order: usize) -> Result<(), Message> {
    ensure_square(square, order)?;
    let holds_all = |mut line: Vec<u16>| {
        line.sort_unstable();
        line.into_iter().map(usize::from).eq(1..=order)
    };
    let column = |column: usize| square.iter().map(|row| row[column]).collect();
    let is_latin = square.iter().cloned().chain((0..order).map(column)).all(holds_all);
    ensure!(is_latin, message!("fault-not-latin"));
    Ok(())
}
