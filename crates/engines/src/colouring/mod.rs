//! The fewest colours with which joined vertices differ.
//!
//! A colouring is a list with each vertex's colour, counted from 0. One number of colours at a time
//! is attempted: by tabu search, branch and bound, a SAT solver and an exact cover, which take turns.

mod attempt;
mod branch;
mod clauses;
mod cliques;
mod greedy;
mod optimise;
mod tabu;
#[cfg(test)]
mod tests;
mod tiling;
mod walker;

use crate::ledger::{Stored, Words};
pub use greedy::{first_fit, quick, two_colours};
pub use optimise::{Optimum, Start, optimise};

/// Marks a vertex that has no colour yet.
const NONE: u32 = u32::MAX;

/// The method that found a colouring or showed that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Tabu search.
    Walk,
    /// Branch and bound.
    Search,
    /// The SAT solver.
    Clauses,
    /// An exact cover by whole colour classes.
    Tiling,
}

impl Stored for Method {
    fn write(&self, words: &mut Words) {
        words.push(*self as u64);
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        let method = u64::read(words)?;
        [Self::Walk, Self::Search, Self::Clauses, Self::Tiling]
            .into_iter()
            .find(|&it| it as u64 == method)
    }
}

/// A method's last word on one number of colours: a colouring, or that there is none.
type Verdict = Option<Vec<u32>>;

/// One more than the highest colour.
pub fn used(colouring: &[u32]) -> usize {
    colouring.iter().max().map_or(0, |&last| last as usize + 1)
}

/// Closes the gaps among the colours, and numbers them as they first appear.
pub fn compacted(mut colouring: Vec<u32>) -> Vec<u32> {
    let (mut names, mut next) = (vec![NONE; used(&colouring)], 0);
    for colour in &mut colouring {
        let name = &mut names[*colour as usize];
        if *name == NONE {
            (*name, next) = (next, next + 1);
        }
        *colour = *name;
    }
    colouring
}

/// Gives vertices colours of their own until `colours` are used, or each vertex has one.
pub fn spread(mut colouring: Vec<u32>, colours: usize) -> Vec<u32> {
    let mut next = used(&colouring);
    let mut seen = vec![false; next];
    for colour in &mut colouring {
        if std::mem::replace(&mut seen[*colour as usize], true) && next < colours {
            (*colour, next) = (next as u32, next + 1);
        }
    }
    colouring
}
