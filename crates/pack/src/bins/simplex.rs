//! The fewest bins if patterns could be used in part: a revised simplex with a dense inverse.
//!
//! It is our own because columns must be added in microseconds. It is not trusted: its prices are
//! rounded, and every bound is recomputed from them in integers.
//!
//! The variables are the surplus of each row, and then the patterns. The first pattern of each row
//! is one of its pieces alone.

use igolka_engines::{Budget, Stop};

use super::patterns::{Entry, Patterns, dot};

const ZERO: f64 = 1e-9;
const LEAST_PIVOT: f64 = 1e-6;

pub(super) struct Simplex {
    rows: usize,
    /// Slightly raised, each by its own amount, so that ties are rare.
    demands: Vec<f64>,
    pub patterns: Patterns,
    inverse: Vec<f64>,
    basis: Vec<usize>,
    values: Vec<f64>,
    pub prices: Vec<f64>,
    pub reduced: Vec<f64>,
    /// Harris's Devex weights.
    weights: Vec<f64>,
    column: Vec<f64>,
    row: Vec<f64>,
    pub ticks: u64,
}

/// A number from 1 to 2 that looks random.
fn jitter(index: usize) -> f64 {
    1.0 + (index as f64 * 0.618_033_988_749_895).fract()
}

impl Simplex {
    /// Starts from as much of `basis` as it can.
    pub fn new(
        demands: &[u32],
        patterns: Patterns,
        basis: &[usize],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let rows = demands.len();
        let raised = |(row, &demand): (usize, &u32)| f64::from(demand) + 1e-7 * jitter(row);
        let mut simplex = Self {
            rows,
            demands: demands.iter().enumerate().map(raised).collect(),
            patterns,
            inverse: vec![0.0; rows * rows],
            basis: Vec::new(),
            values: Vec::new(),
            prices: vec![0.0; rows],
            reduced: Vec::new(),
            weights: Vec::new(),
            column: vec![0.0; rows],
            row: Vec::new(),
            ticks: 0,
        };
        budget.cpu().run(
            #[inline(always)]
            || simplex.start(basis, budget),
        )?;
        Ok(simplex)
    }

    /// The variables of the basis, with their values.
    pub fn solution(&self) -> impl Iterator<Item = (usize, f64)> {
        self.basis.iter().copied().zip(self.values.iter().copied())
    }

    fn reset(&mut self) {
        self.inverse.fill(0.0);
        self.inverse.iter_mut().step_by(self.rows + 1).for_each(|entry| *entry = 1.0);
        self.basis = (self.rows..2 * self.rows).collect();
        self.values.clone_from(&self.demands);
    }

    #[inline(always)]
    fn start(&mut self, basis: &[usize], budget: &Budget) -> Result<(), Stop> {
        self.reset();
        let mut is_held = vec![false; self.rows];
        // Single entries first, while the inverse is still sparse.
        let mut basis = basis.to_vec();
        let length =
            |&it: &usize| it.checked_sub(self.rows).map_or(0, |it| self.patterns.get(it).len());
        basis.sort_by_cached_key(length);
        for variable in basis {
            budget.check()?;
            self.find_column(variable);
            let open = (0..self.rows).filter(|&row| !is_held[row]);
            let best = open.max_by(|&a, &b| self.column[a].abs().total_cmp(&self.column[b].abs()));
            if let Some(row) = best.filter(|&row| self.column[row].abs() > 1e-3) {
                self.exchange(row, variable);
                is_held[row] = true;
            }
        }
        if !self.make_feasible(budget)? {
            self.reset();
        }
        Ok(())
    }

