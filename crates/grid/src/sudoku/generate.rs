//! `sudoku.generate`: fill a grid at random, take clues away while it keeps one solution, and try
//! again until the level is right and no clue is spare.

use fastrand::Rng;
use igolka_engines::threads::in_order;
use igolka_engines::{Budget, SECOND, Stop};
use igolka_messages::{Message, message};
use igolka_rules::Answer;
use igolka_rules::sudoku::{Generate, Generated, Level, Made};

use super::backtrack::Backtrack;
use super::explain::{hardest, yields_to};
use super::solver::Solver;
use super::web::digits;

/// The work after which the nearest puzzle will do.
const PATIENCE: u64 = 4 * SECOND;
/// Past this size it takes hours to prove that no clue is spare.
const LARGEST_MINIMAL: usize = 16;
const CONFLICTS: u64 = 20_000;
/// Puzzles are made in runs that share a solver. Each has its own seed, so threads change nothing.
const RUNS: usize = 256;

/// Makes puzzles. It is an error if their shape has no full grid.
pub fn generate(question: &Generate, budget: &Budget) -> Result<Answer<Generate>, Message> {
    let empty = vec![question.shape.all_digits(); question.shape.area()];
    let (mut outcome, mut some) = (Generated::default(), Vec::new());
    let made = Solver::new(&question.shape).first_two(&empty, &mut some, budget);
    if made.is_ok() && some.is_empty() {
        return Err(message!("sudoku-no-grid"));
    }
    let length = question.count.div_ceil(RUNS);
    let run = |first: usize| -> Vec<Result<Made, Stop>> {
        let mut solver = Solver::new(&question.shape);
        solver.conflicts = CONFLICTS;
        let mut maker = Maker { question, solver, rng: Rng::with_seed(0), some: &some[0], budget };
        (first..question.count.min(first + length)).map(|number| maker.make(number)).collect()
    };
    let keep = |run: Vec<Result<Made, Stop>>| {
        budget.report(|progress| {
            progress.done = Some(outcome.puzzles.len() as f64 / question.count as f64)
        });
        run.into_iter().try_for_each(|made| made.map(|made| outcome.puzzles.push(made)))
    };
    let firsts = (0..question.count).step_by(length);
    let stop =
        made.and_then(|()| in_order(firsts, budget.threads().min(question.count), run, keep)).err();
    Ok(super::answer(question, outcome.status(question), Ok(outcome.claims()), outcome, stop))
}

struct Maker<'a> {
    question: &'a Generate,
    solver: Solver,
    rng: Rng,
    /// Some full grid.
    some: &'a [u8],
    budget: &'a Budget,
}

impl Maker<'_> {
    fn make(&mut self, number: usize) -> Result<Made, Stop> {
        self.rng = Rng::with_seed(Rng::with_seed(self.budget.seed()).u64(..) ^ number as u64);
        let (size, until) = (self.solver.web.size, self.solver.ticks + PATIENCE);
        // Large grids are too slow to draw again and again, so they are dug only as far as their level.
        let ceiling = match (size, self.question.difficulty) {
            (..=9, _) | (..=LARGEST_MINIMAL, None | Some(Level::Extreme)) => None,
            (..=LARGEST_MINIMAL, level) => level,
            (..=25, None) => Some(Level::Medium),
            (_, level) => Some(level.unwrap_or(Level::Easy).min(Level::Hard)),
        };
        let miss = |made: &Made| {
            self.question
                .difficulty
                .map_or(0, |level| (level as usize).abs_diff(made.level as usize))
        };
        let mut best: Option<Made> = None;
        loop {
            self.budget.check()?;
            let solution = self.full_grid()?;
            let allowed = self.dig(&solution, ceiling)?;
            let minimal = size <= LARGEST_MINIMAL && self.is_minimal(&allowed, &solution);
            if minimal || best.as_ref().is_none_or(|best| miss(best) > 0) {
                let (web, clues) = (&self.solver.web, digits(&allowed));
                let made = Made::new(
                    &clues,
                    &solution,
                    minimal,
                    hardest(web, &clues, &solution, self.budget)?,
                );
                self.solver.ticks += (clues.len() * clues.len() * 30) as u64;
                best =
                    best.into_iter().chain([made]).min_by_key(|made| (miss(made), !made.minimal));
            }
            let will_do = |best: &mut Made| {
                self.solver.ticks > until || (miss(best) == 0 && (best.minimal || size > 9))
            };
            if let Some(best) = best.take_if(will_do) {
                return Ok(best);
            }
        }
    }

    fn full_grid(&mut self) -> Result<Vec<u8>, Stop> {
        let (web, mut found) = (&self.solver.web, None);
        let empty = vec![web.shape.all_digits(); self.some.len()];
        for _ in 0..8 {
            let mut search =
                Backtrack { web, guesses: 3 * empty.len() as u64, rng: Some(&mut self.rng) };
            search
                .search(&empty, self.budget, &mut |grid| found.replace(digits(grid)).is_some())?;
            if let Some(grid) = found {
                return Ok(grid);
            }
        }
        // Kempe chains: two digits change places in all the cells that they connect.
        let mut grid = self.some.to_vec();
        for _ in 0..20 * grid.len() {
            let start = self.rng.usize(..grid.len());
            let (pair, mut chain) = ([grid[start], self.rng.u8(1..=web.size as u8)], vec![start]);
            for next in 0.. {
                let Some(&at) = chain.get(next) else { break };
                for peer in web.peers[at].iter().map(|&peer| usize::from(peer)) {
                    if pair.contains(&grid[peer]) && !chain.contains(&peer) {
                        chain.push(peer);
                    }
                }
            }
            chain.iter().for_each(|&at| grid[at] ^= pair[0] ^ pair[1]);
        }
        Ok(grid)
    }

    fn dig(&mut self, solution: &[u8], ceiling: Option<Level>) -> Result<Vec<u64>, Stop> {
        let (size, any) = (self.solver.web.size, self.question.shape.all_digits());
        let mut allowed: Vec<u64> = solution.iter().map(|digit| 1 << (digit - 1)).collect();
        let orbits = (0..solution.len()).map(|at| self.question.symmetry.orbit(at, size));
        let mut orbits: Vec<Vec<usize>> =
            orbits.filter(|orbit| orbit.iter().all(|&at| at >= orbit[0])).collect();
        self.rng.shuffle(&mut orbits);
        for orbit in orbits {
            let mut fewer = allowed.clone();
            orbit.iter().for_each(|&at| fewer[at] = any);
            let unique = match ceiling {
                Some(level) => {
                    self.solver.ticks += (solution.len() * solution.len() * 40) as u64;
                    yields_to(level, &self.solver.web, &fewer, solution, self.budget)
                }
                None => self.solver.forces(&fewer, solution, &orbit, self.budget),
            };
            // A clue whose need is too hard to settle stays.
            if unique.or_else(|stop| if stop == Stop::Size { Ok(false) } else { Err(stop) })? {
                allowed = fewer;
            }
        }
        Ok(allowed)
    }

    fn is_minimal(&mut self, allowed: &[u64], solution: &[u8]) -> bool {
        (0..allowed.len()).filter(|&at| allowed[at].is_power_of_two()).all(|at| {
            let mut fewer = allowed.to_vec();
            fewer[at] = self.question.shape.all_digits();
            self.solver.forces(&fewer, solution, &[at], self.budget) == Ok(false)
        })
    }
}
