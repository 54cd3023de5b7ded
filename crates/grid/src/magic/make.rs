//! The classic constructions of normal magic squares.

/// The cells row by row, and the name of the method. Order 2 has none.
pub fn square(order: usize) -> Option<(Vec<i64>, &'static str)> {
    let (cell, method): (fn(usize, usize, usize) -> usize, _) = match order % 4 {
        _ if order == 2 => return None,
        0 => (doubly_even, "crossed-diagonals"),
        2 => (lux, "lux"),
        _ => (siamese, "siamese"),
    };
    let cells = (0..order * order).map(|at| cell(order, at / order, at % order) as i64 + 1);
    Some((cells.collect(), method))
}

/// De la Loubère's walk up and to the right, in closed form. Like the others, it counts from 0.
fn siamese(order: usize, row: usize, column: usize) -> usize {
    order * ((row + column + 1 + order / 2) % order) + (row + 2 * column + 1) % order
}

/// Counts forwards, but backwards on the diagonals of each block of four by four.
fn doubly_even(order: usize, row: usize, column: usize) -> usize {
    let is_inner = |index: usize| matches!(index % 4, 1 | 2);
    let forwards = row * order + column;
    if is_inner(row) == is_inner(column) { order * order - 1 - forwards } else { forwards }
}

/// Conway's method: each cell of a square of half the order becomes four, numbered along the
/// strokes of an L, a U or an X.
fn lux(order: usize, row: usize, column: usize) -> usize {
    const L: [usize; 4] = [3, 0, 1, 2];
    const U: [usize; 4] = [0, 3, 1, 2];
    const X: [usize; 4] = [0, 3, 2, 1];
    let (middle, block_row, block_column) = (order / 4, row / 2, column / 2);
    let letter = match block_row.checked_sub(middle) {
        Some(0) if block_column == middle => U,
        Some(1) if block_column != middle => U,
        Some(2..) => X,
        _ => L,
    };
    4 * siamese(order / 2, block_row, block_column) + letter[row % 2 * 2 + column % 2]
}
