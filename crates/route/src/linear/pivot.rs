//! The dual simplex, with steepest edges and a ratio test that flips bounds.

use igolka_engines::{Budget, Stop};

use super::programme::{Programme, Scratch, State, Vertex};

const FEASIBLE: f64 = 1e-7;
const SMALLEST_PIVOT: f64 = 1e-7;
const PIVOTS_A_FACTOR: usize = 64;

/// Why pivoting ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Optimal,
    /// The objective has passed the cutoff, or there is no solution.
    Beyond,
    /// The pivots ran out.
    Unfinished,
}

enum Step {
    Made,
    Ended(End),
    /// The row and the column disagree about the pivot.
    Unsound,
}

impl Programme {
    fn factorise(&mut self) -> bool {
        let (basic, by_column) = (&self.vertex.basic, &self.by_column);
        basic.len() == self.rows.len()
            && self.factor.renew(basic.len(), |put| {
                for (&variable, place) in basic.iter().zip(0..) {
                    match by_column.get(variable as usize) {
                        Some(entries) => {
                            entries.iter().for_each(|it| put(it.0, place, it.1.into()))
                        }
                        None => put(variable - by_column.len() as u32, place, -1.0),
                    }
                }
            })
    }

    /// The price of each row, by the basis.
    pub(super) fn prices(&mut self) -> Vec<f64> {
        let (unit, mut prices) = (&mut self.scratch.unit, vec![0.0; self.rows.len()]);
        for (cost, &variable) in unit.iter_mut().zip(&self.vertex.basic) {
            *cost = self.costs.get(variable as usize).copied().unwrap_or(0.0);
        }
        self.factor.solve_transposed(unit, &mut prices);
        prices
    }

    /// Works all out afresh from the basis, and puts each variable on the side that its cost asks.
    pub(super) fn refresh(&mut self) {
        if !self.factorise() {
            self.make_rows_basic();
            self.index();
            self.factorise();
        }
        let (prices, first) = (self.prices(), self.columns.len());
        let Vertex { states, basic, values, reduced, weights } = &mut self.vertex;
        let Scratch { given, solved, unit, inverse_row, .. } = &mut self.scratch;
        reduced[..first].copy_from_slice(&self.costs);
        for (row, &price) in self.rows.iter().zip(&prices).filter(|it| *it.1 != 0.0) {
            row.entries
                .iter()
                .for_each(|&(at, entry)| reduced[at as usize] -= price * f64::from(entry));
        }
        reduced[first..].copy_from_slice(&prices);
        for (variable, state) in states.iter_mut().enumerate() {
            let ([low, high], cost) = (self.ranges[variable], &mut reduced[variable]);
            match *state {
                State::Basic => *cost = 0.0,
                _ if high == f64::INFINITY => *cost = cost.max(0.0),
                _ if *cost > self.tolerance => *state = State::Low,
                _ if *cost < -self.tolerance => *state = State::High,
                _ => {}
            }
            if *state != State::Basic {
                values[variable] = if *state == State::Low { low } else { high };
                add_column(&self.by_column, variable, -values[variable], given, 0);
            }
        }
        self.factor.solve(given, solved);
        for (place, &variable) in basic.iter().enumerate() {
            values[variable as usize] = solved[place][0];
            // A new row has no weight yet.
            if weights[variable as usize].is_nan() {
                unit[place] = 1.0;
                self.factor.solve_transposed(unit, inverse_row);
                weights[variable as usize] = inverse_row.iter().map(|entry| entry * entry).sum();
            }
        }
        self.is_current = true;
    }

    pub(super) fn solve(&mut self, cutoff: f64, budget: &Budget) -> Result<End, Stop> {
        self.ray = None;
        for _ in 0..(20 * self.rows.len() + 1000) / PIVOTS_A_FACTOR {
            if !self.is_current || self.factor.pivots_since() >= PIVOTS_A_FACTOR {
                self.refresh();
            }
            budget.check()?;
            match self.pivot(cutoff, PIVOTS_A_FACTOR - self.factor.pivots_since()) {
                End::Unfinished => self.is_current = false,
                end => return Ok(end),
            }
        }
        self.refresh();
        Ok(End::Unfinished)
    }

