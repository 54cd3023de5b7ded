//! Which cell to open when none is safe.
//!
//! The safest cell is often not the best: a click should also lead somewhere. So each likely cell
//! is tried with every number that it may show, and scored by the chance of surviving that click
//! and the next, with a bonus for the safe cells that it brings.

use igolka_engines::{Budget, Stop};
use igolka_rules::mines::Reason;

use super::endgame::Endgame;
use super::field::{Clue, Doubt, Few, Field, Known};
use super::odds::Odds;
use super::sums::Chance;
use super::weight::Rounded;

/// What a position gains by having a safe cell, and as much again by having many.
const PROGRESS: f64 = 0.05;
/// How much the second safest cell counts in the chance of surviving.
const SECOND_CHOICE: f64 = 0.2;
/// The cells that are tried are at least this safe, beside the safest.
const LEAST_SAFETY: f64 = 0.85;
/// How many are tried of the cells that have no clue, but a neighbour with one.
const MOST_INNER: usize = 16;

/// How much thought one guess may take.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The most layouts of an endgame.
    pub layouts: u64,
    /// The steps of its search, and a few times those of looking ahead.
    pub work: usize,
}

pub struct Guess {
    pub at: usize,
    pub reason: Reason,
    pub wins: Option<usize>,
}

pub struct Guesser {
    effort: Effort,
    trial: Odds,
    supposed: Doubt,
}

/// The cell of least risk; of equals, the one with the fewest neighbours in doubt.
pub fn safest(field: &Field, cells: &[(usize, Chance)]) -> Option<Guess> {
    let least = cells.iter().map(|cell| cell.1.mine).fold(1.0, f64::min);
    let equals = cells.iter().filter(|cell| cell.1.mine == least && cell.1.clear > 0.0);
    let &(at, _) = equals.min_by_key(|cell| (field.doubts_near(cell.0).len(), cell.0))?;
    Some(Guess { at, reason: Reason::Safest, wins: None })
}

impl Guesser {
    pub fn new(field: &Field, effort: Effort) -> Self {
        Self { effort, trial: Odds::new(field), supposed: Doubt::default() }
    }

    /// For a position in which no cell in doubt is certain. Nothing if no click seems to tell anything.
    pub fn choose(
        &mut self,
        field: &Field,
        doubt: &Doubt,
        odds: &Odds,
        budget: &Budget,
    ) -> Result<Option<Guess>, Stop> {
        if odds.total.whole() <= self.effort.layouts
            && let Some((at, wins)) = Endgame::best(field, odds, self.effort.work)
        {
            return Ok(Some(Guess { at, reason: Reason::Endgame, wins: Some(wins) }));
        }
        if let Some(at) = twin(field, doubt, odds) {
            return Ok(Some(Guess { at, reason: Reason::Unavoidable, wins: None }));
        }
        let (mut best, mut work) = ((0.0, None), 0);
        for (at, chance) in candidates(field, odds) {
            if work > self.effort.work {
                break;
            }
            let score = self.score((at, chance), best.0, (field, doubt, odds), budget)?;
            work += 10 * self.trial.diagram.sums;
            if score > best.0 {
                best = (score, Some(at));
            }
        }
        Ok(best.1.map(|at| Guess { at, reason: Reason::LookAhead, wins: None }))
    }

    /// Zero if the click cannot beat `rival`, or would tell nothing.
    fn score(
        &mut self,
        (at, chance): (usize, Chance),
        rival: f64,
        (field, doubt, odds): (&Field, &Doubt, &Odds),
        budget: &Budget,
    ) -> Result<f64, Stop> {
        let top = worth(1.0, usize::MAX);
        if chance.clear * top <= rival {
            return Ok(0.0);
        }
        budget.check()?;
        let (supposed, cells) = (&mut self.supposed, field.doubts_near(at));
        (supposed.cells, supposed.mines) = (doubt.cells - 1, doubt.mines);
        supposed.clues.clone_from(&doubt.clues);
        for clue in supposed.clues.iter_mut().filter(|clue| clue.cells.contains(&(at as u16))) {
            clue.cells = clue.cells.places().filter(|&other| other != at).collect();
        }
        supposed.clues.push(Clue { at, need: 0, cells });
        let (mut score, mut unseen, mut numbers) = (0.0, chance.clear, 0);
        for need in 0..=cells.len() as u8 {
            if unseen < 1e-9 {
                break;
            }
            if score + unseen * top <= rival {
                return Ok(0.0);
            }
            supposed.clues[doubt.clues.len()].need = need;
            if self.trial.weigh(supposed, budget)? {
                let share = self.trial.total.over(odds.total);
                score += share * prospects(&self.trial);
                (unseen, numbers) = (unseen - share, numbers + 1);
            }
        }
        Ok(if numbers > 1 { score } else { 0.0 })
    }
}

/// A position's worth, by the chance of surviving its next click and by its safe cells.
fn worth(survival: f64, safe: usize) -> f64 {
    match safe {
        0 => survival,
        _ => 1.0 + PROGRESS * (2.0 - 1.0 / safe as f64),
    }
}

fn prospects(odds: &Odds) -> f64 {
    let (mut safe, mut best, mut second) = (0, 0.0, 0.0);
    for (chance, cells) in odds.classes() {
        safe += if chance.mine == 0.0 { cells } else { 0 };
        second = f64::max(second, if cells > 1 { chance.clear } else { chance.clear.min(best) });
        best = chance.clear.max(best);
    }
    worth(best + SECOND_CHOICE * (second - best), safe)
}

/// One of two cells that hold one mine at most, and that no number will ever tell apart. Any play
/// loses half of the layouts with a mine there, and opening one at once loses no others.
fn twin(field: &Field, doubt: &Doubt, odds: &Odds) -> Option<usize> {
    let sees_only = |a: usize, b: usize| {
        let is_blind = |it: usize| field.known(it) == Known::Mine || it == b;
        field.near(a).places().all(|it| is_blind(it) || field.near(b).contains(&(it as u16)))
    };
    let has_one = |clues: Few| clues.places().any(|clue| doubt.clues[clue].need == 1);
    odds.diagram.groups.iter().filter(|group| has_one(group.clues)).find_map(|group| {
        let are_twins = |a, b| a != b && sees_only(a, b) && sees_only(b, a);
        group.cells.places().find(|&a| group.cells.places().any(|b| are_twins(a, b)))
    })
}

/// The cells worth trying, safest first. Of those far from any clue, only the most hemmed in is.
fn candidates(field: &Field, odds: &Odds) -> Vec<(usize, Chance)> {
    let (mut cells, mut has_clue) = (Vec::from_iter(odds.frontier()), vec![false; field.len()]);
    cells.iter().for_each(|cell| has_clue[cell.0] = true);
    let (mut inner, mut far) = (Vec::new(), None);
    for at in field.doubts().filter(|&at| !has_clue[at]) {
        let near = field.doubts_near(at);
        let strangers = near.places().filter(|&other| !has_clue[other]).count();
        if strangers < near.len() {
            inner.push((strangers, at));
        } else if strangers > 0 && far.is_none_or(|(fewest, _)| strangers < fewest) {
            far = Some((strangers, at));
        }
    }
    inner.sort_unstable();
    inner.truncate(MOST_INNER);
    cells.extend(far.into_iter().chain(inner).map(|(_, at)| (at, odds.interior_chance())));
    cells.sort_by(|a, b| a.1.mine.total_cmp(&b.1.mine));
    let least = cells.first().map_or(0.0, |cell| cell.1.clear * LEAST_SAFETY);
    cells.retain(|cell| cell.1.clear >= least);
    cells
}
