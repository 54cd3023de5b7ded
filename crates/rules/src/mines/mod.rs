//! Minesweeper: what a position says about its mines, and how often a player wins.

mod play;
mod position;
mod solve;
#[cfg(test)]
mod tests;

pub use play::{Level, Play, Record, Start, Tally};
pub use position::{Cell, MOST_CELLS, Position, Seen, around};
pub use solve::{Analysis, Clash, Click, Reason, Solve};
