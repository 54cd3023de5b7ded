//! The bound from the number of pieces: see `igolka_rules::pack::Toll`.

use super::{Bound, Bundle, Ware, product};

/// The best load with a toll on each piece, if pieces could be cut.
#[derive(Clone, Copy)]
pub(super) struct Relaxed {
    pub toll: i64,
    /// The pieces that a better load has at most, or with a negative toll at least.
    pub limit: i64,
    /// The value, less the toll, and the size of the piece that is cut.
    pub rate: (i64, i64),
    value: i128,
    pieces: f64,
}

impl Relaxed {
    pub fn new(wares: &[Ware], capacity: i64, toll: i64, limit: i64) -> Self {
        let tolled = |ware: &Ware| Bundle {
            size: ware.size as i64,
            value: ware.value as i64 - toll,
            pieces: ware.quantity as i32,
            kind: 0,
        };
        let mut open: Vec<Bundle> = wares.iter().map(tolled).filter(|it| it.value > 0).collect();
        let (mut open, mut room) = (&mut open[..], i128::from(capacity));
        let mut relaxed =
            Self { toll, limit, rate: (0, 1), value: product(toll, limit), pieces: 0.0 };
        let total = |wares: &[Bundle], of: fn(&Bundle) -> i64| -> i128 {
            wares.iter().map(|ware| product(of(ware), ware.pieces.into())).sum()
        };
        // A weighted median, which is quicker than sorting.
        while !open.is_empty() {
            let middle = (open.len() - 1) / 2;
            open.select_nth_unstable_by(middle, Bundle::by_worth);
            let (better, worse) = open.split_at_mut(middle + 1);
            let size = total(better, |ware| ware.size);
            if size <= room {
                relaxed.value += total(better, |ware| ware.value);
                relaxed.pieces += total(better, |_| 1) as f64;
                (open, room) = (worse, room - size);
            } else if let [cut] = better {
                relaxed.value += room * i128::from(cut.value) / i128::from(cut.size);
                relaxed.pieces += room as f64 / cut.size as f64;
                relaxed.rate = (cut.value, cut.size);
                break;
            } else {
                open = better;
            }
        }
        relaxed
    }

    /// The best toll, if the number of pieces rules out the plain relaxation.
    pub fn tolled(wares: &[Ware], capacity: i64, best: i64) -> Option<Self> {
        let plain = Self::new(wares, capacity, 0, 0);
        let mut sorted = wares.to_vec();
        sorted.sort_unstable_by_key(|ware| ware.size);
        let most = within(capacity, sorted.iter().map(|ware| (ware.size, ware.quantity)));
        sorted.sort_unstable_by_key(|ware| std::cmp::Reverse(ware.value));
        let least = within(best, sorted.iter().map(|ware| (ware.value, ware.quantity))) + 1;
        let (sign, limit) = match plain.pieces {
            pieces if pieces > most as f64 => (1, most),
            pieces if pieces < least as f64 => (-1, least),
            _ => return None,
        };
        // The bound is convex in the toll, and its slope is the limit less the pieces.
        let (mut low, mut high) = (0, sorted.first()?.value as i64);
        let mut lowest = plain;
        while low < high {
            let middle = low + (high - low + 1) / 2;
            let relaxed = Self::new(wares, capacity, sign * middle, limit);
            if relaxed.value <= lowest.value {
                lowest = relaxed;
            }
            match sign as f64 * (relaxed.pieces - limit as f64) > 0.0 {
                true => low = middle,
                false => high = middle - 1,
            }
        }
        (lowest.toll != 0).then_some(lowest)
    }

    /// With a negative toll it holds only for loads that are better than `best`.
    pub fn bound(&self, best: i64) -> Bound {
        Bound { value: self.value.max(best.into()) as u64, toll: self.toll }
    }
}

/// The best value with no toll, for wares in the order of their worth.
pub(super) fn dantzig(wares: &[Ware], capacity: i64) -> u64 {
    let (mut room, mut value) = (capacity as u128, 0);
    for ware in wares {
        let size = u128::from(ware.size) * u128::from(ware.quantity);
        if size > room {
            return value + (room * u128::from(ware.value) / u128::from(ware.size)) as u64;
        }
        (room, value) = (room - size, value + ware.value * ware.quantity);
    }
    value
}

/// How many of the first pieces add up to no more than `limit`.
fn within(limit: i64, amounts: impl Iterator<Item = (u64, u64)>) -> i64 {
    let (mut left, mut pieces) = (limit as u64, 0);
    for (amount, quantity) in amounts {
        let fitting = left.checked_div(amount).unwrap_or(quantity).min(quantity);
        (left, pieces) = (left - fitting * amount, pieces + fitting as i64);
        if fitting < quantity {
            break;
        }
    }
    pieces
}
