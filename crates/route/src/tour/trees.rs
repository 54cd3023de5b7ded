//! Held and Karp's bound. A tour is a spanning tree of all the cities but one, and two legs to that
//! one; a toll on every city changes all tours alike, but not the cheapest such tree.
//!
//! The tolls are tuned on the near legs. The bound is then taken over all legs, in integers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use igolka_engines::Budget;

use super::space::Space;
use super::{Costs, MOST_EVOLVED, Neighbours, Standing};
use crate::sets::Sets;

/// Tolls are whole numbers of these parts of a unit.
const PARTS: i64 = 64;
/// Up to this many cities, trying every pair is as quick as a k-d tree.
const DENSE: usize = 400;

struct Trees<'a> {
    costs: &'a Costs,
    /// The city that is left out of the tree: the last, which may be the spare one.
    apart: u32,
    tolls: Vec<i64>,
}

/// With no rounds it is the plain tree's bound, which is found whatever the budget.
pub fn bound(
    costs: &Costs,
    near: &Neighbours,
    standing: &Standing,
    rounds: usize,
    budget: &Budget,
) -> i64 {
    let size = costs.size();
    let mut trees = Trees { costs, apart: size as u32 - 1, tolls: vec![0; size] };
    let mut sparse: Vec<Vec<(u32, i64)>> = vec![Vec::new(); size];
    let apart = trees.apart;
    let widen = |sparse: &mut Vec<Vec<(u32, i64)>>, [a, b]: [u32; 2]| {
        if a.max(b) != apart && sparse[a as usize].iter().all(|leg| leg.0 != b) {
            sparse[a as usize].push((b, PARTS * costs.between(a, b)));
            sparse[b as usize].push((a, PARTS * costs.between(a, b)));
        }
    };
    for city in (0..apart).filter(|_| rounds > 0) {
        let count = if size > MOST_EVOLVED { 5 } else { usize::MAX };
        near.of(city).iter().take(count).for_each(|near| widen(&mut sparse, [city, near.city]));
    }
    // With a tour among the legs, no tolls can promise more than its length.
    standing
        .tour
        .windows(2)
        .filter(|_| rounds > 0)
        .for_each(|leg| widen(&mut sparse, [leg[0], leg[1]]));
    let steps = (4_000_000 / size).clamp(8, 40 + size / 20).min(100);
    let (mut best, mut pace, mut drift) = (0, 1.0, vec![0.0; size]);
    for round in 0..=rounds {
        let legs = trees.of_all_legs();
        best = best.max(trees.weigh(&legs).0);
        if round == rounds || best > i128::from(standing.ceiling() - 1) * i128::from(PARTS) {
            break;
        }
        legs.into_iter().for_each(|leg| widen(&mut sparse, leg));
        for _ in 0..steps {
            let (weight, excess) = trees.weigh(&trees.of_sparse_legs(&sparse));
            drift
                .iter_mut()
                .zip(excess)
                .for_each(|(drift, excess)| *drift = 0.5 * (*drift + excess));
            let gap = (PARTS as f64 * standing.length as f64 - weight as f64).max(PARTS as f64);
            let stride = pace * gap / drift.iter().map(|drift| drift * drift).sum::<f64>().max(1.0);
            let tolls = trees.tolls.iter_mut().zip(&drift);
            tolls.for_each(|(toll, drift)| *toll += (stride * drift).clamp(-1e12, 1e12) as i64);
            pace *= 0.01f64.powf(1.0 / (rounds * steps) as f64);
            if budget.check().is_err() {
                break;
            }
        }
        if budget.check().is_err() {
            best = best.max(trees.weigh(&trees.of_all_legs()).0);
            break;
        }
    }
    ((best + i128::from(PARTS) - 1) / i128::from(PARTS)).min(i64::MAX.into()) as i64
}

