//! A network as a walker meets it: each station is a group of platforms, one for each of its lines,
//! joined by the time that a change takes. With no such time a station is one platform.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use foldhash::HashSet;
use igolka_engines::Stop;
use igolka_rules::route::{Network, Route, Scale};
use num_integer::Integer;

use crate::paths::Exit;
use crate::tour::Ends;
use crate::tsp::Found;

/// The edge of an exit that stays in its station.
const CHANGE: u32 = u32::MAX;

pub struct Web<'a> {
    network: &'a Network,
    pub scale: Scale,
    /// Lengths here are in halves of this many units, as a change may pass a hall half way.
    grain: i64,
    /// From each platform or hall.
    pub exits: Vec<Vec<Exit>>,
    /// The platforms of each station.
    pub platforms: Vec<Vec<u32>>,
    /// The station of each platform or hall.
    pub stations: Vec<u32>,
    /// Whether some way back is missing or has another length.
    pub directed: bool,
}

/// Each platform in turn, with the edge that leads to it.
#[derive(Clone)]
pub struct Walk {
    pub steps: Vec<(u32, u32)>,
    pub length: i64,
}

impl<'a> Web<'a> {
    /// What the length of every walk is a multiple of.
    pub const STEP: i64 = 2;

    pub fn new(network: &'a Network, scale: Scale, change: i64) -> Self {
        let size = network.vertices.len();
        let grain = network.lengths().fold(change, |grain, it| grain.gcd(&scale.units(it))).max(1);
        // A station's first platform has the station's own number.
        let mut stations: Vec<u32> = (0..size as u32).collect();
        let mut platforms: Vec<Vec<u32>> = stations.iter().map(|&station| vec![station]).collect();
        let (mut lines, mut arcs) = (vec![Vec::new(); size], BTreeMap::new());
        let mut join = |from: u32, to: u32, length: i64, edge: u32, both: bool| {
            for ends in [[from, to], [to, from]].into_iter().take(1 + usize::from(both)) {
                let known = arcs.entry(ends).or_insert((length, edge));
                *known = (length, edge).min(*known);
            }
        };
        for (own, edge) in network.edges.iter().zip(0..).filter(|it| it.0.from != it.0.to) {
            let line = if change > 0 { own.name.as_str() } else { "" };
            let [from, to] = [own.from, own.to].map(|station| {
                let (lines, platforms) =
                    (&mut lines[station as usize], &mut platforms[station as usize]);
                let place = lines.iter().position(|&known| known == line).unwrap_or(lines.len());
                lines.extend((place == lines.len()).then_some(line));
                if place == platforms.len() {
                    platforms.push(stations.len() as u32);
                    stations.push(station);
                }
                platforms[place]
            });
            join(from, to, 2 * scale.units(own.length) / grain, edge, !network.directed);
        }
        for (platforms, station) in platforms.iter().zip(0..) {
            if let [a, b] = platforms[..] {
                join(a, b, 2 * change / grain, CHANGE, true);
            } else if platforms.len() > 2 {
                let hall = stations.len() as u32;
                stations.push(station);
                platforms
                    .iter()
                    .for_each(|&platform| join(platform, hall, change / grain, CHANGE, true));
            }
        }
        let mut exits = vec![Vec::new(); stations.len()];
        for (&[from, to], &(length, edge)) in &arcs {
            exits[from as usize].push(Exit { to, edge, length });
        }
        let directed =
            arcs.iter().any(|(&[a, b], it)| arcs.get(&[b, a]).is_none_or(|back| back.0 != it.0));
        Self { network, scale, grain, exits, platforms, stations, directed }
    }

    pub fn arcs(&self) -> impl Iterator<Item = (u32, Exit)> {
        self.exits
            .iter()
            .zip(0..)
            .flat_map(|(exits, from)| exits.iter().map(move |&exit| (from, exit)))
    }

    pub fn is_platform(&self, node: u32) -> bool {
        self.platforms[self.stations[node as usize] as usize].contains(&node)
    }

    pub fn units(&self, length: i64) -> i64 {
        length / Self::STEP * self.grain
    }

    /// The greatest length of no more than so many units.
    pub fn length_within(&self, units: i64) -> i64 {
        units / self.grain * Self::STEP
    }

    /// The shortest walk that visits stations in an order in which they can be visited.
    pub fn walk(&self, order: &[u32], ends: Ends) -> Walk {
        // Each platform reached, with its edge and the place of the one before.
        let mut trail: Vec<((u32, u32), usize)> = Vec::new();
        let starts = self.platforms[order[0] as usize].iter();
        let mut waiting: BinaryHeap<_> =
            starts.map(|&at| Reverse((0, (at, CHANGE), usize::MAX))).collect();
        let (mut settled, mut best) = (HashSet::default(), (0, 0));
        for &station in order.iter().chain((!ends.open).then_some(&order[0])) {
            let mut reached = Vec::new();
            settled.clear();
            while reached.len() < self.platforms[station as usize].len() {
                let Reverse((length, step, before)) =
                    waiting.pop().expect("the order can be walked");
                if !settled.insert(step.0) {
                    continue;
                } else if self.platforms[station as usize].contains(&step.0) {
                    best = if reached.is_empty() { (length, trail.len()) } else { best };
                    reached.push(Reverse((length, step, before)));
                }
                let onward =
                    self.exits[step.0 as usize].iter().filter(|exit| !settled.contains(&exit.to));
                waiting.extend(
                    onward.map(|it| Reverse((length + it.length, (it.to, it.edge), trail.len()))),
                );
                trail.push((step, before));
            }
            waiting = reached.into();
        }
        let back = std::iter::successors(trail.get(best.1), |link| trail.get(link.1));
        let mut steps: Vec<_> = back.map(|link| link.0).collect();
        steps.reverse();
        Walk { steps, length: best.0 }
    }

    /// The stations in the order in which some platforms first reach them.
    pub fn first_visits(&self, nodes: impl Iterator<Item = u32>, ends: Ends) -> Vec<u32> {
        let mut seen = vec![false; self.platforms.len()];
        let stations =
            nodes.map(|node| self.stations[node as usize]).filter(|&it| Some(it) != ends.to);
        let new = stations.filter(|&station| !std::mem::replace(&mut seen[station as usize], true));
        new.chain(ends.to).collect()
    }

    pub fn found(&self, walk: &Walk, bound: i64, stop: Option<Stop>) -> Found {
        let hops = walk.steps.iter().filter(|step| step.1 != CHANGE);
        let steps: Vec<_> =
            hops.map(|&(node, edge)| (self.stations[node as usize], edge)).collect();
        let (start, mut route) = (self.stations[walk.steps[0].0 as usize], Route::default());
        (route.witness, route.edges) = crate::named_walk(self.network, start, &steps);
        let (length, bound) = (self.units(walk.length), self.units(bound));
        Found { route, length, bound, method: "branch-and-cut", stop }
    }
}
