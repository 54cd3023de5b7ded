//! Walks through every station, as an integer programme.
//!
//! An open walk is closed by way of one more node, the root. With no directions an edge is crossed
//! once or twice, each with a column. Every cut is even, and the edges hold a tree that leads from
//! the root to every station; its arcs have columns that need not be whole (Carr, Ravi and Simonetti).
//! With directions an arc's column counts its crossings, and what enters a node leaves it.

use std::sync::Arc;

use fastrand::Rng;

use super::web::Web;
use crate::cuts::{Flow, odd_cuts};
use crate::linear::{Column, Model, Programme, Row};
use crate::paths::euler_walk;
use crate::tour::Ends;

/// A cut is worth a row if it falls this far short.
const SHORT: f64 = 0.01;

pub struct Polytope<'a> {
    web: &'a Web<'a>,
    root: u32,
    /// The edges or the arcs.
    links: Vec<[u32; 2]>,
    /// For each node, the places of its links.
    incident: Vec<Vec<u32>>,
    columns: Vec<Column>,
    lasting: Vec<Arc<Row>>,
}

/// The kinds of column, which follow one another in blocks. Arcs have only the first.
#[derive(Clone, Copy)]
enum Use {
    Once,
    Twice,
    TreeForward,
    TreeBackward,
}

impl<'a> Polytope<'a> {
    pub fn new(web: &'a Web, ends: Ends) -> Self {
        let size = web.exits.len();
        let root = if ends.open { size as u32 } else { ends.from.unwrap_or(0) };
        let arcs = web.arcs().filter(|(from, exit)| web.directed || *from < exit.to);
        let (mut links, mut costs): (Vec<_>, Vec<_>) =
            arcs.map(|(from, it)| ([from, it.to], it.length)).unzip();
        let fits = |end: Option<u32>, platform: u32| end.is_none_or(|end| end == platform);
        for &platform in web.platforms.iter().flatten().filter(|_| ends.open) {
            let (starts, finishes) = (fits(ends.from, platform), fits(ends.to, platform));
            links.extend((starts || finishes && !web.directed).then_some([root, platform]));
            links.extend((finishes && web.directed).then_some([platform, root]));
        }
        let (inner, count) = (costs.len(), links.len());
        costs.resize(count, 0);
        let mut incident = vec![Vec::new(); size + usize::from(ends.open)];
        for (link, place) in links.iter().zip(0..) {
            link.iter().for_each(|&end| incident[end as usize].push(place));
        }
        let column =
            |cost, low: bool, high: usize| Column { cost, low: low.into(), high: high as i16 };
        let crossings = if web.directed { web.platforms.len() } else { 1 };
        let is_end = |link: usize| {
            link >= inner && !web.directed && [ends.from, ends.to].contains(&Some(links[link][1]))
        };
        let once = |link: usize| {
            column(costs[link], is_end(link), if link < inner { crossings } else { 1 })
        };
        let mut columns: Vec<_> = (0..count).map(once).collect();
        if !web.directed {
            columns.extend(
                (0..count).map(|link| column(2 * costs[link], false, (link < inner).into())),
            );
            columns.extend((0..count).map(|link| {
                column(0, false, (link < inner || fits(ends.from, links[link][1])).into())
            }));
            columns.extend((0..count).map(|link| column(0, false, (link < inner).into())));
        }
        let mut polytope = Self { web, root, links, incident, columns, lasting: Vec::new() };
        polytope.lasting = polytope.first_rows(inner).into_iter().map(Arc::new).collect();
        polytope
    }

    fn column(&self, kind: Use, link: u32) -> u32 {
        kind as u32 * self.links.len() as u32 + link
    }

    /// The links from `inner` on are the root's own.
    fn first_rows(&self, inner: usize) -> Vec<Row> {
        let (mut rows, count) = (Vec::new(), self.links.len() as u32);
        let of_root = |kind| {
            let leaving =
                (inner as u32..count).filter(|&link| self.links[link as usize][0] == self.root);
            leaving.map(|link| (self.column(kind, link), 1)).collect::<Vec<_>>()
        };
        if self.web.directed {
            for (links, node) in self.incident.iter().zip(0..).skip(1) {
                let sign =
                    |&link: &u32| (link, if self.links[link as usize][0] == node { 1 } else { -1 });
                rows.push(Row::equation(links.iter().map(sign).collect(), 0));
            }
            rows.extend((inner < self.links.len()).then(|| Row::equation(of_root(Use::Once), 1)));
            return rows;
        }
        for link in 0..count {
            let terms =
                [(Use::Once, 1), (Use::Twice, 1), (Use::TreeForward, -1), (Use::TreeBackward, -1)];
            rows.push(Row::at_least(
                terms.map(|(kind, sign)| (self.column(kind, link), sign)).into(),
                0,
            ));
        }
        if inner < self.links.len() {
            rows.push(Row::equation(of_root(Use::Once), 2));
            rows.push(Row::equation(of_root(Use::TreeForward), 1));
        }
        rows
    }

