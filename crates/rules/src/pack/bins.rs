//! `pack.bins`: the fewest bins, boards or lorries that hold everything.

use std::collections::BTreeMap;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::item::{Heap, is_zero};
use super::{Amount, Item, MOST_UNITS, Whole, bundles};
use crate::best::optimal_question;
use crate::proof::Cnf;
use crate::{About, Goal, Optimal, ensure};

/// The most steps that the check of a dual may take, and the most loads that it may keep.
const MOST_STEPS: usize = 200_000_000;
const MOST_LOADS: usize = 1 << 20;

/// How few bins of one capacity hold all the pieces?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Bins {
    /// What one bin holds.
    pub capacity: Amount,
    /// What a cut between two pieces takes.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub kerf: Amount,
    /// What must be packed.
    pub items: Vec<Item>,
}

/// A dual of the linear programme over patterns. One bin holds only so much weight, so the total
/// weight needs so many bins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Weights {
    /// The weight of a piece of each item.
    pub weights: Vec<u32>,
}

impl Weights {
    #[doc(hidden)]
    pub fn new(weights: Vec<u32>) -> Self {
        Self { weights }
    }
}

impl Bins {
    /// Asks for the fewest bins and a plan: for each bin, the item of each piece, counted from 1.
    pub fn new(capacity: impl Into<Amount>, items: Vec<Item>) -> Self {
        Self { capacity: capacity.into(), kerf: Amount::default(), items }
    }

    #[doc(hidden)]
    pub fn whole(&self) -> Result<Whole, Message> {
        Whole::new(&self.items, self.capacity, self.kerf, MOST_UNITS)
    }

    /// An item that fits no bin.
    #[doc(hidden)]
    pub fn oversize(&self) -> Option<&Item> {
        self.items.iter().find(|item| item.size > self.capacity && item.quantity > 0)
    }
}

optimal_question!(Bins, "pack.bins", Vec<Vec<usize>>, Weights, |bins| bins.whole().map(drop));

impl Optimal for Bins {
    type Witness = Vec<Vec<usize>>;
    const GOAL: Goal = Goal::Fewest;

    fn score(&self, plan: &Vec<Vec<usize>>) -> Result<usize, Message> {
        let mut heap = Heap::new(&self.items);
        plan.iter().try_for_each(|bin| heap.take(bin, self.capacity, self.kerf))?;
        match heap.left.iter().position(|&left| left > 0) {
            Some(place) => Err(message!("pack-fault-left", number = place + 1)),
            None => Ok(plan.len()),
        }
    }

    fn dual_bound(&self, dual: &Weights) -> Result<usize, Message> {
        let whole = self.whole()?;
        ensure!(dual.weights.len() == whole.items.len(), message!("fault-dual-kind"));
        let mut alike = BTreeMap::<(u64, u64), u64>::new();
        for (&(size, pieces), &weight) in whole.items.iter().zip(&dual.weights) {
            *alike.entry((size, weight.into())).or_default() += pieces;
        }
        let total: u64 = alike.iter().map(|((_, weight), pieces)| weight * pieces).sum();
        Ok(total.div_ceil(heaviest_bin(&alike, whole.capacity)?.max(1)) as usize)
    }

    fn theorems(&self) -> Vec<(&'static str, usize)> {
        let Ok(whole) = self.whole() else { return Vec::new() };
        let pieces = |fits: &dyn Fn(u64) -> bool| -> u64 {
            whole.items.iter().filter(|item| fits(item.0)).map(|item| item.1).sum()
        };
        let by_size = whole.total().div_ceil(whole.capacity.max(1).into()) as usize;
        vec![
            ("total-size", by_size.max(usize::from(pieces(&|_| true) > 0))),
            ("large-pieces", pieces(&|size| 2 * size > whole.capacity) as usize),
            ("martello-toth", martello_toth(whole)),
        ]
    }

    fn obstacles(&self) -> Vec<&'static str> {
        Vec::from_iter(self.oversize().map(|_| "oversize"))
    }

    fn formula(&self, _: Option<usize>) -> Result<Cnf, Message> {
        Err(message!("pack-no-formula"))
    }

    fn wording(&self, about: About, number: usize) -> Message {
        match about {
            About::Value => message!("bins-claim-value", bins = number),
            About::Bound => message!("bins-claim-bound", bins = number),
            _ => message!("bins-claim-none"),
        }
    }
}

/// For any `least` up to half a bin, forget the pieces smaller than it. One that leaves less room
/// than `least` then has a bin to itself, and the others need bins for their total size.
fn martello_toth(Whole { capacity, mut items, .. }: Whole) -> usize {
    items.sort_unstable();
    let mut before = vec![(0, 0)];
    for (place, &(size, pieces)) in items.iter().enumerate() {
        let (total, number) = before[place];
        before.push((total + u128::from(size) * u128::from(pieces), number + pieces));
    }
    let below = |size| before[items.partition_point(|item| item.0 < size)];
    let bound = |least: u64| {
        let (small, sharing) = (below(least), below(capacity - least + 1));
        let alone = before[items.len()].1 - sharing.1;
        alone as usize + (sharing.0 - small.0).div_ceil(capacity.into()) as usize
    };
    let sizes = items.iter().map(|item| item.0);
    sizes.filter(|size| (1..=capacity / 2).contains(size)).map(bound).max().unwrap_or(0)
}

/// The most weight that one bin holds, given the number of pieces of each size and weight. It keeps
/// each load that is heavier than all the smaller ones.
fn heaviest_bin(pieces: &BTreeMap<(u64, u64), u64>, capacity: u64) -> Result<u64, Message> {
    let (mut loads, mut steps) = (vec![(0, 0)], 0);
    for (&(size, weight), &number) in pieces.iter().rev().filter(|it| it.0.1 > 0) {
        for bundle in bundles(number.min(capacity.checked_div(size).unwrap_or(number))) {
            let grown = loads.iter().map(|load| (load.0 + bundle * size, load.1 + bundle * weight));
            let grown: Vec<(u64, u64)> = grown.take_while(|load| load.0 <= capacity).collect();
            loads.extend(grown);
            loads.sort_by_key(|load| load.0);
            loads.dedup_by(|load, smaller| load.1 <= smaller.1);
            steps += loads.len();
            let is_short = steps <= MOST_STEPS && loads.len() <= MOST_LOADS;
            ensure!(is_short, message!("pack-dual-too-large"));
        }
    }
    Ok(loads.last().map_or(0, |load| load.1))
}
