//! `--estimate`: how long a search will take.

use std::sync::Arc;
use std::time::{Duration, Instant};

use igolka_engines::ledger::{Book, Ledger};
use igolka_messages::message;
use serde::Serialize;

use super::Invocation;
use super::console::rough_time;
use crate::any::Asked;
use crate::{Budget, Message};

/// How long a method that cannot be sampled is watched, unless the user gives a time limit.
const PATIENCE: Duration = Duration::from_secs(10);

/// A run that has sampled its long searches instead of doing them.
pub(super) struct Rehearsal {
    pub ledger: Arc<Ledger>,
    pub seconds: f64,
    /// Whether it came to the solver's end, and so has seen all that there is to do.
    pub is_whole: bool,
}

/// The user's time limit takes the place of `patience`: a deadline would change what solvers try.
pub(super) fn rehearse(
    question: &dyn Asked,
    book: Book,
    shards: usize,
    patience: Duration,
    budget: &Budget,
) -> Rehearsal {
    let ledger = Ledger::planning(book, shards, budget.time_left().unwrap_or(patience));
    let start = Instant::now();
    let outcome = question.solve(&budget.without_deadline().with_ledger(Some(Arc::clone(&ledger))));
    // The rules may well refuse an answer that rests on assumptions.
    let is_whole =
        outcome.map_or(!ledger.is_halted(), |(answer, _)| answer.stats().stopped.is_none());
    Rehearsal { ledger, seconds: start.elapsed().as_secs_f64(), is_whole }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Basis {
    /// The whole run was timed.
    Timed,
    Sampled,
    /// Sampled, but a method that cannot be may win.
    AtMost,
    /// From the share that was done when patience ran out.
    Extrapolated,
    AtLeast,
}

#[derive(Serialize)]
struct Estimate {
    format: u32,
    problem: &'static str,
    status: &'static str,
    seconds: f64,
    threads: usize,
    basis: Basis,
}

pub(super) fn report(question: &dyn Asked, book: Book, invocation: &Invocation) -> String {
    let (budget, threads) = (&invocation.budget, invocation.budget.threads());
    let Rehearsal { ledger, seconds, is_whole } = rehearse(question, book, 0, PATIENCE, budget);
    let (plan, progress) = (ledger.plan(), budget.progress());
    let known = seconds - plan.sampling_seconds + plan.seconds / threads as f64;
    let by_share =
        progress.done.filter(|&done| done > 0.0).map(|done| seconds * (1.0 / done - 1.0));
    let (left, basis) = match by_share.or(progress.seconds_left) {
        _ if is_whole && plan.searches.is_empty() => (0.0, Basis::Timed),
        _ if is_whole && plan.has_rival => (0.0, Basis::AtMost),
        _ if is_whole => (0.0, Basis::Sampled),
        Some(left) if ledger.is_halted() => (left, Basis::Extrapolated),
        _ => (0.0, Basis::AtLeast),
    };
    let seconds = known + left;
    if invocation.json {
        let (problem, status) = (question.problem(), "estimate");
        return crate::json::laid_out(&Estimate {
            format: 1,
            problem,
            status,
            seconds,
            threads,
            basis,
        });
    }
    let about = message!("estimate-about", time = rough_time(seconds), threads = threads);
    let lines: [Message; 2] = match basis {
        Basis::Timed => [about, message!("estimate-timed")],
        Basis::Sampled => [about, message!("estimate-sampled")],
        Basis::AtMost => [about, message!("estimate-at-most")],
        Basis::Extrapolated => [about, message!("estimate-extrapolated")],
        Basis::AtLeast => [
            message!("estimate-at-least", time = rough_time(seconds)),
            message!("estimate-unknown"),
        ],
    };
    lines.map(|line| line.in_lang(invocation.lang) + "\n").concat()
}
