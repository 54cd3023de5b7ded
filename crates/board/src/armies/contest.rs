//! Local search and tree search take turns until the best solution meets the bound.
//!
//! The main search seeks anything better than the best. If its end is far off, a second search
//! refutes values from the bound downwards, so that a run that is cut short has more to show.

use igolka_engines::ledger::Entry;
use igolka_engines::shard::HOPELESS;
use igolka_engines::{Budget, MILLISECOND, SECOND, Stop};
use igolka_graph::standing::Standing;
use igolka_rules::{By, Optimal};

use super::Solution;
use super::search::{Hunt, Search, Tree};
use super::team::{self, Walk};

const FIRST_TURN: u64 = MILLISECOND / 4;
const LONGEST_TURN: u64 = 256 * MILLISECOND;
/// About how many nodes wait at once, in all the pools and stacks of one thread.
const NODES_KEPT: usize = 8192;
const METHOD: &str = "branch-and-bound";

/// Stands in for the tree of a board that is too large to have one.
#[derive(Clone)]
pub(super) enum NoTree {}

impl Tree for NoTree {
    type Node = ();

    fn root(&self) {}

    fn expand(&mut self, (): (), _: &mut Hunt, _: &mut Vec<()>) {
        match *self {}
    }
}

pub(super) struct Contest<'a, 'b, Q: Optimal, K> {
    pub standing: &'a mut Standing<'b, Q>,
    pub witness: &'a dyn Fn(&Solution) -> Q::Witness,
    /// Makes a walker from its number and a seed.
    pub recruit: &'a dyn Fn(usize, u64) -> K,
    pub bytes_a_walker: usize,
    pub budget: &'a Budget,
}

impl<Q: Optimal, K: Walk> Contest<'_, '_, Q, K> {
    /// `plant` is called only if a first short walk does not meet the bound.
    pub fn run<T: Tree>(mut self, plant: impl FnOnce() -> Result<T, Stop>) -> Result<(), Stop> {
        let (budget, mut walkers) = (self.budget, Vec::new());
        if let Some((value, solution)) = self.entry("best army").and_then(|note| note.recall()) {
            self.offer(value, &solution);
        }
        if let Some(bound) = self.entry("bound on armies").and_then(|note| note.recall()) {
            self.standing.offer_bound(bound, By::Search, METHOD, || None);
        }
        self.walk(&mut walkers, FIRST_TURN)?;
        if self.standing.is_settled() {
            return Ok(());
        }
        let affordable = budget.memory() / 2 / (NODES_KEPT * size_of::<T::Node>()).max(1);
        let tree = if affordable == 0 { Err(Stop::Memory) } else { plant() };
        let search =
            |tree, entry| Search::new(tree, budget.threads().min(affordable), budget.cpu(), entry);
        let main = tree.as_ref().map(|tree| search(tree, self.entry("armies")));
        let (mut main, mut probe) = (main.map_err(|stop| *stop), None);
        let (mut turn, mut fruitless, mut walked) = (FIRST_TURN, 0, 0);
        while !self.standing.is_settled() {
            let before = (self.standing.value(), self.standing.bound());
            let (mut is_far, mut dead_end) = (true, main.as_ref().err().copied());
            if let (Ok(main), Ok(tree)) = (&mut main, &tree) {
                let (spent, left) = (main.pool.spent() as f64, main.pool.ticks_left());
                let is_long = turn == LONGEST_TURN && left > 4.0 * spent;
                is_far = is_long && left > 1000.0 * spent;
                dead_end = (is_far && left > HOPELESS).then_some(Stop::Size);
                let mut probing = if is_far { turn } else { u64::from(is_long) * turn / 8 };
                while probing > 0 && self.probe_target() > self.target() && !budget.is_rehearsal() {
                    let search = probe.get_or_insert_with(|| search(tree, None));
                    let start = search.pool.spent();
                    let is_over = self.search(search, self.probe_target(), probing)?;
                    probing = probing.saturating_sub(search.pool.spent() - start + MILLISECOND);
                    probe.take_if(|_| is_over);
                }
                self.search(main, self.target(), if is_far { turn / 4 } else { turn })?;
            }
            // A plan is only as good as the solution that it assumes to be the best.
            let early = turn < 16 * MILLISECOND || budget.is_rehearsal();
            self.walk(&mut walkers, if is_far || early { turn } else { turn / 8 })?;

            // Where no proof can come and no time limit says how long to try, it ends by itself.
            let is_news = before != (self.standing.value(), self.standing.bound());
            (fruitless, walked) = (if is_news { 0 } else { fruitless + turn }, walked + turn);
            let is_tired = !budget.has_deadline() && (fruitless > SECOND || walked > 4 * SECOND);
            if let Some(stop) = dead_end.filter(|_| is_tired && !self.standing.is_settled()) {
                return Err(stop);
            }
            turn = (2 * turn).min(LONGEST_TURN);
        }
        Ok(())
    }

    fn entry(&self, name: &str) -> Option<Entry> {
        self.budget.entry(|naming| naming.text(name).text(&self.standing.question_json()))
    }

    fn offer(&mut self, value: usize, solution: &Solution) {
        if value >= self.target() {
            self.standing.offer(value, "search", || (self.witness)(solution));
            self.entry("best army")
                .iter()
                .for_each(|note| note.remember(&(value, solution.clone())));
        }
    }

    fn target(&self) -> usize {
        self.standing.value().map_or(0, |best| best + 1)
    }

    fn bound(&self) -> usize {
        self.standing.bound().expect("a theorem bounds each of these problems")
    }

    fn probe_target(&self) -> usize {
        self.bound() - self.bound().saturating_sub(self.target()) / 8
    }

    fn walk(&mut self, walkers: &mut Vec<K>, ticks: u64) -> Result<(), Stop> {
        let budget = self.budget;
        if self.standing.is_settled() {
            return Ok(());
        }
        let affordable = (budget.memory() / 2 / self.bytes_a_walker.max(1)).max(1);
        let size = if ticks < MILLISECOND { 1 } else { budget.threads().min(affordable) };
        while walkers.is_empty() || (walkers.len() < size && budget.check().is_ok()) {
            let seed = budget.seed().wrapping_mul(1031).wrapping_add(walkers.len() as u64);
            walkers.push((self.recruit)(walkers.len(), seed));
        }
        team::advance(walkers, self.bound(), ticks, budget);
        let leader = walkers.iter().filter_map(|walker| Some((walker.best()?, walker)));
        let leader = leader.max_by_key(|(value, _)| *value);
        if let Some((value, walker)) = leader.filter(|leader| leader.0 >= self.target()) {
            self.offer(value, &walker.solution());
        }
        if self.standing.is_settled() { Ok(()) } else { budget.check() }
    }

    /// Returns whether the search is over.
    fn search<T: Tree>(
        &mut self,
        search: &mut Search<T>,
        target: usize,
        ticks: u64,
    ) -> Result<bool, Stop> {
        if self.standing.is_settled() {
            return Ok(true);
        }
        let outcome = search.advance([target, self.bound()], ticks, self.budget);
        for (value, solution) in search.finds() {
            self.offer(value, &solution);
        }
        let Some(unreached) = outcome? else { return Ok(false) };
        match unreached.checked_sub(1) {
            Some(bound) => {
                self.standing.offer_bound(bound, By::Search, METHOD, || None);
                self.entry("bound on armies").iter().for_each(|note| note.conclude(&self.bound()));
            }
            None => self.standing.exhausted(METHOD),
        }
        Ok(true)
    }
}
