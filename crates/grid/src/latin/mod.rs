//! Latin squares: orthogonal ones, completing them, and counting them.

mod complete;
mod count;
mod orthogonal;
pub mod read;
pub mod show;
#[cfg(test)]
mod tests;

use igolka_engines::{Budget, Stop};
use igolka_rules::latin::{Complete, Count, Orthogonal, Square, Squares, Tally};
use igolka_rules::{Answer, By, Status};

use crate::squares::{answer, impossible, unknown};

/// A square's cells row by row, with symbols from 0.
type Flat = Vec<u16>;

/// Answers a valid question, as do the other functions here.
pub fn orthogonal(question: &Orthogonal, budget: &Budget) -> Answer<Orthogonal> {
    if let Some(theorem) = question.obstacle() {
        return impossible(question, By::Theorem, theorem);
    }
    match orthogonal::find(question, budget) {
        Ok(Some((squares, method))) => {
            let squares = Squares::of(squares.iter().map(rows).collect());
            answer(question, Status::Proved, squares, &[(By::Witness, method)])
        }
        Ok(None) => impossible(question, By::Search, "transversals"),
        Err(stop) => unknown(question, stop),
    }
}

/// Fills the blanks.
pub fn complete(question: &Complete, budget: &Budget) -> Answer<Complete> {
    if question.clash().is_some() {
        return impossible(question, By::Theorem, "given-twice");
    }
    match complete::solve(question, budget) {
        Ok(complete::Outcome::Filled(square)) => answer(
            question,
            Status::Proved,
            Squares::of(vec![rows(&square)]),
            &[(By::Witness, "search")],
        ),
        Ok(complete::Outcome::Refuted(method)) => impossible(question, By::Search, method),
        Err(stop) => unknown(question, stop),
    }
}

/// Counts the squares.
pub fn count(question: &Count, budget: &Budget) -> Answer<Count> {
    let counted = |reduced: u128| {
        let (mut tally, reduced) = (Tally::default(), igolka_rules::Count::new(reduced));
        (tally.count, tally.reduced) = (Some(question.all_from(&reduced)), Some(reduced));
        let evidence = [(By::Search, "one-factorisations"), (By::Theorem, "reduced-squares")];
        answer(question, Status::Proved, tally, &evidence)
    };
    count::reduced(question.order, budget)
        .map_or_else(|stop: Stop| unknown(question, stop), counted)
}

fn rows(square: &Flat) -> Square {
    let rows = square.chunks(square.len().isqrt());
    rows.map(|row| row.iter().map(|symbol| symbol + 1).collect()).collect()
}
