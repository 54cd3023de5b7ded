//! A tour in which any stretch is reversed in about the square root of its size.
//!
//! The cities stay in one array, cut into blocks. A reversal cuts two blocks and reorders the blocks
//! between; when there are too many, the array is written afresh.

#[derive(Clone, Copy)]
struct Block {
    /// Its slots in the array, both included.
    slots: [u32; 2],
    rank: u32,
    is_reversed: bool,
}

pub struct Ring {
    cities: Vec<u32>,
    /// For each city, its slot and its block.
    homes: Vec<(u32, u32)>,
    blocks: Vec<Block>,
    order: Vec<u32>,
    block_size: usize,
}

impl Ring {
    pub fn new(tour: &[u32]) -> Self {
        let (homes, block_size) = (vec![(0, 0); tour.len()], (2 * tour.len().isqrt()).max(4));
        let mut ring =
            Self { cities: Vec::new(), homes, blocks: Vec::new(), order: Vec::new(), block_size };
        ring.lay_out(tour.to_vec());
        ring
    }

    fn lay_out(&mut self, tour: Vec<u32>) {
        self.blocks.clear();
        for (cities, rank) in tour.chunks(self.block_size).zip(0..) {
            let first = rank * self.block_size as u32;
            cities
                .iter()
                .zip(first..)
                .for_each(|(&city, slot)| self.homes[city as usize] = (slot, rank));
            self.blocks.push(Block {
                slots: [first, first + cities.len() as u32 - 1],
                rank,
                is_reversed: false,
            });
        }
        (self.order, self.cities) = ((0..self.blocks.len() as u32).collect(), tour);
    }

    pub fn tour(&self) -> Vec<u32> {
        let mut tour = Vec::with_capacity(self.cities.len());
        for block in self.order.iter().map(|&block| self.blocks[block as usize]) {
            let cities = &self.cities[block.slots[0] as usize..=block.slots[1] as usize];
            if block.is_reversed { tour.extend(cities.iter().rev()) } else { tour.extend(cities) }
        }
        tour
    }

    #[inline]
    pub fn next(&self, city: u32, forward: bool) -> u32 {
        let (slot, block) = self.homes[city as usize];
        let block = &self.blocks[block as usize];
        let rises = forward != block.is_reversed;
        if slot != block.slots[usize::from(rises)] {
            return self.cities[(slot + 2 * u32::from(rises) - 1) as usize];
        }
        let (rank, count) = (block.rank as usize, self.order.len());
        let rank = if forward { rank + 1 } else { rank + count - 1 };
        let next =
            &self.blocks[self.order[if rank >= count { rank - count } else { rank }] as usize];
        self.cities[next.slots[usize::from(forward == next.is_reversed)] as usize]
    }

    #[inline]
    fn position(&self, city: u32) -> u64 {
        let (slot, block) = self.homes[city as usize];
        let block = &self.blocks[block as usize];
        u64::from(block.rank) << 32 | u64::from(if block.is_reversed { !slot } else { slot })
    }

    /// Whether `city` is on the way from `first` to `last`, which are included.
    #[inline]
    pub fn is_between(&self, first: u32, city: u32, last: u32, forward: bool) -> bool {
        let (first, last) = if forward { (first, last) } else { (last, first) };
        let start = self.position(first);
        self.position(city).wrapping_sub(start) <= self.position(last).wrapping_sub(start)
    }

    /// Reverses the stretch from `first` to `last` that leads away from `before`, a neighbour of
    /// `first`. The ring as a whole may change its direction.
    pub fn turn(&mut self, before: u32, first: u32, last: u32) {
        let (first, last) =
            if self.next(before, true) == first { (first, last) } else { (last, first) };
        let ((a, block), (b, other)) = (self.homes[first as usize], self.homes[last as usize]);
        if block == other && self.position(first) <= self.position(last) {
            let slots = a.min(b)..a.max(b) + 1;
            self.cities[slots.start as usize..slots.end as usize].reverse();
            return slots.for_each(|slot| self.homes[self.cities[slot as usize] as usize].0 = slot);
        }
        if self.blocks.len() > 2 * self.block_size + 8 {
            self.lay_out(self.tour());
        }
        let after = self.next(last, true);
        self.cut_before(first);
        self.cut_before(after);
        let rank = |city: u32| self.blocks[self.homes[city as usize].1 as usize].rank as usize;
        // Of the stretch and the rest, the one that does not wrap round is reversed.
        let ranks = rank(first).min(rank(after))..rank(first).max(rank(after));
        self.order[ranks.clone()].reverse();
        for rank in ranks {
            let block = &mut self.blocks[self.order[rank] as usize];
            (block.rank, block.is_reversed) = (rank as u32, !block.is_reversed);
        }
    }

    /// Makes a city the first of its block.
    fn cut_before(&mut self, city: u32) {
        let (slot, old) = self.homes[city as usize];
        let block = self.blocks[old as usize];
        let ([low, high], cut) = (block.slots, slot + u32::from(block.is_reversed));
        if cut == low || cut > high {
            return;
        }
        let (halves, new) = ([[low, cut - 1], [cut, high]], self.blocks.len() as u32);
        let moves_upper = high - cut < cut - low;
        let slots = halves[usize::from(moves_upper)];
        (slots[0]..slots[1] + 1)
            .for_each(|slot| self.homes[self.cities[slot as usize] as usize].1 = new);
        self.blocks[old as usize].slots = halves[usize::from(!moves_upper)];
        self.blocks.push(Block { slots, ..block });
        let rank = block.rank as usize + usize::from(moves_upper != block.is_reversed);
        self.order.insert(rank, new);
        (rank..self.order.len())
            .for_each(|rank| self.blocks[self.order[rank] as usize].rank = rank as u32);
    }
}
