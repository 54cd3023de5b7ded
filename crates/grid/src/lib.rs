//! Puzzles on grids of numbers.

pub mod fifteen;
pub mod latin;
pub mod magic;
mod squares;
pub mod sudoku;
