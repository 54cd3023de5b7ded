//! A sudoku that is being filled in.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::sudoku::Puzzle;

/// Cells are numbered row by row from 0, and digits from 1.
pub(super) fn state(puzzle: &Puzzle) -> Value {
    let (shape, digits) = (puzzle.shape(), puzzle.clues());
    let mut allowed: Vec<u64> = (0..shape.area()).map(|at| puzzle.allowed(at)).collect();
    let mut clashes = BTreeSet::new();
    for (_, unit) in shape.units() {
        for &at in unit.iter().filter(|&&at| digits[at] != 0) {
            for &other in unit.iter().filter(|&&other| other != at) {
                allowed[other] &= !(1 << (digits[at] - 1));
                clashes.extend((digits[other] == digits[at]).then_some(at));
            }
        }
    }
    let all = 1..=puzzle.size() as u8;
    let candidates = |at: usize| {
        Vec::from_iter(
            all.clone().filter(|digit| digits[at] == 0 && allowed[at] >> (digit - 1) & 1 == 1),
        )
    };
    json!({
        "symbols": Vec::from_iter(all.clone().map(|digit| puzzle.symbols().of(digit))),
        "digits": digits,
        "regions": shape.regions(),
        "candidates": Vec::from_iter((0..shape.area()).map(candidates)),
        "solved": clashes.is_empty() && !digits.contains(&0),
        "clashes": clashes,
    })
}
