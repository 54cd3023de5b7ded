//! Minimum cuts, by augmenting paths. The cuts that matter are small, so the paths are few.

use super::{FAINT, Weighted};

const SOURCE: u32 = u32::MAX;

#[derive(Default)]
pub struct Flow {
    /// For each vertex, the heads and the numbers of its arcs. Arc `a ^ 1` is the reverse of `a`.
    arcs: Vec<Vec<(u32, u32)>>,
    heads: Vec<u32>,
    capacities: Vec<f64>,
    room: Vec<f64>,
    used: Vec<u32>,
    /// For each vertex, the last search that reached it, and by which arc.
    reached: Vec<(u32, u32)>,
    search: u32,
    side: Vec<u32>,
}

impl Flow {
    pub fn new(size: usize) -> Self {
        Self { arcs: vec![Vec::new(); size], reached: vec![(0, 0); size], ..Self::default() }
    }

    pub fn undirected(size: usize, edges: impl IntoIterator<Item = Weighted>) -> Self {
        let mut flow = Self::new(size);
        edges.into_iter().for_each(|(a, b, capacity)| flow.join(a, b, [capacity; 2]));
        flow
    }

    /// With the capacities there and back.
    pub fn join(&mut self, a: u32, b: u32, capacities: [f64; 2]) {
        if capacities[0].max(capacities[1]) > FAINT {
            self.arcs[a as usize].push((b, self.heads.len() as u32));
            self.arcs[b as usize].push((a, self.heads.len() as u32 + 1));
            self.heads.extend([b, a]);
            self.capacities.extend(capacities);
            self.room.extend(capacities);
        }
    }

    /// The least side of the sources in a minimum cut, if that cut is smaller than `limit`.
    pub fn cut(
        &mut self,
        sources: &[u32],
        is_sink: impl Fn(u32) -> bool,
        limit: f64,
    ) -> Option<&[u32]> {
        for arc in self.used.drain(..).flat_map(|arc| [arc as usize, arc as usize ^ 1]) {
            self.room[arc] = self.capacities[arc];
        }
        let mut flow = 0.0;
        while flow < limit {
            let Some(mut vertex) = self.find_path(sources, &is_sink) else {
                return Some(&self.side);
            };
            let (first, mut more) = (self.used.len(), f64::INFINITY);
            while self.reached[vertex as usize].1 != SOURCE {
                let arc = self.reached[vertex as usize].1;
                self.used.push(arc);
                more = more.min(self.room[arc as usize]);
                vertex = self.heads[arc as usize ^ 1];
            }
            for &arc in &self.used[first..] {
                self.room[arc as usize] -= more;
                self.room[arc as usize ^ 1] += more;
            }
            flow += more;
        }
        None
    }

    fn find_path(&mut self, sources: &[u32], is_sink: impl Fn(u32) -> bool) -> Option<u32> {
        self.search += 1;
        self.side.clear();
        self.side.extend(sources);
        sources.iter().for_each(|&source| self.reached[source as usize] = (self.search, SOURCE));
        for next in 0.. {
            let vertex = *self.side.get(next)?;
            for &(head, arc) in &self.arcs[vertex as usize] {
                if self.reached[head as usize].0 != self.search && self.room[arc as usize] > FAINT {
                    self.reached[head as usize] = (self.search, arc);
                    if is_sink(head) {
                        return Some(head);
                    }
                    self.side.push(head);
                }
            }
        }
        None
    }

    /// Shows a side of each cut below `limit` that Gusfield's method meets among some vertices of
    /// an undirected graph. A minimum cut between them is one of those.
    pub fn each_small_cut(&mut self, vertices: &[u32], limit: f64, mut visit: impl FnMut(&[u32])) {
        let mut partners = vec![vertices[0]; self.arcs.len()];
        // A vertex that no small cut parts from its partner stands in for it, which shortens the paths.
        let mut stands_for: Vec<u32> = (0..self.arcs.len() as u32).collect();
        for &vertex in &vertices[1..] {
            let partner = partners[vertex as usize];
            let Some(side) = self.cut(&[vertex], |it| stands_for[it as usize] == partner, limit)
            else {
                stands_for[vertex as usize] = partner;
                continue;
            };
            for &other in side {
                if partners[other as usize] == partner {
                    partners[other as usize] = vertex;
                }
            }
            visit(side);
        }
    }
}
