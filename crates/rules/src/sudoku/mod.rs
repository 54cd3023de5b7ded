//! Sudoku of any size, with boxes or jigsaw regions, and with or without diagonals.

mod count;
mod explain;
mod formula;
mod generate;
mod grids;
mod list;
mod names;
mod puzzle;
mod shape;
mod solve;
mod step;
#[cfg(test)]
mod tests;

pub use count::{Count, Counted};
pub use explain::{Explain, Explanation};
pub use generate::{Generate, Generated, Made, Symmetry};
pub use grids::{GridCounts, Grids};
pub use list::{Answers, Line, List, Listed};
pub use names::{Candidate, Cell, Unit};
pub use puzzle::{Puzzle, Symbols};
pub use shape::{LARGEST, SMALLEST, Shape};
pub use solve::{Solution, Solve};
pub use step::{Case, Level, Step, Technique};
