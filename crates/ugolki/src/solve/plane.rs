//! One bit for each position with White to move, and the sweep that takes them a move back.

use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::Simd;
use igolka_engines::threads::in_parallel;
use igolka_engines::{Budget, Stop};
use igolka_rules::ugolki::Side;

use super::armies::{Armies, Standing};
use super::lanes::{LANES, Lanes, Tile, transpose};
use super::space::{Place, Space};
use super::strip::{Strip, free};

/// A bit is set where White gets what it wants: a win if it is the `winner` in question, and otherwise
/// anything but a loss. So each sweep has the same form: the mover needs a move that denies the other.
pub(super) struct Plane {
    pub winner: Side,
    pub tiles: Vec<Box<Tile>>,
}

/// What a sweep makes.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    /// Whether the games that go on are all taken as drawn, and no move is looked at.
    pub is_first: bool,
    /// Whether the deadline has come.
    pub is_due: bool,
}

impl Plane {
    pub fn new(space: &Space, winner: Side, budget: &Budget) -> Result<Self, Stop> {
        let tiles = (0..space.tiles()).map(|_| budget.check().map(|()| Box::new([Lanes::NONE; _])));
        Ok(Self { winner, tiles: tiles.collect::<Result<_, _>>()? })
    }

    pub fn copy(&self, budget: &Budget) -> Result<Self, Stop> {
        let tiles = self.tiles.iter().map(|tile| budget.check().map(|()| tile.clone()));
        Ok(Self { winner: self.winner, tiles: tiles.collect::<Result<_, _>>()? })
    }

    /// Whether the side in question wins.
    pub fn is_won(&self, place: Place) -> bool {
        self.tiles[place.tile][place.row].has(place.lane) == (self.winner == Side::White)
    }

    /// Goes back over Black's move and White's, in place. Returns how many bits are then set.
    pub fn sweep(
        &mut self,
        space: &Space,
        sweep: Sweep,
        strips: &mut [Strip],
        budget: &Budget,
    ) -> Result<u64, Stop> {
        let (blocks, images, level) = (space.blocks(), space.images(), budget.cpu().level());
        // Past the deadline only a piece that White has just brought home leaves a game unjudged.
        let needed = |side: Side, at_home: usize| match sweep {
            Sweep { is_first: true, .. } => 0,
            Sweep { is_due: true, .. } => space.armies[side as usize].blocks_abroad[at_home],
            _ => blocks,
        };
        let mut across: Vec<Vec<&mut Tile>> = (0..blocks).map(|_| Vec::new()).collect();
        for (index, tile) in self.tiles.iter_mut().enumerate() {
            across[index / images % blocks].push(tile);
        }
        let jobs = across.into_iter().take(needed(Side::White, 1)).enumerate();
        in_parallel(strips, jobs, budget, |strip, (block, mut tiles)| {
            strip.face(&space.armies[0], block);
            fearless_simd::dispatch!(level, simd => black_moves(simd, space, sweep, strip, &mut tiles));
        })?;

        let (count, winner) = (AtomicU64::new(0), self.winner);
        let jobs = self.tiles.chunks_mut(blocks * images).enumerate();
        in_parallel(strips, jobs, budget, |strip, (block, tiles)| {
            strip.face(&space.armies[1], block);
            let is_played = block < needed(Side::Black, 0);
            if is_played {
                fearless_simd::dispatch!(level, _ => white_moves(space, sweep, strip, tiles));
            } else {
                strip.before.fill(if winner == Side::White { Lanes::NONE } else { Lanes::ALL });
            }
            let rulings = rulings(strip, winner, sweep.is_due);
            let set = fearless_simd::dispatch!(level, _ => judge(space, &rulings, strip, tiles));
            count.fetch_add(set, Ordering::Relaxed);
        })?;
        Ok(count.into_inner())
    }
}

/// Takes what the other side is denied as what the mover wants.
#[inline(always)]
fn deny(after: &mut Tile, theirs: &Tile, movers: &Armies, block: usize, taken: &[Lanes]) {
    for row in 0..LANES {
        after[row] = !theirs[row] & free(taken, movers.pieces(block * LANES + row));
    }
}

#[inline(always)]
fn black_moves(
    simd: impl Simd,
    space: &Space,
    sweep: Sweep,
    strip: &mut Strip,
    tiles: &mut [&mut Tile],
) {
    let mut turned = [Lanes::NONE; LANES];
    for (block, (tile, after)) in tiles.iter_mut().zip(strip.after.as_chunks_mut().0).enumerate() {
        transpose(simd, tile, &mut turned);
        deny(after, &turned, &space.armies[1], block, &strip.taken);
    }
    strip.move_back(&space.web, &space.armies[1], sweep.is_due);
    for (tile, before) in tiles.iter_mut().zip(strip.before.as_chunks_mut().0) {
        transpose(simd, before, tile);
    }
}

#[inline(always)]
fn white_moves(space: &Space, sweep: Sweep, strip: &mut Strip, tiles: &[Box<Tile>]) {
    for (block, (tile, after)) in tiles.iter().zip(strip.after.as_chunks_mut().0).enumerate() {
        deny(after, tile, &space.armies[0], block, &strip.taken);
    }
    strip.move_back(&space.web, &space.armies[0], sweep.is_due);
}

/// By White's [`Standing`]: the lanes in which the game goes on, and those in which it has ended as
/// White wants.
fn rulings(strip: &Strip, winner: Side, is_due: bool) -> [[Lanes; 2]; 4] {
    let arrived = strip.standings[Standing::Arrived as usize];
    let late = if is_due { strip.standings[Standing::AtHome as usize] } else { Lanes::NONE };
    let drawn = |lanes| if winner == Side::White { Lanes::NONE } else { lanes };
    let mut rulings = [[Lanes::NONE; 2]; 4];
    rulings[Standing::Abroad as usize] = [!(arrived | late), late];
    rulings[Standing::AtHome as usize] =
        if is_due { [Lanes::NONE, drawn(late)] } else { [!arrived, Lanes::NONE] };
    rulings[Standing::Arrived as usize] = [Lanes::NONE, !arrived | drawn(arrived)];
    rulings
}

/// Stores the strip, with the referee's word on the games that are over. Returns the bits set.
#[inline(always)]
fn judge(space: &Space, rulings: &[[Lanes; 2]; 4], strip: &Strip, tiles: &mut [Box<Tile>]) -> u64 {
    let (white, mut count) = (&space.armies[0], 0);
    for (block, tile) in tiles.iter_mut().enumerate() {
        for (stored, row) in tile.iter_mut().zip(block * LANES..) {
            let [goes_on, has_ended_well] = rulings[white.standings[row] as usize];
            let possible = free(&strip.taken, white.pieces(row));
            *stored = (strip.before[row] & goes_on | has_ended_well) & possible;
            count += stored.count();
        }
    }
    count
}
