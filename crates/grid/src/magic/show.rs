//! Magic squares in words, in pictures and as CSV.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Cells, Entry, Fill, Ink, Scene};
use igolka_rules::magic::{Check, Complete, Count, Line, Make, Number, Survey};
use igolka_rules::{Answer, Status};

use crate::squares::{MOST_LETTERED, alone, cells, csv_line};

/// Longer lists are left to the JSON.
const MOST_LISTED: usize = 24;
/// From this order on a square is coloured by its numbers, which shows how it is built.
const LEAST_COLOURED: usize = 13;

fn listed(numbers: &[impl ToString]) -> String {
    let shown: Vec<_> = numbers.iter().take(MOST_LISTED).map(ToString::to_string).collect();
    shown.join(", ") + if numbers.len() > MOST_LISTED { ", …" } else { "" }
}

fn headline(order: usize, survey: &Survey) -> Message {
    match survey.value {
        Some(sum) => message!("magic-square", order = order, sum = sum.to_string()),
        None if survey.semimagic => message!("magic-semimagic"),
        None => message!("magic-not"),
    }
}

fn described(order: usize, survey: &Survey) -> Report {
    let expected = survey.expected.map(|sum| sum.to_string()).unwrap_or_default();
    let failing = survey.failing.iter().take(MOST_LISTED).map(|failure| {
        let (line, sum) = (failure.line.name(), failure.sum.to_string());
        message!("magic-line-fails", line = line, sum = sum, expected = expected.as_str())
    });
    let (more, last) = (survey.failing.len().saturating_sub(MOST_LISTED), order * order);
    let facts = [
        (more > 0).then(|| message!("magic-more-fail", count = more)),
        Some(match survey.normal {
            true => message!("magic-normal", last = last),
            false => message!("magic-not-normal", last = last, numbers = listed(&survey.missing)),
        }),
        (!survey.repeated.is_empty())
            .then(|| message!("magic-repeated", numbers = listed(&survey.repeated))),
        survey.associative.then(|| message!("magic-associative")),
        survey.pandiagonal.then(|| message!("magic-pandiagonal")),
    ];
    Report {
        facts: failing.chain(facts.into_iter().flatten()).collect(),
        ..headline(order, survey).into()
    }
}

/// The answer in words, as are the other reports.
pub fn check_report(answer: &Answer<Check>) -> Report {
    described(answer.question.rows.len(), &answer.outcome)
}

/// The square that was made, or why there is none.
pub fn make_report(answer: &Answer<Make>) -> Report {
    match answer.status {
        Status::Proved => described(answer.question.order, &answer.outcome.survey),
        _ => message!("magic-none", order = answer.question.order).into(),
    }
}

/// The filled square, or the terms on which there is none.
pub fn complete_report(answer: &Answer<Complete>) -> Report {
    let question = &answer.question;
    let [least, most] = question.numbers.map(|number| number.to_string());
    let terms = match question.repeats {
        true => message!("magic-terms-repeats", least = least, most = most),
        false => message!("magic-terms", least = least, most = most),
    };
    match answer.status {
        Status::Proved => described(question.rows.len(), &answer.outcome.survey),
        Status::Impossible => Report {
            notes: vec![message!("magic-other-terms")],
            ..message!("magic-no-completion", terms = terms).into()
        },
        _ => message!("squares-unknown").into(),
    }
}

/// The two counts.
pub fn count_report(answer: &Answer<Count>) -> Report {
    let order = answer.question.order;
    match (answer.status, &answer.outcome.count, &answer.outcome.classes) {
        (Status::Proved, Some(count), Some(classes)) => Report {
            facts: vec![message!("magic-claim-classes", count = classes)],
            ..message!("magic-count", count = count, order = order).into()
        },
        (Status::Impossible, ..) => message!("magic-none", order = order).into(),
        _ => message!("squares-not-counted").into(),
    }
}

fn numbers(rows: &[Vec<Number>]) -> Cells {
    let order = rows.len();
    let least = rows.iter().flatten().min().map_or(0, |number| number.0);
    let span = rows.iter().flatten().max().map_or(0, |number| number.0) - least;
    cells(order, &|row, column| {
        let number = rows[row][column];
        let heat = (255 * (number.0 - least) / span.max(1)) as u8;
        Entry {
            text: if order <= MOST_LETTERED { number.to_string() } else { String::new() },
            fill: if order < LEAST_COLOURED { Fill::None } else { Fill::Heat(heat) },
            ..Entry::default()
        }
    })
}

/// The square with the sum of each line beside it, and the lines that fail marked.
pub fn check_scene(answer: &Answer<Check>, _: Lang) -> Scene {
    let (order, survey) = (answer.question.rows.len(), &answer.outcome);
    let mut grid = numbers(&answer.question.rows);
    let sum = |line: Line| {
        let failure = survey.failing.iter().find(|failure| failure.line == line);
        let sum = failure.map(|failure| failure.sum).or(survey.value).or(survey.expected);
        let ink = if failure.is_some() { Ink::Wrong } else { Ink::Faint };
        Entry { text: sum.map(|sum| sum.to_string()).unwrap_or_default(), ink, ..Entry::default() }
    };
    grid.right = (0..order).map(Line::Row).chain([Line::Antidiagonal]).map(sum).collect();
    grid.below = (0..order).map(Line::Column).chain([Line::Diagonal]).map(sum).collect();
    if !survey.failing.is_empty() {
        grid.entries.iter_mut().for_each(|entry| entry.fill = Fill::None);
    }
    for (row, column) in survey.failing.iter().flat_map(|failure| failure.line.cells(order)) {
        grid.entries[row * order + column].fill = Fill::Bad;
    }
    alone(grid, String::new())
}

/// The square, or an empty one.
pub fn make_scene(answer: &Answer<Make>, lang: Lang) -> Scene {
    match &answer.outcome.witness {
        Some(rows) => alone(numbers(rows), String::new()),
        None => empty(answer.question.order, make_report(answer).headline.in_lang(lang)),
    }
}

/// The givens, and what was found in another ink.
pub fn complete_scene(answer: &Answer<Complete>, _: Lang) -> Scene {
    let (givens, found) = (&answer.question.rows, answer.outcome.witness.as_ref());
    let entry = |row: usize, column: usize| match givens[row][column] {
        Some(given) => Entry { text: given.to_string(), fill: Fill::Shade, ..Entry::default() },
        None => {
            let text = found.map(|rows| rows[row][column].to_string()).unwrap_or_default();
            Entry { text, ink: Ink::Found, ..Entry::default() }
        }
    };
    alone(cells(givens.len(), &entry), String::new())
}

/// One square of that order, over the count.
pub fn count_scene(answer: &Answer<Count>, lang: Lang) -> Scene {
    let mut scene = make_scene(&super::make(&Make::new(answer.question.order)), lang);
    scene.panels[0].caption = count_report(answer).headline.in_lang(lang);
    scene
}

fn empty(order: usize, caption: String) -> Scene {
    alone(cells(order, &|_, _| Entry::default()), caption)
}

/// A row to a line.
pub fn csv(rows: &[Vec<Number>]) -> String {
    rows.iter().map(|row| csv_line(row.iter().map(Number::to_string))).collect()
}
