//! The shortest way from one state to another, and the number of such ways.
//!
//! Breadth-first trees grow from both ends and prove ever higher bounds. Between their steps, ever
//! wider beams look for shorter ways. The search ends when the two agree.

mod beam;
mod corridor;
mod level;
mod proof;
#[cfg(test)]
mod tests;
mod tree;

use std::hash::Hash;

use num_bigint::BigUint;

use self::beam::Beams;
use self::proof::{Proof, Verdict};
use self::tree::Effort;
use crate::ledger::{Entry, Stored};
use crate::{Budget, MILLISECOND, SECOND, Stop};

/// What [`Space::needs`] says of a state from which there is no way.
pub const NEVER: usize = 1 << 30;
/// Without a time limit, a search that knows a way gives up after this many ticks.
const PATIENCE: u64 = 60 * SECOND;
/// The same for one that knows none, and so has nothing to show.
const PATIENCE_WITH_NOTHING: u64 = 4 * PATIENCE;

/// The end from which a search sets out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// From the start, by moves.
    Forward,
    /// From the goals, by taking moves back.
    Backward,
}

impl Way {
    /// Both, in the order of their numbers.
    pub const BOTH: [Self; 2] = [Self::Forward, Self::Backward];

    fn opposite(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A puzzle, as its states and moves. Mark the methods that take a state `#[inline(always)]`.
pub trait Space: Sync {
    /// A packed position.
    type State: Copy + Ord + Hash + Stored + Send + Sync;

    /// The one start, or the goals. Each is its own canonical form.
    fn roots(&self, way: Way) -> Vec<Self::State>;

    /// Adds the states that are one move away, each once.
    fn neighbours(&self, way: Way, state: &Self::State, found: &mut Vec<Self::State>);

    /// Adds those neighbours that a beam should look at.
    #[inline(always)]
    fn promising(&self, way: Way, state: &Self::State, found: &mut Vec<Self::State>) {
        self.neighbours(way, state, found);
    }

    /// Whether every move can be undone by another.
    fn is_reversible(&self) -> bool;

    /// About what it costs to make and judge one neighbour.
    fn ticks_a_move(&self) -> u64;

    /// One state for all the images of this one under the symmetries that keep both ends.
    fn canonical(&self, state: &Self::State) -> Self::State;

    /// The image under a symmetry that exchanges the ends, if the puzzle has one. Then a single
    /// tree serves both ways.
    fn reflected(&self, state: &Self::State) -> Option<Self::State>;

    /// No fewer moves lead on to the far end.
    fn needs(&self, way: Way, state: &Self::State) -> usize;

    /// If states have heights, how far the goal is above the start. Symmetries must keep heights,
    /// and the reflection must turn them over.
    fn climb(&self) -> Option<i32> {
        None
    }

    /// After so many more moves, the state has climbed no further than this from its root. With
    /// no moves it is exact, so the two ways add up to [`Space::climb`].
    fn reach(&self, _: Way, _: &Self::State, _moves: usize) -> i32 {
        0
    }

    /// Adds the neighbours that can reach this height in so many more moves, and perhaps others.
    #[inline(always)]
    fn climbing(
        &self,
        way: Way,
        state: &Self::State,
        moves: usize,
        height: i32,
        found: &mut Vec<Self::State>,
    ) {
        self.neighbours(way, state, found);
        found.retain(|next| self.reach(way, next, moves) >= height);
    }

    /// How many rankings there are. Narrow beams try each, and wide ones keep to the best.
    fn rankings(&self) -> usize {
        1
    }

    /// A guess at what is left to do. A beam keeps the lowest.
    fn rank(&self, ranking: usize, way: Way, state: &Self::State) -> f32;
}

/// What a search has established.
#[derive(Clone, Debug)]
pub struct Found<S> {
    /// The states of the shortest way known, both ends included.
    pub path: Option<Vec<S>>,
    /// No way has fewer moves. With no way at all it is [`NEVER`].
    pub bound: usize,
    /// The number of shortest ways, if it was asked for.
    pub count: Option<BigUint>,
    /// Why something is left open.
    pub stop: Option<Stop>,
}

impl<S> Found<S> {
    /// The length of the path.
    pub fn moves(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.len() - 1)
    }
}

/// Searches for the shortest way, given perhaps a `known` one.
pub fn shortest<P: Space>(
    space: &P,
    known: Option<Vec<P::State>>,
    wants_count: bool,
    budget: &Budget,
) -> Found<P::State> {
    let bound = space.needs(Way::Forward, &space.roots(Way::Forward)[0]).min(NEVER);
    let mut found = Found { path: known, bound, count: None, stop: None };
    found.stop = take_turns(space, wants_count, &mut found, budget).err();
    found
}

fn take_turns<P: Space>(
    space: &P,
    wants_count: bool,
    found: &mut Found<P::State>,
    budget: &Budget,
) -> Result<(), Stop> {
    let (proving, guessing) = (Effort::new(budget), Effort::new(budget));
    let mut proof = Ok(Proof::new(space));
    let mut beams = Some(Beams::new());
    // The levels fill the memory and are not saved: a run goes on from the last length ruled out.
    let note = budget.entry(|naming| naming.text("way").with(&space.roots(Way::Forward)));
    if let Some(((path, bound), count)) = note.as_ref().and_then(Entry::recall) {
        (found.path, found.bound, found.count) = (path, bound, count);
    }
    loop {
        note.iter()
            .for_each(|it| it.remember(&((found.path.clone(), found.bound), found.count.clone())));
        budget.report(|progress| {
            progress.best = found.moves();
            progress.bound = Some(found.bound).filter(|&bound| bound < NEVER);
        });
        let is_shortest = found.moves() == Some(found.bound);
        if found.bound == NEVER || (is_shortest && (!wants_count || found.count.is_some())) {
            return Ok(());
        }
        budget.check()?;
        let patience = match found.path {
            _ if budget.has_deadline() => u64::MAX,
            Some(_) => PATIENCE,
            None => PATIENCE_WITH_NOTHING,
        };
        proving.allow(patience);
        guessing.allow(patience);
        let is_due = |beams: &&mut Beams| {
            let share = beams.share(found, proving.spent());
            !is_shortest && (proof.is_err() || guessing.spent() + MILLISECOND < share)
        };
        match (beams.as_mut().filter(is_due), &mut proof) {
            (Some(running), proof) => {
                guessing.hold(proof.as_ref().map_or(0, Proof::bytes));
                match running.run_next(space, found, &guessing) {
                    Err(Stop::Memory | Stop::Size) => beams = None,
                    ended => ended?,
                }
            }
            (None, Ok(running)) => {
                let longest = found.moves().map(|moves| moves - usize::from(!wants_count));
                match running.advance(found.bound, longest, wants_count, &proving) {
                    Ok(Verdict::AtLeast(moves)) => {
                        found.bound = found.bound.max(moves).min(found.moves().unwrap_or(NEVER));
                    }
                    Ok(Verdict::Shortest(path, count)) => {
                        (found.bound, found.path) = (path.len() - 1, Some(path));
                        found.count = count.transpose()?;
                    }
                    Err(stop @ (Stop::Memory | Stop::Size)) => proof = Err(stop),
                    Err(stop) => return Err(stop),
                }
            }
            (None, Err(stop)) => return Err(*stop),
        }
    }
}
