//! The stationary distribution of Monopoly's Markov chain, in whole numbers.

mod show;
#[cfg(test)]
mod tests;

use igolka_rules::game::monopoly::{CASES, IN_JAIL, Monopoly, STATES};
use igolka_rules::{Answer, Count, Fraction};
use num_bigint::BigInt;
pub use show::{CELLS_DRAWN, report, scene};

use crate::answer;

/// A state whose count is 0 recurs within this many rolls: the count is of doubles or of tries.
const LONGEST_TRIP: u32 = 3;

/// Follows the weight of a state with the count 0 until the count is 0 again. Returns how much of it
/// arrives at each place, and how much passes through each state on the way.
fn trip(rolls: &[[u64; STATES]], place: usize) -> (Vec<u64>, [u64; STATES]) {
    let (mut arrived, mut passed) = (vec![0; STATES / 3], [0; STATES]);
    passed[3 * place] = CASES.pow(LONGEST_TRIP);
    for state in (0..3).flat_map(|count| (count..STATES).step_by(3)) {
        let share = passed[state] / CASES;
        for (next, cases) in rolls[state].iter().enumerate() {
            *if next % 3 == 0 { &mut arrived[next / 3] } else { &mut passed[next] } +=
                share * cases;
        }
    }
    (arrived, passed)
}

/// Solves the equations whose last unknown is free, by Bareiss's elimination, in which every
/// division is exact. The pivots are minors of a chain with an exit, so none is 0.
fn null_vector(mut rows: Vec<Vec<BigInt>>) -> Vec<BigInt> {
    let (last, mut divisor) = (rows.len() - 1, BigInt::from(1));
    for step in 0..last {
        let (done, rest) = rows.split_at_mut(step + 1);
        let pivot = &done[step];
        for row in rest {
            for column in step + 1..=last {
                row[column] =
                    (&row[column] * &pivot[step] - &row[step] * &pivot[column]) / &divisor;
            }
        }
        divisor = pivot[step].clone();
    }
    let mut unknowns = vec![divisor; last + 1];
    for step in (0..last).rev() {
        let known: BigInt =
            (step + 1..=last).map(|column| &rows[step][column] * &unknowns[column]).sum();
        unknowns[step] = -known / &rows[step][step];
    }
    unknowns
}

/// Answers the question.
pub fn solve(question: &Monopoly) -> Answer<Monopoly> {
    let rolls: Vec<_> = (0..STATES).map(|state| question.roll(state)).collect();
    let trips: Vec<_> = (0..=IN_JAIL).map(|place| trip(&rolls, place)).collect();
    // What leaves each place equals what arrives there.
    let balance = |to: usize| {
        let leaving = |from| if from == to { CASES.pow(LONGEST_TRIP) } else { 0 };
        trips
            .iter()
            .enumerate()
            .map(|(from, trip)| BigInt::from(leaving(from)) - trip.0[to])
            .collect()
    };
    let starts = null_vector((0..=IN_JAIL).map(balance).collect());
    let weight = |state: usize| -> BigInt {
        starts.iter().zip(&trips).map(|(start, trip)| start * trip.1[state]).sum()
    };
    let weights: Vec<BigInt> = (0..STATES).map(weight).collect();
    let common = weights.iter().fold(weights[0].clone(), |common, weight| {
        &common / Fraction::new(weight.clone(), common.clone()).denominator()
    });
    let witness =
        weights.iter().map(|weight| Count::new((weight / &common).into_parts().1)).collect();
    answer(question, question.shares(witness), &Monopoly::claims(), None)
}
