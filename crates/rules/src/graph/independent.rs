//! `graph.independent`: the most vertices of which no two are joined.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::groups::Groups;
use super::{Dual, Graph};
use crate::best::optimal_question;
use crate::proof::Cnf;
use crate::proof::subset::{Subset, neighbours};
use crate::{About, Goal, Optimal};

/// How many vertices can be chosen so that no two are joined?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Independent {
    /// Also count the largest sets.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub count: bool,
    /// The graph.
    pub graph: Graph,
}

impl Independent {
    /// Asks for the largest number and one set.
    pub fn new(graph: Graph) -> Self {
        Self { count: false, graph }
    }
}

optimal_question!(Independent, "graph.independent", Vec<String>, Dual, |_| Ok(()));

impl Optimal for Independent {
    type Witness = Vec<String>;
    const GOAL: Goal = Goal::Most;

    fn wants_count(&self) -> bool {
        self.count
    }

    fn score(&self, set: &Vec<String>) -> Result<usize, Message> {
        Groups::one(&self.graph, set)?.check_independent().map(|()| set.len())
    }

    fn dual_bound(&self, dual: &Dual) -> Result<usize, Message> {
        let Dual::Cliques(cliques) = dual else { return Err(message!("fault-dual-kind")) };
        Groups::partition(&self.graph, cliques)?.check_cliques().map(|()| cliques.len())
    }

    fn formula(&self, target: Option<usize>) -> Result<Cnf, Message> {
        let (size, edges) = (self.graph.vertices().len(), self.graph.edges());
        Cnf::admit(3 * edges.len() + 32 * size)?;
        let subset = Subset { rivals: neighbours(size, edges), ..Subset::default() };
        subset.formula(target.unwrap_or(0)..=usize::MAX)
    }

    fn wording(&self, about: About, number: usize) -> Message {
        super::wording("independent", about, number)
    }
}
