//! Walks, tours and timetables: the readers, the solvers, and how their answers are told and drawn.
//!
//! What is true is said by `igolka_rules::route`; nothing here is trusted.

mod cuts;
mod euler;
mod linear;
mod map;
mod obstacle;
mod paths;
mod postman;
mod proof;
pub mod read;
mod sets;
pub mod show;
mod stations;
#[cfg(test)]
mod tests;
mod tour;
mod tsp;
mod walk;
pub mod write;

use igolka_engines::{Budget, Stop};
use igolka_graph::standing::stopped;
use igolka_rules::route::{Network, Scale};
use igolka_rules::{Answer, Claim, Question, Status};

pub use euler::euler;
pub use postman::postman;
pub use stations::stations;
pub use tsp::tsp;

fn answer<Q: Question>(
    question: &Q,
    status: Status,
    claims: Vec<Claim>,
    outcome: Q::Outcome,
    stop: Option<Stop>,
) -> Answer<Q> {
    let mut answer = Answer::new(question.clone(), status, outcome);
    answer.evidence = claims.iter().map(Claim::evidence).collect();
    answer.stats.stopped = stop.filter(|_| !status.is_exact()).map(stopped);
    answer
}

/// Progress is told in whole numbers, so lengths of which those say little are left out.
fn report(scale: Scale, best: i64, bound: i64, budget: &Budget) {
    let [best, bound] = [best, bound].map(|units| scale.length(units).0);
    if scale.0 == 1.0 || best >= 100.0 {
        let known = (Some(best.ceil() as usize), (bound >= 1.0).then_some(bound as usize));
        budget.report(|progress| (progress.best, progress.bound) = known);
    }
}

/// The witness and the edges of a walk that is given as each later vertex with its edge.
fn named_walk(
    network: &Network,
    start: u32,
    steps: &[(u32, u32)],
) -> (Option<Vec<String>>, Vec<u32>) {
    let vertices: Vec<u32> = [start].into_iter().chain(steps.iter().map(|step| step.0)).collect();
    (Some(network.names(&vertices)), steps.iter().map(|step| step.1).collect())
}
