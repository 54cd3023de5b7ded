//! Pairs off the odd vertices by shortest paths. The matching sees only near pairs, and is made
//! again with any other pair that its prices are too high for.

use igolka_engines::{Budget, Stop};
use igolka_rules::route::Moats;

use super::blossom::{Pair, cheapest_matching};
use crate::paths::{Exit, Paths};

const NEAREST: usize = 8;

pub fn repeated_edges(
    exits: &[Vec<Exit>],
    odd: &[u32],
    budget: &Budget,
) -> Result<(Vec<u32>, Moats), Stop> {
    let mut paths = Paths::new(exits);
    let mut places = vec![None; exits.len()];
    odd.iter().zip(0..).for_each(|(&vertex, place)| places[vertex as usize] = Some(place));
    let pair = |one: u32, (vertex, distance): (u32, i64)| {
        let other = places[vertex as usize].filter(|&other| other != one)?;
        Some(Pair { ends: [one.min(other), one.max(other)], cost: 2 * distance })
    };
    let mut pairs = along_a_tree(exits, &places, odd);
    for (&vertex, one) in odd.iter().zip(0..) {
        budget.check()?;
        pairs.extend(paths.from(vertex).filter_map(|reached| pair(one, reached)).take(NEAREST));
    }
    loop {
        pairs.sort_unstable();
        pairs.dedup_by_key(|pair| pair.ends);
        let (matched, moats) = cheapest_matching(odd.len(), &pairs, budget)?;
        let (depths, known) = (moats.depths(), pairs.len());
        for (&vertex, one) in odd.iter().zip(0..) {
            budget.check()?;
            let near = paths
                .from(vertex)
                .take_while(|reached| i128::from(reached.1) < depths[one as usize]);
            let is_too_near = |pair: &Pair| {
                !moats.allows(&depths, pair.ends.map(|end| end as usize), pair.cost / 2)
            };
            pairs.extend(
                near.filter_map(|reached| pair(one, reached)).filter(is_too_near).take(NEAREST),
            );
        }
        if pairs.len() == known {
            let path = |[a, b]: [u32; 2]| {
                paths.between(odd[a as usize], odd[b as usize]).unwrap_or_default()
            };
            return Ok((matched.into_iter().flat_map(path).map(|step| step.1).collect(), moats));
        }
    }
}

/// Some perfect matching, by paths in a spanning tree, so that the near pairs are sure to have one.
fn along_a_tree(exits: &[Vec<Exit>], places: &[Option<u32>], odd: &[u32]) -> Vec<Pair> {
    let mut order: Vec<(u32, usize, i64)> =
        odd.first().map(|&root| (root, 0, 0)).into_iter().collect();
    let mut seen = vec![false; exits.len()];
    order.iter().for_each(|root| seen[root.0 as usize] = true);
    for place in 0.. {
        let Some(&(vertex, ..)) = order.get(place) else { break };
        let onward = exits[vertex as usize]
            .iter()
            .filter(|exit| !std::mem::replace(&mut seen[exit.to as usize], true));
        order.extend(onward.map(|exit| (exit.to, place, exit.length)));
    }
    let mut single: Vec<_> =
        order.iter().map(|it| places[it.0 as usize].map(|odd| (odd, 0))).collect();
    let mut pairs = Vec::new();
    for (place, &(_, parent, length)) in order.iter().enumerate().skip(1).rev() {
        let Some((one, far)) = single[place] else { continue };
        match single[parent].take() {
            Some((other, rest)) => pairs.push(Pair {
                ends: [one.min(other), one.max(other)],
                cost: 2 * (far + length + rest),
            }),
            None => single[parent] = Some((one, far + length)),
        }
    }
    pairs
}
