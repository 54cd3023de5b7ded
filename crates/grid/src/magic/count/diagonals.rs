//! Counting the pairs of diagonals of semi-magic squares, a batch at a time.
//!
//! A square has two or three possible diagonals on average, in no pattern. A loop over them would
//! spend most of its time on wrong guesses of its end, so they go through one long queue.

use super::partitions::{Lines, WORDS};
use super::{MOST_ORDER, Series, members};

/// Stands for the numbers that a series of a lesser order lacks.
const NO_NUMBER: u8 = 31;
/// A map from rows to columns is coded by where it takes all rows but the first, three bits each.
const CODES: usize = 1 << (3 * (MOST_ORDER - 1));
/// The squares in a batch.
const BATCH: usize = 128;
/// A power of two that holds every word of a batch.
const QUEUE: usize = (BATCH * WORDS + 1).next_power_of_two();

#[derive(Clone, Copy)]
struct Square {
    row_of: [u8; 32],
    column_of: [u8; 32],
    /// The maps of the diagonals that have been through the queue.
    seen: [u64; 2],
}

pub struct Pairs {
    /// The number of each map, by its code.
    maps: [u8; CODES],
    /// For each map, those that can be the other diagonal.
    partners: [u64; 128],
    /// The numbers of each series that can be a diagonal.
    numbers: [[u8; 8]; 512],
    squares: [Square; BATCH],
    waiting: usize,
    /// Words of diagonals, and for each its square and which word it is.
    bits: [u64; QUEUE],
    owners: [[u8; 2]; QUEUE],
    queued: usize,
    count: u64,
}

impl Pairs {
    pub fn new(order: usize) -> Box<Self> {
        let mut all: Vec<Vec<usize>> = vec![Vec::new()];
        for _ in 0..order {
            let longer = |map: &Vec<usize>| -> Vec<_> {
                let unused = (0..order).filter(|column| !map.contains(column));
                unused.map(|column| [map, &[column][..]].concat()).collect()
            };
            all = all.iter().flat_map(longer).collect();
        }
        // Partners differ by two exchanges at order 5, so even and odd maps need a word each.
        let number_of = |(index, map): (usize, &Vec<usize>)| {
            let inversions = (0..order).flat_map(|a| (0..a).filter(move |&b| map[b] > map[a]));
            if order == MOST_ORDER { 64 * (inversions.count() % 2) + index / 2 } else { index }
        };
        let numbers: Vec<_> = all.iter().enumerate().map(number_of).collect();
        let (mut maps, mut partners) = ([0; CODES], [0; 128]);
        for (&number, map) in numbers.iter().zip(&all) {
            let code: usize = (1..order).map(|row| map[row] << (3 * (row - 1))).sum();
            maps[code] = number as u8;
            for (other_number, other) in numbers.iter().zip(&all) {
                let is_paired =
                    |a: usize| (0..order).any(|b| map[a] == other[b] && map[b] == other[a]);
                let shared = (0..order).filter(|&row| map[row] == other[row]).count();
                let fits = shared == order % 2 && (0..order).all(is_paired);
                partners[number] |= u64::from(fits) << (other_number % 64);
            }
        }
        Box::new(Self {
            maps,
            partners,
            numbers: [[NO_NUMBER; 8]; 512],
            squares: [Square { row_of: [0; 32], column_of: [0; 32], seen: [0; 2] }; BATCH],
            waiting: 0,
            bits: [0; QUEUE],
            owners: [[0; 2]; QUEUE],
            queued: 0,
            count: 0,
        })
    }

    pub fn name_diagonal(&mut self, index: usize, series: Series) {
        self.numbers[index].iter_mut().zip(members(series)).for_each(|(to, it)| *to = it as u8);
    }

    /// Takes the square with these rows and columns.
    #[inline(always)]
    pub fn push(&mut self, rows: &Lines, columns: &Lines) {
        let (square, mut queued) = (self.waiting % BATCH, self.queued);
        self.squares[square] =
            Square { row_of: rows.line_of, column_of: columns.line_of, seen: [0; 2] };
        for word in 0..WORDS {
            let bits = rows.diagonals[word] & columns.diagonals[word];
            self.bits[queued % QUEUE] = bits;
            self.owners[queued % QUEUE] = [square as u8, word as u8];
            queued += usize::from(bits != 0);
        }
        (self.waiting, self.queued) = (square + 1, queued);
        if self.waiting == BATCH {
            self.drain();
        }
    }

    /// The pairs of all the squares since the last call.
    #[inline(always)]
    pub fn take_count(&mut self) -> u64 {
        self.drain();
        std::mem::take(&mut self.count)
    }

    /// Each pass takes one diagonal from every word, and keeps the words that have more.
    #[inline(always)]
    fn drain(&mut self) {
        let (mut queued, mut count) = (self.queued, 0);
        while queued > 0 {
            let mut kept = 0;
            for at in 0..queued.min(QUEUE) {
                let (bits, owner @ [square, word]) = (self.bits[at], self.owners[at]);
                let rest = bits & bits.wrapping_sub(1);
                (self.bits[kept % QUEUE], self.owners[kept % QUEUE]) = (rest, owner);
                kept += usize::from(rest != 0);

                let square = &mut self.squares[usize::from(square) % BATCH];
                let diagonal = 64 * usize::from(word) + bits.trailing_zeros() as usize;
                let mut code = 0;
                for &number in &self.numbers[diagonal % 512][..MOST_ORDER] {
                    let number = usize::from(number % 32);
                    code += usize::from(square.column_of[number]) << (3 * square.row_of[number]);
                }
                let map = usize::from(self.maps[(code >> 3) % CODES] % 128);
                count += (self.partners[map] & square.seen[map / 64]).count_ones();
                square.seen[map / 64] |= 1 << (map % 64);
            }
            queued = kept;
        }
        (self.waiting, self.queued, self.count) = (0, 0, self.count + u64::from(count));
    }
}
