//! A simple undirected graph with named vertices.

use std::fmt;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};
use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use crate::ensure;

/// The most vertices in a graph.
pub const MOST_VERTICES: usize = 10_000_000;
/// The most edges in a graph.
pub const MOST_EDGES: usize = 100_000_000;

/// An undirected graph without loops or repeated edges. Clones share their data.
#[derive(Clone, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "Parts")]
pub struct Graph(Arc<Parts>);

#[derive(PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
struct Parts {
    vertices: Vec<String>,
    edges: Vec<[u32; 2]>,
}

impl Graph {
    /// A graph from the names of its vertices, and its edges as pairs of places in that list, from
    /// 0. Loops and repeated edges are dropped. The names must differ.
    pub fn new(vertices: Vec<String>, mut edges: Vec<[u32; 2]>) -> Result<Self, Message> {
        Self::admit(vertices.len(), 0)?;
        if let Some(&end) = edges.as_flattened().iter().find(|&&end| end as usize >= vertices.len())
        {
            return Err(message!("graph-no-such-end", end = end as usize, size = vertices.len()));
        }
        edges.retain(|[a, b]| a != b);
        edges.iter_mut().for_each(|edge| *edge = [edge[0].min(edge[1]), edge[0].max(edge[1])]);
        edges.sort_unstable_by_key(|&[a, b]| u64::from(a) << 32 | u64::from(b));
        edges.dedup();
        edges.shrink_to_fit();
        Self::admit(0, edges.len())?;
        // Numbers in order are the usual case, and need no table to be told apart.
        if !vertices.is_sorted_by(|a, b| (a.len(), a) < (b.len(), b)) {
            let mut seen = HashMap::with_capacity(vertices.len());
            if let Some(name) = vertices.iter().find(|&name| seen.insert(name, ()).is_some()) {
                return Err(message!("graph-name-twice", name = name.as_str()));
            }
        }
        Ok(Self(Arc::new(Parts { vertices, edges })))
    }

    /// Refuses sizes past the limits.
    #[doc(hidden)]
    pub fn admit(vertices: usize, edges: usize) -> Result<(), Message> {
        ensure!(
            vertices <= MOST_VERTICES && edges <= MOST_EDGES,
            message!("graph-too-large", vertices = MOST_VERTICES, edges = MOST_EDGES)
        );
        Ok(())
    }

    /// The names of the vertices.
    pub fn vertices(&self) -> &[String] {
        &self.0.vertices
    }

    /// Pairs of places in [`Graph::vertices`], in order and with the lower first.
    pub fn edges(&self) -> &[[u32; 2]] {
        &self.0.edges
    }

    pub(crate) fn name(&self, vertex: u32) -> &str {
        &self.vertices()[vertex as usize]
    }

    /// For each vertex, the place of the group that names it. No vertex may be named twice.
    #[doc(hidden)]
    pub fn group_of<'a, G: IntoIterator<Item = &'a String>>(
        &self,
        groups: impl IntoIterator<Item = G>,
    ) -> Result<Vec<Option<u32>>, Message> {
        let mut named = HashMap::new();
        for (group, place) in groups.into_iter().zip(0u32..) {
            for name in group {
                let is_new = named.insert(name.as_str(), place).is_none();
                ensure!(is_new, message!("graph-name-twice", name = name.as_str()));
            }
        }
        let group_of = self.vertices().iter().map(|name| named.remove(name.as_str())).collect();
        match named.into_keys().min() {
            Some(name) => Err(message!("fault-no-vertex", name = name)),
            None => Ok(group_of),
        }
    }
}

impl TryFrom<Parts> for Graph {
    type Error = Message;

    fn try_from(Parts { vertices, edges }: Parts) -> Result<Self, Message> {
        Self::new(vertices, edges)
    }
}

impl Serialize for Graph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Graph({} vertices, {} edges)", self.vertices().len(), self.edges().len())
    }
}
