//! A search of numbered parts, each with a small result of its own.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::{Entry, Naming, Role, Stored};
use crate::Budget;
use crate::threads::lock;

/// The time for samples of a solver's first such search. Later ones get ever less.
const SAMPLING: Duration = Duration::from_millis(400);

/// Tells a solver which parts to go through, and keeps their results if there is a ledger.
pub struct Parts<'a> {
    count: usize,
    budget: &'a Budget,
    entry: Option<Entry>,
    /// How many parts this run has worked out, and in what time.
    worked: Mutex<(u32, Duration)>,
}

impl<'a> Parts<'a> {
    /// The parts are `0..count`.
    pub fn new(count: usize, budget: &'a Budget, name: impl FnOnce(Naming) -> Naming) -> Self {
        let entry = budget.entry(|naming| name(naming).with(&count));
        Self { count, budget, entry, worked: Mutex::default() }
    }

    /// All in order; or a shard's own; or when planning, the known ones and then a sample.
    pub fn numbers(&self) -> Box<dyn Iterator<Item = usize> + Send> {
        let all = 0..self.count;
        let Some(entry) = &self.entry else { return Box::new(all) };
        let record = || entry.record().unwrap_or_default();
        match entry.ledger.role {
            Role::Keep => Box::new(all),
            Role::Shard => {
                let dealt = record().waiting.into_iter().filter_map(|it| usize::from_words(&it.0));
                let mut own: Vec<_> = dealt.filter(|number| all.contains(number)).collect();
                own.sort_unstable();
                Box::new(own.into_iter())
            }
            Role::Plan { .. } => {
                let results = record().harvest.parts;
                let (known, mut new): (Vec<_>, Vec<_>) =
                    all.partition(|it| results.contains_key(it));
                Rng::with_seed(self.budget.seed()).shuffle(&mut new);
                let time = SAMPLING / (1 + entry.ledger.plan().searches.len() as u32);
                let (least, mut start) = (2 * self.budget.threads(), None);
                let sample = new.into_iter().enumerate().take_while(move |&(taken, _)| {
                    start.get_or_insert_with(Instant::now).elapsed() < time || taken < least
                });
                Box::new(known.into_iter().chain(sample.map(|(_, number)| number)))
            }
        }
    }

    /// A part's result, from the ledger or else by `work`, which the budget may cut short.
    pub fn result<R: Stored>(&self, number: usize, work: impl FnOnce() -> R) -> R {
        let Some(entry) = &self.entry else { return work() };
        let book = lock(&entry.ledger.book);
        let known = book.searches.get(&entry.key).and_then(|it| it.harvest.parts.get(&number));
        if let Some(result) = known.and_then(|words| R::from_words(words)) {
            return result;
        }
        drop(book);
        let start = Instant::now();
        let result = work();
        if self.budget.check().is_ok() {
            entry.update(|record| _ = record.harvest.parts.insert(number, result.to_words()));
            let mut worked = lock(&self.worked);
            *worked = (worked.0 + 1, worked.1 + start.elapsed());
        }
        result
    }

    /// To be called once all of [`Parts::numbers`] have their results.
    pub fn finish(self) {
        let Some(entry) = &self.entry else { return };
        let (worked, time) = *lock(&self.worked);
        let each = time.as_secs_f32() / worked.max(1) as f32;
        let is_planning = matches!(entry.ledger.role, Role::Plan { .. });
        let mut left = 0;
        entry.update(|record| {
            let undone = (0..self.count).filter(|it| !record.harvest.parts.contains_key(it));
            let planned = undone.filter(|_| is_planning).map(|number| (number.to_words(), each));
            record.waiting = planned.collect();
            left = record.waiting.len();
        });
        if left > 0 { entry.plan(f64::from(each) * left as f64, 0.0) } else { entry.finish() }
    }
}
