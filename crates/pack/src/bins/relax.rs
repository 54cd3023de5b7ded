//! Gilmore and Gomory's column generation, with Wentges's smoothing and Farley's bound.
//!
//! At any prices, the cost of all pieces over the cost of the dearest pattern is a bound on the
//! bins. The *centre* is the prices with the best such bound; new patterns are sought between it
//! and the prices of the simplex, which swing widely.

use igolka_engines::Stop;

use super::Job;
use super::node::Node;
use super::patterns::{Patterns, dot};
use super::pricing::{MOST_CELLS, Priced, Pricer};
use super::simplex::Simplex;

const SMOOTHING: f64 = 0.7;
/// The patterns that a node keeps for each row. Twice as many make the simplex start afresh.
const KEPT: usize = 4;

/// The memory of one thread.
pub(super) fn bytes(rows: usize) -> usize {
    10 * rows * rows + 4 * MOST_CELLS.min((rows + 2) << 16) + (1 << 20)
}

/// Solves the first node, raising the job's bound. Leaves the prices that prove it.
pub(super) fn root(node: &mut Node, job: &Job, prices: &mut Vec<u32>) -> Result<(), Stop> {
    let note = |bound: usize, priced: &Priced| {
        if bound > job.bound() {
            prices.clone_from(&priced.prices);
            job.raise(bound);
        }
        job.bound()
    };
    generate(node, job, job.capacity, job.bound(), &mut Pricer::default(), note).map(drop)
}

/// Solves a node. Returns `false` only if it is proved to have no plan of `target` bins.
pub(super) fn admits(
    node: &mut Node,
    job: &Job,
    target: usize,
    pricer: &mut Pricer,
) -> Result<bool, Stop> {
    let Some(waste) = node.waste(job, target) else { return Ok(false) };
    if node.rows.is_empty() {
        node.round(job);
        return Ok(true);
    }
    generate(node, job, waste, target, pricer, |_, _| target)
}

/// `note` sees each bound, and returns the target.
fn generate(
    node: &mut Node,
    job: &Job,
    waste: u64,
    mut target: usize,
    pricer: &mut Pricer,
    mut note: impl FnMut(usize, &Priced) -> usize,
) -> Result<bool, Stop> {
    let (budget, closed, rows) = (job.budget, node.closed(), node.rows.len());
    let demands: Vec<u32> = node.rows.iter().map(|row| row.demand).collect();
    let total = |prices: &[f64]| -> f64 {
        prices.iter().zip(&demands).map(|(price, &demand)| price * f64::from(demand)).sum()
    };
    let mut centre =
        Vec::from_iter(node.rows.iter().map(|it| it.size as f64 / job.capacity as f64));
    let mut simplex = start(node, &demands, job, waste)?;
    let mut smoothing = SMOOTHING;
    for _ in 0..1000 + 100 * rows {
        if !simplex.optimise(budget)? || job.is_settled() {
            break;
        }
        // The last digits are not worth their time when there is room to spare.
        let objective = total(&simplex.prices);
        let spare = (target - closed) as f64 - objective;
        if objective - total(&centre) <= 1e-7 + 0.1 * spare.max(0.0) {
            break;
        }
        let mix = |(centre, price): (&f64, &f64)| smoothing * centre + (1.0 - smoothing) * price;
        let duals: Vec<f64> = centre.iter().zip(&simplex.prices).map(mix).collect();
        let priced = pricer.price(&node.rows, [job.capacity, waste], &duals, budget)?;
        let costs = priced.prices.iter().zip(&demands);
        let cost: u64 = costs.map(|(&price, &demand)| u64::from(price) * u64::from(demand)).sum();
        let bound = closed + cost.div_ceil(priced.dearest) as usize;
        target = note(bound, &priced);
        if bound > target {
            pricer.ticks += simplex.ticks;
            return Ok(false);
        }
        if cost as f64 / priced.dearest as f64 > total(&centre) {
            centre =
                priced.prices.iter().map(|&it| f64::from(it) / priced.dearest as f64).collect();
        }
        let before = simplex.patterns.len();
        for pattern in priced.patterns.iter().filter(|it| dot(it, &simplex.prices) > 1.0 + 2e-8) {
            simplex.patterns.push(pattern);
        }
        match simplex.patterns.len() > before {
            true => smoothing = SMOOTHING,
            false if smoothing > 0.0 => smoothing = 0.0,
            false => break,
        }
        if simplex.patterns.len() > 2 * KEPT * rows + 200 {
            pricer.ticks += simplex.ticks;
            keep(node, &simplex);
            simplex = start(node, &demands, job, waste)?;
        }
    }
    pricer.ticks += simplex.ticks + 20 * node.patterns.entries() as u64 + 300 * rows as u64;
    keep(node, &simplex);
    node.round(job);
    Ok(true)
}

/// The simplex of a node, without the patterns that waste too much.
fn start(node: &Node, demands: &[u32], job: &Job, waste: u64) -> Result<Simplex, Stop> {
    let rows = demands.len();
    let (mut patterns, mut variables) = (Patterns::default(), Vec::from_iter((0..rows).map(Some)));
    for (place, pattern) in node.patterns.iter().enumerate() {
        let sizes = pattern.iter().map(|it| node.rows[it.0 as usize].size * u64::from(it.1));
        let is_kept = place < rows || job.capacity - sizes.sum::<u64>() <= waste;
        variables.push(is_kept.then_some(rows + patterns.len()));
        if is_kept {
            patterns.push(pattern);
        }
    }
    let basis: Vec<usize> = node.basis.iter().filter_map(|it| variables[it.0]).collect();
    Simplex::new(demands, patterns, &basis, job.budget)
}

/// Gives the node the solution, and the patterns that are nearest to being of use.
fn keep(node: &mut Node, simplex: &Simplex) {
    let rows = node.rows.len();
    let mut costs = simplex.reduced[2 * rows..].to_vec();
    costs.resize(simplex.patterns.len() - rows, -1.0);
    for place in simplex.solution().filter_map(|it| it.0.checked_sub(2 * rows)) {
        costs[place] = f64::NEG_INFINITY;
    }
    let mut order = Vec::from_iter(0..costs.len());
    order.sort_by(|&a, &b| costs[a].total_cmp(&costs[b]));
    order.truncate(KEPT * rows + 50);
    // Patterns of one length are quicker to run through together.
    order.sort_by_key(|&place| simplex.patterns.get(rows + place).len());
    let mut variables = Vec::from_iter(0..rows + simplex.patterns.len());
    node.patterns = Patterns::default();
    for place in (0..rows).chain(order.into_iter().map(|place| rows + place)) {
        variables[rows + place] = rows + node.patterns.len();
        node.patterns.push(simplex.patterns.get(place));
    }
    node.basis = simplex.solution().map(|(variable, value)| (variables[variable], value)).collect();
}
