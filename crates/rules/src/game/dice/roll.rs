//! A dice expression as a sum, its limits, and its totals counted the plain way.

use std::collections::BTreeMap;

use igolka_messages::{Message, message};
use num_bigint::BigUint;
use num_integer::Integer;

use crate::ensure;

pub(super) const MOST_DICE: usize = 1000;
const MOST_TOTALS: u64 = 100_000;
/// Of the totals times the digits of the number of outcomes: the size of the answer.
const MOST_DIGITS: u64 = 5_000_000;
/// Of the steps that the solver spends on dice that are kept or dropped.
const MOST_KEEPING: u64 = 100_000_000;
/// The most steps in which the checker counts the totals again.
const MOST_STEPS: f64 = 2e6;

/// Dice of one kind that are thrown together. Their faces count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    /// How many.
    pub dice: usize,
    /// The faces of each.
    pub sides: usize,
    /// How many of them count.
    pub kept: usize,
    /// Whether those are the highest, or the lowest.
    pub highest: bool,
    /// What their sum is multiplied by: not 0.
    pub factor: i64,
}

/// A constant plus some pools.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    /// What is added to the dice.
    pub constant: i64,
    /// The dice.
    pub pools: Vec<Pool>,
}

/// For each total, the number of outcomes that give it.
pub type Ways = BTreeMap<i64, BigUint>;

impl Pool {
    /// The gap between its least and its greatest sum, before the factor.
    pub fn spread(&self) -> usize {
        self.kept * (self.sides - 1)
    }

    /// Goes through the faces from the best to the worst, and chooses which dice show each.
    fn ways(&self) -> Ways {
        // By the number of dice chosen so far, and the sum of those kept.
        let mut states = BTreeMap::from([((0, 0), BigUint::from(1u8))]);
        for step in 0..self.sides {
            let face = if self.highest { self.sides - step } else { step + 1 };
            let mut next = BTreeMap::new();
            for ((chosen, sum), mut ways) in states {
                for more in 0..=self.dice - chosen {
                    let counted = more.min(self.kept.saturating_sub(chosen));
                    *next.entry((chosen + more, sum + counted * face)).or_default() += &ways;
                    ways = ways * (self.dice - chosen - more) / (more + 1);
                }
            }
            states = next;
        }
        let whole = states.into_iter().filter(|&((chosen, _), _)| chosen == self.dice);
        whole.map(|((_, sum), ways)| (sum as i64 * self.factor, ways)).collect()
    }
}

impl Roll {
    /// All totals differ by multiples of this.
    pub fn stride(&self) -> u64 {
        let varying = self.pools.iter().filter(|pool| pool.sides > 1);
        varying.fold(0, |stride, pool| pool.factor.unsigned_abs().gcd(&stride)).max(1)
    }

    /// The least total and the greatest, of a roll within the limits.
    pub fn range(&self) -> [i64; 2] {
        self.pools.iter().fold([self.constant; 2], |[least, most], pool| {
            let [a, b] = [1, pool.sides].map(|face| (pool.kept * face) as i64 * pool.factor);
            [least + a.min(b), most + a.max(b)]
        })
    }

    /// The number of equally likely ways for the dice to fall.
    pub fn outcomes(&self) -> BigUint {
        self.pools.iter().map(|pool| BigUint::from(pool.sides).pow(pool.dice as u32)).product()
    }

    /// How many totals lie in the range, a stride apart.
    fn totals(&self) -> f64 {
        let spread = |pool: &Pool| pool.spread() as f64 * pool.factor.abs() as f64;
        self.pools.iter().map(spread).sum::<f64>() / self.stride() as f64 + 1.0
    }

    fn digits(&self) -> f64 {
        self.pools.iter().map(|pool| pool.dice as f64 * (pool.sides as f64).log10()).sum()
    }

    /// About how many bytes its answer takes.
    pub fn bytes(&self) -> usize {
        (self.totals() * (400.0 + 8.0 * self.digits())) as usize
    }

    pub(super) fn validate(&self) -> Result<(), Message> {
        let dice: usize = self.pools.iter().map(|pool| pool.dice).sum();
        ensure!(dice <= MOST_DICE, message!("dice-too-many", most = MOST_DICE));
        ensure!(
            self.totals() as u64 <= MOST_TOTALS,
            message!("dice-too-wide", most = MOST_TOTALS as usize)
        );
        ensure!(
            (self.totals() * self.digits()) as u64 <= MOST_DIGITS,
            message!("dice-too-long-answer", most = MOST_DIGITS as usize)
        );
        let keeping = self.pools.iter().filter(|pool| pool.kept < pool.dice).enumerate();
        let steps = keeping.map(|(index, pool)| {
            let (spread, kept) = (pool.spread() as f64, pool.kept as f64);
            let merging = if index > 0 { spread * self.totals() } else { 0.0 };
            spread * (spread * f64::from(pool.kept > 1) / 2.0 + 5.0 * kept) + merging
        });
        ensure!(
            (steps.sum::<f64>() * (1.0 + self.digits() / 100.0)) as u64 <= MOST_KEEPING,
            message!("dice-too-much-keeping")
        );
        Ok(())
    }

    /// Whether the checker will count the totals again.
    pub fn is_affordable(&self) -> bool {
        let steps = self.pools.iter().map(|pool| {
            let [dice, sides, spread] = [pool.dice, pool.sides, pool.spread()].map(|n| n as f64);
            // One die by itself meets only the totals of the others.
            let others = if pool.kept < pool.dice || pool.dice == 1 {
                self.totals() - spread
            } else {
                self.totals() / 2.0
            };
            let choosing =
                if pool.kept < pool.dice { sides * dice * dice * spread / 2.0 } else { 0.0 };
            choosing + pool.kept as f64 * sides * others.max(1.0)
        });
        steps.sum::<f64>() <= MOST_STEPS
    }

    /// The theorem `convolution`: the ways to make a sum of independent parts are the products of
    /// their ways, over all pairs.
    pub fn ways(&self) -> Ways {
        let mut sums = Ways::from([(self.constant, 1u8.into())]);
        for pool in &self.pools {
            let one_die = || (1..=pool.sides as i64).map(|face| (face * pool.factor, 1u8.into()));
            let (part, times) = if pool.kept < pool.dice {
                (pool.ways(), 1)
            } else {
                (one_die().collect(), pool.dice)
            };
            for _ in 0..times {
                let mut next = Ways::new();
                for (sum, ways) in &sums {
                    for (more, other_ways) in &part {
                        *next.entry(sum + more).or_default() += ways * other_ways;
                    }
                }
                sums = next;
            }
        }
        sums
    }
}
