//! Filling a magic square: an exact search and annealing take turns that double in length.

mod anneal;
mod equations;
mod exact;
mod frame;

use anneal::Style;
use equations::Plan;
use fastrand::Rng;
use frame::Frame;
use igolka_engines::{Budget, MILLISECOND, Stop};
use igolka_rules::magic::{Complete, normal_sum};

/// With more blanks, the exact search would never get to the end of a branch.
const MOST_BLANKS_SEARCHED: usize = 1500;

/// The cells row by row, or nothing if they cannot be filled. The question must have no obstacle.
pub fn solve(question: &Complete, budget: &Budget) -> Result<Option<Vec<i64>>, Stop> {
    if let Some(cells) = constructed(question) {
        return Ok(Some(cells));
    }
    let mut frame = Frame::new(question);
    let Some(plan) = Plan::new(&frame) else { return Ok(None) };
    frame.sum = plan.forced_sum();
    let (mut rng, mut ticks) = (Rng::with_seed(budget.seed()), MILLISECOND);
    loop {
        if frame.blanks.len() <= MOST_BLANKS_SEARCHED
            && let Some(outcome) = exact::search(&frame, &plan, ticks, &mut rng, budget)?
        {
            return Ok(outcome);
        }
        for style in [Style::Weighted, Style::Plain] {
            if let Some(cells) = anneal::search(&frame, style, ticks / 2, &mut rng, budget)? {
                return Ok(Some(cells));
            }
        }
        ticks = ticks.saturating_mul(2);
    }
}

/// A square with no givens needs no search.
fn constructed(question: &Complete) -> Option<Vec<i64>> {
    let (order, [least, most]) = (question.rows.len(), question.numbers);
    let sum = normal_sum(order) + (least - 1) * order as i64;
    let fits =
        most - least + 1 >= (order * order) as i64 && question.sum.is_none_or(|it| it == sum);
    let (cells, _) =
        super::make::square(order).filter(|_| fits && question.givens().count() == 0)?;
    Some(cells.into_iter().map(|cell| cell + least - 1).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use igolka_rules::magic::{Number, Survey};

    fn is_magic(cells: &[i64]) -> bool {
        super::super::square(cells).survey.value.is_some()
    }

    /// Tries every filling of a square of order 3.
    fn can_be_filled(question: &Complete, cells: &mut Vec<i64>) -> bool {
        let sum = |row: &[i64]| row.iter().sum::<i64>();
        if cells.chunks_exact(3).any(|row| sum(row) != question.sum.unwrap_or(sum(&cells[..3]))) {
            return false;
        }
        let Some(given) = question.rows.concat().get(cells.len()).copied() else {
            let rows: Vec<Vec<Number>> =
                cells.chunks(3).map(|row| row.iter().map(|&it| it.into()).collect()).collect();
            return Survey::of(&rows).value.is_some();
        };
        let [least, most] = given.map_or(question.numbers, |given| [given; 2]);
        (least..=most).any(|number| {
            let is_allowed = question.repeats || !cells.contains(&number);
            cells.push(number);
            let can = is_allowed && can_be_filled(question, cells);
            cells.pop();
            can
        })
    }

    #[test]
    fn the_search_agrees_with_trying_everything() {
        let (mut rng, mut filled) = (Rng::with_seed(1), 0);
        for _ in 0..200 {
            let least = rng.i64(-3..3);
            let mut cell = || (rng.u8(..9) < 2).then(|| least + rng.i64(0..9));
            let rows = (0..3).map(|_| (0..3).map(|_| cell()).collect()).collect();
            let mut question = Complete::new(rows, rng.bool().then(|| 3 * least + rng.i64(11..16)));
            question.repeats = rng.u8(..4) == 0;
            question.numbers = [least, least + if question.repeats { 4 } else { rng.i64(7..11) }];
            let answer = crate::magic::complete(&question, &Budget::default());
            answer.check().unwrap();
            let can = can_be_filled(&question, &mut Vec::new());
            assert_eq!(answer.outcome.witness.is_some(), can, "{question:?}");
            filled += usize::from(can);
        }
        assert!((20..180).contains(&filled), "{filled}");
    }

    #[test]
    fn each_method_alone_restores_a_square() {
        let (mut rng, budget) = (Rng::with_seed(2), Budget::default());
        for (order, kept) in [(4, 3), (5, 3), (6, 2), (7, 2)] {
            let (cells, _) = crate::magic::make::square(order).unwrap();
            let given = |at: usize| at.is_multiple_of(kept).then_some(cells[at]);
            let row = |row| (0..order).map(|column| given(row * order + column)).collect();
            let frame = Frame::new(&Complete::new((0..order).map(row).collect(), None));
            let plan = Plan::new(&frame).unwrap();
            let found = exact::search(&frame, &plan, u64::MAX, &mut rng, &budget);
            assert!(is_magic(&found.unwrap().unwrap().unwrap()));
        }
        let mut rows = vec![vec![None; 12]; 12];
        (rows[0][0], rows[5][7]) = (Some(1), Some(144));
        let frame = Frame::new(&Complete::new(rows, None));
        for style in [Style::Weighted, Style::Plain] {
            let anneal = |turn| {
                anneal::search(&frame, style, MILLISECOND << turn, &mut rng, &budget).unwrap()
            };
            assert!(is_magic(&(0..12).find_map(anneal).unwrap()));
        }
    }
}
