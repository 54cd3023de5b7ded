//! The knapsack, by Pisinger's expanding core, with the bounds of Martello, Pisinger and Toth.

mod core;
mod toll;

use std::cmp::Ordering;

use igolka_engines::Budget;
use igolka_rules::pack::bundles;

use crate::load::Found;

/// An item in whole numbers. If it has pieces, one of them fits.
#[derive(Clone, Copy)]
pub struct Ware {
    pub size: u64,
    pub value: u64,
    pub quantity: u64,
}

impl Ware {
    fn by_worth(&self, other: &Self) -> Ordering {
        // A piece of no size and no value would be equal to every other.
        let size = |it: &Self| it.size.max(u64::from(it.value == 0)) as i64;
        product(other.value as i64, size(self)).cmp(&product(self.value as i64, size(other)))
    }
}

/// A bound that the checker can confirm from its toll.
#[derive(Clone, Copy)]
pub struct Bound {
    pub value: u64,
    pub toll: i64,
}

/// Pieces that are alike, and are taken or left together.
#[derive(Clone, Copy)]
struct Bundle {
    size: i64,
    value: i64,
    pieces: i32,
    kind: u32,
}

impl Bundle {
    /// Those that are worth more for their size come first.
    fn by_worth(&self, other: &Self) -> Ordering {
        product(other.value, self.size).cmp(&product(self.value, other.size))
    }
}

fn product(a: i64, b: i64) -> i128 {
    i128::from(a) * i128::from(b)
}

/// The most valuable load. The capacity and the total value are at most `MOST_UNITS`.
pub fn solve(wares: &[Ware], capacity: u64, budget: &Budget) -> (Found, Bound) {
    let mut order = Vec::from_iter((0..wares.len()).filter(|&place| wares[place].quantity > 0));
    let key = |&place: &usize| (wares[place].size, wares[place].value);
    // One sort serves twice: it orders them by worth, and brings those that are alike together.
    order.sort_unstable_by(|a, b| {
        wares[*a].by_worth(&wares[*b]).then((key(a), a).cmp(&(key(b), b)))
    });
    let kinds: Vec<&[usize]> = order.chunk_by(|a, b| key(a) == key(b)).collect();
    let merged = |places: &&[usize]| Ware {
        quantity: places.iter().map(|&place| wares[place].quantity).sum(),
        ..wares[places[0]]
    };
    let merged: Vec<Ware> = kinds.iter().map(merged).collect();
    let mut all = Vec::with_capacity(merged.len());
    for (kind, ware) in (0..).zip(&merged).filter(|it| it.1.value > 0) {
        let fitting = capacity.checked_div(ware.size).unwrap_or(u64::MAX).min(ware.quantity);
        all.extend(bundles(fitting).map(|pieces| Bundle {
            size: (ware.size * pieces) as i64,
            value: (ware.value * pieces) as i64,
            pieces: pieces as i32,
            kind,
        }));
    }
    // Among equals, a core of mixed sizes fills the knapsack sooner.
    let mut random = fastrand::Rng::with_seed(budget.seed());
    all.chunk_by_mut(|a, b| a.by_worth(b).is_eq()).for_each(|equals| random.shuffle(equals));

    let mut search = core::Search::new(&all, &merged, capacity as i64);
    let stop = search.run(budget).err();
    let mut taken = vec![0; wares.len()];
    let mut of_kind = vec![0; kinds.len()];
    search.best_load().for_each(|it| of_kind[it.kind as usize] += it.pieces as u64);
    for (places, mut left) in kinds.into_iter().zip(of_kind) {
        for &place in places {
            taken[place] = left.min(wares[place].quantity);
            left -= taken[place];
        }
    }
    (Found { value: search.best as u64, taken, method: "expanding-core", stop }, search.bound)
}
