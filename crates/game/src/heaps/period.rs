//! Computes nim-values until they prove a period, or the effort runs out.

use igolka_engines::{Budget, Stop};
use igolka_rules::game::heaps::{Period, Position, Rule, Table};

use super::runs::Runs;
use super::sparse::Sparse;

/// Without a time limit, the steps to spend: on a period that the answer needs, and on one that it
/// can do without. A step takes about a nanosecond.
const EFFORT: u64 = 8_000_000_000;
const SPARE_EFFORT: u64 = 100_000_000;
const STEPS_BETWEEN_CHECKS: u64 = 1 << 20;
/// What a heap costs beside its options, with its share of looking for the period.
const STEPS_FOR_HEAP: u64 = 100;
const BYTES_FOR_HEAP: usize = 24;
const FIRST_LOOK: usize = 32;

/// A way to find the next nim-value.
pub trait Sequence {
    /// The value that follows these, and the steps that it took.
    fn next(&mut self, values: &[u32]) -> (u32, usize);

    /// A chance to adapt to the values so far.
    fn adapt(&mut self, _values: &[u32]) {}
}

/// The values with their period, or as many as the budget allows and why there are no more.
pub fn tabulate(position: &Position, budget: &Budget) -> (Table, Option<Stop>) {
    let rule = &position.rule;
    let mut sequence: Box<dyn Sequence> =
        if rule.splits() > 0 { Box::new(Sparse::new(rule)) } else { Box::new(Runs::new(rule)) };
    let needed = if position.heaps.is_empty() { usize::MAX } else { position.span() };
    let most = (budget.memory() / BYTES_FOR_HEAP).min(u32::MAX as usize);
    let (mut values, mut steps, mut next_check, mut next_look) =
        (Vec::new(), 0, STEPS_BETWEEN_CHECKS, FIRST_LOOK);
    let stop = loop {
        if values.len() == next_look {
            let period = likeliest(&values);
            let enough = rule.proof_length(period);
            if enough <= values.len() {
                return (Table { values, period: Some(period) }, None);
            }
            next_look = enough.max(next_look + next_look / 16).min(next_look + next_look / 2);
            sequence.adapt(&values);
        }
        if values.len() >= most {
            break Stop::Memory;
        }
        if steps >= next_check {
            next_check = steps + STEPS_BETWEEN_CHECKS;
            if let Err(stop) = budget.check() {
                break stop;
            }
            let is_needed = values.len() < needed;
            if steps > if is_needed { EFFORT } else { SPARE_EFFORT }
                && !(is_needed && budget.has_deadline())
            {
                break Stop::Size;
            }
        }
        let (value, cost) = sequence.next(&values);
        values.push(value);
        steps += cost as u64 + STEPS_FOR_HEAP;
    };
    let period = proved(rule, &values);
    (Table { values, period }, period.is_none().then_some(stop))
}

fn proved(rule: &Rule, values: &[u32]) -> Option<Period> {
    Some(likeliest(values)).filter(|&period| rule.proof_length(period) <= values.len())
}

/// The period that the values keep to with the least start plus length, and so the first to be proved.
///
/// It is the Z-algorithm on the values read backwards: `matched[p]` says how many of the last values
/// equal those `p` before them.
fn likeliest(values: &[u32]) -> Period {
    let length = values.len();
    let back = |index: usize| values[length - 1 - index];
    let (mut matched, mut left, mut right) = (vec![0u32; length], 0, 0);
    let (mut best, mut longest) = (length.max(1), 0);
    for shift in 1..length {
        let mut run =
            if shift < right { (right - shift).min(matched[shift - left] as usize) } else { 0 };
        while shift + run < length && back(run) == back(shift + run) {
            run += 1;
        }
        matched[shift] = run as u32;
        if shift + run > right {
            (left, right) = (shift, shift + run);
        }
        if run > longest {
            (best, longest) = (shift, run);
        }
    }
    Period { start: length.saturating_sub(best + longest), length: best }
}
