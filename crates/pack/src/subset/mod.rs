//! Subset sum: which method takes which list.

mod halves;
mod table;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use igolka_engines::{Budget, Stop};
use igolka_rules::pack::{MOST_UNITS, bundles};
use num_bigint::BigUint;

use crate::knapsack::{self, Ware};
use crate::load::Found;

const HALVES: &str = "schroeppel-shamir";
const TABLE: &str = "table-of-sums";
/// Meeting in the middle takes on up to 2 to this power of choices.
const MOST_BITS: usize = 80;

/// The fullest load of items, each a size and a quantity. With `is_exact` any load short of the
/// capacity is as bad as another.
pub fn fullest(items: &[(u64, u64)], capacity: u64, is_exact: bool, budget: &Budget) -> Found {
    let mut alike = BTreeMap::<Reverse<u64>, u64>::new();
    for &(size, quantity) in items.iter().filter(|item| item.0 > 0) {
        *alike.entry(Reverse(size)).or_default() += quantity;
    }
    let split = |(&Reverse(size), &quantity): (&Reverse<u64>, &u64)| {
        bundles(quantity.min(capacity / size)).map(move |pieces| (size * pieces, size))
    };
    let mut parts: Vec<(u64, u64)> = alike.iter().flat_map(split).collect();
    parts.sort_unstable_by_key(|&part| Reverse(part));
    let sizes: Vec<u64> = parts.iter().map(|part| part.0).collect();
    let mut search = Search { sizes: &sizes, capacity, best: 0, chosen: Vec::new(), method: TABLE };
    let stop = search.run(is_exact, budget).err();

    alike.values_mut().for_each(|pieces| *pieces = 0);
    for &place in &search.chosen {
        let (total, size) = parts[place];
        *alike.entry(Reverse(size)).or_default() += total / size;
    }
    let share = |&(size, quantity): &(u64, u64)| {
        let Some(left) = alike.get_mut(&Reverse(size)) else { return quantity };
        let taken = quantity.min(*left);
        *left -= taken;
        taken
    };
    let taken = items.iter().map(share).collect();
    Found { value: search.best, taken, method: search.method, stop }
}

/// How many loads have just this size, and the method that counted them.
pub fn count(
    items: &[(u64, u64)],
    size: u64,
    budget: &Budget,
) -> Result<(BigUint, &'static str), Stop> {
    let free = items.iter().filter(|item| item.0 == 0);
    let free: BigUint = free.map(|item| BigUint::from(item.1 + 1)).product();
    let fitting = items.iter().filter(|item| (1..=size).contains(&item.0));
    let items: Vec<(u64, u64)> = fitting.map(|it| (it.0, it.1.min(size / it.0))).collect();
    let bits: f64 = items.iter().map(|item| ((item.1 + 1) as f64).log2()).sum();
    let words = bits as usize / 63 + 1;
    let cells = (size as f64 + 1.0) * words as f64;
    let has_room = 8.0 * cells <= budget.memory() as f64;
    let is_short = bits <= MOST_BITS as f64;
    if has_room && (!is_short || cells * items.len() as f64 <= halves::cost(bits)) {
        return Ok((free * table::count(&items, size as usize, words, budget)?, TABLE));
    }
    match is_short {
        true => Ok((free * halves::count(&items, size, budget)?, HALVES)),
        false => Ok((free * table::count_sparsely(&items, size, budget)?, TABLE)),
    }
}

struct Search<'a> {
    /// From the largest.
    sizes: &'a [u64],
    capacity: u64,
    best: u64,
    chosen: Vec<usize>,
    method: &'static str,
}

