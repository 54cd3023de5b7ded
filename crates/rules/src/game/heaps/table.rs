//! Nim-values of heaps of any size, and who wins a sum of heaps.

use num_bigint::BigUint;

/// From the heap `start` on, the nim-values repeat every `length` heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first heap that keeps to it.
    pub start: usize,
    /// At least 1.
    pub length: usize,
}

/// The nim-values of the first heaps, and their period if one is proved.
#[derive(Clone, Debug)]
pub struct Table {
    /// From the empty heap on. They hold a whole period.
    pub values: Vec<u32>,
    /// How they go on.
    pub period: Option<Period>,
}

impl Table {
    /// The value of a heap, which must be in the table unless there is a period.
    pub fn value(&self, heap: usize) -> u32 {
        match self.period {
            Some(Period { start, length }) if heap >= self.values.len() => {
                self.values[start + (heap - start) % length]
            }
            _ => self.values[heap],
        }
    }

    /// The heap itself, or one a whole number of periods smaller but no smaller than `floor`, which
    /// must be past the period's start. None if the table does not reach it.
    pub fn folded(&self, heap: &BigUint, floor: usize) -> Option<usize> {
        match self.period {
            Some(period) if *heap > floor.into() => {
                usize::try_from((heap - floor) % period.length + floor).ok()
            }
            Some(_) => usize::try_from(heap).ok(),
            None => usize::try_from(heap).ok().filter(|&heap| heap < self.values.len()),
        }
    }

    /// The value of a heap of any size, if the table reaches it.
    pub fn value_of(&self, heap: &BigUint) -> Option<u32> {
        self.folded(heap, self.values.len()).map(|heap| self.value(heap))
    }
}

/// What decides a position of several heaps.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// The exclusive or of their values.
    pub sum: u32,
    /// How many of the values are above 1.
    large: usize,
}

impl Tally {
    /// For heaps of these values.
    pub fn of(values: &[u32]) -> Self {
        let large = values.iter().filter(|&&value| value > 1).count();
        Self { sum: values.iter().fold(0, |sum, value| sum ^ value), large }
    }

    /// After a move that turns the value `old` into `new`.
    #[must_use]
    pub fn after(self, old: u32, new: u32) -> Self {
        let large = self.large - usize::from(old > 1) + usize::from(new > 1);
        Self { sum: self.sum ^ old ^ new, large }
    }

    /// `sprague-grundy`: the mover loses just if the sum is 0. `ferguson`, for subtraction games
    /// only: misère play is the same, but with no value above 1 the mover loses just if it is 1.
    pub fn is_lost(self, misere: bool) -> bool {
        self.sum == u32::from(misere && self.large == 0)
    }
}
