//! Chess pieces that are placed by hand.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use igolka_messages::message;
use igolka_rules::Question;
use igolka_rules::board::Layout;
use serde::Deserialize;
use serde_json::{Value, from_str, json};

use crate::board::{Board, Dominate, Independent, Piece, Placing, each_placement};
use crate::cli::serve::refusal::Refusal;
use crate::{Answer, Budget, Message};

const MOST_SQUARES: usize = 2500;
const MOST_PLACEMENTS: usize = 1000;

#[derive(Deserialize)]
pub(super) struct Placed {
    piece: Piece,
    #[serde(flatten)]
    board: Board,
}

fn ensure_small(board: &Board) -> Result<(), Message> {
    let too_large = message!("serve-board-too-large", most = MOST_SQUARES);
    if board.size.area() > MOST_SQUARES { Err(too_large) } else { Ok(()) }
}

pub(super) fn attacks(Placed { piece, board }: Placed) -> Result<Value, Message> {
    Dominate::new(piece.clone(), board.clone()).validate()?;
    ensure_small(&board)?;
    let layout = Layout::new(&board);
    let (occupied, mut attacked) = (layout.marks(&board.with), BTreeSet::new());
    let mut clashes = Vec::new();
    layout.each_attack(&piece, &board.with, |from, target| {
        attacked.insert(target);
        if occupied[layout.index(target)] {
            clashes.push([from, target]);
        }
    });
    let free = layout.squares().filter(|at| !occupied[layout.index(*at)] && !attacked.contains(at));
    Ok(json!({"attacked": attacked, "clashes": clashes, "unguarded": Vec::from_iter(free)}))
}

/// The first placements that have an answer's value.
pub(super) fn placements(json: &str, budget: &Budget) -> Result<Value, Refusal> {
    #[derive(Deserialize)]
    struct Header {
        problem: String,
    }
    match from_str::<Header>(json)?.problem.as_str() {
        Independent::NAME => list::<Independent>(from_str(json)?, budget),
        Dominate::NAME => list::<Dominate>(from_str(json)?, budget),
        _ => Err(Refusal::bad_parameter("problem")),
    }
}

fn list<Q: Placing>(mut answer: Answer<Q>, budget: &Budget) -> Result<Value, Refusal> {
    answer.question.validate()?;
    ensure_small(answer.question.task().board)?;
    let mut placements = Vec::new();
    each_placement(&mut answer, budget, |squares| {
        placements.push(squares.to_vec());
        match placements.len() < MOST_PLACEMENTS {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    })?;
    // Threads find them in any order.
    placements.iter_mut().for_each(|squares| squares.sort());
    placements.sort();
    let complete = answer.stats.stopped.is_none() && placements.len() < MOST_PLACEMENTS;
    Ok(json!({"placements": placements, "complete": complete}))
}
