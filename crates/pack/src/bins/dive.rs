//! Diving: close the bins that the linear programme is surest of, and solve it again.
//!
//! A choice that makes the bound unreachable is taken back. After a few of those the dive returns
//! to a random depth, since the real mistake was probably made long before.

use fastrand::Rng;
use igolka_engines::Stop;

use super::node::Node;
use super::pricing::Pricer;
use super::{Job, Method, relax};

const MOST_TRIES: usize = 4;

pub(super) struct Dive {
    root: Node,
    target: usize,
    /// The nodes on the way down, each with the used patterns that have been tried from it.
    path: Vec<(Node, Vec<usize>)>,
    failures: usize,
    pricer: Pricer,
    random: Rng,
}

impl Dive {
    pub fn new(root: &Node, random: Rng) -> Self {
        let (root, pricer) = (root.clone(), Pricer::default());
        Self { root, target: 0, path: Vec::new(), failures: 0, pricer, random }
    }

    fn child(&mut self) -> Option<Node> {
        let (node, tried) = self.path.last_mut()?;
        let used: Vec<_> = node.used().collect();
        let whole = |value: f64| (value + 1e-4) as u32;
        if tried.is_empty() {
            // Once a dive has failed, the last of each pattern is left open to doubt.
            let doubt = u32::from(self.failures > 0 && self.random.bool());
            let sure = used.iter().map(|it| (it.0, whole(it.1).saturating_sub(doubt)));
            let sure: Vec<_> = sure.filter(|it| it.1 > 0).collect();
            if !sure.is_empty() {
                tried.push(usize::MAX);
                return Some(node.closing(&sure));
            }
        }
        let noise = if self.failures > 0 { 0.4 } else { 0.0 };
        let open = used.iter().enumerate().filter(|it| !tried.contains(&it.0));
        let scored = open.map(|(place, it)| (it.1.min(1.0) + noise * self.random.f64(), place));
        let (_, place) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        tried.push(place);
        (tried.len() <= MOST_TRIES).then(|| node.closing(&[(used[place].0, 1)]))
    }
}

impl Method for Dive {
    fn step(&mut self, job: &Job) -> Result<u64, Stop> {
        if self.path.is_empty() || self.target != job.bound() {
            self.target = job.bound();
            self.path = vec![(self.root.clone(), Vec::new())];
        }
        match self.child() {
            Some(mut child) => {
                if relax::admits(&mut child, job, self.target, &mut self.pricer)? {
                    if self.path.len() * child.bytes() > job.budget.memory() / 64 {
                        self.path.clear();
                    }
                    self.path.push((child, Vec::new()));
                } else {
                    self.failures += 1;
                }
            }
            None => {
                // Short returns are the most common, as they cost the least.
                let back = self.random.f64().powi(2) * self.path.len() as f64;
                self.path.truncate(self.path.len() - 1 - back as usize);
                self.path
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.1.retain(|_| self.random.bool()));
            }
        }
        Ok(std::mem::take(&mut self.pricer.ticks))
    }
}
