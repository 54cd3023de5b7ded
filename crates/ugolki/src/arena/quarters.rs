//! Counts moves on boards of up to 16×16 with one word for each parity class.
//!
//! A class is an 8×8 board on which a jump is a step. So no bit crosses between words, and a vector
//! follows a piece of each class at once.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::u64x4;
use igolka_engines::{Bits, Cpu};
use igolka_rules::board::Square;
use igolka_rules::ugolki::Rules;

use super::{Hop, square};

const WAYS: [[i32; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

#[derive(Clone)]
pub(crate) struct Quarters {
    /// For each square, the set of it alone, and that of its neighbours.
    alone: Vec<Bits<4>>,
    around: Vec<Bits<4>>,
    /// For each way, the squares that have two neighbours there.
    jumps: [Bits<4>; 8],
}

/// Spelt out, so that every shift is a constant.
macro_rules! each_way {
    ($way:ident => $body:expr) => { each_way!($way in [0, 1, 2, 3, 4, 5, 6, 7] => $body) };
    ($way:ident in [$($number:literal),*] => $body:expr) => { $({ let $way: usize = $number; $body })* };
}

/// Moves each member of a class by so many of its own files and ranks.
#[inline(always)]
fn leapt<S: Simd>(set: u64x4<S>, [right, up]: [i32; 2]) -> u64x4<S> {
    let by = right + 8 * up;
    if by >= 0 { set << by as u32 } else { set >> -by as u32 }
}

/// The squares whose neighbour lies in the set, along the files (`bit` 1) or the ranks (2).
#[inline(always)]
fn before<S: Simd>(set: u64x4<S>, bit: usize, sign: i32) -> u64x4<S> {
    let (words, row): ([u64; 4], _) = (set.into(), if bit == 1 { 1 } else { 8 });
    let others = [words[bit], words[1 ^ bit], words[2 ^ bit], words[3 ^ bit]];
    let others = u64x4::simd_from(set.simd, others);
    let odd =
        u64x4::simd_from(set.simd, if bit == 1 { [0, row, 0, row] } else { [0, 0, row, row] });
    match sign {
        0 => set,
        1 => others >> odd,
        _ => others << (odd ^ row),
    }
}

#[inline(always)]
fn widened(words: &[u64]) -> Bits<4> {
    Bits(from_fn(|word| words.get(word).copied().unwrap_or(0)))
}

#[inline(always)]
fn is_empty<S: Simd>(set: u64x4<S>) -> bool {
    set.simd_eq(0).all_true()
}

impl Quarters {
    pub fn new(rules: &Rules) -> Option<Self> {
        if rules.size.files.max(rules.size.ranks) > 16 {
            return None;
        }
        let squares = || (0..rules.size.area() as u32).map(|at| square(rules.size, at));
        let place =
            |at: Square| (at.file % 2 + at.rank % 2 * 2) * 64 + at.rank / 2 * 8 + at.file / 2;
        let ways = rules.directions.steps();
        let around = |at| Bits::of(ways.iter().filter_map(|&way| rules.beside(at, way)).map(place));
        let jumps = from_fn(|way| {
            let way = WAYS[way];
            let has_room =
                |at| rules.beside(at, way).and_then(|at| rules.beside(at, way)).is_some();
            let can_jump = |&at: &Square| ways.contains(&way) && rules.has(at) && has_room(at);
            Bits::of(squares().filter(can_jump).map(place))
        });
        Some(Self {
            alone: squares().map(|at| Bits::of([place(at)])).collect(),
            around: squares().map(around).collect(),
            jumps,
        })
    }

    /// The sum of the army's moves, or its pass, after each of the other side's `hops`.
    pub fn count_replies(&self, cpu: Cpu, army: &[u64], others: &[u64], hops: &[Hop]) -> u64 {
        fearless_simd::dispatch!(cpu.level(), simd => self.replies(simd, army, others, hops))
    }

    #[inline(always)]
    fn replies<S: Simd>(&self, simd: S, ours: &[u64], others: &[u64], hops: &[Hop]) -> u64 {
        let [mut army, mut taken, mut steps] = [u64x4::splat(simd, 0); 3];
        let (ours, others) = (widened(ours), widened(others));
        for at in ours.members() {
            army |= u64x4::simd_from(simd, self.alone[at as usize].0);
        }
        for at in others.members() {
            taken |= u64x4::simd_from(simd, self.alone[at as usize].0);
        }
        taken |= army;
        for at in ours.members() {
            steps += (u64x4::simd_from(simd, self.around[at as usize].0) & !taken).count_ones();
        }
        let mut sum = 0;
        for hop in hops {
            let [from, to] = [usize::from(hop.from), usize::from(hop.to)];
            let moved = u64x4::simd_from(simd, self.alone[from].0)
                ^ u64x4::simd_from(simd, self.alone[to].0);
            // A hop opens one square to its neighbours' steps, and shuts another.
            let opened = (army & u64x4::simd_from(simd, self.around[from].0)).count_ones();
            let shut = (army & u64x4::simd_from(simd, self.around[to].0)).count_ones();
            sum += (steps + opened - shut + self.landings(army, taken ^ moved)).reduce_sum().max(1);
        }
        sum
    }

    /// For each class, how many moves are chains of jumps.
    #[inline(always)]
    fn landings<S: Simd>(&self, army: u64x4<S>, taken: u64x4<S>) -> u64x4<S> {
        let none = u64x4::splat(army.simd, 0);
        let (mut jumps, mut jumpers, mut count) = ([none; 8], none, none);
        each_way!(way => {
            let [right, up] = WAYS[way];
            let blocked = before(before(taken, 1, right), 2, up);
            let room = u64x4::simd_from(army.simd, self.jumps[way].0);
            jumps[way] = room & blocked & !leapt(taken, [-right, -up]);
            jumpers |= jumps[way];
        });
        jumpers &= army;
        while !is_empty(jumpers) {
            let mut front = jumpers & (none - jumpers);
            jumpers ^= front;
            let mut reached = none;
            loop {
                let mut landings = none;
                each_way!(way => landings |= leapt(front & jumps[way], WAYS[way]));
                front = landings & !reached;
                if is_empty(front) {
                    break;
                }
                reached |= front;
            }
            count += reached.count_ones();
        }
        count
    }
}
