//! Counting normal magic squares without arranging any.
//!
//! A *series* is a set of numbers that could be a line. The rows of a square are a partition of
//! its numbers into series, and so are the columns; each row meets each column once. A diagonal is
//! a series that meets every row and every column once, and so maps rows to columns. Two such can
//! be the diagonals if the one is the other with the rows exchanged in pairs, all but a middle one.
//!
//! The work is cut into numbered parts by the row and the column through one number, the pivot.

mod cross;
mod diagonals;
mod partitions;

use cross::Counter;
use igolka_engines::ledger::Parts;
use igolka_engines::{Budget, Stage, Stop};
use igolka_rules::magic::normal_sum;

use crate::squares::parts::share_out;

/// A set of numbers, each as the bit one below it.
type Series = u32;

const MOST_ORDER: usize = 5;

/// A row and a column through the pivot, and how many such pairs it stands for.
struct Part {
    row: Series,
    column: Series,
    weight: u64,
}

/// For an order up to 5.
pub fn squares(order: usize, budget: &Budget) -> Result<u64, Stop> {
    if order == 1 {
        // Its two diagonals are one line, which the method cannot tell apart.
        return Ok(series(order).len() as u64);
    }
    budget.begin(Stage::Counting);
    let (series, cpu) = (series(order), budget.cpu());
    let parts = parts(order, &series);
    let threads = budget.threads().min(budget.memory() / cross::BYTES).max(1);
    let mut workers: Vec<_> = (0..threads).map(|_| (Counter::new(order), 0)).collect();
    let kept = Parts::new(parts.len(), budget, |naming| naming.text("magic squares").with(&order));
    share_out(
        kept.numbers(),
        parts.len(),
        &mut workers,
        0.0..1.0,
        budget,
        |(counter, total), part| {
            let Part { row, column, weight } = parts[part];
            let count = || {
                cpu.run(
                    #[inline(always)]
                    || counter.pairs_of_diagonals(&series, row, column),
                )
            };
            *total += weight * kept.result(part, count);
        },
    )?;
    kept.finish();
    // Either diagonal may fall. The pairs of rows may nest in any order, each either way round.
    let arrangements: u64 = 2 * (1..=order as u64 / 2).map(|pairs| 2 * pairs).product::<u64>();
    Ok(arrangements * workers.iter().map(|worker| worker.1).sum::<u64>())
}

fn members(mut set: Series) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

fn series(order: usize) -> Vec<Series> {
    let mut sets: Vec<Series> = vec![0];
    for _ in 0..order {
        let grown = |set: Series| {
            (Series::BITS - set.leading_zeros()..(order * order) as u32)
                .map(move |bit| set | 1 << bit)
        };
        sets = sets.into_iter().flat_map(grown).collect();
    }
    sets.retain(|&set| (members(set).sum::<usize>() + order) as i64 == normal_sum(order));
    sets
}

/// One of each class of parts under transposition and, for an odd order, under taking each number
/// from the greatest plus one, which keeps the middle number as the pivot.
fn parts(order: usize, series: &[Series]) -> Vec<Part> {
    let area = (order * order) as u32;
    let pivot: Series = 1 << (area / 2);
    let mirror = |set: Series| {
        if order % 2 == 1 { set.reverse_bits() >> (Series::BITS - area) } else { set }
    };
    let lines: Vec<_> = series.iter().copied().filter(|set| set & pivot != 0).collect();
    let mut parts = Vec::new();
    for &row in &lines {
        for &column in lines.iter().filter(|&&column| column & row == pivot) {
            let (other_row, other_column) = (mirror(row), mirror(column));
            let images = [
                (row, column),
                (column, row),
                (other_row, other_column),
                (other_column, other_row),
            ];
            if images.iter().all(|&image| image >= (row, column)) {
                let kept = images.iter().filter(|&&image| image == (row, column)).count();
                parts.push(Part { row, column, weight: 4 / kept as u64 });
            }
        }
    }
    parts
}