    /// The objective after a few pivots with a column held to a range; the basis is then put back.
    pub(super) fn probe(
        &mut self,
        column: usize,
        range: [i16; 2],
        cutoff: f64,
        pivots: usize,
    ) -> f64 {
        if !self.is_current || self.factor.pivots_since() > 0 {
            self.refresh();
        }
        let (vertex, before) = (self.vertex.clone(), self.ranges[column]);
        self.ranges[column] = range.map(f64::from);
        let end = self.pivot(cutoff, pivots);
        let objective = if end == End::Beyond { cutoff } else { self.objective().min(cutoff) };
        (self.vertex, self.ranges[column], self.ray) = (vertex, before, None);
        self.factor.forget_pivots();
        objective
    }

    fn pivot(&mut self, cutoff: f64, most: usize) -> End {
        for count in 0..most {
            if count % 4 == 0 && self.objective() > cutoff {
                return End::Beyond;
            }
            match self.step(cutoff) {
                Step::Made => {}
                Step::Ended(End::Optimal) if self.objective() > cutoff => return End::Beyond,
                Step::Ended(end) => return end,
                Step::Unsound => break,
            }
        }
        End::Unfinished
    }

    /// The place of the basic variable that is furthest out of its range, and by how much it is short.
    fn leaving(&self) -> Option<(usize, f64)> {
        let Vertex { basic, values, weights, .. } = &self.vertex;
        let (mut best, mut steepest) = (None, 0.0);
        for (place, &variable) in basic.iter().enumerate() {
            let (value, [low, high]) = (values[variable as usize], self.ranges[variable as usize]);
            let outside = (low - value).max(value - high);
            if outside > FEASIBLE && outside * outside > steepest * weights[variable as usize] {
                steepest = outside * outside / weights[variable as usize];
                best = Some((place, if value < low { outside } else { -outside }));
            }
        }
        best
    }

    /// Fills the row of the tableau, signed so that the reduced costs fall by multiples of it.
    fn price_row(&mut self, place: usize, sign: f64) {
        let Scratch { unit, inverse_row, pivot_row, .. } = &mut self.scratch;
        unit[place] = 1.0;
        self.factor.solve_transposed(unit, inverse_row);
        let (of_columns, of_rows) = pivot_row.split_at_mut(self.columns.len());
        of_columns.fill(0.0);
        for ((row, &multiple), own) in self.rows.iter().zip(&*inverse_row).zip(of_rows) {
            *own = sign * multiple;
            if multiple.abs() > 1e-11 {
                for &(at, entry) in &row.entries {
                    of_columns[at as usize] -= *own * f64::from(entry);
                }
            }
        }
    }

    /// The variable to enter, after flipping those that are cheaper to flip. If all the flips
    /// together fall short there is none, and the error is by how much.
    fn entering(&mut self, mut short: f64) -> Result<usize, f64> {
        let Scratch { pivot_row, breakpoints, flipped, .. } = &mut self.scratch;
        let Vertex { states, reduced, .. } = &self.vertex;
        breakpoints.clear();
        flipped.clear();
        for (variable, (&entry, &state)) in pivot_row.iter().zip(states).enumerate() {
            let side = [0.0, 1.0, -1.0][state as usize];
            if side * entry > SMALLEST_PIVOT && self.ranges[variable][0] < self.ranges[variable][1]
            {
                breakpoints.push((
                    (side * reduced[variable]).max(0.0),
                    side * entry,
                    variable as u32,
                ));
            }
        }
        while !breakpoints.is_empty() {
            let reach = |&(cost, entry, _): &(f64, f64, u32)| (cost + self.tolerance) / entry;
            let step = breakpoints.iter().map(reach).fold(f64::INFINITY, f64::min);
            let (mut largest, mut made_up, passed) = ((0.0, 0), 0.0, flipped.len());
            breakpoints.retain(|&(cost, entry, variable)| {
                let is_reached = cost <= step * entry * (1.0 + 1e-14);
                if is_reached {
                    let [low, high] = self.ranges[variable as usize];
                    made_up += entry * (high - low);
                    largest = if entry > largest.0 { (entry, variable) } else { largest };
                    flipped.push(variable);
                }
                !is_reached
            });
            if made_up >= short - FEASIBLE / 2.0 || flipped.len() == passed {
                flipped.truncate(passed);
                return Ok(largest.1 as usize);
            }
            short -= made_up;
        }
        Err(short)
    }

