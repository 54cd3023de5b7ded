//! What outlives a process: checkpoints, estimates and cluster jobs.
//!
//! A solver is never saved. It runs again from its start, and each long search that it meets looks
//! itself up in the ledger by a key, and goes on from there. So a record can only ever be used by
//! the search that it belongs to, and one that is not met again costs time, never truth.
//!
//! To *plan*, a solver runs with each long search sampled and then *assumed* to find nothing more.
//! That takes it through all the searches that it will need, and its answer is thrown away.

mod book;
mod key;
mod parts;
mod stored;

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub(crate) use book::Record;
pub use book::{Book, Harvest};
pub use key::{Key, Naming};
pub use parts::Parts;
pub use stored::{Stored, Words};

use crate::threads::lock;

/// Why a solver is run with a ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// For its answer.
    Keep,
    /// To learn its searches, and cut them finely enough for so many shards; 0 only weighs them.
    Plan { shards: usize },
    /// To do one shard's part of them.
    Shard,
}

/// What planning has learnt.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// The searches that were assumed.
    pub searches: BTreeSet<Key>,
    /// The seconds of one core that they and the methods beside them still need.
    pub seconds: f64,
    /// The wall time that went on samples, which a real run does not take.
    pub sampling_seconds: f64,
    /// Whether a method that cannot be sampled was still racing one of them, and may win.
    pub has_rival: bool,
}

/// The records of one run, which its threads share.
#[derive(Debug)]
pub struct Ledger {
    pub(crate) role: Role,
    start: Instant,
    book: Mutex<Book>,
    is_changed: AtomicBool,
    plan: Mutex<Plan>,
    /// A shard's searches, and those of them that are not over.
    own: BTreeSet<Key>,
    unfinished: Mutex<BTreeSet<Key>>,
    /// How long planning may go without meeting a search that it can sample.
    patience: Duration,
    /// In milliseconds from the start.
    halts_at: AtomicU64,
}

impl Ledger {
    fn new(role: Role, book: Book, patience: Duration) -> Self {
        let ledger = Self {
            role,
            start: Instant::now(),
            book: Mutex::new(book),
            is_changed: false.into(),
            plan: Mutex::default(),
            own: BTreeSet::new(),
            unfinished: Mutex::default(),
            patience,
            halts_at: 0.into(),
        };
        ledger.renew_patience();
        ledger
    }

    /// For a run that goes on from a book, and keeps it up to date.
    pub fn keeping(book: Book) -> Arc<Self> {
        Arc::new(Self::new(Role::Keep, book, Duration::MAX))
    }

    /// For a run that plans so many shards, or with none, only estimates.
    pub fn planning(book: Book, shards: usize, patience: Duration) -> Arc<Self> {
        Arc::new(Self::new(Role::Plan { shards }, book, patience))
    }

    /// For a run that does a `hand` of [`Book::deal`], where `book` is what the deal left.
    pub fn of_shard(mut book: Book, hand: Book) -> Arc<Self> {
        let own: BTreeSet<Key> = hand.searches.keys().copied().collect();
        let open = hand.searches.iter().filter(|(_, record)| !record.waiting.is_empty());
        let unfinished: BTreeSet<Key> = open.map(|(key, _)| *key).collect();
        let patience = if unfinished.is_empty() { Duration::ZERO } else { Duration::MAX };
        book.searches.extend(hand.searches);
        let unfinished = Mutex::new(unfinished);
        Arc::new(Self { own, unfinished, ..Self::new(Role::Shard, book, patience) })
    }

    /// Puts in a book that could not be read before the ledger was made.
    pub fn go_on_from(&self, book: Book) {
        *lock(&self.book) = book;
    }

    /// What there is to save. For a shard, it is its hand as it now stands.
    pub fn book(&self) -> Book {
        let book = lock(&self.book);
        if self.role != Role::Shard {
            return book.clone();
        }
        let own = self.own.iter().map(|key| (*key, book.searches[key].clone()));
        Book { searches: own.collect(), ..Book::default() }
    }

    /// Whether the book has changed since the last call.
    pub fn take_change(&self) -> bool {
        self.is_changed.swap(false, Relaxed)
    }

