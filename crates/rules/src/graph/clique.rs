//! `graph.clique`: the most vertices of which every two are joined.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::groups::Groups;
use super::{Dual, Graph};
use crate::best::optimal_question;
use crate::proof::Cnf;
use crate::proof::subset::{Subset, neighbours};
use crate::{About, Goal, Optimal};

/// How many vertices can be chosen so that every two are joined?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Clique {
    /// Also count the largest cliques.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub count: bool,
    /// The graph.
    pub graph: Graph,
}

impl Clique {
    /// Asks for the largest number and one clique.
    pub fn new(graph: Graph) -> Self {
        Self { count: false, graph }
    }
}

optimal_question!(Clique, "graph.clique", Vec<String>, Dual, |_| Ok(()));

impl Optimal for Clique {
    type Witness = Vec<String>;
    const GOAL: Goal = Goal::Most;

    fn wants_count(&self) -> bool {
        self.count
    }

    fn score(&self, clique: &Vec<String>) -> Result<usize, Message> {
        Groups::one(&self.graph, clique)?.check_cliques().map(|()| clique.len())
    }

    fn dual_bound(&self, dual: &Dual) -> Result<usize, Message> {
        let Dual::Colouring(classes) = dual else { return Err(message!("fault-dual-kind")) };
        Groups::partition(&self.graph, classes)?.check_independent().map(|()| classes.len())
    }

    /// A vertex of a clique of `target` has `target - 1` neighbours in it. So those with fewer are
    /// dropped, again and again, and the variables stand for the rest in order.
    fn formula(&self, target: Option<usize>) -> Result<Cnf, Message> {
        let (size, target) = (self.graph.vertices().len(), target.unwrap_or(0));
        let neighbours = neighbours(size, self.graph.edges());
        let mut degrees: Vec<usize> = neighbours.iter().map(Vec::len).collect();
        let mut dropped: Vec<usize> = (0..size).filter(|&v| degrees[v] + 1 < target).collect();
        while let Some(vertex) = dropped.pop() {
            for other in neighbours[vertex].iter().map(|&other| other as usize) {
                degrees[other] -= 1;
                dropped.extend((degrees[other] + 2 == target).then_some(other));
            }
        }
        let kept: Vec<u32> =
            (0..size as u32).filter(|&v| degrees[v as usize] + 1 >= target).collect();
        Cnf::admit(kept.len().saturating_mul(kept.len()) / 2)?;
        let strangers = |&of: &u32| {
            let is_stranger =
                |v: &u32| *v != of && neighbours[of as usize].binary_search(v).is_err();
            (0..kept.len() as u32).filter(|&item| is_stranger(&kept[item as usize])).collect()
        };
        let subset = Subset { rivals: kept.iter().map(strangers).collect(), ..Subset::default() };
        subset.formula(target..=usize::MAX)
    }

    fn wording(&self, about: About, number: usize) -> Message {
        super::wording("clique", about, number)
    }
}
