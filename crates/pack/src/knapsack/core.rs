//! Dynamic programming outwards from the greedy load.
//!
//! Bundles are in the order of their worth, and the greedy load takes those before the first that
//! does not fit. A *state* is that load with some bundles near the break flipped: put in or taken
//! out. A state is kept while no smaller one is as valuable, and no bound rules it out.

use std::ops::Range;

use igolka_engines::{Budget, Stop};

use super::toll::{Relaxed, dantzig};
use super::{Bound, Bundle, Ware, product};

/// The steps that a state remembers by itself.
const BLOCK: usize = u32::BITS as usize;
/// The states that are made before a toll is sought.
const PATIENCE: usize = if cfg!(test) { 1 } else { 2000 };
const CHECK_EVERY: usize = 1 << 20;

/// The flips of one block of steps, and the link to those before. Link 0 is the end.
#[derive(Clone, Copy, Default)]
struct Link {
    flips: u32,
    block: u32,
    earlier: u32,
}

#[derive(Clone, Copy, Default)]
struct State {
    size: i64,
    value: i64,
    pieces: i32,
    flips: u32,
    earlier: u32,
}

impl State {
    fn with(self, change: Self) -> Self {
        Self {
            size: self.size + change.size,
            value: self.value + change.value,
            pieces: self.pieces + change.pieces,
            flips: self.flips | change.flips,
            earlier: self.earlier,
        }
    }
}

/// A Lagrangian bound. All its figures are multiplied by the size of the piece that was cut.
struct Lagrangian {
    relaxed: Relaxed,
    /// What the capacity and the limit on pieces bring.
    allowance: i128,
    /// What flipping the bundles outside the core can still gain.
    open: i128,
}

impl Lagrangian {
    #[inline(always)]
    fn gain(&self, state: State) -> i128 {
        let Relaxed { toll, rate, .. } = self.relaxed;
        product(state.value - toll * i64::from(state.pieces), rate.1) - product(state.size, rate.0)
    }

    /// The least gain of a state that may yet beat `best`.
    fn needed(&self, best: i64) -> i128 {
        product(best + 1, self.relaxed.rate.1) - self.allowance - self.open
    }
}

pub(super) struct Search<'a> {
    bundles: &'a [Bundle],
    wares: &'a [Ware],
    capacity: i64,
    /// How many bundles the greedy load takes, and what it is.
    split: usize,
    greedy: State,
    core: Range<usize>,
    /// The size of the bundles before the core, which is all that a state can still lose.
    removable: i64,
    /// In the order of their sizes, and so of their values.
    states: Vec<State>,
    spare: Vec<State>,
    /// The bundle of each step.
    steps: Vec<usize>,
    links: Vec<Link>,
    tolled: Option<Lagrangian>,
    pub best: i64,
    best_flips: Vec<usize>,
    pub bound: Bound,
}

impl<'a> Search<'a> {
    pub fn new(bundles: &'a [Bundle], wares: &'a [Ware], capacity: i64) -> Self {
        let mut search = Self {
            bundles,
            wares,
            capacity,
            split: 0,
            greedy: State::default(),
            core: 0..0,
            removable: 0,
            states: Vec::new(),
            spare: Vec::new(),
            steps: Vec::new(),
            links: vec![Link::default()],
            tolled: None,
            best: 0,
            best_flips: Vec::new(),
            bound: Bound { value: dantzig(wares, capacity), toll: 0 },
        };
        while bundles.get(search.split).is_some_and(|it| search.greedy.size + it.size <= capacity) {
            search.greedy = search.greedy.with(search.change(search.split));
            search.split += 1;
        }
        search.core = search.split..search.split;
        (search.best, search.removable) = (search.greedy.value, search.greedy.size);
        search.states.push(search.greedy);
        search
    }

    pub fn best_load(&self) -> impl Iterator<Item = &Bundle> {
        let mut is_taken = Vec::from_iter((0..self.bundles.len()).map(|at| at < self.split));
        self.best_flips.iter().for_each(|&place| is_taken[place] ^= true);
        self.bundles.iter().zip(is_taken).filter(|it| it.1).map(|it| it.0)
    }

    pub fn run(&mut self, budget: &Budget) -> Result<(), Stop> {
        let number = self.bundles.len();
        let (mut work, mut next_pairing, mut next_toll) = (0, PATIENCE, PATIENCE);
        let mut adds = false;
        while !self.states.is_empty() && self.core.len() < number {
            if work >= next_pairing {
                self.pair();
                next_pairing = work + PATIENCE + 16 * number;
            }
            if work >= next_toll {
                self.seek_toll();
                next_toll = 16 * work + 1000 * number;
            }
            if self.best as u64 >= self.bound.value {
                break;
            }
            adds = self.core.start == 0 || (!adds && self.core.end < number);
            let place = if adds { self.core.end } else { self.core.start - 1 };
            let (change, is_worthwhile) = (self.change(place), self.is_worth_flipping(place));
            self.core = self.core.start.min(place)..self.core.end.max(place + 1);
            self.removable += change.size.min(0);
            self.tolled.iter_mut().for_each(|it| it.open -= it.gain(change).max(0));
            if is_worthwhile {
                self.step(place, budget)?;
                work += self.states.len();
            }
        }
        Ok(())
    }

    fn change(&self, place: usize) -> State {
        let Bundle { size, value, pieces, .. } = self.bundles[place];
        match place < self.split {
            true => State { size: -size, value: -value, pieces: -pieces, ..State::default() },
            false => State { size, value, pieces, ..State::default() },
        }
    }

