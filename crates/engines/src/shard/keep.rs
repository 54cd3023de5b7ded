//! A pool under a ledger: it goes on from its record, and keeps the record up to date.

use std::time::{Duration, Instant};

use super::survey::Survey;
use super::{Crew, Pool};
use crate::ledger::{Entry, Harvest, Role, Stored};
use crate::{Budget, MILLISECOND, Stop};

/// A shorter search is quicker done again than written down.
const WORTH_KEEPING: u64 = 2 * MILLISECOND;
/// The seconds that a search runs before it is planned, so that local search has its chance: a
/// hundredth of the whole, within these limits.
const TRIAL: [f64; 2] = [0.03, 3.0];
/// A search with fewer seconds left is sooner finished than sampled.
const WORTH_ESTIMATING: f64 = 0.3;
/// A shard spends no longer on a search that the plan did not foresee; the merge will do it.
const DETOUR: f64 = 1.0;

pub(super) struct Keeping {
    entry: Entry,
    /// How many times its own work the search takes, with the methods that share its turns.
    overhead: f64,
    harvest: Harvest,
    /// When the record was last written or read.
    saved: Option<Instant>,
    pub is_assumed: bool,
}

impl Keeping {
    pub fn new(entry: Entry, overhead: f64) -> Self {
        Self { entry, overhead, harvest: Harvest::default(), saved: None, is_assumed: false }
    }

    pub fn advance<S: Stored + Clone + Send>(
        &mut self,
        pool: &mut Pool<S>,
        crew: &mut Crew<S>,
        ticks: u64,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        if self.saved.is_none() {
            self.restore(pool, crew);
        }
        // Once its caller has brought all the workers, a shard has nothing else to take turns with.
        let is_alone = self.entry.is_own() && pool.spent > MILLISECOND;
        let until = if is_alone { u64::MAX } else { pool.spent.saturating_add(ticks) };
        while !self.is_assumed {
            let interval = self.entry.ledger.interval();
            let slice = interval.as_nanos() as u64 * crew.len() as u64;
            let outcome = pool.run(crew, slice.min(until.saturating_sub(pool.spent)), budget);
            gather(&mut self.harvest, crew);
            let is_due = self.saved.is_none_or(|saved| saved.elapsed() >= interval);
            let is_long = pool.spent >= WORTH_KEEPING || self.entry.is_own();
            if is_long && (is_due || outcome != Ok(false)) {
                self.save(pool);
            }
            if outcome? {
                self.entry.finish();
                return Ok(true);
            }
            match self.entry.ledger.role {
                Role::Plan { shards } if is_ripe(pool, shards) => {
                    self.plan(pool, crew, shards, budget)?
                }
                Role::Shard if !self.entry.is_own() && pool.seconds > DETOUR => break,
                _ if pool.spent >= until => return Ok(false),
                _ => {}
            }
        }
        Ok(true)
    }

    fn restore<S: Stored + Clone + Send>(&mut self, pool: &mut Pool<S>, crew: &mut Crew<S>) {
        self.saved = Some(Instant::now());
        self.is_assumed = self.entry.is_planned();
        let Some(record) = self.entry.record() else { return };
        let read = |(words, share): &(Vec<u64>, f32)| {
            Some((S::from_words(words)?, f64::from(*share).max(f64::MIN_POSITIVE)))
        };
        let Some(waiting) = record.waiting.iter().map(read).collect() else { return };
        (pool.waiting, self.harvest) = (waiting, record.harvest);
        crew[0].sow(&self.harvest);
        pool.satisfied = crew[0].satisfied();
    }

    /// Shards that no longer matter are written too, so that the record stays true by itself.
    fn save<S: Stored + Clone + Send>(&mut self, pool: &Pool<S>) {
        let waiting = pool.shards().map(|(shard, share)| (shard.to_words(), *share as f32));
        let (waiting, harvest) = (waiting.collect(), self.harvest.clone());
        self.entry.update(|record| (record.waiting, record.harvest) = (waiting, harvest));
        self.saved = Some(Instant::now());
    }

    fn plan<S: Stored + Clone + Send>(
        &mut self,
        pool: &mut Pool<S>,
        crew: &mut Crew<S>,
        shards: usize,
        budget: &Budget,
    ) -> Result<(), Stop> {
        self.entry.hold_patience();
        let mut survey = Survey::new(pool, crew, &mut self.harvest, budget);
        let sampling: Duration = survey.run(shards)?;
        pool.waiting = survey.into_seconds();
        pool.dives.clear();
        pool.satisfied = crew.iter().any(|worker| worker.satisfied());
        self.save(pool);
        if !pool.satisfied && !pool.waiting.is_empty() {
            let seconds: f64 = pool.waiting.iter().map(|shard| shard.1).sum();
            self.entry.plan(seconds * self.overhead, sampling.as_secs_f64());
            self.is_assumed = true;
        }
        Ok(())
    }
}

fn is_ripe<S: Stored + Clone + Send>(pool: &Pool<S>, shards: usize) -> bool {
    let left = pool.seconds_left();
    let least = if shards == 0 { WORTH_ESTIMATING } else { TRIAL[0] };
    left > least && pool.seconds >= (left / 100.0).clamp(TRIAL[0], TRIAL[1])
}

/// Brings the harvest up to date. The first worker is left with all that the crew had.
pub(super) fn gather<S: Send>(harvest: &mut Harvest, crew: &mut Crew<S>) {
    harvest.counts.clear();
    crew.iter_mut().for_each(|worker| worker.reap(harvest));
    crew[0].sow(harvest);
}
