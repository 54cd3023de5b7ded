//! What passes between the tree search and its kernels.

use std::any::Any;
use std::sync::Arc;

use super::tally::Tally;
use crate::bits;
use crate::ledger::{Stored, Words};
use crate::shard::Remainder;
use crate::stored;

/// Deeper nodes become shards, which bounds the stack.
const MOST_DEPTH: usize = 96;

/// The solutions that hold all of `chosen`, and otherwise only items of `allowed`.
#[derive(Clone)]
pub(crate) struct Part {
    pub chosen: Vec<u32>,
    /// Has no chosen item, and none in conflict with one.
    pub allowed: Vec<u64>,
    /// Those of the model's symmetries that map this part to itself.
    pub symmetries: Vec<u8>,
    /// When counting: the orbit that the first chosen item stands for.
    pub orbit: Option<Arc<[u64]>>,
    pub head_start: Option<HeadStart>,
}

stored!(Part { chosen, allowed, symmetries, orbit; head_start });

impl Stored for Arc<[u64]> {
    fn write(&self, words: &mut Words) {
        self.to_vec().write(words);
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        Vec::read(words).map(Self::from)
    }
}

/// What a kernel knew of this part or of one that holds it. It only saves time.
pub(crate) type HeadStart = Arc<dyn Any + Send + Sync>;

/// A kernel's advice on how to split a part.
pub(crate) enum Pick {
    /// It has no solution.
    Dead,
    /// Into the solutions with and without this item.
    Item(u32),
    /// It is too small to split.
    Leaf,
}

/// Searches parts for solutions of exactly the trail's size.
pub(crate) trait Kernel: Send {
    fn pick(&mut self, part: &Part, trail: &mut Trail) -> Pick;
    /// Searches below `trail.chosen`, which is the `share` of the running shard.
    fn explore(&mut self, allowed: &[u64], share: f32, trail: &mut Trail);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Task {
    Find,
    Count,
    List,
}

/// A kernel's place in the tree, its allowance, and what it has found.
pub(crate) struct Trail {
    pub size: usize,
    pub chosen: Vec<u32>,
    pub ticks: u64,
    /// What came with the running part; after a pick, what its two halves get.
    pub head_start: Option<HeadStart>,
    pub(super) task: Task,
    pub(super) tally: Tally,
    pub(super) found: Vec<Vec<u32>>,
    pub(super) rest: Vec<Remainder<Part>>,
    limit: u64,
    base: usize,
    orbit: Option<Arc<[u64]>>,
}

impl Trail {
    pub(super) fn new(task: Task, size: usize) -> Self {
        Self {
            size,
            chosen: Vec::new(),
            ticks: 0,
            head_start: None,
            task,
            tally: Tally::default(),
            found: Vec::new(),
            rest: Vec::new(),
            limit: 0,
            base: 0,
            orbit: None,
        }
    }

    pub(super) fn enter(&mut self, part: &Part, limit: u64) {
        self.chosen.clone_from(&part.chosen);
        (self.ticks, self.limit, self.base) = (0, limit, part.chosen.len());
        self.orbit.clone_from(&part.orbit);
        self.head_start.clone_from(&part.head_start);
        self.tally.weigh_by(part.orbit.as_deref().map_or(0, bits::count));
    }

    /// Once this holds, a kernel spills each open node as it unwinds.
    #[inline(always)]
    pub fn is_exhausted(&self) -> bool {
        self.ticks >= self.limit
    }

    #[inline(always)]
    pub fn depth(&self) -> usize {
        self.chosen.len() - self.base
    }

    #[inline(always)]
    pub fn is_too_deep(&self) -> bool {
        self.depth() > MOST_DEPTH
    }

    #[inline(always)]
    pub fn is_counting(&self) -> bool {
        self.task == Task::Count
    }

    /// Leaves the search below `chosen` to a later shard.
    pub fn spill(&mut self, allowed: &[u64], share: f32) {
        self.spill_with(allowed, share, None);
    }

    #[cold]
    pub fn spill_with(&mut self, allowed: &[u64], share: f32, head_start: Option<HeadStart>) {
        let (chosen, orbit, allowed) = (self.chosen.clone(), self.orbit.clone(), allowed.to_vec());
        self.rest
            .push((Part { chosen, allowed, symmetries: Vec::new(), orbit, head_start }, share));
    }

    /// `chosen` is a solution.
    pub fn solution(&mut self) {
        self.ticks += 20;
        if self.is_counting() {
            self.tally.add(self.hits(), 1);
        } else {
            self.keep(None);
        }
    }

    /// `chosen` and any one of `lasts` is a solution.
    #[inline(always)]
    pub fn solutions_ending_in(&mut self, lasts: &[u64]) {
        if self.is_counting() {
            let (hits, inside) = (self.hits(), self.in_orbit(lasts));
            self.ticks += 10;
            self.tally.add(hits, bits::count(lasts) - inside);
            self.tally.add(hits + 1, inside);
        } else {
            bits::members(lasts).for_each(|last| self.keep(Some(last)));
        }
    }

    /// When counting: `chosen` and any of `spare` that weigh `left` in all is a solution. `spare`
    /// lists the items of weight 1, 2 and 4.
    pub fn solutions_padded_with(&mut self, spare: [&[u64]; 3], left: usize) {
        self.ticks += 50;
        let inside = self.in_orbit(spare[0]);
        self.tally.add_padded(self.hits(), inside, spare.map(bits::count), left);
    }

    #[inline(always)]
    fn in_orbit(&self, items: &[u64]) -> u32 {
        self.orbit.as_deref().map_or(0, |orbit| bits::count_common(orbit, items))
    }

    #[inline(always)]
    fn hits(&self) -> usize {
        let hits = |orbit| self.chosen.iter().filter(|&&item| bits::contains(orbit, item)).count();
        self.orbit.as_deref().map_or(0, hits)
    }

    fn keep(&mut self, last: Option<u32>) {
        self.ticks += 200 + 50 * self.chosen.len() as u64;
        self.found.push(self.chosen.iter().copied().chain(last).collect());
        if self.task == Task::Find {
            self.limit = 0;
        }
    }
}
