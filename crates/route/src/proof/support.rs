//! The graph of a fractional tour, shrunk in the ways that turn its blossoms into combs.

use fastrand::Rng;
use foldhash::{HashSet, HashSetExt};

use super::comb::{Comb, Tightener};
use crate::cuts::{FAINT, Flow, Weighted, odd_cuts};
use crate::sets::Sets;

/// A blossom that is this near to being broken may become a broken comb.
const NEARLY: f64 = 0.4;
const SHRINKINGS: usize = 6;

/// Each vertex stands for some cities, or for some vertices of a larger graph.
#[derive(Clone)]
pub struct Support {
    members: Vec<Vec<u32>>,
    edges: Vec<Weighted>,
}

impl Support {
    pub fn new(size: usize, edges: Vec<Weighted>) -> Self {
        Self { members: (0..size as u32).map(|vertex| vec![vertex]).collect(), edges }
    }

    fn size(&self) -> usize {
        self.members.len()
    }

    fn expand(&self, vertices: &[u32]) -> Vec<u32> {
        vertices.iter().flat_map(|&vertex| &self.members[vertex as usize]).copied().collect()
    }

    fn merged(&self, sets: Sets) -> Self {
        let (groups, mut places) = (sets.groups(), vec![0; self.size()]);
        for (group, place) in groups.iter().zip(0..) {
            group.iter().for_each(|&vertex| places[vertex as usize] = place);
        }
        let ends = self.edges.iter().map(|&(a, b, x)| (places[a as usize], places[b as usize], x));
        let mut edges: Vec<Weighted> =
            ends.filter(|it| it.0 != it.1).map(|(a, b, x)| (a.min(b), a.max(b), x)).collect();
        edges.sort_unstable_by_key(|edge| (edge.0, edge.1));
        let sum =
            |copies: &[Weighted]| (copies[0].0, copies[0].1, copies.iter().map(|it| it.2).sum());
        let edges = edges.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).map(sum).collect();
        Self { members: groups.iter().map(|group| self.expand(group)).collect(), edges }
    }

    /// Makes each path of whole edges one edge, which loses no cut.
    fn core(&self) -> Self {
        let whole = || self.edges.iter().filter(|edge| edge.2 > 1.0 - FAINT);
        let (mut paths, mut merged) = (Sets::new(self.size()), Sets::new(self.size()));
        whole().for_each(|&(a, b, _)| _ = paths.join(a, b));
        let mut has_edge = vec![false; self.size()];
        for &(a, b, _) in whole() {
            if std::mem::replace(&mut has_edge[paths.find(a) as usize], true) {
                merged.join(a, b);
            }
        }
        self.merged(merged)
    }

    /// The sets of broken subtour cuts and combs. `known` are combs to start from.
    pub fn cuts<'a>(
        &self,
        known: impl Iterator<Item = &'a [Vec<u32>]>,
        rng: &mut Rng,
    ) -> Vec<Vec<Vec<u32>>> {
        let mut parts = Sets::new(self.size());
        self.edges.iter().for_each(|&(a, b, _)| _ = parts.join(a, b));
        let parts = parts.groups();
        if parts.len() > 1 {
            return parts.into_iter().map(|part| vec![self.smaller_side(part)]).collect();
        }
        let (core, mut cuts) = (self.core(), Vec::new());
        let vertices: Vec<u32> = (0..core.size() as u32).collect();
        Flow::undirected(core.size(), core.edges.clone()).each_small_cut(
            &vertices,
            2.0 - 1e-4,
            |side| {
                cuts.push(vec![self.smaller_side(core.expand(side))]);
            },
        );
        if core.size() >= 6 && cuts.len() < 10 {
            for comb in core.combs(self.size(), known, rng) {
                let handle = self.smaller_side(core.expand(&comb.handle));
                cuts.push(
                    [handle]
                        .into_iter()
                        .chain(comb.teeth.iter().map(|it| core.expand(it)))
                        .collect(),
                );
            }
        }
        cuts
    }

    fn smaller_side(&self, mut set: Vec<u32>) -> Vec<u32> {
        set.sort_unstable();
        match 2 * set.len() > self.size() {
            true => {
                (0..self.size() as u32).filter(|city| set.binary_search(city).is_err()).collect()
            }
            false => set,
        }
    }

    fn combs<'a>(
        &self,
        cities: usize,
        known: impl Iterator<Item = &'a [Vec<u32>]>,
        rng: &mut Rng,
    ) -> Vec<Comb> {
        let mut tightener = Tightener::new(self.size(), &self.edges);
        let (mut tried, mut broken, mut combs) = (HashSet::new(), HashSet::new(), Vec::new());
        let mut consider = |comb: Comb, limit: f64| {
            let better =
                tried.insert(comb.key()).then(|| tightener.tighten(&comb, limit)).flatten();
            combs.extend(better.filter(|comb| broken.insert(comb.key())));
            combs.len()
        };
        let mut vertex_of = vec![0; cities];
        for (members, vertex) in self.members.iter().zip(0..) {
            members.iter().for_each(|&city| vertex_of[city as usize] = vertex);
        }
        for sets in known {
            consider(self.shrink_comb(sets, &vertex_of), 1.0);
        }
        let mut found = 0;
        for attempt in 0..SHRINKINGS {
            let mut graph = Self::new(self.size(), self.edges.clone());
            let least = if attempt % 2 == 0 { 0.99 } else { 0.66 };
            for level in 0..5 {
                if level > 0 || attempt > 0 {
                    graph = graph.merged(graph.random_pairs(least, rng));
                }
                let edges: Vec<_> =
                    graph.edges.iter().map(|&(a, b, x)| (a, b, x.min(1.0))).collect();
                odd_cuts(graph.size(), &edges, 1.0 + NEARLY, |handle, taken| {
                    let teeth = taken.iter().map(|&place| [edges[place].0, edges[place].1]);
                    let comb = Comb::of_blossom(handle, teeth.collect());
                    if comb.teeth.len() >= 3 {
                        let teeth = comb.teeth.iter().map(|tooth| graph.expand(tooth)).collect();
                        found = consider(Comb { handle: graph.expand(&comb.handle), teeth }, 1.0);
                    }
                });
            }
            if found > 20 + cities / 10 {
                break;
            }
        }
        combs
    }

    /// About half of the edges that reach `least`, no two of which meet.
    fn random_pairs(&self, least: f64, rng: &mut Rng) -> Sets {
        let mut heavy: Vec<_> = self.edges.iter().filter(|edge| edge.2 > least).collect();
        rng.shuffle(&mut heavy);
        let (mut pairs, mut paired) = (Sets::new(self.size()), vec![false; self.size()]);
        for &&(a, b, _) in &heavy[..heavy.len().div_ceil(2)] {
            if !paired[a as usize] && !paired[b as usize] {
                (paired[a as usize], paired[b as usize]) = (true, true);
                pairs.join(a, b);
            }
        }
        pairs
    }

    /// The nearest thing here to a comb of cities. It may not be a comb.
    fn shrink_comb(&self, sets: &[Vec<u32>], vertex_of: &[u32]) -> Comb {
        let touched = |set: &Vec<u32>| {
            let mut vertices: Vec<u32> = set.iter().map(|&city| vertex_of[city as usize]).collect();
            vertices.sort_unstable();
            vertices
        };
        let mostly = |set: &Vec<u32>| -> Vec<u32> {
            let is_most =
                |copies: &&[u32]| 2 * copies.len() > self.members[copies[0] as usize].len();
            touched(set).chunk_by(|a, b| a == b).filter(is_most).map(|copies| copies[0]).collect()
        };
        let tooth = |set: &Vec<u32>| {
            let mut vertices = touched(set);
            vertices.dedup();
            vertices
        };
        Comb { handle: mostly(&sets[0]), teeth: sets[1..].iter().map(tooth).collect() }
    }
}
