//! The totals of a dice expression, as the coefficients of a polynomial.

mod show;

use igolka_engines::{Budget, Stop};
use igolka_rules::game::dice::{Chances, Dice, Pool, Roll, Ways};
use igolka_rules::{Answer, Fraction};
use num_bigint::BigUint;
pub use show::{report, scene};

use crate::answer;

/// For each total from the least on, the number of outcomes that give it.
type Counts = Vec<BigUint>;

/// Adds a die whose faces are `gap` apart, by multiplying by (1 − x^(sides·gap)) / (1 − x^gap).
fn add_die(counts: &mut Counts, sides: usize, gap: usize) {
    counts.resize(counts.len() + (sides - 1) * gap, BigUint::ZERO);
    for index in gap..counts.len() {
        let (earlier, later) = counts.split_at_mut(index);
        later[0] += &earlier[index - gap];
    }
    for index in (sides * gap..counts.len()).rev() {
        let (earlier, later) = counts.split_at_mut(index);
        later[0] -= &earlier[index - sides * gap];
    }
}

/// The sums of the highest dice of a pool.
///
/// For each face of the lowest die that is kept, some dice are `above` it. They are ordinary dice
/// with fewer sides, and Horner's rule adds them one by one. The other kept dice show that face.
fn highest(&Pool { dice, sides, kept, .. }: &Pool, budget: &Budget) -> Result<Counts, Stop> {
    let mut sums = vec![BigUint::ZERO; kept * (sides - 1) + 1];
    let dropped = dice - kept;
    for face in 1..=sides {
        budget.check()?;
        // The ways for the dice that are not above to be at most this face, with no more than
        // `dropped` below it; and those of them with just `dropped` below, which one more die spoils.
        let mut brink = BigUint::from(face - 1).pow(dropped as u32);
        let mut rest = BigUint::from(face).pow(dropped as u32);
        let mut choices: BigUint =
            (0..kept).fold(1u8.into(), |ways, chosen| ways * (dice - chosen) / (chosen + 1));
        let mut part = Counts::new();
        for above in (0..kept).rev() {
            rest = rest * face - &brink * (face - 1);
            brink = brink * (dice - above) / (kept - above);
            choices = choices * (above + 1) / (dice - above);
            if face == sides {
                part.clear();
            } else if !part.is_empty() {
                add_die(&mut part, sides - face, 1);
            }
            part.insert(0, &choices * &rest);
        }
        sums[kept * (face - 1)..].iter_mut().zip(part).for_each(|(sum, ways)| *sum += ways);
    }
    Ok(sums)
}

fn counts(roll: &Roll, budget: &Budget) -> Result<Counts, Stop> {
    let gap = |pool: &Pool| (pool.factor.unsigned_abs() / roll.stride()) as usize;
    let (choosing, plain): (Vec<&Pool>, Vec<&Pool>) =
        roll.pools.iter().partition(|pool| pool.kept < pool.dice);
    let mut counts = vec![BigUint::from(1u8)];
    for pool in choosing {
        let (mut part, gap) = (highest(pool, budget)?, gap(pool));
        // The lowest dice mirror the highest, and so does a negative factor.
        if pool.highest != (pool.factor > 0) {
            part.reverse();
        }
        let mut product = vec![BigUint::ZERO; counts.len() + pool.spread() * gap];
        for (index, ways) in part.iter().enumerate() {
            budget.check()?;
            product[index * gap..]
                .iter_mut()
                .zip(&counts)
                .for_each(|(sum, other)| *sum += ways * other);
        }
        counts = product;
    }
    for pool in plain.into_iter().filter(|pool| pool.sides > 1) {
        for _ in 0..pool.dice {
            budget.check()?;
            add_die(&mut counts, pool.sides, gap(pool));
        }
    }
    Ok(counts)
}

fn ways(roll: &Roll, budget: &Budget) -> Result<Ways, Stop> {
    let totals = (roll.range()[0]..).step_by(roll.stride() as usize);
    Ok(totals.zip(counts(roll, budget)?).filter(|(_, ways)| *ways != BigUint::ZERO).collect())
}

/// Answers a valid question.
pub fn solve(question: &Dice, budget: &Budget) -> Answer<Dice> {
    let roll = question.roll().expect("the question is valid");
    let ways = match ways(&roll, budget) {
        Ok(ways) => ways,
        Err(stop) => return answer(question, Chances::default(), &[], Some(stop)),
    };
    let outcomes = roll.outcomes();
    let mut outcome = question.summary(&ways, &outcomes);
    let chance = |(total, ways)| (total, Fraction::new(ways, outcomes.clone()));
    outcome.distribution = ways.into_iter().map(chance).collect();
    answer(question, outcome, &roll.claims(), None)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every way for the dice to fall.
    fn thrown(roll: &Roll) -> Ways {
        let mut ways = Ways::new();
        for mut outcome in 0..usize::try_from(roll.outcomes()).unwrap() {
            let mut total = roll.constant;
            for pool in &roll.pools {
                let mut faces = Vec::new();
                for _ in 0..pool.dice {
                    faces.push((outcome % pool.sides + 1) as i64);
                    outcome /= pool.sides;
                }
                faces.sort_by_key(|&face| if pool.highest { -face } else { face });
                total += pool.factor * faces[..pool.kept].iter().sum::<i64>();
            }
            *ways.entry(total).or_default() += 1u8;
        }
        ways
    }

    #[test]
    fn both_counts_agree_with_throwing_the_dice_every_way() {
        let (mut random, budget) = (fastrand::Rng::with_seed(1), Budget::default());
        for round in 0..300 {
            let most_dice = [6, 3][round % 2];
            let mut pool = || {
                let (dice, sides) = (random.usize(1..=most_dice), random.usize(1..=4));
                let choice = ["kh", "kl"][random.usize(..2)];
                format!("{}*{dice}d{sides}{choice}{}", random.i32(-4..=4), random.usize(1..=dice))
            };
            let question =
                Dice::new(if round % 2 == 0 { pool() } else { format!("{}+{}-3", pool(), pool()) });
            let roll = question.roll().unwrap();
            let truth = thrown(&roll);
            assert_eq!(
                (&ways(&roll, &budget).unwrap(), &roll.ways()),
                (&truth, &truth),
                "{question:?}"
            );
            solve(&question.with_total(2), &budget).check().unwrap();
        }
    }

    #[test]
    fn a_cancelled_count_claims_nothing() {
        let budget = Budget::default();
        budget.cancel();
        let answer = solve(&Dice::new("3d6"), &budget);
        assert!(answer.check().unwrap().is_empty() && !answer.status.is_exact());
    }
}
