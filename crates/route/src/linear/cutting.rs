//! Rounds of solving a programme and adding the rows that its solution breaks.

use std::sync::Arc;

use fastrand::Rng;
use igolka_engines::{Budget, Stop};

use super::pivot::End;
use super::{Programme, Row, WHOLE};

/// A row that is broken by less is not worth adding.
const BROKEN: f64 = 1e-3;
const LARGEST_POOL: usize = 3000;

/// An integer programme with more rows than can be written down.
pub trait Model: Sync {
    /// How many of the first rows are never dropped.
    fn lasting_rows(&self) -> usize;
    /// How many of the first columns must be whole. The others cost nothing.
    fn whole_columns(&self) -> usize;
    /// Every solution costs a multiple of this.
    fn step(&self) -> i64;
    /// Rows that every solution keeps and `x` breaks. If `x` is whole and no solution, there must be some.
    fn separate(&self, x: &[f64], rows: &[Arc<Row>], rng: &mut Rng) -> Vec<Row>;
}

/// How the rounds ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It seems that no solution is cheap enough; exact prices will tell.
    Beyond,
    /// The programme's optimum is a solution.
    Whole,
    /// More rows would help little.
    Stalled,
    /// The rounds ran out.
    Rising,
}

pub struct Cutter {
    /// Rows that were dropped, the latest last.
    pool: Vec<Arc<Row>>,
    pub rng: Rng,
    /// The rounds end when three of them close less than this share of the gap.
    pub patience: f64,
}

impl Programme {
    /// The columns that must be whole, after [`Verdict::Whole`].
    pub fn whole_solution(&self, model: &dyn Model) -> Vec<i64> {
        self.x()[..model.whole_columns()].iter().map(|value| value.round() as i64).collect()
    }
}

impl Cutter {
    pub fn new(seed: u64, patience: f64) -> Self {
        Self { pool: Vec::new(), rng: Rng::with_seed(seed), patience }
    }

    /// For when the columns change.
    pub fn forget_rows(&mut self) {
        self.pool.clear();
    }

    /// Only solutions that cost `most` or less matter.
    pub fn tighten(
        &mut self,
        programme: &mut Programme,
        model: &dyn Model,
        (most, rounds): (i64, usize),
        budget: &Budget,
    ) -> Result<Verdict, Stop> {
        let cutoff = most as f64 + 0.25;
        let mut objectives: Vec<f64> = Vec::new();
        loop {
            match programme.solve(cutoff, budget)? {
                End::Beyond => return Ok(Verdict::Beyond),
                End::Unfinished => return Ok(Verdict::Stalled),
                End::Optimal => {}
            }
            let (objective, whole) =
                (programme.objective(), &programme.x()[..model.whole_columns()]);
            let is_whole = whole.iter().all(|value| (value - value.round()).abs() < WHOLE);
            let earlier = objectives.len().checked_sub(3).map_or(f64::MIN, |at| objectives[at]);
            let has_risen =
                objectives.last().is_some_and(|last| objective > last + 1e-9 * last.abs());
            objectives.push(objective);
            if !is_whole && objective - earlier < self.patience * (cutoff - objective) {
                return Ok(Verdict::Stalled);
            } else if !is_whole && objectives.len() > rounds {
                return Ok(Verdict::Rising);
            }
            let added = self.broken_rows(programme, model);
            if added.is_empty() {
                return Ok(if is_whole { Verdict::Whole } else { Verdict::Stalled });
            }
            // Dropping rows while the objective stands still could go round in circles.
            self.exchange(programme, model, if has_risen { BROKEN } else { f64::MAX }, added);
        }
    }

    /// Sends to the pool the rows that have more than some slack, and adds others.
    pub fn exchange(
        &mut self,
        programme: &mut Programme,
        model: &dyn Model,
        slack: f64,
        added: Vec<Arc<Row>>,
    ) {
        let lasting = model.lasting_rows();
        self.pool
            .extend(programme.exchange_rows(|place, own| place >= lasting && own > slack, added));
        self.pool.drain(..self.pool.len().saturating_sub(LARGEST_POOL));
    }

    /// The most broken rows for their length, from the pool and from the model.
    fn broken_rows(&mut self, programme: &Programme, model: &dyn Model) -> Vec<Arc<Row>> {
        let (x, most) = (programme.x(), 40 + model.lasting_rows() / 5);
        let mut rows: Vec<_> = self.pool.extract_if(.., |row| row.violation(x) > BROKEN).collect();
        if rows.len() < most / 4 {
            rows.extend(
                model.separate(x, programme.rows(), &mut self.rng).into_iter().map(Arc::new),
            );
        }
        let depth =
            |row: Arc<Row>| (row.violation(x) / (row.entries.len() as f64 + 10.0).sqrt(), row);
        let mut rows: Vec<_> = rows.into_iter().map(depth).filter(|row| row.0 > 1e-6).collect();
        rows.sort_by(|a, b| b.0.total_cmp(&a.0));
        rows.dedup_by(|a, b| a.1.entries == b.1.entries);
        let mut rows: Vec<_> = rows.into_iter().map(|row| row.1).collect();
        self.pool.extend(rows.drain(most.min(rows.len())..));
        rows
    }
}
