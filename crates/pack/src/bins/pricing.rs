//! The dearest patterns at given prices: a search, steered by a table of dynamic programming.
//!
//! The table ignores rivals, and for a large capacity it rounds the sizes down to a coarser grain.
//! Either way it bounds what the later rows can add, which is all that the search asks of it.

use igolka_engines::{Budget, Stop};
use igolka_rules::pack::bundles;

use super::node::Row;
use super::patterns::{Entry, Patterns};

pub(super) const MOST_CELLS: usize = 1 << 23;
const FIRST_COLUMNS: u64 = 1 << 11;
/// No pattern costs more, so it and `IMPOSSIBLE` add up safely.
const DEAREST: f64 = (1 << 29) as f64;
const IMPOSSIBLE: i32 = -(1 << 30);
const MOST_PATTERNS: usize = 24;

/// Prices in whole numbers, and what they prove.
pub(super) struct Priced {
    pub prices: Vec<u32>,
    /// No pattern costs more.
    pub dearest: u64,
    /// Some that cost more than 1.
    pub patterns: Patterns,
}

#[derive(Default)]
pub(super) struct Pricer {
    /// For each row and room, the most that it and the later rows can add.
    table: Vec<i32>,
    /// How many times the grain has had to be made finer.
    refinements: u32,
    pub ticks: u64,
}

impl Pricer {
    /// Only patterns that leave no more room than `waste` count.
    pub fn price(
        &mut self,
        rows: &[Row],
        [capacity, waste]: [u64; 2],
        duals: &[f64],
        budget: &Budget,
    ) -> Result<Priced, Stop> {
        loop {
            budget.check()?;
            let finest = (MOST_CELLS / (rows.len() + 1)) as u64;
            let columns = finest.min(FIRST_COLUMNS << (2 * self.refinements));
            let shift = (capacity / columns).checked_ilog2().map_or(0, |bits| bits + 1);
            let width = (capacity >> shift) as usize + 1;
            let (prices, one) = rounded(rows, capacity, shift, duals);
            let waste_seen = if shift == 0 { waste as usize } else { width };
            budget.cpu().run(
                #[inline(always)]
                || self.tabulate(rows, &prices, capacity, shift, waste_seen),
            );
            let effort = 20_000 + rows.len() * width;
            let mut search = Search {
                rows,
                prices: &prices,
                table: &self.table,
                width,
                shift,
                waste,
                barred: vec![0; rows.len()],
                path: Vec::new(),
                best: Vec::new(),
                floor: 0,
                steps_left: effort,
            };
            let (patterns, dearest) = search.run(capacity, (one * (1.0 + 2e-8)) as i64 + 1);
            self.ticks += 3 * (effort - search.steps_left) as u64;
            if search.steps_left > 0 || patterns.len() > 0 || shift == 0 || columns == finest {
                return Ok(Priced { prices, dearest: dearest as u64, patterns });
            }
            self.refinements += 1;
        }
    }

    #[inline(always)]
    fn tabulate(&mut self, rows: &[Row], prices: &[u32], capacity: u64, shift: u32, waste: usize) {
        let width = (capacity >> shift) as usize + 1;
        self.table.resize(self.table.len().max((rows.len() + 2) * width), 0);
        let (table, spare) = self.table.split_at_mut((rows.len() + 1) * width);
        let last = &mut table[rows.len() * width..];
        last.fill(IMPOSSIBLE);
        last[..width.min(waste + 1)].fill(0);
        for (place, row) in rows.iter().enumerate().rev() {
            let (line, later) = table[place * width..][..2 * width].split_at_mut(width);
            for (pass, pieces) in bundles(most_pieces(row, place, capacity)).enumerate() {
                if pass > 0 {
                    spare[..width].copy_from_slice(line);
                }
                let from = if pass > 0 { &spare[..width] } else { &*later };
                let size = (pieces * (row.size >> shift)) as usize;
                let price = (pieces * u64::from(prices[place])) as i32;
                line[..size].copy_from_slice(&from[..size]);
                for ((best, &without), &rest) in
                    line[size..].iter_mut().zip(&from[size..]).zip(from)
                {
                    *best = without.max(rest + price);
                }
                self.ticks += 20 + width as u64 / 8;
            }
        }
    }
}

