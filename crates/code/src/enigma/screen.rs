//! The first sieve: which letter, if any, is plugged to E?
//!
//! If Y is, then each E of the plaintext votes for the pair of its cipher letter and of what its row
//! makes of Y. Those votes fall on the thirteen or so true pairs, and the others are scattered.
//! All 26 guesses at Y are counted at once, one in each lane.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*, u8x16, u8x32};

use super::lanes::{Row, add_up};

/// How much likelier a vote for a pair is if the pair is true.
pub const VOTE: f32 = 4.0;
/// The chances that a letter has no cable, and that it has one to a given letter.
const ALONE: f32 = 6.0 / 26.0;
const PAIRED: f32 = (1.0 - ALONE) / 25.0;
const STEPS: f32 = 12.0;
const PAIRS: usize = 26 * 27 / 2;

/// A ciphertext in alphabetical order, so that equal letters' rows lie together.
pub struct Sorted {
    pub places: Vec<usize>,
    pub groups: [Range<usize>; 26],
}

pub struct Screen {
    /// What each number of votes is worth to each pair.
    worth: [[u8; 16]; PAIRS],
}

impl Sorted {
    pub fn new(cipher: &[u8]) -> Self {
        let mut places = Vec::from_iter(0..cipher.len());
        places.sort_by_key(|&at| cipher[at]);
        let first = |letter| places.partition_point(|&at| usize::from(cipher[at]) < letter);
        Self { groups: std::array::from_fn(|letter| first(letter)..first(letter + 1)), places }
    }
}

#[inline(always)]
pub fn pair(low: usize, high: usize) -> usize {
    high * (high + 1) / 2 + low
}

impl Screen {
    pub fn new(sorted: &Sorted) -> Self {
        // What a letter's votes count against a pair that gets none of them.
        let missed =
            |letter: usize| (26.0 / (25.0 + VOTE)).powi(sorted.groups[letter].len() as i32);
        let mut worth = [[0; 16]; PAIRS];
        for (low, high) in (0..26).flat_map(|high| (0..=high).map(move |low| (low, high))) {
            let odds = missed(low) * if low == high { ALONE } else { PAIRED * missed(high) };
            let of = |votes: usize| (odds * VOTE.powi(votes as i32)).ln_1p();
            worth[pair(low, high)] =
                std::array::from_fn(|it| ((of(it) - of(0)) * STEPS).round() as u8);
        }
        Self { worth }
    }

    #[cfg(test)]
    pub fn worth(&self, pair: usize, votes: usize) -> u16 {
        self.worth[pair][votes.min(15)].into()
    }

    /// The score of each guess. `votes` is room to work in.
    #[inline(always)]
    pub fn scores<S: Simd>(
        &self,
        simd: S,
        sorted: &Sorted,
        rows: &[Row],
        votes: &mut Votes,
    ) -> [u16; 32] {
        let [zero, one, most] = [0, 1, 15].map(|it| u8x32::splat(simd, it));
        let mut scores = [0; 32];
        for (letter, group) in sorted.groups.iter().enumerate() {
            let mut own = [zero; 26];
            // Thirteen counters stay in registers.
            for first in [0, 13] {
                let mut counts = [zero; 13];
                for row in &rows[group.clone()] {
                    let mut rest = row.lanes(simd) - first as u8;
                    for count in &mut counts {
                        *count -= rest.simd_eq(zero).select(!zero, zero);
                        rest -= one;
                    }
                }
                own[first..first + 13].copy_from_slice(&counts);
            }
            let mut score = zero;
            for (other, &count) in own[..=letter].iter().enumerate() {
                let at = pair(other, letter);
                let count = if other < letter { count + votes.0[at].lanes(simd) } else { count };
                let worth = u8x32::block_splat(u8x16::from_slice(simd, &self.worth[at]));
                score = score.saturating_add(worth.swizzle_dyn_within_blocks(count.min(most)));
            }
            add_up(&mut scores, score);
            for (other, &count) in own.iter().enumerate().skip(letter + 1) {
                votes.0[pair(letter, other)] = Row::of(count);
            }
        }
        scores
    }
}

/// For each pair, the votes of its lower letter.
pub struct Votes([Row; PAIRS]);

impl Default for Votes {
    fn default() -> Self {
        Self([Row::default(); PAIRS])
    }
}
