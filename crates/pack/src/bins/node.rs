//! What is left to pack after some decisions, with the patterns and the basis that it inherits.

use std::cmp::Reverse;
use std::sync::Arc;

use igolka_engines::threads::lock;

use super::patterns::{Entry, Patterns};
use super::{Job, Plan, greedy};

/// Pieces that are alike. Each may be several of the job's pieces, glued together.
#[derive(Clone)]
pub(super) struct Row {
    pub size: u64,
    pub demand: u32,
    pub kinds: Arc<[u32]>,
    /// The rows that may not share a bin with it. It may be its own rival.
    pub rivals: Vec<u32>,
}

#[derive(Clone)]
pub(super) struct Node {
    /// From the largest.
    pub rows: Vec<Row>,
    /// Bins that are decided, each with how many there are of it.
    closed: Vec<(Arc<[u32]>, u32)>,
    pub patterns: Patterns,
    /// Variables as the simplex numbers them, with their values once the node is solved.
    pub basis: Vec<(usize, f64)>,
}

impl Node {
    pub fn root(job: &Job) -> Self {
        let row = |(kind, (&size, &demand)): (u32, (&u64, &u32))| Row {
            size,
            demand,
            kinds: [kind].into(),
            rivals: Vec::new(),
        };
        let rows: Vec<Row> = (0..).zip(job.sizes.iter().zip(&job.demands)).map(row).collect();
        let mut patterns = singles(rows.len());
        let mut plan = lock(&job.best).clone();
        plan.iter_mut().for_each(|bin| bin.sort_unstable());
        plan.sort_unstable();
        plan.dedup();
        for bin in plan {
            let entries = bin.chunk_by(u32::eq).map(|run| (run[0], run.len() as u32));
            patterns.push(&Vec::from_iter(entries));
        }
        Self { rows, closed: Vec::new(), patterns, basis: Vec::new() }
    }

    pub fn closed(&self) -> usize {
        self.closed.iter().map(|bin| bin.1 as usize).sum()
    }

    pub fn bytes(&self) -> usize {
        12 * self.patterns.entries() + 120 * self.rows.len() + 24 * self.closed.len()
    }

    /// The room that `target` bins have to spare, if they have enough.
    pub fn waste(&self, job: &Job, target: usize) -> Option<u64> {
        let total: u128 =
            self.rows.iter().map(|it| u128::from(it.size) * u128::from(it.demand)).sum();
        let room = target.checked_sub(self.closed())? as u128 * u128::from(job.capacity);
        Some(room.checked_sub(total)?.min(job.capacity.into()) as u64)
    }

    /// The patterns that the solution uses, with how often.
    pub fn used(&self) -> impl Iterator<Item = (&[Entry], f64)> {
        self.basis.iter().filter(|it| it.1 > 1e-4).filter_map(|&(variable, value)| {
            Some((self.patterns.get(variable.checked_sub(self.rows.len())?), value))
        })
    }

    /// Makes a plan of the solution, with best fit for whatever it does not settle.
    pub fn round(&self, job: &Job) {
        let mut used: Vec<_> = self.used().collect();
        used.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (mut rows, mut closed) = (self.rows.clone(), self.closed.clone());
        for (pattern, value) in used {
            close(&mut rows, &mut closed, pattern, (value + 0.5) as u32);
        }
        let mut demands = vec![0; job.sizes.len()];
        for row in &rows {
            row.kinds.iter().for_each(|&kind| demands[kind as usize] += row.demand);
        }
        let mut plan: Plan = greedy::best_fit(job, &demands);
        if plan.len() + closed.iter().map(|bin| bin.1 as usize).sum::<usize>() < job.bins() {
            for (bin, times) in closed {
                plan.extend(std::iter::repeat_n(bin.to_vec(), times as usize));
            }
            job.offer(plan);
        }
    }

    /// With each of these patterns used up to so many times.
    pub fn closing(&self, patterns: &[(&[Entry], u32)]) -> Self {
        let (mut rows, mut closed) = (self.rows.clone(), self.closed.clone());
        for &(pattern, times) in patterns {
            close(&mut rows, &mut closed, pattern, times);
        }
        self.child(rows, closed, |_, _| {})
    }

    /// With no bin holding pieces of both rows, or two of one.
    pub fn parting(&self, [a, b]: [u32; 2]) -> Self {
        let mut rows = self.rows.clone();
        rows[a as usize].rivals.push(b);
        rows[b as usize].rivals.push(a);
        self.child(rows, self.closed.clone(), |_, _| {})
    }