    /// What has been planned so far.
    pub fn plan(&self) -> Plan {
        lock(&self.plan).clone()
    }

    /// Whether the solver is to stop: a shard is done, or planning has lost patience.
    pub fn is_halted(&self) -> bool {
        let halts_at = self.halts_at.load(Relaxed);
        halts_at != u64::MAX && self.start.elapsed().as_millis() >= halts_at.into()
    }

    /// How often to save: a crash loses a twentieth of the run, or half a minute if that is less.
    pub fn interval(&self) -> Duration {
        (self.start.elapsed() / 20).clamp(Duration::from_millis(50), Duration::from_secs(30))
    }

    /// Whether what the solver concludes may rest on a search that has not been done.
    pub(crate) fn has_assumed(&self) -> bool {
        self.role == Role::Shard || !lock(&self.plan).searches.is_empty()
    }

    pub(crate) fn discount(&self, time: Duration) {
        lock(&self.plan).sampling_seconds += time.as_secs_f64();
    }

    pub(crate) fn note_rival(&self) {
        lock(&self.plan).has_rival = true;
    }

    fn renew_patience(&self) {
        let end = self.start.elapsed().saturating_add(self.patience);
        self.halts_at.store(end.as_millis().try_into().unwrap_or(u64::MAX), Relaxed);
    }

    fn change<T>(&self, change: impl FnOnce(&mut Book) -> T) -> T {
        let outcome = change(&mut lock(&self.book));
        self.is_changed.store(true, Relaxed);
        outcome
    }
}

/// The place in a ledger of one search, or of one note.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) ledger: Arc<Ledger>,
    key: Key,
}

impl Entry {
    pub(crate) fn new(ledger: &Arc<Ledger>, naming: Naming) -> Self {
        Self { ledger: Arc::clone(ledger), key: naming.key() }
    }

    /// The note.
    pub fn recall<T: Stored>(&self) -> Option<T> {
        T::from_words(lock(&self.ledger.book).notes.get(&self.key)?)
    }

    /// Notes something that is true by itself, such as a solution.
    pub fn remember(&self, value: &impl Stored) {
        let words = value.to_words();
        if lock(&self.ledger.book).notes.get(&self.key) != Some(&words) {
            self.ledger.change(|book| book.notes.insert(self.key, words));
        }
    }

    /// Notes something that rests on searches, such as a bound, unless one has been assumed.
    pub fn conclude(&self, value: &impl Stored) {
        if !self.ledger.has_assumed() {
            self.remember(value);
        }
    }

    pub(crate) fn record(&self) -> Option<Record> {
        lock(&self.ledger.book).searches.get(&self.key).cloned()
    }

    pub(crate) fn update(&self, update: impl FnOnce(&mut Record)) {
        self.ledger.change(|book| update(book.searches.entry(self.key).or_default()));
    }

    /// Whether this run is a shard that has a part of this search to do.
    pub(crate) fn is_own(&self) -> bool {
        self.ledger.own.contains(&self.key)
    }

    pub(crate) fn is_planned(&self) -> bool {
        lock(&self.ledger.plan).searches.contains(&self.key)
    }

    /// Notes that the search is assumed, with the seconds that it needs and that were spent on samples.
    pub(crate) fn plan(&self, seconds: f64, sampling_seconds: f64) {
        let mut plan = lock(&self.ledger.plan);
        plan.searches.insert(self.key);
        plan.seconds += seconds;
        plan.sampling_seconds += sampling_seconds;
        self.ledger.renew_patience();
    }

    /// A search that can be sampled is under way, so planning has no reason to give up.
    pub(crate) fn hold_patience(&self) {
        if matches!(self.ledger.role, Role::Plan { .. }) {
            self.ledger.halts_at.store(u64::MAX, Relaxed);
        }
    }

    /// Notes that the search is over. A shard halts after the last of its own.
    pub(crate) fn finish(&self) {
        let mut unfinished = lock(&self.ledger.unfinished);
        if unfinished.remove(&self.key) && unfinished.is_empty() {
            self.ledger.halts_at.store(0, Relaxed);
        } else if matches!(self.ledger.role, Role::Plan { .. })
            && self.ledger.halts_at.load(Relaxed) == u64::MAX
        {
            self.ledger.renew_patience();
        }
    }
}
