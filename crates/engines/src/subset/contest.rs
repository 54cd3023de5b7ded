//! The methods that take turns on one component.
//!
//! Local search improves the solution while the exact methods move the bound towards it. The tree
//! search refutes one size after another, from the bound inwards: each step costs many times the
//! last, so little is lost, and a run that is cut short has a better bound to show. The steps of an
//! irregular packing grow more slowly, so its search goes straight for the last one while that
//! looks within reach.

use std::sync::Arc;
use std::time::Instant;

use super::exact::{Exact, Method};
use super::extras::{Extras, News};
use super::trail::Task;
use super::{Goal, Model};
use crate::cover::{self, Dual};
use crate::frontier::Target;
use crate::ledger::Entry;
use crate::walk::{Team, Walk};
use crate::{Budget, MILLISECOND, Relation, Stop, packing};

/// One component's best solution and bound, and the methods that work on them.
pub(super) struct Contest<'a> {
    model: &'a Model,
    pub best: Option<Vec<u32>>,
    pub bound: usize,
    pub dual: Option<Arc<Dual>>,
    pub method: Option<Method>,
    promising: Option<Vec<bool>>,
    team: Option<Team<'a>>,
    exact: Exact<'a>,
    extras: Option<Box<Extras<'a>>>,
    /// Where a ledger has the best solution, and the bound.
    notes: Option<(Entry, Entry)>,
}

impl<'a> Contest<'a> {
    pub fn new(
        model: &'a Model,
        best: Option<Vec<u32>>,
        promising: Option<Vec<bool>>,
        budget: &Budget,
    ) -> Self {
        let (best, dual) = match model.goal {
            Goal::Fewest => (best, Some(Arc::new(Dual::of(model, budget)))),
            Goal::Most => (best.or(Some(Vec::new())), None),
        };
        let bound = match model.coverers.iter().any(<[u32]>::is_empty) {
            true => model.items() + 1,
            false => dual.as_ref().map_or(model.cliques.size(), |dual| dual.bound()),
        };
        let exact = Exact::of_optima(model, Task::Find);
        let extras = model.irregular.then(|| Box::new(Extras::new(model)));
        let note = |name| budget.entry(|naming| model.name(naming.text(name)));
        let notes = note("best subset").zip(note("bound on subsets"));
        let news = notes.as_ref().map(|(best, bound)| (best.recall(), bound.recall()));
        let (method, team) = (None, None);
        let mut contest =
            Self { model, best, bound, dual, method, promising, team, exact, extras, notes };
        contest.take_in(news.unwrap_or_default());
        contest
    }

    pub fn take_notes(&self) {
        let Some((best, bound)) = &self.notes else { return };
        self.best.iter().for_each(|solution| best.remember(solution));
        self.method.into_iter().for_each(|method| bound.conclude(&(self.bound, method)));
    }

    pub fn is_infeasible(&self) -> bool {
        self.bound > self.model.items()
    }

    pub fn is_settled(&self) -> bool {
        self.is_infeasible() || self.best.as_ref().is_some_and(|best| best.len() == self.bound)
    }

    fn offer(&mut self, solution: Option<Vec<u32>>) {
        let Some(solution) = solution else { return };
        if self.best.as_ref().is_none_or(|best| self.model.goal.prefers(solution.len(), best.len()))
        {
            // Only a bound that a rehearsal has assumed can be passed.
            if self.model.goal.prefers(solution.len(), self.bound) {
                self.bound = solution.len();
            }
            self.best = Some(solution);
        }
    }

    fn take_in(&mut self, (solution, bound): News) {
        self.offer(solution);
        if let Some((bound, method)) =
            bound.filter(|new| self.model.goal.prefers(self.bound, new.0))
        {
            (self.bound, self.method) = (bound, Some(method));
        }
    }

    /// Why no method will settle it, once that is clear.
    pub fn dead_end(&self, budget: &Budget) -> Option<Stop> {
        let has_hope = self.extras.as_ref().is_some_and(|extras| extras.has_hope(budget));
        self.exact.dead_end(budget).filter(|_| !has_hope)
    }

    fn is_done(&self, enough: Option<usize>) -> bool {
        let goal = self.model.goal;
        let found = |size| self.best.as_ref().is_some_and(|best| !goal.prefers(size, best.len()));
        self.is_settled()
            || enough.is_some_and(|size| found(size) || goal.prefers(size, self.bound))
    }

    /// The size of the next solution worth having.
    fn wanted(&self) -> usize {
        self.best.as_ref().map_or(self.model.items(), |best| self.model.goal.one_better(best.len()))
    }

