//! Games in which a move takes counters from one heap: Nim, subtraction games and octal games.

mod nim;
mod octal;
mod rule;
mod table;
mod take;
#[cfg(test)]
mod tests;
mod theory;

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};
pub use nim::{Nim, NimOutcome};
pub use octal::{Code, Octal, OctalOutcome};
pub use rule::{Removal, Rule};
pub use table::{Period, Table, Tally};
pub use take::{MOST_AMOUNTS, Take, TakeOutcome};
pub use theory::{MOST_MOVES, Position, Theory, VALUES_LISTED};

use crate::{Count, ensure};

/// The most digits of a heap.
pub const MOST_DIGITS: usize = 10_000;
/// Enough for every number of [`MOST_DIGITS`] digits.
const MOST_BITS: u64 = 33_220;

/// A move, written `3:1` if it leaves 1 in the third heap, and `3:1+4` if it splits what is left.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Move {
    /// Which heap, counted from 1.
    pub pile: usize,
    /// What is left of it; after a split, the larger part.
    pub left: Count,
    /// The smaller part after a split, and otherwise 0.
    pub split: Count,
}

impl Move {
    /// The move that leaves these two parts, of which either may be empty.
    pub fn new(pile: usize, first: Count, second: Count) -> Self {
        let (left, split) = if first < second { (second, first) } else { (first, second) };
        Self { pile, left, split }
    }

    /// How many counters it takes, if there is such a heap and it has enough.
    pub fn taken(&self, heaps: &[Count]) -> Option<Count> {
        let (heap, left) = (&heaps.get(self.pile.checked_sub(1)?)?.0, &self.left.0 + &self.split.0);
        (*heap >= left).then(|| Count(heap - left))
    }

    /// How many heaps it leaves in place of one.
    #[doc(hidden)]
    pub fn parts(&self) -> usize {
        [&self.left, &self.split].into_iter().filter(|part| part.0.bits() > 0).count()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            2 => write!(f, "{}:{}+{}", self.pile, self.split, self.left),
            _ => write!(f, "{}:{}", self.pile, self.left),
        }
    }
}

impl FromStr for Move {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let read = || {
            let (pile, parts) = text.split_once(':')?;
            let (first, second) = parts.split_once('+').unwrap_or((parts, "0"));
            let part = |text: &str| text.trim().parse().ok();
            Some(Self::new(pile.trim().parse().ok()?, part(first)?, part(second)?))
        };
        read().ok_or_else(|| message!("heaps-bad-move"))
    }
}

crate::stored_as_text!(Move);

fn validate_heaps(heaps: &[Count], most: usize) -> Result<(), Message> {
    ensure!(heaps.len() <= most, message!("heaps-too-many", most = most));
    ensure!(
        heaps.iter().all(|heap| heap.0.bits() <= MOST_BITS),
        message!("heaps-too-large", most = MOST_DIGITS)
    );
    Ok(())
}
