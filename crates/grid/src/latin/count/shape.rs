//! Renumbers a bipartite graph so that graphs of one shape nearly always come out equal.
//!
//! Rows are told apart by hashes of their surroundings. Where that fails, one of the rows that look
//! alike is singled out, with no search among them. The result is always the same graph renumbered
//! or transposed, so a miss costs time and never changes a count.

use std::array::from_fn;

pub const MOST_ORDER: usize = 10;
/// Whole vectors are quicker than ten lanes.
const LANES: usize = 16;

/// For each row, the set of its columns.
pub type Graph = [u16; MOST_ORDER];

type Lanes = [u16; LANES];

#[inline(always)]
fn mixed(lanes: Lanes) -> Lanes {
    let folded = lanes.map(|hash| hash.wrapping_add(0x3c6f).wrapping_mul(0x9e35));
    folded.map(|hash| (hash ^ hash >> 7).wrapping_mul(0x6a4b)).map(|hash| hash ^ hash >> 9)
}

#[inline(always)]
fn plus(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| a[lane].wrapping_add(b[lane]))
}

#[inline(always)]
fn transposed(sets: &Lanes, order: usize) -> Lanes {
    let mut across = [0; LANES];
    for (index, &set) in sets[..order].iter().enumerate() {
        across = from_fn(|lane| across[lane] | if set & 1 << lane != 0 { 1 << index } else { 0 });
    }
    across
}

/// The rows of a graph, or its columns.
struct Side {
    sets: Lanes,
    /// For each two of them, a hash of how many neighbours they share.
    shared: [Lanes; MOST_ORDER],
    hashes: Lanes,
}

impl Side {
    #[inline(always)]
    fn new(sets: Lanes, order: usize) -> Self {
        let mut side = Self { sets, shared: [[0; LANES]; MOST_ORDER], hashes: [0; LANES] };
        for (shared, set) in side.shared[..order].iter_mut().zip(sets) {
            *shared = mixed(sets.map(|other| (other & set).count_ones() as u16));
            side.hashes = plus(side.hashes, *shared);
        }
        side.hashes = mixed(side.hashes);
        side
    }

    #[inline(always)]
    fn refine(&mut self, across: &Self, order: usize) {
        let mut sums = self.hashes;
        for index in 0..order {
            let (own, other) = (self.hashes[index] | 1, across.hashes[index]);
            let neighbour = self.sets.map(|set| if set & 1 << index != 0 { other } else { 0 });
            sums = plus(plus(sums, neighbour), self.shared[index].map(|it| it.wrapping_mul(own)));
        }
        self.hashes = mixed(sums);
    }

    #[inline(always)]
    fn digest(&self, order: usize) -> u32 {
        self.hashes[..order].iter().map(|&hash| u32::from(hash)).sum()
    }
}

/// For each lane, how many of the first `order` are less.
#[inline(always)]
fn ranks(lanes: &Lanes, order: usize) -> Lanes {
    let mut ranks = [0; LANES];
    for &other in &lanes[..order] {
        ranks = from_fn(|lane| ranks[lane] + u16::from(other < lanes[lane]));
    }
    ranks
}

#[inline(always)]
pub fn of(graph: &Graph, order: usize) -> Graph {
    let sets: Lanes = from_fn(|row| graph.get(row).copied().unwrap_or(0));
    let (mut rows, mut columns) =
        (Side::new(sets, order), Side::new(transposed(&sets, order), order));
    if rows.digest(order) < columns.digest(order) {
        std::mem::swap(&mut rows, &mut columns);
    }
    let (mut kinds, mut rounds) = (0, 0);
    let places = loop {
        columns.refine(&rows, order);
        rows.refine(&columns, order);
        let places = ranks(&rows.hashes, order);
        let taken = places[..order].iter().fold(0u32, |taken, place| taken | 1 << place);
        if taken.count_ones() as usize == order {
            break places;
        }
        rounds += 1;
        if rounds > 4 * MOST_ORDER {
            return *graph;
        }
        if std::mem::replace(&mut kinds, taken.count_ones()) >= taken.count_ones() {
            let tied = taken.trailing_ones() as u16 - 1;
            let first = places.iter().position(|&place| place == tied).unwrap_or(0);
            rows.hashes[first] ^= 0x5a5a;
        }
    };
    // The columns, as sets of the renumbered rows, in order. They serve as the result's rows.
    let mut renumbered = [0; LANES];
    for (&set, place) in rows.sets[..order].iter().zip(places) {
        renumbered =
            from_fn(|lane| renumbered[lane] | if set & 1 << lane != 0 { 1 << place } else { 0 });
    }
    let places = ranks(&from_fn(|lane| renumbered[lane] << 4 | lane as u16), order);
    let mut shape = [0; MOST_ORDER];
    (0..order).for_each(|column| shape[usize::from(places[column])] = renumbered[column]);
    shape
}
