//! Counting, finding and listing the solutions of a given size.

use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;

use super::components::Components;
use super::exact::{Ending, Exact, FIRST_TURN, LONGEST_TURN, Method, Settled};
use super::search::Search;
use super::trail::Task;
use super::{Goal, Model};
use crate::cover::Dual;
use crate::frontier::Target;
use crate::ledger::Entry;
use crate::{Budget, MILLISECOND, Stop};

/// Counts the solutions of exactly `size`. It is faster if told that none is better.
pub fn count(model: &Model, size: usize, none_better: bool, budget: &Budget) -> Settled<BigUint> {
    let target = Target { size, exactly: !none_better };
    // A sweep has no record of its own, so its result is noted.
    let note = budget.entry(|naming| model.name(naming.text("count")).with(&size));
    if let Some(known) = note.as_ref().and_then(Entry::recall) {
        return Ok(known);
    }
    let (ending, method) = settle(model, Task::Count, target, budget)?;
    let counted = (ending.count, method);
    note.iter().for_each(|note| note.conclude(&counted));
    Ok(counted)
}

/// Counts the solutions as good as `optimum`, which must be one of the best.
pub fn count_optima(model: &Model, optimum: &[u32], budget: &Budget) -> Settled<BigUint> {
    let components = Components::of(model);
    let (mut product, mut method) = (BigUint::from(1u8), Method::Search);
    for (part, share) in components.models.iter().zip(components.share_out(optimum)) {
        let (count, used) = count(part, part.size_of(&share), true, budget)?;
        product *= count;
        if used != Method::Search {
            method = used;
        }
    }
    Ok((product, method))
}

/// A solution of exactly `size`, if there is one.
pub fn find(model: &Model, size: usize, budget: &Budget) -> Settled<Option<Vec<u32>>> {
    let (ending, method) = settle(model, Task::Find, Target { size, exactly: true }, budget)?;
    Ok((ending.solution, method))
}

/// Shows `visit` each solution of exactly `size`, a few milliseconds after it is found.
pub fn list(
    model: &Model,
    size: usize,
    budget: &Budget,
    mut visit: impl FnMut(&[u32]) -> ControlFlow<()>,
) -> Result<(), Stop> {
    let mut search = Search::new(model, Task::List, size, "list", budget)?;
    loop {
        let over = search.advance(20 * MILLISECOND, budget);
        if search.found().try_for_each(|solution| visit(&solution)).is_break() {
            return Err(Stop::Interrupt);
        }
        if over? {
            return Ok(());
        }
    }
}

fn settle(model: &Model, task: Task, target: Target, budget: &Budget) -> Settled<Ending> {
    let mut exact =
        if target.exactly { Exact::new(model, task) } else { Exact::of_optima(model, task) };
    let dual = || (model.goal == Goal::Fewest).then(|| Arc::new(Dual::of(model, budget)));
    let mut turn = FIRST_TURN;
    loop {
        if let Some(ending) = exact.eliminate(turn, budget)? {
            let reaches = ending.size == Some(target.size);
            let count = if reaches { ending.count } else { BigUint::ZERO };
            return Ok((Ending { count, ..ending }, Method::Elimination));
        }
        if let Some(ending) = exact.search(target.size, turn, budget)? {
            return Ok((ending, Method::Search));
        }
        let lacks_trace = |ending: &Ending| ending.size.is_some() && ending.solution.is_none();
        match exact.sweep(target, dual, budget)? {
            Some(ending) if task == Task::Count || !lacks_trace(&ending) => {
                return Ok((ending, Method::Sweep));
            }
            _ => exact.dead_end(budget).map_or(Ok(()), Err)?,
        }
        turn = (2 * turn).min(LONGEST_TURN);
    }
}
