//! Branch and price, with Ryan and Foster's rule: either some bin holds a piece of each of two
//! rows, and then those can be glued together, or none does.
//!
//! It asks whether the bound can be met. If not, the bound rises by one and it starts again. Pairs
//! that have ended branches before are preferred, after da Silva and Schouery.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use igolka_engines::Stop;

use super::node::Node;
use super::pricing::Pricer;
use super::{Job, Method, relax};

type Pair = [Arc<[u32]>; 2];

pub(super) struct Tree {
    root: Node,
    target: usize,
    /// The nodes still to be solved, each with the pair that made it.
    open: Vec<(Node, Option<Pair>)>,
    /// How many branches each pair has ended.
    history: HashMap<Pair, u32>,
    pricer: Pricer,
    /// It starts again after ever more nodes, to put that history to use near the root.
    nodes: usize,
    allowed: usize,
}

impl Tree {
    pub fn new(root: &Node) -> Self {
        let (root, pricer, history) = (root.clone(), Pricer::default(), HashMap::new());
        Self { root, target: 0, open: Vec::new(), history, pricer, nodes: 0, allowed: 200 }
    }

    fn pair(&self, node: &Node, job: &Job) -> Option<[u32; 2]> {
        let mut together = BTreeMap::<[u32; 2], f64>::new();
        for (pattern, value) in node.used() {
            for (place, &(a, pieces)) in pattern.iter().enumerate() {
                let twins = (pieces > 1).then_some((a, pieces - 1));
                for (b, others) in pattern[place + 1..].iter().copied().chain(twins).take(8) {
                    *together.entry([a, b]).or_default() += value * f64::from(pieces.min(others));
                }
            }
        }
        let merit = |&(&pair, &value): &(&[u32; 2], &f64)| {
            let [a, b] = pair.map(|row| &node.rows[row as usize]);
            let ended = self.history.get(&name(node, pair)).copied().unwrap_or(0);
            ((value - value.round()).abs() > 1e-3, ended, a.size + b.size)
        };
        together.iter().max_by_key(merit).map(|it| *it.0).or_else(|| any_pair(node, job))
    }
}

fn name(node: &Node, pair: [u32; 2]) -> Pair {
    pair.map(|row| node.rows[row as usize].kinds.clone())
}

/// Keeps the search complete whatever the simplex has made of the node.
fn any_pair(node: &Node, job: &Job) -> Option<[u32; 2]> {
    let rows = node.rows.len() as u32;
    (0..rows).flat_map(|a| (a..rows).map(move |b| [a, b])).find(|&[a, b]| {
        let [first, second] = [a, b].map(|row| &node.rows[row as usize]);
        let fits = first.size + second.size <= job.capacity;
        fits && !first.rivals.contains(&b) && (a != b || first.demand > 1)
    })
}

impl Method for Tree {
    fn step(&mut self, job: &Job) -> Result<u64, Stop> {
        self.nodes += 1;
        if self.target != job.bound() || self.nodes > self.allowed {
            (self.target, self.nodes, self.allowed) = (job.bound(), 0, self.allowed * 3 / 2);
            self.open = vec![(self.root.clone(), None)];
        }
        let Some((mut node, made_by)) = self.open.pop() else {
            job.raise(self.target + 1);
            return Ok(0);
        };
        if !relax::admits(&mut node, job, self.target, &mut self.pricer)? {
            made_by.into_iter().for_each(|pair| *self.history.entry(pair).or_default() += 1);
        } else if let Some(pair) = self.pair(&node, job) {
            if self.open.len() * node.bytes() > job.budget.memory() / 2 {
                return Err(Stop::Memory);
            }
            let children = [node.parting(pair), node.gluing(pair)];
            self.open.extend(children.map(|child| (child, Some(name(&node, pair)))));
        } else {
            let alone = node.rows.iter().flat_map(|it| vec![it.kinds.to_vec(); it.demand as usize]);
            job.offer(alone.collect());
        }
        Ok(std::mem::take(&mut self.pricer.ticks))
    }
}
