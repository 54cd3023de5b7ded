//! `sudoku.solve`: a solution and whether it is the only one, or the clues that clash.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::formula::formula;
use super::{Cell, Puzzle, Unit};
use crate::claim::findings;
use crate::proof::{Denial, Visit};
use crate::{About, Answer, By, Claim, Evidence, Finding, Question, Status, ensure};

pub(super) const CERTIFIABLE: &[About] = &[About::Bound, About::Impossible];

/// Solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Solve {
    /// The puzzle.
    pub puzzle: Puzzle,
}

/// The outcome of a [`Solve`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Solution {
    /// A solution in one line, in the puzzle's symbols.
    pub value: Option<String>,
    /// Whether it is the only one, if that is known.
    pub unique: Option<bool>,
    /// Another solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second: Option<String>,
    /// Cells whose clues or marks have no solution even by themselves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clash: Option<Vec<Cell>>,
    /// Whether it is proved that no fewer cells clash.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub smallest: bool,
    /// The solution's rows, as digits from 1.
    pub witness: Option<Vec<Vec<u8>>>,
}

impl Solve {
    /// Asks about this puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle }
    }
}

#[doc(hidden)]
impl Solution {
    pub fn status(&self) -> Status {
        match (&self.clash, &self.value, self.unique) {
            (Some(_), ..) => Status::Impossible,
            (_, None, _) => Status::Unknown,
            (_, _, None) => Status::BestFound,
            _ => Status::Proved,
        }
    }

    pub fn clashing(&self, puzzle: &Puzzle) -> Result<Vec<usize>, Message> {
        self.clash.iter().flatten().map(|cell| cell.index(puzzle.size())).collect()
    }

    /// The unit in which the two clashing clues are equal.
    pub fn repeat(&self, puzzle: &Puzzle) -> Option<Unit> {
        let &[a, b] = self.clashing(puzzle).ok()?.as_slice() else { return None };
        let equal = a != b && puzzle.clues()[a] != 0 && puzzle.clues()[a] == puzzle.clues()[b];
        let mut units = puzzle.shape().units().iter();
        units
            .find(|(_, cells)| equal && cells.contains(&a) && cells.contains(&b))
            .map(|unit| unit.0)
    }

    /// Checks the solutions, and lists what the outcome claims. `method` names the search.
    pub fn claims(&self, puzzle: &Puzzle, method: &'static str) -> Result<Vec<Claim>, Message> {
        let read =
            |line: &Option<String>| line.as_ref().map(|line| puzzle.solution(line)).transpose();
        let (first, second) = (read(&self.value)?, read(&self.second)?);
        let rows = |digits: &Vec<u8>| digits.chunks(puzzle.size()).map(<[u8]>::to_vec).collect();
        ensure!(first.as_ref().map(rows) == self.witness, message!("fault-sudoku-solution"));
        let fits = match (&first, self.unique, &second) {
            (Some(first), Some(false), Some(second)) => first != second,
            (Some(_), Some(true), None) | (_, None, None) => true,
            _ => false,
        };
        let alone = if self.clash.is_some() { first.is_none() } else { !self.smallest };
        ensure!(fits && alone, message!("fault-status"));
        let mut claims = Vec::new();
        let mut claim =
            |about, by, method, words| claims.push(Claim::new(about, by, method, words));
        if first.is_some() {
            claim(About::Value, By::Witness, "search", message!("sudoku-claim-solution"));
        }
        match self.unique {
            Some(true) => claim(About::Bound, By::Search, method, message!("sudoku-claim-unique")),
            Some(false) => {
                claim(About::Count, By::Witness, "search", message!("sudoku-claim-second"))
            }
            None => {}
        }
        if self.clash.is_some() {
            let words = message!("sudoku-claim-clash", cells = self.clashing(puzzle)?.len());
            match self.repeat(puzzle) {
                Some(_) => claim(About::Impossible, By::Theorem, "repeated-digit", words),
                None => claim(About::Impossible, By::Search, method, words),
            }
            // With boxes, any one clue can be completed.
            if self.smallest && !(self.repeat(puzzle).is_some() && puzzle.shape().is_ordinary()) {
                claim(About::Count, By::Search, "hitting-sets", message!("sudoku-claim-smallest"));
            }
        }
        Ok(claims)
    }

    pub(super) fn each_denial(
        &self,
        puzzle: &Puzzle,
        evidence: &mut [Evidence<()>],
        part: &str,
        visit: Visit,
    ) {
        let build = || match &self.value {
            Some(line) => formula(puzzle, Some(&puzzle.solution(line)?)),
            None => formula(&puzzle.only(&self.clashing(puzzle)?), None),
        };
        for (evidence, claim) in
            evidence.iter_mut().zip(self.claims(puzzle, "").unwrap_or_default())
        {
            Denial::of(evidence, part, claim.words, &build).map(&mut *visit);
        }
    }
}

impl Question for Solve {
    const NAME: &'static str = "sudoku.solve";
    type Outcome = Solution;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        ensure!(answer.status == answer.outcome.status(), message!("fault-status"));
        findings(&answer.evidence, answer.outcome.claims(&answer.question.puzzle, "")?, CERTIFIABLE)
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        answer.outcome.each_denial(&answer.question.puzzle, &mut answer.evidence, part, visit);
    }
}
