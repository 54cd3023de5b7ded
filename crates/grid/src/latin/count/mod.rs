//! Counting Latin squares as the ways to split a bipartite graph into perfect matchings.
//!
//! The cells that are still empty make a regular graph between rows and columns, and the cells of
//! one symbol are a perfect matching. How many splits a graph has depends only on its shape. So the
//! count goes down degree by degree, takes out the matching through one edge in every way, and
//! merges the graphs that it sees to be alike.

mod shape;

use foldhash::HashMap;
use igolka_engines::{Budget, Stage, Stop};
use shape::{Graph, MOST_ORDER};

use crate::squares::parts::share_out;

/// For a graph and its count in a hash table, with room to grow.
const BYTES_A_GRAPH: usize = 200;

/// Graphs, and the number of ways to each.
type Level = HashMap<Graph, u128>;

/// The number of reduced squares, for an order up to 10.
///
/// It is also the number of splits of all the cells off the diagonal: naming the matchings by the
/// first row gives the squares with a constant diagonal and that row in order, and sorting their
/// rows by the first column is one to one.
pub fn reduced(order: usize, budget: &Budget) -> Result<u128, Stop> {
    budget.begin(Stage::Counting);
    let mut start = [0; MOST_ORDER];
    (0..order).for_each(|row| start[row] = ((1 << order) - 1) ^ (1 << row));
    let mut level = vec![(start, 1)];
    for degree in (2..order).rev() {
        let span = progress(order, degree + 1)..progress(order, degree);
        level = next_level(&level, order, span, budget)?;
    }
    Ok(level.iter().map(|(_, ways)| ways).sum())
}

/// Nearly all the work is in the two degrees at and just above half the order.
fn progress(order: usize, degree_done: usize) -> f64 {
    ((order / 2 + 2).saturating_sub(degree_done) as f64 / 2.0).min(1.0)
}

fn next_level(
    level: &[(Graph, u128)],
    order: usize,
    span: std::ops::Range<f64>,
    budget: &Budget,
) -> Result<Vec<(Graph, u128)>, Stop> {
    let room = (budget.memory() / BYTES_A_GRAPH).saturating_sub(level.len());
    let mut workers = vec![Level::default(); budget.threads().min(level.len())];
    let (most, cpu) = (room / workers.len(), budget.cpu());
    share_out(0..level.len(), level.len(), &mut workers, span, budget, |next, part| {
        let (graph, ways) = level[part];
        if next.len() <= most {
            // One graph of order 10 can have over a hundred thousand remainders.
            let (mut seen, mut is_stopped) = (0u32, false);
            each_remainder(graph, order, 0, 0, &mut |rest| {
                seen += 1;
                is_stopped |= seen.is_multiple_of(1024) && budget.check().is_err();
                if is_stopped {
                    return;
                }
                let shape = cpu.run(
                    #[inline(always)]
                    || shape::of(&rest, order),
                );
                *next.entry(shape).or_default() += ways;
            });
        }
    })?;
    budget.check()?;
    if workers.iter().any(|next| next.len() > most) {
        return Err(Stop::Memory);
    }
    let mut merged = workers.pop().unwrap_or_default();
    for (graph, ways) in workers.into_iter().flatten() {
        *merged.entry(graph).or_default() += ways;
    }
    let mut next: Vec<_> = merged.into_iter().collect();
    next.sort_unstable();
    Ok(next)
}

/// Takes out each perfect matching through the first edge of the first row.
fn each_remainder(
    graph: Graph,
    order: usize,
    row: usize,
    taken: u16,
    visit: &mut dyn FnMut(Graph),
) {
    if row == order {
        return visit(graph);
    }
    let mut free = graph[row] & !taken;
    while free != 0 {
        let (edge, mut rest) = (free & free.wrapping_neg(), graph);
        rest[row] ^= edge;
        each_remainder(rest, order, row + 1, taken | edge, visit);
        free = if row == 0 { 0 } else { free ^ edge };
    }
}
