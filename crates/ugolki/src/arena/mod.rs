//! The rules again, on bit boards. Tests hold them against the referee.

mod field;
mod grid;
mod quarters;
mod salta;

use std::cmp::Ordering;
use std::hash::Hash;

pub(crate) use field::{Field, State};
pub(crate) use grid::{Grid, Openings};
use igolka_engines::Cpu;
use igolka_rules::board::{Size, Square};
use igolka_rules::ugolki::{Move, Referee, Side};
pub(crate) use salta::Salta;

/// A move, by the numbers of its ends: rank by rank from a1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hop {
    pub from: u16,
    pub to: u16,
}

impl Hop {
    pub const PASS: Self = Self { from: 0, to: 0 };

    #[inline(always)]
    pub fn new(from: u32, to: u32) -> Self {
        Self { from: from as u16, to: to as u16 }
    }

    pub fn named(self, size: Size) -> Move {
        let [from, to] = [self.from, self.to].map(|index| square(size, index.into()));
        if self == Self::PASS { Move::PASS } else { Move::new(from, to) }
    }
}

pub(crate) fn index(size: Size, square: Square) -> u32 {
    square.rank * size.files + square.file
}

pub(crate) fn square(size: Size, index: u32) -> Square {
    Square { file: index % size.files, rank: index / size.files }
}

/// A game's rules, made fast.
pub(crate) trait Arena: Send + Sync + 'static {
    type State: Copy + Eq + Hash + Send + Sync;

    fn state(&self, referee: &Referee) -> Self::State;

    fn turn(state: &Self::State) -> Side;

    /// The squares of one side's pieces.
    fn each_piece(state: &Self::State, side: Side, each: impl FnMut(u32));

    /// If the game is over, how it went for the side to move.
    fn ending(&self, state: &Self::State) -> Option<Ordering>;

    /// The moves of a game that is not over: at least one, which may be a pass.
    fn each_move(&self, state: &Self::State, each: impl FnMut(Hop));

    fn play(&self, state: &Self::State, hop: Hop) -> Self::State;

    /// The same position, as one that does not tell the number of its move.
    fn timeless(state: &Self::State) -> Self::State;

    fn count_moves(&self, state: &Self::State) -> u32 {
        let mut count = 0;
        self.each_move(state, |_| count += 1);
        count
    }

    /// The sequences of two moves in a game that is not over.
    fn count_two_plies(&self, state: &Self::State, _: Cpu) -> u64 {
        count_each_reply(self, state)
    }

    fn allows(&self, state: &Self::State, hop: Hop) -> bool {
        let mut found = false;
        self.each_move(state, |each| found |= each == hop);
        found
    }
}

#[inline(always)]
fn count_each_reply<A: Arena + ?Sized>(arena: &A, state: &A::State) -> u64 {
    let mut sum = 0;
    each_live_move(
        arena,
        state,
        #[inline(always)]
        |_, next| sum += u64::from(arena.count_moves(next)),
    );
    sum
}

/// The moves that do not end the game, each with its position.
#[inline(always)]
fn each_live_move<A: Arena + ?Sized>(
    arena: &A,
    state: &A::State,
    mut each: impl FnMut(Hop, &A::State),
) {
    arena.each_move(
        state,
        #[inline(always)]
        |hop| {
            let next = arena.play(state, hop);
            if arena.ending(&next).is_none() {
                each(hop, &next);
            }
        },
    );
}

/// Evaluates `$body` with `$field` set to the narrowest [`Field`] that holds the rules.
macro_rules! by_field {
    ($rules:expr, $field:ident => $body:expr) => {{
        let rules: &igolka_rules::ugolki::Rules = $rules;
        let needs = (rules.size.area(), rules.directions.steps().len() / 2);
        $crate::arena::by_field!(rules, needs, $field in [(1, 2), (1, 4), (2, 2), (4, 4), (16, 4)] => $body)
    }};
    ($rules:ident, $needs:ident, $field:ident in [$(($words:literal, $axes:literal)),*] => $body:expr) => {
        match $needs {
            $((area, axes) if area <= 64 * $words && axes <= $axes => {
                let $field = $crate::arena::Field::<$words, $axes>::new($rules);
                $body
            })*
            _ => unreachable!("valid rules fit the widest field"),
        }
    };
}
pub(crate) use by_field;

/// Evaluates `$body` with `$arena` set to an [`Arena`] for the rules.
macro_rules! by_arena {
    ($rules:expr, $arena:ident => $body:expr) => {
        if $rules.salta {
            let $arena = $crate::arena::Salta::new($rules);
            $body
        } else {
            $crate::arena::by_field!($rules, $arena => $body)
        }
    };
}
pub(crate) use by_arena;