    fn outside(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.core.start).chain(self.core.end..self.bundles.len())
    }

    /// Dembo and Hammer's test, and the same with the toll.
    fn is_worth_flipping(&self, place: usize) -> bool {
        let (change, Some(cut)) = (self.change(place), self.bundles.get(self.split)) else {
            return false;
        };
        let flipped = self.greedy.with(change);
        let allows = |it: &Lagrangian| {
            // The relaxation's value was rounded down, by less than 1.
            let spare = it.relaxed.bound(self.best).value as i64 - self.best;
            product(spare, it.relaxed.rate.1) + it.gain(change).min(0) >= 0
        };
        product(flipped.value - self.best - 1, cut.size)
            >= product(flipped.size - self.capacity, cut.value)
            && self.tolled.as_ref().is_none_or(allows)
    }

    fn seek_toll(&mut self) {
        let Some(relaxed) = Relaxed::tolled(self.wares, self.capacity, self.best) else { return };
        if relaxed.bound(self.best).value < self.bound.value {
            self.bound = relaxed.bound(self.best);
        }
        let pieces: i64 = self.bundles.iter().map(|bundle| i64::from(bundle.pieces)).sum();
        let tolls = product(relaxed.toll, pieces.max(relaxed.limit)).abs();
        // Past these the figures of the bound could overflow.
        if tolls < 1 << 60 && product(self.capacity, pieces) < 1 << 63 {
            let allowance = product(relaxed.toll * relaxed.limit, relaxed.rate.1)
                + product(self.capacity, relaxed.rate.0);
            let mut bound = Lagrangian { relaxed, allowance, open: 0 };
            bound.open = self.outside().map(|place| bound.gain(self.change(place)).max(0)).sum();
            self.tolled = Some(bound);
        }
    }

    /// Tries each bundle outside the core with the state that suits it best.
    fn pair(&mut self) {
        let paired = |place: usize| {
            let change = self.change(place);
            let fitting = self.states.partition_point(|it| it.size + change.size <= self.capacity);
            let state = self.states[fitting.checked_sub(1)?];
            Some((state.value + change.value, place, state))
        };
        let best = self.outside().filter_map(paired).max_by_key(|it| it.0);
        if let Some((value, place, state)) = best.filter(|it| it.0 > self.best) {
            self.keep(value, state);
            self.best_flips.push(place);
        }
    }

    fn keep(&mut self, value: i64, state: State) {
        self.best = value;
        self.best_flips.clear();
        let block = (self.steps.len().saturating_sub(1) / BLOCK) as u32;
        let mut link = Link { flips: state.flips, block, earlier: state.earlier };
        while link.flips != 0 || link.earlier != 0 {
            let bits = (0..BLOCK).filter(|bit| link.flips >> bit & 1 == 1);
            self.best_flips.extend(bits.map(|bit| self.steps[link.block as usize * BLOCK + bit]));
            link = self.links[link.earlier as usize];
        }
    }

    /// Merges the states with their copies in which one more bundle is flipped.
    fn step(&mut self, place: usize, budget: &Budget) -> Result<(), Stop> {
        let number = self.states.len();
        let states = self.states.capacity() + self.spare.capacity().max(2 * number);
        let links = 2 * (self.links.len() + number);
        let bytes = states * size_of::<State>() + links * size_of::<Link>();
        if bytes > budget.memory() || links > u32::MAX as usize {
            return Err(Stop::Memory);
        }
        if self.steps.len().is_multiple_of(BLOCK) {
            let block = (self.steps.len() / BLOCK).saturating_sub(1) as u32;
            for state in self.states.iter_mut().filter(|state| state.flips != 0) {
                self.links.push(Link { flips: state.flips, block, earlier: state.earlier });
                (state.flips, state.earlier) = (0, self.links.len() as u32 - 1);
            }
        }
        let change = State { flips: 1 << (self.steps.len() % BLOCK), ..self.change(place) };
        self.steps.push(place);
        let capacity = self.capacity;
        let fitting = self.states.partition_point(|it| it.size + change.size <= capacity);
        let fullest = fitting.checked_sub(1).map(|at| self.states[at].with(change));
        if let Some(state) = fullest.filter(|state| state.value > self.best) {
            self.keep(state.value, state);
        }

        let rate = |bundle: Option<&Bundle>| bundle.map_or((0, 1), |it| (it.value, it.size));
        let adding = rate(self.bundles.get(self.core.end));
        let removing = rate(self.bundles[..self.core.start].last());
        let tolled = self.tolled.as_ref().map(|bound| (bound, bound.needed(self.best)));
        let (wanted, largest) = (self.best + 1, capacity + self.removable);
        let (old, new) = (&self.states, &mut self.spare);
        new.clear();
        new.reserve_exact(2 * number);
        let (mut kept, mut flipped, mut richest) = (0, 0, -1);
        while kept < number || flipped < number {
            if (kept + flipped).is_multiple_of(CHECK_EVERY) {
                budget.check()?;
            }
            let state = if flipped == number
                || (kept < number && old[kept].size <= old[flipped].size + change.size)
            {
                kept += 1;
                old[kept - 1]
            } else {
                flipped += 1;
                old[flipped - 1].with(change)
            };
            if state.value <= richest {
                continue;
            }
            richest = state.value;
            let (value, size) = if state.size <= capacity { adding } else { removing };
            if product(state.value - wanted, size) >= product(state.size - capacity, value)
                && state.size <= largest
                && tolled.is_none_or(|(bound, needed)| bound.gain(state) >= needed)
            {
                new.pop_if(|last| last.size == state.size);
                new.push(state);
            }
        }
        std::mem::swap(&mut self.states, &mut self.spare);
        Ok(())
    }
}
