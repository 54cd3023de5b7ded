//! `pack.fill`: the fullest load, which is the subset-sum problem.

use std::ops::Not;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::item::{Heap, divisor, is_zero};
use super::{Amount, Item, Knapsack, Load, Loading, Whole, load};
use crate::proof::Visit;
use crate::{About, Answer, Finding, Question, ensure};

/// Which pieces come nearest to the capacity without passing it?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Fill {
    /// The most that the load may be.
    pub capacity: Amount,
    /// What a cut between two pieces takes. It is no part of the load's value.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub kerf: Amount,
    /// Only a load of just the capacity will do.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub exact: bool,
    /// Also count the fullest loads. The pieces of one item are not told apart.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub count: bool,
    /// What there is to choose from.
    pub items: Vec<Item>,
}

impl Fill {
    /// Asks for the fullest load.
    pub fn new(capacity: impl Into<Amount>, items: Vec<Item>) -> Self {
        let (capacity, kerf) = (capacity.into(), Amount::default());
        Self { capacity, kerf, exact: false, count: false, items }
    }

    #[doc(hidden)]
    pub fn whole(&self) -> Result<Whole, Message> {
        Whole::new(&self.items, self.capacity, self.kerf, u64::MAX)
    }

    /// With a kerf, a piece takes more room than it is worth.
    #[doc(hidden)]
    pub fn as_knapsack(&self) -> Knapsack {
        let valued = |item: &Item| Item { value: item.size, name: String::new(), ..*item };
        let items = self.items.iter().map(valued).collect();
        Knapsack { capacity: self.capacity, kerf: self.kerf, items }
    }

    /// The bound that each theorem gives, by name.
    #[doc(hidden)]
    pub fn theorems(&self) -> [(&'static str, Amount); 3] {
        let fitting = || self.items.iter().filter(|it| it.size <= self.capacity && it.quantity > 0);
        let unit = divisor(fitting().map(|item| item.size.0)).unwrap_or(1);
        [
            ("capacity", self.capacity),
            ("all-pieces", fitting().map(|item| item.size.times(item.quantity as u64)).sum()),
            ("common-divisor", Amount(self.capacity.0 / unit * unit)),
        ]
    }
}

impl Question for Fill {
    const NAME: &'static str = "pack.fill";
    type Outcome = Load;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        if self.kerf.is_zero() {
            return self.whole().map(drop);
        }
        ensure!(!self.exact && !self.count, message!("pack-kerf-and-exact"));
        self.as_knapsack().validate()
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        load::check(answer)
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        load::each_denial(answer, part, visit);
    }
}

impl Loading for Fill {
    fn asked(&self) -> Option<Amount> {
        self.exact.then_some(self.capacity)
    }

    fn wants_count(&self) -> bool {
        self.count
    }

    fn score(&self, load: &[usize]) -> Result<Amount, Message> {
        Heap::new(&self.items).take(load, self.capacity, self.kerf)?;
        Ok(load.iter().map(|number| self.items[number - 1].size).sum())
    }

    fn proves(&self, bound: Amount, name: &str, _: Option<&()>) -> Result<bool, Message> {
        Ok(self.theorems().iter().any(|theorem| theorem.0 == name && theorem.1 <= bound))
    }

    fn claim(&self, outcome: &Load, about: About) -> Message {
        let (value, bound) = (outcome.value.unwrap_or_default(), outcome.bound.unwrap_or_default());
        match (about, &outcome.count) {
            (About::Count, Some(count)) => message!("fill-claim-count", count = count),
            (About::Bound, _) => message!("fill-claim-bound", bound = bound),
            (About::Impossible, _) => message!("fill-claim-none", capacity = self.capacity),
            _ => message!("fill-claim-value", value = value),
        }
    }
}
