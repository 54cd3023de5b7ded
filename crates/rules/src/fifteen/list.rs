//! `fifteen.list`: many positions at once.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Solve;
use crate::board::{check_part, check_status};
use crate::proof::Visit;
use crate::{Answer, Finding, Question, ensure};

/// The most cells of all the positions together.
const MOST_IN_ALL: usize = 2_000_000;

/// Solve each of these. They share their databases, and the threads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct List {
    /// The positions.
    pub puzzles: Vec<Solve>,
}

/// The outcome of a [`List`].
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Solutions {
    /// The moves of all the solutions together.
    pub value: usize,
    /// One for each position.
    pub answers: Vec<Answer<Solve>>,
}

impl List {
    /// Asks for these.
    pub fn new(puzzles: Vec<Solve>) -> Self {
        Self { puzzles }
    }
}

impl Solutions {
    #[doc(hidden)]
    pub fn of(answers: Vec<Answer<Solve>>) -> Self {
        Self { value: total(&answers), answers }
    }
}

fn total(answers: &[Answer<Solve>]) -> usize {
    answers.iter().filter_map(|answer| answer.outcome.value).sum()
}

fn numbered(number: usize, text: Message) -> Message {
    message!("labelled", label = message!("fifteen-position", number = number), text = text)
}

impl Question for List {
    const NAME: &'static str = "fifteen.list";
    type Outcome = Solutions;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        // A long solution takes more room than its position, so a large box counts by its volume.
        let weight = |puzzle: &Solve| {
            puzzle.tiles.len() * (puzzle.size.files.max(puzzle.size.ranks) as usize).div_ceil(4)
        };
        (1..).zip(&self.puzzles).try_for_each(|(number, puzzle)| {
            puzzle.validate().map_err(|fault| numbered(number, fault))
        })?;
        ensure!(
            (1..=MOST_IN_ALL).contains(&self.puzzles.iter().map(weight).sum()),
            message!("fifteen-list-size", most = MOST_IN_ALL / 16)
        );
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (answers, mut findings) = (&answer.outcome.answers, Vec::new());
        ensure!(
            answers.iter().map(|each| &each.question).eq(&answer.question.puzzles),
            message!("fault-other-question")
        );
        for (number, each) in (1..).zip(answers) {
            findings.extend(check_part(each, |claim| numbered(number, claim))?);
        }
        ensure!(answer.outcome.value == total(answers), message!("fault-status"));
        check_status(answer, answers.iter().all(|each| each.status.is_exact())).map(|()| findings)
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