fn most_pieces(row: &Row, place: usize, room: u64) -> u64 {
    let allowed = if row.rivals.contains(&(place as u32)) { 1 } else { row.demand };
    (room / row.size).min(allowed.into())
}

/// The prices, scaled so that no cell of the table passes `DEAREST`, and the scale.
fn rounded(rows: &[Row], capacity: u64, shift: u32, duals: &[f64]) -> (Vec<u32>, f64) {
    let duals = duals.iter().map(|&dual| if dual > 0.0 { dual.min(1.0) } else { 0.0 });
    let (mut rate, mut small) = (0f64, 0.0);
    for (row, dual) in rows.iter().zip(duals.clone()) {
        match row.size >> shift {
            0 => small += dual * f64::from(row.demand),
            size => rate = rate.max(dual / size as f64),
        }
    }
    let one = DEAREST / (small + rate * (capacity >> shift) as f64).max(1.0);
    (duals.map(|dual| (dual * one) as u32).collect(), one)
}

struct Search<'a> {
    rows: &'a [Row],
    prices: &'a [u32],
    table: &'a [i32],
    width: usize,
    shift: u32,
    waste: u64,
    /// For each row, how many of its rivals are in the path.
    barred: Vec<u32>,
    path: Vec<Entry>,
    best: Vec<Entry>,
    /// Only a pattern that costs more is of interest.
    floor: i64,
    steps_left: usize,
}

impl Search<'_> {
    fn ceiling(&self, place: usize, room: u64) -> i64 {
        self.table[place * self.width + (room >> self.shift) as usize].into()
    }

    /// The dearest pattern that starts with each row, for the rows that promise most; and a cost
    /// that no pattern passes.
    fn run(&mut self, capacity: u64, one: i64) -> (Patterns, i64) {
        let promise = |place: usize| {
            let (row, price) = (&self.rows[place], i64::from(self.prices[place]));
            let with =
                |it: u64| it as i64 * price + self.ceiling(place + 1, capacity - it * row.size);
            ((1..=most_pieces(row, place, capacity)).map(with).max().unwrap_or(0), place)
        };
        let mut starts = Vec::from_iter((0..self.rows.len()).map(promise).filter(|it| it.0 > one));
        starts.sort_unstable_by(|a, b| b.cmp(a));
        let (mut patterns, mut dearest) = (Patterns::default(), one);
        for (promise, place) in starts {
            let least = if patterns.len() < MOST_PATTERNS { one } else { dearest };
            if promise <= least {
                break;
            }
            self.best.clear();
            // The promise is usually kept, and then the table leads straight to the pattern.
            for floor in [promise - 1, least] {
                if self.best.is_empty() {
                    self.floor = floor;
                    self.take(place, capacity, 0);
                }
            }
            if !self.best.is_empty() {
                patterns.push(&self.best);
                dearest = dearest.max(self.floor);
            }
            if self.steps_left == 0 {
                return (patterns, dearest.max(promise));
            }
        }
        (patterns, dearest)
    }

    /// Tries each number of pieces from one row, but none.
    fn take(&mut self, place: usize, room: u64, cost: i64) {
        let row = &self.rows[place];
        for pieces in (1..=most_pieces(row, place, room)).rev() {
            self.steps_left = self.steps_left.saturating_sub(2);
            let room = room - pieces * row.size;
            let cost = cost + pieces as i64 * i64::from(self.prices[place]);
            if cost + self.ceiling(place + 1, room) > self.floor {
                self.path.push((place as u32, pieces as u32));
                row.rivals.iter().for_each(|&rival| self.barred[rival as usize] += 1);
                self.extend(place + 1, room, cost);
                row.rivals.iter().for_each(|&rival| self.barred[rival as usize] -= 1);
                self.path.pop();
            }
        }
    }

    fn extend(&mut self, from: usize, room: u64, cost: i64) {
        let fitting = from + self.rows[from..].partition_point(|row| row.size > room);
        for place in fitting..self.rows.len() {
            if self.steps_left == 0 || cost + self.ceiling(place, room) <= self.floor {
                break;
            }
            self.steps_left -= 1;
            if self.barred[place] == 0 {
                self.take(place, room, cost);
            }
        }
        if cost > self.floor && room <= self.waste {
            self.floor = cost;
            self.best.clone_from(&self.path);
        }
    }
}
