//! Cuts what is left of a search into many small pieces, and weighs them.
//!
//! Cutting is part of the search, so it wastes nothing. But a kernel only guesses at the shares of
//! what it hands back, and a few pieces are far larger than they look. So Knuth's probes are sent
//! down from a sample of the pieces: they give the total, and show which to cut further.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::keep::gather;
use super::{Crew, Pool, Remainder, Worker, draw};
use crate::ledger::{Harvest, Stored};
use crate::threads::in_parallel;
use crate::{Budget, MILLISECOND, Stop};

/// With this many, the errors of the guesses cancel within a shard.
const PIECES_A_SHARD: usize = 512;
const FEWEST_PIECES: usize = 512;
const MOST_PIECES: usize = 1 << 19;
/// A smaller piece would cost too much to store and to start.
const SMALLEST: f64 = MILLISECOND as f64 / 2.0;
/// The stride of a probe. A piece that looks smaller is done at once.
const STRIDE: u64 = MILLISECOND / 10;
/// The share of the probes that ignore the guesses.
const BLIND: f64 = 0.3;

/// A shard and the ticks that it is thought to need.
type Piece<S> = (S, f64);

pub(super) struct Survey<'a, 'b, S> {
    pieces: Vec<Piece<S>>,
    crew: &'a mut Crew<'b, S>,
    harvest: &'a mut Harvest,
    budget: &'a Budget,
    /// The seconds and the ticks of all the runs so far.
    pace: (f64, f64),
    /// The ticks that cutting has taken off the search.
    done: f64,
    rng: Rng,
}

/// One thread's worker, with what it has used and made in a round.
struct Hand<'a, S, T> {
    worker: &'a mut dyn Worker<Shard = S>,
    pace: (f64, f64),
    rng: Rng,
    made: Vec<T>,
}

impl<S: Send, T> Hand<'_, S, T> {
    /// Returns the ticks used and the rest, with shares that add up to 1.
    fn run(&mut self, shard: S, ticks: u64) -> (f64, Vec<Piece<S>>) {
        let (start, mut rest) = (Instant::now(), Vec::<Remainder<S>>::new());
        let used = self.worker.run(shard, ticks, &mut rest).max(1) as f64;
        self.pace = (self.pace.0 + start.elapsed().as_secs_f64(), self.pace.1 + used);
        let share = |part: f32| f64::from(part).max(1e-9);
        let whole: f64 = rest.iter().map(|it| share(it.1)).sum();
        (used, rest.into_iter().map(|(shard, part)| (shard, share(part) / whole)).collect())
    }

    fn probe(&mut self, mut shard: S) -> f64 {
        let (mut estimate, mut multiplier) = (0.0, 1.0);
        loop {
            let (used, mut rest) = self.run(shard, STRIDE);
            estimate += used * multiplier;
            let Some(((next, _), odds)) = draw(&mut rest, &mut self.rng) else { return estimate };
            (shard, multiplier) = (next, (multiplier * odds).min(1e100));
        }
    }
}

impl<'a, 'b, S: Stored + Clone + Send> Survey<'a, 'b, S> {
    pub fn new(
        pool: &Pool<S>,
        crew: &'a mut Crew<'b, S>,
        harvest: &'a mut Harvest,
        budget: &'a Budget,
    ) -> Self {
        let pace = (pool.seconds * crew.len() as f64, pool.spent as f64);
        let (pieces, rng) = (pool.shards().cloned().collect(), Rng::with_seed(budget.seed()));
        let mut survey = Self { pieces, crew, harvest, budget, pace, done: 0.0, rng };
        survey.scale_to(pool.ticks_left());
        survey
    }

    /// Makes the pieces small enough for so many shards. Returns the time that went on probes.
    pub fn run(&mut self, shards: usize) -> Result<Duration, Stop> {
        let wanted = (shards * PIECES_A_SHARD).clamp(FEWEST_PIECES, MOST_PIECES);
        let (mut probing, mut round) = (Duration::ZERO, 4 * self.crew.len());
        let (mut sum, mut probes) = (0.0, 0);
        // The first guess at the total may be far out, so the first cut is a coarse one.
        self.cut(FEWEST_PIECES)?;
        while !self.is_over() {
            let seconds = self.total() * self.pace.0 / self.pace.1 / self.crew.len() as f64;
            let allowed = match shards {
                0 => (seconds / 10.0).clamp(0.1, 4.0),
                _ => (seconds / 150.0).clamp(0.02, 300.0),
            };
            let left = allowed - probing.as_secs_f64();
            if left < allowed / 10.0 {
                break;
            } else if probes > 0 {
                let affordable = left / probing.as_secs_f64() * probes as f64;
                round = (2 * round).min(affordable as usize).max(self.crew.len());
            }
            let start = Instant::now();
            sum += (self.probe(round)? + self.done) * round as f64;
            (probing, probes) = (probing + start.elapsed(), probes + round);
            self.scale_to((sum / probes as f64 - self.done).max(self.done / 50.0));
            self.cut(wanted)?;
        }
        Ok(probing)
    }

