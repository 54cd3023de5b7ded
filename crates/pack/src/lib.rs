//! Packing: the readers, the solvers, and how their answers are told and drawn.
//!
//! What is true is said by `igolka_rules::pack`; nothing here is trusted.

pub mod bins;
mod knapsack;
pub mod load;
pub mod read;
pub mod show;
mod subset;
#[cfg(test)]
mod tests;
