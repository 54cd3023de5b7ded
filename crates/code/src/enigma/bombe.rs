//! Turing and Welchman's bombe, run once for each way that the rotors can step under the crib.

use std::collections::BTreeMap;
use std::ops::Range;

use fearless_simd::{Simd, dispatch};
use igolka_engines::ledger::Parts;
use igolka_engines::threads::in_order;
use igolka_engines::{Budget, Stop};
use igolka_messages::Message;
use igolka_rules::enigma::{Bombe, Claiming, letters};
use igolka_rules::{Answer, Status};

use super::climb::Climber;
use super::deduce::Partial;
use super::finish::{Finisher, Lead, Task};
use super::frame::{Frame, Offsets, Setting, Wheels, Windows, pairs, plus};
use super::lanes::Row;
use super::menu::Menu;
use super::tongue::Tongue;

/// A stop is judged by the text up to this far from the menu.
const REACH: usize = 100;
/// How many of the best stops get a climb, for each order and timing.
const CLIMBED: usize = 2;

/// The crib at one place.
struct Placing<'a> {
    task: &'a Task,
    at: usize,
    menu: Menu,
    /// The letters that judge a stop, and where the menu lies among them.
    near: Range<usize>,
    under: Range<usize>,
    climber: Climber<'a>,
}

#[derive(Default)]
struct Tally {
    stops: usize,
    best: Option<Lead>,
}

igolka_engines::stored!(Tally { stops, best });

impl<'a> Placing<'a> {
    fn new(task: &'a Task, at: usize, budget: &Budget) -> Self {
        let menu = Menu::new(&task.crib, &task.cipher[at..]);
        let near = at.saturating_sub(REACH)..task.cipher.len().min(at + menu.pairs.len() + REACH);
        let under = at - near.start..at - near.start + menu.pairs.len();
        let (cipher, crib) = (&task.cipher[near.clone()], (under.start, &task.crib[..]));
        let climber = Climber::new(&task.tongue, &task.boards, cipher, crib, budget.cpu());
        Self { task, at, menu, near, under, climber }
    }

    /// Windows for each timing under the menu, of those in which the left rotor steps there or of the
    /// others. Of windows that agree there, those with the fewest other steps of the left rotor stand
    /// for all, unless the clues tie windows to offsets.
    fn timings(&self, frame: &Frame, left_steps: bool) -> Vec<(Windows, Vec<Offsets>)> {
        let mut timings = BTreeMap::<_, (usize, Windows, Vec<Offsets>)>::new();
        for windows in pairs() {
            let moves = frame.moves(windows, self.near.clone());
            let (under, first) = (&moves[self.under.clone()], moves[self.under.start]);
            if under.iter().any(|moved| moved[0] != first[0]) != left_steps {
                continue;
            }
            let steps = under.windows(2).map(|it| [0, 1].map(|rotor| it[0][rotor] != it[1][rotor]));
            let middle = (!frame.wheels.are_windows_free()).then_some(windows[0]);
            let class = (middle, windows[1], Vec::from_iter(steps));
            let astray = moves.iter().filter(|moved| moved[0] != first[0]).count();
            if timings.get(&class).is_none_or(|known| astray < known.0) {
                timings.insert(class, (astray, windows, moves));
            }
        }
        timings.into_values().map(|(_, windows, moves)| (windows, moves)).collect()
    }

    /// How well the letters read whose plugs the stop gives.
    fn score(&self, frame: &Frame, offsets: Offsets, moves: &[Offsets], stop: Partial) -> i32 {
        let weight =
            |letter: usize| stop.partner(letter as u8).map(|it| self.task.tongue.letters.at(it));
        let weights = Row::values(|letter| weight(letter).unwrap_or(Tongue::NEUTRAL as u8));
        let read = |(&letter, &moved): (&u8, &Offsets)| {
            Some(
                i32::from(weights.at(frame.row(offsets, moved).at(stop.partner(letter)?)))
                    - Tongue::NEUTRAL,
            )
        };
        self.task.cipher[self.near.clone()].iter().zip(moves).filter_map(read).sum()
    }

    /// Takes a partner that the vectors let through to the rest of the menu. Returns what it implies,
    /// and a whole plugboard that fits.
    fn stop(&self, rows: &[Row], partner: u8) -> Option<(Partial, Partial)> {
        let (links, clues, mut whole) = (&self.menu.links, &self.task.clues, None);
        let implied =
            links.assuming(rows, links.begin(rows, clues)?, [self.menu.letters[0], partner])?;
        links.complete(rows, implied, clues, &mut |it| whole.replace(it).is_none());
        Some((implied, whole?))
    }

