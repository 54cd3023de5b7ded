//! Bit-parallel branch and bound for covers of a given size.
//!
//! With `left` items to go, an item is of use only if it and the `left - 1` best others could cover
//! all that is open. The search then branches on the shorter of two lists: the coverers of the
//! hardest element, or the items that cover a `left`-th of the open elements. A tried item is barred
//! from its later siblings, so each cover is met once. The last two items need no gains at all.

use crate::Cpu;
use crate::bits::{Bits, by_width};
use crate::subset::Model;
use crate::subset::trail::{Kernel, Part, Pick, Trail};

pub(super) fn kernel(model: &Model, cpu: Cpu) -> Box<dyn Kernel> {
    by_width!(model.items().max(model.elements()), W => Box::new(Coverer::<W>::new(model, cpu)))
}

struct Coverer<const W: usize> {
    cpu: Cpu,
    elements: Bits<W>,
    covers: Vec<Bits<W>>,
    coverers: Vec<Bits<W>>,
    /// Each item and those that it conflicts with.
    bars: Vec<Bits<W>>,
    /// The base-2 logarithm of each item's weight, and the items of each.
    shifts: Vec<u8>,
    of_shift: [Bits<W>; 3],
    unweighted: bool,
    conflict_free: bool,
    gains: Vec<u16>,
    /// How much weight there is of items that gain each amount for a unit of weight.
    histogram: Vec<u16>,
    /// The branches of all open nodes, each as gain and item.
    stack: Vec<(u16, u16)>,
}

