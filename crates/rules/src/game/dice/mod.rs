//! `game.dice`: the chance of each total of a dice expression.

mod notation;
mod roll;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use igolka_messages::{Message, message};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
pub use roll::{Pool, Roll, Ways};
use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Claim, agree, exact_findings};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Fraction, Question, Status, ensure};

/// How likely is each total of these dice?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Dice {
    /// Such as `2d6`, `4d6kh3` or `d20+5`.
    pub expression: String,
    /// Asks for the chance of this total or a greater one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_least: Option<i64>,
    /// Asks for the chance of this total or a smaller one. With `at_least`, of both at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_most: Option<i64>,
}

/// The outcome of a [`Dice`] question. It is empty if a limit stopped the counting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Chances {
    /// The chance that was asked for, if one was.
    pub value: Option<Fraction>,
    /// If one total was asked for, the chance of it or more.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_least: Option<Fraction>,
    /// If one total was asked for, the chance of it or less.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_most: Option<Fraction>,
    /// The expected total.
    pub mean: Option<Fraction>,
    /// The expected square of its distance from the mean.
    pub variance: Option<Fraction>,
    /// The chance of each total that can occur.
    #[serde(deserialize_with = "by_total")]
    pub distribution: BTreeMap<i64, Fraction>,
}

/// Within a flattened struct, serde does not turn JSON's keys into numbers.
fn by_total<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<i64, Fraction>, D::Error> {
    let entries = BTreeMap::<String, Fraction>::deserialize(from)?.into_iter();
    entries.map(|(total, chance)| Ok((total.parse().map_err(D::Error::custom)?, chance))).collect()
}

impl Dice {
    /// Asks for the distribution alone.
    pub fn new(expression: impl Into<String>) -> Self {
        Self { expression: expression.into(), at_least: None, at_most: None }
    }

    /// Also asks for the chance of just this total.
    #[must_use]
    pub fn with_total(self, total: i64) -> Self {
        Self { at_least: Some(total), at_most: Some(total), ..self }
    }
}

#[doc(hidden)]
impl Dice {
    pub fn roll(&self) -> Result<Roll, Message> {
        let roll = notation::read(&self.expression)?;
        roll.validate().map(|()| roll)
    }

    /// Whether a chance was asked for, and this total is part of it.
    pub fn wants(&self, total: i64) -> bool {
        let range = self.at_least.unwrap_or(i64::MIN)..=self.at_most.unwrap_or(i64::MAX);
        self.at_least.or(self.at_most).is_some() && range.contains(&total)
    }

    /// All of the outcome but its distribution.
    pub fn summary(&self, ways: &Ways, outcomes: &BigUint) -> Chances {
        let sum = |weight: &dyn Fn(i64) -> i128| -> BigInt {
            ways.iter().map(|(&total, ways)| BigInt::from(ways.clone()) * weight(total)).sum()
        };
        let all = BigInt::from(outcomes.clone());
        let chance = |holds: &dyn Fn(i64) -> bool| {
            Fraction::new(sum(&|total| holds(total).into()), all.clone())
        };
        let (first, second) = (sum(&i128::from), sum(&|total| i128::from(total).pow(2)));
        let only = self.at_least.filter(|_| self.at_least == self.at_most);
        Chances {
            value: self.at_least.or(self.at_most).map(|_| chance(&|total| self.wants(total))),
            at_least: only.map(|only| chance(&|total| total >= only)),
            at_most: only.map(|only| chance(&|total| total <= only)),
            variance: Some(Fraction::new(second * &all - &first * &first, &all * &all)),
            mean: Some(Fraction::new(first, all)),
            distribution: BTreeMap::new(),
        }
    }
}

impl Roll {
    /// The claims of an answer.
    pub fn claims(&self) -> Vec<Claim> {
        let by = if self.is_affordable() { By::Theorem } else { By::Search };
        vec![Claim::new(About::Value, by, "convolution", message!("dice-claim"))]
    }
}

impl Question for Dice {
    const NAME: &'static str = "game.dice";
    type Outcome = Chances;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        let is_ordered = self.at_least.zip(self.at_most).is_none_or(|(least, most)| least <= most);
        ensure!(is_ordered, message!("dice-empty-range"));
        self.roll().map(drop)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, outcome) = (&answer.question, &answer.outcome);
        if answer.status == Status::Unknown {
            let is_empty = *outcome == Chances::default() && answer.evidence.is_empty();
            return if is_empty { Ok(Vec::new()) } else { Err(message!("fault-status")) };
        }
        let roll = question.roll()?;
        let (outcomes, [least, most]) = (roll.outcomes(), roll.range());
        let whole_ways = |(&total, chance): (&i64, &Fraction)| {
            let (times, rest) = outcomes.div_rem(chance.denominator().magnitude());
            let fits = rest == BigUint::ZERO
                && *chance.numerator() > BigInt::ZERO
                && (least..=most).contains(&total)
                && total.abs_diff(least).is_multiple_of(roll.stride());
            fits.then(|| (total, times * chance.numerator().magnitude()))
        };
        let ways: Option<Ways> = outcome.distribution.iter().map(whole_ways).collect();
        let ways = ways.filter(|ways| ways.values().sum::<BigUint>() == outcomes);
        let ways = ways.ok_or_else(|| message!("fault-game-field", field = "distribution"))?;
        if roll.is_affordable() {
            agree("distribution", &ways, &roll.ways())?;
        }
        let truth = question.summary(&ways, &outcomes);
        agree("value", &outcome.value, &truth.value)?;
        agree("at_least", &outcome.at_least, &truth.at_least)?;
        agree("at_most", &outcome.at_most, &truth.at_most)?;
        agree("mean", &outcome.mean, &truth.mean)?;
        agree("variance", &outcome.variance, &truth.variance)?;
        exact_findings(answer, roll.claims())
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
