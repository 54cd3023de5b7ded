//! The fewest clues that have no solution.
//!
//! Every clash takes a clue from outside each solvable set of clues. So the search collects such
//! outsides, and tries only sets that hit them all and are smaller than the best clash (Ignatiev,
//! Previti, Liffiton and Marques-Silva, 2015). When there is no such set, the best is the smallest.

use igolka_engines::{Budget, MILLISECOND, SECOND, Stop};
use igolka_rules::sudoku::Puzzle;

use super::solver::Solver;
use super::web::{allowed, bits};

/// The work after which the best clash will do, unless a time limit allows more.
const PATIENCE: u64 = 1500 * MILLISECOND;
const CONFLICTS: u64 = 2000;

/// The cells of a puzzle with no solution, and whether no fewer clash.
pub fn smallest_clash(solver: &mut Solver, puzzle: &Puzzle, budget: &Budget) -> (Vec<usize>, bool) {
    let allowed = allowed(puzzle);
    let given = |&at: &usize| allowed[at] != puzzle.shape().all_digits();
    let cells: Vec<usize> = (0..allowed.len()).filter(given).collect();
    let repeats = |&a: &usize| {
        let mut peers = solver.web.peers[a].iter().map(|&b| usize::from(b));
        peers
            .find(|&b| puzzle.clues()[a] != 0 && puzzle.clues()[a] == puzzle.clues()[b])
            .map(|b| vec![a, b])
    };
    let repeat = cells.iter().find_map(repeats);
    if let Some(pair) =
        repeat.as_ref().filter(|_| puzzle.shape().is_ordinary() && !puzzle.has_marks())
    {
        return (pair.clone(), true);
    }
    if !solver.seeks_clash {
        return (repeat.unwrap_or(cells), false);
    }
    let (method, conflicts) = (solver.method, std::mem::replace(&mut solver.conflicts, CONFLICTS));
    let until = solver.ticks + if budget.has_deadline() { 1_000_000 * SECOND } else { PATIENCE };
    let mut search =
        Search { solver, allowed, best: repeat.unwrap_or(cells.clone()), until, budget };
    let smallest = search.shrink().and_then(|()| search.prove(&cells)).is_ok();
    let best = search.best;
    (solver.method, solver.conflicts) = (method, conflicts);
    (best, smallest)
}

struct Search<'a> {
    solver: &'a mut Solver,
    allowed: Vec<u64>,
    best: Vec<usize>,
    until: u64,
    budget: &'a Budget,
}

impl Search<'_> {
    fn check(&self) -> Result<(), Stop> {
        if self.solver.ticks > self.until { Err(Stop::Size) } else { self.budget.check() }
    }

    fn solution(&mut self, cells: &[usize]) -> Result<Option<Vec<u8>>, Stop> {
        let mut part = vec![self.solver.web.shape.all_digits(); self.allowed.len()];
        cells.iter().for_each(|&at| part[at] = self.allowed[at]);
        self.solver.any(&part, self.budget)
    }

    /// Drops each clue that the clash can do without: first where singles alone show it, as that
    /// is quick on any grid.
    fn shrink(&mut self) -> Result<(), Stop> {
        for by_singles in [true, false] {
            for index in (0..self.best.len()).rev() {
                self.check()?;
                let fewer = [&self.best[..index], &self.best[index + 1..]].concat();
                let clashes = if by_singles {
                    let mut part = vec![self.solver.web.shape.all_digits(); self.allowed.len()];
                    fewer.iter().for_each(|&at| part[at] = self.allowed[at]);
                    !self.solver.web.settle_all(&mut part)
                } else {
                    self.solution(&fewer) == Ok(None)
                };
                if clashes {
                    self.best = fewer;
                }
            }
        }
        Ok(())
    }

    fn prove(&mut self, cells: &[usize]) -> Result<(), Stop> {
        if cells.len() > 128 {
            return Err(Stop::Size);
        }
        let mut outsides: Vec<u128> = Vec::new();
        while let Some(fewer) = self.best.len().checked_sub(1) {
            let Some(set) = self.hitting_set(&outsides, 0, fewer)? else { break };
            let mut part: Vec<usize> = bits(set).map(|index| cells[index]).collect();
            let Some(mut solution) = self.solution(&part)? else {
                self.best = part;
                self.shrink()?;
                continue;
            };
            let mut outside = 0;
            for index in (0..cells.len()).map(|index| (index + 7 * outsides.len()) % cells.len()) {
                let at = cells[index];
                part.push(at);
                if self.allowed[at] >> (solution[at] - 1) & 1 == 0 {
                    match self.solution(&part)? {
                        Some(other) => solution = other,
                        None => (_, outside) = (part.pop(), outside | 1 << index),
                    }
                }
            }
            outsides.push(outside);
        }
        Ok(())
    }

    /// `chosen`, with up to `room` more members, so that it meets each of `sets`.
    fn hitting_set(
        &mut self,
        sets: &[u128],
        chosen: u128,
        room: usize,
    ) -> Result<Option<u128>, Stop> {
        self.solver.ticks += 100 + 25 * sets.len() as u64;
        self.check()?;
        let mut missed: Vec<u128> = sets.iter().copied().filter(|set| set & chosen == 0).collect();
        missed.sort_by_cached_key(|set| set.count_ones());
        let Some(&narrowest) = missed.first() else { return Ok(Some(chosen)) };
        let (mut met, mut apart) = (0, 0);
        for &set in &missed {
            if set & met == 0 {
                (met, apart) = (met | set, apart + 1);
            }
        }
        let mut members: Vec<usize> = bits(narrowest).filter(|_| apart <= room).collect();
        members.sort_by_cached_key(|member| {
            missed.iter().filter(|&set| set >> member & 1 == 0).count()
        });
        for member in members {
            if let Some(found) = self.hitting_set(&missed, chosen | 1 << member, room - 1)? {
                return Ok(Some(found));
            }
            missed.iter_mut().for_each(|set| *set &= !(1 << member));
        }
        Ok(None)
    }
}
