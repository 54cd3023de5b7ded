//! The range of an axis, and its ticks at round numbers.

use super::Axis;

/// Absorbs rounding, so that 0.3 counts as three steps of 0.1.
const SLACK: f64 = 1e-9;

pub struct Scale {
    low: f64,
    high: f64,
    /// For each, its share of the way along the axis, and its label.
    pub ticks: Vec<(f64, String)>,
}

/// The least of 1, 2 and 5 times a power of ten that is at least this.
pub fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|times| times * power);
    steps.find(|&step| step >= least * (1.0 - SLACK)).unwrap_or(10.0 * power)
}

impl Scale {
    /// From the least value to the greatest, with no more than `most_steps` between ticks.
    pub fn within(values: impl Iterator<Item = f64>, axis: &Axis, most_steps: usize) -> Self {
        let (low, high, step) = extent(values, axis, most_steps);
        Self::new(low, high, step, axis)
    }

    /// The same, but widened to begin and end on a tick.
    pub fn around(values: impl Iterator<Item = f64>, axis: &Axis, most_steps: usize) -> Self {
        let (low, high, step) = extent(values, axis, most_steps);
        let ends = [(low / step + SLACK).floor(), (high / step - SLACK).ceil()];
        Self::new(ends[0] * step, ends[1] * step, step, axis)
    }

    fn new(low: f64, high: f64, step: f64, axis: &Axis) -> Self {
        let places = (-(step.log10() + SLACK).floor()).max(0.0) as usize;
        let steps = (low / step - SLACK).ceil() as i64..=(high / step + SLACK).floor() as i64;
        let mut scale = Self { low, high, ticks: Vec::new() };
        for value in steps.map(|steps| steps as f64 * step) {
            let number = format!("{value:.places$}");
            let number = if axis.has_comma { number.replace('.', ",") } else { number };
            scale.ticks.push((scale.share(value), number + &axis.unit));
        }
        scale
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        let share = (value - self.low) / (self.high - self.low);
        if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }
    }

    pub fn longest_label(&self) -> usize {
        self.ticks.iter().map(|tick| tick.1.chars().count()).max().unwrap_or(0)
    }
}

/// Two different ends, and the step between ticks.
fn extent(values: impl Iterator<Item = f64>, axis: &Axis, most_steps: usize) -> (f64, f64, f64) {
    let ends = values.filter(|value| value.is_finite()).map(|value| (value, value));
    let (low, high) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    let high =
        if high - low > SLACK * low.abs() { high } else { low + (low.abs() * 1e-6).max(1.0) };
    let step = round_step((high - low) / most_steps.max(1) as f64);
    (low, high, if axis.is_whole { step.max(1.0) } else { step })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(scale: Scale) -> String {
        scale.ticks.into_iter().map(|tick| tick.1).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_fall_on_round_numbers() {
        let plain = Axis::default();
        let per_cent = Axis { unit: "%".into(), has_comma: true, ..plain.clone() };
        let whole = Axis { is_whole: true, ..plain.clone() };
        let around = |ends: [f64; 2], axis| labels(Scale::around(ends.into_iter(), axis, 5));
        assert_eq!(around([0.0, 16.7], &plain), "0 5 10 15 20");
        assert_eq!(around([0.0, 0.1 + 0.2], &per_cent), "0,0% 0,1% 0,2% 0,3%");
        assert_eq!(around([-1.5, 0.5], &whole), "-2 -1 0 1");
        assert_eq!(around([7.0, f64::NAN], &whole), "7 8");
        assert_eq!(labels(Scale::within([0.5, 19.0].into_iter(), &whole, 5)), "5 10 15");
    }
}
