//! `graph.dominate`: the fewest vertices that every other is joined to.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::groups::Groups;
use super::{Dual, Graph};
use crate::best::optimal_question;
use crate::proof::Cnf;
use crate::proof::subset::{Subset, neighbours};
use crate::{About, Goal, Optimal, ensure};

/// How few vertices can be chosen so that every other vertex has a chosen neighbour?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Dominate {
    /// The chosen vertices need a chosen neighbour too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub total: bool,
    /// Also count the smallest sets.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub count: bool,
    /// The graph.
    pub graph: Graph,
}

impl Dominate {
    /// Asks for the smallest number and one set.
    pub fn new(graph: Graph) -> Self {
        Self { total: false, count: false, graph }
    }

    /// The name by which messages choose their wording.
    #[doc(hidden)]
    pub fn key(&self) -> &'static str {
        if self.total { "total" } else { "dominate" }
    }

    /// For each vertex, the weight of those that it dominates, which are those that dominate it.
    fn loads(&self, weight: impl Fn(u32) -> u64) -> Vec<u64> {
        let own = |vertex| if self.total { 0 } else { weight(vertex) };
        let mut loads: Vec<u64> = (0..self.graph.vertices().len() as u32).map(own).collect();
        for &[a, b] in self.graph.edges() {
            loads[a as usize] += weight(b);
            loads[b as usize] += weight(a);
        }
        loads
    }
}

optimal_question!(Dominate, "graph.dominate", Vec<String>, Dual, |_| Ok(()));

impl Optimal for Dominate {
    type Witness = Vec<String>;
    const GOAL: Goal = Goal::Fewest;

    fn wants_count(&self) -> bool {
        self.count
    }

    fn score(&self, set: &Vec<String>) -> Result<usize, Message> {
        let chosen = Groups::one(&self.graph, set)?;
        match self.loads(|vertex| chosen.holds(vertex).into()).iter().position(|&load| load == 0) {
            Some(left) => Err(message!("fault-undominated", name = self.graph.name(left as u32))),
            None => Ok(set.len()),
        }
    }

    fn dual_bound(&self, dual: &Dual) -> Result<usize, Message> {
        let Dual::Weights { unit, weights } = dual else { return Err(message!("fault-dual-kind")) };
        let unit = u64::from(*unit);
        ensure!(
            unit > 0 && weights.len() == self.graph.vertices().len(),
            message!("fault-dual-kind")
        );
        let loads = self.loads(|vertex| weights[vertex as usize].into());
        if let Some(vertex) = loads.iter().position(|&load| load > unit) {
            return Err(message!("fault-vertex-load", name = self.graph.name(vertex as u32)));
        }
        let total: u64 = weights.iter().map(|&weight| u64::from(weight)).sum();
        Ok(usize::try_from(total.div_ceil(unit)).unwrap_or(usize::MAX))
    }

    fn obstacles(&self) -> Vec<&'static str> {
        self.loads(|_| 1).contains(&0).then_some("isolated-vertex").into_iter().collect()
    }

    fn formula(&self, target: Option<usize>) -> Result<Cnf, Message> {
        let (size, edges) = (self.graph.vertices().len(), self.graph.edges());
        Cnf::admit(2 * edges.len() + 32 * size)?;
        let mut needs = neighbours(size, edges);
        if !self.total {
            needs.iter_mut().zip(0..).for_each(|(need, vertex)| need.push(vertex));
        }
        let subset = Subset { rivals: vec![Vec::new(); size], needs, symmetries: Vec::new() };
        subset.formula(0..=target.unwrap_or(usize::MAX))
    }

    fn wording(&self, about: About, number: usize) -> Message {
        super::wording(self.key(), about, number)
    }
}
