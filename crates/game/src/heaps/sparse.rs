//! Nim-values of a game with splits, by the sparse-space method of Berlekamp, Conway and Guy.
//!
//! A mask sorts the heaps into two classes, by the parity of the masked bits of their value and of
//! their size. In many games some mask leaves one class rare. Half of all values can then come only
//! from a split with a rare part, and those splits are few. The other half turn up early among the
//! remaining splits, so all of them are tried only for the odd heap that is itself rare.

use std::collections::VecDeque;

use igolka_rules::game::heaps::Rule;

use super::period::Sequence;

/// The splits to try before looking again for the value that is sought.
const BATCH: usize = 64;

pub struct Sparse {
    rule: Rule,
    /// Over a value's bits and, below them, the lowest bit of the size.
    mask: usize,
    is_odd_rare: bool,
    /// The size and the value of each rare heap.
    rare: Vec<(u32, u32)>,
    /// A power of two above every value.
    width: usize,
    /// For the heap and those just below it. Each serves every amount that leaves that much.
    recent: VecDeque<Splits>,
    unsplit: Vec<bool>,
    /// For each value, the parts that gave it only after a long search. They tend to do so again.
    lucky: Vec<Vec<usize>>,
}

/// The values found among the splits of one number of counters.
#[derive(Default)]
struct Splits {
    seen: Vec<bool>,
    /// The smaller parts below this have been tried, as well as all rare ones.
    next: usize,
}

impl Splits {
    /// Tries some more. Returns how many, which is 0 if none are left.
    fn widen(&mut self, values: &[u32], total: usize) -> usize {
        let end = (self.next + BATCH).min(total / 2 + 1).max(self.next);
        if end > self.next {
            let larger = values[total + 1 - end..=total - self.next].iter().rev();
            for (a, b) in values[self.next..end].iter().zip(larger) {
                self.seen[(a ^ b) as usize] = true;
            }
        }
        end - std::mem::replace(&mut self.next, end)
    }
}

impl Sparse {
    pub fn new(rule: &Rule) -> Self {
        let (rare, recent, unsplit) = Default::default();
        Self {
            rule: rule.clone(),
            mask: 0,
            is_odd_rare: true,
            rare,
            width: 1,
            recent,
            unsplit,
            lucky: vec![Vec::new()],
        }
    }

    fn is_odd(&self, size: usize, value: usize) -> bool {
        ((value << 1 | size & 1) & self.mask).count_ones() % 2 == 1
    }

    /// Starts on the splits of `total` with those that have a rare part.
    fn open(&self, values: &[u32], total: usize, mut splits: Splits) -> Splits {
        splits.seen.clear();
        splits.seen.resize(self.width, false);
        let (seen, values) = (splits.seen.as_mut_slice(), &values[..total]);
        let smaller = self.rare.partition_point(|rare| (rare.0 as usize) < total);
        for &(size, value) in &self.rare[..smaller] {
            seen[(value ^ values[total - size as usize]) as usize] = true;
        }
        Splits { next: 1, ..splits }
    }

    /// Whether a split of the heap has this value. The steps are added to `steps`.
    fn is_split(&mut self, values: &[u32], value: usize, steps: &mut usize) -> bool {
        let heap = values.len();
        let splitting = self.rule.0.iter().filter(|each| each.may_leave(2) && each.amount < heap);
        if splitting.clone().any(|removal| self.recent[removal.amount].seen[value]) {
            return true;
        }
        // An odd value needs parts of both classes, and those have all been tried.
        let amounts = splitting.map(|removal| removal.amount);
        let amounts: Vec<usize> =
            amounts.filter(|amount| !self.is_odd(heap - amount, value)).collect();
        let gives = |total: usize, part: usize| {
            part < total && (values[part] ^ values[total - part]) as usize == value
        };
        for &amount in &amounts {
            let (total, lucky) = (heap - amount, &self.lucky[value]);
            let tried = lucky.iter().rev().position(|&part| gives(total, part));
            *steps += 2 * tried.unwrap_or(lucky.len());
            if tried.is_some() || (value == 0 && total.is_multiple_of(2)) {
                self.recent[amount].seen[value] = true;
                return true;
            }
        }
        loop {
            let before = *steps;
            for &amount in &amounts {
                let (splits, total) = (&mut self.recent[amount], heap - amount);
                let first = splits.next;
                *steps += splits.widen(values, total);
                if splits.seen[value] {
                    let lucky = &mut self.lucky[value];
                    if first > lucky.len() + BATCH {
                        lucky.extend((first..splits.next).find(|&part| gives(total, part)));
                    }
                    return true;
                }
            }
            if *steps == before {
                return false;
            }
        }
    }
}

impl Sequence for Sparse {
    fn next(&mut self, values: &[u32]) -> (u32, usize) {
        let heap = values.len();
        let oldest = (self.recent.len() > self.rule.reach()).then(|| self.recent.pop_back());
        let splits = self.open(values, heap, oldest.flatten().unwrap_or_default());
        self.recent.push_front(splits);
        self.unsplit.clear();
        self.unsplit.resize(self.width, false);
        self.rule.each_option(heap, 0, |_, rest| self.unsplit[values[rest] as usize] = true);

        let (mut value, mut steps) = (0, self.rare.len());
        while value < self.width
            && (self.unsplit[value] || self.is_split(values, value, &mut steps))
        {
            value += 1;
        }
        if value == self.width {
            self.width *= 2;
            self.lucky.resize(self.width, Vec::new());
            self.recent.iter_mut().for_each(|splits| splits.seen.resize(self.width, false));
        }
        if heap > 0 && self.is_odd(heap, value) == self.is_odd_rare {
            self.rare.push((heap as u32, value as u32));
        }
        (value as u32, steps + 4 * value + 4 * self.rule.0.len())
    }

    /// The Walsh–Hadamard transform of the counts gives each mask's excess of even heaps over odd.
    fn adapt(&mut self, values: &[u32]) {
        let mut excess = vec![0i64; 2 * self.width];
        for (size, &value) in values.iter().enumerate() {
            excess[(value as usize) << 1 | size & 1] += 1;
        }
        for half in (0..excess.len().ilog2()).map(|bit| 1 << bit) {
            for low in (0..excess.len()).filter(|index| index & half == 0) {
                let (even, odd) = (excess[low], excess[low + half]);
                (excess[low], excess[low + half]) = (even + odd, even - odd);
            }
        }
        // A mask pays if most heaps have a value that is odd whichever amount a split takes.
        let gain = |mask: usize| {
            let splitting = self.rule.0.iter().filter(|each| each.may_leave(2));
            let gains = splitting
                .map(|each| if mask & each.amount & 1 == 1 { excess[mask] } else { -excess[mask] });
            gains.min().unwrap_or(0)
        };
        let best = (1..excess.len()).max_by_key(|&mask| gain(mask));
        self.mask = best.filter(|&mask| gain(mask) >= excess[0] / 2).unwrap_or(0);
        self.is_odd_rare = excess[self.mask] >= 0;
        let heaps = (0..).zip(values.iter().copied()).skip(1);
        let is_rare = |&(size, value): &(u32, u32)| {
            self.is_odd(size as usize, value as usize) == self.is_odd_rare
        };
        self.rare = heaps.filter(is_rare).collect();
        let totals = (0..values.len()).rev().take(self.recent.len());
        self.recent = totals.map(|total| self.open(values, total, Splits::default())).collect();
    }
}
