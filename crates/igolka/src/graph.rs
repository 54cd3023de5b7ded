//! Any graph: independent sets, cliques, dominating sets and colourings.
//!
//! ```
//! use igolka::graph::{Colour, read};
//!
//! let quarrels = read("Anna,Boris\nBoris,Vera\nVera,Anna\nVera,Gleb\n".as_bytes(), &Default::default())?;
//! let tables = igolka::solve(&Colour::new(quarrels.graph), &Default::default())?.outcome;
//! assert_eq!(tables.value, Some(3));
//! # Ok::<(), igolka::Error>(())
//! ```

use std::io::Read;

use igolka_graph::show;
use igolka_picture::Scene;
pub use igolka_rules::graph::{Clique, Colour, Dominate, Dual, Graph, Independent};

pub use igolka_rules::route::{Euler, Stroke, Trail};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang, Message};

/// A graph from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The graph.
    pub graph: Graph,
    /// What was odd about the file, and how it was taken.
    pub warnings: Vec<Message>,
}

/// Reads a graph in any of the formats of the manual, gzipped or not, within the budget's memory.
pub fn read(file: impl Read, budget: &Budget) -> Result<Loaded, Error> {
    let loaded = igolka_graph::read::graph(file, budget.memory() as u64).map_err(Message::from)?;
    Ok(Loaded { graph: loaded.graph, warnings: loaded.warnings })
}

macro_rules! graph_problems {
    ($($question:ty => $solver:ident),*) => {$(
        impl Parts for $question {
            const RESUMES: bool = true;

            fn least_memory(&self) -> usize {
                2 * igolka_graph::least_memory(&self.graph)
            }

            fn cells_drawn(&self) -> usize {
                0
            }

            fn graph_parts_drawn(&self) -> usize {
                self.graph.vertices().len() + self.graph.edges().len()
            }

            fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
                checked(|| Ok(igolka_graph::$solver::solve(self, budget)))
            }

            fn words(answer: &Answer<Self>) -> Words {
                Words::Undrawn(show::report(answer))
            }

            fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
                show::scene(answer, lang)
            }
        }
    )*};
}
graph_problems!(Independent => independent, Clique => clique, Dominate => dominate, Colour => colour);
