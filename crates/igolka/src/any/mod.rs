//! Any problem by its name, in JSON: for programs that learn what is asked only as they run.
//!
//! ```
//! use igolka::any::Question;
//!
//! let asked = r#"{"problem": "board.dominate", "question": {"piece": "queen", "size": [8, 8]}}"#;
//! let answer = Question::from_json(asked)?.solve(&Default::default())?;
//! assert!(answer.text(igolka::Lang::En).starts_with("5 queens"));
//! # Ok::<(), igolka::Error>(())
//! ```

// The command uses more of these than the library does.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod erased;
mod list;
mod read;

use std::fmt;
use std::path::Path;

pub(crate) use erased::{Answered, Asked};
pub(crate) use list::{Entry, PROBLEMS};
pub(crate) use read::{placed, read_answer, read_question};

use crate::json::laid_out;
use crate::text::PLAIN;
use crate::{Budget, Error, Finding, Lang, Message, PictureFormat, Status};

/// The name of every problem, as the `problem` field of its answers has it.
pub fn problems() -> impl Iterator<Item = &'static str> {
    PROBLEMS.iter().filter(|entry| !entry.is_range).map(|entry| entry.name)
}

/// The JSON Schema of a problem's question.
pub fn question_schema(problem: &str) -> Result<String, Error> {
    Ok(laid_out(&Entry::named(problem, false)?.question_schema()))
}

/// The JSON Schema of a problem's answer.
pub fn answer_schema(problem: &str) -> Result<String, Error> {
    Ok(laid_out(&Entry::named(problem, false)?.answer_schema()))
}

/// A question of any problem.
pub struct Question(Box<dyn Asked>);

impl Question {
    /// Reads `{"problem": …, "question": …}`. Other fields are ignored, so an answer will do.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        Ok(Self(read_question(json)?))
    }

    /// As [`solve`](crate::solve).
    pub fn solve(&self, budget: &Budget) -> Result<Answer, Error> {
        self.0.admit(budget)?;
        self.0.solve(budget).map(|(answer, findings)| Answer { answer, findings })
    }
}

impl fmt::Debug for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.json())
    }
}

/// An answer to any problem, which the rules have passed.
pub struct Answer {
    answer: Box<dyn Answered>,
    findings: Vec<Finding>,
}

impl Answer {
    /// Reads a stored answer, and checks it as [`verify`](crate::verify) does.
    pub fn from_json(json: &str, budget: &Budget) -> Result<Self, Error> {
        Self::from_json_in(json, Path::new(""), budget)
    }

    /// The same for one that is stored in `folder`, where its proofs are sought too.
    pub fn from_json_in(json: &str, folder: &Path, budget: &Budget) -> Result<Self, Error> {
        let mut answer = read_answer(json)?;
        answer.check_all(folder, budget).map(|findings| Self { answer, findings })
    }

    /// How far it is exact.
    pub fn status(&self) -> Status {
        self.answer.status()
    }

    /// Each claim, with what it rests on.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// As [`certify`](crate::certify).
    pub fn certify(&mut self, path: &Path, budget: &Budget) -> Result<Vec<Message>, Error> {
        let left = self.answer.certify(path, budget);
        self.findings = self.answer.findings().map_err(Error::internal)?;
        left
    }

    /// As [`json`](crate::json).
    pub fn json(&self) -> String {
        self.answer.json()
    }

    /// As [`text`](crate::text).
    pub fn text(&self, lang: Lang) -> String {
        self.answer.text(&self.findings, lang, PLAIN)
    }

    /// As [`picture`](crate::picture).
    pub fn picture(&self, format: PictureFormat, lang: Lang) -> Result<Vec<u8>, Error> {
        self.answer.draw(format, lang)
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.json())
    }
}
