//! Every game but Salta.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use igolka_engines::{Bits, Cpu};
use igolka_rules::ugolki::{Referee, Rules, Side};

use super::quarters::Quarters;
use super::{Arena, Grid, Hop, count_each_reply, each_live_move};

#[derive(Clone)]
pub(crate) struct Field<const W: usize, const AXES: usize> {
    pub grid: Grid<W, AXES>,
    /// White's and Black's.
    pub houses: [Bits<W>; 2],
    pub leave_by: Option<u32>,
    quarters: Option<Quarters>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State<const W: usize> {
    pub mover: Bits<W>,
    pub waiter: Bits<W>,
    pub turn: Side,
    /// Black's moves until the deadline. It stays at 0 from then on, and when there is none.
    pub left: u32,
}

impl<const W: usize> State<W> {
    #[inline(always)]
    pub fn army(&self, side: Side) -> Bits<W> {
        if side == self.turn { self.mover } else { self.waiter }
    }

    #[inline(always)]
    pub fn taken(&self) -> Bits<W> {
        self.mover | self.waiter
    }
}

impl<const W: usize> Hash for State<W> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.mover, self.waiter, u64::from(self.left) << 1 | self.turn as u64).hash(hasher);
    }
}

impl<const W: usize, const AXES: usize> Field<W, AXES> {
    pub fn new(rules: &Rules) -> Self {
        let grid = Grid::new(rules);
        let houses = [Side::White, Side::Black].map(|side| grid.set(&rules.house_of(side)));
        Self {
            grid,
            houses,
            leave_by: rules.leave_by,
            quarters: (W > 1).then(|| Quarters::new(rules)).flatten(),
        }
    }
}

impl<const W: usize, const AXES: usize> Arena for Field<W, AXES> {
    type State = State<W>;

    fn state(&self, referee: &Referee) -> State<W> {
        let position = referee.position();
        let [mover, waiter] =
            [position.turn, !position.turn].map(|side| self.grid.set(position.army(side)));
        let left = self.leave_by.unwrap_or(0).saturating_sub(referee.number() - 1);
        State { mover, waiter, turn: position.turn, left }
    }

    #[inline(always)]
    fn turn(state: &State<W>) -> Side {
        state.turn
    }

    #[inline(always)]
    fn each_piece(state: &State<W>, side: Side, each: impl FnMut(u32)) {
        state.army(side).members().for_each(each);
    }

    #[inline(always)]
    fn ending(&self, state: &State<W>) -> Option<Ordering> {
        if state.turn == Side::Black {
            return None;
        }
        let arrived = [state.mover == self.houses[1], state.waiter == self.houses[0]];
        if arrived != [false; 2] {
            return Some(arrived[0].cmp(&arrived[1]));
        }
        if state.left > 0 || self.leave_by.is_none() {
            return None;
        }
        let out =
            [(state.mover & self.houses[0]).is_empty(), (state.waiter & self.houses[1]).is_empty()];
        (out != [true; 2]).then(|| out[0].cmp(&out[1]))
    }

    #[inline(always)]
    fn each_move(&self, state: &State<W>, mut each: impl FnMut(Hop)) {
        let mut must_pass = true;
        self.grid.each_move(
            state.mover,
            state.taken(),
            #[inline(always)]
            |hop| {
                must_pass = false;
                each(hop);
            },
        );
        if must_pass {
            each(Hop::PASS);
        }
    }

    #[inline(always)]
    fn play(&self, state: &State<W>, hop: Hop) -> State<W> {
        let waiter = if hop.from == hop.to { state.mover } else { hop.applied(state.mover) };
        let left = state.left.saturating_sub(state.turn as u32);
        State { mover: state.waiter, waiter, turn: !state.turn, left }
    }

    fn timeless(state: &State<W>) -> State<W> {
        State { left: 0, ..*state }
    }

    #[inline(always)]
    fn count_moves(&self, state: &State<W>) -> u32 {
        self.grid.count_moves(state.mover, state.taken()).max(1)
    }

    #[inline(always)]
    fn count_two_plies(&self, state: &State<W>, cpu: Cpu) -> u64 {
        let Some(quarters) = self.quarters.as_ref().filter(|_| W > 1) else {
            return count_each_reply(self, state);
        };
        let mut hops = Vec::with_capacity(128);
        each_live_move(
            self,
            state,
            #[inline(always)]
            |hop, _| hops.push(hop),
        );
        quarters.count_replies(cpu, &state.waiter.0, &state.mover.0, &hops)
    }

    #[inline(always)]
    fn allows(&self, state: &State<W>, hop: Hop) -> bool {
        if hop == Hop::PASS {
            return self.grid.count_moves(state.mover, state.taken()) == 0;
        }
        let piece = state.mover & Bits::of([hop.from.into()]);
        let openings = self.grid.openings(state.taken());
        (self.grid.step(piece, &openings.steps) | self.grid.chains(piece, &openings))
            .contains(hop.to.into())
    }
}
