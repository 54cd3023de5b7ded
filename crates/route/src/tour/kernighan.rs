//! Lin and Kernighan's search, with an exchange of three legs for its step, and kicks to go on.

use std::collections::VecDeque;

use fastrand::Rng;
use igolka_engines::{Budget, Stop};

use super::ring::Ring;
use super::{Costs, Neighbours};

const DEEPEST: usize = 12;
/// How many neighbours are tried for the second new leg of a step.
const BREADTH: usize = 6;
/// The most cities between two of the cuts of a kick.
const KICK_SPAN: usize = 30;

pub struct Kernighan<'a> {
    costs: &'a Costs,
    near: &'a Neighbours,
    ring: Ring,
    waiting: VecDeque<u32>,
    is_waiting: Vec<bool>,
    /// The turns made, for taking them back.
    journal: Vec<[u32; 3]>,
    /// The legs that the present chain of steps has added, which it must keep.
    added: Vec<[u32; 2]>,
    pub depth: usize,
}

/// The legs t1–t2, t3–t4 and t5–t6 give way to t2–t3, t4–t5 and t6–t1.
#[derive(Clone, Copy)]
struct Step {
    cities: [u32; 6],
    kind: Kind,
    /// What the chain has gained before the last leg is added.
    gain: i64,
}

#[derive(Clone, Copy)]
enum Kind {
    /// Only the first two legs change, and t6 is t4.
    OneTurn,
    TwoTurns,
    /// Two stretches change places.
    Swap,
    /// Two stretches are each reversed where they are.
    EachReversed,
}

impl<'a> Kernighan<'a> {
    pub fn new(costs: &'a Costs, near: &'a Neighbours, tour: &[u32]) -> Self {
        let (ring, waiting, is_waiting) =
            (Ring::new(tour), tour.to_vec().into(), vec![true; tour.len()]);
        Self {
            costs,
            near,
            ring,
            waiting,
            is_waiting,
            journal: Vec::new(),
            added: Vec::new(),
            depth: DEEPEST,
        }
    }

    pub fn tour(&self) -> Vec<u32> {
        self.ring.tour()
    }

    /// Improves the tour until no step helps.
    pub fn settle(&mut self, budget: &Budget) -> Result<(), Stop> {
        while !self.waiting.is_empty() && self.is_waiting.len() > 3 {
            budget.check()?;
            self.improve(1000);
            self.journal.clear();
        }
        Ok(())
    }

    /// Makes double bridges among cities close together, and keeps those that end no worse.
    pub fn kick(&mut self, kicks: usize, rng: &mut Rng, budget: &Budget) -> Result<(), Stop> {
        let size = self.is_waiting.len();
        // With directions every other leg is forced, and the cuts fall between those.
        let stride = 1 + usize::from(self.costs.is_directed());
        let span = KICK_SPAN.min((size / stride).saturating_sub(1) / 3);
        for count in (0..kicks).take_while(|_| span > 0) {
            if count % 64 == 0 {
                budget.check()?;
            }
            let mut city = rng.u32(..size as u32);
            if self.costs.between(city, self.ring.next(city, true)) < 0 {
                city = self.ring.next(city, true);
            }
            let [[a, b], [c, d], [e, f], [g, h]] = [(); 4].map(|()| {
                let cut = [city, self.ring.next(city, true)];
                (0..stride * rng.usize(1..=span)).for_each(|_| city = self.ring.next(city, true));
                cut
            });
            let sum = |legs: [[u32; 2]; 4]| {
                legs.map(|[a, b]| self.costs.between(a, b)).iter().sum::<i64>()
            };
            let loss =
                sum([[a, f], [g, d], [e, b], [c, h]]) - sum([[a, b], [c, d], [e, f], [g, h]]);
            if Costs::is_barred(loss) {
                continue;
            }
            self.journal.clear();
            [[a, b, g], [a, g, f], [g, e, d], [e, c, b]]
                .into_iter()
                .for_each(|turn| self.turn(turn));
            [a, b, c, d, e, f, g, h].into_iter().for_each(|city| self.wake(city));
            if self.improve(usize::MAX) < loss {
                self.undo(0);
            }
        }
        Ok(())
    }

    fn wake(&mut self, city: u32) {
        if !std::mem::replace(&mut self.is_waiting[city as usize], true) {
            self.waiting.push_back(city);
        }
    }

    fn turn(&mut self, [before, first, last]: [u32; 3]) {
        if first != last {
            self.ring.turn(before, first, last);
            self.journal.push([before, first, last]);
        }
    }

