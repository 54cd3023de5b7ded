//! Latin squares in words, in pictures and as CSV.

use igolka_messages::{Lang, Report, message};
use igolka_picture::{Cells, Entry, Fill, Ink, Panel, Scene, View};
use igolka_rules::latin::{Complete, Count, Orthogonal, Square};
use igolka_rules::{Answer, Status};

use crate::squares::{MOST_LETTERED, alone, cells, csv_line};

/// A picture shows the first squares of a larger set.
pub const SQUARES_DRAWN: usize = 30;

/// The answer in words, as are the other reports.
pub fn orthogonal_report(answer: &Answer<Orthogonal>) -> Report {
    let Orthogonal { order, squares, .. } = answer.question;
    let is_complete = squares > 1 && squares + 1 == order;
    let (headline, fact) = match answer.status {
        Status::Proved => {
            (message!("latin-orthogonal"), is_complete.then(|| message!("latin-complete-set")))
        }
        Status::Impossible => (message!("latin-no-set"), None),
        _ => {
            let reach = message!("latin-reach", squares = super::orthogonal::reach(order));
            (message!("latin-open"), Some(reach))
        }
    };
    let headline = headline.with("order", order).with("squares", squares);
    Report { facts: fact.into_iter().collect(), ..headline.into() }
}

/// That the square is filled, or what stands in the way.
pub fn complete_report(answer: &Answer<Complete>) -> Report {
    let question = &answer.question;
    let clash = question.clash().map(|[(row, column), (other_row, _)]| {
        let line = match row == other_row {
            true => message!("squares-row", number = row + 1),
            false => message!("squares-column", number = column + 1),
        };
        let symbol = name(question, question.rows[row][column].unwrap_or(1));
        message!("latin-clash", line = line, symbol = symbol)
    });
    let headline = match answer.status {
        Status::Proved => message!("latin-completed", order = question.rows.len()),
        Status::Impossible => message!("latin-no-completion"),
        _ => message!("squares-unknown"),
    };
    Report { facts: clash.into_iter().collect(), ..headline.into() }
}

/// The two counts.
pub fn count_report(answer: &Answer<Count>) -> Report {
    let (Some(count), Some(reduced)) = (&answer.outcome.count, &answer.outcome.reduced) else {
        return message!("squares-not-counted").into();
    };
    let headline = message!("latin-count", count = count, order = answer.question.order);
    Report { facts: vec![message!("latin-reduced", count = reduced)], ..headline.into() }
}

fn name(question: &Complete, number: u16) -> String {
    question.symbols.get(usize::from(number) - 1).cloned().unwrap_or_else(|| number.to_string())
}

/// Letters as a spreadsheet's columns have them, for a number from 1.
fn letters(number: u16) -> String {
    let last = char::from(b'A' + ((number - 1) % 26) as u8);
    if number > 26 { format!("{}{last}", letters((number - 1) / 26)) } else { last.into() }
}

fn coloured(order: usize, number: &dyn Fn(usize, usize) -> u16) -> Cells {
    cells(order, &|row, column| {
        let number = number(row, column);
        let text = if order <= MOST_LETTERED { number.to_string() } else { String::new() };
        Entry { text, fill: Fill::Class(u32::from(number) - 1), ..Entry::default() }
    })
}

/// A pair is one square with a letter and a number, and two colours, in each cell. Any other set
/// stands side by side.
pub fn orthogonal_scene(answer: &Answer<Orthogonal>, lang: Lang) -> Scene {
    let order = answer.question.order;
    match answer.outcome.witness.as_deref() {
        None => {
            let caption = orthogonal_report(answer).headline.in_lang(lang);
            alone(cells(order, &|_, _| Entry::default()), caption)
        }
        Some([first, second]) => {
            let mut grid = coloured(order, &|row, column| first[row][column]);
            let pairs = first.iter().flatten().zip(second.iter().flatten());
            for (entry, (&first, &second)) in grid.entries.iter_mut().zip(pairs) {
                entry.inset = Some(u32::from(second) - 1);
                if !entry.text.is_empty() {
                    entry.text = format!("{}{second}", letters(first));
                }
            }
            alone(grid, String::new())
        }
        Some(squares) => {
            let panel = |square: &Square| {
                let view = View::Cells(coloured(order, &|row, column| square[row][column]));
                Panel { caption: String::new(), view }
            };
            let panels: Vec<_> = squares.iter().take(SQUARES_DRAWN).map(panel).collect();
            Scene { columns: panels.len().isqrt().max(4), panels }
        }
    }
}

/// The givens, and what was found in another ink.
pub fn complete_scene(answer: &Answer<Complete>, _: Lang) -> Scene {
    let (question, clash) = (&answer.question, answer.question.clash());
    let found = answer.outcome.witness.as_ref().and_then(|squares| squares.first());
    let entry = |row: usize, column: usize| {
        let given = question.rows[row][column];
        let number = given.or(found.map(|square| square[row][column]));
        let (ink, fill) = match given {
            _ if clash.is_some_and(|cells| cells.contains(&(row, column))) => {
                (Ink::Wrong, Fill::Bad)
            }
            Some(_) => (Ink::Plain, Fill::Shade),
            None => (Ink::Found, Fill::None),
        };
        let text = number.map(|number| name(question, number)).unwrap_or_default();
        Entry { text, ink, fill, ..Entry::default() }
    };
    alone(cells(question.rows.len(), &entry), String::new())
}

/// One square of that order, over the count.
pub fn count_scene(answer: &Answer<Count>, lang: Lang) -> Scene {
    let order = answer.question.order;
    let cyclic = coloured(order, &|row, column| ((row + column) % order + 1) as u16);
    alone(cyclic, count_report(answer).headline.in_lang(lang))
}

/// The plan of an experiment: a line for each cell, with its level of each factor.
pub fn plan(squares: &[Square]) -> String {
    let order = squares.first().map_or(0, Vec::len);
    let factors = (1..=squares.len()).map(|number| format!("factor{number}"));
    let mut text = csv_line(["row", "column"].map(String::from).into_iter().chain(factors));
    for (row, column) in (0..order * order).map(|cell| (cell / order, cell % order)) {
        let levels = squares.iter().map(|square| usize::from(square[row][column]));
        text += &csv_line([row + 1, column + 1].into_iter().chain(levels).map(|it| it.to_string()));
    }
    text
}

/// A filled square in its own symbols, a row to a line.
pub fn csv(question: &Complete, square: &Square) -> String {
    let cell = |&number: &u16| igolka_input::table::escaped(&name(question, number));
    square.iter().map(|row| csv_line(row.iter().map(cell))).collect()
}
