//! `sudoku.count`: the puzzle is cut into independent parts, and the threads share them.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use igolka_engines::threads::in_parallel;
use igolka_engines::{Budget, Stage, Stop};
use igolka_rules::Answer;
use igolka_rules::sudoku::{Count, Counted};

use super::backtrack::{Backtrack, narrowest};
use super::nine::{Found, Limits};
use super::solver::{Solver, for_kernel};
use super::web::{Web, allowed, bits, digits};

const PARTS_A_THREAD: usize = 256;

/// Counts the solutions.
pub fn count(question: &Count, budget: &Budget) -> Answer<Count> {
    count_with(&mut Solver::new(question.puzzle.shape()), question, budget)
}

pub(super) fn count_with(solver: &mut Solver, question: &Count, budget: &Budget) -> Answer<Count> {
    let (puzzle, enough) = (&question.puzzle, question.limit.unwrap_or(u64::MAX));
    let (allowed, mut solutions) = (allowed(puzzle), Vec::new());
    let mut stop = solver.first_two(&allowed, &mut solutions, budget).err();
    let (mut count, mut method) = (solutions.len() as u64, solver.method);
    if count == 2 && enough > 2 {
        let total = AtomicU64::new(0);
        stop = count_all(solver, allowed, enough, &total, budget).err();
        (count, method) = (total.into_inner().max(2), "backtracking");
    }
    let mut outcome = Counted::default();
    outcome.witness = solutions.first().map(|solution| puzzle.symbols().line(solution));
    match stop.is_none() && count < enough {
        true => outcome.count = Some(igolka_rules::Count::new(count)),
        false => {
            outcome.at_least = (count > 0).then(|| igolka_rules::Count::new(count.min(enough)))
        }
    }
    super::answer(question, outcome.status(), outcome.claims(puzzle, method), outcome, stop)
}

fn count_all(
    solver: &mut Solver,
    allowed: Vec<u64>,
    enough: u64,
    total: &AtomicU64,
    budget: &Budget,
) -> Result<(), Stop> {
    budget.begin(Stage::Counting);
    let (web, plain) = (&solver.web, for_kernel(&solver.web.shape, &allowed).is_some());
    let wanted =
        if budget.threads() > 1 { (PARTS_A_THREAD * budget.threads()).min(1 << 12) } else { 1 };
    let (parts, done) = (parts(web, allowed, wanted), AtomicU64::new(0));
    let mut kernels: Vec<_> = (0..budget.threads()).map(|_| None).collect();
    let jobs = parts.iter().take_while(|_| total.load(Relaxed) < enough);
    // A part that is cut short has still added what it found, and `in_parallel` tells why.
    in_parallel(&mut kernels, jobs, budget, |kernel, part| {
        let (left, mut found) = (enough.saturating_sub(total.load(Relaxed)), [Found::NOTHING]);
        if let (true, Ok(grid)) = (plain, digits(part).try_into()) {
            let limits = Limits { solutions: left, guesses: u64::MAX };
            _ = kernel.get_or_insert_with(super::nine::Kernel::new).count(
                &[grid],
                &mut found,
                limits,
                budget,
            );
        } else {
            _ = Backtrack { web, guesses: u64::MAX, rng: None }.search(part, budget, &mut |_| {
                found[0].count += 1;
                found[0].count < left
            });
        }
        total.fetch_add(found[0].count, Relaxed);
        let done = (done.fetch_add(1, Relaxed) + 1) as f64 / parts.len() as f64;
        budget.report(|progress| progress.done = Some(done));
    })
}

/// Fills cells, breadth first, until there are about `wanted` positions.
fn parts(web: &Web, mut start: Vec<u64>, wanted: usize) -> Vec<Vec<u64>> {
    web.settle_all(&mut start);
    let (mut open, mut full) = (VecDeque::from([start]), Vec::new());
    for _ in 0..4 * wanted {
        let Some(part) = (open.len() + full.len() < wanted).then(|| open.pop_front()).flatten()
        else {
            break;
        };
        let Some(at) = narrowest(&part) else {
            full.push(part);
            continue;
        };
        for digit in bits(part[at]) {
            let mut child = part.clone();
            child[at] = 1 << digit;
            if web.settle(&mut child, &mut vec![at], web.units_of[at]) {
                open.push_back(child);
            }
        }
    }
    full.into_iter().chain(open).collect()
}
