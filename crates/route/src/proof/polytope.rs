//! Tours over some edges, as an integer programme.
//!
//! Each cut says that the edges which leave some sets are so many in all: 2 for one set, and
//! `3k + 1` for a comb of a handle and `k` teeth.

use std::sync::Arc;

use fastrand::Rng;

use super::support::Support;
use crate::cuts::FAINT;
use crate::linear::{Column, Model, Programme, Row, State};
use crate::tour::Costs;

/// A set up to this size has fewer edges inside than leaving, so its row counts those instead.
pub const SMALL_SET: usize = 10;

pub struct Polytope {
    edges: Vec<[u32; 2]>,
    /// For each city, the other ends and the places of its edges.
    incident: Vec<Vec<(u32, u32)>>,
}

impl Polytope {
    pub fn new(size: usize, edges: Vec<[u32; 2]>) -> Self {
        let mut incident = vec![Vec::new(); size];
        for (&[a, b], place) in edges.iter().zip(0..) {
            incident[a as usize].push((b, place));
            incident[b as usize].push((a, place));
        }
        Self { edges, incident }
    }

    pub fn edges(&self) -> &[[u32; 2]] {
        &self.edges
    }

    pub fn neighbours(&self, city: usize) -> impl Iterator<Item = usize> {
        self.incident[city].iter().map(|end| end.0 as usize)
    }

    /// The degrees, and the same cuts as those rows make.
    pub fn programme(
        &self,
        costs: &Costs,
        cuts: &[Arc<Row>],
        states: Option<Vec<State>>,
    ) -> Programme {
        let column = |&[a, b]: &[u32; 2]| {
            let (cost, is_forced) = costs.plain(a, b);
            Column { cost, low: is_forced.into(), high: 1 }
        };
        let degree =
            |ends: &Vec<(u32, u32)>| Row::equation(ends.iter().map(|it| (it.1, 1)).collect(), 2);
        let cuts = cuts.iter().map(|cut| self.row(cut.sets.clone()));
        let rows = self.incident.iter().map(degree).chain(cuts).map(Arc::new).collect();
        let blur = 0.05 / self.incident.len() as f64;
        Programme::new(self.edges.iter().map(column).collect(), rows, states, blur)
    }

    fn row(&self, sets: Vec<Vec<u32>>) -> Row {
        let size = self.incident.len();
        let mut least = if sets.len() == 1 { 2 } else { 3 * sets.len() as i64 - 2 };
        let (mut inside, mut terms) = (vec![false; size], Vec::new());
        for set in &sets {
            inside.fill(false);
            set.iter().for_each(|&city| inside[city as usize] = true);
            let ends =
                set.iter().flat_map(|&a| self.incident[a as usize].iter().map(move |end| (a, end)));
            if set.len() <= SMALL_SET {
                least -= 2 * set.len() as i64;
                let within = ends.filter(|&(a, end)| a < end.0 && inside[end.0 as usize]);
                terms.extend(within.map(|(_, end)| (end.1, -2)));
            } else {
                terms.extend(
                    ends.filter(|(_, end)| !inside[end.0 as usize]).map(|(_, end)| (end.1, 1)),
                );
            }
        }
        terms.sort_unstable();
        let sum = |terms: &[(u32, i32)]| (terms[0].0, terms.iter().map(|term| term.1).sum());
        let entries = terms.chunk_by(|a, b| a.0 == b.0).map(sum).filter(|it| it.1 != 0).collect();
        Row { sets, ..Row::at_least(entries, least) }
    }

    /// The cities in order, given which edges a tour takes.
    pub fn tour(&self, taken: impl Iterator<Item = bool>) -> Vec<u32> {
        let mut links = vec![Vec::new(); self.incident.len()];
        for (&[a, b], _) in self.edges.iter().zip(taken).filter(|edge| edge.1) {
            links[a as usize].push(b);
            links[b as usize].push(a);
        }
        crate::tour::order(&links.iter().map(|links| [links[0], links[1]]).collect::<Vec<_>>())
    }
}

impl Model for Polytope {
    fn lasting_rows(&self) -> usize {
        self.incident.len()
    }

    fn whole_columns(&self) -> usize {
        self.edges.len()
    }

    fn step(&self) -> i64 {
        1
    }

    fn separate(&self, x: &[f64], rows: &[Arc<Row>], rng: &mut Rng) -> Vec<Row> {
        let taken = self.edges.iter().zip(x).filter(|edge| *edge.1 > FAINT);
        let support =
            Support::new(self.incident.len(), taken.map(|(&[a, b], &x)| (a, b, x)).collect());
        let combs = rows.iter().map(|row| &row.sets[..]).filter(|sets| sets.len() > 1);
        support.cuts(combs, rng).into_iter().map(|sets| self.row(sets)).collect()
    }
}
