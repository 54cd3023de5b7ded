//! Evidence that bounds every placement at once.

use std::collections::BTreeMap;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Aim, Layout, Move, Square, Task};
use crate::ensure;

/// A dual that takes more steps than this to check is refused; none of igolka's own comes near.
const MOST_STEPS: u128 = 2_000_000_000;

/// A proof of a bound on the number of pieces or of colours.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Dual {
    /// For independence. Every square that the given pieces leave free lies in one of these lines
    /// and groups, and each has room for one piece.
    Cliques {
        /// Lines along which the piece moves.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        lines: Vec<Line>,
        /// Sets of squares, of any two of which one attacks the other.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        groups: Vec<Vec<Square>>,
    },
    /// For domination. The squares that the given pieces leave unguarded have weights, and no
    /// piece guards more than `unit` of weight.
    Weights {
        /// The most that one piece guards.
        unit: u32,
        /// Squares that are left out weigh nothing.
        weights: BTreeMap<Square, u32>,
    },
    /// For colouring. Each of these squares needs a colour of its own.
    Clique {
        /// Of any two, one attacks the other.
        squares: Vec<Square>,
    },
}

/// Squares in a row, no further apart than the piece's move along it reaches.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Line {
    /// The first square.
    pub from: Square,
    /// The files and ranks from each square to the next.
    pub step: [i32; 2],
    /// How many squares there are.
    pub length: u32,
}

impl Line {
    #[doc(hidden)]
    pub fn new(from: Square, step: [i32; 2], length: u32) -> Self {
        Self { from, step, length }
    }
}

impl Dual {
    /// The bound that it proves, the given pieces included.
    pub(super) fn bound(&self, task: &Task, layout: &Layout) -> Result<usize, Message> {
        let more = match (self, task.aim) {
            (Self::Cliques { lines, groups }, Aim::Independent) => {
                cliques(task, layout, lines, groups)?
            }
            (Self::Weights { unit, weights }, Aim::Dominate { .. }) => {
                by_weight(task, layout, *unit, weights)?
            }
            _ => return Err(message!("fault-dual-kind")),
        };
        Ok(task.board.with.len().saturating_add(more))
    }
}

fn affordable(steps: u128) -> Result<(), Message> {
    ensure!(steps <= MOST_STEPS, message!("fault-dual-size"));
    Ok(())
}

fn cliques(
    task: &Task,
    layout: &Layout,
    lines: &[Line],
    groups: &[Vec<Square>],
) -> Result<usize, Message> {
    let piece = task.piece;
    let pairs: u128 = groups.iter().map(|group| (group.len() as u128).pow(2)).sum();
    affordable(pairs * (task.board.reach(piece) + piece.moves().len()) as u128 / 2)?;
    affordable(lines.iter().map(|line| u128::from(line.length)).sum())?;

    let mut done = task.barred(layout);
    for &Line { from, step, length } in lines {
        let along = Move { step, range: length.saturating_sub(1) };
        let spans = |each: &Move| {
            [each.step, each.reversed().step].contains(&step) && each.range >= along.range
        };
        ensure!(
            piece.moves().iter().any(spans) && layout.has(from),
            message!("fault-dual-line", square = from)
        );
        layout.ray(from, along).chain([from]).for_each(|square| done[layout.index(square)] = true);
    }
    let attacks = |from, target| layout.attacks(piece, from).any(|square| square == target);
    for group in groups {
        for (index, &a) in group.iter().enumerate() {
            ensure!(layout.has(a), message!("fault-no-square", square = a));
            done[layout.index(a)] = true;
            for &b in &group[..index] {
                ensure!(attacks(a, b) || attacks(b, a), message!("fault-dual-group", a = a, b = b));
            }
        }
    }
    match layout.squares().find(|&square| !done[layout.index(square)]) {
        Some(square) => Err(message!("fault-dual-misses", square = square)),
        None => Ok(lines.len() + groups.len()),
    }
}

fn by_weight(
    task: &Task,
    layout: &Layout,
    unit: u32,
    weights: &BTreeMap<Square, u32>,
) -> Result<usize, Message> {
    affordable(weights.len() as u128 * task.board.reach(task.piece) as u128)?;
    ensure!(unit > 0, message!("fault-dual-kind"));
    let guarded = task.guarded(layout, &task.board.with);
    let mut load = vec![0u64; task.board.size.area()];
    for (&square, &weight) in weights {
        let open = layout.has(square) && !guarded[layout.index(square)];
        ensure!(open, message!("fault-dual-weight", square = square));
        let mut guards: Vec<Square> = task
            .piece
            .moves()
            .iter()
            .flat_map(|along| layout.ray(square, along.reversed()))
            .collect();
        guards.extend((!task.aim.is_total()).then_some(square));
        guards.sort_unstable();
        guards.dedup();
        for guard in guards {
            load[layout.index(guard)] += u64::from(weight);
        }
    }
    let barred = task.barred(layout);
    let overloaded = |&square: &Square| {
        load[layout.index(square)] > unit.into() && !barred[layout.index(square)]
    };
    if let Some(square) = layout.squares().find(overloaded) {
        return Err(message!("fault-dual-load", square = square));
    }
    let total: u64 = weights.values().map(|&weight| u64::from(weight)).sum();
    Ok(usize::try_from(total.div_ceil(unit.into())).unwrap_or(usize::MAX))
}
