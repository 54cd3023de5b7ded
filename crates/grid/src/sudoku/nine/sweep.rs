//! One round of deduction, with no branch in it.
//!
//! In a band, a digit takes each row and each box once, so its places form a permutation in the 3×3
//! matrix of rows against boxes. An entry that lies on no permutation goes, and likewise for columns
//! in a stack. That finds all locked candidates, and leaves each hidden single alone in its row.

use super::lanes::Lanes;
use super::node::{BAND, Node, OPEN, ROWS, SPARE};

/// Each cell of the rows in which `cells` has none.
#[inline(always)]
pub fn empty_rows<L: Lanes>(cells: L) -> L {
    let spare = (cells.all(SPARE) - cells) & cells.all(SPARE);
    spare - (spare >> 9)
}

/// The columns of a band that have any of `cells`, in its first row.
#[inline(always)]
pub fn columns<L: Lanes>(cells: L) -> L {
    (cells | cells >> 10 | cells >> 20) & cells.all(0o777)
}

/// The boxes of each row that have any of `cells`, in their first columns.
#[inline(always)]
pub fn triads<L: Lanes>(cells: L) -> L {
    (cells | cells >> 1 | cells >> 2) & cells.all(ROWS * 0o111)
}

/// The first row in all three.
#[inline(always)]
pub fn in_each_row<L: Lanes>(row: L) -> L {
    row | row << 10 | row << 20
}

/// Three interleaved matrices share a word. Their rows are its rows, and their columns are `STEP`
/// bits apart; `early` marks all but the last columns. Keeps the entries that lie on a permutation.
#[inline(always)]
fn on_permutations<L: Lanes, const STEP: u32>(matrices: L, early: u32) -> L {
    let early = matrices.all(ROWS * early);
    let (second, third) = (matrices >> 10 | matrices << 20, matrices >> 20 | matrices << 10);
    let minors = second & next_column::<L, STEP>(third, early)
        | third & next_column::<L, STEP>(second, early);
    matrices & next_column::<L, STEP>(minors, early)
}

#[inline(always)]
fn next_column<L: Lanes, const STEP: u32>(matrices: L, early: L) -> L {
    matrices >> STEP & early | matrices << (2 * STEP) & !early
}

/// The lanes that still may have a solution, and those in which no cell was settled.
#[inline(always)]
pub fn sweep<L: Lanes>(node: &mut Node<L>) -> (L::Choice, L::Choice) {
    let lanes = node[0];
    let zero = lanes.all(0);
    let (mut singles, mut taken, mut fewest) = ([zero; 27], [zero; 3], lanes.all(BAND));
    for digit in 0..9 {
        let mut places = [zero; 3];
        for band in 0..3 {
            // Of two naked singles in a row one is kept, which leaves the other's cell empty.
            let naked = node[3 * digit + band] & !node[OPEN + band];
            places[band] =
                node[3 * digit + band] & empty_rows(naked) | naked & (lanes.all(SPARE) - naked);
        }
        let across = triads(places[0]) | triads(places[1]) << 1 | triads(places[2]) << 2;
        let across = on_permutations::<L, 3>(across, 0o077);
        for (band, places) in (0..).zip(&mut places) {
            let kept = across >> band & lanes.all(ROWS * 0o111);
            *places = *places & ((kept << 3) - kept);
        }
        let down = columns(places[0]) | columns(places[1]) << 10 | columns(places[2]) << 20;
        let down = on_permutations::<L, 1>(down, 0o333);
        for band in 0..3 {
            let places = places[band] & in_each_row(down >> (10 * band as u32) & lanes.all(0o777));
            let alone = places & empty_rows(places & (places - lanes.all(ROWS))) & !taken[band];
            (node[3 * digit + band], singles[3 * digit + band]) = (places, alone);
            taken[band] = taken[band] | alone;
            fewest = fewest.least(places);
        }
    }
    let (mut covered, mut changed) = (lanes.all(BAND), zero);
    for band in 0..3 {
        let (mut once, mut twice) = (zero, zero);
        for word in (band..27).step_by(3) {
            node[word] = node[word] & !taken[band] | singles[word];
            twice = twice | once & node[word];
            once = once | node[word];
        }
        (covered, changed) = (covered & once, changed | (twice ^ node[OPEN + band]));
        node[OPEN + band] = twice;
    }
    (covered.equals(lanes.all(BAND)) & !fewest.is_zero(), changed.is_zero())
}
