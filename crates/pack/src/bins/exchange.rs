//! Local search, after Falkenauer, and Levine and Ducatelle.
//!
//! A few bins are emptied onto a heap. The others trade up to two pieces for up to two of the heap,
//! whenever that fills them better, or as well with fewer pieces. What is left of the heap is small
//! and packs easily. The change stays unless it evens out the loads.

use fastrand::Rng;
use igolka_engines::Stop;
use igolka_engines::threads::lock;

use super::{Job, Method, Plan};

/// The bins that take part in one step, and the pieces of a bin or the heap that go into pairs.
const MOST_BINS: usize = 100;
const MOST_PAIRED: usize = 24;
const NONE: u32 = u32::MAX;

/// Up to two pieces: their size, and their places in a bin or in the heap.
type Offer = (u64, [u32; 2]);

pub(super) struct Exchange {
    plan: Plan,
    random: Rng,
    ticks: u64,
    /// The steps since the loads last improved.
    idle: usize,
}

impl Exchange {
    pub fn new(random: Rng) -> Self {
        Self { plan: Plan::new(), random, ticks: 0, idle: 0 }
    }

    fn offers(&mut self, job: &Job, pieces: &mut [u32], offers: &mut Vec<Offer>) {
        let paired = pieces.len().min(MOST_PAIRED);
        for place in 0..if paired < pieces.len() { paired } else { 0 } {
            pieces.swap(place, self.random.usize(place..pieces.len()));
        }
        let size = |place: u32| job.sizes[pieces[place as usize] as usize];
        offers.clear();
        offers.push((0, [NONE; 2]));
        for a in 0..paired as u32 {
            offers.push((size(a), [a, NONE]));
            offers.extend((0..a).map(|b| (size(a) + size(b), [a, b])));
        }
        self.ticks += 30 + 15 * offers.len() as u64;
    }

    /// Makes trades until no bin wants one.
    fn trade(&mut self, job: &Job, bins: &mut [Vec<u32>], heap: &mut Vec<u32>) {
        let (mut given, mut taken) = (Vec::new(), Vec::new());
        let number = |offer: &Offer| offer.1.iter().filter(|&&place| place != NONE).count() as i32;
        let (mut at, mut unchanged) = (0, 0);
        for _ in 0..8 * bins.len() {
            if unchanged == bins.len() || heap.is_empty() {
                break;
            }
            if unchanged == 0 {
                self.offers(job, heap, &mut taken);
                taken.sort_unstable_by_key(|offer| (offer.0, offer.1[1]));
            }
            let bin = &mut bins[at];
            let room = job.capacity - job.load(bin);
            self.ticks += bin.len() as u64;
            self.offers(job, bin, &mut given);
            let trade = |out: &Offer| {
                let back = &taken[taken.partition_point(|offer| offer.0 <= out.0 + room) - 1];
                Some(((back.0.checked_sub(out.0)?, number(out) - number(back)), out.1, back.1))
            };
            match given.iter().filter_map(trade).max_by_key(|it| it.0).filter(|it| it.0 > (0, 0)) {
                Some((_, out, back)) => {
                    let (out, back) = (remove(bin, out), remove(heap, back));
                    bin.extend(back.into_iter().flatten());
                    heap.extend(out.into_iter().flatten());
                    unchanged = 0;
                }
                None => (at, unchanged) = ((at + 1) % bins.len(), unchanged + 1),
            }
        }
    }
}

/// The first place is the later one.
fn remove(pieces: &mut Vec<u32>, places: [u32; 2]) -> [Option<u32>; 2] {
    places.map(|place| (place != NONE).then(|| pieces.swap_remove(place as usize)))
}

impl Method for Exchange {
    fn step(&mut self, job: &Job) -> Result<u64, Stop> {
        if self.plan.is_empty() || job.bins() < self.plan.len() {
            self.plan.clone_from(&lock(&job.best));
        }
        let mut old = Plan::new();
        for _ in 0..self.plan.len().min(MOST_BINS) {
            old.push(self.plan.swap_remove(self.random.usize(..self.plan.len())));
        }
        let (mut new, mut heap) = (old.clone(), Vec::new());
        // The emptiest bin, one that is not full, and one or two at random.
        for sample in [MOST_BINS, 8, 1, 1].into_iter().take(self.random.usize(2..=4)) {
            let last = (0..new.len()).rev().take(sample);
            let emptiest = last.min_by_key(|&at| job.load(&new[at]));
            heap.extend(emptiest.map(|at| new.remove(at)).unwrap_or_default());
        }
        self.trade(job, &mut new, &mut heap);
        while !heap.is_empty() {
            heap.sort_unstable();
            let mut room = job.capacity;
            let mut take = |size| room.checked_sub(size).map(|left| room = left).is_some();
            new.push(heap.extract_if(.., |kind| take(job.sizes[*kind as usize])).collect());
            let last = new.len() - 1;
            self.trade(job, &mut new[last..], &mut heap);
        }

        let merit = |bins: &Plan| -> f64 {
            bins.iter().map(|bin| (job.load(bin) as f64 / job.capacity as f64).powi(2)).sum()
        };
        let (gain, saves) = (merit(&new) - merit(&old), new.len() < old.len());
        self.idle = if gain > 1e-12 { 0 } else { self.idle + 1 };
        let tolerance = 1e-12 + 1e-4 * self.idle as f64 * self.random.f64();
        let is_kept = saves || (new.len() == old.len() && gain > -tolerance);
        self.ticks += 120 * old.len() as u64;
        self.plan.extend(if is_kept { new } else { old });
        if saves {
            job.offer(self.plan.clone());
            self.ticks += 50 * self.plan.len() as u64;
        }
        Ok(std::mem::take(&mut self.ticks))
    }
}
