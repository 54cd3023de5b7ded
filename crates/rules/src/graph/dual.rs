//! Evidence that bounds every solution at once.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A proof of a bound for a graph.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Dual {
    /// For independence: a partition of the vertices into cliques, each with room for one.
    Cliques(Vec<Vec<String>>),
    /// For cliques: a colouring, as its classes, each with room for one.
    Colouring(Vec<Vec<String>>),
    /// For colouring: a clique, each of whose vertices needs its own colour.
    Clique(Vec<String>),
    /// For domination: every vertex has a weight, and none dominates more than `unit` of weight.
    Weights {
        /// The most that one vertex dominates.
        unit: u32,
        /// One for each vertex, in the order of the question.
        weights: Vec<u32>,
    },
}