    fn step(&mut self, cutoff: f64) -> Step {
        let Some((place, short)) = self.leaving() else { return Step::Ended(End::Optimal) };
        let sign = short.signum();
        self.price_row(place, sign);
        let entering = match self.entering(short.abs()) {
            Ok(entering) => entering,
            Err(short) => return self.follow_ray(sign, short, cutoff),
        };
        let Scratch { given, solved, inverse_row, pivot_row, flipped, .. } = &mut self.scratch;
        let Vertex { states, basic, values, reduced, weights } = &mut self.vertex;
        add_column(&self.by_column, entering, 1.0, given, 0);
        given.iter_mut().zip(&*inverse_row).for_each(|(given, &entry)| given[1] = entry);
        let other_end = |variable: usize| match states[variable] {
            State::Low => (State::High, self.ranges[variable][1]),
            _ => (State::Low, self.ranges[variable][0]),
        };
        let flips: Vec<_> =
            flipped.iter().map(|&at| (at as usize, other_end(at as usize))).collect();
        for &(variable, (_, value)) in &flips {
            add_column(&self.by_column, variable, value - values[variable], given, 2);
        }
        self.factor.solve(given, solved);
        let pivot = solved[place][0];
        let error = (pivot + sign * pivot_row[entering]).abs();
        if pivot == 0.0 || error > 1e-6 * pivot.abs() && self.factor.pivots_since() > 0 {
            return Step::Unsound;
        }
        for (variable, end) in flips {
            (states[variable], values[variable]) = end;
        }
        let rise = (reduced[entering] / pivot_row[entering]).max(0.0);
        reduced.iter_mut().zip(&*pivot_row).for_each(|(cost, entry)| *cost -= rise * entry);
        let leaving = basic[place] as usize;
        let (state, end) = if sign > 0.0 { (State::Low, 0) } else { (State::High, 1) };
        let end = self.ranges[leaving][end];
        let moved = (values[leaving] - solved[place][2] - end) / pivot;
        let weight: f64 = inverse_row.iter().map(|entry| entry * entry).sum();
        for (&variable, &[entry, overlap, flip]) in basic.iter().zip(&*solved) {
            let (variable, ratio) = (variable as usize, entry / pivot);
            values[variable] -= moved * entry + flip;
            weights[variable] =
                (weights[variable] + ratio * (ratio * weight - 2.0 * overlap)).max(1e-4);
        }
        (states[leaving], values[leaving], reduced[leaving]) = (state, end, sign * rise);
        (states[entering], reduced[entering], basic[place]) = (State::Basic, 0.0, entering as u32);
        values[entering] += moved;
        weights[entering] = (weight / (pivot * pivot)).max(1e-4);
        self.factor.replace(place, solved);
        Step::Made
    }

    /// Keeps prices so far along the ray that their bound is past the cutoff.
    fn follow_ray(&mut self, sign: f64, short: f64, cutoff: f64) -> Step {
        let Scratch { pivot_row, flipped, .. } = &self.scratch;
        let ratio = |&at: &u32| self.vertex.reduced[at as usize] / pivot_row[at as usize];
        let gap = (cutoff - self.objective()).clamp(0.0, 1e15) + 2.0;
        let far = flipped.iter().map(ratio).fold(0.0, f64::max) + 2.0 * gap / short;
        let mut prices = self.prices();
        let along = prices.iter_mut().zip(&self.scratch.inverse_row);
        along.for_each(|(price, entry)| *price -= sign * far * entry);
        self.ray = Some(prices);
        Step::Ended(End::Beyond)
    }
}

fn add_column(
    by_column: &[Vec<(u32, f32)>],
    variable: usize,
    times: f64,
    to: &mut [[f64; 3]],
    lane: usize,
) {
    match by_column.get(variable) {
        _ if times == 0.0 => {}
        Some(entries) => {
            entries
                .iter()
                .for_each(|&(row, entry)| to[row as usize][lane] += times * f64::from(entry));
        }
        None => to[variable - by_column.len()][lane] -= times,
    }
}
