//! Filling a table, from its start or from where it was left.

use std::time::{Duration, Instant};

use igolka_engines::Budget;
use igolka_engines::threads::in_parallel;
use igolka_rules::ugolki::Side;

use super::journal::{Extent, Journal};
use super::{Halt, Layer, Record, Table, delta};
use crate::solve::analysis::Analysis;
use crate::solve::plane::Plane;
use crate::solve::size::Size;
use crate::solve::space::Space;

/// The layer being made, and the last one saved.
pub(super) const PLANES: usize = 2;
const TILES_AT_ONCE: usize = 256;
const TIME_BETWEEN_COMMITS: Duration = Duration::from_millis(500);

impl Table {
    pub(super) fn complete(&mut self, budget: &Budget) -> Result<(), Halt> {
        let left = self.space.rules.leave_by.map_or(0, |number| number - 1);
        let mut lacking = vec![Side::Black, Side::White];
        lacking.retain(|&winner| self.layer(winner, left).is_none());
        let Some(&last) = lacking.last() else { return Ok(()) };
        Size::admit(&self.space.rules, PLANES, budget)?;
        self.journal.claim()?;
        let mut whole = self.journal.passed;
        let filled = (lacking.into_iter())
            .try_for_each(|winner| self.fill(winner, left, winner == last, &mut whole, budget));
        self.journal.commit(whole)?;
        self.journal.release();
        filled
    }

    /// Keeps in `whole` how much of the journal is whole layers.
    fn fill(
        &mut self,
        winner: Side,
        left: u32,
        is_last: bool,
        whole: &mut Extent,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let Self { space, journal, records } = self;
        let record = &mut records[winner as usize];
        let mut saved = last_layer(space, journal, record, winner, budget)?;
        let mut analysis =
            Analysis::new(space, (saved.copy(budget)?, record.course), PLANES, budget);
        let mut committed = Instant::now();
        while record.course.layer(left).is_none() {
            let [low, high] = (analysis.advance()? as u16).to_le_bytes();
            journal.append(&[3, 0, winner as u8, low, high])?;
            record.layers.push(save(&mut saved, &analysis.plane, journal, budget)?);
            (record.course, *whole) = (analysis.course, journal.passed);
            if committed.elapsed() > TIME_BETWEEN_COMMITS {
                journal.commit(*whole)?;
                committed = Instant::now();
            }
            analysis.report(left, is_last);
        }
        Ok(())
    }
}

fn last_layer(
    space: &Space,
    journal: &mut Journal,
    record: &Record,
    winner: Side,
    budget: &Budget,
) -> Result<Plane, Halt> {
    let (mut plane, mut bytes) = (Plane::new(space, winner, budget)?, Vec::new());
    for layer in &record.layers {
        let mut offset = layer.offset;
        for (tiles, lengths) in
            plane.tiles.chunks_mut(TILES_AT_ONCE).zip(layer.lengths.chunks(TILES_AT_ONCE))
        {
            budget.check()?;
            bytes.resize(Layer::room(lengths), 0);
            journal.read_at(offset, &mut bytes)?;
            offset += bytes.len() as u64;
            let mut rest = &bytes[..];
            for (tile, &length) in tiles.iter_mut().zip(lengths) {
                let packed;
                (packed, rest) = rest[2..].split_at(length.into());
                delta::apply(packed, tile).ok_or_else(|| journal.damaged())?;
            }
        }
    }
    Ok(plane)
}

/// Appends what has changed, and brings `saved` up to date.
fn save(
    saved: &mut Plane,
    new: &Plane,
    journal: &mut Journal,
    budget: &Budget,
) -> Result<Layer, Halt> {
    let mut layer = Layer { offset: journal.passed.length, lengths: Vec::new() };
    for (old, new) in saved.tiles.chunks_mut(TILES_AT_ONCE).zip(new.tiles.chunks(TILES_AT_ONCE)) {
        let mut packed = vec![Vec::new(); old.len()];
        let threads = &mut vec![(); budget.threads().min(old.len().div_ceil(16))];
        let jobs = old.iter_mut().zip(new).zip(&mut packed);
        in_parallel(threads, jobs, budget, |(), ((old, new), packed)| {
            *packed = delta::pack(old, new)
        })?;
        let mut bytes = Vec::new();
        for packed in packed {
            layer.lengths.push(packed.len() as u16);
            bytes.extend((packed.len() as u16).to_le_bytes());
            bytes.extend(packed);
        }
        journal.append(&bytes)?;
    }
    Ok(layer)
}

impl Layer {
    /// The bytes that tiles of these lengths take in the file.
    pub(super) fn room(lengths: &[u16]) -> usize {
        lengths.iter().map(|&length| 2 + usize::from(length)).sum()
    }
}
