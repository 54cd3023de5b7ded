//! `sudoku.count`: how many solutions a puzzle has.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::formula::formula;
use crate::claim::findings;
use crate::proof::{Denial, Visit};
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

/// Count a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Count {
    /// The puzzle.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Stop at this many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<u64>,
}

/// The outcome of a [`Count`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Counted {
    /// The number of solutions, if all were counted.
    pub count: Option<crate::Count>,
    /// Otherwise, how many were.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_least: Option<crate::Count>,
    /// One of them, in one line.
    pub witness: Option<String>,
}

impl Count {
    /// Asks about this puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, limit: None }
    }
}

#[doc(hidden)]
impl Counted {
    pub fn status(&self) -> Status {
        match (&self.count, &self.witness) {
            (Some(_), Some(_)) => Status::Proved,
            (Some(_), None) => Status::Impossible,
            (None, Some(_)) => Status::BestFound,
            (None, None) => Status::Unknown,
        }
    }

    pub fn claims(&self, puzzle: &Puzzle, method: &'static str) -> Result<Vec<Claim>, Message> {
        let searched = |about, words| Claim::new(about, By::Search, method, words);
        let none = Some(crate::Count::default());
        let Some(line) = &self.witness else {
            let fits = self.at_least.is_none() && (self.count.is_none() || self.count == none);
            ensure!(fits, message!("fault-counts"));
            let denial = |_| searched(About::Impossible, message!("sudoku-claim-none"));
            return Ok(self.count.iter().map(denial).collect());
        };
        puzzle.solution(line)?;
        let words = match (&self.count, &self.at_least) {
            (Some(count), None) if self.count != none => message!("claim-count", count = count),
            (None, Some(count)) => message!("sudoku-at-least", count = count),
            _ => return Err(message!("fault-counts")),
        };
        let solved =
            Claim::new(About::Value, By::Witness, "search", message!("sudoku-claim-solution"));
        Ok(vec![solved, searched(About::Count, words)])
    }
}

impl Question for Count {
    const NAME: &'static str = "sudoku.count";
    type Outcome = Counted;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure!(self.limit != Some(0), message!("sudoku-limit"));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        ensure!(answer.status == answer.outcome.status(), message!("fault-status"));
        let claims = answer.outcome.claims(&answer.question.puzzle, "")?;
        findings(&answer.evidence, claims, &[About::Impossible])
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        let build = || formula(&answer.question.puzzle, None);
        for evidence in &mut answer.evidence {
            Denial::of(evidence, part, message!("sudoku-claim-none"), &build).map(&mut *visit);
        }
    }
}
