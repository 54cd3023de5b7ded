//! `graph.colour`: the fewest colours with which joined vertices differ.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::groups::Groups;
use super::{Dual, Graph};
use crate::best::optimal_question;
use crate::proof::{Cnf, colouring};
use crate::{About, Goal, Optimal, ensure};

/// How few colours give the two ends of every edge different ones?
///
/// The witness lists the vertices of each colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Colour {
    /// Use this many colours, rather than the fewest; or one to a vertex, if that is fewer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colours: Option<usize>,
    /// The graph.
    pub graph: Graph,
}

impl Colour {
    /// Asks for the smallest number and one colouring.
    pub fn new(graph: Graph) -> Self {
        Self { colours: None, graph }
    }
}

optimal_question!(Colour, "graph.colour", Vec<Vec<String>>, Dual, |_| Ok(()));

impl Optimal for Colour {
    type Witness = Vec<Vec<String>>;
    const GOAL: Goal = Goal::Fewest;

    fn asked(&self) -> Option<usize> {
        self.colours.map(|colours| colours.min(self.graph.vertices().len()))
    }

    fn score(&self, classes: &Vec<Vec<String>>) -> Result<usize, Message> {
        ensure!(classes.iter().all(|class| !class.is_empty()), message!("fault-unused-colour"));
        Groups::partition(&self.graph, classes)?.check_independent().map(|()| classes.len())
    }

    fn dual_bound(&self, dual: &Dual) -> Result<usize, Message> {
        let Dual::Clique(clique) = dual else { return Err(message!("fault-dual-kind")) };
        Groups::one(&self.graph, clique)?.check_cliques().map(|()| clique.len())
    }

    fn formula(&self, target: Option<usize>) -> Result<Cnf, Message> {
        let size = self.graph.vertices().len();
        colouring::formula(size, self.graph.edges(), target.unwrap_or(size))
    }

    fn wording(&self, about: About, number: usize) -> Message {
        super::wording("colour", about, number)
    }
}
