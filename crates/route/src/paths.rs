//! Shortest paths and Euler's walk in a network.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use igolka_rules::route::{Network, Scale};

pub const FAR: i64 = i64::MAX;

/// An edge seen from one end.
#[derive(Clone, Copy)]
pub struct Exit {
    pub to: u32,
    pub edge: u32,
    pub length: i64,
}

pub fn exits(network: &Network, scale: Scale) -> Vec<Vec<Exit>> {
    let mut exits = vec![Vec::new(); network.vertices.len()];
    for (own, edge) in network.edges.iter().zip(0..) {
        let length = scale.units(own.length);
        exits[own.from as usize].push(Exit { to: own.to, edge, length });
        if !network.directed {
            exits[own.to as usize].push(Exit { to: own.from, edge, length });
        }
    }
    exits
}

/// Dijkstra's search, which costs only as much as it sees.
pub struct Paths<'a> {
    exits: &'a [Vec<Exit>],
    distances: Vec<i64>,
    /// The vertex and the edge by which each was reached.
    steps: Vec<(u32, u32)>,
    touched: Vec<u32>,
    waiting: BinaryHeap<Reverse<(i64, u32)>>,
}

impl<'a> Paths<'a> {
    pub fn new(exits: &'a [Vec<Exit>]) -> Self {
        let (distances, steps) = (vec![FAR; exits.len()], vec![(0, 0); exits.len()]);
        Self { exits, distances, steps, touched: Vec::new(), waiting: BinaryHeap::new() }
    }

    /// The vertices that can be reached, the nearest first, with their distances.
    pub fn from(&mut self, start: u32) -> impl Iterator<Item = (u32, i64)> {
        self.touched.drain(..).for_each(|vertex| self.distances[vertex as usize] = FAR);
        self.waiting.clear();
        self.reach(start, 0, (start, 0));
        std::iter::from_fn(|| {
            let is_current = |this: &Self, (distance, vertex): (i64, u32)| {
                distance == this.distances[vertex as usize]
            };
            let (distance, vertex) = loop {
                let Reverse(next) = self.waiting.pop()?;
                if is_current(self, next) {
                    break next;
                }
            };
            for exit in &self.exits[vertex as usize] {
                self.reach(exit.to, distance + exit.length, (vertex, exit.edge));
            }
            Some((vertex, distance))
        })
    }

    fn reach(&mut self, vertex: u32, distance: i64, step: (u32, u32)) {
        if distance < self.distances[vertex as usize] {
            (self.distances[vertex as usize], self.steps[vertex as usize]) = (distance, step);
            self.touched.push(vertex);
            self.waiting.push(Reverse((distance, vertex)));
        }
    }

    /// The distance to every vertex, or [`FAR`].
    pub fn all_from(&mut self, start: u32) -> Vec<i64> {
        self.from(start).for_each(drop);
        self.distances.clone()
    }

    /// Each vertex after the first on a shortest path, with the edge that leads to it.
    pub fn between(&mut self, from: u32, mut to: u32) -> Option<Vec<(u32, u32)>> {
        self.from(from).find(|reached| reached.0 == to)?;
        let mut path = Vec::new();
        while to != from {
            let (before, edge) = self.steps[to as usize];
            path.push((to, edge));
            to = before;
        }
        path.reverse();
        Some(path)
    }
}

/// Hierholzer's walk from `start` over all the edges that it can reach, given by their ends. Returns
/// each vertex after the first, with the place of the edge that leads to it.
pub fn euler_walk(size: usize, edges: &[[u32; 2]], directed: bool, start: u32) -> Vec<(u32, u32)> {
    let mut exits = vec![Vec::new(); size];
    for (edge, &[from, to]) in edges.iter().enumerate().rev() {
        exits[from as usize].push((to, edge as u32));
        exits[to as usize].extend((!directed).then_some((from, edge as u32)));
    }
    let (mut crossed, mut stack, mut walk) =
        (vec![false; edges.len()], vec![(start, 0)], Vec::new());
    while let Some(&(vertex, _)) = stack.last() {
        match exits[vertex as usize].pop() {
            Some(step) if !std::mem::replace(&mut crossed[step.1 as usize], true) => {
                stack.push(step)
            }
            Some(_) => {}
            None => walk.extend(stack.pop()),
        }
    }
    walk.pop();
    walk.reverse();
    walk
}