impl Trees<'_> {
    fn price(&self, a: u32, b: u32) -> i64 {
        PARTS * self.costs.between(a, b) + self.tolls[a as usize] + self.tolls[b as usize]
    }

    /// The bound that a cheapest tree gives, and how many legs each city has beyond two.
    fn weigh(&self, tree: &[[u32; 2]]) -> (i128, Vec<f64>) {
        let mut cheapest = [(i64::MAX, 0); 2];
        for leg in (0..self.apart).map(|city| (self.price(city, self.apart), city)) {
            cheapest = [cheapest[0].min(leg), cheapest[0].max(leg).min(cheapest[1])];
        }
        let tolls: i128 = self.tolls.iter().map(|&toll| i128::from(toll)).sum();
        let mut weight = self.costs.discounts() * i128::from(PARTS) - 2 * tolls;
        let mut excess = vec![-2.0; self.tolls.len()];
        for [a, b] in tree.iter().copied().chain(cheapest.map(|leg| [leg.1, self.apart])) {
            weight += i128::from(self.price(a, b));
            excess[a as usize] += 1.0;
            excess[b as usize] += 1.0;
        }
        (weight, excess)
    }

    fn of_sparse_legs(&self, sparse: &[Vec<(u32, i64)>]) -> Vec<[u32; 2]> {
        let (mut tree, mut waiting) =
            (Vec::with_capacity(sparse.len()), BinaryHeap::from([Reverse((0, 0))]));
        let mut nearest = vec![(i64::MAX, 0); sparse.len()];
        while let Some(Reverse((_, city))) = waiting.pop() {
            let (price, from) = std::mem::replace(&mut nearest[city as usize], (i64::MIN, 0));
            if price != i64::MIN {
                tree.extend((city != 0).then_some([from, city]));
                for &(to, cost) in &sparse[city as usize] {
                    let price = cost + self.tolls[city as usize] + self.tolls[to as usize];
                    if price < nearest[to as usize].0 {
                        nearest[to as usize] = (price, city);
                        waiting.push(Reverse((price, to)));
                    }
                }
            }
        }
        tree
    }

    fn of_all_legs(&self) -> Vec<[u32; 2]> {
        if self.apart as usize > DENSE && !self.costs.space().is_empty() {
            return self.in_space();
        }
        let mut outside: Vec<_> = (1..self.apart).map(|city| (i64::MAX, city, 0)).collect();
        let (mut tree, mut last) = (Vec::new(), 0);
        while !outside.is_empty() {
            let mut next = (i64::MAX, 0);
            for (place, nearest) in outside.iter_mut().enumerate() {
                *nearest = (*nearest).min((self.price(last, nearest.1), nearest.1, last));
                next = next.min((nearest.0, place));
            }
            let (_, city, from) = outside.swap_remove(next.1);
            tree.push([from, city]);
            last = city;
        }
        tree
    }

    /// Borůvka's method: each part takes its cheapest leg out, which a k-d tree finds.
    fn in_space(&self) -> Vec<[u32; 2]> {
        const MIXED: u32 = u32::MAX;
        let (size, points) = (self.apart as usize, self.costs.space());
        let space = Space::new(points, (0..self.apart).collect());
        let mut parts = Sets::new(size);
        let forced = self.costs.forced().iter().copied();
        let mut tree: Vec<_> =
            forced.filter(|&[a, b]| a.max(b) < self.apart && parts.join(a, b)).collect();
        // For each box, its least toll, and the part that all its cities are in.
        let (mut summaries, mut pending) = (vec![(0, MIXED); space.boxes.len()], Vec::new());
        // No leg out of a city's part is cheaper than this, and parts only grow.
        let mut floors = vec![i64::MIN; size];
        while tree.len() + 1 < size {
            let part_of: Vec<u32> = (0..self.apart).map(|city| parts.find(city)).collect();
            let merge =
                |a: (i64, u32), b: (i64, u32)| (a.0.min(b.0), if a.1 == b.1 { a.1 } else { MIXED });
            for (node, bounds) in space.boxes.iter().enumerate().rev() {
                let own = space
                    .within(bounds)
                    .iter()
                    .map(|&it| (self.tolls[it as usize], part_of[it as usize]));
                summaries[node] = match bounds.second {
                    0 => own.reduce(merge).unwrap_or((0, MIXED)),
                    second => merge(summaries[node + 1], summaries[second as usize]),
                };
            }
            let mut cheapest = vec![(i64::MAX, [0; 2]); size];
            for &city in &space.cities {
                let (part, point) = (part_of[city as usize], points[city as usize]);
                let best = &mut cheapest[part as usize];
                pending.extend((floors[city as usize] < best.0).then_some(0));
                while let Some(node) = pending.pop() {
                    let (bounds, (toll, owner)) = (&space.boxes[node], summaries[node]);
                    let least = || PARTS * (bounds.away(point).sqrt() as i64 - 1).max(0) + toll;
                    if owner == part || least() + self.tolls[city as usize] >= best.0 {
                        continue;
                    } else if bounds.second > 0 {
                        let (first, second) = (node + 1, bounds.second as usize);
                        let is_nearer =
                            space.boxes[first].away(point) < space.boxes[second].away(point);
                        pending.extend(if is_nearer { [second, first] } else { [first, second] });
                        continue;
                    }
                    for &other in
                        space.within(bounds).iter().filter(|&&it| part_of[it as usize] != part)
                    {
                        *best = (*best).min((self.price(city, other), [city, other]));
                    }
                }
                floors[city as usize] = floors[city as usize].max(best.0);
            }
            cheapest.retain(|leg| leg.0 < i64::MAX);
            cheapest.sort_unstable();
            tree.extend(cheapest.into_iter().map(|leg| leg.1).filter(|&[a, b]| parts.join(a, b)));
        }
        tree
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use igolka_rules::route::{Metric, Points};

    use super::*;
    use crate::tour::Ends;

    #[test]
    fn the_tree_in_space_is_as_cheap_as_that_of_every_pair() {
        let mut rng = Rng::with_seed(1);
        let metrics = [
            Metric::Straight,
            Metric::GreatCircle,
            Metric::Geo,
            Metric::Att,
            Metric::Maximum,
            Metric::Manhattan,
        ];
        for metric in metrics.repeat(3) {
            let points =
                (0..150).map(|_| [0; 2].map(|_| f64::from(rng.i32(-40..40)) / 2.0)).collect();
            let ends = Ends { fixed: &[[3, 77]], ..Ends::default() };
            let costs = Costs::of_points(&Points::new(metric, points), ends);
            let tolls = (0..150).map(|_| rng.i64(0..=8 * costs.between(0, 1))).collect();
            let trees = Trees { costs: &costs, apart: 149, tolls };
            assert_eq!(
                trees.weigh(&trees.in_space()).0,
                trees.weigh(&trees.of_all_legs()).0,
                "{metric:?}"
            );
        }
    }
}
