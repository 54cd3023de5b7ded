//! The shortest round trip under symmetric costs, to which every other kind of tour is reduced.

mod costs;
mod crossover;
mod evolution;
mod greedy;
mod kernighan;
mod neighbours;
mod ring;
mod space;
#[cfg(test)]
mod tests;
mod trees;

use fastrand::Rng;
use igolka_engines::{Budget, Stop};
use igolka_rules::route::Scale;

use crate::proof::{MOST_PROVED, Proof};
pub use costs::{Costs, Ends};
use kernighan::Kernighan;
pub use neighbours::Neighbours;

/// Past this many cities a population takes minutes, and kicks do the work instead.
const MOST_EVOLVED: usize = 6000;
/// Up to this many, cuts give a bound so soon that trees are not worth growing.
const FEW: usize = 400;
/// With no time limit, branching is tried up to this many cities, or if the gap is this small.
const ALWAYS_BRANCHED: usize = 1200;
const NARROW_GAP: f64 = 2e-4;

/// How much is wanted.
#[derive(Clone, Copy, Default)]
pub struct Aim {
    /// No proof.
    pub quick: bool,
    /// Any tour of this length will do, and no longer one.
    pub within: Option<i64>,
}

/// The best tour so far, and the bound.
pub struct Standing {
    pub tour: Vec<u32>,
    pub length: i64,
    pub bound: i64,
    /// What the bound comes from.
    pub method: &'static str,
    pub scale: Scale,
    within: Option<i64>,
}

impl Standing {
    /// Only shorter tours matter.
    pub fn ceiling(&self) -> i64 {
        self.within.map_or(self.length, |within| self.length.min(within + 1))
    }

    pub fn is_settled(&self) -> bool {
        self.bound >= self.ceiling()
    }

    pub fn offer(&mut self, costs: &Costs, tour: Vec<u32>, budget: &Budget) {
        let length = costs.length(&tour);
        if length < self.length {
            (self.tour, self.length) = (tour, length);
            self.raise(0, budget);
        }
    }

    /// The bound may be one that holds only for tours below the ceiling.
    pub fn raise(&mut self, bound: i64, budget: &Budget) {
        self.bound = self.bound.max(bound.min(self.ceiling()));
        crate::report(self.scale, self.length, self.bound, budget);
    }
}

/// The cities in order, from the two that each is linked to.
pub fn order(links: &[[u32; 2]]) -> Vec<u32> {
    let (mut last, mut city) = (links[0][1], 0);
    let step = |_| {
        let [a, b] = links[city as usize];
        (last, city) = (city, if a == last { b } else { a });
        last
    };
    (0..links.len()).map(step).collect()
}

/// Improves a tour by local search alone, with some kicks.
pub fn polish(
    costs: &Costs,
    tour: Option<&[u32]>,
    kicks: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Vec<u32> {
    let near = Neighbours::new(costs, budget);
    let tour = tour.map_or_else(|| greedy::tour(costs, &near, None), Vec::from);
    let mut search = Kernighan::new(costs, &near, &tour);
    // What it has when it is stopped will do.
    _ = search.settle(budget).and_then(|()| search.kick(kicks, rng, budget));
    search.tour()
}

/// Also tells what stopped it short of its aim.
pub fn shortest(
    costs: &Costs,
    aim: Aim,
    scale: Scale,
    budget: &Budget,
) -> (Standing, Option<Stop>) {
    let near = Neighbours::new(costs, budget);
    let tour = greedy::tour(costs, &near, None);
    let (length, within) = (costs.length(&tour), aim.within);
    let mut standing = Standing { tour, length, bound: 0, method: "one-trees", scale, within };
    let stop = pursue(costs, &near, aim, &mut standing, budget).err();
    let stop = stop.filter(|_| !standing.is_settled());
    (standing, stop)
}

fn pursue(
    costs: &Costs,
    near: &Neighbours,
    aim: Aim,
    standing: &mut Standing,
    budget: &Budget,
) -> Result<(), Stop> {
    let (size, mut rng) = (costs.size(), Rng::with_seed(budget.seed()));
    if size <= 3 {
        (standing.bound, standing.method) = (standing.length, "only-tour");
        return Ok(());
    }
    let mut search = Kernighan::new(costs, near, &standing.tour);
    let kicks = if size > MOST_EVOLVED { 0 } else { size };
    let settled = search.settle(budget).and_then(|()| search.kick(kicks, &mut rng, budget));
    standing.offer(costs, search.tour(), budget);
    let is_proved = !aim.quick && size <= MOST_PROVED;
    let rounds = if is_proved && size <= FEW { 0 } else { 5 };
    standing
        .raise(trees::bound(costs, near, standing, rounds, &budget.with_share_of_time(3)), budget);
    settled?;
    let evolve = |standing: &mut Standing, budget: &Budget| {
        if !standing.is_settled() {
            standing.offer(costs, evolution::best(costs, near, standing, budget), budget);
        }
    };
    let will_do =
        |standing: &Standing| aim.within >= Some(standing.length) || standing.is_settled();
    if size > MOST_EVOLVED {
        // A time limit is there to be used.
        let rounds = if budget.has_deadline() && !aim.quick {
            usize::MAX
        } else {
            (500_000 / size).clamp(1, 20)
        };
        for _ in 0..rounds {
            if will_do(standing) {
                return Ok(());
            }
            let kicked = search.kick(size.min(300_000) / 2, &mut rng, budget);
            standing.offer(costs, search.tour(), budget);
            kicked?;
        }
        return if aim.quick { Ok(()) } else { Err(Stop::Size) };
    } else if !is_proved {
        evolve(standing, budget);
        return budget.check();
    } else if size > FEW {
        evolve(standing, &budget.with_share_of_time(2));
        if will_do(standing) {
            return Ok(());
        }
    }
    let (mut proof, of_trees) =
        (Proof::new(costs, near, &standing.tour, budget.seed()), standing.bound);
    let cut = proof.cut(standing, budget);
    if standing.bound > of_trees {
        standing.method = "branch-and-cut";
    }
    cut?;
    if size <= FEW {
        evolve(standing, &budget.with_share_of_time(2));
    }
    let gap = (standing.ceiling() - standing.bound) as f64 / standing.ceiling() as f64;
    match () {
        () if will_do(standing) => Ok(()),
        () if size > ALWAYS_BRANCHED && gap > NARROW_GAP && !budget.has_deadline() => {
            Err(Stop::Size)
        }
        () => {
            standing.method = "branch-and-cut";
            proof.branch(standing, budget)
        }
    }
}
