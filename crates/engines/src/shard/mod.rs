//! A long search as a pool of independent shards.
//!
//! A worker runs a shard for a few milliseconds and hands back what it did not reach as new shards.
//! So the threads stay evenly loaded however lopsided the tree is, kernels never look at the clock,
//! and a paused search is just the waiting shards and the workers' results.
//!
//! The order of the shards yields the estimate of the work left. A worker *dives*: it takes a random
//! shard, then a random one of that shard's remainders, and so on to the bottom. Work divided by the
//! chance of getting there is an unbiased estimate of the whole (Knuth, "Estimating the efficiency
//! of backtrack programs", 1975), and the probe is no waste, since it is part of the search.

mod keep;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Instant;

use fastrand::Rng;

use self::keep::Keeping;
use crate::ledger::{Entry, Harvest, Stored};
use crate::threads::{each_on_a_thread, lock};
use crate::{Budget, MILLISECOND, SECOND, Stop};

/// Past this many waiting shards no dive starts, and the smallest are cleared first.
const CROWD: usize = 1024;

/// A search that is estimated to need more ticks than this, a thousand years, is out of reach.
pub const HOPELESS: f64 = 3e10 * SECOND as f64;

/// A shard with a guess at its share of the shard that it came from.
pub type Remainder<S> = (S, f32);

/// Does shards and keeps their results.
pub trait Worker: Send {
    /// An independent part of the search.
    type Shard: Send;

    /// Works on `shard` for about `ticks`, pushes all that it leaves undone to `rest`, and returns
    /// the ticks that it used. It must make some headway however few the ticks are.
    fn run(
        &mut self,
        shard: Self::Shard,
        ticks: u64,
        rest: &mut Vec<Remainder<Self::Shard>>,
    ) -> u64;

    /// Whether it has what was sought, so that the remaining shards do not matter.
    fn satisfied(&self) -> bool {
        false
    }

    /// Moves its counts into `harvest`, and offers its best solution.
    fn reap(&mut self, harvest: &mut Harvest);

    /// Takes on a harvest as if it had made it.
    fn sow(&mut self, harvest: &Harvest);
}

type Crew<'a, S> = [&'a mut dyn Worker<Shard = S>];

/// The state of a search between turns.
pub struct Pool<S> {
    waiting: Vec<(S, f64)>,
    running: usize,
    satisfied: bool,
    spent: u64,
    /// The sum and the number of the finished dives' estimates of all the work.
    estimates: (f64, u32),
    dives: Vec<Dive<S>>,
    /// Wall time of the finished turns.
    seconds: f64,
    keeping: Option<Box<Keeping>>,
}

struct Dive<S> {
    next: Option<(S, f64)>,
    /// The inverse of the chance of having come this way.
    multiplier: f64,
    estimate: f64,
    rng: Rng,
}

impl<S: Stored + Clone + Send> Pool<S> {
    /// A search that starts as one shard.
    pub fn new(root: S) -> Self {
        Self {
            waiting: vec![(root, 1.0)],
            running: 0,
            satisfied: false,
            spent: 0,
            estimates: (0.0, 0),
            dives: Vec::new(),
            seconds: 0.0,
            keeping: None,
        }
    }

    /// Keeps it in a ledger. With the methods that share its turns, it takes `overhead` times its
    /// own work.
    #[must_use]
    pub fn kept(self, entry: Option<Entry>, overhead: f64) -> Self {
        Self { keeping: entry.map(|entry| Box::new(Keeping::new(entry, overhead))), ..self }
    }

    /// Runs for about `ticks` in all, a thread to each worker. Returns whether the search is over.
    pub fn advance<W: Worker<Shard = S>>(
        &mut self,
        workers: &mut [W],
        ticks: u64,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        let mut crew: Vec<_> =
            workers.iter_mut().map(|it| it as &mut dyn Worker<Shard = S>).collect();
        let Some(mut keeping) = self.keeping.take() else {
            return self.run(&mut crew, ticks, budget);
        };
        let outcome = keeping.advance(self, &mut crew, ticks, budget);
        self.keeping = Some(keeping);
        outcome
    }

