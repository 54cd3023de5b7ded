//! Filling a Latin square: deductions first, and then local search and SAT in turns.

mod candidates;
mod local;

use candidates::Candidates;
use igolka_engines::sat::Solver;
use igolka_engines::{Budget, MILLISECOND, Stop};
use igolka_rules::latin::{Complete, Completion};
use local::Walk;

use super::Flat;

/// Local search fills most squares before the formula would be built.
const FIRST_TURN: u64 = 50 * MILLISECOND;
/// It also fills the hard ones far sooner, so SAT gets only one tick for this many.
const LOCAL_SHARE: u64 = 3;

pub enum Outcome {
    Filled(Flat),
    /// By the method of this name.
    Refuted(&'static str),
}

/// For a question whose givens do not clash.
pub fn solve(question: &Complete, budget: &Budget) -> Result<Outcome, Stop> {
    let Some(candidates) = Candidates::deduced(&question.rows, budget)? else {
        return Ok(Outcome::Refuted("line-matchings"));
    };
    let (mut walk, mut ticks) = (Walk::new(&candidates, budget.seed()), FIRST_TURN);
    let mut exact = None;
    loop {
        if let Some(square) = walk.advance(ticks, budget)? {
            return Ok(Outcome::Filled(square));
        }
        if let Some(exact) = exact.get_or_insert_with(|| Exact::new(&candidates, budget))
            && let Some(outcome) = exact.advance(ticks / LOCAL_SHARE)?
        {
            return Ok(outcome);
        }
        ticks = ticks.saturating_mul(2);
    }
}

struct Exact {
    solver: Solver,
    order: usize,
    entries: Vec<[usize; 3]>,
}

impl Exact {
    /// Nothing if the formula is too large.
    fn new(candidates: &Candidates, budget: &Budget) -> Option<Self> {
        // A candidate takes some sixty literals.
        if candidates.count() * 60 * Solver::BYTES_A_LITERAL > budget.memory().min(1 << 30) {
            return None;
        }
        let Completion { formula, entries } = Completion::of(&candidates.settled()).ok()?;
        let mut solver = Solver::new(budget);
        let clauses = formula.literals().split_inclusive(|&literal| literal == 0);
        clauses.for_each(|clause| solver.add(&clause[..clause.len() - 1]));
        for (&entry, variable) in entries.iter().zip(1..) {
            if !candidates.allows(entry) {
                solver.add(&[-variable]);
            }
        }
        Some(Self { solver, order: candidates.order, entries })
    }

    fn advance(&mut self, ticks: u64) -> Result<Option<Outcome>, Stop> {
        let until = self.solver.ticks().saturating_add(ticks);
        while self.solver.ticks() < until {
            match self.solver.solve(&[], 2000)? {
                Some(true) => return Ok(Some(Outcome::Filled(self.square()))),
                Some(false) => return Ok(Some(Outcome::Refuted("sat"))),
                None => {}
            }
        }
        Ok(None)
    }

    fn square(&mut self) -> Flat {
        let mut square = vec![0; self.order * self.order];
        for (&[row, column, symbol], variable) in self.entries.iter().zip(1..) {
            if self.solver.holds(variable) {
                square[row * self.order + column] = symbol as u16;
            }
        }
        square
    }
}
