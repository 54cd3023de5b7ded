//! Pick-15 in words, and on the magic square.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Cells, Entry, Fill, Scene, View};
use igolka_rules::Answer;
use igolka_rules::game::Verdict;
use igolka_rules::game::pick15::Pick15;

use super::{SQUARE, options};
use crate::figures::listed;
use crate::single;

/// The numbers of the first player, or for 1 of the second.
pub(super) fn hand(question: &Pick15, player: usize) -> Message {
    let numbers: Vec<usize> = question.after.iter().copied().skip(player).step_by(2).collect();
    let numbers = if numbers.is_empty() { "-".to_owned() } else { listed(&numbers) };
    message!("pick15-hand", sign = ["X", "O"][player], numbers = numbers)
}

pub(super) fn ending(question: &Pick15) -> Message {
    match question.fifteen() {
        Some([a, b, c]) => message!("pick15-fifteen", a = a, b = b, c = c),
        None => message!("pick15-exhausted"),
    }
}

/// The answer in words.
pub fn report(answer: &Answer<Pick15>) -> Report {
    let (question, outcome) = (&answer.question, &answer.outcome);
    let (mover, moves) = (question.after.len() % 2 + 1, listed(&outcome.moves));
    let headline = match outcome.moves.is_empty() {
        true => message!(
            "pick15-ended",
            value = outcome.value,
            mover = mover,
            ending = ending(question)
        ),
        false => message!("pick15-value", value = outcome.value, mover = mover, moves = moves),
    };
    let options = options(question);
    let worse = [Verdict::Draw, Verdict::Loss].into_iter().filter(|&value| value < outcome.value);
    let facts = worse.filter_map(|value| {
        let moves: Vec<usize> =
            options.iter().filter(|each| each.1 == value).map(|each| each.0).collect();
        (!moves.is_empty()).then(|| message!("pick15-worse", value = value, moves = listed(&moves)))
    });
    Report { facts: facts.collect(), notes: vec![message!("pick15-why")], ..headline.into() }
}

pub(super) fn square(question: &Pick15, best: &[usize], caption: String) -> Scene {
    let entry = |number: usize| {
        let (note, fill) = match question.after.iter().position(|&each| each == number) {
            Some(turn) => (["X", "O"][turn % 2], Fill::Class(turn as u32 % 2)),
            None if best.contains(&number) => ("", Fill::Focus),
            None => ("", Fill::None),
        };
        Entry { text: number.to_string(), note: note.to_owned(), fill, ..Entry::default() }
    };
    let cells =
        Cells { columns: 3, rows: 3, entries: SQUARE.map(entry).into(), ..Cells::default() };
    single(View::Cells(cells), caption)
}

/// The magic square, with each player's numbers and the best moves.
pub fn scene(answer: &Answer<Pick15>, lang: Lang) -> Scene {
    let (question, outcome) = (&answer.question, &answer.outcome);
    let best = if outcome.value == Verdict::Loss { &[][..] } else { &outcome.moves };
    let hands = message!("both", first = hand(question, 0), second = hand(question, 1));
    square(
        question,
        best,
        if question.after.is_empty() { String::new() } else { hands.in_lang(lang) },
    )
}
