//! `sudoku.grids`: how many full grids there are.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::claim::findings;
use crate::proof::Visit;
use crate::{About, Answer, By, Claim, Count, Finding, Question, Status, ensure};

/// Count the ways to fill an empty grid with the usual boxes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Grids {
    /// 4, 6, 8 or 9.
    pub size: usize,
    /// Also count the essentially different ones.
    #[serde(default)]
    pub classes: bool,
}

/// The outcome of [`Grids`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct GridCounts {
    /// All the grids.
    pub count: Option<Count>,
    /// Those that differ by more than renaming digits, exchanging lines within their boxes,
    /// exchanging bands or stacks, and, with square boxes, transposing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub classes: Option<Count>,
}

impl Grids {
    /// Asks for all the grids of this size.
    pub fn new(size: usize) -> Self {
        Self { size, classes: false }
    }
}

#[doc(hidden)]
impl GridCounts {
    pub fn status(&self, question: &Grids) -> Status {
        match &self.count {
            None => Status::Unknown,
            Some(_) if self.classes.is_some() == question.classes => Status::Proved,
            Some(_) => Status::BestFound,
        }
    }

    pub fn claims(&self) -> Vec<Claim> {
        let all = |count| (About::Count, "band-classes", message!("sudoku-grids", count = count));
        let classes =
            |count| (About::Classes, "burnside", message!("sudoku-classes", count = count));
        let made = self.count.iter().map(all).chain(self.classes.iter().map(classes));
        made.map(|(about, method, words)| Claim::new(about, By::Search, method, words)).collect()
    }
}

impl Question for Grids {
    const NAME: &'static str = "sudoku.grids";
    type Outcome = GridCounts;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure!([4, 6, 8, 9].contains(&self.size), message!("sudoku-grids-size"));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let outcome = &answer.outcome;
        ensure!(answer.status == outcome.status(&answer.question), message!("fault-status"));
        // Renaming the digits never gives the same grid.
        let namings: u32 = (1..=answer.question.size as u32).product();
        let named = outcome.count.iter().all(|count| (&count.0 % namings).bits() == 0);
        ensure!(named && outcome.classes <= outcome.count, message!("fault-counts"));
        findings(&answer.evidence, outcome.claims(), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
