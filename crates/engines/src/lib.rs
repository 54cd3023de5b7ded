//! Search that knows no puzzle.
//!
//! Work is counted in *ticks*, each about a nanosecond of one core. Engines take turns by ticks and
//! never by the clock, so one thread and one seed give the same result on every run.

mod bits;
mod budget;
pub mod colouring;
pub mod cover;
mod cpu;
mod elimination;
mod frontier;
mod indexed_set;
pub mod ledger;
mod lists;
mod machine;
pub mod matching;
pub mod order;
pub mod packing;
pub mod sat;
pub mod shard;
pub mod states;
pub mod subset;
pub mod threads;
mod walk;

pub use bits::Bits;
pub use budget::{Budget, Progress, Stage, Stop};
pub use cpu::Cpu;
pub use indexed_set::IndexedSet;
pub use lists::{Lists, Relation};

/// The ticks in a millisecond.
pub const MILLISECOND: u64 = 1_000_000;
/// The ticks in a second.
pub const SECOND: u64 = 1_000 * MILLISECOND;
