//! The cliques of a sparse graph of any size, one small neighbourhood at a time.
//!
//! When vertices are peeled by least degree, each has few neighbours that go after it, and every
//! clique lies among those of its first vertex (Eppstein, Löffler and Strash, 2010).

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use num_bigint::BigUint;

use super::tally::Tally;
use super::trail::{Part, Task, Trail};
use crate::bits::{self, MOST_BITS};
use crate::ledger::{Harvest, Naming, Stored, Words};
use crate::packing::reasoning;
use crate::shard::{Pool, Remainder, Worker};
use crate::{Budget, Cpu, Lists, MILLISECOND, Relation, Stop};

const OUTSIDE: u32 = u32::MAX;

/// Part of a graph, numbered from the last vertex to be peeled.
pub struct Neighbourhoods {
    original: Vec<u32>,
    /// Each vertex's lower neighbours, ascending.
    lower: Lists,
}

#[derive(Clone)]
enum Shard {
    Vertices(Range<u32>),
    Within(u32, Part),
}

impl Stored for Shard {
    fn write(&self, words: &mut Words) {
        match self {
            Self::Vertices(vertices) => (false, vertices.clone()).write(words),
            Self::Within(vertex, part) => (true, (*vertex, part.clone())).write(words),
        }
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        match bool::read(words)? {
            false => Range::read(words).map(Self::Vertices),
            true => Some(Self::Within(u32::read(words)?, Part::read(words)?)),
        }
    }
}

struct Scout<'a> {
    lower: &'a Lists,
    cpu: Cpu,
    /// The size of the cliques that are sought. A find raises it for all.
    size: &'a AtomicUsize,
    trail: Trail,
    best: Vec<u32>,
    /// Each vertex's place in the running neighbourhood.
    places: Vec<u32>,
    conflicts: Vec<u64>,
}

impl Neighbourhoods {
    /// `core` is the end of the order of [`crate::order::peeling`].
    pub fn new(graph: &Lists, core: &[u32]) -> Self {
        let original: Vec<u32> = core.iter().rev().copied().collect();
        let mut number = vec![OUTSIDE; graph.size()];
        original.iter().zip(0..).for_each(|(&vertex, new)| number[vertex as usize] = new);
        let (mut lower, mut list) = (Lists::default(), Vec::new());
        for (&vertex, own) in original.iter().zip(0..) {
            list.extend(
                graph
                    .of(vertex)
                    .iter()
                    .map(|&other| number[other as usize])
                    .filter(|&other| other < own),
            );
            list.sort_unstable();
            lower.push(list.drain(..));
        }
        Self { original, lower }
    }

    /// Replaces a clique by the largest, or by the largest that is found in `ticks`.
    pub fn enlarge(&self, clique: &mut Vec<u32>, ticks: u64, budget: &Budget) -> Result<(), Stop> {
        let size = AtomicUsize::new(clique.len() + 1);
        let (scouts, outcome) = self.search(Task::Find, &size, ticks, budget);
        if let Some(scout) =
            scouts.iter().filter(|s| s.best.len() > clique.len()).max_by_key(|s| s.best.len())
        {
            *clique = scout.best.iter().map(|&vertex| self.original[vertex as usize]).collect();
        }
        outcome
    }

    /// Counts the cliques of a size, which is not 0.
    pub fn count(&self, size: usize, budget: &Budget) -> Result<BigUint, Stop> {
        let size = AtomicUsize::new(size);
        let (scouts, outcome) = self.search(Task::Count, &size, u64::MAX, budget);
        outcome.map(|()| Tally::total(scouts.into_iter().map(|scout| scout.trail.tally)))
    }

    fn search<'a>(
        &'a self,
        task: Task,
        size: &'a AtomicUsize,
        ticks: u64,
        budget: &Budget,
    ) -> (Vec<Scout<'a>>, Result<(), Stop>) {
        let (lower, mut scouts) = (&self.lower, Vec::new());
        let widest = lower.iter().map(<[u32]>::len).max().unwrap_or(0);
        if widest > MOST_BITS {
            return (scouts, Err(Stop::Size));
        }
        let affordable = (budget.memory() / 2 / (4 * lower.size() + widest * widest + 1)).max(1);
        let sought = (task == Task::Count, size.load(Ordering::Relaxed));
        let name = |naming: Naming| naming.text("cliques").lists(lower).with(&sought);
        // A search that its caller will cut short is no part of a plan.
        let entry = if ticks == u64::MAX { budget.entry(name) } else { None };
        let mut pool = Pool::new(Shard::Vertices(0..lower.size() as u32)).kept(entry, 1.0);
        let (mut threads, mut turn) = (1, MILLISECOND / 2);
        while pool.spent() < ticks {
            scouts.resize_with(threads, || Scout {
                lower,
                cpu: budget.cpu(),
                size,
                trail: Trail::new(task, 0),
                best: Vec::new(),
                places: vec![OUTSIDE; lower.size()],
                conflicts: Vec::new(),
            });
            match pool.advance(&mut scouts, turn, budget) {
                Ok(false) => {
                    (threads, turn) =
                        (budget.threads().min(affordable), (2 * turn).min(200 * MILLISECOND))
                }
                end => return (scouts, end.map(drop)),
            }
            if task == Task::Find {
                budget.report(|progress| progress.best = Some(size.load(Ordering::Relaxed) - 1));
            }
        }
        (scouts, Err(Stop::Size))
    }
}

