//! A position of the search as 31 words, and stacks of them.
//!
//! A word holds the cells of one band. The spare bit above each row stops a borrow.
//!
//! ```text
//! bit   29 28........20  19 18........10   9 8..........0
//!        0   third row    0  second row    0   first row
//! ```

use super::Grid;
use super::lanes::{Lanes, WIDEST};

/// The first cell of each row.
pub const ROWS: u32 = 1 | 1 << 10 | 1 << 20;
pub const SPARE: u32 = ROWS << 9;
pub const BAND: u32 = ROWS * 0o777;

/// Word `3 * digit + band` is where that digit may stand.
pub type Node<L> = [L; WORDS];
/// Three words: the cells that have more than one candidate.
pub const OPEN: usize = 27;
/// The puzzle's place in the batch.
pub const PUZZLE: usize = 30;
const WORDS: usize = 31;

/// Nodes stored word by word, so that a vector takes one word of neighbouring nodes.
#[repr(align(64))]
pub struct Stack<const ROOM: usize> {
    words: [[u32; ROOM]; WORDS],
    pub len: usize,
}

impl<const ROOM: usize> Stack<ROOM> {
    pub const fn new() -> Self {
        Self { words: [[0; ROOM]; WORDS], len: 0 }
    }

    #[inline(always)]
    pub fn push_puzzle(&mut self, puzzle: &Grid, number: usize) {
        let at = self.len;
        for (band, cells) in puzzle.as_chunks::<27>().0.iter().enumerate() {
            let mut spaced = [u8::MAX; 32];
            for row in 0..3 {
                spaced[10 * row..][..9].copy_from_slice(&cells[9 * row..][..9]);
            }
            let planes = bit_planes(&spaced);
            let empty = !(planes[0] | planes[1] | planes[2] | planes[3]);
            for digit in 0..9 {
                let plane = |bit: usize| match (digit + 1) >> bit & 1 {
                    1 => planes[bit],
                    _ => !planes[bit],
                };
                self.words[3 * digit + band][at] =
                    plane(0) & plane(1) & plane(2) & plane(3) | empty;
            }
            self.words[OPEN + band][at] = empty;
        }
        self.words[PUZZLE][at] = number as u32;
        self.len += 1;
    }

    /// Makes the lanes past the end dead.
    #[inline(always)]
    pub fn seal<L: Lanes>(&mut self, lanes: L) {
        lanes.all(0).store(&mut self.words[0][self.len..]);
    }

    #[inline(always)]
    pub fn load<L: Lanes>(&self, lanes: L, at: usize) -> Node<L> {
        assert!(at <= ROOM - WIDEST);
        let mut node = [lanes; WORDS];
        for (word, words) in node.iter_mut().zip(&self.words) {
            *word = lanes.load(&words[at..]);
        }
        node
    }

    #[inline(always)]
    pub fn push<L: Lanes>(&mut self, node: &Node<L>, choice: L::Choice) {
        let (at, chosen) = (self.len, L::bits(choice));
        assert!(at <= ROOM - WIDEST);
        if chosen != 0 {
            for (word, words) in node.iter().zip(&mut self.words) {
                word.packed(choice).store(&mut words[at..]);
            }
            self.len += chosen.count_ones() as usize;
        }
    }

    /// Makes each of the nodes from `start` dead if its puzzle `is_over`.
    #[inline(always)]
    pub fn cancel(&mut self, start: usize, mut is_over: impl FnMut(usize) -> bool) {
        for at in start..self.len {
            if is_over(self.words[PUZZLE][at] as usize) {
                self.words[0][at] = 0;
            }
        }
    }
}

/// For each of a cell's four bits, the cells that have it.
#[inline(always)]
fn bit_planes(cells: &[u8; 32]) -> [u32; 4] {
    let mut planes = [0; 4];
    for (eighth, &bytes) in cells.as_chunks::<8>().0.iter().enumerate() {
        for (bit, plane) in planes.iter_mut().enumerate() {
            let spread = u64::from_le_bytes(bytes) >> bit & 0x0101_0101_0101_0101;
            *plane |= ((spread.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32) << (8 * eighth);
        }
    }
    planes
}

/// Solved nodes, as the four bits of each cell's digit.
pub struct Solved {
    planes: [[[u32; WIDEST]; 4]; 3],
}

impl Solved {
    #[inline(always)]
    pub fn new<L: Lanes>(node: &Node<L>) -> Self {
        let mut planes = [[[0; WIDEST]; 4]; 3];
        for (band, planes) in planes.iter_mut().enumerate() {
            for (bit, plane) in planes.iter_mut().enumerate() {
                let mut cells = node[0].all(0);
                for digit in (0..9).filter(|digit| (digit + 1) >> bit & 1 == 1) {
                    cells = cells | node[3 * digit + band];
                }
                cells.store(plane);
            }
        }
        Self { planes }
    }

    #[inline(always)]
    pub fn grid(&self, lane: usize) -> Grid {
        let mut grid = [0; 81];
        for (row, cells) in grid.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            let (mut first_eight, mut last) = (0, 0);
            for (bit, plane) in self.planes[row / 3].iter().enumerate() {
                let bits = plane[lane] >> (10 * (row % 3));
                first_eight |= BYTES[bits as usize & 255] << bit;
                last |= (bits >> 8 & 1) << bit;
            }
            cells[..8].copy_from_slice(&first_eight.to_le_bytes());
            cells[8] = last as u8;
        }
        grid
    }
}

/// Each bit of the index, as a byte.
static BYTES: [u64; 256] = {
    let (mut bytes, mut index) = ([0; 256], 1);
    while index < 256 {
        bytes[index] = bytes[index >> 1] << 8 | index as u64 & 1;
        index += 1;
    }
    bytes
};
