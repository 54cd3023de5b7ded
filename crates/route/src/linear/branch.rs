//! Branch and cut: the open node with the least bound is next, on every thread.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, PoisonError};

use igolka_engines::threads::{each_on_a_thread, lock};
use igolka_engines::{Budget, Stop};

use super::programme::Snapshot;
use super::{Cutter, Model, Prices, Programme, Verdict, WHOLE};

/// How many columns are tried at a node before one is branched on, and with how many pivots.
const PROBES: usize = 12;
const PROBE_PIVOTS: usize = 40;
const PATIENCE: f64 = 0.05;
/// One node in so many is followed straight down, in search of a solution.
const DIVES: u64 = 8;

pub struct Outcome {
    /// The whole columns of the cheapest solution found.
    pub solution: Option<Vec<i64>>,
    /// No solution costs less than this and less than the ceiling.
    pub bound: i64,
    pub stop: Option<Stop>,
}

struct Node {
    parent: Arc<Snapshot>,
    narrowed: Option<(usize, [i16; 2])>,
    bound: i64,
    guess: f64,
}

struct Tree {
    /// By the guess at their bound, and then the newest first.
    open: BTreeMap<(i64, Reverse<u64>), Node>,
    made: u64,
    busy: usize,
    /// Only cheaper solutions matter.
    ceiling: i64,
    solution: Option<Vec<i64>>,
    /// The least bound of a node that was given up.
    floor: i64,
    stop: Option<Stop>,
}

struct Worker<'a> {
    programme: Programme,
    cutter: Cutter,
    model: &'a dyn Model,
    tree: &'a Mutex<Tree>,
    /// For each column, the sums of the rises down and up that probes saw, and their number.
    rises: Vec<[f64; 3]>,
}

impl Tree {
    fn push(&mut self, node: Node) {
        self.made += 1;
        self.open.insert(((16.0 * node.guess) as i64, Reverse(self.made)), node);
    }

    fn bound(&self) -> i64 {
        self.open.values().map(|node| node.bound).fold(self.floor.min(self.ceiling), i64::min)
    }
}

/// Looks for the cheapest solution below `ceiling`; none is cheaper than `bound`. `report` hears of
/// the ceiling and the bound now and then.
pub fn branch_and_cut(
    root: &Programme,
    model: &dyn Model,
    [bound, ceiling]: [i64; 2],
    budget: &Budget,
    report: &(dyn Fn(i64, i64) + Sync),
) -> Outcome {
    let (open, floor) = (BTreeMap::new(), i64::MAX);
    let mut tree = Tree { open, made: 0, busy: 0, ceiling, solution: None, floor, stop: None };
    tree.push(Node { parent: Arc::new(root.snapshot()), narrowed: None, bound, guess: 0.0 });
    let (tree, changed) = (Mutex::new(tree), Condvar::new());
    let mut seeds: Vec<u64> =
        (0..budget.threads() as u64).map(|at| budget.seed() ^ at << 32).collect();
    each_on_a_thread(&mut seeds, |seed| {
        let (programme, cutter) = (root.twin(), Cutter::new(*seed, PATIENCE));
        let rises = vec![[0.0; 3]; model.whole_columns()];
        let mut worker = Worker { programme, cutter, model, tree: &tree, rises };
        for turn in 0.. {
            let waits =
                |tree: &mut Tree| tree.open.is_empty() && tree.busy > 0 && tree.stop.is_none();
            let mut held =
                changed.wait_while(lock(&tree), waits).unwrap_or_else(PoisonError::into_inner);
            if turn % 16 == 0 && !held.open.is_empty() {
                report(held.ceiling, held.bound());
            }
            let next = if held.stop.is_none() { held.open.pop_first() } else { None };
            let Some((_, node)) = next else { break };
            held.busy += 1;
            drop(held);
            let _busy = Busy(&tree, &changed);
            worker.descend(node, turn % DIVES == 0, &changed, budget);
        }
    });
    let tree = tree.into_inner().unwrap_or_else(PoisonError::into_inner);
    let bound = tree.bound();
    let stop = (bound < tree.ceiling).then(|| tree.stop.unwrap_or(Stop::Size));
    Outcome { solution: tree.solution, bound, stop }
}

/// Wakes the other threads when one is done with a node, even by a panic.
struct Busy<'a>(&'a Mutex<Tree>, &'a Condvar);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        lock(self.0).busy -= 1;
        self.1.notify_all();
    }
}