impl Scout<'_> {
    /// Searches the cliques whose highest vertex is this one, or a part of them. Returns the ticks.
    fn explore(
        &mut self,
        vertex: u32,
        mut part: Option<Part>,
        ticks: u64,
        rest: &mut Vec<Remainder<Shard>>,
    ) -> u64 {
        let (around, mut used) = (self.lower.of(vertex), 10);
        if around.len() + 1 < self.size.load(Ordering::Relaxed) {
            return used;
        }
        let (all, words) =
            (bits::words_of(around.len(), 0..around.len() as u32), around.len().div_ceil(64));
        self.conflicts.clear();
        around.iter().zip(0..).for_each(|(&other, place)| self.places[other as usize] = place);
        for (&other, place) in around.iter().zip(0..) {
            self.conflicts.extend(&all);
            bits::remove(&mut self.conflicts[place as usize * words..], place);
            used += 100 + 2 * self.lower.of(other).len() as u64;
            for friend in self
                .lower
                .of(other)
                .iter()
                .map(|&v| self.places[v as usize])
                .filter(|&p| p != OUTSIDE)
            {
                bits::remove(&mut self.conflicts[place as usize * words..], friend);
                bits::remove(&mut self.conflicts[friend as usize * words..], place);
            }
        }
        around.iter().for_each(|&other| self.places[other as usize] = OUTSIDE);
        let mut kernel = reasoning::kernel(around.len(), &self.conflicts, self.cpu);
        let part = part.get_or_insert(Part {
            chosen: Vec::new(),
            allowed: all,
            symmetries: Vec::new(),
            orbit: None,
            head_start: None,
        });
        loop {
            self.trail.size = self.size.load(Ordering::Relaxed) - 1;
            self.trail.enter(part, ticks);
            kernel.explore(&part.allowed, 1.0, &mut self.trail);
            used += self.trail.ticks;
            let Some(found) = self.trail.found.pop() else { break };
            self.best = found.iter().map(|&place| around[place as usize]).chain([vertex]).collect();
            self.size.fetch_max(self.best.len() + 1, Ordering::Relaxed);
            self.trail.found.clear();
            self.trail.rest.clear();
        }
        rest.extend(
            self.trail.rest.drain(..).map(|(part, share)| (Shard::Within(vertex, part), share)),
        );
        used
    }
}

impl Worker for Scout<'_> {
    type Shard = Shard;

    fn run(&mut self, shard: Shard, ticks: u64, rest: &mut Vec<Remainder<Shard>>) -> u64 {
        let mut vertices = match shard {
            Shard::Within(vertex, part) => return self.explore(vertex, Some(part), ticks, rest),
            Shard::Vertices(vertices) => vertices,
        };
        let mut used = 0;
        while let Some(vertex) = (used < ticks).then(|| vertices.next()).flatten() {
            used += self.explore(vertex, None, ticks, rest);
        }
        let middle = vertices.start.midpoint(vertices.end);
        let halves = [vertices.start..middle, middle..vertices.end]
            .into_iter()
            .filter(|half| !half.is_empty());
        rest.extend(halves.map(|half| (Shard::Vertices(half.clone()), half.len() as f32)));
        let total: f32 = rest.iter().map(|(_, share)| share).sum();
        rest.iter_mut().for_each(|(_, share)| *share /= total.max(1.0));
        used
    }

    fn reap(&mut self, harvest: &mut Harvest) {
        self.trail.tally.reap(harvest);
        harvest.floor = harvest.floor.max(self.size.load(Ordering::Relaxed));
        if !self.best.is_empty() {
            harvest.offer(self.best.len(), self.best.to_words());
        }
    }

    fn sow(&mut self, harvest: &Harvest) {
        self.trail.tally.sow(harvest);
        self.size.fetch_max(harvest.floor, Ordering::Relaxed);
        if let Some(best) = harvest.find.as_ref().and_then(|find| Vec::from_words(&find.1)) {
            self.best = best;
        }
    }
}
