//! CaDiCaL under a budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cadical_sys::{CaDiCal, ProofTracer, Status, Terminator};

use crate::{Budget, Stop};

/// An incremental solver, whose calls end when the budget does.
pub struct Solver {
    cadical: CaDiCal,
    budget: Budget,
    /// The ticks that calls take whatever they do.
    overhead: u64,
}

/// Ends a call when the budget stops, or another thread has made it needless.
struct Watch(Budget, Arc<AtomicBool>);

impl Terminator for Watch {
    fn terminated(&mut self) -> bool {
        self.1.load(Ordering::Relaxed) || self.0.check().is_err()
    }
}

impl Solver {
    /// About what it takes for a literal of its formula, with room for what it learns.
    pub const BYTES_A_LITERAL: usize = 100;

    /// One with no clauses.
    pub fn new(budget: &Budget) -> Self {
        let mut solver = Self::stopped_by(Arc::default(), budget);
        // These run anew at each call, and there are many short ones.
        for option in ["lucky", "preprocesslight"] {
            solver.cadical.set(option, 0);
        }
        solver
    }

    pub(crate) fn traced(
        tracer: impl ProofTracer + 'static,
        over: Arc<AtomicBool>,
        budget: &Budget,
    ) -> Self {
        let mut solver = Self::stopped_by(over, budget);
        solver.cadical.configure("unsat");
        solver.cadical.connect_proof_tracer1(tracer, true, false);
        solver
    }

    fn stopped_by(over: Arc<AtomicBool>, budget: &Budget) -> Self {
        let mut cadical = CaDiCal::new();
        cadical.set("seed", (budget.seed() % 2_000_000_000) as i32);
        // It would bring new variables, and proof steps that the checker refuses.
        cadical.set("factor", 0);
        cadical.connect_terminator(Watch(budget.clone(), over));
        Self { cadical, budget: budget.clone(), overhead: 0 }
    }

    /// Adds a clause, without a closing 0.
    pub fn add(&mut self, clause: &[i32]) {
        self.cadical.clause6(clause);
    }

    /// Whether there is a solution in which the assumptions hold; nothing, if that takes longer.
    pub fn solve(&mut self, assumptions: &[i32], conflicts: u64) -> Result<Option<bool>, Stop> {
        self.overhead += 3000 + 100 * assumptions.len() as u64;
        assumptions.iter().for_each(|&literal| self.cadical.assume(literal));
        self.cadical.limit("conflicts", i32::try_from(conflicts).unwrap_or(i32::MAX));
        match self.cadical.solve() {
            Status::SATISFIABLE => Ok(Some(true)),
            Status::UNSATISFIABLE => {
                self.cadical.conclude();
                Ok(Some(false))
            }
            Status::UNKNOWN => self.budget.check().map(|()| None),
        }
    }

    /// After a solution: whether the literal holds in it.
    pub fn holds(&mut self, literal: i32) -> bool {
        (self.cadical.val(literal.abs()) > 0) == (literal > 0)
    }

    /// After a refutation: the assumptions that it used.
    pub fn failed(&mut self, assumptions: &[i32]) -> Vec<i32> {
        assumptions.iter().copied().filter(|&literal| self.cadical.failed(literal)).collect()
    }

    /// Says that later calls will speak of a variable, so that it is not simplified away.
    pub fn keep(&mut self, variable: i32) {
        self.cadical.freeze(variable);
    }

    /// The work of all its calls.
    pub fn ticks(&self) -> u64 {
        let count = |name| self.cadical.get_statistic_value(name).unsigned_abs();
        self.overhead + 80 * count("propagations") + 8000 * count("conflicts")
    }

    /// Whether it has learned the variable's value for good.
    pub fn is_fixed(&self, variable: i32) -> bool {
        self.cadical.fixed(variable) != 0
    }
}
