//! What the rules say of a position that a person is playing, so that the page need not know them.

mod board;
mod mines;
mod puzzles;
mod sudoku;
mod ugolki;

use serde_json::from_str;

use crate::cli::serve::protocol::Reply;
use crate::cli::serve::refusal::Refusal;
use crate::{Budget, Lang};

pub(super) fn apply(name: &str, json: &str, lang: Lang, budget: &Budget) -> Result<Reply, Refusal> {
    let outcome = match name {
        "attacks" => board::attacks(from_str(json)?)?,
        "placements" => board::placements(json, budget)?,
        "presets" => ugolki::presets(),
        "ugolki" => ugolki::state(&from_str(json)?, lang)?,
        "reply" => ugolki::reply(from_str(json)?, budget)?,
        "transfer" => puzzles::transfer(from_str(json)?)?,
        "swap" => puzzles::swap(from_str(json)?)?,
        "fifteen" => puzzles::fifteen(from_str(json)?)?,
        "mines" => mines::state(from_str(json)?)?,
        "sudoku" => sudoku::state(&from_str(json)?),
        _ => return Err(Refusal::not_found()),
    };
    Ok(Reply::json(&outcome))
}
