//! Branch and bound over any tree, on all threads and with pauses.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use igolka_engines::ledger::{Entry, Harvest, Stored};
use igolka_engines::shard::{Pool, Remainder, Worker};
use igolka_engines::{Budget, Cpu, Stop};

use super::Solution;

/// Local search has an eighth of each turn.
const OVERHEAD: f64 = 1.125;

/// A tree whose leaves hold every solution, up to symmetry. Each thread has a clone.
pub(super) trait Tree: Clone + Send {
    type Node: Stored + Clone + Send;

    fn root(&self) -> Self::Node;

    /// Between them, the children and what `hunt` is told must keep the node's best solution, if
    /// that reaches the target. The most promising child comes first. Inline it, so that it is
    /// compiled for the processor at hand.
    fn expand(&mut self, node: Self::Node, hunt: &mut Hunt, children: &mut Vec<Self::Node>);
}

/// What one thread seeks, and what it has found.
#[derive(Default)]
pub(super) struct Hunt {
    /// Solutions below this value are of no interest. It only rises.
    pub target: usize,
    pub ticks: u64,
    found: Option<(usize, Solution)>,
}

impl Hunt {
    pub fn offer(&mut self, value: usize, solution: impl FnOnce() -> Solution) {
        if value >= self.target {
            (self.target, self.found) = (value + 1, Some((value, solution())));
        }
    }
}

struct Hunter<T: Tree> {
    tree: T,
    hunt: Hunt,
    stack: Vec<T::Node>,
    /// For each expanded node that has children on the stack: where they start, and the share of each.
    families: Vec<(usize, f32)>,
    target: Arc<AtomicUsize>,
    bound: usize,
    cpu: Cpu,
}

impl<T: Tree> Worker for Hunter<T> {
    type Shard = T::Node;

    fn run(&mut self, shard: T::Node, ticks: u64, rest: &mut Vec<Remainder<T::Node>>) -> u64 {
        let Self { tree, hunt, stack, families, .. } = self;
        (hunt.target, hunt.ticks) = (self.target.load(Ordering::Relaxed), 0);
        stack.push(shard);
        families.push((0, 1.0));
        self.cpu.run(
            #[inline(always)]
            || {
                while hunt.ticks < ticks
                    && let Some(node) = stack.pop()
                {
                    let elders = stack.len();
                    let share = families.last().map_or(1.0, |family| family.1);
                    families.pop_if(|family| family.0 == elders);
                    tree.expand(node, hunt, stack);
                    stack[elders..].reverse();
                    if stack.len() > elders {
                        families.push((elders, share / (stack.len() - elders) as f32));
                    }
                }
            },
        );
        self.target.fetch_max(hunt.target, Ordering::Relaxed);
        for (start, share) in families.drain(..).rev() {
            rest.extend(stack.drain(start..).rev().map(|node| (node, share)));
        }
        hunt.ticks
    }

    fn satisfied(&self) -> bool {
        self.hunt.target > self.bound
    }

    fn reap(&mut self, harvest: &mut Harvest) {
        harvest.floor = harvest.floor.max(self.target.load(Ordering::Relaxed));
        self.hunt
            .found
            .iter()
            .for_each(|(value, solution)| harvest.offer(*value, solution.to_words()));
    }

    fn sow(&mut self, harvest: &Harvest) {
        self.hunt.target =
            self.target.fetch_max(harvest.floor, Ordering::Relaxed).max(harvest.floor);
        let find = harvest.find.as_ref();
        self.hunt.found =
            find.and_then(|(value, words)| Some((*value, Solution::from_words(words)?)));
    }
}

/// One pass over a tree.
pub(super) struct Search<T: Tree> {
    pub pool: Pool<T::Node>,
    hunters: Vec<Hunter<T>>,
    target: Arc<AtomicUsize>,
}

impl<T: Tree> Search<T> {
    pub fn new(tree: &T, threads: usize, cpu: Cpu, entry: Option<Entry>) -> Self {
        let target = Arc::<AtomicUsize>::default();
        let hunter = |_| Hunter {
            tree: tree.clone(),
            hunt: Hunt::default(),
            stack: Vec::new(),
            families: Vec::new(),
            target: Arc::clone(&target),
            bound: 0,
            cpu,
        };
        let pool = Pool::new(tree.root()).kept(entry, OVERHEAD);
        Self { pool, hunters: (0..threads).map(hunter).collect(), target }
    }

    /// Seeks values from `target` to `bound`. Once it is over, returns the least value that no
    /// solution reaches.
    pub fn advance(
        &mut self,
        [target, bound]: [usize; 2],
        ticks: u64,
        budget: &Budget,
    ) -> Result<Option<usize>, Stop> {
        self.target.fetch_max(target, Ordering::Relaxed);
        self.hunters.iter_mut().for_each(|hunter| hunter.bound = bound);
        let is_over = self.pool.advance(&mut self.hunters, ticks, budget)?;
        Ok(is_over.then(|| self.target.load(Ordering::Relaxed)))
    }

    /// The solutions found since the last call, with their values.
    pub fn finds(&mut self) -> impl Iterator<Item = (usize, Solution)> {
        self.hunters.iter_mut().filter_map(|hunter| hunter.hunt.found.take())
    }
}
