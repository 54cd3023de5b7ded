//! What a solver may spend, and how it tells of its progress.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::Cpu;
use crate::ledger::{Entry, Ledger, Naming, Role};
use crate::threads::lock;

const MOST_THREADS: usize = 1024;
const MEMORY_IF_UNKNOWN: u64 = 4 << 30;

/// The time, memory and threads that a solver may use.
///
/// Clones share their cancellation and progress, so another thread can watch or stop a solver.
#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    memory: u64,
    threads: usize,
    seed: u64,
    cpu: Cpu,
    quiet: bool,
    ledger: Option<Arc<Ledger>>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    progress: Mutex<Progress>,
}

/// Why a solver gave up before it had an exact answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The deadline passed.
    Time,
    /// [`Budget::cancel`] was called, or the reader of a listing had enough.
    Interrupt,
    /// The only method that could finish needs more memory.
    Memory,
    /// No exact method reaches an instance this large.
    Size,
}

/// How far a running solver has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// The value of the best solution so far.
    pub best: Option<usize>,
    /// No solution is better than this.
    pub bound: Option<usize>,
    /// An estimate of the time that the running search still needs.
    pub seconds_left: Option<f64>,
    /// The share of the stage that is done, from 0 to 1, where that is known.
    pub done: Option<f64>,
}

/// A step of solving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Looking for the best solution and its proof.
    #[default]
    Solving,
    /// Counting the solutions.
    Counting,
    /// Counting the symmetric solutions.
    Classifying,
    /// Listing the solutions.
    Listing,
    /// Making an LRAT proof.
    Proving,
    /// Checking a stored LRAT proof.
    Checking,
    /// Building a database that later runs will reuse.
    Building,
}

impl Default for Budget {
    /// No time limit, all cores, half of the memory and a fixed seed.
    fn default() -> Self {
        Self {
            deadline: None,
            memory: crate::machine::memory().map_or(MEMORY_IF_UNKNOWN, |bytes| bytes / 2),
            threads: std::thread::available_parallelism().map_or(1, NonZero::get),
            seed: 1,
            cpu: Cpu::detect(),
            quiet: false,
            ledger: None,
            shared: Arc::default(),
        }
    }
}

impl Budget {
    /// Stops solvers this long from now; they answer with the best so far.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..self }
    }

    /// Keeps solvers within about this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Uses this many threads, from 1 to 1024. Values and counts never depend on it.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MOST_THREADS), ..self }
    }

    /// Seeds the random choices, which decide the witness but not the value.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Makes every solver that runs on this budget answer with its best so far.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }

    /// The latest report of the solver that runs on this budget.
    pub fn progress(&self) -> Progress {
        *lock(&self.shared.progress)
    }
}

/// The solvers' side, which is no part of igolka's public interface.
#[doc(hidden)]
impl Budget {
    #[must_use]
    pub fn with_cpu(self, cpu: Cpu) -> Self {
        Self { cpu, ..self }
    }

    /// Leaves out memory that the caller holds itself.
    #[must_use]
    pub fn less_memory(&self, bytes: usize) -> Self {
        self.clone().with_memory(self.memory.saturating_sub(bytes as u64))
    }

    /// Allows one part in `parts` of the time that is left.
    #[must_use]
    pub fn with_share_of_time(&self, parts: u32) -> Self {
        let now = Instant::now();
        let share =
            |deadline: Instant| now + deadline.saturating_duration_since(now) / parts.max(1);
        Self { deadline: self.deadline.map(share), ..self.clone() }
    }

    #[must_use]
    pub(crate) fn with_no_time(&self) -> Self {
        self.clone().with_time_limit(Duration::ZERO)
    }

    /// For a part of the work, whose progress would mislead.
    #[must_use]
    pub fn quiet(&self) -> Self {
        Self { quiet: true, ..self.clone() }
    }

    #[must_use]
    pub fn with_ledger(&self, ledger: Option<Arc<Ledger>>) -> Self {
        Self { ledger, ..self.clone() }
    }

    #[must_use]
    pub fn without_deadline(&self) -> Self {
        Self { deadline: None, ..self.clone() }
    }

    /// The place of a search or a note in the ledger, if there is one.
    pub fn entry(&self, name: impl FnOnce(Naming) -> Naming) -> Option<Entry> {
        self.ledger.as_ref().map(|ledger| Entry::new(ledger, name(Naming::default())))
    }

    /// Whether the run is for its searches, and its answer will be thrown away. It should then
    /// begin no search that only improves the bound of a run that is cut short.
    pub fn is_rehearsal(&self) -> bool {
        self.ledger.as_ref().is_some_and(|ledger| ledger.role != Role::Keep)
    }

    /// Marks an estimate as an upper one: another method was racing a search that it sampled.
    pub(crate) fn note_rival(&self) {
        self.ledger.iter().for_each(|ledger| ledger.note_rival());
    }

    /// Leaves out of an estimate some time that a real run would not take.
    pub(crate) fn discount(&self, time: Duration) {
        self.ledger.iter().for_each(|ledger| ledger.discount(time));
    }

    pub fn check(&self) -> Result<(), Stop> {
        let is_halted = self.ledger.as_ref().is_some_and(|ledger| ledger.is_halted());
        if is_halted || self.shared.cancelled.load(Ordering::Relaxed) {
            Err(Stop::Interrupt)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    pub fn report(&self, update: impl FnOnce(&mut Progress)) {
        if !self.quiet {
            update(&mut lock(&self.shared.progress));
        }
    }

    pub fn begin(&self, stage: Stage) {
        self.report(|progress| {
            let known = if stage == Stage::Solving { Progress::default() } else { *progress };
            *progress = Progress { stage, seconds_left: None, ..known };
        });
    }

    pub fn has_deadline(&self) -> bool {
        self.deadline.is_some()
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn memory(&self) -> usize {
        usize::try_from(self.memory).unwrap_or(usize::MAX)
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn cpu(&self) -> Cpu {
        self.cpu
    }
}
