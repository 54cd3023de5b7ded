//! The rule in words, and a plot of the simple rules.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Chart, Curve, Scene, View};
use igolka_rules::Answer;
use igolka_rules::game::envelopes::{Aim, Envelopes, Threshold};

use crate::figures::{axis, decimal, exact_chance, exact_number, per_cent};
use crate::single;

const STAGES_SHOWN: usize = 20;

fn numbers(first: usize, last: usize) -> String {
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

fn rule(stages: &[Threshold]) -> Vec<Message> {
    let passed = (stages[0].from > 1)
        .then(|| message!("envelopes-pass", numbers = numbers(1, stages[0].from - 1)));
    let stage = |pair: &[Threshold]| {
        message!(
            "envelopes-keep",
            numbers = numbers(pair[0].from, pair[1].from - 1),
            top = pair[0].top
        )
    };
    let more = (stages.len() > STAGES_SHOWN + 1).then(|| message!("envelopes-more"));
    let last = message!("envelopes-last", number = stages[stages.len() - 1].from);
    let lines = passed
        .into_iter()
        .chain(stages.windows(2).take(STAGES_SHOWN).map(stage))
        .chain(more)
        .chain([last]);
    lines.map(|line| message!("game-item", text = line)).collect()
}

/// The answer in words.
pub fn report(answer: &Answer<Envelopes>) -> Report {
    let (question, outcome) = (&answer.question, &answer.outcome);
    let chance = message!("envelopes-chance", chance = exact_chance(&outcome.chance));
    let score =
        message!("envelopes-score", score = exact_number(&outcome.score), count = question.count);
    let (wanted, other) =
        if question.goal == Aim::Best { (chance, score) } else { (score, chance) };
    let headline = match question.skip {
        Some(skip) => message!("envelopes-given", skip = skip, value = wanted),
        None => message!("envelopes-best", value = wanted),
    };
    let facts = [message!("envelopes-rule")].into_iter().chain(rule(&outcome.witness));
    Report {
        facts: facts.chain([message!("envelopes-also", value = other)]).collect(),
        ..headline.into()
    }
}

/// For each number passed, the worth of keeping the first that beats them all.
pub(super) fn simple_values(question: &Envelopes) -> Vec<f64> {
    let (count, mut harmonic) = (question.count as f64, 0.0);
    let value = |skip: usize| match (question.goal, skip as f64) {
        (Aim::Best, 0.0) => 1.0 / count,
        (Aim::Best, skip) => {
            harmonic += 1.0 / skip;
            skip / count * harmonic
        }
        (_, skip) => (count + 1.0) * (1.0 - (skip / count + 1.0 / (skip + 1.0)) / 2.0),
    };
    let mut values: Vec<f64> = (0..question.count).rev().map(value).collect();
    values.reverse();
    values
}

/// The simple rules, with the one asked about or the best of them marked. For the score, the best
/// of all rules is a level above them.
pub fn scene(answer: &Answer<Envelopes>, lang: Lang) -> Scene {
    let (question, values) = (&answer.question, simple_values(&answer.question));
    let is_chance = question.goal == Aim::Best;
    let peak =
        (0..values.len()).rev().max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0);
    let marked = question.skip.unwrap_or(if is_chance { answer.outcome.skip } else { peak });
    let (factor, up, worth) = match is_chance {
        true => (
            100.0,
            axis(message!("envelopes-axis-chance"), "%", false, lang),
            per_cent(values[marked], 2),
        ),
        false => {
            (1.0, axis(message!("envelopes-axis-score"), "", false, lang), decimal(values[marked]))
        }
    };
    let points: Vec<[f64; 2]> =
        values.iter().enumerate().map(|(skip, value)| [skip as f64, factor * value]).collect();
    let mark =
        (points[marked], message!("envelopes-mark", skip = marked, value = worth).in_lang(lang));
    let level = (!is_chance && question.skip.is_none()).then(|| answer.outcome.value.to_f64());
    let level =
        level.map(|best| (best, message!("envelopes-level", value = decimal(best)).in_lang(lang)));
    let across = axis(message!("envelopes-axis-passed"), "", true, lang);
    let curve = Curve { across, up, points, mark: Some(mark), level };
    single(
        View::Chart(Chart::Curve(curve)),
        message!("envelopes-caption", count = question.count).in_lang(lang),
    )
}
