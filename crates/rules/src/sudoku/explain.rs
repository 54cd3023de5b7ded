//! `sudoku.explain`: steps that a person can follow, and a rating.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::solve::CERTIFIABLE;
use super::{Candidate, Level, Puzzle, Solution, Step, Technique};
use crate::claim::findings;
use crate::proof::Visit;
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

/// Solve a puzzle step by step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Explain {
    /// The puzzle.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Give only the next step.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hint: bool,
}

/// The outcome of an [`Explain`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Explanation {
    /// What solving finds. Only a puzzle with one solution gets steps.
    #[serde(flatten)]
    pub solution: Solution,
    /// The rating of the hardest step, from 1.2 to 10, if the steps fill the grid.
    pub rating: Option<f64>,
    /// Its level.
    pub level: Option<Level>,
    /// The steps, each the easiest that there is.
    pub steps: Vec<Step>,
}

impl Explain {
    /// Asks about this puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, hint: false }
    }
}

#[doc(hidden)]
impl Explanation {
    /// The hardest technique, if the steps fill the grid.
    pub fn hardest(&self, puzzle: &Puzzle) -> Option<Technique> {
        let empty = puzzle.clues().iter().filter(|&&clue| clue == 0).count();
        let full = self.steps.iter().filter_map(|step| step.place).count() == empty;
        self.steps.iter().map(|step| step.technique).max().filter(|_| full)
    }

    pub fn status(&self, question: &Explain) -> Status {
        let done = self.rating.is_some()
            || (question.hint && self.steps.len() == 1)
            || !question.puzzle.clues().contains(&0);
        match self.solution.unique {
            Some(true) if !done => Status::BestFound,
            _ => self.solution.status(),
        }
    }

    pub fn claims(&self, puzzle: &Puzzle, method: &'static str) -> Result<Vec<Claim>, Message> {
        let mut claims = self.solution.claims(puzzle, method)?;
        let hardest = self.hardest(puzzle);
        let rated = (hardest.map(Technique::rating), hardest.map(Technique::level));
        ensure!((self.rating, self.level) == rated, message!("fault-sudoku-rating"));
        if !self.steps.is_empty() {
            ensure!(self.solution.unique == Some(true), message!("fault-status"));
            self.check_steps(
                puzzle,
                &puzzle.solution(self.solution.value.as_deref().unwrap_or(""))?,
            )?;
            let words = message!("sudoku-claim-steps");
            claims.push(Claim::new(About::Value, By::Witness, "techniques", words));
        }
        Ok(claims)
    }

    /// Each step must fill an empty cell with its true digit, or remove false candidates.
    fn check_steps(&self, puzzle: &Puzzle, solution: &[u8]) -> Result<(), Message> {
        let (size, mut grid) = (puzzle.size(), puzzle.clues().to_vec());
        let is_true = |candidate: &Candidate| {
            candidate.cell.index(size).map(|at| solution[at] == candidate.digit)
        };
        for (number, step) in (1..).zip(&self.steps) {
            let fault = || message!("fault-sudoku-step", number = number);
            let forced = step.cases.iter().flat_map(|case| &case.forced);
            for named in step.pattern.iter().chain(&step.others).chain(&step.remove).chain(forced) {
                ensure!(is_true(named).is_ok() && usize::from(named.digit) <= size, fault());
            }
            let shallow = (0..).zip(&step.cases).all(|(earlier, case)| case.depth <= earlier);
            ensure!(shallow && step.place.is_some() == step.remove.is_empty(), fault());
            ensure!(step.remove.iter().all(|removed| is_true(removed) == Ok(false)), fault());
            if let Some(placed) = &step.place {
                let at = placed.cell.index(size)?;
                ensure!(is_true(placed)? && grid[at] == 0, fault());
                grid[at] = placed.digit;
            }
        }
        Ok(())
    }
}

impl Question for Explain {
    const NAME: &'static str = "sudoku.explain";
    type Outcome = Explanation;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        ensure!(answer.status == answer.outcome.status(&answer.question), message!("fault-status"));
        findings(&answer.evidence, answer.outcome.claims(&answer.question.puzzle, "")?, CERTIFIABLE)
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        let solution = &answer.outcome.solution;
        solution.each_denial(&answer.question.puzzle, &mut answer.evidence, part, visit);
    }
}
