//! Satisfiability, by CaDiCaL: as a method of search, and as a source of LRAT proofs.

mod cubes;
mod refute;
mod solver;
mod trace;

pub use refute::{Unrefuted, refute, refute_with};
pub use solver::Solver;
