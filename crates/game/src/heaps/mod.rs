//! Nim, subtraction games and octal games.

mod moves;
pub mod nim;
mod period;
mod play;
pub mod read;
mod runs;
pub mod show;
mod sparse;
#[cfg(test)]
mod tests;

use igolka_engines::{Budget, Stop};
use igolka_rules::Answer;
use igolka_rules::game::Verdict;
use igolka_rules::game::heaps::{
    MOST_MOVES, Move, Octal, OctalOutcome, Position, Take, TakeOutcome, Tally, Theory,
    VALUES_LISTED,
};
pub use play::Heaps;

use crate::answer;

/// What a subtraction game and an octal game both find out.
struct Analysis {
    value: Option<Verdict>,
    moves: Vec<Move>,
    theory: Theory,
    stop: Option<Stop>,
}

fn analyse(position: &Position, budget: &Budget) -> Analysis {
    let (table, stop) = period::tabulate(position, budget);
    let nimbers: Option<Vec<u32>> =
        position.heaps.iter().map(|heap| table.value_of(heap.number())).collect();
    let listed = table.period.map_or(table.values.len(), |period| period.start + period.length);
    let mut theory = Theory::default();
    (theory.start, theory.period) =
        table.period.map(|period| (period.start, period.length)).unzip();
    theory.searched = table.values.len();
    theory.values = table.values[..listed.min(VALUES_LISTED)].to_vec();
    theory.nimbers = nimbers.unwrap_or_default();
    if theory.nimbers.is_empty() {
        return Analysis { value: None, moves: Vec::new(), theory, stop };
    }
    let value = Verdict::of_heaps(Tally::of(&theory.nimbers).is_lost(position.misere));
    let moves = moves::winning(position, &table, MOST_MOVES);
    Analysis { value: Some(value), moves, theory, stop: None }
}

/// Answers a valid question about a subtraction game.
pub fn solve_take(question: &Take, budget: &Budget) -> Answer<Take> {
    let position = question.position();
    let Analysis { value, moves, theory, stop } = analyse(&position, budget);
    let claims = position.claims(value, &theory);
    let amount = |each: &Move| each.taken(position.heaps)?.to_u128();
    let mut outcome = TakeOutcome::default();
    outcome.moves = moves.iter().filter_map(amount).map(|amount| amount as usize).collect();
    outcome.piles = moves.iter().map(|each| each.pile).collect();
    (outcome.value, outcome.theory) = (value, theory);
    answer(question, outcome, &claims, stop)
}

/// Answers a valid question about an octal game.
pub fn solve_octal(question: &Octal, budget: &Budget) -> Answer<Octal> {
    let position = question.position();
    let Analysis { value, moves, theory, stop } = analyse(&position, budget);
    let claims = position.claims(value, &theory);
    let mut outcome = OctalOutcome::default();
    (outcome.value, outcome.moves, outcome.theory) = (value, moves, theory);
    answer(question, outcome, &claims, stop)
}