    fn run(&mut self, workers: &mut Crew<S>, ticks: u64, budget: &Budget) -> Result<bool, Stop> {
        let start = Instant::now();
        let until = self.spent.saturating_add(ticks);
        while self.dives.len() < workers.len() {
            let rng = Rng::with_seed(budget.seed().wrapping_add(self.dives.len() as u64));
            self.dives.push(Dive { next: None, multiplier: 0.0, estimate: 0.0, rng });
        }
        let (pool, wake) = (Mutex::new(&mut *self), Condvar::new());
        let mut seats: Vec<_> = workers.iter_mut().enumerate().collect();
        each_on_a_thread(&mut seats, |(seat, worker)| {
            let mut rest = Vec::new();
            let mut guard = lock(&pool);
            while !guard.satisfied && guard.spent < until && budget.check().is_ok() {
                let Some((shard, share)) = guard.take(*seat) else {
                    if guard.running == 0 {
                        break;
                    }
                    guard = wake.wait(guard).unwrap_or_else(PoisonError::into_inner);
                    continue;
                };
                // Short turns spread the work early; long ones keep the cost of restarts low.
                let quantum = (guard.spent / 64).clamp(MILLISECOND / 2, 20 * MILLISECOND);
                guard.running += 1;
                drop(guard);
                let alarm = Alarm(&pool, &wake);
                let used = worker.run(shard, quantum, &mut rest);
                std::mem::forget(alarm);
                guard = lock(&pool);
                guard.running -= 1;
                guard.satisfied |= worker.satisfied();
                guard.give_back(*seat, used.max(1), share, &mut rest);
                if guard.spent > 50 * MILLISECOND {
                    let pace = (guard.seconds + start.elapsed().as_secs_f64()) / guard.spent as f64;
                    let seconds_left = Some(guard.ticks_left() * pace);
                    budget.report(|progress| progress.seconds_left = seconds_left);
                }
                wake.notify_all();
            }
        });
        self.seconds += start.elapsed().as_secs_f64();
        if self.satisfied || self.shards().next().is_none() {
            return Ok(true);
        }
        budget.check().map(|()| false)
    }

    /// Whether a plan has taken the rest of the search as done.
    pub(crate) fn is_assumed(&self) -> bool {
        self.keeping.as_ref().is_some_and(|keeping| keeping.is_assumed)
    }

    /// The ticks used so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// An estimate of the ticks still needed; it errs low more often than high.
    pub fn ticks_left(&self) -> f64 {
        let (mut sum, finished) = self.estimates;
        // A dive counts once it ends, unless it has already seen more than the others.
        let mean = sum / f64::from(finished.max(1));
        let unfinished = self.dives.iter().filter(|dive| dive.next.is_some());
        sum += unfinished.map(|dive| (dive.estimate - mean).max(0.0)).sum::<f64>();
        (sum / f64::from(finished.max(1)) - self.spent as f64).max(self.spent as f64 / 50.0)
    }

    fn seconds_left(&self) -> f64 {
        self.ticks_left() * self.seconds / self.spent.max(1) as f64
    }

    /// All that is left to do, between turns.
    fn shards(&self) -> impl Iterator<Item = &(S, f64)> {
        self.waiting.iter().chain(self.dives.iter().filter_map(|dive| dive.next.as_ref()))
    }

    fn take(&mut self, seat: usize) -> Option<(S, f64)> {
        let dive = &mut self.dives[seat];
        if dive.next.is_some() {
            return dive.next.take();
        }
        if self.waiting.len() > CROWD {
            dive.multiplier = 0.0;
            return self.waiting.pop();
        }
        let (shard, multiplier) = draw(&mut self.waiting, &mut dive.rng)?;
        (dive.multiplier, dive.estimate) = (multiplier, self.spent as f64);
        Some(shard)
    }

    fn give_back(&mut self, seat: usize, used: u64, share: f64, rest: &mut Vec<Remainder<S>>) {
        self.spent += used;
        let mut rest: Vec<_> =
            rest.drain(..).map(|(shard, part)| (shard, f64::from(part).max(1e-9))).collect();
        let dive = &mut self.dives[seat];
        if dive.multiplier > 0.0 {
            dive.estimate += used as f64 * dive.multiplier;
            if let Some(((shard, part), multiplier)) = draw(&mut rest, &mut dive.rng) {
                dive.next = Some((shard, (share * part).max(f64::MIN_POSITIVE)));
                dive.multiplier = (dive.multiplier * multiplier).min(1e100);
            } else {
                self.estimates = (self.estimates.0 + dive.estimate, self.estimates.1 + 1);
            }
        }
        // Kernels unwind from the deepest shard up; the deepest should be the next one out.
        let shares = rest.into_iter().rev().map(|(shard, part)| (shard, share * part));
        self.waiting.extend(shares.map(|(shard, share)| (shard, share.max(f64::MIN_POSITIVE))));
    }
}

/// Ends the search if a worker panics, so that the other threads do not wait for it for ever.
struct Alarm<'a, 'b, S>(&'a Mutex<&'b mut Pool<S>>, &'a Condvar);

impl<S> Drop for Alarm<'_, '_, S> {
    fn drop(&mut self) {
        lock(self.0).satisfied = true;
        self.1.notify_all();
    }
}

/// Takes out a shard with a chance in proportion to its share; also returns the chance's inverse.
fn draw<S>(shards: &mut Vec<(S, f64)>, rng: &mut Rng) -> Option<((S, f64), f64)> {
    let last = shards.len().checked_sub(1)?;
    let total: f64 = shards.iter().map(|(_, share)| share).sum();
    let mut dart = rng.f64() * total;
    let hit = shards.iter().position(|(_, share)| {
        dart -= share;
        dart < 0.0
    });
    let shard = shards.remove(hit.unwrap_or(last));
    let multiplier = total / shard.1;
    Some((shard, multiplier))
}
