//! With one-way edges: the cheapest flow from where more edges end to where more begin, by
//! successive shortest paths.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use igolka_engines::{Budget, Stop};
use igolka_rules::route::{Moats, Network};

use crate::paths::{Exit, FAR};

/// Every vertex with an edge must lead to every other.
pub fn repeated_edges(
    network: &Network,
    exits: &[Vec<Exit>],
    budget: &Budget,
) -> Result<(Vec<u32>, Moats), Stop> {
    let (size, mut surpluses) = (exits.len(), network.surpluses());
    // Each way out has the flow that it adds to its edge.
    let mut ways: Vec<Vec<(Exit, i64)>> =
        exits.iter().map(|exits| exits.iter().map(|&exit| (exit, 1)).collect()).collect();
    for (exits, from) in exits.iter().zip(0..) {
        exits.iter().for_each(|exit| {
            ways[exit.to as usize].push((Exit { to: from, length: -exit.length, ..*exit }, -1))
        });
    }
    let (mut flows, mut prices) = (vec![0i64; network.edges.len()], vec![0i64; size]);
    let (mut distances, mut steps) = (vec![FAR; size], vec![(0, 0, 0); size]);
    for source in 0..size {
        while surpluses[source] < 0 {
            budget.check()?;
            let (mut waiting, mut touched) =
                (BinaryHeap::from([Reverse((0, source))]), vec![source]);
            distances[source] = 0;
            let (reach, sink) = loop {
                let Reverse((distance, vertex)) = waiting.pop().ok_or(Stop::Size)?;
                if surpluses[vertex] > 0 {
                    break (distance, vertex);
                } else if distance > distances[vertex] {
                    continue;
                }
                for &(exit, more) in &ways[vertex] {
                    let to = exit.to as usize;
                    let onward = distance + exit.length + prices[vertex] - prices[to];
                    if flows[exit.edge as usize] + more >= 0 && onward < distances[to] {
                        (distances[to], steps[to]) = (onward, (vertex, exit.edge as usize, more));
                        touched.push(to);
                        waiting.push(Reverse((onward, to)));
                    }
                }
            };
            for vertex in touched {
                prices[vertex] += std::mem::replace(&mut distances[vertex], FAR).min(reach) - reach;
            }
            let mut vertex = sink;
            while vertex != source {
                flows[steps[vertex].1] += steps[vertex].2;
                vertex = steps[vertex].0;
            }
            (surpluses[source], surpluses[sink]) = (surpluses[source] + 1, surpluses[sink] - 1);
        }
    }
    let mut moats = Moats::default();
    moats.prices = prices.into_iter().map(|price| 2 * price).collect();
    let repeated =
        (0..).zip(flows).flat_map(|(edge, flow)| std::iter::repeat_n(edge, flow as usize));
    Ok((repeated.collect(), moats))
}
