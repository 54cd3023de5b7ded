//! Leagues: how high and how low each team can still finish.
//!
//! The words *contender*, *kept*, *load* and *room* are those of `igolka_rules::league::Contest`.

mod branch;
mod flow;
mod prices;
pub mod read;
mod relax;
mod search;
pub mod show;
mod solve;
#[cfg(test)]
mod tests;
mod walk;

pub use solve::{can, table};
