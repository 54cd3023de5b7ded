//! `sudoku.grids`: counting all full grids, and the essentially different ones.

mod bands;
mod classes;

use igolka_engines::{Budget, Stage, Stop};
use igolka_rules::sudoku::{GridCounts, Grids, Shape};
use igolka_rules::{Answer, Count};

/// Counts the grids.
pub fn grids(question: &Grids, budget: &Budget) -> Answer<Grids> {
    let mut outcome = GridCounts::default();
    let stop = fill(question, &mut outcome, budget).err();
    super::answer(question, outcome.status(question), Ok(outcome.claims()), outcome, stop)
}

fn fill(question: &Grids, outcome: &mut GridCounts, budget: &Budget) -> Result<(), Stop> {
    // Boxes stand on end here, so that there are only two or three bands.
    let width = Shape::usual_height(question.size).ok_or(Stop::Size)?;
    let height = question.size / width;
    budget.begin(Stage::Counting);
    let count = bands::count(width, height, budget)?;
    outcome.count = Some(Count::new(count));
    if question.classes {
        budget.begin(Stage::Classifying);
        let unnamed = count / factorial(question.size);
        outcome.classes = Some(Count::new(classes::count(width, height, unnamed, budget)?));
    }
    Ok(())
}

fn factorial(number: usize) -> u128 {
    (1..=number as u128).product()
}

/// All orders of `0..length`.
fn orders(length: usize) -> Vec<Vec<usize>> {
    let Some(last) = length.checked_sub(1) else { return vec![Vec::new()] };
    let inserted = |order: Vec<usize>| {
        (0..length).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(last).into_iter().flat_map(inserted).collect()
}
