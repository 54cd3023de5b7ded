//! Minesweeper: exact counts and probabilities, and a player.

mod clash;
mod diagram;
mod endgame;
mod field;
mod guess;
mod odds;
mod play;
pub mod read;
pub mod show;
mod solve;
mod sums;
#[cfg(test)]
mod tests;
mod weight;

pub use play::play;
pub use solve::solve;