    fn undo(&mut self, kept: usize) {
        for [before, first, last] in self.journal.drain(kept..).rev() {
            self.ring.turn(before, last, first);
        }
    }

    /// Tries chains from some of the waiting cities, and returns the gain.
    fn improve(&mut self, cities: usize) -> i64 {
        let mut gain = 0i64;
        for _ in 0..cities {
            let Some(city) = self.waiting.pop_front() else { break };
            self.is_waiting[city as usize] = false;
            let ends = [true, false].map(|forward| self.ring.next(city, forward));
            gain = gain.saturating_add(
                ends.into_iter().find_map(|end| self.chain(city, end)).unwrap_or(0),
            );
        }
        gain
    }

    fn chain(&mut self, t1: u32, mut t2: u32) -> Option<i64> {
        let (kept, mut gain) = (self.journal.len(), self.costs.between(t1, t2));
        self.added.clear();
        for depth in 1..=self.depth {
            let Some(step) = self.best_step(t1, t2, gain) else { break };
            let [_, _, t3, t4, t5, t6] = step.cities;
            let closed = step.gain - self.costs.between(t6, t1);
            if closed <= 0 && depth == self.depth {
                break;
            }
            let turns = match step.kind {
                Kind::OneTurn => [[t1, t2, t4], [t1; 3], [t1; 3]],
                Kind::TwoTurns => [[t1, t2, t4], [t1, t4, t6], [t1; 3]],
                Kind::Swap => [[t1, t2, t3], [t1, t3, t6], [t3, t5, t2]],
                Kind::EachReversed => [[t1, t2, t6], [t2, t5, t3], [t1; 3]],
            };
            turns.into_iter().for_each(|turn| self.turn(turn));
            self.added.extend([[t2, t3], [t4, t5]]);
            if closed > 0 {
                (0..2 * self.added.len()).for_each(|end| self.wake(self.added[end / 2][end % 2]));
                [t6, t1].into_iter().for_each(|city| self.wake(city));
                return Some(closed);
            }
            (t2, gain) = (t6, step.gain);
        }
        self.undo(kept);
        None
    }

    /// The first step that improves the tour, or else the one that leaves most to go on with.
    fn best_step(&self, t1: u32, t2: u32, gain: i64) -> Option<Step> {
        let (ring, costs) = (&self.ring, self.costs);
        let forward = ring.next(t1, true) == t2;
        let is_added =
            |a: u32, b: u32| self.added.iter().any(|&leg| leg == [a, b] || leg == [b, a]);
        let (mut best, after_t2): (Option<Step>, _) = (None, ring.next(t2, forward));
        for second in self.near.of(t2).iter().take_while(|near| near.cost < gain) {
            let t3 = second.city;
            for closes in [true, false].into_iter().filter(|_| t3 != t1 && t3 != after_t2) {
                let t4 = ring.next(t3, forward != closes);
                let gain = gain - second.cost + costs.between(t3, t4);
                if gain <= 0 || is_added(t3, t4) {
                    continue;
                } else if closes && gain > costs.between(t4, t1) {
                    return Some(Step {
                        cities: [t1, t2, t3, t4, t4, t4],
                        kind: Kind::OneTurn,
                        gain,
                    });
                }
                let beyond_t4 = ring.next(t4, forward != closes);
                for third in
                    self.near.of(t4).iter().take(BREADTH).take_while(|near| near.cost < gain)
                {
                    let t5 = third.city;
                    if t5 == t3 || t5 == beyond_t4 || t5 == t1 {
                        continue;
                    }
                    let ways: &[(bool, Kind)] = match (closes, ring.is_between(t2, t5, t3, forward))
                    {
                        (true, true) => &[(true, Kind::TwoTurns)],
                        (true, false) => &[(false, Kind::TwoTurns)],
                        (false, true) if t5 == t2 => &[(true, Kind::Swap)],
                        (false, true) => &[(true, Kind::Swap), (false, Kind::EachReversed)],
                        (false, false) => &[],
                    };
                    for &(onward, kind) in ways {
                        let t6 = ring.next(t5, forward == onward);
                        let gain = gain - third.cost + costs.between(t5, t6);
                        let step = Step { cities: [t1, t2, t3, t4, t5, t6], kind, gain };
                        if gain > costs.between(t6, t1) {
                            return Some(step);
                        }
                        let goes_on =
                            || self.near.of(t6).first().is_some_and(|near| near.cost < gain);
                        if best.is_none_or(|best| gain > best.gain)
                            && goes_on()
                            && !is_added(t5, t6)
                        {
                            best = Some(step);
                        }
                    }
                }
            }
        }
        best
    }
}
