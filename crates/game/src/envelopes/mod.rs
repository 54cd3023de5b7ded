//! The best rule for stopping among the envelopes.

mod show;

use igolka_rules::game::envelopes::{Aim, Envelopes, Stopping, Threshold};
use igolka_rules::{Answer, Fraction};
pub use show::{report, scene};

use crate::answer;

/// Passing one more pays as long as 1/k + … + 1/(count − 1) is above 1, where k is its number.
fn best_skip(count: usize) -> usize {
    let mut sum = Fraction::default();
    let mut pays = |skip: &usize| {
        sum = &sum + &Fraction::new(1, *skip);
        sum > Fraction::new(1, 1)
    };
    (1..count).rev().find(&mut pays).unwrap_or(0)
}

/// Lindley's backward induction, on the expected rank from the top as a share of `count + 1`. Rank
/// `r` among the `opened` is worth `r / (opened + 1)`, and is kept if that is no worse than going on.
fn best_for_score(count: usize) -> Vec<Threshold> {
    let (mut rule, mut going_on) = (vec![Threshold::new(count, count)], Fraction::new(1, 2));
    for opened in (1..count).rev() {
        let top = going_on.numerator() * (opened + 1) / going_on.denominator();
        let top = usize::try_from(top).expect("a rank");
        if top == 0 {
            break;
        }
        rule.pop_if(|later| later.top == top);
        rule.push(Threshold::new(opened, top));
        let kept = Fraction::new(top * (top + 1), 2 * opened * (opened + 1));
        going_on = &kept + &(&going_on * &Fraction::new(opened - top, opened));
    }
    rule.reverse();
    rule
}

/// Answers a valid question.
pub fn solve(question: &Envelopes) -> Answer<Envelopes> {
    let rule = match (question.skip, question.goal) {
        (Some(skip), _) => question.simple_rule(skip),
        (None, Aim::Best) => question.simple_rule(best_skip(question.count)),
        (None, _) => best_for_score(question.count),
    };
    let mut outcome = Stopping::default();
    [outcome.chance, outcome.score] =
        [Aim::Best, Aim::Score].map(|aim| question.worth(&rule, aim).0);
    outcome.value =
        if question.goal == Aim::Best { &outcome.chance } else { &outcome.score }.clone();
    (outcome.skip, outcome.witness) = (rule[0].from - 1, rule);
    answer(question, outcome, &question.claims(), None)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Follows the rule through every order that begins so. Returns the orders, those in which the
    /// best is kept, and the sum of the scores.
    fn followed(rule: &[Threshold], count: usize, order: &mut Vec<usize>) -> [usize; 3] {
        if order.len() == count {
            let keeps = |&index: &usize| {
                let rank = order[..=index].iter().filter(|&&each| each >= order[index]).count();
                rule.iter()
                    .rfind(|stage| stage.from <= index + 1)
                    .is_some_and(|stage| rank <= stage.top)
            };
            let score = order[(0..count).find(keeps).unwrap()];
            return [1, usize::from(score == count), score];
        }
        let mut sums = [0; 3];
        for next in 1..=count {
            if !order.contains(&next) {
                order.push(next);
                let more = followed(rule, count, order);
                sums = [0, 1, 2].map(|index| sums[index] + more[index]);
                order.pop();
            }
        }
        sums
    }

    #[test]
    fn each_rule_is_worth_what_trying_every_order_shows() {
        for (count, goal) in (1..=7).flat_map(|count| [(count, Aim::Best), (count, Aim::Score)]) {
            let mut question = Envelopes::new(count, goal);
            let best = solve(&question).outcome.value;
            for skip in (0..count).map(Some).chain([None]) {
                question.skip = skip;
                let outcome = solve(&question).outcome;
                let [orders, hits, scores] = followed(&outcome.witness, count, &mut Vec::new());
                assert_eq!(outcome.chance, Fraction::new(hits, orders));
                assert_eq!(outcome.score, Fraction::new(scores, orders));
                assert!(outcome.value <= best);
                let plotted = show::simple_values(&question)[outcome.skip];
                assert!(skip.is_none() || (plotted - outcome.value.to_f64()).abs() < 1e-12);
            }
        }
    }

    #[test]
    fn the_rules_accept_each_best_rule() {
        for (count, goal) in (1..=60).flat_map(|count| [(count, Aim::Best), (count, Aim::Score)]) {
            solve(&Envelopes::new(count, goal)).check().unwrap();
        }
    }
}
