//! Positions and records of play, in words and in pictures.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Axis, Cells, Chart, Column, Columns, Entry, Fill, Ink, Panel, Scene, View};
use igolka_rules::Answer;
use igolka_rules::mines::{Cell, Clash, Click, Level, Play, Reason, Seen, Solve, Start, Tally};

use crate::squares::alone;

const MOST_LISTED: usize = 60;

fn listed(cells: &[Cell]) -> String {
    let names: Vec<_> = cells.iter().take(MOST_LISTED).map(Cell::to_string).collect();
    names.join(" ") + if cells.len() > MOST_LISTED { " …" } else { "" }
}

fn per_cent(share: f64) -> Message {
    let text = format!("{:.1}", 100.0 * share);
    let (whole, rest) = text.split_once('.').unwrap_or_default();
    let number = message!("per-cent", number = message!("decimal", whole = whole, rest = rest));
    let only_looks_sure = matches!(text.as_str(), "0.0" | "100.0") && share.fract() != 0.0;
    if only_looks_sure { message!("almost", number = number) } else { number }
}

fn advice(answer: &Answer<Solve>, Click { cell, reason, wins, .. }: Click) -> Report {
    let outcome = &answer.outcome;
    if reason == Reason::Safe {
        let safe = outcome.safe.len();
        return message!("mines-safe", count = safe, cells = listed(&outcome.safe)).into();
    }
    let risk = per_cent(outcome.probability[&cell]);
    let why = match (reason, wins, outcome.count.as_ref().and_then(|count| count.to_u128())) {
        (_, Some(wins), Some(count)) => {
            message!("mines-why-endgame", wins = wins, share = per_cent(wins as f64 / count as f64))
        }
        (Reason::Unavoidable, ..) => message!("mines-why-unavoidable"),
        (Reason::LookAhead, ..) => message!("mines-why-look-ahead"),
        _ => message!("mines-why-safest"),
    };
    let headline = message!("mines-guess", cell = cell.to_string(), risk = risk);
    Report { facts: vec![why], ..headline.into() }
}

/// What to click and what is certain, or what clashes.
pub fn solve_report(answer: &Answer<Solve>) -> Report {
    let (question, outcome) = (&answer.question, &answer.outcome);
    let mines = question.mines.unwrap_or(0);
    let mut report: Report = match (&outcome.clash, &outcome.count, outcome.click) {
        (Some(Clash::Clues(clues)), ..) => {
            return message!("mines-clash", count = clues.len(), cells = listed(clues)).into();
        }
        (Some(Clash::Total([least, most])), ..) => {
            let headline = match mines {
                _ if mines < *least => message!("mines-need-more", least = *least),
                _ if mines > *most => message!("mines-need-fewer", most = *most),
                _ => message!("mines-need-other", least = *least, most = *most),
            };
            return headline.with("mines", mines).into();
        }
        (_, None, _) => return message!("mines-unknown").into(),
        (.., Some(click)) => advice(answer, click),
        _ => message!("mines-won").into(),
    };
    for (cells, words) in [
        (&outcome.wrong_flags, message!("mines-wrong-flags")),
        (&outcome.mined, message!("mines-mined")),
    ] {
        let words = words.with("count", cells.len()).with("cells", listed(cells));
        report.facts.extend((!cells.is_empty()).then_some(words));
    }
    let board = &question.board;
    let is_flag = |cell| board.place(cell).is_some_and(|at| board.cells()[at] == Seen::Flag);
    let doubts = outcome.probability.iter().filter(|(_, risk)| risk.fract() != 0.0);
    let guessed: Vec<_> = doubts.map(|(&cell, _)| cell).filter(|&cell| is_flag(cell)).collect();
    if !guessed.is_empty() {
        let cells = listed(&guessed);
        report.facts.push(message!("mines-guessed-flags", count = guessed.len(), cells = cells));
    }
    report.facts.push(match question.mines {
        Some(mines) => message!("mines-total", mines = mines),
        None => message!("mines-no-total"),
    });
    report.notes.push(message!("mines-legend"));
    report
}

