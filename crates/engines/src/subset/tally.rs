//! Exact counts from a search that uses symmetry.
//!
//! Take the solutions that meet an orbit O, in a part that the symmetries keep. By symmetry each
//! item of O lies in equally many of those with `hits` items in O. So search only the solutions that
//! hold one fixed item of O, and let each count for |O| / `hits`.

use std::collections::{BTreeMap, HashMap};

use num_bigint::BigUint;

use crate::ledger::Harvest;

#[derive(Default)]
pub(super) struct Tally {
    /// The size of the current orbit; 0 if solutions stand only for themselves.
    orbit: u32,
    /// Solutions by their hits, under the current orbit.
    recent: Vec<u128>,
    /// Solutions by orbit size and hits.
    settled: BTreeMap<(u32, usize), BigUint>,
    padded: HashMap<Padding, u64>,
}

/// A cover that has room for more items, whatever they are.
#[derive(PartialEq, Eq, Hash)]
struct Padding {
    orbit: u32,
    hits: usize,
    /// The spare items of weight 1, 2 and 4, and how many of the first kind lie in the orbit.
    spare: [u32; 3],
    inside: u32,
    left: usize,
}

impl Tally {
    pub fn weigh_by(&mut self, orbit: u32) {
        if orbit != self.orbit {
            self.settle_recent();
            self.orbit = orbit;
        }
    }

    #[inline(always)]
    pub fn add(&mut self, hits: usize, solutions: u32) {
        if self.recent.len() <= hits {
            self.recent.resize(hits + 1, 0);
        }
        self.recent[hits] += u128::from(solutions);
    }

    pub fn add_padded(&mut self, hits: usize, inside: u32, spare: [u32; 3], left: usize) {
        let padding = Padding { orbit: self.orbit, hits, spare, inside, left };
        *self.padded.entry(padding).or_default() += 1;
    }

    /// The number of solutions that these tallies, which make up a whole search, stand for.
    pub fn total(tallies: impl Iterator<Item = Self>) -> BigUint {
        let mut all = Harvest::default();
        tallies.for_each(|mut tally| tally.reap(&mut all));
        all.counts.into_iter().map(|((orbit, hits), solutions)| solutions * orbit / hits).sum()
    }

    pub fn reap(&mut self, harvest: &mut Harvest) {
        self.settle_recent();
        self.settle_padded();
        for ((orbit, hits), solutions) in std::mem::take(&mut self.settled) {
            let weight = if orbit == 0 { (1, 1) } else { (orbit, hits) };
            *harvest.counts.entry(weight).or_default() += solutions;
        }
    }

    pub fn sow(&mut self, harvest: &Harvest) {
        for (weight, solutions) in &harvest.counts {
            *self.settled.entry(*weight).or_default() += solutions;
        }
    }

    fn settle_recent(&mut self) {
        for (hits, solutions) in self.recent.drain(..).enumerate().filter(|entry| entry.1 > 0) {
            *self.settled.entry((self.orbit, hits)).or_default() += solutions;
        }
    }

    fn settle_padded(&mut self) {
        for (Padding { orbit, hits, spare, inside, left }, times) in self.padded.drain() {
            let [ones, twos, fours] = [spare[0] - inside, spare[1], spare[2]].map(binomials);
            for (more_hits, ways) in binomials(inside).iter().enumerate().take(left + 1) {
                let mut others = BigUint::ZERO;
                for (d, by_fours) in fours.iter().enumerate() {
                    for (c, by_twos) in twos.iter().enumerate() {
                        let light = left.checked_sub(more_hits + 4 * d + 2 * c);
                        if let Some(by_ones) = light.and_then(|light| ones.get(light)) {
                            others += by_ones * by_twos * by_fours;
                        }
                    }
                }
                *self.settled.entry((orbit, hits + more_hits)).or_default() +=
                    others * ways * times;
            }
        }
    }
}

/// Row `n` of Pascal's triangle.
fn binomials(n: u32) -> Vec<BigUint> {
    let mut row = vec![BigUint::from(1u8)];
    for k in 0..n {
        row.push(&row[k as usize] * (n - k) / (k + 1));
    }
    row
}
