//! Puzzles of moving pieces, tried by hand. All three are told of in the same way.

use igolka_rules::Question;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board::{Square, Swap};
use crate::ugolki::{Move, Transfer};
use crate::{Message, fifteen};

#[derive(Deserialize)]
pub(super) struct Attempt<Q, M> {
    question: Q,
    #[serde(default = "Vec::new")]
    after: Vec<M>,
}

fn army(squares: &[Square], side: &str) -> impl Iterator<Item = Value> {
    squares.iter().map(move |at| json!({"at": at, "side": side}))
}

fn traced(moves: &[Move]) -> Value {
    moves.iter().map(|each| json!({"move": each, "path": each.path()})).collect()
}

fn holds(army: &[Square], goal: &[Square]) -> bool {
    goal.iter().all(|square| army.contains(square))
}

pub(super) fn transfer(
    Attempt { question, after }: Attempt<Transfer, Move>,
) -> Result<Value, Message> {
    question.validate()?;
    let (pieces, played) = question.army_after(&after)?;
    Ok(json!({
        "pieces": Vec::from_iter(army(&pieces, "white")),
        "played": traced(&played),
        "moves": traced(&question.moves(&pieces)),
        "solved": holds(&pieces, &question.crossing.to),
    }))
}

pub(super) fn swap(Attempt { question, after }: Attempt<Swap, Move>) -> Result<Value, Message> {
    question.validate()?;
    let armies = question.armies_after(&after)?;
    Ok(json!({
        "pieces": Vec::from_iter(army(&armies[0], "white").chain(army(&armies[1], "black"))),
        "played": traced(&after),
        "moves": traced(&question.moves(&armies, after.len())),
        "solved": holds(&armies[0], &question.black) && holds(&armies[1], &question.white),
    }))
}

pub(super) fn fifteen(attempt: Attempt<fifteen::Solve, u32>) -> Result<Value, Message> {
    let Attempt { question, after } = attempt;
    question.validate()?;
    let (cells, slides) = question.cells_after(&after)?;
    let (files, ranks) = (question.size.files, question.size.ranks);
    let square =
        |cell: usize| Square { file: cell as u32 % files, rank: ranks - 1 - cell as u32 / files };
    let slide = |tile: usize, path: [usize; 2]| json!({"move": tile, "path": path.map(square)});
    let tiles = || cells.iter().copied().enumerate().skip(1);
    let movable = tiles().filter(|&(_, cell)| question.distance(cell, cells[0]) == 1);
    Ok(json!({
        "pieces": Vec::from_iter(tiles().map(|(tile, cell)| json!({"at": square(cell), "tile": tile}))),
        "played": Vec::from_iter(after.iter().zip(slides).map(|(&tile, path)| slide(tile as usize, path))),
        "moves": Vec::from_iter(movable.map(|(tile, cell)| slide(tile, [cell, cells[0]]))),
        "solved": cells == fifteen::Solve::cells(&question.goal),
    }))
}
