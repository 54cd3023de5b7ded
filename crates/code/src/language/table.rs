//! The short grams of a model, laid out for inner loops: two loads and no branch.

use super::grams::{Gram, Grams, LEAF, UNKNOWN};

/// The cost of each letter after each run of letters of one length.
pub struct Table {
    symbols: usize,
    /// For each context, the row of its longest end that the model lists.
    rows: Vec<u16>,
    costs: Vec<u8>,
}

impl Table {
    /// For grams of `length` letters, from 1 to 5. It takes a few milliseconds.
    pub fn new(grams: &Grams, length: usize) -> Self {
        Self::over(grams, length, grams.symbols())
    }

    /// The same with one more symbol, the last, that stands for an unknown letter. What follows it
    /// is scored as the start of a text.
    pub fn with_blank(grams: &Grams, length: usize) -> Self {
        Self::over(grams, length, grams.symbols() + 1)
    }

    fn over(grams: &Grams, length: usize, symbols: usize) -> Self {
        let mut table = Self { symbols, rows: vec![0], costs: vec![UNKNOWN; symbols] };
        // The letters that each row lists. A longer context can list no others.
        let mut listed = vec![(1_u64 << grams.symbols()) - 1];
        let mut contexts = vec![(Gram::default(), 0, 0_i8)];
        for level in 0..length {
            if level > 0 {
                table.rows = table.rows.repeat(symbols);
            }
            for (context, number, backoff) in std::mem::take(&mut contexts) {
                let Ok(row) = u16::try_from(listed.len()) else { break };
                let shorter = usize::from(std::mem::replace(&mut table.rows[number], row));
                table.costs.extend_from_within(shorter * symbols..(shorter + 1) * symbols);
                let mut letters = 0;
                for (letter, cost) in
                    table.costs[usize::from(row) * symbols..].iter_mut().enumerate()
                {
                    *cost = cost.saturating_add_signed(backoff);
                    let gram = context.then(letter as u8);
                    let may_be_listed = listed[shorter] >> letter & 1 == 1;
                    if let Some((own, backoff)) = may_be_listed.then(|| grams.find(gram)).flatten()
                    {
                        (*cost, letters) = (own, letters | 1 << letter);
                        if backoff != LEAF && level + 1 < length {
                            contexts.push((gram, number * symbols + letter, backoff));
                        }
                    }
                }
                listed.push(letters);
            }
        }
        table
    }

    /// How many letters there are, with the space if it is one.
    pub fn symbols(&self) -> usize {
        self.symbols
    }

    /// The cost of a letter after a context, which is its letters read as a number.
    #[inline]
    pub fn cost(&self, context: usize, letter: usize) -> u8 {
        self.costs[usize::from(self.rows[context]) * self.symbols + letter]
    }

    /// The cost of each letter after a context.
    #[inline]
    pub fn row(&self, context: usize) -> &[u8] {
        &self.costs[usize::from(self.rows[context]) * self.symbols..][..self.symbols]
    }

    /// The cost of the last letter of each gram, by the gram read as a number.
    pub fn flattened(&self) -> Vec<u8> {
        let mut costs = Vec::with_capacity(self.rows.len() * self.symbols);
        (0..self.rows.len()).for_each(|context| costs.extend_from_slice(self.row(context)));
        costs
    }
}
