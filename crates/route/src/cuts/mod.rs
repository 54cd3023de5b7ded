//! Small cuts and odd cuts in the graph of a fractional solution.

mod flow;
mod parity;

pub use flow::Flow;
pub use parity::odd_cuts;

/// Two ends and a value.
pub type Weighted = (u32, u32, f64);

/// A smaller value is no edge.
pub const FAINT: f64 = 1e-7;
