//! Puzzles on grids of numbers.

pub mod fifteen;
pub mod latin;
pub mod magic;
pub mod mines;
mod squares;
pub mod sudoku;
