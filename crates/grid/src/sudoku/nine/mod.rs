//! The kernel for ordinary 9×9 puzzles: a node of the search in each lane of a vector.
//!
//! To show that a solution is the only one, the whole tree must be searched, in any order. So nodes
//! wait on two stacks, whichever puzzle they belong to: *busy* ones for another [`sweep`], and *stuck*
//! ones for a [`split`]. Each step takes a vector of them and packs what lives onto the stacks again.
//! Nothing branches on a single node, and even one hard puzzle fills the lanes.

mod branch;
mod lanes;
mod node;
mod sweep;

use igolka_engines::{Budget, Stop};

use branch::split;
use lanes::{Lanes, Scalar, WIDEST};
use node::{OPEN, PUZZLE, Solved, Stack};
use sweep::sweep;

/// The digits row by row, with 0 for an empty cell.
pub type Grid = [u8; 81];

/// How many vectors a step takes.
const VECTORS: usize = 4;
/// Odd numbers of cache lines, so that the words of a node do not share a cache set.
const BUSY_ROOM: usize = (3 * VECTORS + 1) * WIDEST;
const STUCK_ROOM: usize = 129 * WIDEST;
/// Past this, nodes are split one at a time: the stack then grows only by the tree's depth, which is
/// less than the 729 candidates.
const CROWDED: usize = STUCK_ROOM - 729 - 2 * BUSY_ROOM;

/// When to leave a puzzle.
#[derive(Clone, Copy)]
pub struct Limits {
    pub solutions: u64,
    pub guesses: u64,
}

/// What is known of one puzzle.
#[derive(Clone, Copy)]
pub struct Found {
    pub count: u64,
    /// Past their limit, the count is only a lower bound.
    pub guesses: u64,
    /// Of several solutions, which one this is depends on the processor and on the other puzzles.
    pub solution: Grid,
}

impl Found {
    pub const NOTHING: Self = Self { count: 0, guesses: 0, solution: [0; 81] };
}

pub struct Kernel {
    busy: Box<Stack<BUSY_ROOM>>,
    stuck: Box<Stack<STUCK_ROOM>>,
}

impl Kernel {
    pub fn new() -> Self {
        Self { busy: Box::new(Stack::new()), stuck: Box::new(Stack::new()) }
    }

    /// Counts each puzzle's solutions into its place in `found`.
    pub fn count(
        &mut self,
        puzzles: &[Grid],
        found: &mut [Found],
        limits: Limits,
        budget: &Budget,
    ) -> Result<(), Stop> {
        macro_rules! on_vectors {
            ($level:ident) => {
                if let Some(simd) = budget.cpu().level().$level() {
                    return fearless_simd::Simd::vectorize(
                        simd,
                        #[inline(always)]
                        || self.search(lanes::Wide::new(simd), puzzles, found, limits, budget),
                    );
                }
            };
        }
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            on_vectors!(as_avx512);
            on_vectors!(as_avx2);
        }
        #[cfg(target_arch = "aarch64")]
        on_vectors!(as_neon);
        self.search(Scalar(0), puzzles, found, limits, budget)
    }

    #[inline(always)]
    fn search<L: Lanes>(
        &mut self,
        lanes: L,
        puzzles: &[Grid],
        found: &mut [Found],
        limits: Limits,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let batch = if L::WIDTH == 1 { 1 } else { VECTORS * L::WIDTH };
        let mut waiting = puzzles.iter().enumerate();
        (self.busy.len, self.stuck.len) = (0, 0);
        for step in 1_u64.. {
            if step % 1024 == 0 {
                budget.check()?;
            }
            if self.busy.len < batch && self.stuck.len < batch / 2 + 1 {
                for (number, puzzle) in waiting.by_ref().take(batch - self.busy.len) {
                    self.busy.push_puzzle(puzzle, number);
                }
            }
            if self.stuck.len > CROWDED {
                if self.busy.len == 0 {
                    self.split_last(lanes, 1, found, limits);
                }
            } else if self.busy.len < batch {
                self.split_last(lanes, batch.div_ceil(2), found, limits);
            }
            if self.busy.len + self.stuck.len + waiting.len() == 0 {
                break;
            }
            self.sweep_last(lanes, batch, found, limits.solutions);
        }
        Ok(())
    }

    #[inline(always)]
    fn split_last<L: Lanes>(
        &mut self,
        lanes: L,
        count: usize,
        found: &mut [Found],
        limits: Limits,
    ) {
        let (start, end) = (self.stuck.len.saturating_sub(count), self.stuck.len);
        self.stuck.cancel(start, |puzzle| {
            found[puzzle].guesses += 1;
            found[puzzle].count >= limits.solutions || found[puzzle].guesses > limits.guesses
        });
        self.stuck.seal(lanes);
        self.stuck.len = start;
        for at in (start..end).step_by(L::WIDTH) {
            let mut node = self.stuck.load(lanes, at);
            let alive = !node[0].is_zero();
            let other = split(&mut node);
            self.busy.push(&other, alive);
            self.busy.push(&node, alive);
        }
    }

    #[inline(always)]
    fn sweep_last<L: Lanes>(&mut self, lanes: L, count: usize, found: &mut [Found], enough: u64) {
        let (start, end) = (self.busy.len.saturating_sub(count), self.busy.len);
        self.busy.seal(lanes);
        self.busy.len = start;
        for at in (start..end).step_by(L::WIDTH) {
            let mut node = self.busy.load(lanes, at);
            let (alive, still) = sweep(&mut node);
            let full = (node[OPEN] | node[OPEN + 1] | node[OPEN + 2]).is_zero();
            self.busy.push(&node, alive & !still);
            self.stuck.push(&node, alive & still & !full);
            let mut solved = L::bits(alive & still & full);
            if solved != 0 {
                let (grids, mut puzzles) = (Solved::new(&node), [0; WIDEST]);
                node[PUZZLE].store(&mut puzzles);
                while solved != 0 {
                    let lane = solved.trailing_zeros() as usize;
                    solved &= solved - 1;
                    let found = &mut found[puzzles[lane] as usize];
                    if found.count == 0 {
                        found.solution = grids.grid(lane);
                    }
                    found.count += u64::from(found.count < enough);
                }
            }
        }
    }
}
