//! Magic squares: checking, making, completing and counting them.

mod complete;
mod count;
mod make;
pub mod read;
pub mod show;
#[cfg(test)]
mod tests;

use igolka_engines::Budget;
use igolka_rules::magic::{
    Check, Complete, Count, Make, Number, Square, Survey, Tally, normal_sum,
};
use igolka_rules::{Answer, By, Status};

use crate::squares::{answer, impossible, unknown};

/// Answers a valid question, as do the other functions here.
pub fn check(question: &Check) -> Answer<Check> {
    let survey = Survey::of(&question.rows);
    let status = if survey.value.is_some() { Status::Proved } else { Status::Impossible };
    answer(question, status, survey, &[(By::Witness, "line-sums")])
}

/// Makes a normal square.
pub fn make(question: &Make) -> Answer<Make> {
    let Some((cells, method)) = make::square(question.order) else {
        return impossible(question, By::Theorem, "order-two");
    };
    answer(question, Status::Proved, square(&cells), &[(By::Witness, method)])
}

/// Fills the blanks.
pub fn complete(question: &Complete, budget: &Budget) -> Answer<Complete> {
    if let Some(theorem) = question.obstacle() {
        return impossible(question, By::Theorem, theorem);
    }
    match complete::solve(question, budget) {
        Ok(Some(cells)) => {
            answer(question, Status::Proved, square(&cells), &[(By::Witness, "search")])
        }
        Ok(None) => impossible(question, By::Search, "line-equations"),
        Err(stop) => unknown(question, stop),
    }
}

/// Counts the normal squares.
pub fn count(question: &Count, budget: &Budget) -> Answer<Count> {
    let count = match count::squares(question.order, budget) {
        Ok(count) => count,
        Err(stop) => return unknown(question, stop),
    };
    let mut tally = Tally::default();
    [tally.count, tally.classes] =
        [count, count.div_ceil(8)].map(|count| Some(igolka_rules::Count::new(count)));
    if count == 0 {
        return answer(question, Status::Impossible, tally, &[(By::Theorem, "order-two")]);
    }
    tally.value = Some(normal_sum(question.order).into());
    let evidence = [(By::Search, "row-and-column-partitions"), (By::Theorem, "eight-images")];
    answer(question, Status::Proved, tally, &evidence)
}

fn square(cells: &[i64]) -> Square {
    let rows = cells.chunks(cells.len().isqrt());
    Square::of(rows.map(|row| row.iter().copied().map(Number::from).collect()).collect())
}
