//! Bin packing: a greedy plan and theorems, then local search, the linear programme over patterns,
//! dives on it, and branch and price.

mod dive;
mod exchange;
mod greedy;
mod node;
mod patterns;
mod pricing;
mod relax;
mod simplex;
mod tree;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use igolka_engines::threads::{in_parallel, lock};
use igolka_engines::{Budget, MILLISECOND, SECOND, Stop};
use igolka_graph::standing::Standing;
use igolka_rules::pack::{Bins, Weights};
use igolka_rules::{Answer, By, Optimal};

use dive::Dive;
use exchange::Exchange;
use node::Node;
use tree::Tree;

/// The linear programme has a row for each size, and a dense inverse.
const MOST_SIZES: usize = 2000;
const LONGEST_TURN: u64 = 200 * MILLISECOND;

/// For each bin, the kind of each piece.
type Plan = Vec<Vec<u32>>;

/// What the methods share. A *kind* is all the pieces of one size; kinds run from the largest.
struct Job<'a> {
    capacity: u64,
    sizes: Vec<u64>,
    demands: Vec<u32>,
    budget: &'a Budget,
    best: Mutex<Plan>,
    bins: AtomicUsize,
    /// No plan has fewer bins.
    bound: AtomicUsize,
}

impl Job<'_> {
    fn bins(&self) -> usize {
        self.bins.load(Relaxed)
    }

    fn bound(&self) -> usize {
        self.bound.load(Relaxed)
    }

    fn is_settled(&self) -> bool {
        self.bins() <= self.bound()
    }

    fn offer(&self, plan: Plan) {
        let mut best = lock(&self.best);
        if plan.len() < self.bins.fetch_min(plan.len(), Relaxed) {
            self.budget.report(|progress| progress.best = Some(plan.len()));
            *best = plan;
        }
    }

    fn raise(&self, bound: usize) {
        if bound > self.bound.fetch_max(bound, Relaxed) {
            self.budget.report(|progress| progress.bound = Some(bound));
        }
    }

    fn load(&self, bin: &[u32]) -> u64 {
        bin.iter().map(|&kind| self.sizes[kind as usize]).sum()
    }
}

/// A search that can pause.
trait Method: Send {
    /// Does one small piece of work, and returns its ticks.
    fn step(&mut self, job: &Job) -> Result<u64, Stop>;

    fn take_turn(&mut self, job: &Job, mut ticks: u64) -> Result<(), Stop> {
        while ticks > 0 && !job.is_settled() {
            job.budget.check()?;
            ticks = ticks.saturating_sub(self.step(job)?.max(1000));
        }
        Ok(())
    }
}

/// Answers a valid question.
pub fn solve(question: &Bins, budget: &Budget) -> Answer<Bins> {
    Standing::answer(question, budget, |standing| {
        let whole = question.whole().expect("the question is valid");
        let mut kinds = BTreeMap::<Reverse<u64>, Vec<usize>>::new();
        for (number, &(size, quantity)) in (1..).zip(&whole.items).filter(|it| it.1.1 > 0) {
            let pieces = std::iter::repeat_n(number, quantity as usize);
            kinds.entry(Reverse(size)).or_default().extend(pieces);
        }
        let weightless = kinds.remove(&Reverse(0)).unwrap_or_default();
        let job = Job {
            capacity: whole.capacity,
            sizes: kinds.keys().map(|size| size.0).collect(),
            demands: kinds.values().map(|pieces| pieces.len() as u32).collect(),
            budget,
            best: Mutex::default(),
            bins: usize::MAX.into(),
            bound: standing.bound().unwrap_or(0).into(),
        };
        let mut prices = Vec::new();
        let outcome = search(&job, &mut prices);

        if Some(job.bound()) > standing.bound() && !prices.is_empty() {
            let kind = |size: u64| job.sizes.binary_search_by(|other| size.cmp(other)).ok();
            let weight = |item: &(u64, u64)| kind(item.0).map_or(0, |kind| prices[kind]);
            let dual = Weights::new(whole.items.iter().map(weight).collect());
            if let Ok(bound) = question.dual_bound(&dual) {
                standing.offer_bound(bound, By::Dual, "pattern-weights", || Some(dual));
            }
        }
        standing.offer_bound(job.bound(), By::Search, "branch-and-price", || None);
        let plan = named(&job, kinds.into_values().collect(), weightless);
        standing.offer(plan.len(), "search", || plan);
        outcome
    })
}

/// The best plan by items in place of kinds. The fullest bins come first, and like ones together.
fn named(job: &Job, pieces: Vec<Vec<usize>>, weightless: Vec<usize>) -> Vec<Vec<usize>> {
    let mut plan = std::mem::take(&mut *lock(&job.best));
    plan.iter_mut().for_each(|bin| bin.sort_unstable());
    plan.sort_by_cached_key(|bin| (Reverse(job.load(bin)), bin.clone()));
    let mut pieces: Vec<_> = pieces.into_iter().map(Vec::into_iter).collect();
    let name = |bin: Vec<u32>| bin.iter().filter_map(|&it| pieces[it as usize].next()).collect();
    let mut plan: Vec<Vec<usize>> = plan.into_iter().map(name).collect();
    match plan.last_mut() {
        Some(bin) => bin.extend(weightless),
        None => plan.extend((!weightless.is_empty()).then_some(weightless)),
    }
    plan
}

/// Leaves in `prices` the dual of the linear programme, if it came to that.
fn search(job: &Job, prices: &mut Vec<u32>) -> Result<(), Stop> {
    let (budget, kinds) = (job.budget, job.sizes.len());
    job.offer(greedy::best_fit(job, &job.demands));
    let mut random = fastrand::Rng::with_seed(budget.seed());
    let mut exchange = Exchange::new(random.fork());
    let room = budget.memory() / relax::bytes(kinds);
    if kinds > MOST_SIZES || room == 0 {
        exchange.take_turn(job, if budget.has_deadline() { u64::MAX } else { 10 * SECOND })?;
        let why = if kinds > MOST_SIZES { Stop::Size } else { Stop::Memory };
        return if job.is_settled() { Ok(()) } else { Err(why) };
    }
    // About a quarter of what the linear programme would take.
    let mut ticks = MILLISECOND / 5 + (kinds as u64).pow(3);
    exchange.take_turn(job, ticks)?;
    if job.is_settled() {
        return Ok(());
    }
    let mut root = Node::root(job);
    relax::root(&mut root, job, prices)?;

    let mut methods: Vec<Box<dyn Method>> =
        vec![Box::new(Dive::new(&root, random.fork())), Box::new(Tree::new(&root))];
    let threads = budget.threads().min(room).min(16);
    methods.push(Box::new(exchange));
    while methods.len() < threads {
        methods.push(Box::new(Dive::new(&root, random.fork())));
    }
    ticks *= 4;
    while !job.is_settled() {
        let stop = Mutex::new(Ok(()));
        // Local search has had its chance, and now gets a quarter of a turn.
        let turns = methods.iter_mut().zip([1, 1, 4].into_iter().chain(std::iter::repeat(1)));
        let outcome = in_parallel(&mut vec![(); threads], turns, budget, |(), (method, part)| {
            if let Err(why) = method.take_turn(job, ticks / part) {
                *lock(&stop) = Err(why);
            }
        });
        if !job.is_settled() {
            outcome.and(*lock(&stop))?;
        }
        ticks = LONGEST_TURN.min(2 * ticks);
    }
    Ok(())
}

#[cfg(test)]
mod tests;
