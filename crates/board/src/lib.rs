//! Chess pieces on a board: the solvers, and how their answers are told and drawn.
//!
//! What is true is said by `igolka_rules::board`; nothing here is trusted.

mod arena;
mod armies;
mod attacks;
pub mod colour;
mod count;
mod dominate;
pub mod graph;
mod independent;
mod lines;
mod list;
pub mod placing;
mod scene;
pub mod sequence;
mod solver;
mod standing;
pub mod swap;
pub mod table;
#[cfg(test)]
mod tests;
mod words;

pub use armies::{cover, crowd, peace};
pub use list::list;
pub use scene::figure;
