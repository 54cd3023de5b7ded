//! Local search over partial Latin squares.
//!
//! A square must meet three kinds of *need*: a symbol in each cell, each symbol in each row, and
//! each in each column. An entry meets one of each. A step takes an open need and puts in the entry
//! that pushes out the fewest others. Pushing out two loses ground, so it is done only now and then.

use fastrand::Rng;
use igolka_engines::{Budget, IndexedSet, Lists, Stop};

use super::Flat;
use super::candidates::Candidates;

const NONE: u32 = u32::MAX;
const TICKS_A_STEP: u64 = 40;
const TICKS_AN_ENTRY: u64 = 4;
/// The chance of pushing out two falls from the first to the second in each turn.
const NOISE: [f32; 2] = [0.03, 0.004];
/// An entry that is pushed out stays out for up to this many steps.
const TENURE: u64 = 10;

pub struct Walk {
    order: usize,
    /// The needs that each entry meets: first its cell, and then its symbol in its row.
    entries: Vec<[u32; 3]>,
    /// The entries that meet each need.
    meeting: Lists,
    /// The entry that meets each need now.
    holders: Vec<u32>,
    open: IndexedSet,
    /// The step until which each entry stays out.
    barred: Vec<u64>,
    steps: u64,
    rng: Rng,
}

impl Walk {
    pub fn new(candidates: &Candidates, seed: u64) -> Self {
        let (order, needs) = (candidates.order, 3 * candidates.order.pow(2));
        let needs_of = |[row, column, symbol]: [usize; 3]| {
            [(row, column), (order + row, symbol), (2 * order + column, symbol)]
                .map(|(line, place)| (line * order + place) as u32)
        };
        let entries: Vec<_> = candidates.all().map(needs_of).collect();
        let mut met = Lists::empty(0);
        entries.iter().for_each(|&needs| met.push(needs));
        Self {
            order,
            meeting: met.transposed(needs),
            holders: vec![NONE; needs],
            open: IndexedSet::full(needs),
            barred: vec![0; entries.len()],
            entries,
            steps: 0,
            rng: Rng::with_seed(seed),
        }
    }

    pub fn advance(&mut self, ticks: u64, budget: &Budget) -> Result<Option<Flat>, Stop> {
        let (mut spent, mut noise) = (0, NOISE[0]);
        while let Some(need) = self.open.random(&mut self.rng) {
            self.steps += 1;
            if self.steps.is_multiple_of(4096) {
                budget.check()?;
                noise = NOISE[0] * (NOISE[1] / NOISE[0]).powf(spent as f32 / ticks as f32);
            }
            spent += TICKS_A_STEP + TICKS_AN_ENTRY * self.meeting.of(need).len() as u64;
            if spent > ticks {
                return Ok(None);
            }
            self.step(need, noise);
        }
        let symbol = |&entry: &u32| (self.entries[entry as usize][1] as usize % self.order) as u16;
        Ok(Some(self.holders[..self.order.pow(2)].iter().map(symbol).collect()))
    }

    fn step(&mut self, need: u32, noise: f32) {
        // The needs that an entry finds open, then random bits to break ties, then the entry.
        let (mut best, salt) = (0, self.rng.u32(..) | 1);
        for &entry in self.meeting.of(need) {
            let is_open = |need: u32| u64::from(self.holders[need as usize] == NONE);
            let open: u64 = self.entries[entry as usize].into_iter().map(is_open).sum();
            let open = open * u64::from(self.barred[entry as usize] < self.steps || open == 3);
            let luck = (entry ^ salt).wrapping_mul(salt) >> 16;
            best = best.max(open << 48 | u64::from(luck) << 32 | u64::from(entry));
        }
        if best >> 48 > 1 || (best >> 48 == 1 && self.rng.f32() < noise) {
            self.put(best as u32);
        }
    }

    fn put(&mut self, entry: u32) {
        for need in self.entries[entry as usize] {
            let holder = self.holders[need as usize];
            if holder != NONE {
                self.barred[holder as usize] = self.steps + self.rng.u64(..=TENURE);
                for opened in self.entries[holder as usize] {
                    self.holders[opened as usize] = NONE;
                    self.open.insert(opened);
                }
            }
            self.holders[need as usize] = entry;
            self.open.remove(need);
        }
    }
}
