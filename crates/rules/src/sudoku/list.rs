//! The same question about each puzzle of a list.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Count, Explain, Puzzle, Solve};
use crate::board::{check_part, check_status};
use crate::proof::Visit;
use crate::{Answer, Finding, Question, ensure};

/// A question that can be asked of a list.
pub trait Listed: Question + PartialEq + Send + Sync {
    #[doc(hidden)]
    const LIST_NAME: &'static str;
    #[doc(hidden)]
    fn puzzle(&self) -> &Puzzle;
}

macro_rules! listed {
    ($($question:ty, $name:literal;)*) => {$(
        impl Listed for $question {
            const LIST_NAME: &'static str = $name;
            fn puzzle(&self) -> &Puzzle {
                &self.puzzle
            }
        }
    )*};
}
listed! {
    Solve, "sudoku.solve-list";
    Count, "sudoku.count-list";
    Explain, "sudoku.explain-list";
}

/// Answer each of these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct List<Q> {
    /// The lines, in order.
    pub puzzles: Vec<Line<Q>>,
}

/// A line of a [`List`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Line<Q> {
    /// A question.
    Asked(Q),
    /// A line that could not be read. It keeps its place.
    Unread {
        /// Why, in English.
        error: String,
    },
}

/// The outcome of a [`List`].
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Answers<Q: Question> {
    /// One for each line; none for a line that was not read.
    pub answers: Vec<Option<Answer<Q>>>,
}

impl<Q> List<Q> {
    /// The most cells of all the puzzles together.
    #[doc(hidden)]
    pub const MOST_CELLS: usize = 4_050_000;

    /// Asks these.
    pub fn new(questions: impl IntoIterator<Item = Q>) -> Self {
        Self { puzzles: questions.into_iter().map(Line::Asked).collect() }
    }
}

impl<Q> Line<Q> {
    #[doc(hidden)]
    pub fn asked(&self) -> Option<&Q> {
        if let Self::Asked(question) = self { Some(question) } else { None }
    }
}

#[doc(hidden)]
impl<Q: Question> Answers<Q> {
    pub fn of(answers: Vec<Option<Answer<Q>>>) -> Self {
        Self { answers }
    }

    pub fn are_exact(&self) -> bool {
        self.answers.iter().flatten().all(|answer| answer.status.is_exact())
    }
}

pub(super) fn numbered(number: usize, text: Message) -> Message {
    message!("labelled", label = message!("sudoku-puzzle", number = number), text = text)
}

impl<Q: Listed> Question for List<Q> {
    const NAME: &'static str = Q::LIST_NAME;
    type Outcome = Answers<Q>;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        let asked = || self.puzzles.iter().filter_map(Line::asked);
        let cells: usize = asked().map(|question| question.puzzle().shape().area()).sum();
        ensure!(
            cells <= Self::MOST_CELLS,
            message!("sudoku-list-size", most = Self::MOST_CELLS / 81)
        );
        asked().try_for_each(Q::validate)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (answers, mut findings) = (&answer.outcome.answers, Vec::new());
        let answered = answers.iter().map(|each| each.as_ref().map(|each| &each.question));
        let asked = answer.question.puzzles.iter().map(Line::asked);
        ensure!(answered.eq(asked), message!("fault-other-question"));
        for (number, each) in (1..).zip(answers) {
            if let Some(each) = each {
                findings.extend(check_part(each, |claim| numbered(number, claim))?);
            }
        }
        check_status(answer, answer.outcome.are_exact()).map(|()| findings)
    }

    fn each_denial(answer: &mut Answer<Self>, _: &str, visit: Visit) {
        for (number, each) in (1_usize..).zip(&mut answer.outcome.answers) {
            each.iter_mut().for_each(|each| Q::each_denial(each, &format!("-{number}"), visit));
        }
    }
}
