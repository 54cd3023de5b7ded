//! Named vertices, and edges that may be parallel, loops or one-way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use foldhash::{HashMap, HashMapExt};
use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Length, Scale, places_of};
use crate::ensure;

/// The most vertices, and the most edges, of a network.
pub const LARGEST_NETWORK: usize = 2_000_000;

/// Bridges, streets, roads or railway lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Network {
    /// The names of the vertices, all different.
    pub vertices: Vec<String>,
    /// The edges.
    pub edges: Vec<Edge>,
    /// Whether each edge leads one way only.
    #[serde(default)]
    pub directed: bool,
    /// For pictures and maps: the longitude and latitude of every vertex, or of none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<[f64; 2]>,
    /// For pictures: the red, green and blue of the edges that have a name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub colours: BTreeMap<String, [u8; 3]>,
}

/// One edge of a [`Network`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Edge {
    /// The place of one end among the vertices, from 0.
    pub from: u32,
    /// The place of the other.
    pub to: u32,
    /// Its length, or its minutes.
    pub length: Length,
    /// The name of the bridge, the street or the line. It may be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

impl Edge {
    /// An edge with no name.
    pub fn new(from: u32, to: u32, length: f64) -> Self {
        Self { from, to, length: Length(length), name: String::new() }
    }
}

impl Network {
    /// A network whose edges lead both ways.
    pub fn new(vertices: Vec<String>, edges: Vec<Edge>) -> Self {
        Self { vertices, edges, ..Self::default() }
    }
}

/// For each vertex, where its edges lead and how many units long they are.
pub type Exits = Vec<Vec<(u32, i64)>>;

#[doc(hidden)]
impl Network {
    pub fn validate(&self) -> Result<(), Message> {
        let size = self.vertices.len();
        ensure!(!self.edges.is_empty(), message!("route-no-edges"));
        ensure!(
            size.max(self.edges.len()) <= LARGEST_NETWORK,
            message!("route-network-size", most = LARGEST_NETWORK)
        );
        places_of(&self.vertices)?;
        for edge in &self.edges {
            let end = edge.from.max(edge.to) as usize;
            ensure!(end < size, message!("graph-no-such-end", end = end, size = size));
            edge.length.validate()?;
        }
        let on_earth = self.places.iter().all(|place| super::is_on_earth(*place));
        ensure!([0, size].contains(&self.places.len()) && on_earth, message!("route-places"));
        Ok(())
    }

    pub fn lengths(&self) -> impl Iterator<Item = Length> + Clone {
        self.edges.iter().map(|edge| edge.length)
    }

    pub fn scale(&self) -> Scale {
        Scale::of(self.lengths())
    }

    pub fn names(&self, vertices: &[u32]) -> Vec<String> {
        vertices.iter().map(|&vertex| self.vertices[vertex as usize].clone()).collect()
    }

    pub fn exits(&self, scale: Scale, directed: bool) -> Exits {
        let mut exits = vec![Vec::new(); self.vertices.len()];
        for edge in &self.edges {
            exits[edge.from as usize].push((edge.to, scale.units(edge.length)));
            if !directed {
                exits[edge.to as usize].push((edge.from, scale.units(edge.length)));
            }
        }
        exits
    }

    /// The parts that no edge joins, in order. A vertex with no edge is one only if `lone`.
    pub fn pieces(&self, lone: bool) -> Vec<Vec<u32>> {
        let exits = self.exits(Scale(1.0), false);
        let mut seen = vec![false; exits.len()];
        let mut pieces = Vec::new();
        for start in 0..exits.len() {
            if !seen[start] && (lone || !exits[start].is_empty()) {
                let mut piece = spread(&exits, start as u32, &mut seen);
                piece.sort_unstable();
                pieces.push(piece);
            }
        }
        pieces
    }

    /// Whether a walk leads from one vertex to the other.
    pub fn leads(&self, from: u32, to: u32) -> bool {
        let exits = self.exits(Scale(1.0), self.directed);
        spread(&exits, from, &mut vec![false; exits.len()]).contains(&to)
    }

    /// For each vertex, its edges out less its edges in; without directions, 1 if it is odd.
    pub fn surpluses(&self) -> Vec<i64> {
        let mut surpluses = vec![0i64; self.vertices.len()];
        for edge in &self.edges {
            surpluses[edge.from as usize] += 1;
            surpluses[edge.to as usize] -= 1;
        }
        surpluses.into_iter().map(|more| if self.directed { more } else { more & 1 }).collect()
    }

    /// The vertices that have a surplus either way.
    pub fn odd(&self) -> Vec<u32> {
        (0..).zip(self.surpluses()).filter(|&(_, more)| more != 0).map(|(odd, _)| odd).collect()
    }

    /// The places of a walk's vertices, once each of its edges is seen to join two in turn.
    pub fn replay(&self, names: &[String], edges: &[u32]) -> Result<Vec<u32>, Message> {
        let walk = super::look_up(&self.vertices, names)?;
        ensure!(walk.len() == edges.len() + 1, message!("fault-walk-edges"));
        for (number, (step, &edge)) in walk.windows(2).zip(edges).enumerate() {
            let joins = self.edges.get(edge as usize).is_some_and(|edge| {
                step == [edge.from, edge.to] || !self.directed && step == [edge.to, edge.from]
            });
            ensure!(joins, message!("fault-walk-step", number = number + 1));
        }
        Ok(walk)
    }

    /// The units of edges that [`Network::replay`] has passed.
    pub fn units(&self, edges: &[u32], scale: Scale) -> i64 {
        let units = edges.iter().map(|&edge| scale.units(self.edges[edge as usize].length));
        units.fold(0, i64::saturating_add)
    }

    pub fn ensure_visited(&self, walk: &[u32]) -> Result<(), Message> {
        let mut seen = vec![false; self.vertices.len()];
        walk.iter().for_each(|&vertex| seen[vertex as usize] = true);
        let missed = seen.iter().position(|&seen| !seen).map(|at| self.vertices[at].as_str());
        missed.map_or(Ok(()), |name| Err(message!("fault-not-visited", name = name)))
    }
}

/// All that can be reached from `start` and was not yet seen.
pub fn spread(exits: &Exits, start: u32, seen: &mut [bool]) -> Vec<u32> {
    let (mut reached, mut next) = (vec![start], 0);
    seen[start as usize] = true;
    while let Some(&vertex) = reached.get(next) {
        next += 1;
        for &(to, _) in &exits[vertex as usize] {
            if !std::mem::replace(&mut seen[to as usize], true) {
                reached.push(to);
            }
        }
    }
    reached
}

/// The distance to each vertex that is less than `radius` from `start`.
pub(super) fn distances(exits: &Exits, start: u32, radius: i128) -> HashMap<u32, i64> {
    let (mut settled, mut waiting) = (HashMap::new(), BinaryHeap::from([Reverse((0, start))]));
    while let Some(Reverse((distance, vertex))) = waiting.pop() {
        if i128::from(distance) < radius && !settled.contains_key(&vertex) {
            settled.insert(vertex, distance);
            let onward = exits[vertex as usize].iter().filter(|(to, _)| !settled.contains_key(to));
            waiting.extend(onward.map(|&(to, length)| Reverse((distance + length, to))));
        }
    }
    settled
}
