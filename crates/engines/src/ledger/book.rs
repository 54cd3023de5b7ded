//! What a ledger holds, and how it is dealt out to shards and put together again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use num_bigint::BigUint;

use super::{Key, Words};
use crate::stored;

/// The state of all the long searches of one question.
#[derive(Clone, Debug, Default)]
pub struct Book {
    pub(crate) searches: BTreeMap<Key, Record>,
    /// Solutions and bounds that were found on the way.
    pub(crate) notes: BTreeMap<Key, Words>,
}

/// One search. It is a true statement by itself: the harvest is that of all but the waiting shards.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    /// Each with its share of the work; after planning, in seconds of one core.
    pub waiting: Vec<(Words, f32)>,
    pub harvest: Harvest,
}

/// What part of a search has yielded, in a form that adds up without knowing the problem.
#[derive(Clone, Debug, Default)]
pub struct Harvest {
    /// Numbers of solutions, by the numerator and denominator of what each one stands for.
    pub counts: BTreeMap<(u32, usize), BigUint>,
    /// The best solution with its score; higher is better.
    pub find: Option<(usize, Words)>,
    /// Solutions that score below this were not looked for.
    pub floor: usize,
    /// The results of numbered parts.
    pub(crate) parts: BTreeMap<usize, Words>,
}

stored!(Book { searches, notes });
stored!(Record { waiting, harvest });
stored!(Harvest { counts, find, floor, parts });

impl Harvest {
    /// Keeps a solution if it is better.
    pub fn offer(&mut self, score: usize, solution: Words) {
        if self.find.as_ref().is_none_or(|best| score > best.0) {
            self.find = Some((score, solution));
        }
    }

    fn add(&mut self, other: Self) {
        for (weight, count) in other.counts {
            *self.counts.entry(weight).or_default() += count;
        }
        other.find.into_iter().for_each(|(score, solution)| self.offer(score, solution));
        self.floor = self.floor.max(other.floor);
        self.parts.extend(other.parts);
    }

    /// Two runs may break symmetry differently, and find different solutions of one score.
    fn agrees_with(&self, other: &Self) -> bool {
        let weights = self.counts.keys().chain(other.counts.keys());
        let scale: BigUint = weights.map(|&(_, denominator)| BigUint::from(denominator)).product();
        let outcome = |it: &Self| {
            let scaled =
                it.counts.iter().map(|(weight, count)| count * weight.0 * &scale / weight.1);
            (scaled.sum::<BigUint>(), it.find.as_ref().map(|find| find.0))
        };
        outcome(self) == outcome(other) && self.parts == other.parts
    }
}

impl Book {
    /// Takes out the work that is left of the `planned` searches, as so many books of equal weight.
    pub fn deal(&mut self, planned: &BTreeSet<Key>, shards: usize) -> Vec<Self> {
        self.searches.retain(|key, record| record.waiting.is_empty() || planned.contains(key));
        let mut cards = Vec::new();
        for (key, record) in &mut self.searches {
            let floor = record.harvest.floor;
            cards.extend(record.waiting.drain(..).map(|shard| (*key, floor, shard)));
        }
        cards.sort_by(|(.., one), (.., other)| other.1.total_cmp(&one.1));
        let mut hands = vec![Self::default(); shards];
        let mut lightest: BinaryHeap<_> = (0..shards).map(|hand| Reverse((0, hand))).collect();
        for (key, floor, shard) in cards {
            let Some(mut top) = lightest.peek_mut() else { break };
            let Reverse((nanoseconds, hand)) = &mut *top;
            *nanoseconds += 1 + (1e9 * f64::from(shard.1)).min(1e30) as u128;
            let record = hands[*hand].searches.entry(key).or_default();
            record.harvest.floor = floor;
            record.waiting.push(shard);
        }
        hands
    }

    /// Puts back a book that was dealt out, however much of it has been done.
    pub fn take_back(&mut self, hand: Self) {
        for (key, Record { waiting, harvest }) in hand.searches {
            let record = self.searches.entry(key).or_default();
            record.waiting.extend(waiting);
            record.harvest.add(harvest);
        }
    }

    /// Of a book that was dealt out and not yet begun: the seconds of one core that it should take.
    pub fn seconds(&self) -> f64 {
        let shards = self.searches.values().flat_map(|record| &record.waiting);
        shards.fold(0.0, |sum, shard| sum + f64::from(shard.1))
    }

    /// Whether two runs of one dealt book came to the same.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let mut pairs = self.searches.values().zip(other.searches.values());
        self.searches.keys().eq(other.searches.keys())
            && pairs.all(|(one, other)| one.harvest.agrees_with(&other.harvest))
    }
}
