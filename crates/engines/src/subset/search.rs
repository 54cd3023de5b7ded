//! Tree search for the solutions of one size, on all threads, with orbital branching.
//!
//! While a part is symmetric, it splits into the solutions that hold one item, and those that hold
//! nothing of that item's orbit (Ostrowski, Linderoth, Rossi and Smriglio, 2011). Parts without
//! symmetry go to a kernel.

use std::sync::Arc;

use num_bigint::BigUint;

use super::tally::Tally;
use super::trail::{Kernel, Part, Pick, Task, Trail};
use super::{Goal, Model};
use crate::bits::{self, MOST_BITS};
use crate::ledger::{Harvest, Stored};
use crate::shard::{Pool, Remainder, Worker};
use crate::{Budget, MILLISECOND, Stop, cover, packing};

/// Starting threads costs more than a search shorter than this gains.
const SOLO_TICKS: u64 = MILLISECOND / 2;
/// Local search has an eighth of each turn.
const OVERHEAD: f64 = 1.125;

pub(super) struct Search {
    model: Arc<Model>,
    /// The caller's number for each item.
    original: Vec<u32>,
    pub pool: Pool<Part>,
    explorers: Vec<Explorer>,
    threads: usize,
}

struct Explorer {
    model: Arc<Model>,
    kernel: Box<dyn Kernel>,
    trail: Trail,
}

impl Search {
    /// `name` tells it from another search for the same, which may be running beside it.
    pub fn new(
        model: &Model,
        task: Task,
        size: usize,
        name: &str,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let width = model.items().max(model.elements());
        if width > MOST_BITS {
            return Err(Stop::Size);
        }
        // Three bit matrices, and shards that each hold a path and a bit set.
        let bytes_a_thread = width * width.next_power_of_two() / 2 + 256 * (4 * size + width / 8);
        let threads = budget.threads().min(budget.memory() / (bytes_a_thread + model.bytes() + 1));
        if threads == 0 {
            return Err(Stop::Memory);
        }
        let (original, model) = match model.goal {
            Goal::Fewest => ((0..model.items() as u32).collect(), model.clone()),
            Goal::Most => {
                let order = packing::search_order(model);
                let model = model.renumbered(&order);
                (order, model)
            }
        };
        let symmetries = if task == Task::List { 0 } else { model.symmetries.len() as u8 };
        let root = Part {
            chosen: Vec::new(),
            allowed: bits::words_of(model.items(), 0..model.items() as u32),
            symmetries: (0..symmetries).collect(),
            orbit: None,
            head_start: None,
        };
        // A listing's solutions are not kept, so it starts afresh.
        let entry = budget
            .entry(|naming| model.name(naming.text(name)).with(&(task == Task::Count, size)))
            .filter(|_| task != Task::List);
        let model = Arc::new(model);
        let explorers = vec![Explorer::new(&model, Trail::new(task, size), budget)];
        Ok(Self {
            model,
            original,
            pool: Pool::new(root).kept(entry, OVERHEAD),
            explorers,
            threads,
        })
    }

    /// Returns whether the search is over.
    pub fn advance(&mut self, ticks: u64, budget: &Budget) -> Result<bool, Stop> {
        let until = self.pool.spent().saturating_add(ticks);
        if self.pool.spent() < SOLO_TICKS {
            if self.pool.advance(&mut self.explorers, ticks.min(SOLO_TICKS), budget)? {
                return Ok(true);
            } else if self.pool.spent() >= until {
                return Ok(false);
            }
        }
        while self.explorers.len() < self.threads {
            let first = &self.explorers[0].trail;
            let trail = Trail::new(first.task, first.size);
            self.explorers.push(Explorer::new(&self.model, trail, budget));
        }
        self.pool.advance(&mut self.explorers, until - self.pool.spent(), budget)
    }

    /// Hands over the solutions found since the last call.
    pub fn found(&mut self) -> impl Iterator<Item = Vec<u32>> {
        let found = self.explorers.iter_mut().flat_map(|explorer| explorer.trail.found.drain(..));
        found.map(|mut solution| {
            solution.iter_mut().for_each(|item| *item = self.original[*item as usize]);
            solution
        })
    }

    pub fn total(&mut self) -> BigUint {
        Tally::total(self.explorers.drain(..).map(|explorer| explorer.trail.tally))
    }
}

impl Explorer {
    fn new(model: &Arc<Model>, trail: Trail, budget: &Budget) -> Self {
        let kernel = match model.goal {
            Goal::Fewest => cover::kernel(model, budget),
            Goal::Most => packing::kernel(model, budget.cpu()),
        };
        Self { model: Arc::clone(model), kernel, trail }
    }

    fn split_by_orbit(&self, part: Part, item: u32, rest: &mut Vec<Remainder<Part>>) {
        let image =
            |symmetry: u8, item: u32| self.model.symmetries[usize::from(symmetry)][item as usize];
        let mut without = part.clone();
        let mut orbit = vec![item];
        bits::remove(&mut without.allowed, item);
        let mut next = 0;
        while let Some(&member) = orbit.get(next) {
            next += 1;
            for other in part.symmetries.iter().map(|&symmetry| image(symmetry, member)) {
                if bits::contains(&without.allowed, other) {
                    bits::remove(&mut without.allowed, other);
                    orbit.push(other);
                }
            }
        }
        // Any member stands for the orbit; the most symmetric one leaves the most to exploit.
        let fixers =
            |&member: &u32| part.symmetries.iter().filter(|&&s| image(s, member) == member).count();
        let item = orbit.iter().copied().rev().max_by_key(fixers).unwrap_or(item);
        let mut with = part;
        with.chosen.push(item);
        for &barred in self.model.conflicts.of(item).iter().chain([&item]) {
            bits::remove(&mut with.allowed, barred);
        }
        if self.trail.is_counting() && orbit.len() > 1 {
            // A tally weighs solutions by one orbit only.
            with.symmetries.clear();
            with.orbit = Some(bits::words_of(self.model.items(), orbit).into());
        } else {
            with.symmetries.retain(|&symmetry| image(symmetry, item) == item);
        }
        rest.extend([(with, 0.2), (without, 0.8)]);
    }
}

impl Worker for Explorer {
    type Shard = Part;

    fn run(&mut self, part: Part, ticks: u64, rest: &mut Vec<Remainder<Part>>) -> u64 {
        self.trail.enter(&part, ticks);
        let pick = match part.symmetries.is_empty() {
            true => Pick::Leaf,
            false => self.kernel.pick(&part, &mut self.trail),
        };
        match pick {
            Pick::Dead => {}
            Pick::Item(item) => {
                let head_start = self.trail.head_start.take();
                self.split_by_orbit(Part { head_start, ..part }, item, rest);
            }
            Pick::Leaf => self.kernel.explore(&part.allowed, 1.0, &mut self.trail),
        }
        rest.append(&mut self.trail.rest);
        self.trail.ticks + 1000
    }

    fn satisfied(&self) -> bool {
        self.trail.task == Task::Find && !self.trail.found.is_empty()
    }

    fn reap(&mut self, harvest: &mut Harvest) {
        self.trail.tally.reap(harvest);
        self.trail.found.drain(..).for_each(|solution| harvest.offer(0, solution.to_words()));
    }

    fn sow(&mut self, harvest: &Harvest) {
        self.trail.tally.sow(harvest);
        self.trail.found.extend(harvest.find.iter().filter_map(|find| Vec::from_words(&find.1)));
    }
}
