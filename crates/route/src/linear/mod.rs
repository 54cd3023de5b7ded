//! Integer programmes whose rows are found as they are needed: a dual simplex, and branch and cut.
//!
//! The simplex is not trusted. Its prices are rounded, and each bound is worked out from them in
//! integers, so an error in floating point can cost time but never a wrong answer.

mod bound;
mod branch;
mod cutting;
mod factor;
mod pivot;
mod programme;
#[cfg(test)]
mod tests;

pub use bound::{Prices, UNIT};
pub use branch::branch_and_cut;
pub use cutting::{Cutter, Model, Verdict};
pub use programme::{Column, Programme, Row, State};

/// A value nearer than this to a whole number is taken for it.
pub const WHOLE: f64 = 1e-6;
