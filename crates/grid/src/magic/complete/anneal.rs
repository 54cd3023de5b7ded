//! Simulated annealing on the sum of the lines' errors.

use fastrand::Rng;
use igolka_engines::{Budget, Stop};

use super::frame::{Frame, Holder, Holders, outwards};

const TICKS_A_MOVE: u64 = 80;
/// The temperature is set this many times in a run, at the least.
const FEWEST_STAGES: u64 = 64;
const LONGEST_STAGE: u64 = 1 << 16;
/// The temperature at the end of a run.
const COLD: f32 = 0.2;
/// At each reweighing, the share of its extra weight that a line keeps, and what a wrong one gains.
const MEMORY: f32 = 0.94;
const PENALTY: f32 = 0.2;

/// Neither is better on all squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// For small squares with many givens.
    Plain,
    /// Colder, with weights on the lines. For large squares.
    Weighted,
}

/// One run from hot to cold. Returns the cells if it fills them.
pub fn search(
    frame: &Frame,
    style: Style,
    ticks: u64,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Option<Vec<i64>>, Stop> {
    let Some(mut state) = State::new(frame, rng) else { return budget.check().map(|()| None) };
    let moves = ticks / TICKS_A_MOVE;
    let stages = (moves / LONGEST_STAGE).max(FEWEST_STAGES);
    // The first tenth of a run cools to this.
    let warm = if style == Style::Plain { 4.0 } else { 1.0 };
    let hot = (frame.order as f32).powi(2).max(warm);
    let (mut since, period) = (0, frame.blanks.len() / 2);
    for stage in 0..stages {
        budget.check()?;
        let share = stage as f32 / stages as f32;
        let temperature = match share < 0.1 {
            true => hot * (warm / hot).powf(share / 0.1),
            false => warm * (COLD / warm).powf((share - 0.1) / 0.9),
        };
        for _ in 0..moves / stages {
            if state.cost == 0 {
                return Ok(Some(frame.filled(&state.numbers)));
            }
            state.step(temperature, rng);
            since += 1;
            if since >= period && share >= 0.1 && style == Style::Weighted {
                since = 0;
                state.reweigh();
            }
        }
    }
    Ok(None)
}

struct State<'a> {
    frame: &'a Frame,
    numbers: Vec<i64>,
    holders: Holders,
    /// How far each line is over the sum.
    errors: Vec<i64>,
    cost: i64,
    /// What an error of one costs in each line.
    weights: Vec<f32>,
    /// How far a number must look, to find a few that can move.
    reach: i64,
}

impl<'a> State<'a> {
    /// Deals out the free numbers that are nearest to what the blanks need on average.
    fn new(frame: &'a Frame, rng: &mut Rng) -> Option<Self> {
        let (order, count) = (frame.order as i64, frame.blanks.len());
        let [least, most] = frame.sums();
        let guess = || frame.likely_sum().max(least + order.pow(3) / 2).min(least.midpoint(most));
        let sum = frame.sum.unwrap_or_else(|| guess() + rng.i64(0..order));
        let needed = order * sum - frame.given_sums[..frame.order].iter().sum::<i64>();
        let mut holders = frame.holders.clone();
        let near = outwards(needed.checked_div(count as i64)?, [frame.least, frame.most]);
        let mut numbers: Vec<_> =
            near.filter(|&number| holders.is_free(number)).take(count).collect();
        numbers.resize(count, *numbers.first()?);
        rng.shuffle(&mut numbers);
        numbers.iter().zip(0..).for_each(|(&number, at)| holders.set(number, Holder::Blank(at)));
        let error = |(given, blanks): (&i64, &Vec<usize>)| {
            given - sum + blanks.iter().map(|&blank| numbers[blank]).sum::<i64>()
        };
        let errors: Vec<_> = frame.given_sums.iter().zip(&frame.line_blanks).map(error).collect();
        let cost = errors.iter().map(|error| error.abs()).sum();
        Some(Self {
            frame,
            numbers,
            holders,
            weights: vec![1.0; errors.len()],
            errors,
            cost,
            reach: 2 * order * order / count as i64,
        })
    }

    /// Changes a blank, mostly one of a wrong line. Whichever held its new number takes its old one.
    fn step(&mut self, temperature: f32, rng: &mut Rng) {
        let lines = std::iter::repeat_with(|| rng.usize(..self.errors.len()));
        let line = lines.take(self.frame.order).find(|&line| self.errors[line] != 0);
        let line = line.unwrap_or_else(|| rng.usize(..self.errors.len()));
        let Some(&blank) = rng.choice(&self.frame.line_blanks[line]) else { return };
        let (old, error) = (self.numbers[blank], self.errors[line]);
        let change = match rng.u8(..4) {
            0 if error != 0 => -error,
            1 if error != 0 => -error.signum() * rng.i64(1..=2 * error.abs()),
            2 => rng.choice(&self.frame.line_blanks[line]).map_or(0, |&it| self.numbers[it] - old),
            _ => rng.i64(1..=self.reach) * if rng.bool() { 1 } else { -1 },
        };
        let new = old + change;
        if change == 0 || !(self.frame.least..=self.frame.most).contains(&new) {
            return;
        }
        let holder = self.holders.of(new);
        let other = match holder {
            Holder::Given => return,
            Holder::Nobody => None,
            Holder::Blank(other) => Some(other as usize),
        };
        let rise =
            self.shift(blank, change) + other.map_or(0.0, |other| self.shift(other, -change));
        let rise_in_degrees = rise / temperature;
        if rise <= 0.0 || (rise_in_degrees < 16.0 && rng.f32() < (-rise_in_degrees).exp()) {
            self.holders.set(old, holder);
            self.holders.set(new, Holder::Blank(blank as u32));
        } else {
            self.shift(blank, -change);
            other.map(|other| self.shift(other, change));
        }
    }

    /// Lines that stay wrong come to cost more, which drives the search out of a hollow.
    fn reweigh(&mut self) {
        for (weight, &error) in self.weights.iter_mut().zip(&self.errors) {
            *weight = 1.0 + (*weight - 1.0) * MEMORY + if error == 0 { 0.0 } else { PENALTY };
        }
    }

    /// Returns the rise in the weighted cost.
    fn shift(&mut self, blank: usize, change: i64) -> f32 {
        self.numbers[blank] += change;
        let mut rise = 0.0;
        for &line in &self.frame.blanks[blank].lines {
            let error = &mut self.errors[line];
            let growth = (*error + change).abs() - error.abs();
            self.cost += growth;
            rise += growth as f32 * self.weights[line];
            *error += change;
        }
        rise
    }
}
