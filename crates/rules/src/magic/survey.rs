//! All that is said of one square.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Line, Number, claim_sum, normal_sum, number};
use crate::owed::ensure_square;
use crate::{About, Status, ensure};

/// What kind of square it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Survey {
    /// The magic sum, if the square is magic.
    pub value: Option<Number>,
    /// It holds each number from 1 to the square of its order.
    pub normal: bool,
    /// Its rows and columns have one sum, whatever its diagonals have.
    pub semimagic: bool,
    /// It is magic, and any two cells opposite about the centre have one sum.
    pub associative: bool,
    /// It is magic, and so are its broken diagonals.
    pub pandiagonal: bool,
    /// The numbers from 1 to the square of its order that it lacks.
    pub missing: Vec<usize>,
    /// The numbers that it holds more than once.
    pub repeated: Vec<Number>,
    /// If it is not magic, the sum that most lines have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<Number>,
    /// The lines that have another sum.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub failing: Vec<Failure>,
}

/// A line with the wrong sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Failure {
    /// Which it is.
    pub line: Line,
    /// Its sum.
    pub sum: Number,
}

/// A magic square that was found.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Square {
    /// Its sum and its kind. In JSON these fields stand beside the others.
    #[serde(flatten)]
    pub survey: Survey,
    /// Its rows from the top.
    pub witness: Option<Vec<Vec<Number>>>,
}

impl Survey {
    /// For a square of short numbers, with at least one cell.
    #[doc(hidden)]
    pub fn of(rows: &[Vec<Number>]) -> Self {
        let order = rows.len();
        let at = |(row, column): (usize, usize)| rows[row][column].0;
        let sums: Vec<i128> =
            Line::all(order).map(|line| line.cells(order).map(at).sum()).collect();
        let support = |sum: &i128| {
            (sums.iter().filter(|&other| other == sum).count(), *sum == normal_sum(order).into())
        };
        let usual = sums.iter().rev().copied().max_by_key(support).unwrap_or(0);
        let failing = Line::all(order).zip(&sums).filter(|&(_, &sum)| sum != usual);
        let failing: Vec<_> =
            failing.map(|(line, &sum)| Failure { line, sum: Number(sum) }).collect();
        let is_magic = failing.is_empty();

        let mut sorted: Vec<Number> = rows.concat();
        let opposites = sorted.iter().zip(sorted.iter().rev());
        let corners = at((0, 0)) + at((order - 1, order - 1));
        let associative = is_magic && opposites.into_iter().all(|(a, b)| a.0 + b.0 == corners);
        let broken = |start: usize, slope: usize| {
            (0..order).map(|row| at((row, (start + slope * row) % order))).sum::<i128>()
        };
        let pandiagonal = is_magic
            && (0..order)
                .all(|start| broken(start, 1) == usual && broken(start, order - 1) == usual);

        sorted.sort_unstable();
        let is_absent = |number: &usize| sorted.binary_search(&Number(*number as i128)).is_err();
        let missing: Vec<_> = (1..=order * order).filter(is_absent).collect();
        let repeated = sorted.chunk_by(|a, b| a == b).filter(|same| same.len() > 1);
        Self {
            value: is_magic.then_some(Number(usual)),
            normal: missing.is_empty(),
            semimagic: sums[..2 * order].iter().all(|&sum| sum == sums[0]),
            associative,
            pandiagonal,
            missing,
            repeated: repeated.map(|same| same[0]).collect(),
            expected: (!is_magic).then_some(Number(usual)),
            failing,
        }
    }
}

impl Square {
    #[doc(hidden)]
    pub fn of(rows: Vec<Vec<Number>>) -> Self {
        Self { survey: Survey::of(&rows), witness: Some(rows) }
    }

    pub(super) fn owed(&self, status: Status) -> Option<&'static [About]> {
        let is_empty = self.witness.is_none() && self.survey == Survey::default();
        match status {
            Status::Proved if self.survey.value.is_some() => Some(&[About::Value]),
            Status::Impossible if is_empty => Some(&[About::Impossible]),
            Status::Unknown if is_empty => Some(&[]),
            _ => None,
        }
    }

    /// The witness, once it is seen to be all that the survey says.
    pub(super) fn checked_rows(&self, order: usize) -> Result<&[Vec<Number>], Message> {
        let rows = self.witness.as_deref().unwrap_or_default();
        ensure_square(rows, order)?;
        number::ensure_short(rows)?;
        ensure!(Survey::of(rows) == self.survey, message!("fault-magic-survey"));
        Ok(rows)
    }

    pub(super) fn claim(&self) -> Message {
        self.survey.value.map_or_else(|| message!("squares-claim-none"), claim_sum)
    }
}
