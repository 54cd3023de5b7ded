//! Shares time between the exact methods: tree search, the frontier sweep and elimination.

use std::sync::Arc;

use num_bigint::BigUint;

use super::Model;
use super::search::Search;
use super::trail::Task;
use crate::elimination::{self, Elimination};
use crate::frontier::{self, Sweep, Target};
use crate::ledger::{Stored, Words};
use crate::shard::HOPELESS;
use crate::{Budget, MILLISECOND, SECOND, Stop, cover::Dual};

/// The first turn of each method; turns double from there.
pub(super) const FIRST_TURN: u64 = MILLISECOND / 4;
pub(super) const LONGEST_TURN: u64 = 2 * SECOND;
/// How long the estimates get to settle before a search is given up as out of reach.
const PATIENCE: u64 = 10 * SECOND;
/// A search that needs a month is no substitute for a sweep that ran out of memory.
const POOR_SUBSTITUTE: f64 = 30.0 * 86_400.0 * SECOND as f64;

/// The exact method that settled a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Branch and bound.
    Search,
    /// Dynamic programming over a moving frontier.
    Sweep,
    /// Dynamic programming over a tree decomposition.
    Elimination,
    /// Core-guided search with a SAT solver.
    Cores,
}

impl Stored for Method {
    fn write(&self, words: &mut Words) {
        words.push(*self as u64);
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        [Self::Search, Self::Sweep, Self::Elimination, Self::Cores]
            .get(usize::read(words)?)
            .copied()
    }
}

/// A result with the method that found it.
pub type Settled<T> = Result<(T, Method), Stop>;

/// What an exact method knows at its end.
pub(crate) struct Ending {
    /// The best size that meets the target, if any does.
    pub size: Option<usize>,
    /// A solution of that size, unless counting, or memory was short for a trace.
    pub solution: Option<Vec<u32>>,
    pub count: BigUint,
}

pub(super) struct Exact<'a> {
    model: &'a Model,
    task: Task,
    /// Its searches' name in a ledger.
    name: &'static str,
    /// The size that the search looks for.
    size: usize,
    search: Option<Result<Search, Stop>>,
    sweep: Option<Result<Box<dyn Sweep>, Stop>>,
    elimination: Option<Box<dyn Elimination + 'a>>,
    spent: u64,
}

impl<'a> Exact<'a> {
    pub fn new(model: &'a Model, task: Task) -> Self {
        let name = "subset";
        Self { model, task, name, size: 0, search: None, sweep: None, elimination: None, spent: 0 }
    }

    /// One that may look for the same size as another, at the same time.
    pub fn direct(model: &'a Model) -> Self {
        Self { name: "direct subset", ..Self::new(model, Task::Find) }
    }

    /// Lets elimination take part where it suits. It finds or counts only the best solutions.
    pub fn of_optima(model: &'a Model, task: Task) -> Self {
        let elimination = model.irregular.then(|| elimination::start(model, task == Task::Count));
        Self { elimination, ..Self::new(model, task) }
    }

    /// Gives elimination a turn.
    pub fn eliminate(&mut self, ticks: u64, budget: &Budget) -> Result<Option<Ending>, Stop> {
        let Some(elimination) = &mut self.elimination else { return Ok(None) };
        let outcome = elimination.advance(ticks, budget);
        if !matches!(outcome, Ok(None)) {
            self.elimination = None;
        }
        if matches!(outcome, Err(Stop::Memory | Stop::Size)) { Ok(None) } else { outcome }
    }

    /// Gives the search for solutions of `size` a turn.
    pub fn search(
        &mut self,
        size: usize,
        ticks: u64,
        budget: &Budget,
    ) -> Result<Option<Ending>, Stop> {
        if std::mem::replace(&mut self.size, size) != size {
            self.search = None;
        }
        let start = || Search::new(self.model, self.task, size, self.name, budget);
        let Ok(search) = self.search.get_or_insert_with(start) else { return Ok(None) };
        let before = search.pool.spent();
        let over = search.advance(ticks, budget)?;
        self.spent += search.pool.spent() - before;
        if !over {
            return Ok(None);
        }
        if search.pool.is_assumed() && matches!(self.sweep, Some(Ok(_))) {
            budget.note_rival();
        }
        let solution = search.found().next();
        let count = search.total();
        self.search = None;
        let exists = solution.is_some() || count != BigUint::ZERO;
        Ok(Some(Ending { size: exists.then_some(size), solution, count }))
    }

    /// Lets the sweep go on for as long as it looks the quicker method.
    pub fn sweep(
        &mut self,
        target: Target,
        dual: impl FnOnce() -> Option<Arc<Dual>>,
        budget: &Budget,
    ) -> Result<Option<Ending>, Stop> {
        let allowance = match &self.search {
            Some(Err(_)) => f64::INFINITY,
            // The search's estimate errs low, and a sweep settles all sizes at once.
            _ => self.ticks_left().clamp(4.0 * self.spent as f64, 32.0 * self.spent as f64),
        };
        let counting = self.task == Task::Count;
        let start = || frontier::sweep(self.model, target, counting, dual, budget);
        let Ok(sweep) = self.sweep.get_or_insert_with(start) else { return Ok(None) };
        match sweep.advance(target.size, allowance, budget) {
            Err(Stop::Memory) => self.sweep = Some(Err(Stop::Memory)),
            Ok(Some(ending)) => {
                self.sweep = Some(Err(Stop::Memory));
                return Ok(Some(ending));
            }
            other => return other,
        }
        Ok(None)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// An estimate of the ticks that the running search still needs.
    pub fn ticks_left(&self) -> f64 {
        match &self.search {
            Some(Ok(search)) => search.pool.ticks_left(),
            Some(Err(_)) => f64::INFINITY,
            None => 0.0,
        }
    }

    /// Whether the running search is so far from its end that other work is worth more.
    pub fn is_far(&self) -> bool {
        self.ticks_left() > 1000.0 * self.spent.max(100 * MILLISECOND) as f64
    }

    /// Why no method will finish, once that is clear.
    pub fn dead_end(&self, budget: &Budget) -> Option<Stop> {
        if self.elimination.is_some() {
            return None;
        }
        let sweep = self.sweep.as_ref()?.as_ref().err().copied();
        match (self.search.as_ref()?, sweep) {
            (Err(stop), Some(Stop::Size)) => Some(*stop),
            (Err(_), sweep) => sweep,
            (Ok(_), Some(Stop::Memory)) => {
                (self.spent > SECOND && self.ticks_left() > POOR_SUBSTITUTE).then_some(Stop::Memory)
            }
            (Ok(_), sweep) => {
                let hopeless = self.spent > PATIENCE && self.ticks_left() > HOPELESS;
                sweep.filter(|_| hopeless && !budget.has_deadline())
            }
        }
    }
}
