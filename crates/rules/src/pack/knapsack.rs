//! `pack.knapsack`: the most valuable load.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::item::{Heap, divisor, is_zero};
use super::{Amount, Item, Load, Loading, MOST_UNITS, Whole, load};
use crate::proof::Visit;
use crate::{About, Answer, Finding, Question, ensure};

/// Which pieces that fit together are worth the most?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Knapsack {
    /// The most that the sizes may add up to.
    pub capacity: Amount,
    /// What a cut between two pieces takes.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub kerf: Amount,
    /// What there is to choose from.
    pub items: Vec<Item>,
}

/// The dual of a limit on the number of pieces.
///
/// Each piece pays the toll out of its value, and the load gets it back for as many pieces as can
/// fit. A negative toll is charged back for as few as could beat the bound. No load that matters
/// loses by this, so Dantzig's bound on the new values is a bound on the old.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Toll {
    /// In units of the greatest common divisor of the values.
    pub toll: i64,
}

impl Toll {
    #[doc(hidden)]
    pub fn new(toll: i64) -> Self {
        Self { toll }
    }
}

impl Knapsack {
    /// Asks for the most valuable load.
    pub fn new(capacity: impl Into<Amount>, items: Vec<Item>) -> Self {
        Self { capacity: capacity.into(), kerf: Amount::default(), items }
    }

    /// The sizes in whole numbers, the unit of value, and the values in that unit.
    #[doc(hidden)]
    pub fn whole(&self) -> Result<(Whole, Amount, Vec<u64>), Message> {
        let whole = Whole::new(&self.items, self.capacity, self.kerf, MOST_UNITS)?;
        let worth = |(item, &(_, pieces)): (&Item, &(u64, u64))| match pieces {
            0 => (0, 0),
            _ => (item.value.0, u128::from(pieces)),
        };
        let values = || self.items.iter().zip(&whole.items).map(worth);
        let unit = divisor(values().map(|it| it.0)).unwrap_or(1);
        let total: u128 = values().map(|(value, pieces)| value * pieces).sum();
        let is_small = total <= Amount::MOST.0 && total / unit <= MOST_UNITS.into();
        ensure!(is_small, message!("pack-values-overflow", total = Amount(total)));
        let values = values().map(|it| (it.0 / unit) as u64).collect();
        Ok((whole, Amount(unit), values))
    }
}

impl Question for Knapsack {
    const NAME: &'static str = "pack.knapsack";
    type Outcome = Load;
    type Dual = Toll;

    fn validate(&self) -> Result<(), Message> {
        self.whole().map(drop)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        load::check(answer)
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        load::each_denial(answer, part, visit);
    }
}

impl Loading for Knapsack {
    fn score(&self, load: &[usize]) -> Result<Amount, Message> {
        Heap::new(&self.items).take(load, self.capacity, self.kerf)?;
        Ok(load.iter().map(|number| self.items[number - 1].value).sum())
    }

    fn proves(&self, bound: Amount, name: &str, dual: Option<&Toll>) -> Result<bool, Message> {
        let (whole, unit, values) = self.whole()?;
        let (capacity, bound) = (i128::from(whole.capacity), (bound.0 / unit.0) as i128);
        let pieces = whole.items.iter().zip(values).flat_map(|(&(size, pieces), value)| {
            std::iter::repeat_n((i128::from(size), i128::from(value)), pieces as usize)
        });
        let mut pieces: Vec<(i128, i128)> = pieces.collect();
        let toll = dual.map_or(0, |dual| i128::from(dual.toll));
        let number = match toll {
            0 => 0,
            1.. => {
                pieces.sort_unstable();
                within(capacity, pieces.iter().map(|piece| piece.0))
            }
            _ => {
                pieces.sort_unstable_by_key(|piece| -piece.1);
                within(bound, pieces.iter().map(|piece| piece.1)) + 1
            }
        };
        pieces.iter_mut().for_each(|piece| piece.1 -= toll);
        let is_named = dual.is_some() || name == "dantzig";
        Ok(is_named && toll * number + dantzig(pieces, capacity) <= bound)
    }

    fn claim(&self, outcome: &Load, about: About) -> Message {
        match about {
            About::Bound => {
                message!("knapsack-claim-bound", bound = outcome.bound.unwrap_or_default())
            }
            _ => message!("knapsack-claim-value", value = outcome.value.unwrap_or_default()),
        }
    }
}

/// How many of the first numbers add up to no more than `limit`.
fn within(mut limit: i128, numbers: impl Iterator<Item = i128>) -> i128 {
    let fits = |number: &i128| {
        limit -= number;
        limit >= 0
    };
    numbers.take_while(fits).count() as i128
}

/// The best value if pieces could be cut: take those worth the most for their size first.
fn dantzig(mut pieces: Vec<(i128, i128)>, mut room: i128) -> i128 {
    pieces.retain(|piece| piece.1 > 0);
    pieces.sort_unstable_by(|a, b| (b.1 * a.0).cmp(&(a.1 * b.0)));
    let mut total = 0;
    for (size, value) in pieces {
        if size > room {
            return total + value * room / size;
        }
        (room, total) = (room - size, total + value);
    }
    total
}
