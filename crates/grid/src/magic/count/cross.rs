//! One part of the count: all the squares with a given row and column through the pivot.

use std::array::from_fn;

use super::partitions::{Diagonals, Partition, Side, WORDS};
use super::{MOST_ORDER, Series, members};

/// More than a counter ever holds.
pub const BYTES: usize = 2 << 20;
/// Stands for the numbers that a series of a lesser order lacks.
const NO_NUMBER: u8 = 31;
/// A map from rows to columns is coded by where it takes all rows but the first, three bits each.
const CODES: usize = 1 << (3 * (MOST_ORDER - 1));

/// A partition, as the count needs it.
struct Lines {
    /// The diagonals that meet each of its lines.
    diagonals: Diagonals,
    /// The line of each number, from 0 for the one through the pivot.
    line_of: [u8; 32],
}

pub struct Counter {
    order: usize,
    /// The number of each map, by its code.
    maps: Box<[u8; CODES]>,
    /// For each map, those that can be the other diagonal.
    partners: [u128; 128],
    sides: [Side; 2],
    /// The numbers of each series that can be a diagonal.
    diagonals: Box<[[u8; MOST_ORDER]; 64 * WORDS]>,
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
        let mut all: Vec<Vec<usize>> = vec![Vec::new()];
        for _ in 0..order {
            let longer = |map: &Vec<usize>| -> Vec<_> {
                let unused = (0..order).filter(|column| !map.contains(column));
                unused.map(|column| [map, &[column][..]].concat()).collect()
            };
            all = all.iter().flat_map(longer).collect();
        }
        let (mut maps, mut partners) = (Box::new([0; CODES]), [0; 128]);
        for (number, map) in all.iter().enumerate() {
            let code: usize = (1..order).map(|row| map[row] << (3 * (row - 1))).sum();
            maps[code] = number as u8;
            for (other_number, other) in all.iter().enumerate() {
                let are_paired =
                    |a: usize| (0..order).any(|b| map[a] == other[b] && map[b] == other[a]);
                let shared = (0..order).filter(|&row| map[row] == other[row]).count();
                let fits = shared == order % 2 && (0..order).all(are_paired);
                partners[number] |= u128::from(fits) << other_number;
            }
        }
        let diagonals = Box::new([[NO_NUMBER; MOST_ORDER]; 64 * WORDS]);
        let (sides, columns, placed, crossed, found) = Default::default();
        Self { order, maps, partners, sides, diagonals, columns, placed, crossed, found }
    }

    /// The unordered pairs of diagonals, summed over all the ways to finish the rows and columns.
    #[inline(always)]
    pub fn pairs_of_diagonals(&mut self, series: &[Series], row: Series, column: Series) -> u64 {
        let mut holding = [[0; WORDS]; 32];
        let meets_both =
            |set: &&Series| (*set & row).count_ones() == 1 && (*set & column).count_ones() == 1;
        for (index, &set) in series.iter().filter(meets_both).enumerate() {
            for (place, number) in members(set).enumerate() {
                holding[number][index / 64] |= 1 << (index % 64);
                self.diagonals[index][place] = number as u8;
            }
        }
        self.sides[0].fill(series, [row, column], &holding);
        self.sides[1].fill(series, [column, row], &holding);
        let words = self.index_columns();

        let mut pairs = 0;
        for index in 0..self.sides[0].partitions.len() {
            let partition = self.sides[0].partitions[index];
            let found = self.find_columns(partition, words);
            let rows = self.lines(0, partition);
            let weights = rows.line_of.map(|row| (1u16 << (3 * row)) >> 3);
            for &columns in &self.found[..found] {
                pairs += self.pairs(&rows.diagonals, &weights, &self.columns[columns as usize]);
            }
        }
        pairs
    }

    #[inline(always)]
    fn lines(&self, side: usize, partition: Partition) -> Lines {
        let side = &self.sides[side];
        let (mut diagonals, mut line_of) = ([u64::MAX; WORDS], [0; 32]);
        for (&line, place) in partition[..self.order - 1].iter().zip(1..) {
            let (mut set, met) = (side.lines[usize::from(line)], &side.met[usize::from(line)]);
            diagonals = from_fn(|word| diagonals[word] & met[word]);
            for _ in 0..self.order {
                line_of[set.trailing_zeros() as usize % 32] = place;
                set &= set - 1;
            }
        }
        Lines { diagonals, line_of }
    }

    /// Fills `columns` and `crossed`, and returns the words in a set of partitions.
    #[inline(always)]
    fn index_columns(&mut self) -> usize {
        let (count, others) = (self.sides[1].partitions.len(), self.order - 1);
        let words = count.div_ceil(64);
        self.columns.clear();
        self.placed.clear();
        self.placed.resize(32 * MOST_ORDER * words, 0);
        self.found.resize(count + 2, 0);
        for index in 0..count {
            let lines = self.lines(1, self.sides[1].partitions[index]);
            for (number, &column) in lines.line_of[..self.order * self.order].iter().enumerate() {
                let start = (number * MOST_ORDER + usize::from(column)) * words;
                self.placed[start + index / 64] |= 1 << (index % 64);
            }
            self.columns.push(lines);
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

    #[inline(always)]
    fn pairs(&self, diagonals: &Diagonals, weights: &[u16; 32], columns: &Lines) -> u64 {
        let mut common: Diagonals = from_fn(|word| diagonals[word] & columns.diagonals[word]);
        let mut filled =
            (0..WORDS).fold(0, |bits, word| bits | u32::from(common[word] != 0) << word);
        let (mut seen, mut pairs) = (0u128, 0);
        while filled != 0 {
            let word = filled.trailing_zeros() as usize;
            let bits = common[word];
            common[word] = bits & (bits - 1);
            filled &= filled - u32::from(bits & (bits - 1) == 0);
            let mut code = 0;
            for number in self.diagonals[64 * word + bits.trailing_zeros() as usize] {
                let number = usize::from(number % 32);
                code += usize::from(weights[number]) * usize::from(columns.line_of[number]);
            }
            let map = self.maps[code % CODES] % 128;
            pairs += (self.partners[usize::from(map)] & seen).count_ones();
            seen |= 1 << map;
        }
        pairs.into()
    }
}
