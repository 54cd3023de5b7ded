//! Closes the gap between the best colouring and the bound, from both ends.

use super::attempt::{Attempt, Turn};
use super::{Method, used};
use crate::ledger::Entry;
use crate::walk::Patience;
use crate::{Budget, Lists, MILLISECOND, SECOND, Stop};

/// Without a time limit, it stops when nothing has moved for this long and no end is in sight.
const MOST_FRUITLESS: u64 = 20 * SECOND;

/// What the caller already knows, and what it needs.
pub struct Start<'a> {
    /// Any colouring.
    pub colouring: Vec<u32>,
    /// No colouring has fewer colours.
    pub bound: usize,
    /// Stop at a colouring with this many colours, or at a proof that there is none.
    pub enough: Option<usize>,
    /// A large clique.
    pub clique: &'a [u32],
    /// The result of [`crate::order::peeling`].
    pub peeling: (&'a [u32], &'a [u32]),
    /// Permutations of the vertices that keep the edges.
    pub symmetries: &'a [Vec<u32>],
}

/// The outcome of [`optimise`]. A method is named where it improved on the start.
pub struct Optimum {
    /// The best colouring.
    pub colouring: (Vec<u32>, Option<Method>),
    /// No colouring has fewer colours.
    pub bound: (usize, Option<Method>),
    /// Why the two may not meet.
    pub stop: Option<Stop>,
}

/// Finds a colouring with the fewest colours.
pub fn optimise(graph: &Lists, mut start: Start, budget: &Budget) -> Optimum {
    let colouring = (std::mem::take(&mut start.colouring), None);
    let mut optimum = Optimum { colouring, bound: (start.bound, None), stop: None };
    optimum.stop = optimum.improve(graph, &start, budget).err();
    optimum
}

impl Optimum {
    fn recall(&mut self, (colouring, bound): &(Entry, Entry)) {
        let noted: Option<(Vec<u32>, _)> = colouring.recall();
        if let Some(better) = noted.filter(|noted| used(&noted.0) < used(&self.colouring.0)) {
            self.colouring = better;
        }
        let noted: Option<(usize, _)> = bound.recall();
        self.bound = noted.filter(|noted| noted.0 > self.bound.0).unwrap_or(self.bound);
    }

    fn improve(&mut self, graph: &Lists, start: &Start, budget: &Budget) -> Result<(), Stop> {
        let mut attempts: Vec<Attempt> = Vec::new();
        let (mut ticks, mut fruitless, mut patience) = (MILLISECOND / 4, 0, Patience::default());
        let note = |name| budget.entry(|naming| naming.text(name).lists(graph));
        let notes = note("best colouring").zip(note("bound on colours"));
        notes.iter().for_each(|notes| self.recall(notes));
        'turns: loop {
            if let Some((colouring, bound)) = &notes {
                colouring.remember(&self.colouring);
                bound.conclude(&self.bound);
            }
            let (best, bound) = (used(&self.colouring.0), self.bound.0);
            budget.report(|progress| {
                (progress.best, progress.bound) =
                    (Some(best).filter(|_| start.enough.is_none()), Some(bound));
            });
            if !(bound..best).contains(&start.enough.unwrap_or(bound)) {
                return Ok(());
            }
            let [high, low] = start.enough.map_or([best - 1, bound], |enough| [enough; 2]);
            attempts.retain(|attempt| [high, low].contains(&attempt.colours));
            let ends = if high == low || budget.is_rehearsal() { 1 } else { 2 };
            for colours in [high, low].into_iter().take(ends) {
                budget.check()?;
                let index = attempts
                    .iter()
                    .position(|attempt| attempt.colours == colours)
                    .unwrap_or_else(|| {
                        attempts.push(Attempt::new(graph, colours, start, &self.colouring.0));
                        attempts.len() - 1
                    });
                // The wider the gap, the less likely that a proof will close it.
                let turn = Turn {
                    walk: if colours != high {
                        ticks / 4
                    } else if high - low > 2 {
                        3 * ticks
                    } else {
                        ticks
                    },
                    exact: if colours == low { ticks } else { ticks / (high - low + 1) as u64 },
                };
                match attempts[index].take_turn(turn, budget)? {
                    Some((Some(colouring), method)) => self.colouring = (colouring, Some(method)),
                    Some((None, method)) => self.bound = (colours + 1, Some(method)),
                    None => continue,
                }
                fruitless = 0;
                continue 'turns;
            }
            fruitless += ticks;
            let is_stuck = !attempts.iter().any(Attempt::can_be_refuted)
                && patience.is_out(Some(best), ticks, budget);
            let is_tired = fruitless > MOST_FRUITLESS
                && !attempts.iter().any(|a| a.colours == high && a.is_in_reach());
            if is_stuck || (is_tired && !budget.has_deadline()) {
                return Err(Stop::Size);
            }
            ticks = (ticks + ticks / 2).min(SECOND / 2);
        }
    }
}