    /// The dual simplex, on costs that are raised until no pattern is a bargain.
    #[inline(always)]
    fn make_feasible(&mut self, budget: &Budget) -> Result<bool, Stop> {
        self.reprice();
        for (variable, cost) in self.reduced.iter_mut().enumerate() {
            *cost = cost.max(0.0) + 1e-6 * jitter(variable);
        }
        for _ in 0..20 + 4 * self.rows {
            budget.check()?;
            let steepness = |row: usize| {
                let length: f64 = self.inverse_row(row).iter().map(|it| it * it).sum();
                (self.values[row].powi(2) / length, row)
            };
            let short = (0..self.rows).filter(|&row| self.values[row] < -1e-8).map(steepness);
            let Some((_, leaving)) = short.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return Ok(true);
            };
            self.find_row(leaving);
            let ratios = self.row.iter().zip(&self.reduced).enumerate();
            let ratios = ratios.filter(|(_, (entry, _))| **entry < -LEAST_PIVOT);
            let ratios = ratios.map(|(at, (entry, cost))| ((cost.max(0.0) + 1e-7) / -entry, at));
            let Some((_, entering)) = ratios.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            self.find_column(entering);
            self.reduced[self.basis[leaving]] = 0.0;
            self.pivot(leaving, entering);
        }
        Ok(false)
    }

    /// Solves the programme on the patterns that it has. Returns whether it got to the end.
    pub fn optimise(&mut self, budget: &Budget) -> Result<bool, Stop> {
        budget.cpu().run(
            #[inline(always)]
            || {
                self.reprice();
                for _ in 0..100 + 50 * self.rows {
                    budget.check()?;
                    let Some(entering) = self.entering() else {
                        self.find_prices();
                        return Ok(true);
                    };
                    self.find_column(entering);
                    let Some(leaving) = self.leaving() else { break };
                    self.find_row(leaving);
                    self.pivot(leaving, entering);
                }
                self.find_prices();
                Ok(false)
            },
        )
    }

    #[inline(always)]
    fn entering(&self) -> Option<usize> {
        let (mut best, mut entering) = (0.0, None);
        for (variable, (&cost, &weight)) in self.reduced.iter().zip(&self.weights).enumerate() {
            let gain = (cost + 1e-8).min(0.0);
            if gain * gain > best * weight {
                (best, entering) = (gain * gain / weight, Some(variable));
            }
        }
        entering
    }

    /// Harris's test: of the rows that are nearly the first to run out, the largest pivot.
    #[inline(always)]
    fn leaving(&self) -> Option<usize> {
        let rows = || (0..self.rows).filter(|&row| self.column[row] > LEAST_PIVOT);
        let ratio = |row: usize, slack: f64| (self.values[row].max(0.0) + slack) / self.column[row];
        let limit = rows().map(|row| ratio(row, ZERO)).fold(f64::INFINITY, f64::min);
        let near = rows().filter(|&row| ratio(row, 0.0) <= limit);
        near.max_by(|&a, &b| self.column[a].total_cmp(&self.column[b]))
    }

    #[inline(always)]
    fn inverse_row(&self, row: usize) -> &[f64] {
        &self.inverse[row * self.rows..][..self.rows]
    }

    #[inline(always)]
    fn find_prices(&mut self) {
        self.prices.fill(0.0);
        for (line, &variable) in self.inverse.chunks(self.rows).zip(&self.basis) {
            if variable >= self.rows {
                self.prices.iter_mut().zip(line).for_each(|(price, entry)| *price += entry);
            }
        }
        self.ticks += (self.rows * self.rows / 8) as u64;
    }

    #[inline(always)]
    fn reprice(&mut self) {
        self.find_prices();
        self.reduced.clone_from(&self.prices);
        self.reduced.extend(self.patterns.iter().map(|pattern| 1.0 - dot(pattern, &self.prices)));
        self.basis.iter().for_each(|&variable| self.reduced[variable] = 0.0);
        self.weights.clear();
        self.weights.resize(self.reduced.len(), 1.0);
        self.ticks += 2 * self.patterns.entries() as u64;
    }

    #[inline(always)]
    fn find_column(&mut self, variable: usize) {
        let pattern: Option<&[Entry]> =
            variable.checked_sub(self.rows).map(|it| self.patterns.get(it));
        for (entry, line) in self.column.iter_mut().zip(self.inverse.chunks(self.rows)) {
            *entry = pattern.map_or_else(|| -line[variable], |pattern| dot(pattern, line));
        }
        self.ticks += 8 * self.rows as u64;
    }

    #[inline(always)]
    fn find_row(&mut self, row: usize) {
        let line = &self.inverse[row * self.rows..][..self.rows];
        self.row.clear();
        self.row.extend(line.iter().map(|entry| -entry));
        self.row.extend(self.patterns.iter().map(|pattern| dot(pattern, line)));
        self.ticks += (self.patterns.entries() + 3 * self.row.len()) as u64;
    }

    #[inline(always)]
    fn pivot(&mut self, leaving: usize, entering: usize) {
        let pivot = self.column[leaving];
        let step = self.reduced[entering] / pivot;
        let weight = (self.weights[entering] / (pivot * pivot)).min(1e12);
        for ((cost, heft), entry) in self.reduced.iter_mut().zip(&mut self.weights).zip(&self.row) {
            *cost -= step * entry;
            *heft = heft.max(entry * entry * weight);
        }
        (self.reduced[entering], self.weights[self.basis[leaving]]) = (0.0, weight.max(1.0));
        self.exchange(leaving, entering);
    }

    #[inline(always)]
    fn exchange(&mut self, leaving: usize, entering: usize) {
        let (rows, pivot) = (self.rows, self.column[leaving]);
        let (before, rest) = self.inverse.split_at_mut(leaving * rows);
        let (line, after) = rest.split_at_mut(rows);
        line.iter_mut().for_each(|entry| *entry /= pivot);
        let step = self.values[leaving] / pivot;
        let others =
            before.chunks_mut(rows).zip(0..).chain(after.chunks_mut(rows).zip(leaving + 1..));
        for (other, row) in others {
            let factor = self.column[row];
            if factor.abs() > 1e-12 {
                other.iter_mut().zip(&*line).for_each(|(entry, by)| *entry -= factor * by);
                self.values[row] -= factor * step;
                self.ticks += 4 + rows as u64 / 6;
            }
        }
        (self.values[leaving], self.basis[leaving]) = (step, entering);
    }
}