    pub fn programme(&self) -> Programme {
        let mut rows = self.lasting.clone();
        for station in self.stations() {
            rows.extend(self.cuts_round(&station).map(Arc::new));
        }
        let most: f64 = self.columns.iter().map(|column| f64::from(column.high)).sum();
        Programme::new(self.columns.clone(), rows, None, 0.1 / most)
    }

    /// The platforms of each station but the root's.
    fn stations(&self) -> impl Iterator<Item = Vec<u32>> {
        self.web.platforms.iter().filter(|platforms| platforms[0] != self.root).cloned()
    }

    /// The links between some nodes and the rest, each with whether it points inwards.
    fn border(&self, nodes: &[u32]) -> Vec<(u32, bool)> {
        let mut inside = vec![false; self.incident.len()];
        nodes.iter().for_each(|&node| inside[node as usize] = true);
        let links = nodes.iter().flat_map(|&node| &self.incident[node as usize]);
        let ends =
            links.map(|&link| (link, self.links[link as usize].map(|end| inside[end as usize])));
        let mut border: Vec<_> =
            ends.filter(|(_, [a, b])| a != b).map(|(link, [_, b])| (link, b)).collect();
        border.sort_unstable();
        border
    }

    /// For nodes that hold a whole station and not the root: the way in, and then the way out too.
    fn cuts_round(&self, nodes: &[u32]) -> impl Iterator<Item = Row> {
        let border = self.border(nodes);
        let inward =
            border.iter().filter_map(|&(link, points_in)| match (self.web.directed, points_in) {
                (true, _) => points_in.then_some((link, 1)),
                (false, true) => Some((self.column(Use::TreeForward, link), 1)),
                (false, false) => Some((self.column(Use::TreeBackward, link), 1)),
            });
        let both = border.iter().flat_map(|it| [(it.0, 1), (self.column(Use::Twice, it.0), 2)]);
        let both = (!self.web.directed).then(|| Row::at_least(both.collect(), 2));
        [Row::at_least(inward.collect(), 1)].into_iter().chain(both)
    }

    /// The nodes in the order of the walk that whole columns make.
    pub fn nodes(&self, solution: &[i64]) -> impl Iterator<Item = u32> {
        let mut crossed = Vec::new();
        for (column, &times) in solution.iter().enumerate() {
            let times = times as usize * (1 + column / self.links.len());
            crossed.extend(std::iter::repeat_n(self.links[column % self.links.len()], times));
        }
        let walk = euler_walk(self.incident.len(), &crossed, self.web.directed, self.root);
        let nodes = [self.root].into_iter().chain(walk.into_iter().map(|step| step.0));
        nodes.filter(|&node| (node as usize) < self.web.exits.len())
    }
}

impl Model for Polytope<'_> {
    fn lasting_rows(&self) -> usize {
        self.lasting.len()
    }

    fn whole_columns(&self) -> usize {
        self.links.len() * if self.web.directed { 1 } else { 2 }
    }

    fn step(&self) -> i64 {
        Web::STEP
    }

    fn separate(&self, x: &[f64], _: &[Arc<Row>], _: &mut Rng) -> Vec<Row> {
        let value = |kind, link| x.get(self.column(kind, link) as usize).copied().unwrap_or(0.0);
        let links = || self.links.iter().zip(0..);
        let mut rows = Vec::new();
        // The flows run backwards, from a station to the root, so that the sets come out small.
        let mut seek = |capacities: &dyn Fn(u32) -> [f64; 2]| {
            let mut flow = Flow::new(self.incident.len());
            links().for_each(|(&[a, b], link)| flow.join(b, a, capacities(link)));
            // A node that no small cut parts from the root is as good as the root.
            let mut is_root = vec![false; self.incident.len()];
            is_root[self.root as usize] = true;
            for station in self.stations() {
                match flow.cut(&station, |node| is_root[node as usize], 1.0 - SHORT) {
                    Some(side) => rows
                        .extend(self.cuts_round(side).filter(|row| row.violation(x) > SHORT / 2.0)),
                    None => is_root[station[0] as usize] |= station.len() == 1,
                }
            }
        };
        if self.web.directed {
            seek(&|link| [value(Use::Once, link), 0.0]);
            return rows;
        }
        seek(&|link| [value(Use::TreeForward, link), value(Use::TreeBackward, link)]);
        seek(&|link| [value(Use::Once, link) / 2.0 + value(Use::Twice, link); 2]);
        let odd: Vec<_> = links().map(|(&[a, b], link)| (a, b, value(Use::Once, link))).collect();
        odd_cuts(self.incident.len(), &odd, 1.0 - SHORT, |nodes, taken| {
            let sign = |(link, _): (u32, bool)| {
                (link, if taken.contains(&(link as usize)) { -1 } else { 1 })
            };
            rows.push(Row::at_least(
                self.border(nodes).into_iter().map(sign).collect(),
                1 - taken.len() as i64,
            ));
        });
        rows
    }
}
