//! Filling the blanks of a magic square.

use std::collections::BTreeMap;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Line, Number, Square, normal_sum};
use crate::owed::{Owing, ensure_order, ensure_square, owing_question};
use crate::{About, Answer, By, Evidence, ensure};

const MOST_ORDER: usize = 100;
/// The largest size of a number in a square that is to be completed.
pub const LARGEST_TO_COMPLETE: i64 = 1_000_000_000_000;

/// Can the blanks be filled so that the square is magic?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Complete {
    /// The rows from the top, with nothing for a blank.
    pub rows: Vec<Vec<Option<i64>>>,
    /// The magic sum, unless any will do.
    pub sum: Option<i64>,
    /// The least and the greatest number that may fill a blank.
    pub numbers: [i64; 2],
    /// Whether a number may stand in the square more than once.
    pub repeats: bool,
}

impl Complete {
    /// Asks for a normal square, unless a given number or the sum rules that out. Then it asks for
    /// any numbers of a like size: positive ones if all the given ones are, and different ones if
    /// those are.
    pub fn new(rows: Vec<Vec<Option<i64>>>, sum: Option<i64>) -> Self {
        let order = rows.len().clamp(1, MOST_ORDER);
        let (side, area) = (order as i64, (order * order) as i64);
        let mut question = Self { rows, sum, numbers: [1, area], repeats: false };
        let is_normal = question.givens().all(|given| (1..=area).contains(&given));
        if !is_normal || sum.is_some_and(|sum| sum != normal_sum(order)) {
            let known = || question.givens().chain(sum);
            let reach = known().map(i64::saturating_abs).fold(area, i64::max);
            let reach = reach.saturating_mul(side + 1).min(LARGEST_TO_COMPLETE);
            let least = known().fold(1, i64::min);
            question.numbers = [if least < 0 { -reach } else { least }, reach];
            question.repeats = question.has_repeated_givens();
        }
        question
    }
}

#[doc(hidden)]
impl Complete {
    pub fn givens(&self) -> impl Iterator<Item = i64> {
        self.rows.iter().flatten().flatten().copied()
    }

    fn has_repeated_givens(&self) -> bool {
        let mut givens: Vec<_> = self.givens().collect();
        givens.sort_unstable();
        givens.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// How many numbers may fill the blanks without a repeat, and their total.
    fn spare_numbers(&self) -> (i128, i128) {
        let [least, most] = self.numbers.map(i128::from);
        let all = (most - least + 1, (most - least + 1) * (least + most) / 2);
        let taken = self.givens().map(i128::from).filter(|given| (least..=most).contains(given));
        taken.fold(all, |(count, total), given| (count - 1, total - given))
    }

    fn blanks(&self) -> i128 {
        (self.rows.len().pow(2) - self.givens().count()) as i128
    }

    /// The total of all the cells, if every number must be used.
    pub fn total(&self) -> Option<i64> {
        let (count, total) = self.spare_numbers();
        (!self.repeats && count == self.blanks()).then(|| total as i64 + self.givens().sum::<i64>())
    }

    /// The name of a theorem by which a valid question has no solution.
    ///
    /// `repeated-given` and `too-few-numbers`: the numbers cannot all differ.
    /// `full-lines`: the lines without a blank, the sum that is asked for and the rows' share of
    /// the total do not agree.
    pub fn obstacle(&self) -> Option<&'static str> {
        let order = self.rows.len();
        if !self.repeats && self.has_repeated_givens() {
            return Some("repeated-given");
        }
        if !self.repeats && self.spare_numbers().0 < self.blanks() {
            return Some("too-few-numbers");
        }
        let full = |line: Line| -> Option<i64> {
            line.cells(order).map(|(row, column)| self.rows[row][column]).sum()
        };
        let sums = Line::all(order).filter_map(full).chain(self.sum);
        let totals: Vec<_> = sums.map(|sum| sum * order as i64).chain(self.total()).collect();
        totals.iter().any(|&total| total != totals[0]).then_some("full-lines")
    }

    fn check_filling(&self, rows: &[Vec<Number>]) -> Result<(), Message> {
        let mut times = BTreeMap::<_, usize>::new();
        let allowed = Number::from(self.numbers[0])..=self.numbers[1].into();
        for (given, number) in self.rows.iter().flatten().zip(rows.iter().flatten()) {
            match *given {
                Some(given) => ensure!(*number == given.into(), message!("fault-given-changed")),
                None => ensure!(allowed.contains(number), message!("fault-magic-numbers")),
            }
            *times.entry(number).or_default() += 1;
        }
        let differ = times.values().all(|&times| times == 1);
        ensure!(self.repeats || differ, message!("fault-magic-numbers"));
        Ok(())
    }
}

owing_question!(Complete, "magic.complete", Square, |question| {
    ensure_order(question.rows.len(), MOST_ORDER)?;
    ensure_square(&question.rows, question.rows.len())?;
    let mut numbers = question.givens().chain(question.sum).chain(question.numbers);
    ensure!(
        numbers.all(|number| number.saturating_abs() <= LARGEST_TO_COMPLETE),
        message!("magic-too-large", most = LARGEST_TO_COMPLETE.to_string())
    );
    ensure!(question.numbers[0] <= question.numbers[1], message!("magic-empty-range"));
    Ok(())
});

impl Owing for Complete {
    fn owed(answer: &Answer<Self>) -> Option<&'static [About]> {
        answer.outcome.owed(answer.status)
    }

    fn holds(answer: &Answer<Self>, evidence: &Evidence<()>) -> Result<bool, Message> {
        let (question, outcome) = (&answer.question, &answer.outcome);
        Ok(match (evidence.about, evidence.by) {
            (About::Value, By::Witness) => {
                question.check_filling(outcome.checked_rows(question.rows.len())?)?;
                question.sum.is_none_or(|sum| outcome.survey.value == Some(sum.into()))
            }
            (About::Impossible, By::Theorem) => question.obstacle() == Some(&evidence.method),
            (about, by) => (about, by) == (About::Impossible, By::Search),
        })
    }

    fn claim(&self, outcome: &Square, _: About) -> Message {
        outcome.claim()
    }
}
