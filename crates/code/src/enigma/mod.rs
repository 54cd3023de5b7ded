//! Breaking Enigma: by Rejewski's catalogue, by the bombe, and from ciphertext alone.
//!
//! All three go through the rotors' settings. At each, the machine without its plugboard is one
//! permutation a letter, its *row*, and what is left to find is the plugboard.

mod belief;
mod bombe;
mod climb;
mod crack;
mod deduce;
mod diagram;
mod finish;
mod frame;
mod lanes;
mod menu;
mod rejewski;
mod rounds;
mod screen;
pub mod show;
#[cfg(test)]
mod tests;
mod tongue;

pub use bombe::bombe;
pub use crack::crack;
pub use rejewski::rejewski;
