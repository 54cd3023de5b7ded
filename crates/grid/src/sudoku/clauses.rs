//! A puzzle for the SAT solver, which learns from the dead ends that swamp a large grid's search.

use igolka_engines::sat::Solver;
use igolka_engines::{Budget, Stop};

use super::web::{Web, bits};

/// Up to this many candidates, "at most one" is said of each pair.
const MOST_PAIRWISE: usize = 12;

pub struct Clauses {
    solver: Solver,
    size: usize,
    candidates: Vec<u64>,
}

impl Clauses {
    /// The singles among `candidates` must have been taken.
    pub fn new(web: &Web, candidates: Vec<u64>, budget: &Budget) -> Result<Self, Stop> {
        let size = web.size;
        let open: u32 = candidates.iter().map(|cell| cell.count_ones()).sum();
        if open as usize * 4 * MOST_PAIRWISE * Solver::BYTES_A_LITERAL / 4 > budget.memory() {
            return Err(Stop::Memory);
        }
        let (mut solver, mut last) = (Solver::new(budget), (size * size * size) as i32);
        let variable = |at: usize, digit: usize| (size * at + digit + 1) as i32;
        let mut exactly_one = |literals: Vec<i32>| {
            solver.add(&literals);
            at_most_one(&mut solver, &literals, &mut last);
        };
        for (at, &cell) in candidates.iter().enumerate() {
            exactly_one(bits(cell).map(|digit| variable(at, digit)).collect());
        }
        for (unit, digit) in
            (0..web.unit_count()).flat_map(|unit| (0..size).map(move |digit| (unit, digit)))
        {
            let places = web.cells(unit).iter().filter(|&&at| candidates[at] >> digit & 1 == 1);
            exactly_one(places.map(|&at| variable(at, digit)).collect());
        }
        Ok(Self { solver, size, candidates })
    }

    /// Whether there is one more solution, and which; nothing, if that takes more conflicts.
    pub fn next(&mut self, conflicts: u64) -> Result<Option<Option<Vec<u8>>>, Stop> {
        match self.solver.solve(&[], conflicts)? {
            Some(true) => {}
            verdict => return Ok(verdict.map(|_| None)),
        }
        let (mut solution, mut other) = (Vec::new(), Vec::new());
        for (at, &cell) in self.candidates.iter().enumerate() {
            let variable = |digit: usize| (self.size * at + digit + 1) as i32;
            let digit = bits(cell).find(|&digit| self.solver.holds(variable(digit)));
            solution.push(digit.map_or(0, |digit| digit as u8 + 1));
            other.extend(digit.map(|digit| -variable(digit)));
        }
        self.solver.add(&other);
        Ok(Some(Some(solution)))
    }

    pub fn ticks(&self) -> u64 {
        self.solver.ticks()
    }
}

/// Longer lists go in groups of six, each with a new variable that any member sets.
fn at_most_one(solver: &mut Solver, literals: &[i32], last: &mut i32) {
    if literals.len() <= MOST_PAIRWISE {
        for (index, &a) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&b| solver.add(&[-a, -b]));
        }
        return;
    }
    let mut heads = Vec::new();
    for group in literals.chunks(6) {
        at_most_one(solver, group, last);
        *last += 1;
        group.iter().for_each(|&member| solver.add(&[-member, *last]));
        heads.push(*last);
    }
    at_most_one(solver, &heads, last);
}
