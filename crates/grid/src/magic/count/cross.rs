//! One part of the count: all the squares with a given row and column through the pivot.

use super::diagonals::Pairs;
use super::partitions::{Lines, Partition, Side, WORDS};
use super::{MOST_ORDER, Series, members};

/// More than a counter ever holds.
pub const BYTES: usize = 2 << 20;

pub struct Counter {
    order: usize,
    pairs: Box<Pairs>,
    sides: [Side; 2],
    columns: Vec<Lines>,
    /// For each number and each column but the first, the partitions that put the one in the other.
    placed: Vec<u64>,
    /// For each row, the partitions into columns that it crosses.
    crossed: Vec<u64>,
    /// The partitions that all of the present rows cross.
    found: Vec<u32>,
}

impl Counter {
    pub fn new(order: usize) -> Self {
        let (sides, columns, placed, crossed, found) = Default::default();
        Self { order, pairs: Pairs::new(order), sides, columns, placed, crossed, found }
    }

    /// The unordered pairs of diagonals, summed over all the ways to finish the rows and columns.
    #[inline(always)]
    pub fn pairs_of_diagonals(&mut self, series: &[Series], row: Series, column: Series) -> u64 {
        let mut holding = [[0; WORDS]; 32];
        let meets_both =
            |set: &&Series| (*set & row).count_ones() == 1 && (*set & column).count_ones() == 1;
        for (index, &set) in series.iter().filter(meets_both).enumerate() {
            members(set).for_each(|number| holding[number][index / 64] |= 1 << (index % 64));
            self.pairs.name_diagonal(index, set);
        }
        self.sides[0].fill(series, [row, column], &holding);
        self.sides[1].fill(series, [column, row], &holding);
        let words = self.index_columns(row, column);

        for index in 0..self.sides[0].partitions.len() {
            let partition = self.sides[0].partitions[index];
            let found = self.find_columns(partition, words);
            let rows = self.sides[0].described(partition, self.order);
            for &columns in &self.found[..found] {
                self.pairs.push(&rows, &self.columns[columns as usize]);
            }
        }
        self.pairs.take_count()
    }

    /// Fills `columns` and `crossed`, and returns the words in a set of partitions.
    #[inline(always)]
    fn index_columns(&mut self, row: Series, column: Series) -> usize {
        let (count, others) = (self.sides[1].partitions.len(), self.order - 1);
        let words = count.div_ceil(64);
        self.columns.clear();
        self.placed.clear();
        self.placed.resize(32 * MOST_ORDER * words, 0);
        self.found.resize(count, 0);
        for index in 0..count {
            let (side, partition) = (&self.sides[1], self.sides[1].partitions[index]);
            self.columns.push(side.described(partition, self.order));
        }
        // Many partitions share a column, so they are noted by column, and then by number.
        self.crossed.clear();
        self.crossed.resize(self.sides[1].lines.len() * words, 0);
        for (index, partition) in self.sides[1].partitions.iter().enumerate() {
            for &line in &partition[..others] {
                self.crossed[usize::from(line) * words + index / 64] |= 1 << (index % 64);
            }
        }
        for (&line, holders) in self.sides[1].lines.iter().zip(self.crossed.chunks(words.max(1))) {
            let column = (row & !column & ((line & row) - 1)).count_ones() as usize + 1;
            for number in members(line) {
                let placed = &mut self.placed[(number * MOST_ORDER + column) * words..][..words];
                placed.iter_mut().zip(holders).for_each(|(placed, holders)| *placed |= holders);
            }
        }
        self.crossed.clear();
        self.crossed.resize(self.sides[0].lines.len() * words, u64::MAX);
        let mut met = vec![0; words];
        for (&row, crossed) in self.sides[0].lines.iter().zip(self.crossed.chunks_mut(words.max(1)))
        {
            for column in 1..=others {
                met.fill(0);
                for number in members(row) {
                    let placed = &self.placed[(number * MOST_ORDER + column) * words..][..words];
                    met.iter_mut().zip(placed).for_each(|(met, placed)| *met |= placed);
                }
                crossed.iter_mut().zip(&met).for_each(|(crossed, met)| *crossed &= met);
            }
        }
        words
    }

    /// Fills `found`, and returns its length. If all rows but one cross the columns, so does that.
    #[inline(always)]
    fn find_columns(&mut self, rows: Partition, words: usize) -> usize {
        let set =
            |at: usize| &self.crossed[usize::from(rows[at % (self.order - 1)]) * words..][..words];
        let (first, second, third, mut found) = (set(0), set(1), set(2), 0);
        for start in (0..words).step_by(64) {
            let common = |word: usize| first[word] & second[word] & third[word];
            let block = start..words.min(start + 64);
            let mut filled =
                block.fold(0, |bits, word| bits | u64::from(common(word) != 0) << (word % 64));
            let mut seen = 0;
            // One loop over all the words' bits has one branch to guess, and not one a word.
            while filled != 0 {
                let word = start + filled.trailing_zeros() as usize;
                let bits = common(word) & !seen;
                self.found[found] = 64 * word as u32 + bits.trailing_zeros();
                found += 1;
                let is_last = u64::from(bits & (bits - 1) == 0);
                seen = (bits ^ (bits - 1)) & is_last.wrapping_sub(1);
                filled &= filled - is_last;
            }
        }
        found
    }
}
