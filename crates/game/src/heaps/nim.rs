//! Nim, by Bouton's theorem, with the working in binary.

use igolka_messages::{Lang, Report, message};
use igolka_picture::{Cells, Entry, Fill, Ink, Scene, View};
use igolka_rules::game::Verdict;
use igolka_rules::game::heaps::{Move, Nim, NimOutcome};
use igolka_rules::{Answer, Count};
use num_bigint::BigUint;

use super::show::verdict;
use crate::figures::abridged;
use crate::{answer, single};

/// The working shows no more binary places than this: those from the sum's highest down.
const MOST_PLACES: u64 = 24;

fn large_heaps(heaps: &[Count]) -> usize {
    heaps.iter().filter(|heap| heap.number().bits() > 1).count()
}

pub(super) fn outcome(heaps: &[Count], misere: bool) -> NimOutcome {
    let sum = heaps.iter().fold(BigUint::ZERO, |sum, heap| sum ^ heap.number());
    let large = large_heaps(heaps);
    // Misère play differs only once a move can leave no heap above 1: it then leaves an odd number.
    let aim = BigUint::from(misere && large <= 1);
    let change = &sum ^ aim;
    let winning = |(pile, heap): (usize, &Count)| {
        let (heap, left) = (heap.number(), heap.number() ^ &change);
        (left < *heap).then(|| Move::new(pile, Count::new(left), Count::default()))
    };
    let moves = (1..).zip(heaps).filter_map(winning).collect();
    NimOutcome::new(Verdict::of_heaps(change == BigUint::ZERO), moves, Count::new(sum))
}

/// Answers a valid question.
pub fn solve(question: &Nim) -> Answer<Nim> {
    let outcome = outcome(&question.heaps, question.misere);
    let claims = outcome.claims();
    answer(question, outcome, &claims, None)
}

/// The answer in words.
pub fn report(answer: &Answer<Nim>) -> Report {
    let (question, outcome) = (&answer.question, &answer.outcome);
    let why = match (question.misere, large_heaps(&question.heaps), outcome.value) {
        (true, 0 | 1, _) => message!("nim-why-misere"),
        (_, _, Verdict::Win) => message!("nim-why-win"),
        _ => message!("nim-why-loss"),
    };
    Report { notes: vec![why], ..verdict(outcome.value, &outcome.moves, &question.heaps) }
}

/// How many cells its picture has at most.
pub fn cells_drawn(question: &Nim) -> usize {
    (question.heaps.len() + 2) * (MOST_PLACES as usize + 1)
}

/// Each heap in binary, and under them their sum without carrying.
pub fn scene(answer: &Answer<Nim>, lang: Lang) -> Scene {
    let (heaps, outcome) = (&answer.question.heaps, &answer.outcome);
    let sum = outcome.nim_sum.number();
    let all = heaps.iter().map(|heap| heap.number().bits()).fold(1, u64::max);
    let top = if sum.bits() > 0 { sum.bits().max(MOST_PLACES).min(all) } else { all };
    let places = top.saturating_sub(MOST_PLACES)..top;
    let entry = |text: String, ink, fill| Entry { text, ink, fill, ..Entry::default() };
    let weight = |place: u64| if all <= 10 { (1 << place).to_string() } else { String::new() };
    let weights = places.clone().rev().map(|place| entry(weight(place), Ink::Faint, Fill::Shade));
    let mut cells = Cells { columns: places.clone().count(), ..Cells::default() };
    let mut row = |entries: Vec<Entry>, region: u32, label: Entry| {
        cells.regions.extend(entries.iter().map(|_| region));
        cells.entries.extend(entries);
        cells.right.push(label);
        cells.rows += 1;
    };
    let bits = |number: &BigUint| {
        let bit = |place| match number.bit(place) {
            true => entry(
                "1".into(),
                Ink::Plain,
                if sum.bit(place) { Fill::Class(2) } else { Fill::None },
            ),
            false => entry("0".into(), Ink::Faint, Fill::None),
        };
        places.clone().rev().map(bit).collect()
    };
    if all <= 10 {
        row(weights.collect(), 0, Entry::default());
    }
    let label = |number: &BigUint, ink| {
        let text = if all <= MOST_PLACES { number.to_string() } else { String::new() };
        entry(text, ink, Fill::None)
    };
    for heap in heaps {
        row(bits(heap.number()), 1, label(heap.number(), Ink::Plain));
    }
    row(bits(sum), 2, label(sum, Ink::Found));
    let mut caption = message!("nim-caption", sum = abridged(sum));
    if all > MOST_PLACES {
        let [high, low] = [places.end - 1, places.start].map(|place| place as usize);
        caption = message!(
            "both",
            first = caption,
            second = message!("nim-places", high = high, low = low)
        );
    }
    single(View::Cells(cells), caption.in_lang(lang))
}