impl<const W: usize> Coverer<W> {
    fn new(model: &Model, cpu: Cpu) -> Self {
        // Hard elements come first, and neighbours are scattered: the first few open ones are then
        // a sample that few items cover together.
        let mut order: Vec<u32> = (0..model.elements() as u32).collect();
        order.sort_by_key(|&element| {
            (model.coverers.of(element).len(), element.wrapping_mul(0x9E37_79B9))
        });
        let mut place = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&element, new)| place[element as usize] = new);
        let items = 0..model.items() as u32;
        let shifts: Vec<u8> = model.weights.iter().map(|weight| weight.ilog2() as u8).collect();
        let covers = |list: &[u32]| Bits::of(list.iter().map(|&element| place[element as usize]));
        let bars = |item| Bits::of(model.conflicts.of(item).iter().copied().chain([item]));
        Self {
            cpu,
            elements: Bits::of(0..order.len() as u32),
            covers: model.covers.iter().map(covers).collect(),
            coverers: order
                .iter()
                .map(|&e| Bits::of(model.coverers.of(e).iter().copied()))
                .collect(),
            bars: items.clone().map(bars).collect(),
            of_shift: [0, 1, 2]
                .map(|s| Bits::of(items.clone().filter(|&i| shifts[i as usize] == s))),
            shifts,
            unweighted: model.is_unweighted(),
            conflict_free: !model.has_conflicts(),
            gains: vec![0; model.items()],
            histogram: vec![0; model.covers.iter().map(<[u32]>::len).max().unwrap_or(0) + 1],
            stack: Vec::new(),
        }
    }

    /// The open elements and the weight still to be chosen.
    fn situation(&self, trail: &Trail) -> Option<(Bits<W>, usize)> {
        trail.chosen.iter().try_fold((self.elements, trail.size), |(open, left), &item| {
            Some((
                open - self.covers[item as usize],
                left.checked_sub(1 << self.shifts[item as usize])?,
            ))
        })
    }

    fn node(
        &mut self,
        open: Bits<W>,
        allowed: Bits<W>,
        left: usize,
        share: f32,
        trail: &mut Trail,
    ) {
        self.cpu.run(
            #[inline(always)]
            || self.expand(open, allowed, left, share, trail),
        );
    }

    #[inline(always)]
    fn expand(
        &mut self,
        open: Bits<W>,
        mut allowed: Bits<W>,
        left: usize,
        share: f32,
        trail: &mut Trail,
    ) {
        match left {
            0 if open.is_empty() => return trail.solution(),
            0 => return,
            1 => return self.last_item(open, allowed & self.of_shift[0], None, trail),
            _ if open.is_empty() && self.conflict_free && trail.is_counting() => {
                let spare = self.of_shift.map(|items| items & allowed);
                return trail.solutions_padded_with(spare.each_ref().map(|set| &set.0[..]), left);
            }
            2 if self.unweighted => return self.last_pair(open, allowed, trail),
            _ if trail.is_too_deep() => return trail.spill(&allowed.0, share),
            _ => {}
        }
        let base = self.stack.len();
        self.push_branches(open, &mut allowed, left, trail);
        let branches = self.stack.len() - base;
        for (index, untried) in (base..base + branches).zip((0..branches).rev()) {
            let item = usize::from(self.stack[index].1);
            let (open, rest) = (open - self.covers[item], allowed - self.bars[item]);
            // Later branches have more items barred, and are smaller. A steeper guess would let a
            // last branch of a last branch pass for a crumb, and hold up its shard.
            let part = |branches_left: usize| {
                let even = branches_left as f32 / branches as f32;
                even.midpoint(even * even)
            };
            trail.chosen.push(item as u32);
            let left = left - (1 << self.shifts[item]);
            self.node(open, rest, left, share * (part(untried + 1) - part(untried)), trail);
            trail.chosen.pop();
            allowed.remove(item as u32);
            if untried > 0 && trail.is_exhausted() {
                trail.spill(&allowed.0, share * part(untried));
                break;
            }
        }
        self.stack.truncate(base);
    }

    /// Drops the useless items from `allowed`, and pushes items of which every solution holds one.
    #[inline(always)]
    fn push_branches(
        &mut self,
        open: Bits<W>,
        allowed: &mut Bits<W>,
        left: usize,
        trail: &mut Trail,
    ) {
        for shift in 1..3 {
            if left < 1 << shift {
                *allowed -= self.of_shift[shift];
            }
        }
        let need = open.len() as usize;
        trail.ticks += 30 + (u64::from(allowed.len()) * (4 + W as u64)) / 2;
        let Some(from_others) = self.measure_gains(open, *allowed, left, need) else { return };
        let (mut useful, mut large) = (Bits::EMPTY, Bits::<W>::EMPTY);
        for index in 0..W {
            let mut word = allowed.0[index];
            while word != 0 {
                let (item, bit) =
                    (index * 64 + word.trailing_zeros() as usize, word & word.wrapping_neg());
                let gain = usize::from(self.gains[item]);
                useful.0[index] |= bit * u64::from(gain + from_others >= need);
                large.0[index] |= bit * u64::from(gain * left >= need << self.shifts[item]);
                word ^= bit;
            }
        }
        *allowed = useful;
        let mut branches = large & useful;
        let mut fewest = branches.len();
        trail.ticks += (need * (2 + W)) as u64 / 2;
        for element in open.members() {
            let coverers = self.coverers[element as usize] & useful;
            if coverers.len() < fewest {
                (branches, fewest) = (coverers, coverers.len());
            }
        }
        let base = self.stack.len();
        self.stack.extend(branches.members().map(|item| (self.gains[item as usize], item as u16)));
        self.stack[base..].sort_unstable_by(|a, b| b.cmp(a));
    }

    /// Fills in the gains. Unless the best items fall short of `need`, returns the most that all but
    /// one unit of weight can gain.
    #[inline(always)]
    fn measure_gains(
        &mut self,
        open: Bits<W>,
        allowed: Bits<W>,
        left: usize,
        need: usize,
    ) -> Option<usize> {
        self.histogram.fill(0);
        let mut best_rate = 0;
        for item in allowed.members() {
            let gain = (self.covers[item as usize] & open).len();
            let shift = if self.unweighted { 0 } else { self.shifts[item as usize] };
            let rate = (gain + (1 << shift) - 1) as usize >> shift;
            self.gains[item as usize] = gain as u16;
            self.histogram[rate] += 1 << shift;
            best_rate = best_rate.max(rate);
        }
        let (mut reach, mut room) = (0, left);
        for rate in (0..=best_rate).rev() {
            let taken = room.min(usize::from(self.histogram[rate]));
            (reach, room) = (reach + taken * rate, room - taken);
            if room == 0 {
                return (reach >= need).then_some(reach - rate);
            }
        }
        None
    }

    /// Of two items that cover seven elements, one covers four; few items do.
    #[inline(always)]
    fn last_pair(&self, open: Bits<W>, mut allowed: Bits<W>, trail: &mut Trail) {
        let (mut at_least, mut sampled) = ([Bits::EMPTY; 4], 0);
        for element in open.members().take(7) {
            let coverers = self.coverers[element as usize];
            for level in (1..4).rev() {
                at_least[level] |= at_least[level - 1] & coverers;
            }
            at_least[0] |= coverers;
            sampled += 1;
        }
        trail.ticks += 40;
        let firsts = if sampled == 0 { allowed } else { allowed & at_least[(sampled - 1) / 2] };
        for item in firsts.members() {
            let index = item as usize;
            self.last_item(
                open - self.covers[index],
                allowed - self.bars[index],
                Some(item),
                trail,
            );
            allowed.remove(item);
        }
    }

    #[inline(always)]
    fn last_item(&self, open: Bits<W>, mut lasts: Bits<W>, after: Option<u32>, trail: &mut Trail) {
        trail.ticks += 20;
        for element in open.members() {
            lasts &= self.coverers[element as usize];
            if lasts.is_empty() {
                return;
            }
        }
        let depth = trail.chosen.len();
        trail.chosen.extend(after);
        trail.solutions_ending_in(&lasts.0);
        trail.chosen.truncate(depth);
    }
}

impl<const W: usize> Kernel for Coverer<W> {
    fn pick(&mut self, part: &Part, trail: &mut Trail) -> Pick {
        let Some((open, left)) = self.situation(trail) else { return Pick::Dead };
        if left <= 2 || open.is_empty() {
            return Pick::Leaf;
        }
        self.push_branches(open, &mut Bits::from_words(&part.allowed), left, trail);
        self.stack.drain(..).next().map_or(Pick::Dead, |(_, item)| Pick::Item(item.into()))
    }

    fn explore(&mut self, allowed: &[u64], share: f32, trail: &mut Trail) {
        if let Some((open, left)) = self.situation(trail) {
            self.node(open, Bits::from_words(allowed), left, share, trail);
        }
    }
}
