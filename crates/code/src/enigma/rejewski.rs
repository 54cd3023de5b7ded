//! Rejewski's catalogue. A plugboard renames the letters of a cycle but keeps its length, so the
//! lengths pick out a few settings; laying their cycles over the day's then gives the plugs.

use igolka_engines::Budget;
use igolka_engines::threads::in_order;
use igolka_graph::standing::stopped;
use igolka_messages::Message;
use igolka_rules::enigma::{Characteristic, Claiming, DayKey, Machine, Rejewski, cables, lengths};
use igolka_rules::{Answer, Count, Status};

use super::deduce::Links;
use super::frame::{Frame, Wheels, pairs};
use super::lanes::Row;

#[derive(Default)]
struct Fits {
    settings: usize,
    /// That with the fewest cables, and whether its setting has no other plugboard.
    best: Option<(Machine, bool)>,
}

/// How many cycles of each length a permutation has.
fn shape(next: impl Fn(u8) -> u8) -> [u8; 27] {
    let (mut shape, mut seen) = ([0; 27], 0u32);
    for mut letter in 0..26 {
        let mut length = 0;
        while seen >> letter & 1 == 0 {
            (seen, letter, length) = (seen | 1 << letter, next(letter), length + 1);
        }
        shape[length] += 1;
    }
    shape
}

impl Fits {
    fn add(&mut self, other: Self) {
        self.settings += other.settings;
        let both = self.best.take().into_iter().chain(other.best);
        self.best = both.min_by_key(|it| cables(&it.0.plugs).count());
    }
}

/// The settings of one order that fit.
fn look_up(frame: &Frame, shown: &Characteristic, links: &Links) -> Fits {
    let shapes = shown.map(|next| {
        next.iter().all(Option::is_some).then(|| shape(|it| next[usize::from(it)].unwrap_or(it)))
    });
    let (clues, mut fits) = (frame.wheels.clues, Fits::default());
    let all = (0..26).flat_map(|left| pairs().map(move |[middle, right]| [left, middle, right]));
    for setting in all.filter_map(|offsets| frame.wheels.setting(offsets, [0, 0])) {
        let rows = frame.rows(setting, 0..6);
        let product = |at: usize, letter| rows[(at + 3) % 6].at(rows[at].at(letter));
        if (0..3).any(|at| shapes[at].is_some_and(|known| known != shape(|it| product(at, it)))) {
            continue;
        }
        let products: [Row; 6] = std::array::from_fn(|at| Row::permutation(|it| product(at, it)));
        let (Some(sure), mut boards) = (links.begin(&products, clues), Vec::new()) else {
            continue;
        };
        links.complete(&products, sure, clues, &mut |board| {
            boards.push(board);
            boards.len() > 1
        });
        if let Some(board) = boards.first() {
            let is_only = boards.len() == 1 && board.is_settled();
            fits.add(Fits {
                settings: 1,
                best: Some((frame.wheels.machine(setting, board.plugs()), is_only)),
            });
        }
    }
    fits
}

/// Answers a question, unless it is not valid.
pub fn rejewski(question: &Rejewski, budget: &Budget) -> Result<Answer<Rejewski>, Message> {
    let (shown, clues, mut links) =
        (question.characteristic()?, question.clues()?, Links::default());
    for (at, next) in shown.iter().enumerate() {
        for (from, to) in (0..26).zip(next).filter_map(|(from, &to)| Some((from, to?))) {
            links.add(from, to, at);
            links.add(to, from, at + 3);
        }
    }
    let mut fits = Fits::default();
    let of_order = |wheels| look_up(&Frame::new(wheels, budget.cpu()), &shown, &links);
    let all = Wheels::all(&clues).into_iter();
    let searched = in_order(all, budget.threads(), of_order, |more| {
        fits.add(more);
        budget.check()
    });
    let mut answer = Answer::new(question.clone(), Status::Impossible, DayKey::default());
    match (searched, fits.best) {
        (Err(stop), _) => {
            (answer.status, answer.stats.stopped) = (Status::Unknown, Some(stopped(stop)))
        }
        (Ok(()), None) => {}
        (Ok(()), Some((machine, is_only))) => {
            answer.status =
                if is_only && fits.settings == 1 { Status::Proved } else { Status::Estimate };
            let day = &mut answer.outcome;
            (day.value, day.key) = (Some(lengths(&machine.characteristic())), Some(machine.key()));
            day.count = Some(Count::new(fits.settings));
            day.witness = Some(question.message_keys(&machine)?);
        }
    }
    Ok(Rejewski::attested(answer))
}
