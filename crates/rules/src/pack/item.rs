//! The things that are packed, and what it means for them to fit.

use igolka_messages::{Message, message};
use num_integer::Integer;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Amount;
use crate::ensure;

/// The most items in a list, and the most pieces.
pub const MOST_PIECES: usize = 1_000_000;
/// The most units in the capacity of a bin or a knapsack, and in the total value.
pub const MOST_UNITS: u64 = 1 << 61;

/// A row of a list: some pieces that are alike. Answers name it by its place, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Item {
    /// It may be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The length or the weight of one piece.
    pub size: Amount,
    /// What one piece is worth. Only a knapsack looks at it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub value: Amount,
    /// How many pieces there are.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub quantity: usize,
}

fn one() -> usize {
    1
}

fn is_one(quantity: &usize) -> bool {
    *quantity == 1
}

pub(super) fn is_zero(amount: &Amount) -> bool {
    amount.is_zero()
}

impl Item {
    /// One piece with no name and no value.
    pub fn new(size: impl Into<Amount>) -> Self {
        Self { name: String::new(), size: size.into(), value: Amount::default(), quantity: 1 }
    }
}

/// A question in whole numbers. A kerf is added to each size and once to the capacity, since the
/// last piece needs no cut after it.
pub struct Whole {
    /// The greatest common divisor of the sizes that fit.
    pub unit: Amount,
    /// Rounded down.
    pub capacity: u64,
    /// The size and the quantity of each item. One that does not fit has no pieces.
    pub items: Vec<(u64, u64)>,
}

impl Whole {
    /// Refuses a list past the limits, or a capacity of more than `most` units.
    pub(super) fn new(
        items: &[Item],
        capacity: Amount,
        kerf: Amount,
        most: u64,
    ) -> Result<Self, Message> {
        ensure!(!items.is_empty(), message!("pack-no-items"));
        let pieces = items.iter().fold(0, |sum: usize, item| sum.saturating_add(item.quantity));
        let is_short = pieces.max(items.len()) <= MOST_PIECES;
        ensure!(is_short, message!("pack-too-many", most = MOST_PIECES));
        let fits = |item: &Item| item.size <= capacity && item.quantity > 0;
        let unit = divisor(items.iter().filter(|it| fits(it)).map(|it| it.size.0 + kerf.0));
        let unit = unit.unwrap_or((capacity.0 + kerf.0).max(1));
        let units = (capacity.0 + kerf.0) / unit;
        let overflow = || message!("pack-overflow", unit = Amount(unit), most = most.to_string());
        ensure!(units <= most.into(), overflow());
        let whole = |item: &Item| match fits(item) {
            true => (((item.size.0 + kerf.0) / unit) as u64, item.quantity as u64),
            false => (0, 0),
        };
        Ok(Self {
            unit: Amount(unit),
            capacity: units as u64,
            items: items.iter().map(whole).collect(),
        })
    }

    /// The size of all the pieces that fit.
    pub fn total(&self) -> u128 {
        self.items.iter().map(|&(size, pieces)| u128::from(size) * u128::from(pieces)).sum()
    }
}

/// The greatest common divisor, unless all are 0.
pub(super) fn divisor(numbers: impl Iterator<Item = u128>) -> Option<u128> {
    let common = |a: u128, b: u128| if a != 0 && b.is_multiple_of(a) { a } else { a.gcd(&b) };
    Some(numbers.fold(0, common)).filter(|&divisor| divisor != 0)
}

/// 1, 2, 4 and so on, and the rest: every number up to `quantity` is a sum of some of them.
pub fn bundles(mut quantity: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS).map_while(move |power| {
        let bundle = quantity.min(1 << power);
        quantity -= bundle;
        (bundle > 0).then_some(bundle)
    })
}

/// The pieces of each item that are not yet packed.
pub(super) struct Heap<'a> {
    items: &'a [Item],
    pub left: Vec<usize>,
}

impl<'a> Heap<'a> {
    pub fn new(items: &'a [Item]) -> Self {
        Self { items, left: items.iter().map(|item| item.quantity).collect() }
    }

    /// Takes the pieces of one load, and sees that they fit with a kerf between each two.
    pub fn take(&mut self, load: &[usize], capacity: Amount, kerf: Amount) -> Result<(), Message> {
        let mut size = kerf.times(load.len().saturating_sub(1) as u64);
        for &number in load {
            let left = self.left.get_mut(number.wrapping_sub(1)).filter(|left| **left > 0);
            *left.ok_or_else(|| message!("pack-fault-item", number = number))? -= 1;
            size.0 = size.0.saturating_add(self.items[number - 1].size.0);
        }
        ensure!(size <= capacity, message!("pack-fault-over", size = size, capacity = capacity));
        Ok(())
    }
}
