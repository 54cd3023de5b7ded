//! A population of tours under edge assembly. Each tour gives way to the child that saves most
//! length for the variety that it costs (Nagata and Kobayashi).

use fastrand::Rng;
use igolka_engines::Budget;
use igolka_engines::threads::in_parallel;

use super::crossover::{Change, Crossover};
use super::{Costs, Kernighan, Neighbours, Standing, greedy, order};

/// It ends after so many generations with no new best tour.
const STAGNATION: usize = 40;
const BYTES_A_CITY: usize = 32;

struct Member {
    links: Vec<[u32; 2]>,
    length: i64,
}

/// How many members have each leg, listed under its smaller end.
struct Census {
    counts: Vec<Vec<(u32, u32)>>,
    /// What a leg that so many have adds to the entropy.
    entropies: Vec<f64>,
}

impl Census {
    fn count(&mut self, [a, b]: [u32; 2], more: i32) {
        let counts = &mut self.counts[a.min(b) as usize];
        match counts.iter().position(|it| it.0 == a.max(b)) {
            Some(place) if counts[place].1 == 1 && more < 0 => _ = counts.swap_remove(place),
            Some(place) => counts[place].1 = counts[place].1.wrapping_add_signed(more),
            None => counts.push((a.max(b), 1)),
        }
    }

    fn entropy_lost(&self, change: &Change) -> f64 {
        let lost = |&[a, b]: &[u32; 2], more: isize| {
            let count = self.counts[a.min(b) as usize].iter().find(|it| it.0 == a.max(b));
            let count = count.map_or(0, |it| it.1 as usize);
            self.entropies[count] - self.entropies[count.wrapping_add_signed(more)]
        };
        let dropped = change.dropped.iter().map(|leg| lost(leg, -1));
        dropped.chain(change.added.iter().map(|leg| lost(leg, 1))).sum()
    }
}

/// The best tour of a new population, or the standing one. Threads do not change it.
pub fn best(costs: &Costs, near: &Neighbours, standing: &Standing, budget: &Budget) -> Vec<u32> {
    let (size, mut rng) = (costs.size(), Rng::with_seed(budget.seed()));
    let wanted = (size / 4).max(size.min(200) / 2).clamp(16, 300);
    let count = wanted.min(budget.memory() / 2 / (BYTES_A_CITY * size)).max(2);
    let threads = budget.threads().min(1 + size / 100);
    let mut members: Vec<Member> =
        (0..count).map(|_| Member { links: Vec::new(), length: 0 }).collect();
    let seeds: Vec<u64> = members.iter().map(|_| rng.u64(..)).collect();
    let founded = in_parallel(
        &mut vec![(); threads],
        members.iter_mut().zip(seeds),
        budget,
        |(), (member, seed)| {
            *member = founder(costs, near, seed, budget);
        },
    );
    if founded.is_err() {
        return standing.tour.clone();
    }
    let entropy = |have: usize| {
        if have == 0 { 0.0 } else { -(have as f64) * (have as f64 / count as f64).ln() }
    };
    let mut census = Census {
        counts: vec![Vec::new(); size],
        entropies: (0..=count + 1).map(entropy).collect(),
    };
    for (links, city) in members.iter().flat_map(|member| member.links.iter().zip(0..)) {
        links.iter().filter(|&&to| to > city).for_each(|&to| census.count([city, to], 1));
    }
    let mut breeders: Vec<_> = (0..threads).map(|_| Crossover::new(costs, near)).collect();
    let (mut least, mut stagnant, mut barren) = (i64::MAX, 0, 0);
    while stagnant < STAGNATION && barren < 3 && least > standing.bound && budget.check().is_ok() {
        rng.shuffle(&mut members);
        let mut changes: Vec<(u64, Change)> =
            (0..count).map(|_| (rng.u64(..), Change::default())).collect();
        _ = in_parallel(
            &mut breeders,
            changes.iter_mut().enumerate(),
            budget,
            |breeder, (at, (seed, chosen))| {
                let (mother, father, mut best) = (&members[at], &members[(at + 1) % count], 0.0);
                breeder.breed(&mother.links, &father.links, &mut Rng::with_seed(*seed), |change| {
                    if change.cost < 0 && mother.length + change.cost != father.length {
                        let merit = -change.cost as f64 / census.entropy_lost(change).max(1e-9);
                        if merit > best {
                            best = merit;
                            chosen.clone_from(change);
                        }
                    }
                });
            },
        );
        barren += 1;
        for (member, (_, change)) in members.iter_mut().zip(&changes).filter(|it| it.1.1.cost < 0) {
            change.apply(&mut member.links);
            change.dropped.iter().for_each(|&leg| census.count(leg, -1));
            change.added.iter().for_each(|&leg| census.count(leg, 1));
            (member.length, barren) = (member.length + change.cost, 0);
        }
        let now = members.iter().map(|member| member.length).fold(least, i64::min);
        (stagnant, least) = (if now < least { 0 } else { stagnant + 1 }, now);
        crate::report(standing.scale, least.min(standing.length), standing.bound, budget);
    }
    members.iter().min_by_key(|member| member.length).map_or(Vec::new(), |best| order(&best.links))
}

/// A random tour that no single step improves.
fn founder(costs: &Costs, near: &Neighbours, seed: u64, budget: &Budget) -> Member {
    let mut search =
        Kernighan::new(costs, near, &greedy::tour(costs, near, Some(&mut Rng::with_seed(seed))));
    search.depth = 1;
    // The caller sees for itself that time is up.
    _ = search.settle(budget);
    let tour = search.tour();
    let mut links = vec![[0; 2]; tour.len()];
    for (place, &city) in tour.iter().enumerate() {
        links[city as usize] = [tour.len() - 1, 1].map(|step| tour[(place + step) % tour.len()]);
    }
    Member { links, length: costs.length(&tour) }
}
