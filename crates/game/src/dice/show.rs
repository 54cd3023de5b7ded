//! The chances in words, and their histogram.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Chart, Column, Columns, Scene, View};
use igolka_rules::game::dice::Dice;
use igolka_rules::{Answer, Fraction};

use crate::figures::{axis, decimal, exact_chance, exact_number, listed, per_cent};
use crate::single;

/// More columns than this have no figures, and lose the tails that are too low to see.
const MOST_TABULATED: usize = 64;
const LOWEST_SEEN: f64 = 1e-4;
const LONGEST_FRACTION: usize = 21;

fn event(question: &Dice) -> Message {
    match [question.at_least, question.at_most].map(|end| end.map(|total| total.to_string())) {
        [Some(least), Some(most)] if least == most => message!("dice-exactly", total = least),
        [Some(least), Some(most)] => message!("dice-between", least = least, most = most),
        [Some(least), None] => message!("dice-or-more", total = least),
        [_, most] => message!("dice-or-less", total = most.unwrap_or_default()),
    }
}

/// The answer in words.
pub fn report(answer: &Answer<Dice>) -> Report {
    let (question, outcome) = (&answer.question, &answer.outcome);
    let (Some(mean), Some(variance)) = (&outcome.mean, &outcome.variance) else {
        return message!("dice-unknown").into();
    };
    let totals = || outcome.distribution.keys().map(i64::to_string);
    let (least, most) =
        (totals().next().unwrap_or_default(), totals().next_back().unwrap_or_default());
    let dice = question.expression.as_str();
    let range =
        message!("dice-range", dice = dice, least = least, most = most, mean = exact_number(mean));
    let highest = outcome.distribution.values().max();
    let likeliest: Vec<i64> = outcome
        .distribution
        .iter()
        .filter(|each| Some(each.1) == highest)
        .map(|each| *each.0)
        .collect();
    let deviation = decimal(variance.to_f64().sqrt());
    let spread = match likeliest.len() == outcome.distribution.len() {
        true => message!("dice-uniform", deviation = deviation),
        false => message!("dice-spread", deviation = deviation, totals = listed(&likeliest)),
    };
    let Some(value) = &outcome.value else { return Report { facts: vec![spread], ..range.into() } };
    let headline =
        message!("dice-chance", dice = dice, event = event(question), chance = exact_chance(value));
    let tails = outcome.at_least.as_ref().zip(outcome.at_most.as_ref());
    let tails = tails.map(|(more, less)| {
        message!("dice-tails", more = exact_chance(more), less = exact_chance(less))
    });
    Report { facts: tails.into_iter().chain([range, spread]).collect(), ..headline.into() }
}

/// A column for each total, with those that were asked about highlighted.
pub fn scene(answer: &Answer<Dice>, lang: Lang) -> Scene {
    let (question, distribution) = (&answer.question, &answer.outcome.distribution);
    let stride = question.roll().map_or(1, |roll| roll.stride() as usize);
    let tallest = distribution.values().map(Fraction::to_f64).fold(0.0, f64::max);
    let is_small = distribution.len() <= MOST_TABULATED;
    let mut seen = distribution
        .iter()
        .filter(|each| is_small || each.1.to_f64() >= LOWEST_SEEN * tallest)
        .map(|each| *each.0);
    let first = seen.next();
    let totals = first.map(|first| (first..=seen.next_back().unwrap_or(first)).step_by(stride));
    let totals: Vec<i64> = totals.into_iter().flatten().collect();
    let is_tabulated = totals.len() <= MOST_TABULATED;
    let has_fractions = is_small
        && distribution.values().all(|chance| chance.to_string().len() <= LONGEST_FRACTION);
    let never = Fraction::default();
    let column = |total: i64| {
        let chance = distribution.get(&total).unwrap_or(&never);
        let mut figures = Vec::from_iter(has_fractions.then(|| chance.to_string()));
        if is_tabulated {
            let parts = [
                distribution.range(total..=total),
                distribution.range(total..),
                distribution.range(..=total),
            ];
            let sums = parts.map(|part| part.fold(0.0, |sum, each| sum + each.1.to_f64()));
            figures.extend(sums.map(|sum| per_cent(sum, 2).in_lang(lang)));
        }
        Column {
            label: total.to_string(),
            height: 100.0 * chance.to_f64(),
            is_highlighted: question.wants(total),
            figures,
        }
    };
    let headings = [
        message!("dice-head-exact"),
        message!("dice-head-chance"),
        message!("dice-head-more"),
        message!("dice-head-less"),
    ];
    let columns = Columns {
        title: message!("dice-head-total").in_lang(lang),
        up: axis(message!("dice-head-chance"), "%", false, lang),
        columns: totals.iter().copied().map(column).collect(),
        headings: headings[usize::from(!has_fractions)..]
            .iter()
            .map(|each| each.in_lang(lang))
            .collect(),
    };
    single(View::Chart(Chart::Columns(columns)), question.expression.clone())
}
