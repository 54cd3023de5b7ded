//! What a move may do to a heap, and the nim-values that follow from it.

use super::Period;

/// The most options that the checker looks at to recompute nim-values.
const MOST_STEPS: usize = 120_000_000;
/// What a heap costs it beside its options.
const STEPS_FOR_HEAP: usize = 8;

/// A number of counters that a move may take.
#[derive(Clone, Copy, Debug)]
pub struct Removal {
    /// How many.
    pub amount: usize,
    /// An octal digit, whose bit `k` allows the move to leave `k` heaps.
    pub digit: u8,
}

impl Removal {
    /// Whether it may leave this many heaps.
    pub fn may_leave(self, parts: usize) -> bool {
        self.digit >> parts & 1 == 1
    }
}

/// The moves of a subtraction game or an octal game, by increasing amount.
#[derive(Clone, Debug)]
pub struct Rule(pub Vec<Removal>);

impl Rule {
    /// The largest amount.
    pub fn reach(&self) -> usize {
        self.0.last().map_or(0, |removal| removal.amount)
    }

    /// How many of the amounts may split a heap.
    pub fn splits(&self) -> usize {
        self.0.iter().filter(|removal| removal.may_leave(2)).count()
    }

    /// Whether a move may take this amount and leave this many heaps.
    pub fn allows(&self, amount: u128, parts: usize) -> bool {
        let found = self.0.binary_search_by_key(&amount, |removal| removal.amount as u128);
        found.is_ok_and(|index| self.0[index].may_leave(parts))
    }

    /// Shows `visit` the smaller and the larger part that each move leaves of a heap, as far as the
    /// smaller is at most `widest`. A part may be empty.
    pub fn each_option(&self, heap: usize, widest: usize, mut visit: impl FnMut(usize, usize)) {
        for removal in self.0.iter().take_while(|removal| removal.amount <= heap) {
            let rest = heap - removal.amount;
            if removal.may_leave(rest.min(1)) {
                visit(0, rest);
            }
            if removal.may_leave(2) {
                (1..widest.min(rest / 2) + 1).for_each(|part| visit(part, rest - part));
            }
        }
    }

    /// The nim-values of the first heaps, by their definition: each is the least number that is not
    /// the value of an option, and two heaps have the exclusive or of their values.
    pub fn values(&self, length: usize) -> Vec<u32> {
        let mut values: Vec<u32> = Vec::with_capacity(length);
        // For each value, the last heap that has it as an option.
        let mut seen_at = vec![usize::MAX; 2];
        for heap in 0..length {
            self.each_option(heap, heap, |a, b| seen_at[(values[a] ^ values[b]) as usize] = heap);
            let value = seen_at.iter().take_while(|&&last| last == heap).count();
            seen_at.resize(seen_at.len().max(2 * (value + 1).next_power_of_two()), usize::MAX);
            values.push(value as u32);
        }
        values
    }

    /// Whether the checker will recompute this many values.
    pub fn affords(&self, length: usize) -> bool {
        let options = (self.splits().saturating_mul(length) / 4).saturating_add(self.0.len());
        options.saturating_add(STEPS_FOR_HEAP).saturating_mul(length) <= MOST_STEPS
    }

    /// The theorem by which a period goes on for ever.
    pub fn theorem(&self) -> &'static str {
        if self.splits() > 0 { "guy-smith" } else { "repeated-window" }
    }

    /// How many values must keep to a period for the theorem to apply.
    ///
    /// `guy-smith`: past this, the larger part of any split is a whole period beyond the start, so a
    /// heap has the same options as the one a period below it. `repeated-window`: without splits, a
    /// value depends only on the [`Self::reach`] values before it.
    pub fn proof_length(&self, Period { start, length }: Period) -> usize {
        match self.splits() {
            0 => start.saturating_add(length).saturating_add(self.reach() + 1),
            _ => start.max(1).saturating_add(length).saturating_mul(2).saturating_add(self.reach()),
        }
    }
}
