//! The methods that join the contest for a model with no pattern, and their shares of a turn.

use super::cores::Cores;
use super::exact::{Exact, Method};
use super::{Goal, Model};
use crate::sat::Solver;
use crate::{Budget, MILLISECOND, SECOND, Stop};

/// Every call of the SAT solver goes through all the assumptions.
const MOST_ITEMS_FOR_CORES: usize = 30_000;
/// Cores are large where an item meets more than this many others.
const MOST_DEGREE_FOR_CORES: usize = 30;

/// What a method has found: a solution, a bound, or both.
pub(super) type News = (Option<Vec<u32>>, Option<(usize, Method)>);

pub(super) struct Extras<'a> {
    model: &'a Model,
    /// Seeks a solution that is one better than the best. Its end settles the question.
    pub direct: Exact<'a>,
    cores: Option<Cores<'a>>,
    /// The ticks that the cores have had, in all and when they last moved their bound.
    cores_spent: (u64, u64),
}

impl<'a> Extras<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, direct: Exact::direct(model), cores: None, cores_spent: (0, 0) }
    }

    /// Lets the direct search look for a solution of `size`.
    pub fn search(&mut self, size: usize, ticks: u64, budget: &Budget) -> Result<News, Stop> {
        Ok(match self.direct.search(size, ticks, budget)? {
            Some(ending) if ending.size.is_none() => {
                (None, Some((self.model.goal.one_worse(size), Method::Search)))
            }
            ending => (ending.and_then(|ending| ending.solution), None),
        })
    }

    pub fn find_cores(
        &mut self,
        ticks: u64,
        best: Option<usize>,
        budget: &Budget,
    ) -> Result<News, Stop> {
        self.cores_spent.0 += ticks;
        if !self.suits_cores(budget) || self.cores_spent.0 < 2 * MILLISECOND {
            return Ok((None, None));
        }
        let cores = self.cores.get_or_insert_with(|| Cores::new(self.model, budget));
        let before = cores.bound();
        let solution = cores.advance(ticks, best.unwrap_or(usize::MAX), budget)?;
        if cores.bound() != before {
            self.cores_spent.1 = self.cores_spent.0;
        }
        Ok((solution, Some((cores.bound(), Method::Cores))))
    }

    /// Whether the cores may yet get somewhere.
    pub fn has_hope(&self, budget: &Budget) -> bool {
        self.suits_cores(budget) && self.cores_spent.0 - self.cores_spent.1 < 5 * SECOND
    }

    fn suits_cores(&self, budget: &Budget) -> bool {
        let model = self.model;
        let entries = match model.goal {
            Goal::Fewest => model.covers.entries().len(),
            Goal::Most => model.conflicts.entries().len(),
        };
        model.items() <= MOST_ITEMS_FOR_CORES
            && entries <= MOST_DEGREE_FOR_CORES * model.items()
            && 10 * Solver::BYTES_A_LITERAL * entries + (16 << 20) < budget.memory()
    }
}
