//! A game of minesweeper. The seed and the first click decide where the mines are, so the server
//! keeps nothing between clicks.

use igolka_rules::Question;
use igolka_rules::mines::around;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::cli::serve::refusal::Refusal;
use crate::mines::{Level, Play};

#[derive(Deserialize)]
pub(super) struct Clicks {
    level: Level,
    seed: u64,
    /// Cells by their number, row by row from 0.
    opened: Vec<usize>,
}

/// Games are stored as seeds, so this generator (SplitMix64) must never change.
fn random(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

/// The first cell has no mine, nor have its neighbours if the rest can hold them all.
fn lay(level: &Level, mut seed: u64, first: usize) -> Vec<bool> {
    let area = level.columns * level.rows;
    let near: Vec<usize> = around(first, level.columns, level.rows).collect();
    let mut order: Vec<usize> = (0..area).collect();
    order.sort_by_cached_key(|at| (*at == first, near.contains(at), random(&mut seed)));
    let mut mined = vec![false; area];
    order[..level.mines].iter().for_each(|&at| mined[at] = true);
    mined
}

pub(super) fn state(Clicks { level, seed, opened }: Clicks) -> Result<Value, Refusal> {
    Play::new(level, 1).validate()?;
    let area = level.columns * level.rows;
    if opened.iter().any(|&at| at >= area) {
        return Err(Refusal::bad_parameter("opened"));
    }
    let mined = lay(&level, seed, opened.first().copied().unwrap_or(0));
    let near = |at| around(at, level.columns, level.rows);
    let blast = opened.iter().copied().find(|&at| mined[at]);
    let mut waiting: Vec<usize> = opened.into_iter().take_while(|&at| !mined[at]).collect();
    let mut seen = vec![b'?'; area];
    while let Some(at) = waiting.pop() {
        if seen[at] == b'?' {
            seen[at] = b'0' + near(at).filter(|&other| mined[other]).count() as u8;
            waiting.extend(near(at).filter(|_| seen[at] == b'0'));
        }
    }
    let state = match blast {
        Some(_) => "lost",
        None if seen.iter().filter(|&&cell| cell == b'?').count() == level.mines => "won",
        None => "playing",
    };
    let shown = (0..area).filter(|&at| mined[at] && state != "playing");
    Ok(json!({
        "board": Vec::from_iter(seen.chunks(level.columns).map(String::from_utf8_lossy)),
        "state": state,
        "blast": blast,
        "mines": Vec::from_iter(shown),
    }))
}