    /// Runs through the offsets with one timing.
    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        frame: &Frame,
        (windows, moves): (Windows, &[Offsets]),
        tally: &mut Tally,
        budget: &Budget,
    ) {
        let (under, [lefts, middles, rights]) =
            (&moves[self.under.clone()], frame.wheels.offsets(windows));
        let (mut partners, mut revolutions, mut rows) = (Menu::room(), Vec::new(), Vec::new());

        let mut best: Vec<(i32, Offsets, Partial)> = Vec::new();
        for [left, middle] in lefts.flat_map(|left| middles.clone().map(move |it| [left, it])) {
            if middle == 0 && budget.check().is_err() {
                break;
            }
            revolutions.clear();
            revolutions
                .extend(under.iter().map(|&it| (frame.revolution([left, middle], it), it[2])));
            for right in rights.clone() {
                let row = |place: usize| {
                    &revolutions[place].0[usize::from(plus(right, revolutions[place].1))]
                };
                let mut alive = self.menu.survivors(simd, row, &mut partners);
                if alive != 0 {
                    rows.clear();
                    rows.extend((0..under.len()).map(row));
                }
                while alive != 0 {
                    if let Some((implied, whole)) = self.stop(&rows, alive.trailing_zeros() as u8) {
                        let offsets = [left, middle, right];
                        let score = self.score(frame, offsets, moves, implied);
                        best.insert(
                            best.partition_point(|it| it.0 >= score),
                            (score, offsets, whole),
                        );
                        best.truncate(CLIMBED);
                        tally.stops += 1;
                    }
                    alive &= alive - 1;
                }
            }
        }
        for (_, offsets, whole) in best {
            let (setting, mut plugs) = (Setting { offsets, windows }, whole.plugs());
            let score = self.climber.climb(&frame.rows(setting, self.near.clone()), &mut plugs);
            if tally.best.is_none_or(|best| score > best.score) {
                tally.best = Some(Lead { score, setting, plugs, at: self.at });
            }
        }
    }
}

/// Answers a question, unless it is not valid.
pub fn bombe(question: &Bombe, budget: &Budget) -> Result<Answer<Bombe>, Message> {
    let (places, task) =
        (question.places()?, Task::new(&question.intercept, letters(&question.crib)?)?);
    let (mut finisher, mut stops) = (Finisher::new(&task, places.len(), budget), 0);
    let stop = search(&task, &places, &mut finisher, &mut stops, budget).err();
    let mut answer = finisher.answer(question, stop);
    answer.outcome.stops = Some(stops);
    if stops == 0 && (stop.is_none() || places.is_empty()) {
        answer.status = Status::Impossible;
    }
    Ok(Bombe::attested(answer))
}

/// The left rotor steps under one crib in 25, so those timings come last.
fn search(
    task: &Task,
    places: &[usize],
    finisher: &mut Finisher,
    stops: &mut usize,
    budget: &Budget,
) -> Result<(), Stop> {
    let (all, cpu, mut done) = (Wheels::all(&task.clues), budget.cpu(), 0.0);
    for (left_steps, &at) in
        [false, true].into_iter().flat_map(|it| places.iter().map(move |at| (it, at)))
    {
        let placing = Placing::new(task, at, budget);
        let parts =
            Parts::new(all.len(), budget, |naming| naming.text("bombe").with(&(left_steps, at)));
        let run = |order: usize| {
            let frame = Frame::new(all[order], cpu);
            let tally = parts.result(order, || {
                let mut tally = Tally::default();
                for (windows, moves) in placing.timings(&frame, left_steps) {
                    dispatch!(cpu.level(), simd => placing.run(simd, &frame, (windows, &moves), &mut tally, budget));
                }
                tally
            });
            (frame, tally)
        };
        in_order(parts.numbers(), budget.threads(), run, |(frame, tally)| {
            *stops += tally.stops;
            tally.best.into_iter().for_each(|lead| finisher.offer(&frame, lead));
            done += 0.5 / (places.len() * all.len()) as f64;
            budget.report(|progress| progress.done = Some(f64::min(done, 1.0)));
            budget.check()
        })?;
        parts.finish();
        if finisher.is_sure() {
            break;
        }
    }
    Ok(())
}
