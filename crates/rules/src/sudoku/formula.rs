//! A puzzle as a formula. Variable `size * cell + digit` says that the cell holds the digit.

use igolka_messages::Message;

use super::Puzzle;
use crate::proof::{Cnf, Literal};

/// It has a solution if the puzzle has one other than `except`.
pub(super) fn formula(puzzle: &Puzzle, except: Option<&[u8]>) -> Result<Cnf, Message> {
    let (size, mut cnf) = (puzzle.size(), Cnf::default());
    let holds = cnf.fresh(size * size * size);
    let mut exactly_one = |literals: &[Literal]| {
        cnf.add(literals.iter().copied());
        cnf.at_most_one(literals);
    };
    holds.chunks(size).for_each(&mut exactly_one);
    for (_, cells) in puzzle.shape().units() {
        for digit in 0..size {
            exactly_one(&cells.iter().map(|at| holds[size * at + digit]).collect::<Vec<_>>());
        }
    }
    for (index, &literal) in holds.iter().enumerate() {
        if puzzle.allowed(index / size) >> (index % size) & 1 == 0 {
            cnf.add([-literal]);
        }
    }
    if let Some(solution) = except {
        let cells = holds.chunks(size).zip(solution);
        cnf.add(cells.map(|(cell, &digit)| -cell[usize::from(digit) - 1]));
    }
    cnf.finish()
}
