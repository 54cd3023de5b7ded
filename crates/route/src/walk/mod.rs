//! The shortest walk through every station of a sparse network: local search, and branch and cut.

mod improve;
mod polytope;
mod web;

use igolka_engines::threads::each_on_a_thread;
use igolka_engines::{Budget, Stop};

use crate::linear::{Cutter, Prices, Verdict, branch_and_cut};
use crate::tour::{Aim, Ends};
use crate::tsp::Found;
use improve::Improver;
use polytope::Polytope;
use web::Walk;
pub use web::Web;

/// The rounds of local search before the bound is sought, and the most after that.
const ROUNDS: [usize; 2] = [8, 1000];
/// A round costs about the square of the stations; this much of that goes before the branching.
const WORK: usize = 100_000_000;

struct Standing<'a> {
    web: &'a Web<'a>,
    ends: Ends<'a>,
    best: Walk,
    bound: i64,
    within: Option<i64>,
}

impl Standing<'_> {
    /// Only shorter walks matter.
    fn ceiling(&self) -> i64 {
        self.within.map_or(self.best.length, |within| self.best.length.min(within + Web::STEP))
    }

    fn will_do(&self) -> bool {
        self.bound >= self.ceiling() || self.within >= Some(self.best.length)
    }

    fn raise(&mut self, bound: i64, budget: &Budget) {
        self.bound = self.bound.max(bound.min(self.ceiling()));
        report(self.web, self.best.length, self.bound, budget);
    }

    fn offer(&mut self, walk: Walk) {
        if walk.length < self.best.length {
            self.best = walk;
        }
    }

    fn offer_solution(&mut self, polytope: &Polytope, solution: &[i64]) {
        let mut nodes: Vec<u32> = polytope.nodes(solution).collect();
        let Ends { from, to, .. } = self.ends;
        if from.is_some_and(|from| nodes[0] != from)
            || to.is_some_and(|to| nodes.last() != Some(&to))
        {
            nodes.reverse();
        }
        self.offer(self.web.walk(&self.web.first_visits(nodes.into_iter(), self.ends), self.ends));
    }

    fn improve(&mut self, improvers: &mut [Improver], rounds: usize, budget: &Budget) {
        let mut searches: Vec<_> = improvers.iter_mut().map(|it| (it, self.best.clone())).collect();
        let enough = self.bound.max(self.within.unwrap_or(0));
        each_on_a_thread(&mut searches, |(improver, best)| {
            for _ in 0..rounds {
                match improver.round(budget) {
                    Ok(Some(walk)) if walk.length < best.length => best.clone_from(walk),
                    Ok(_) => {}
                    Err(_) => break,
                }
                if best.length <= enough {
                    break;
                }
            }
        });
        searches.into_iter().for_each(|search| self.offer(search.1));
        self.raise(0, budget);
    }
}

fn report(web: &Web, best: i64, bound: i64, budget: &Budget) {
    crate::report(web.scale, web.units(best), web.units(bound), budget);
}

/// `order` is some order of the stations that can be walked.
pub fn shortest(web: &Web, order: &[u32], ends: Ends, aim: Aim, budget: &Budget) -> Found {
    let within = aim.within.map(|units| web.length_within(units));
    let mut standing = Standing { web, ends, best: web.walk(order, ends), bound: 0, within };
    let stop =
        if standing.will_do() { None } else { pursue(&mut standing, aim.quick, budget).err() };
    web.found(&standing.best, standing.bound, stop)
}

fn pursue(standing: &mut Standing, quick: bool, budget: &Budget) -> Result<(), Stop> {
    let (web, size) = (standing.web, standing.web.platforms.len());
    let threads = budget
        .threads()
        .min(1 + size / 50)
        .min(1 + budget.memory() / (100 * size * web.exits.len()));
    let improver =
        |thread| Improver::new(web, standing.ends, budget.seed() ^ (thread as u64) << 32);
    let mut improvers: Vec<_> = (0..threads).map(improver).collect();
    standing.improve(&mut improvers, ROUNDS[0], &budget.with_share_of_time(3));
    let polytope = Polytope::new(web, standing.ends);
    let (mut programme, mut cutter) = (polytope.programme(), Cutter::new(budget.seed(), 0.005));
    let for_cuts = budget.with_share_of_time(2);
    while !standing.will_do() {
        let verdict = cutter.tighten(
            &mut programme,
            &polytope,
            (standing.ceiling() - Web::STEP, 10),
            &for_cuts,
        );
        if verdict == Ok(Verdict::Whole) {
            standing.offer_solution(&polytope, &programme.whole_solution(&polytope));
        }
        standing.raise(Prices::round_up(programme.exact_prices().bound, Web::STEP), budget);
        if verdict != Ok(Verdict::Rising) {
            break;
        }
    }
    if !standing.will_do() {
        let rounds = (WORK / (size * size)).min(size * size / 50).clamp(ROUNDS[0], ROUNDS[1]);
        improvers[0].resume(standing.best.clone());
        standing.improve(&mut improvers, rounds, &budget.with_share_of_time(2));
    }
    if standing.will_do() || quick {
        return budget.check();
    }
    drop(improvers);
    let report = |best, bound| report(web, best, bound, budget);
    let outcome = branch_and_cut(
        &programme,
        &polytope,
        [standing.bound, standing.ceiling()],
        budget,
        &report,
    );
    outcome.solution.inspect(|solution| standing.offer_solution(&polytope, solution));
    standing.raise(outcome.bound, budget);
    outcome.stop.map_or(Ok(()), Err)
}
