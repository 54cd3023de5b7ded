//! The winning moves of a position whose nim-values are known.

use igolka_rules::Count;
use igolka_rules::game::heaps::{Move, Position, Table, Tally};

/// The first `most` of them: by heap, then by amount, then by the smaller part that they leave. The
/// table must reach every heap.
pub fn winning(position: &Position, table: &Table, most: usize) -> Vec<Move> {
    let value = |heap: &Count| table.value_of(heap.number()).expect("the table reaches the heaps");
    let nimbers: Vec<u32> = position.heaps.iter().map(value).collect();
    let (tally, mut moves) = (Tally::of(&nimbers), Vec::new());
    if tally.is_lost(position.misere) {
        return moves;
    }
    let (start, period) =
        table.period.map_or((usize::MAX, 0), |period| (period.start, period.length));
    // A heap this large has all the splits that the list has room for.
    let floor = (table.values.len() + (most + 1).saturating_mul(period)).saturating_mul(2)
        + position.rule.reach();
    for ((pile, heap), &nimber) in (1..).zip(position.heaps).zip(&nimbers) {
        let folded = table.folded(heap.number(), floor).expect("the table reaches the heaps");
        for removal in position.rule.0.iter().take_while(|removal| removal.amount <= folded) {
            let rest = folded - removal.amount;
            let first = usize::from(!removal.may_leave(rest.min(1)));
            let last = if removal.may_leave(2) { rest / 2 } else { 0 };
            // Past the start, a whole period of splits without a win shows that none is to come.
            let mut last_hope = start.max(1).saturating_add(period);
            for part in first..=last {
                if part > last_hope || moves.len() == most {
                    break;
                }
                let new = table.value(part) ^ table.value(rest - part);
                if tally.after(nimber, new).is_lost(position.misere) {
                    let left = Count::new(heap.number() - removal.amount - part);
                    moves.push(Move::new(pile, Count::new(part), left));
                    last_hope = last_hope.max(part + period);
                }
            }
        }
    }
    moves
}
