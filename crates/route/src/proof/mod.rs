//! The proof that a tour is shortest: a linear programme with subtour cuts and combs over the edges
//! that pricing calls for, and then branch and cut over all the edges that could still matter.

mod comb;
mod polytope;
mod pricing;
mod support;

use std::sync::Arc;

use igolka_engines::{Budget, Stop};

use crate::linear::{Cutter, Prices, Programme, State, UNIT, Verdict, branch_and_cut};
use crate::tour::{Costs, Neighbours, Standing};
use polytope::Polytope;

/// Past this many cities even the first programme takes too long.
pub const MOST_PROVED: usize = 6000;
const MOST_EDGES: usize = 300_000;
const ROUNDS_A_PRICING: usize = 8;

pub struct Proof<'a> {
    costs: &'a Costs,
    polytope: Polytope,
    programme: Programme,
    cutter: Cutter,
}

impl<'a> Proof<'a> {
    pub fn new(costs: &'a Costs, near: &Neighbours, tour: &[u32], seed: u64) -> Self {
        let cities = 0..costs.size() as u32;
        let nearest =
            cities.flat_map(|a| near.of(a).iter().take(4).map(move |near| [a, near.city]));
        let legs = (0..tour.len()).map(|at| [tour[at], tour[(at + 1) % tour.len()]]);
        let mut edges: Vec<_> = nearest.chain(legs).map(|[a, b]| [a.min(b), a.max(b)]).collect();
        edges.sort_unstable();
        edges.dedup();
        let polytope = Polytope::new(costs.size(), edges);
        let programme = polytope.programme(costs, &[], None);
        Self { costs, polytope, programme, cutter: Cutter::new(seed, 0.01) }
    }

    /// Raises the bound as far as cuts alone will.
    pub fn cut(&mut self, standing: &mut Standing, budget: &Budget) -> Result<(), Stop> {
        while !standing.is_settled() {
            let limits = (standing.ceiling() - 1, ROUNDS_A_PRICING);
            let verdict =
                self.cutter.tighten(&mut self.programme, &self.polytope, limits, budget)?;
            if verdict == Verdict::Whole {
                let tour = self.polytope.tour(self.programme.x().iter().map(|&x| x > 0.5));
                standing.offer(self.costs, tour, budget);
            }
            let prices = self.programme.exact_prices();
            let mut cheap =
                pricing::edges_below(0, self.costs, &self.polytope, &self.programme, &prices);
            let loss: i128 = cheap.iter().map(|edge| edge.0).sum();
            standing.raise(Prices::round_up(prices.bound + loss, 1), budget);
            cheap.sort_unstable();
            cheap.truncate(self.costs.size());
            if loss < -UNIT / 20 {
                self.rebuild(|_| true, cheap.into_iter().map(|edge| edge.1));
            } else if verdict != Verdict::Rising {
                break;
            }
        }
        Ok(())
    }

    /// Settles the question, after [`Proof::cut`].
    pub fn branch(mut self, standing: &mut Standing, budget: &Budget) -> Result<(), Stop> {
        let prices = self.programme.exact_prices();
        // An edge that costs more than this beyond its prices is in no tour that matters.
        let price = |below| {
            pricing::edges_below(below, self.costs, &self.polytope, &self.programme, &prices)
        };
        let loss: i128 = price(0).iter().map(|edge| edge.0).sum();
        let room = (i128::from(standing.ceiling() - 1) * UNIT - prices.bound - loss).max(0);
        let missing = price(room + 1);
        if missing.len() > MOST_EDGES {
            return Err(Stop::Size);
        }
        let states = self.programme.states().to_vec();
        let is_kept = |edge: usize| prices.reduced[edge] <= room || states[edge] != State::Low;
        self.rebuild(is_kept, missing.into_iter().map(|edge| edge.1));
        let (range, scale) = ([standing.bound, standing.ceiling()], standing.scale);
        let report = |best, bound| crate::report(scale, best, bound, budget);
        let outcome = branch_and_cut(&self.programme, &self.polytope, range, budget, &report);
        if let Some(solution) = outcome.solution {
            standing.offer(self.costs, self.polytope.tour(solution.iter().map(|&x| x > 0)), budget);
        }
        standing.raise(outcome.bound, budget);
        outcome.stop.map_or(Ok(()), Err)
    }

    /// Changes the edges, and keeps the cuts and the basis.
    fn rebuild(&mut self, is_kept: impl Fn(usize) -> bool, added: impl Iterator<Item = [u32; 2]>) {
        let (old, states) = (self.polytope.edges(), self.programme.states());
        let is_forced = |edge: usize| self.programme.columns()[edge].low > 0;
        let kept = (0..old.len()).filter(|&edge| is_kept(edge) || is_forced(edge));
        let kept = kept.map(|edge| (old[edge], states[edge]));
        let (edges, mut new_states): (Vec<_>, Vec<_>) =
            kept.chain(added.map(|it| (it, State::Low))).unzip();
        new_states.extend(&states[old.len()..]);
        let cuts: Vec<Arc<_>> = self.programme.rows()[self.costs.size()..].to_vec();
        self.polytope = Polytope::new(self.costs.size(), edges);
        self.programme = self.polytope.programme(self.costs, &cuts, Some(new_states));
        self.cutter.forget_rows();
    }
}
