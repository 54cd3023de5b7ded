//! `game.envelopes`: the secretary problem. Envelopes hold different, unknown sums. They are opened
//! in a random order, and each must be kept or passed for good. The last must be kept.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Claim, agree, exact_findings};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Fraction, Question, ensure};

const MOST_ENVELOPES: usize = 10_000;

/// What the player wants of the envelope that is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Aim {
    /// The highest expected score: 1 for the smallest sum, up to the number of envelopes.
    #[default]
    Score,
    /// The highest chance that it holds the largest sum.
    Best,
}

/// When should one stop opening envelopes, and what is that worth?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Envelopes {
    /// How many there are.
    pub count: usize,
    /// What is wanted.
    pub goal: Aim,
    /// In place of the best rule: pass this many, and keep the first that beats all before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skip: Option<usize>,
}

/// A stage of a rule for stopping. It lasts until the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Threshold {
    /// The first envelope of the stage, counted from 1.
    pub from: usize,
    /// Keep an envelope if it is among this many best of those opened so far.
    pub top: usize,
}

/// The outcome of an [`Envelopes`] question.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Stopping {
    /// Whichever of the next two was the goal.
    pub value: Fraction,
    /// The chance that the rule keeps the largest sum.
    pub chance: Fraction,
    /// The expected score of the rule.
    pub score: Fraction,
    /// How many envelopes the rule passes whatever they hold.
    pub skip: usize,
    /// The rule. Its last stage is the last envelope, which is kept.
    pub witness: Vec<Threshold>,
}

impl Threshold {
    #[doc(hidden)]
    pub fn new(from: usize, top: usize) -> Self {
        Self { from, top }
    }
}

impl Envelopes {
    /// Asks for the best rule.
    pub fn new(count: usize, goal: Aim) -> Self {
        Self { count, goal, skip: None }
    }
}

#[doc(hidden)]
impl Envelopes {
    /// Pass `skip`, and keep the first that beats all before it.
    pub fn simple_rule(&self, skip: usize) -> Vec<Threshold> {
        let first = (skip + 1 < self.count).then_some(Threshold::new(skip + 1, 1));
        first.into_iter().chain([Threshold::new(self.count, self.count)]).collect()
    }

    /// The worth of keeping the envelope just opened, summed over its ranks `first..=last` among the
    /// `opened`. The best of them is the best of all with chance `opened / count`, and rank `r` among
    /// them is on average rank `r (count + 1) / (opened + 1)` among all.
    fn keeping(&self, aim: Aim, opened: usize, first: usize, last: usize) -> Fraction {
        let [count, opened, first, last] = [self.count, opened, first, last].map(|n| n as u64);
        match aim {
            Aim::Best => Fraction::new(if first == 1 { opened } else { 0 }, count),
            Aim::Score => {
                let places = (last + 1 - first) * (2 * (opened + 1) - first - last);
                Fraction::new((count + 1) * places, 2 * (opened + 1))
            }
        }
    }

    /// What a well-formed rule is worth, worked out from the last envelope back; and whether each of
    /// its choices is the better one, which by `backward-induction` makes it the best rule. The rank
    /// of each envelope among those opened is uniform, and independent of the earlier ones.
    pub fn worth(&self, rule: &[Threshold], aim: Aim) -> (Fraction, bool) {
        let (mut passing, mut is_best) = (Fraction::default(), true);
        for opened in (1..=self.count).rev() {
            let top = rule[..rule.partition_point(|stage| stage.from <= opened)]
                .last()
                .map_or(0, |stage| stage.top);
            let keeping = |rank| self.keeping(aim, opened, rank, rank);
            is_best = is_best
                && (top == 0 || keeping(top) >= passing)
                && (top == opened || keeping(top + 1) <= passing);
            if top > 0 {
                let kept = &self.keeping(aim, opened, 1, top) * &Fraction::new(1, opened);
                passing = &kept + &(&passing * &Fraction::new(opened - top, opened));
            }
        }
        (passing, is_best)
    }

    pub fn claims(&self) -> Vec<Claim> {
        let value = message!("envelopes-claim-value");
        let value = Claim::new(About::Value, By::Witness, "stopping-rule", value);
        let bound = message!("envelopes-claim-bound");
        let bound = Claim::new(About::Bound, By::Theorem, "backward-induction", bound);
        [value].into_iter().chain(self.skip.is_none().then_some(bound)).collect()
    }
}

impl Question for Envelopes {
    const NAME: &'static str = "game.envelopes";
    type Outcome = Stopping;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure!(
            (1..=MOST_ENVELOPES).contains(&self.count),
            message!("envelopes-count", most = MOST_ENVELOPES)
        );
        ensure!(self.skip < Some(self.count), message!("envelopes-skip", most = self.count - 1));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, outcome, rule) =
            (&answer.question, &answer.outcome, &answer.outcome.witness);
        let is_well_formed = rule.is_sorted_by(|a, b| a.from < b.from)
            && rule.iter().all(|stage| (1..=stage.from).contains(&stage.top))
            && rule.last() == Some(&Threshold::new(question.count, question.count))
            && question.skip.is_none_or(|skip| *rule == question.simple_rule(skip));
        agree("witness", &is_well_formed, &true)?;
        agree("skip", &outcome.skip, &(rule[0].from - 1))?;
        for (aim, field, stated) in
            [(Aim::Best, "chance", &outcome.chance), (Aim::Score, "score", &outcome.score)]
        {
            let (worth, is_best) = question.worth(rule, aim);
            agree(field, stated, &worth)?;
            if aim == question.goal {
                agree("value", &outcome.value, &worth)?;
                ensure!(is_best || question.skip.is_some(), message!("fault-envelopes-better"));
            }
        }
        exact_findings(answer, question.claims())
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::forgery::{evidence, refuses};

    #[test]
    fn forged_rules_and_values_are_refused() {
        let claims = [
            evidence("value", "witness", "stopping-rule"),
            evidence("bound", "theorem", "backward-induction"),
        ];
        let fields = json!({"status": "proved", "value": "1/2", "chance": "1/2", "score": "7/3", "skip": 1,
            "witness": [{"from": 2, "top": 1}, {"from": 3, "top": 3}], "evidence": claims});
        let forgeries = [
            ("/value", json!("2/3")),
            ("/chance", json!("2/3")),
            ("/score", json!("3")),
            ("/skip", json!(0)),
            ("/witness", json!([])),
            ("/witness/0/top", json!(2)),
            ("/witness/0/top", json!(9)),
            ("/witness/0/from", json!(0)),
            ("/witness/1/top", json!(1)),
            ("/question/goal", json!("score")),
        ];
        refuses(&Envelopes::new(3, Aim::Best), fields, &forgeries);
    }

    #[test]
    fn a_poor_rule_cannot_pass_for_the_best() {
        let question = Envelopes { skip: Some(2), ..Envelopes::new(3, Aim::Best) };
        let fields = json!({"status": "proved", "value": "1/3", "chance": "1/3", "score": "2", "skip": 2,
            "witness": [{"from": 3, "top": 3}], "evidence": [evidence("value", "witness", "stopping-rule")]});
        refuses(
            &question,
            fields,
            &[("/question/skip", Value::Null), ("/question/skip", json!(0))],
        );
        for skip in 0..3 {
            assert_eq!(question.worth(&question.simple_rule(skip), Aim::Best).1, skip == 1);
        }
    }
}
