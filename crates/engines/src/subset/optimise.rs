//! The best solution and its proof, component by component.

use super::components::Components;
use super::contest::Contest;
use super::exact::{FIRST_TURN, LONGEST_TURN, Method};
use super::{Goal, Model};
use crate::cover::Dual;
use crate::walk::Patience;
use crate::{Budget, Stop};

/// What the caller already knows, and what it needs.
pub struct Start {
    /// Any solution.
    pub solution: Option<Vec<u32>>,
    /// No solution is better than this.
    pub bound: usize,
    /// Stop at a solution this good, or at a proof that there is none.
    pub enough: Option<usize>,
    /// Added to sizes in progress reports.
    pub offset: usize,
    /// Items that good solutions tend to keep to; some of the local search does the same.
    pub promising: Option<Vec<bool>>,
    /// Give up after about this many ticks, which must be under a second's worth.
    pub effort: Option<u64>,
}

impl Start {
    /// Asks for the best solution, from any one and any bound.
    pub fn new(solution: Vec<u32>, bound: usize, offset: usize) -> Self {
        Self {
            solution: Some(solution),
            bound,
            enough: None,
            offset,
            promising: None,
            effort: None,
        }
    }
}

/// The outcome of [`optimise`].
pub struct Optimum {
    /// The best solution found.
    pub solution: Option<Vec<u32>>,
    /// No solution is better than this. Past the number of items, there is no solution.
    pub bound: usize,
    /// For a covering, weights that prove a bound by themselves.
    pub dual: Option<Dual>,
    /// The method that last moved the bound.
    pub method: Option<Method>,
    /// Why the solution and the bound may not meet.
    pub stop: Option<Stop>,
}

/// Finds the best solution of an unweighted model.
pub fn optimise(model: &Model, start: Start, budget: &Budget) -> Optimum {
    let goal = model.goal;
    let components = Components::of(model);
    // A search that its caller will cut short is no part of a plan.
    let budget = &if start.effort.is_some() { budget.with_ledger(None) } else { budget.clone() };
    let budget = &budget.less_memory(if components.models.len() > 1 { model.bytes() } else { 0 });
    let mut shares = start.solution.as_ref().map(|set| components.share_out(set).into_iter());
    let mut parts: Vec<Contest> = (components.models.iter().zip(components.items.iter()))
        .map(|(part, items)| {
            let promising = start.promising.as_ref();
            let promising = promising.map(|all| items.iter().map(|&i| all[i as usize]).collect());
            Contest::new(part, shares.as_mut().and_then(Iterator::next), promising, budget)
        })
        .collect();
    if let [only] = parts.as_mut_slice() {
        only.bound = goal.tighter(only.bound, start.bound);
    }
    let standing = |parts: &[Contest]| {
        let best: Option<usize> = parts.iter().map(|part| part.best.as_ref().map(Vec::len)).sum();
        let bound = match parts.iter().any(Contest::is_infeasible) {
            true => model.items() + 1,
            false => goal.tighter(parts.iter().map(|part| part.bound).sum(), start.bound),
        };
        (best, bound)
    };

    let (mut turn, mut patience) = (FIRST_TURN, Patience::default());
    let stop = loop {
        let (best, bound) = standing(&parts);
        budget.report(|progress| {
            progress.best = best.map(|best| best + start.offset);
            progress.bound = Some(bound + start.offset);
        });
        let is_tired = start.effort.is_some_and(|effort| turn > effort / 2);
        let wanted = start.enough.unwrap_or(bound);
        let reached = best.is_some_and(|best| !goal.prefers(wanted, best));
        if reached || goal.prefers(wanted, bound) || bound > model.items() {
            break None;
        } else if is_tired {
            break Some(Stop::Size);
        }
        // With one part, the size that the caller needs is the only one worth refuting.
        let enough = start.enough.filter(|_| parts.len() == 1);
        let mut open: Vec<_> = parts.iter_mut().filter(|part| !part.is_settled()).collect();
        let outcome = open.iter_mut().try_for_each(|part| part.take_turn(turn, enough, budget));
        open.iter().for_each(|part| part.take_notes());
        if let Err(stop) = outcome {
            break Some(stop);
        }
        open.retain(|part| !part.is_settled());
        let dead_ends: Option<Vec<Stop>> = open.iter().map(|part| part.dead_end(budget)).collect();
        if let Some(&stop) = dead_ends.as_deref().and_then(<[Stop]>::first)
            && patience.is_out(best, turn * open.len() as u64, budget)
        {
            break Some(stop);
        }
        turn = (2 * turn).min(LONGEST_TURN / 4);
    };

    let lift = |(part, items): (&Contest, &[u32])| {
        Some(part.best.as_ref()?.iter().map(|&item| items[item as usize]).collect::<Vec<_>>())
    };
    let solutions: Option<Vec<_>> = parts.iter().zip(components.items.iter()).map(lift).collect();
    let duals =
        parts.iter().filter_map(|part| part.dual.as_deref()).zip(components.elements.iter());
    Optimum {
        solution: solutions.map(|parts| parts.concat()),
        bound: standing(&parts).1,
        dual: (goal == Goal::Fewest).then(|| Dual::joined(model.elements(), duals)),
        method: parts.iter().find_map(|part| part.method),
        stop,
    }
}
