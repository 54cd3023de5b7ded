//! Packing: the fullest load, the most valuable one, and the fewest bins.

mod amount;
mod bins;
mod fill;
mod item;
mod knapsack;
mod load;
#[cfg(test)]
mod tests;

pub use amount::Amount;
pub use bins::{Bins, Weights};
pub use fill::Fill;
pub use item::{Item, MOST_PIECES, MOST_UNITS, Whole, bundles};
pub use knapsack::{Knapsack, Toll};
pub use load::{Load, Loading};
