//! Choosing a cell to guess at, and splitting a node on it.

use super::lanes::Lanes;
use super::node::{BAND, Node, OPEN};
use super::sweep::{columns, empty_rows, in_each_row, triads};

/// Leaves in `node` the case that the chosen cell has its lowest digit, and returns the other.
#[inline(always)]
pub fn split<L: Lanes>(node: &mut Node<L>) -> Node<L> {
    let (cell, pairs) = choose(node);
    let mut other = *node;
    for band in 0..3 {
        let mut waiting = cell[band];
        for word in (band..27).step_by(3) {
            let lowest = node[word] & waiting;
            other[word] = node[word] ^ lowest;
            node[word] = node[word] & !cell[band] | lowest;
            waiting = waiting ^ lowest;
        }
        node[OPEN + band] = node[OPEN + band] ^ cell[band];
        other[OPEN + band] = other[OPEN + band] ^ cell[band] & pairs[band];
    }
    other
}

/// The cell in its band's word, and all the cells with two candidates.
///
/// Of the cells with the fewest candidates it takes the one that sees the most open cells, and pairs
/// above all. That halves the tree.
#[inline(always)]
fn choose<L: Lanes>(node: &Node<L>) -> ([L; 3], [L; 3]) {
    let zero = node[0].all(0);
    let (mut pairs, mut triples) = ([zero; 3], [zero; 3]);
    for band in 0..3 {
        let mut over = [zero; 4];
        for word in (band..27).step_by(3) {
            for count in (1..4).rev() {
                over[count] = over[count] | over[count - 1] & node[word];
            }
            over[0] = over[0] | node[word];
        }
        (pairs[band], triples[band]) = (over[1] & !over[2], over[2] & !over[3]);
    }
    let (no_pair, no_triple) = (
        (pairs[0] | pairs[1] | pairs[2]).is_zero(),
        (triples[0] | triples[1] | triples[2]).is_zero(),
    );
    let (mut best, mut chosen, mut chosen_band) = (zero, zero, zero);
    for band in 0..3 {
        let wider = L::pick(no_triple, node[OPEN + band], triples[band]);
        let mut left = L::pick(node[0].is_zero(), zero, L::pick(no_pair, wider, pairs[band]));
        while L::bits(!left.is_zero()) != 0 {
            let cell = left.lowest_bit();
            left = left ^ cell;
            let column = columns(cell);
            let stack = triads(column);
            let near = zero.all(BAND) & !empty_rows(cell) | in_each_row((stack << 3) - stack);
            let peers = [near, in_each_row(column)];
            let score = (seen(&node[OPEN..], band, peers) << 1) + seen(&pairs, band, peers);
            let score = L::pick(cell.is_zero(), zero, score).most(best);
            let same = score.equals(best);
            chosen = L::pick(same, chosen, cell);
            chosen_band = L::pick(same, chosen_band, zero.all(band as u32));
            best = score;
        }
    }
    let mut cell = [zero; 3];
    for (band, cell) in (0..).zip(&mut cell) {
        *cell = L::pick(chosen_band.equals(zero.all(band)), chosen, zero);
    }
    (cell, pairs)
}

/// How many of `cells` are `near` in the band, or in the `column` of another.
#[inline(always)]
fn seen<L: Lanes>(cells: &[L], band: usize, [near, column]: [L; 2]) -> L {
    let far = cells[(band + 1) % 3] & column | (cells[(band + 2) % 3] & column) << 1;
    (cells[band] & near).ones() + far.ones()
}