    /// With a piece of one row glued to a piece of the other.
    pub fn gluing(&self, [a, b]: [u32; 2]) -> Self {
        let (mut rows, new) = (self.rows.clone(), self.rows.len() as u32);
        let [first, second] = [a, b].map(|row| &self.rows[row as usize]);
        let rivals = [&first.rivals[..], &second.rivals].concat();
        rivals.iter().for_each(|&rival| rows[rival as usize].rivals.push(new));
        [a, b].iter().for_each(|&row| rows[row as usize].demand -= 1);
        let kinds = [&first.kinds[..], &second.kinds].concat().into();
        rows.push(Row { size: first.size + second.size, demand: 1, kinds, rivals });
        self.child(rows, self.closed.clone(), |pattern, is_basic| {
            let place = |row| pattern.iter().position(|entry: &Entry| entry.0 == row);
            let Some((first, second)) = place(a).zip(place(b)) else { return };
            let is_spare = |row: u32| self.rows[row as usize].demand > 1 + u32::from(a == b);
            if pattern[first].1 > u32::from(a == b) && (is_basic || !is_spare(a) || !is_spare(b)) {
                pattern[first].1 -= 1;
                pattern[second].1 -= 1;
                pattern.push((new, 1));
            }
        })
    }

    /// Drops the rows that are done, and cuts each pattern down to what is still allowed.
    fn child(
        &self,
        rows: Vec<Row>,
        closed: Vec<(Arc<[u32]>, u32)>,
        adapt: impl Fn(&mut Vec<Entry>, bool),
    ) -> Self {
        let mut places = vec![None; rows.len()];
        let mut rows: Vec<(usize, Row)> = rows.into_iter().enumerate().collect();
        rows.retain(|row| row.1.demand > 0);
        rows.sort_by_key(|row| Reverse(row.1.size));
        (0..).zip(&rows).for_each(|(place, row)| places[row.0] = Some(place));
        let mut rows: Vec<Row> = rows.into_iter().map(|row| row.1).collect();
        for row in &mut rows {
            row.rivals = row.rivals.iter().filter_map(|&rival| places[rival as usize]).collect();
            row.rivals.sort_unstable();
            row.rivals.dedup();
        }

        let (before, after) = (self.rows.len(), rows.len());
        let (mut patterns, mut basis) = (singles(after), Vec::new());
        let mut is_basic = vec![false; before + self.patterns.len()];
        for &(variable, _) in &self.basis {
            is_basic[variable] = true;
            if let Some(row) = places[variable % before].filter(|_| variable < 2 * before) {
                basis.push((variable / before * after + row as usize, 0.0));
            }
        }
        let (mut old, mut new) = (Vec::new(), Vec::<Entry>::new());
        for (pattern, &is_basic) in self.patterns.iter().zip(&is_basic[before..]).skip(before) {
            pattern.clone_into(&mut old);
            adapt(&mut old, is_basic);
            new.clear();
            for &(row, pieces) in old.iter().filter(|entry| entry.1 > 0) {
                let Some(place) = places[row as usize] else { continue };
                let Row { demand, rivals, .. } = &rows[place as usize];
                if !new.iter().any(|entry| rivals.contains(&entry.0)) {
                    new.push((
                        place,
                        pieces.min(if rivals.contains(&place) { 1 } else { *demand }),
                    ));
                }
            }
            let pieces = |pattern: &[Entry]| pattern.iter().map(|entry| entry.1).sum::<u32>();
            if !new.is_empty() && (is_basic || pieces(&new) == pieces(&old)) {
                new.sort_unstable();
                basis.extend(is_basic.then_some((after + patterns.len(), 0.0)));
                patterns.push(&new);
            }
        }
        Self { rows, closed, patterns, basis }
    }
}

fn singles(rows: usize) -> Patterns {
    let mut patterns = Patterns::default();
    (0..rows as u32).for_each(|row| patterns.push(&[(row, 1)]));
    patterns
}

/// Fills up to `times` bins to a pattern, as far as the pieces last.
fn close(rows: &mut [Row], closed: &mut Vec<(Arc<[u32]>, u32)>, pattern: &[Entry], times: u32) {
    let possible = pattern.iter().map(|&(row, pieces)| rows[row as usize].demand / pieces);
    let (times, mut kinds) = (possible.fold(times, u32::min), Vec::new());
    if times > 0 {
        for &(row, pieces) in pattern {
            let row = &mut rows[row as usize];
            row.demand -= times * pieces;
            (0..pieces).for_each(|_| kinds.extend_from_slice(&row.kinds));
        }
        closed.push((kinds.into(), times));
    }
}
