//! What magic and Latin squares share: their files, their answers, and work in numbered parts.

pub(crate) mod parts;
pub(crate) mod sheet;

use igolka_engines::Stop;
use igolka_graph::standing::stopped;
use igolka_picture::{Cells, Entry, Panel, Scene, View};
use igolka_rules::{About, Answer, By, Evidence, Owing, Status};

/// Past this order the cells of a picture are too small to be lettered.
pub(crate) const MOST_LETTERED: usize = 250;

/// An answer with a claim for each kind of evidence, in the order in which the rules expect them.
pub(crate) fn answer<Q: Owing>(
    question: &Q,
    status: Status,
    outcome: Q::Outcome,
    evidence: &[(By, &str)],
) -> Answer<Q> {
    let mut answer = Answer::new(question.clone(), status, outcome);
    let owed: &[About] = Q::owed(&answer).unwrap_or_default();
    for (&about, &(by, method)) in owed.iter().zip(evidence) {
        let mut evidence = Evidence::new(about, by, method);
        evidence.claim = question.claim(&answer.outcome, about).to_string();
        answer.evidence.push(evidence);
    }
    answer
}

pub(crate) fn impossible<Q: Owing<Outcome: Default>>(question: &Q, by: By, how: &str) -> Answer<Q> {
    answer(question, Status::Impossible, Default::default(), &[(by, how)])
}

pub(crate) fn unknown<Q: Owing<Outcome: Default>>(question: &Q, stop: Stop) -> Answer<Q> {
    let mut answer = answer(question, Status::Unknown, Default::default(), &[]);
    answer.stats.stopped = Some(stopped(stop));
    answer
}

/// A square whose entries are given by row and column.
pub(crate) fn cells(order: usize, entry: &dyn Fn(usize, usize) -> Entry) -> Cells {
    let entries = (0..order * order).map(|at| entry(at / order, at % order)).collect();
    Cells { columns: order, rows: order, entries, ..Cells::default() }
}

pub(crate) fn alone(cells: Cells, caption: String) -> Scene {
    Scene { columns: 1, panels: vec![Panel { caption, view: View::Cells(cells) }] }
}

/// One line of CSV.
pub(crate) fn csv_line(cells: impl Iterator<Item = String>) -> String {
    cells.collect::<Vec<_>>().join(",") + "\n"
}
