//! Sudoku: reading, solving, counting, explaining and making puzzles.

mod backtrack;
mod clash;
mod clauses;
mod count;
mod explain;
mod generate;
mod grids;
pub mod list;
mod nine;
pub mod read;
pub mod show;
mod solve;
mod solver;
#[cfg(test)]
mod tests;
mod web;

pub use count::count;
pub use explain::explain;
pub use generate::generate;
pub use grids::grids;
pub use solve::solve;

use igolka_engines::Stop;
use igolka_graph::standing::stopped;
use igolka_messages::Message;
use igolka_rules::{Answer, Claim, Question, Status};

/// Puts an outcome in its envelope. If the rules found it false, their check will say so again.
fn answer<Q: Question>(
    question: &Q,
    status: Status,
    claims: Result<Vec<Claim>, Message>,
    outcome: Q::Outcome,
    stop: Option<Stop>,
) -> Answer<Q> {
    let mut answer = Answer::new(question.clone(), status, outcome);
    answer.evidence = claims.iter().flatten().map(Claim::evidence).collect();
    answer.stats.stopped = stop.map(stopped);
    answer
}
