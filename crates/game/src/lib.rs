//! Games of strategy and of chance.

pub mod dice;
mod duel;
pub mod envelopes;
mod figures;
pub mod heaps;
pub mod monopoly;
pub mod pick15;

pub use duel::Duel;
use igolka_engines::Stop;
use igolka_picture::{Panel, Scene, View};
use igolka_rules::Claim;
use igolka_rules::{Answer, Question, Status, Stopped};

/// An answer that makes these claims. It is exact unless something stopped the solver.
fn answer<Q: Question<Dual = ()>>(
    question: &Q,
    outcome: Q::Outcome,
    claims: &[Claim],
    stop: Option<Stop>,
) -> Answer<Q> {
    let status = if stop.is_some() { Status::Unknown } else { Status::Proved };
    let mut answer = Answer::new(question.clone(), status, outcome);
    answer.evidence = claims.iter().map(Claim::evidence).collect();
    answer.stats.stopped = stop.map(|stop| match stop {
        Stop::Time => Stopped::Time,
        Stop::Interrupt => Stopped::Interrupt,
        Stop::Memory => Stopped::Memory,
        Stop::Size => Stopped::Size,
    });
    answer
}

fn single(view: View, caption: String) -> Scene {
    Scene { columns: 1, panels: vec![Panel { caption, view }] }
}