impl Worker<'_> {
    fn descend(&mut self, mut node: Node, dives: bool, changed: &Condvar, budget: &Budget) {
        loop {
            let children = self.solve(&node, budget);
            let mut tree = lock(self.tree);
            match children {
                Ok(None) => return,
                Ok(Some([better, worse])) => {
                    if tree.open.len() * worse.parent.bytes() > budget.memory() / 2 {
                        tree.stop = Some(Stop::Memory);
                    }
                    tree.push(worse);
                    changed.notify_all();
                    node = better;
                }
                Err(stop) => tree.stop = Some(stop),
            }
            if !dives || tree.stop.is_some() {
                return tree.push(node);
            }
        }
    }

    /// The node's two children, the more promising first, unless it is settled.
    fn solve(&mut self, node: &Node, budget: &Budget) -> Result<Option<[Node; 2]>, Stop> {
        let (model, step) = (self.model, self.model.step());
        let mut ceiling = lock(self.tree).ceiling;
        if node.bound >= ceiling {
            return Ok(None);
        }
        self.programme.restore(&node.parent);
        node.narrowed
            .into_iter()
            .for_each(|(column, range)| self.programme.set_range(column, range));
        let most = |ceiling: i64| (ceiling - 1).div_euclid(step) * step;
        let verdict =
            self.cutter.tighten(&mut self.programme, model, (most(ceiling), 30), budget)?;
        if verdict == Verdict::Whole {
            ceiling = self.offer();
        }
        let prices = self.programme.exact_prices();
        let bound = Prices::round_up(prices.bound, step).max(node.bound);
        if bound >= ceiling {
            return Ok(None);
        }
        self.programme.narrow(model.whole_columns(), &prices, most(ceiling));
        self.cutter.exchange(&mut self.programme, model, 0.1, Vec::new());
        self.programme.solve(f64::MAX, budget)?;
        let chosen = self.probed_column(most(ceiling) as f64 + 0.25, budget)?;
        let Some((column, mut sides)) = chosen.or_else(|| self.any_column()) else {
            let mut tree = lock(self.tree);
            tree.floor = tree.floor.min(bound);
            return Ok(None);
        };
        sides.sort_by(|a, b| a.0.total_cmp(&b.0));
        let parent = Arc::new(self.programme.snapshot());
        let child = |(guess, range)| Node {
            parent: parent.clone(),
            narrowed: Some((column, range)),
            bound,
            guess,
        };
        Ok(Some(sides.map(child)))
    }

    /// Keeps the programme's solution if it is the best, and returns the ceiling.
    fn offer(&self) -> i64 {
        let solution = self.programme.whole_solution(self.model);
        let cost = solution.iter().zip(self.programme.columns()).map(|(x, it)| x * it.cost).sum();
        let mut tree = lock(self.tree);
        if cost < tree.ceiling {
            (tree.ceiling, tree.solution) = (cost, Some(solution));
        }
        tree.ceiling
    }

    /// The fractional column whose two sides raise the objective most.
    fn probed_column(&mut self, cutoff: f64, budget: &Budget) -> Result<Option<Split>, Stop> {
        let (objective, x) = (self.programme.objective(), self.programme.x().to_vec());
        let least = 1e-3 * (cutoff - objective).max(1e-3);
        let merit = |[down, up]: [f64; 2]| down.max(least) * up.max(least);
        let seen = self.rises.iter().fold([0.0; 3], |sum, it| [0, 1, 2].map(|at| sum[at] + it[at]));
        let promise = |column: usize| {
            let (part, own) = (x[column].fract(), self.rises[column]);
            let rise = |side: usize| {
                (own[side] + (seen[side] + 100.0 * least) / (seen[2] + 1.0)) / (own[2] + 1.0)
            };
            merit([rise(0) * part, rise(1) * (1.0 - part)])
        };
        let fractional = (0..self.rises.len()).filter(|&at| (x[at] - x[at].round()).abs() >= WHOLE);
        let mut ranked: Vec<(f64, usize)> = fractional.map(|at| (promise(at), at)).collect();
        ranked.iter_mut().for_each(|it| it.0 *= 0.5 + self.cutter.rng.f64());
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let probes = if seen[2] < 200.0 { 3 * PROBES } else { PROBES };
        let mut best: Option<(f64, Split)> = None;
        for (_, column) in ranked.into_iter().take(probes) {
            budget.check()?;
            let (own, part) = (self.programme.columns()[column], x[column].fract());
            if own.low == own.high {
                continue;
            }
            let below = (x[column].floor() as i16).clamp(own.low, own.high - 1);
            let sides = [[own.low, below], [below + 1, own.high]]
                .map(|range| (self.programme.probe(column, range, cutoff, PROBE_PIVOTS), range));
            let [down, up] = sides.map(|side| (side.0 - objective).max(0.0));
            let sums = &mut self.rises[column];
            *sums = [
                sums[0] + down / part.max(0.1),
                sums[1] + up / (1.0 - part).max(0.1),
                sums[2] + 1.0,
            ];
            if best.as_ref().is_none_or(|best| merit([down, up]) > best.0) {
                best = Some((merit([down, up]), (column, sides)));
            }
            if sides.iter().all(|side| side.0 >= cutoff) {
                break;
            }
        }
        Ok(best.map(|best| best.1))
    }

    /// For a node that rounding errors keep open though no column is fractional.
    fn any_column(&self) -> Option<Split> {
        let (columns, x) = (&self.programme.columns()[..self.rises.len()], self.programme.x());
        let open = (0..columns.len()).filter(|&at| columns[at].low < columns[at].high);
        let column = open.max_by(|&a, &b| x[a].total_cmp(&x[b]))?;
        let (own, guess) = (columns[column], self.programme.objective());
        Some((column, [(guess, [own.low, own.low]), (guess, [own.low + 1, own.high])]))
    }
}

/// A column, and for each side the guess at its bound and its range.
type Split = (usize, [(f64, [i16; 2]); 2]);
