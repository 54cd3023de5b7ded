//! Why no layout fits a position.

use igolka_engines::{Budget, Stop};
use igolka_rules::mines::{Clash, Position};

use super::diagram::Diagram;
use super::field::Field;

/// For a position with no layout. Unless the budget ends, none of the numbers named can be spared.
pub fn explain(board: &Position, field: &mut Field, budget: &Budget) -> Result<Clash, Stop> {
    let mut diagram = Diagram::new(field.columns, field.len());
    let mut clues: Vec<_> = board.clues().collect();
    if field.load(board, &clues) && diagram.build(&field.doubt(None).clues, budget)? {
        let ([least, most], found) = (diagram.span(), field.mines_found());
        let interior = field.doubts().count() - diagram.frontier();
        return Ok(Clash::Total([found + least, found + most + interior]));
    }
    // Fewer numbers can be harder to decide. Then they are kept.
    let modest = budget.clone().with_memory(budget.memory().min(64 << 20) as u64);
    field.load(board, &[]);
    let overfull = |&(at, number): &(usize, u8)| field.doubts_near(at).len() < number.into();
    if let Some(clue) = clues.iter().copied().find(overfull) {
        clues = vec![clue];
    }
    let mut clashes = |clues: &[(usize, u8)]| {
        let can_be_met = |diagram: &mut Diagram, field: &Field| {
            diagram.build(&field.doubt(None).clues, &modest).unwrap_or(true)
        };
        budget.check().is_ok() && !(field.load(board, clues) && can_be_met(&mut diagram, field))
    };
    let mut run = clues.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut start = 0;
        while start < clues.len() {
            let others = [&clues[..start], &clues[clues.len().min(start + run)..]].concat();
            if clashes(&others) { clues = others } else { start += run }
        }
    }
    Ok(Clash::Clues(clues.iter().map(|clue| board.cell(clue.0)).collect()))
}
