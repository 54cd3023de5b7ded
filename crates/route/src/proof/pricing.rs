//! What the edges outside the programme would cost at its prices, exactly.

use foldhash::{HashMap, HashMapExt};

use super::polytope::{Polytope, SMALL_SET};
use crate::linear::{Prices, Programme, UNIT};
use crate::tour::Costs;

/// The edges that the programme lacks and whose reduced cost is below `limit`, with that cost.
pub fn edges_below(
    limit: i128,
    costs: &Costs,
    polytope: &Polytope,
    programme: &Programme,
    prices: &Prices,
) -> Vec<(i128, [u32; 2])> {
    // An edge leaves a set once for each end in it, less twice if it has both.
    let size = costs.size();
    let mut of_cities = prices.of_rows[..size].to_vec();
    let mut of_sets: HashMap<&[u32], i128> = HashMap::new();
    for (row, &price) in programme.rows().iter().zip(&prices.of_rows).filter(|it| *it.1 != 0) {
        row.sets.iter().for_each(|set| *of_sets.entry(set).or_default() += price);
    }
    let mut around = vec![Vec::new(); size];
    for (set, price) in of_sets {
        for &city in set {
            around[city as usize].push((set, 2 * price));
            of_cities[city as usize] += if set.len() > SMALL_SET { price } else { 0 };
        }
    }
    let (mut edges, mut shared, mut present) = (Vec::new(), vec![0; size], vec![usize::MAX; size]);
    for a in 0..size {
        shared.fill(0);
        for &(set, price) in &around[a] {
            set.iter().for_each(|&b| shared[b as usize] += price);
        }
        polytope.neighbours(a).for_each(|b| present[b] = a);
        for b in (a + 1..size).filter(|&b| present[b] != a) {
            let cost = costs.between(a as u32, b as u32);
            let reduced = i128::from(cost) * UNIT - of_cities[a] - of_cities[b] + shared[b];
            if reduced < limit && !Costs::is_barred(cost) {
                edges.push((reduced, [a as u32, b as u32]));
            }
        }
    }
    edges
}
