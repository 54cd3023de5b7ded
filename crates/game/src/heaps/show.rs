//! Subtraction games and octal games in words and in pictures.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Cells, Entry, Fill, Ink, Scene, View};
use igolka_rules::game::Verdict;
use igolka_rules::game::heaps::{MOST_MOVES, Move, Octal, Take, Theory};
use igolka_rules::{Answer, Count};

use crate::figures::{abridged, listed};
use crate::single;

const MOVES_SHOWN: usize = 10;
const VALUES_SHOWN: usize = 200;
const LONGEST_ROW: usize = 34;
/// How many cells the picture of the values has at most.
pub const CELLS_DRAWN: usize = 2 * VALUES_SHOWN;

/// A legal move in words.
pub(super) fn described(each: &Move, heaps: &[Count]) -> Message {
    let amount = abridged(each.taken(heaps).unwrap_or_default());
    let left = match each.parts() {
        0 => message!("heaps-nothing"),
        1 => message!("plain", text = abridged(&each.left)),
        _ => message!("heaps-two", first = abridged(&each.split), second = abridged(&each.left)),
    };
    let words = match heaps.len() {
        1 => message!("heaps-take"),
        _ => message!("heaps-take-from", pile = each.pile),
    };
    words.with("amount", amount).with("left", left)
}

/// Who wins, and the first winning moves.
pub(super) fn verdict(value: Verdict, moves: &[Move], heaps: &[Count]) -> Report {
    let headline = match (value, moves) {
        (Verdict::Win, []) => message!("heaps-already-won"),
        (Verdict::Win, [only]) => message!("heaps-win-by", move = described(only, heaps)),
        (Verdict::Win, _) if moves.len() >= MOST_MOVES => {
            message!("heaps-win-many", moves = moves.len())
        }
        (Verdict::Win, _) => message!("heaps-win", moves = moves.len()),
        _ => message!("heaps-loss"),
    };
    let shown = moves.iter().take(if moves.len() > 1 { MOVES_SHOWN } else { 0 });
    let lines = shown.map(|each| message!("game-item", text = described(each, heaps)));
    let more =
        (moves.len() > MOVES_SHOWN).then(|| message!("game-item", text = message!("heaps-more")));
    Report { facts: lines.chain(more).collect(), ..headline.into() }
}

fn report(value: Option<Verdict>, moves: &[Move], heaps: &[Count], theory: &Theory) -> Report {
    let period = match theory.period.zip(theory.start) {
        Some((period, start)) => message!("heaps-period", period = period, start = start),
        None => message!("heaps-no-period", searched = theory.searched),
    };
    let Some(value) = value else {
        return match heaps {
            [] => period.into(),
            _ => Report { facts: vec![period], ..message!("heaps-unknown").into() },
        };
    };
    let mut report = verdict(value, moves, heaps);
    let sum = theory.nimbers.iter().fold(0, |sum, nimber| sum ^ *nimber as usize);
    report.facts.push(match heaps.len() {
        1 => message!("heaps-nimber", nimber = sum),
        _ => message!("heaps-nimbers", nimbers = listed(&theory.nimbers), sum = sum),
    });
    report.facts.push(period);
    report
}

/// The answer in words.
pub fn take_report(answer: &Answer<Take>) -> Report {
    let (heaps, outcome) = (&answer.question.heaps, &answer.outcome);
    let moves = outcome.moves_on(heaps).unwrap_or_default();
    let notes = vec![if answer.question.misere {
        message!("heaps-why-misere")
    } else {
        message!("heaps-why")
    }];
    Report { notes, ..report(outcome.value, &moves, heaps, &outcome.theory) }
}

/// The answer in words.
pub fn octal_report(answer: &Answer<Octal>) -> Report {
    let (heaps, outcome) = (&answer.question.heaps, &answer.outcome);
    let notes = vec![message!("heaps-why")];
    Report { notes, ..report(outcome.value, &outcome.moves, heaps, &outcome.theory) }
}

/// The first values, in rows of whole periods if those are short. The heaps that lose are shaded.
pub fn scene(theory: &Theory, misere: bool, lang: Lang) -> Scene {
    let listed = &theory.values;
    let period = theory
        .start
        .zip(theory.period)
        .filter(|&(start, period)| start.checked_add(period) == Some(listed.len()));
    let columns = match period {
        Some((_, period @ ..=LONGEST_ROW)) => period * 10usize.div_ceil(period),
        _ => 20,
    };
    let length =
        period.map_or(listed.len(), |_| listed.len().div_ceil(columns).saturating_add(1) * columns);
    let length = length.min(VALUES_SHOWN / columns * columns);
    let entry = |heap: usize| {
        let repeating = period.filter(|&(start, _)| heap >= start);
        let value =
            listed[repeating.map_or(heap, |(start, period)| start + (heap - start) % period)];
        Entry {
            text: value.to_string(),
            ink: if repeating.is_some() { Ink::Found } else { Ink::Plain },
            fill: if value == u32::from(misere) { Fill::Shade } else { Fill::None },
            ..Entry::default()
        }
    };
    let rows = length.div_ceil(columns).max(1);
    let label = |row: usize| {
        let text = format!("{}-{}", row * columns, (row + 1) * columns - 1);
        Entry { text, ink: Ink::Faint, ..Entry::default() }
    };
    let (entries, right) = ((0..length).map(entry).collect(), (0..rows).map(label).collect());
    let cells = Cells { columns, rows, entries, right, ..Cells::default() };
    single(View::Cells(cells), message!("heaps-caption").in_lang(lang))
}
