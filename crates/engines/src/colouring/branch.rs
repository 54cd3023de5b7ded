//! Bit-parallel branch and bound for one number of colours.
//!
//! Each colour keeps the set of vertices that can still take it. The search colours a vertex with
//! the fewest choices, and of those the one that takes the most choices from others (Sewell, 1996).
//! Unused colours are alike, so only the first is tried.

use super::{NONE, Verdict};
use crate::bits::{Bits, by_width};
use crate::ledger::{Harvest, Stored};
use crate::shard::{Pool, Remainder, Worker};
use crate::{Budget, Cpu, Lists, MILLISECOND, Relation, Stop};

pub(super) const MOST_VERTICES: usize = 1024;
/// Deeper nodes become shards, which bounds the stack.
const MOST_DEPTH: usize = 128;
/// Ties are broken among this many vertices at most.
const MOST_TIES: usize = 24;
/// Local search and the SAT solver have their turns too.
const OVERHEAD: f64 = 2.5;

/// Vertices with their colours.
type Path = Vec<(u32, u32)>;

pub(super) trait Search {
    fn advance(&mut self, ticks: u64, budget: &Budget) -> Result<Option<Verdict>, Stop>;
    /// The ticks used so far, and an estimate of those still needed.
    fn effort(&self) -> (u64, f64);
}

/// The clique takes the first colours.
pub(super) fn search(
    graph: &Lists,
    colours: usize,
    clique: &[u32],
    budget: &Budget,
) -> Box<dyn Search> {
    let root: Path = clique.iter().copied().zip(0..).collect();
    let entry = budget.entry(|it| it.text("colouring").lists(graph).with(&colours).with(&root));
    let pool = Pool::new(root).kept(entry, OVERHEAD);
    by_width!(graph.size(), W in [1, 2, 3, 4, 8, 16] => {
        let painter = Painter::<W> {
            cpu: budget.cpu(),
            neighbours: graph.iter().map(|list| Bits::of(list.iter().copied())).collect(),
            free: vec![Bits::EMPTY; colours],
            path: Vec::new(),
            rest: Vec::new(),
            found: None,
            ticks: 0,
            limit: 0,
            deepest: 0,
        };
        Box::new((pool, vec![painter]))
    })
}

impl<const W: usize> Search for (Pool<Path>, Vec<Painter<W>>) {
    fn advance(&mut self, ticks: u64, budget: &Budget) -> Result<Option<Verdict>, Stop> {
        let (pool, painters) = self;
        if pool.spent() > MILLISECOND / 2 && painters.len() < budget.threads() {
            painters.resize(budget.threads(), painters[0].clone());
        }
        let is_over = pool.advance(painters, ticks, budget)?;
        Ok(is_over.then(|| painters.iter_mut().find_map(|painter| painter.found.take())))
    }

    fn effort(&self) -> (u64, f64) {
        (self.0.spent(), self.0.ticks_left())
    }
}

#[derive(Clone)]
struct Painter<const W: usize> {
    cpu: Cpu,
    neighbours: Vec<Bits<W>>,
    /// For each colour, the vertices with no neighbour of it.
    free: Vec<Bits<W>>,
    path: Path,
    rest: Vec<Remainder<Path>>,
    found: Option<Vec<u32>>,
    ticks: u64,
    limit: u64,
    deepest: usize,
}

impl<const W: usize> Painter<W> {
    /// Nothing, if some vertex has no choice left.
    #[inline(always)]
    fn next_vertex(&mut self, left: Bits<W>, open: usize) -> Option<u32> {
        let free = &self.free[..open];
        self.ticks += 10 + (open * (1 + W)) as u64;
        let mut more_than = [Bits::EMPTY; 4];
        for &set in free {
            for choices in (1..4).rev() {
                more_than[choices] |= more_than[choices - 1] & set;
            }
            more_than[0] |= set;
        }
        let choices = more_than.iter().position(|&set| !(left - set).is_empty());
        let ties = match choices {
            Some(0) => return None,
            Some(1) => return (left - more_than[1]).first(),
            Some(choices) => left - more_than[choices],
            None => {
                let choices = |vertex: u32| free.iter().filter(|set| set.contains(vertex)).count();
                self.ticks += 2 * open as u64 * u64::from(left.len());
                let fewest = left.members().map(choices).min();
                Bits::of(left.members().filter(|&vertex| Some(choices(vertex)) == fewest))
            }
        };
        let mut best = (0, 0);
        for vertex in ties.members().take(MOST_TIES) {
            let near = self.neighbours[vertex as usize] & left;
            let taken =
                free.iter().map(|&set| u32::from(set.contains(vertex)) * (set & near).len());
            best = best.max((taken.sum::<u32>() + 1, vertex));
            self.ticks += (open * (1 + W)) as u64;
        }
        Some(best.1)
    }

    fn node(&mut self, left: Bits<W>, used: usize, share: f32) {
        self.cpu.run(
            #[inline(always)]
            || self.expand(left, used, share),
        );
    }

    #[inline(always)]
    fn expand(&mut self, mut left: Bits<W>, used: usize, share: f32) {
        if left.is_empty() {
            let mut colouring = vec![NONE; self.path.len()];
            self.path.iter().for_each(|&(vertex, colour)| colouring[vertex as usize] = colour);
            (self.found, self.limit) = (Some(colouring), 0);
            return;
        }
        let open = (used + 1).min(self.free.len());
        let Some(vertex) = self.next_vertex(left, open) else { return };
        left.remove(vertex);
        let share =
            share / self.free[..open].iter().filter(|set| set.contains(vertex)).count() as f32;
        let mut is_first = true;
        for colour in 0..open {
            let before = self.free[colour];
            if !before.contains(vertex) {
                continue;
            }
            self.path.push((vertex, colour as u32));
            let has_time = std::mem::take(&mut is_first) || self.ticks < self.limit;
            if has_time && self.path.len() < self.deepest {
                self.free[colour] -= self.neighbours[vertex as usize];
                self.node(left, used.max(colour + 1), share);
                self.free[colour] = before;
            } else {
                self.rest.push((self.path.clone(), share));
            }
            self.path.pop();
        }
    }
}

impl<const W: usize> Worker for Painter<W> {
    type Shard = Path;

    fn run(&mut self, path: Path, ticks: u64, rest: &mut Vec<Remainder<Path>>) -> u64 {
        let (mut left, mut used) = (Bits::of(0..self.neighbours.len() as u32), 0);
        self.free.fill(left);
        for &(vertex, colour) in &path {
            left.remove(vertex);
            self.free[colour as usize] -= self.neighbours[vertex as usize];
            used = used.max(colour as usize + 1);
        }
        self.deepest = path.len() + MOST_DEPTH;
        (self.path, self.ticks, self.limit) = (path, 0, ticks);
        self.node(left, used, 1.0);
        rest.append(&mut self.rest);
        self.ticks + 1000
    }

    fn reap(&mut self, harvest: &mut Harvest) {
        self.found.iter().for_each(|colouring| harvest.offer(0, colouring.to_words()));
    }

    fn sow(&mut self, harvest: &Harvest) {
        self.found = harvest.find.as_ref().and_then(|find| Vec::from_words(&find.1));
    }

    fn satisfied(&self) -> bool {
        self.found.is_some()
    }
}