/// The numbers, and each closed cell's risk in per cent, hotter where it is higher.
fn heat_map(answer: &Answer<Solve>) -> Cells {
    let (board, outcome) = (&answer.question.board, &answer.outcome);
    let entry = |(at, &seen): (usize, &Seen)| {
        let cell = board.cell(at);
        let clashes = matches!(&outcome.clash, Some(Clash::Clues(it)) if it.contains(&cell));
        let is_click = outcome.click.is_some_and(|click| click.cell == cell);
        let (text, ink, fill) = match (seen, outcome.probability.get(&cell).copied()) {
            (Seen::Number(number), _) if clashes => (number.to_string(), Ink::Wrong, Fill::Bad),
            (Seen::Number(0), _) => (String::new(), Ink::Plain, Fill::None),
            (Seen::Number(number), _) => (number.to_string(), Ink::Found, Fill::None),
            (Seen::Flag, None) => ("F".into(), Ink::Plain, Fill::Shade),
            (_, None) => ("?".into(), Ink::Faint, Fill::Shade),
            (Seen::Flag, Some(0.0)) => ("F".into(), Ink::Wrong, Fill::Good),
            (_, Some(0.0)) => ("+".into(), Ink::Plain, Fill::Good),
            (_, Some(1.0)) => ("×".into(), Ink::Plain, Fill::Heat(255)),
            (_, Some(risk)) => {
                let text = format!("{:02.0}", (100.0 * risk).clamp(1.0, 99.0));
                let heat = Fill::Heat((30.0 + 200.0 * risk) as u8);
                (text, Ink::Plain, if is_click { Fill::Good } else { heat })
            }
        };
        Entry { text, ink, fill, ..Entry::default() }
    };
    let entries = board.cells().iter().enumerate().map(entry).collect();
    let (columns, rows) = (board.columns(), board.rows());
    Cells { columns, rows, entries, numbered: true, ..Cells::default() }
}

/// The heat map, with the answer and the legend under it if it is to stand `apart` from the text.
pub fn solve_scene(answer: &Answer<Solve>, lang: Lang, apart: bool) -> Scene {
    let report = apart.then(|| solve_report(answer));
    let lines = report.into_iter().flat_map(|it| [it.headline].into_iter().chain(it.notes));
    alone(heat_map(answer), Vec::from_iter(lines.map(|line| line.in_lang(lang))).join("\n"))
}

/// The share won, and how sure that is.
pub fn play_report(answer: &Answer<Play>) -> Report {
    let (Level { columns, rows, mines, .. }, record) = (answer.question.level, &answer.outcome);
    let (Some(share), Some([low, high])) = (record.value, record.interval) else {
        return message!("mines-no-games").into();
    };
    let start = if answer.question.start == Start::Opening { "opening" } else { "safe" };
    let facts = vec![
        message!("mines-setting", columns = columns, rows = rows, mines = mines, start = start),
        message!("mines-interval", low = per_cent(low), high = per_cent(high)),
    ];
    let (won, games) = (record.won, record.games);
    let headline = message!("mines-record", share = per_cent(share), won = won, games = games);
    Report { facts, ..headline.into() }
}

/// The games by the guesses that they took.
pub fn play_scene(answer: &Answer<Play>, lang: Lang, apart: bool) -> Scene {
    let column = |(guesses, tally): (usize, &Tally)| Column {
        label: guesses.to_string(),
        height: tally.games as f64,
        is_highlighted: false,
        figures: vec![tally.games.to_string(), tally.won.to_string()],
    };
    let [title, games, won] =
        [message!("mines-head-guesses"), message!("mines-head-games"), message!("mines-head-won")]
            .map(|words| words.in_lang(lang));
    let chart = Columns {
        title,
        up: Axis { title: games.clone(), is_whole: true, ..Axis::default() },
        columns: answer.outcome.by_guesses.iter().enumerate().map(column).collect(),
        headings: vec![games, won],
    };
    let caption = if apart { play_report(answer).headline.in_lang(lang) } else { String::new() };
    let panel = Panel { caption, view: View::Chart(Chart::Columns(chart)) };
    Scene { columns: 1, panels: vec![panel] }
}
