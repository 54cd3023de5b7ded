//! Whether a small order has an orthogonal pair, by trying every reduced square, as Tarry did.
//!
//! A square has a mate just if its cells split into transversals: sets with one cell of each row,
//! each column and each symbol. Reordering rows and columns changes nothing in that.

use igolka_engines::{Budget, Stop};

/// For an order up to 8.
pub fn has_pair(order: usize, budget: &Budget) -> Result<bool, Stop> {
    let mut has_pair = false;
    each_reduced(&mut Vec::new(), order, &mut |square| {
        let mut all = Vec::new();
        transversals(square, order, 0, [0; 3], &mut all);
        has_pair |= splits(&all, u64::MAX >> (64 - order * order));
        budget.check()
    })?;
    Ok(has_pair)
}

type Visit<'a> = &'a mut dyn FnMut(&[usize]) -> Result<(), Stop>;

fn each_reduced(cells: &mut Vec<usize>, order: usize, visit: Visit) -> Result<(), Stop> {
    let (row, column) = (cells.len() / order, cells.len() % order);
    if row == order {
        return visit(cells);
    }
    for symbol in if row.min(column) == 0 { row + column..row + column + 1 } else { 0..order } {
        let mut seen = cells[row * order..].iter().chain(cells.iter().skip(column).step_by(order));
        if seen.all(|&other| other != symbol) {
            cells.push(symbol);
            each_reduced(cells, order, visit)?;
            cells.pop();
        }
    }
    Ok(())
}

/// `used` has the sets of cells, of columns and of symbols in the rows above.
fn transversals(square: &[usize], order: usize, row: usize, used: [u64; 3], all: &mut Vec<u64>) {
    if row == order {
        return all.push(used[0]);
    }
    for (column, cell) in (row * order..(row + 1) * order).enumerate() {
        let new = [1 << cell, 1 << column, 1 << square[cell]];
        if used[1] & new[1] == 0 && used[2] & new[2] == 0 {
            transversals(square, order, row + 1, [0, 1, 2].map(|at| used[at] | new[at]), all);
        }
    }
}

fn splits(transversals: &[u64], cells: u64) -> bool {
    let first = cells & cells.wrapping_neg();
    let mut fitting = transversals.iter().filter(|&&set| set & first != 0 && set & !cells == 0);
    cells == 0 || fitting.any(|set| splits(transversals, cells ^ set))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_orders_2_and_6_have_no_pair() {
        let found = [2, 3, 4, 5, 6].map(|order| has_pair(order, &Budget::default()).unwrap());
        assert_eq!(found, [false, true, true, true, false]);
    }

    #[test]
    fn trying_every_square_agrees_with_the_count() {
        for order in 1..=6 {
            let mut count = 0;
            each_reduced(&mut Vec::new(), order, &mut |_| {
                count += 1;
                Ok(())
            })
            .unwrap();
            assert_eq!(crate::latin::count::reduced(order, &Budget::default()), Ok(count));
        }
    }
}
