//! Finds a solution or two by the cheapest method that will do: the kernel, backtracking, then SAT.

use igolka_engines::{Budget, Stop};
use igolka_rules::sudoku::Shape;

use super::backtrack::Backtrack;
use super::clauses::Clauses;
use super::nine::{Found, Grid, Kernel, Limits};
use super::web::{Web, digits};

/// The hardest known puzzles need about a thousand. Some sparse ones need millions, and suit SAT.
pub const KERNEL_GUESSES: u64 = 20_000;
/// Backtracking may make this many guesses, divided by the cells.
const BACKTRACKING: usize = 400_000;

/// The methods for one shape of grid.
pub struct Solver {
    pub(super) web: Web,
    kernel: Option<Kernel>,
    /// What gave the last verdict.
    pub method: &'static str,
    /// A call that needs more conflicts than this ends with [`Stop::Size`].
    pub conflicts: u64,
    /// Whether a puzzle with no solution is worth the search for its clashing clues.
    pub seeks_clash: bool,
    /// The work so far.
    pub ticks: u64,
}

/// The clues, if the kernel can take them.
pub fn for_kernel(shape: &Shape, allowed: &[u64]) -> Option<Grid> {
    let plain = |cell: &u64| *cell == 0o777 || cell.is_power_of_two();
    (shape.is_ordinary() && allowed.iter().all(plain)).then(|| digits(allowed).try_into().ok())?
}

impl Solver {
    pub(super) fn new(shape: &Shape) -> Self {
        Self {
            web: Web::new(shape),
            kernel: None,
            method: "backtracking",
            conflicts: u64::MAX,
            seeks_clash: true,
            ticks: 0,
        }
    }

    /// The solver in `slot` if it has this shape, or else a new one.
    pub(super) fn kept<'a>(slot: &'a mut Option<Self>, shape: &Shape) -> &'a mut Self {
        slot.take_if(|solver| solver.web.shape != *shape);
        slot.get_or_insert_with(|| Self::new(shape))
    }

    pub(super) fn kernel(&mut self) -> &mut Kernel {
        self.kernel.get_or_insert_with(Kernel::new)
    }

    fn ask_kernel(
        &mut self,
        allowed: &[u64],
        solutions: u64,
        budget: &Budget,
    ) -> Result<Option<Found>, Stop> {
        let Some(grid) = for_kernel(&self.web.shape, allowed) else { return Ok(None) };
        let (mut found, limits) = ([Found::NOTHING], Limits { solutions, guesses: KERNEL_GUESSES });
        self.kernel().count(&[grid], &mut found, limits, budget)?;
        self.ticks += 5000 + 200 * found[0].guesses;
        Ok(Some(found[0])
            .filter(|found| found.guesses <= KERNEL_GUESSES || found.count == solutions))
    }

    /// Some solution; which one may depend on the processor.
    pub(super) fn any(
        &mut self,
        allowed: &[u64],
        budget: &Budget,
    ) -> Result<Option<Vec<u8>>, Stop> {
        if let Some(found) = self.ask_kernel(allowed, 1, budget)? {
            return Ok((found.count > 0).then(|| found.solution.to_vec()));
        }
        let mut solutions = Vec::new();
        self.search(allowed, 1, &mut solutions, budget).map(|()| solutions.pop())
    }

    /// Whether a puzzle with a solution has no other that differs in one of `cells`.
    pub(super) fn forces(
        &mut self,
        allowed: &[u64],
        solution: &[u8],
        cells: &[usize],
        budget: &Budget,
    ) -> Result<bool, Stop> {
        if let Some(found) = self.ask_kernel(allowed, 2, budget)? {
            return Ok(found.count == 1);
        }
        let mut trial = allowed.to_vec();
        for &at in cells {
            trial[at] &= !(1 << (solution[at] - 1));
            if self.any(&trial, budget)?.is_some() {
                return Ok(false);
            }
            trial[at] = 1 << (solution[at] - 1);
        }
        Ok(true)
    }

    /// Puts up to two solutions in `solutions`, the same on any processor.
    pub(super) fn first_two(
        &mut self,
        allowed: &[u64],
        solutions: &mut Vec<Vec<u8>>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        match self.ask_kernel(allowed, 2, budget)? {
            Some(found) if found.count < 2 => {
                self.method = "backtracking";
                solutions.extend((found.count == 1).then(|| found.solution.to_vec()));
                Ok(())
            }
            _ => self.search(allowed, 2, solutions, budget),
        }
    }

    fn search(
        &mut self,
        allowed: &[u64],
        wanted: usize,
        solutions: &mut Vec<Vec<u8>>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        budget.check()?;
        let guesses = (BACKTRACKING / allowed.len() + allowed.len()) as u64;
        let mut backtrack = Backtrack { web: &self.web, guesses, rng: None };
        let finished = backtrack.search(allowed, budget, &mut |solution| {
            solutions.push(digits(solution));
            solutions.len() < wanted
        })?;
        self.ticks +=
            (guesses - backtrack.guesses + self.web.size as u64) * 15 * allowed.len() as u64;
        self.method = if finished { "backtracking" } else { "sat" };
        if finished {
            return Ok(());
        }
        let mut candidates = allowed.to_vec();
        self.web.settle_all(&mut candidates);
        let mut clauses = Clauses::new(&self.web, candidates, budget)?;
        let mut outcome = Ok(());
        while solutions.len() < wanted && outcome.is_ok() {
            match clauses.next(self.conflicts)? {
                Some(Some(solution)) if solutions.contains(&solution) => {}
                Some(Some(solution)) => solutions.push(solution),
                Some(None) => break,
                None => outcome = Err(Stop::Size),
            }
        }
        self.ticks += clauses.ticks() + 5000 * allowed.len() as u64;
        outcome
    }
}
