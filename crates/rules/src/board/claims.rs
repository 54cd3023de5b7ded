//! Checks an answer about placements: which claims it makes, and that each has true evidence.

use std::collections::HashSet;

use igolka_messages::{Message, message};

use super::{Aim, Dual, Layout, Placements, Placing, Symmetry, Task, theorems};
use crate::claims::Figures;
use crate::proof::{Cnf, Denial, Visit};
use crate::{About, Answer, By, Count, Evidence, Finding, Status, ensure};

/// One finding for each piece of evidence, in order.
pub(super) fn check<Q: Placing>(answer: &Answer<Q>) -> Result<Vec<Finding>, Message> {
    let (task, outcome) = (answer.question.task(), &answer.outcome);
    let layout = Layout::new(task.board);
    let figures = Figures {
        goal: task.aim.goal(),
        asked: task.wanted.pieces,
        value: outcome.value,
        bound: outcome.bound,
        has_witness: outcome.witness.is_some(),
        counts: &[
            (About::Count, task.wanted.count, outcome.count.as_ref()),
            (About::Classes, task.wanted.classes, outcome.classes.as_ref()),
        ],
    };
    let findings = figures.check(answer.status, &answer.evidence, |evidence| {
        check_evidence(&task, &layout, outcome, evidence)
    })?;
    check_counts(&task, outcome)?;
    check_solutions(&task, &layout, answer.status, outcome)?;
    Ok(findings)
}

pub(super) fn each_denial<Q: Placing>(answer: &mut Answer<Q>, part: &str, visit: Visit) {
    let (task, outcome) = (answer.question.task(), &answer.outcome);
    for evidence in &mut answer.evidence {
        let about = evidence.about;
        let formula = || match outcome.bound.filter(|_| about == About::Bound) {
            Some(bound) => Cnf::past(task.aim.goal(), bound, |target| match task.aim {
                Aim::Independent => task.formula(target..=usize::MAX),
                Aim::Dominate { .. } => task.formula(0..=target),
            }),
            None => task.formula(task.wanted.pieces.map_or(0..=usize::MAX, |size| size..=size)),
        };
        Denial::of(evidence, part, task.claim(outcome, about), &formula).map(&mut *visit);
    }
}

impl Task<'_> {
    /// One claim of an outcome, in words.
    pub fn claim(&self, outcome: &Placements, about: About) -> Message {
        let (value, bound) = (outcome.value.unwrap_or(0), outcome.bound.unwrap_or(0));
        let (aim, zero) = (self.aim.key(), Count::default());
        match about {
            About::Value => {
                message!(
                    "claim-value",
                    pieces = self.piece.counted(value),
                    number = value,
                    aim = aim
                )
            }
            About::Bound if self.aim == Aim::Independent => {
                message!("claim-at-most", bound = bound)
            }
            About::Bound => message!("claim-at-least", bound = bound),
            About::Impossible | About::Period => message!("claim-impossible"),
            About::Count => {
                message!("board-count", count = outcome.count.as_ref().unwrap_or(&zero))
            }
            About::Classes => {
                message!("board-classes", classes = outcome.classes.as_ref().unwrap_or(&zero))
            }
        }
    }
}

/// Returns the claim in words.
fn check_evidence(
    task: &Task,
    layout: &Layout,
    outcome: &Placements,
    evidence: &Evidence<Dual>,
) -> Result<Message, Message> {
    let (value, bound) = (outcome.value.unwrap_or(0), outcome.bound.unwrap_or(0));
    let claim = task.claim(outcome, evidence.about);
    let reaches = |proved: usize| !task.aim.prefers(proved, bound);
    let holds = match (evidence.about, evidence.by, &evidence.dual) {
        (About::Value, By::Witness, None) => {
            task.check_placement(layout, outcome.witness.as_deref().unwrap_or(&[]), value)?;
            true
        }
        (About::Bound, By::Dual, Some(dual)) => reaches(dual.bound(task, layout)?),
        (About::Bound, By::Theorem, None) => {
            theorems::bounds(task).any(|(name, proved)| name == evidence.method && reaches(proved))
        }
        (About::Impossible, By::Theorem, None) => {
            theorems::obstacles(task, layout).any(|name| name == evidence.method)
        }
        _ => evidence.is_left_to_search_or_proof(),
    };
    ensure!(holds, message!("fault-unproved", claim = claim));
    Ok(claim)
}

/// Counts cannot be checked, but some are plainly wrong.
fn check_counts(task: &Task, outcome: &Placements) -> Result<(), Message> {
    let (count, classes) = (outcome.count.as_ref(), outcome.classes.as_ref());
    if let Some((count, classes)) = count.zip(classes) {
        let symmetries = Symmetry::group(task.board, task.piece).len();
        ensure!(classes <= count && count.0 <= &classes.0 * symmetries, message!("fault-counts"));
    }
    Ok(())
}

fn check_solutions(
    task: &Task,
    layout: &Layout,
    status: Status,
    outcome: &Placements,
) -> Result<(), Message> {
    let Some(solutions) = &outcome.solutions else { return Ok(()) };
    ensure!(outcome.value.is_some() || solutions.is_empty(), message!("fault-status"));
    let group = Symmetry::group(task.board, task.piece);
    let group = if task.wanted.classes { &group[..] } else { &group[..1] };
    let mut seen = HashSet::new();
    for (solution, number) in solutions.iter().zip(1usize..) {
        let fault = |fault| message!("fault-solution", number = number, fault = fault);
        task.check_placement(layout, solution, outcome.value.unwrap_or(0)).map_err(fault)?;
        let new = seen.insert(Symmetry::canonical(group, solution, task.board.size));
        ensure!(new, fault(message!("fault-repeated")));
    }
    let listed = Count::new(solutions.len());
    let fits = match if task.wanted.classes { &outcome.classes } else { &outcome.count } {
        Some(total) => listed == *total || (listed < *total && !status.is_exact()),
        None => !status.is_exact(),
    };
    ensure!(fits, message!("fault-list-length", listed = &listed));
    Ok(())
}