impl Search<'_> {
    fn run(&mut self, is_exact: bool, budget: &Budget) -> Result<(), Stop> {
        let (number, capacity) = (self.sizes.len(), self.capacity);
        self.offer(self.greedy(0..number, capacity));
        if self.best == capacity || self.chosen.len() == number {
            return Ok(());
        }
        let by_table = table::cost(number, capacity, budget);
        let by_halves = (number <= MOST_BITS).then(|| halves::cost(number as f64));
        let cheapest = by_table.into_iter().chain(by_halves).fold(f64::INFINITY, f64::min);
        let mut random = fastrand::Rng::with_seed(budget.seed());
        let is_hopeless = self.choices() < capacity as f64 / 1e3;
        for core in (16..number.min(MOST_BITS)).step_by(4) {
            let cost = halves::cost(core as f64);
            if 16.0 * cost > cheapest || (is_hopeless && core > 40) {
                break;
            }
            self.try_core(core, &mut random, budget)?;
            if self.best == capacity {
                return Ok(());
            }
        }
        if by_table == Some(cheapest) {
            let (chosen, outcome) = table::fullest(self.sizes, capacity as usize, budget);
            self.offer(chosen);
            outcome
        } else if by_halves.is_some() && (number <= 60 || !is_hopeless || self.choices() > 1e8) {
            self.method = HALVES;
            let floor = if is_exact { capacity - 1 } else { self.best };
            self.meet(Vec::new(), &Vec::from_iter(0..number), floor, budget)
        } else {
            self.as_knapsack(budget)
        }
    }

    /// No more loads than this can fit.
    fn choices(&self) -> f64 {
        let most = self.greedy((0..self.sizes.len()).rev(), self.capacity).len();
        let grow = |(ways, sum): (f64, f64), taken: usize| {
            let ways = ways * (self.sizes.len() - taken) as f64 / (taken + 1) as f64;
            (ways, sum + ways)
        };
        (0..most).fold((1.0, 1.0), grow).1
    }

    fn greedy(&self, places: impl Iterator<Item = usize>, mut room: u64) -> Vec<usize> {
        let mut take = |size| room.checked_sub(size).map(|left| room = left).is_some();
        places.filter(|&place| take(self.sizes[place])).collect()
    }

    fn total(&self, chosen: &[usize]) -> u64 {
        chosen.iter().map(|&place| self.sizes[place]).sum()
    }

    fn offer(&mut self, chosen: Vec<usize>) {
        if self.total(&chosen) > self.best {
            (self.best, self.chosen) = (self.total(&chosen), chosen);
        }
    }

    /// A long list has many perfect loads. So fix all but a few sizes, leaving room for half of
    /// those, where their sums lie thickest. The few are the smallest, and some at random.
    fn try_core(
        &mut self,
        number: usize,
        random: &mut fastrand::Rng,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let mut others = Vec::from_iter(0..self.sizes.len());
        let mut core = others.split_off(others.len() - number / 2);
        while core.len() < number {
            core.push(others.remove(random.usize(..others.len())));
        }
        let half = core.iter().fold(0, |sum: u64, &at| sum.saturating_add(self.sizes[at] / 2));
        let fixed = self.greedy(others.into_iter(), self.capacity.saturating_sub(half));
        self.meet(fixed, &core, self.best, &budget.quiet())
    }

    /// Adds the best choice from `core` to `fixed`, if that makes more than `floor`.
    fn meet(
        &mut self,
        mut fixed: Vec<usize>,
        core: &[usize],
        floor: u64,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let items: Vec<(u64, u64)> = core.iter().map(|&place| (self.sizes[place], 1)).collect();
        let room = self.capacity - self.total(&fixed);
        let (chosen, outcome) = halves::fullest(&items, room, self.capacity - floor, budget);
        fixed.extend(chosen.into_iter().map(|place| core[place]));
        self.offer(fixed);
        outcome
    }

    /// The last resort keeps only the sums that occur.
    fn as_knapsack(&mut self, budget: &Budget) -> Result<(), Stop> {
        let total: u128 = self.sizes.iter().map(|&size| u128::from(size)).sum();
        if total > MOST_UNITS.into() {
            return Err(Stop::Size);
        }
        let ware = |&size: &u64| Ware { size, value: size, quantity: 1 };
        let wares: Vec<Ware> = self.sizes.iter().map(ware).collect();
        let (found, _) = knapsack::solve(&wares, self.capacity, budget);
        self.offer((0..wares.len()).filter(|&place| found.taken[place] > 0).collect());
        self.method = found.method;
        found.stop.map_or(Ok(()), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_methods_agree_with_listing_every_sum() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..300 {
            let budget = Budget::default().with_threads(1 + round % 2);
            let most = [9, 300, 20_000, u64::MAX / 16][round % 4];
            let sizes: Vec<u64> = (0..random.usize(1..14)).map(|_| random.u64(1..most)).collect();
            let capacity = random.u64(1..=sizes.iter().sum());
            let items: Vec<_> =
                sizes.iter().filter(|&&it| it <= capacity).map(|&it| (it, 1)).collect();
            let grow = |sums: Vec<u64>, it: &(u64, u64)| {
                sums.iter().flat_map(|&s| [s, s + it.0]).collect()
            };
            let sums = items.iter().fold(vec![0], grow);
            let best = sums.iter().copied().filter(|&sum| sum <= capacity).max().unwrap();
            let ways = BigUint::from(sums.iter().filter(|&&sum| sum == best).count());
            let total = |chosen: Vec<usize>| chosen.iter().map(|&at| items[at].0).sum::<u64>();
            assert_eq!(total(halves::fullest(&items, capacity, capacity, &budget).0), best);
            assert_eq!(
                total(halves::fullest(&items, capacity, capacity - best + 1, &budget).0),
                best
            );
            assert_eq!(halves::count(&items, best, &budget).unwrap(), ways);
            assert_eq!(table::count_sparsely(&items, best, &budget).unwrap(), ways);
            if most < 1 << 20 {
                let sizes: Vec<u64> = items.iter().map(|item| item.0).collect();
                assert_eq!(total(table::fullest(&sizes, capacity as usize, &budget).0), best);
                assert_eq!(table::count(&items, best as usize, 2, &budget).unwrap(), ways);
            }
        }
    }
}