    pub fn take_turn(
        &mut self,
        turn: u64,
        enough: Option<usize>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let is_direct = self.model.irregular && self.model.goal == Goal::Most;
        let lead = self.extras.as_ref().filter(|_| is_direct).map_or(&self.exact, |e| &e.direct);
        let is_last_step = is_direct || self.bound == self.wanted();
        let (far, near) =
            (lead.is_far(), is_last_step && lead.ticks_left() < 8.0 * lead.spent() as f64);
        let aside = if near && turn > MILLISECOND { turn / 8 } else { turn };
        if let Some(ending) = self.exact.eliminate(aside, budget)? {
            self.take_in((ending.solution, ending.size.map(|size| (size, Method::Elimination))));
            return Ok(());
        }
        // The further off the proof is, the more a better solution is worth.
        let eighths = match (far, turn < 4 * MILLISECOND) {
            (true, _) => 24,
            (false, true) => 4,
            (false, false) => 1,
        };
        self.walk(turn / 8 * eighths, enough, budget)?;
        // A plan is only as good as the solution that it assumes to be the best.
        if eighths == 1 && budget.is_rehearsal() && !self.is_done(enough) {
            let start = Instant::now();
            self.walk(turn / 8 * 7, enough, budget)?;
            budget.discount(start.elapsed());
        }
        if is_direct {
            self.search_directly(if far { turn / 4 } else { turn }, enough, budget)?;
        }
        if !is_direct || (far && !budget.is_rehearsal()) {
            self.search(turn, enough, budget)?;
        } else if turn > 50 * MILLISECOND && !near && !budget.is_rehearsal() {
            self.search(turn / 16, enough, budget)?;
        }
        let (best, is_done) = (self.best.as_ref().map(Vec::len), self.is_done(enough));
        if let Some(extras) = self.extras.as_mut().filter(|_| !is_done) {
            let news = extras.find_cores(aside, best, budget)?;
            self.take_in(news);
        }
        if self.is_done(enough) { Ok(()) } else { self.sweep(budget) }
    }

    fn search_directly(
        &mut self,
        ticks: u64,
        enough: Option<usize>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        while !self.is_done(enough) {
            let size = enough.unwrap_or(self.wanted());
            let Some(extras) = &mut self.extras else { break };
            match extras.search(size, ticks, budget)? {
                (None, None) => break,
                news => self.take_in(news),
            }
        }
        Ok(())
    }

    fn search(&mut self, ticks: u64, enough: Option<usize>, budget: &Budget) -> Result<(), Stop> {
        let until = self.exact.spent() + ticks;
        while !self.is_done(enough) && self.exact.spent() < until {
            let size = self.bound;
            let Some(ending) = self.exact.search(size, until - self.exact.spent(), budget)? else {
                break;
            };
            let bound = || (self.model.goal.one_worse(size), Method::Search);
            self.take_in((ending.solution, ending.size.is_none().then(bound)));
        }
        Ok(())
    }

    fn sweep(&mut self, budget: &Budget) -> Result<(), Stop> {
        let (goal, size) = (self.model.goal, self.wanted());
        let target = Target { size, exactly: false };
        if let Some(ending) = self.exact.sweep(target, || self.dual.clone(), budget)? {
            // A sweep that began with a weaker target may end on a size that is no news.
            let optimum = ending.size.filter(|&found| !goal.prefers(size, found));
            let optimum = optimum.unwrap_or(goal.one_worse(size));
            self.take_in((ending.solution, Some((optimum, Method::Sweep))));
        }
        Ok(())
    }

    fn walk(&mut self, ticks: u64, enough: Option<usize>, budget: &Budget) -> Result<(), Stop> {
        let (model, best, promising) =
            (self.model, self.best.as_deref(), self.promising.as_deref());
        let recruit = |index: usize, seed: u64| -> Box<dyn Walk + 'a> {
            match model.goal {
                Goal::Fewest => cover::walker(model, best, promising, index, seed),
                Goal::Most => {
                    Box::new(packing::Walker::new(&model.conflicts, best.unwrap_or(&[]), seed))
                }
            }
        };
        let styles = match model.goal {
            Goal::Fewest => cover::styles(model, promising.is_some()),
            Goal::Most => 1,
        };
        let team = self.team.get_or_insert_with(|| Team::new(model.goal, styles, model.items()));
        let outcome = team.advance(recruit, enough.unwrap_or(self.bound), ticks, budget);
        let found = team.best().map(<[u32]>::to_vec);
        self.offer(found);
        outcome
    }
}
