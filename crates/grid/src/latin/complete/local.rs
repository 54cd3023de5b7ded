//! Local search over partial Latin squares.
//!
//! A square must meet three kinds of *need*: a symbol in each cell, each symbol in each row, and
//! each in each column. An entry meets one of each. A step takes an open need and puts in the entry
//! that gains most, pushing out the one or two in its way. Needs weigh more each time they are
//! found open, so the search never settles.

use fastrand::Rng;
use igolka_engines::{Budget, IndexedSet, Lists, Stop};

use super::Flat;
use super::candidates::Candidates;

const NONE: u32 = u32::MAX;
const TICKS_A_STEP: u64 = 60;
const TICKS_AN_ENTRY: u64 = 4;

pub struct Walk {
    order: usize,
    /// The needs that each entry meets: first its cell, and then its symbol in its row.
    entries: Vec<[u32; 3]>,
    /// The entries that meet each need.
    meeting: Lists,
    /// The entry that meets each need now.
    holders: Vec<u32>,
    open: IndexedSet,
    weights: Vec<i64>,
    /// What an entry gains by taking each need: its weight, or less that of the two it would open.
    gains: Vec<i64>,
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
            weights: vec![1; needs],
            gains: vec![1; needs],
            barred: vec![0; entries.len()],
            entries,
            steps: 0,
            rng: Rng::with_seed(seed),
        }
    }

    pub fn advance(&mut self, ticks: u64, budget: &Budget) -> Result<Option<Flat>, Stop> {
        let mut spent = 0;
        while let Some(need) = self.open.random(&mut self.rng) {
            self.steps += 1;
            if self.steps.is_multiple_of(4096) {
                budget.check()?;
            }
            spent += TICKS_A_STEP + TICKS_AN_ENTRY * self.meeting.of(need).len() as u64;
            if spent > ticks {
                return Ok(None);
            }
            self.step(need);
        }
        let symbol = |&entry: &u32| (self.entries[entry as usize][1] as usize % self.order) as u16;
        Ok(Some(self.holders[..self.order.pow(2)].iter().map(symbol).collect()))
    }

    fn step(&mut self, need: u32) {
        let mut best = (i64::MIN, NONE);
        for &entry in self.meeting.of(need) {
            let gain: i64 =
                self.entries[entry as usize].iter().map(|&it| self.gains[it as usize]).sum();
            // The low bits break ties at random.
            let score = gain << 8 | i64::from(self.rng.u8(..));
            if score > best.0 && self.barred[entry as usize] < self.steps {
                best = (score, entry);
            }
        }
        if best.0 >= 0 {
            self.put(best.1);
        } else {
            self.weights[need as usize] += 1;
            self.gains[need as usize] += 1;
        }
    }

    fn put(&mut self, entry: u32) {
        let needs = self.entries[entry as usize];
        for need in needs {
            let holder = self.holders[need as usize];
            if holder != NONE {
                self.barred[holder as usize] = self.steps + self.rng.u64(1..4);
                for opened in self.entries[holder as usize] {
                    self.holders[opened as usize] = NONE;
                    self.gains[opened as usize] = self.weights[opened as usize];
                    self.open.insert(opened);
                }
            }
        }
        let weight: i64 = needs.iter().map(|&need| self.weights[need as usize]).sum();
        for need in needs {
            self.holders[need as usize] = entry;
            self.gains[need as usize] = self.weights[need as usize] - weight;
            self.open.remove(need);
        }
    }
}