    /// The pieces, weighed in seconds of one core.
    pub fn into_seconds(self) -> Vec<Piece<S>> {
        let pace = self.pace.0 / self.pace.1;
        self.pieces.into_iter().map(|(shard, ticks)| (shard, (ticks * pace).min(1e30))).collect()
    }

    fn is_over(&self) -> bool {
        self.pieces.is_empty() || self.crew.iter().any(|worker| worker.satisfied())
    }

    fn total(&self) -> f64 {
        self.pieces.iter().map(|piece| piece.1).sum()
    }

    fn scale_to(&mut self, ticks: f64) {
        let factor = ticks / self.total();
        self.pieces.iter_mut().for_each(|piece| piece.1 = (piece.1 * factor).max(1.0));
    }

    /// Gives each job to one of the threads. Returns what they made, and the ticks that they used.
    fn share_out<J: Send, T: Send>(
        &mut self,
        jobs: Vec<J>,
        work: impl Fn(&mut Hand<S, T>, J) + Sync,
    ) -> Result<(Vec<T>, f64), Stop> {
        let mut hands: Vec<Hand<S, T>> = Vec::new();
        for worker in self.crew.iter_mut() {
            let rng = self.rng.fork();
            hands.push(Hand { worker: &mut **worker, pace: (0.0, 0.0), rng, made: Vec::new() });
        }
        in_parallel(&mut hands, jobs.into_iter(), self.budget, work)?;
        let (mut made, mut used) = (Vec::new(), 0.0);
        for hand in hands {
            self.pace = (self.pace.0 + hand.pace.0, self.pace.1 + hand.pace.1);
            used += hand.pace.1;
            made.extend(hand.made);
        }
        Ok((made, used))
    }

    /// Cuts until no piece looks larger than one of `wanted` equal ones.
    fn cut(&mut self, wanted: usize) -> Result<(), Stop> {
        // Or a short search would be finished here, with nothing left to share.
        let most_done = self.done + self.total() / 16.0;
        while !self.is_over() && self.done < most_done {
            let largest = (self.total() / wanted as f64).max(SMALLEST);
            let room = (3 * wanted).saturating_sub(self.pieces.len()) / 4;
            self.pieces.sort_by(|one, other| one.1.total_cmp(&other.1));
            let crumbs = self.pieces.partition_point(|piece| piece.1 < STRIDE as f64);
            let heavy = self.pieces.len() - self.pieces.partition_point(|piece| piece.1 <= largest);
            let heavy = heavy.min(room).min(8 + self.pieces.len() / 4);
            if heavy == 0 {
                break;
            }
            let mut jobs = self.pieces.split_off(self.pieces.len() - heavy);
            jobs.extend(self.pieces.drain(..crumbs));
            let (made, used) = self.share_out(jobs, |hand, (shard, ticks)| {
                let is_crumb = ticks < STRIDE as f64;
                let (used, rest) = hand.run(shard, if is_crumb { STRIDE } else { 1 });
                // A crumb that was not finished is larger than it looked.
                let left = if is_crumb { 4.0 * used } else { (ticks - used).max(used) };
                hand.made.extend(rest.into_iter().map(|(shard, share)| (shard, share * left)));
            })?;
            self.pieces.extend(made);
            self.done += used;
        }
        gather(self.harvest, self.crew);
        Ok(())
    }

    /// An unbiased estimate of the ticks that all the pieces need.
    fn probe(&mut self, probes: usize) -> Result<f64, Stop> {
        let (total, count) = (self.total(), self.pieces.len() as f64);
        let (mut jobs, mut due) = (Vec::new(), self.rng.f64());
        for (index, (shard, ticks)) in self.pieces.iter().enumerate() {
            let expected = probes as f64 * (BLIND / count + (1.0 - BLIND) * ticks / total);
            due += expected;
            while due >= 1.0 {
                due -= 1.0;
                jobs.push((index, shard.clone(), expected));
            }
        }
        let counts = self.harvest.counts.clone();
        let (findings, _) = self.share_out(jobs, |hand, (index, shard, expected)| {
            let ticks = hand.probe(shard);
            hand.made.push((index, ticks, expected));
        })?;
        // What the probes counted will be counted again. A solution that they met is kept.
        self.crew.iter_mut().for_each(|worker| worker.reap(self.harvest));
        self.harvest.counts = counts;
        self.crew[0].sow(self.harvest);
        // Most probes fall short of the truth, so only a high one is believed.
        for &(index, ticks, _) in &findings {
            let guess = &mut self.pieces[index].1;
            *guess = guess.max(guess.midpoint(ticks));
        }
        Ok(findings.iter().map(|(_, ticks, expected)| ticks / expected).sum())
    }
}
