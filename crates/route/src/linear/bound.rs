//! Bounds that owe nothing to floating point.

use super::programme::Programme;

/// Prices are whole numbers of these parts of a unit of cost.
pub const UNIT: i128 = 1 << 24;

/// A price for each row, and what follows from them exactly. All are in parts of [`UNIT`].
pub struct Prices {
    pub of_rows: Vec<i128>,
    /// What each column costs beyond the prices of its rows.
    pub reduced: Vec<i128>,
    /// No solution costs less. That holds for any prices, so long as no inequality's is negative.
    pub bound: i128,
}

impl Prices {
    /// The least cost that is a multiple of `step` and no less than `bound`.
    pub fn round_up(bound: i128, step: i64) -> i64 {
        let steps = (bound - 1).div_euclid(UNIT * i128::from(step)) + 1;
        (steps * i128::from(step)).clamp(0, i64::MAX.into()) as i64
    }
}

impl Programme {
    pub fn exact_prices(&mut self) -> Prices {
        let rough = self.ray.clone().unwrap_or_else(|| self.prices());
        let mut reduced: Vec<i128> =
            self.columns.iter().map(|it| i128::from(it.cost) * UNIT).collect();
        let (mut bound, mut of_rows) = (0, Vec::with_capacity(rough.len()));
        for (row, price) in self.rows.iter().zip(rough) {
            let lowest = if row.is_equation { -1e18 } else { 0.0 };
            let price = (price.clamp(lowest, 1e18) * UNIT as f64).round() as i128;
            if price != 0 {
                bound += price * i128::from(row.least);
                row.entries
                    .iter()
                    .for_each(|it| reduced[it.0 as usize] -= price * i128::from(it.1));
            }
            of_rows.push(price);
        }
        for (column, &cost) in self.columns.iter().zip(&reduced) {
            bound += cost * i128::from(if cost > 0 { column.low } else { column.high });
        }
        Prices { of_rows, reduced, bound }
    }

    /// Narrows the first columns to the values at which a solution can still cost `most`.
    pub fn narrow(&mut self, columns: usize, prices: &Prices, most: i64) {
        let room = (i128::from(most) * UNIT - prices.bound).max(0);
        for (place, &cost) in prices.reduced[..columns].iter().enumerate() {
            let (low, high) = (self.columns[place].low, self.columns[place].high);
            if cost.abs() * i128::from(high - low) > room {
                let steps = (room / cost.abs()) as i16;
                self.set_range(
                    place,
                    if cost > 0 { [low, low + steps] } else { [high - steps, high] },
                );
            }
        }
    }
}
