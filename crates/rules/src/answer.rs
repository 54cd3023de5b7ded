//! The envelope that every answer comes in.

use std::fmt::Debug;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::proof::Visit;
use crate::{Evidence, Finding, ensure};

/// The version of the JSON answer.
pub const FORMAT: u32 = 1;

/// A problem's question, with the rules that judge its answers.
pub trait Question:
    Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static
{
    /// The `problem` field of its answers.
    const NAME: &'static str;
    /// The fields of an answer that are the problem's own.
    type Outcome: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync;
    /// What evidence by a dual carries.
    type Dual: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync;

    /// Refuses a question that makes no sense or is past a limit.
    fn validate(&self) -> Result<(), Message>;

    /// Checks an answer to a valid question. Returns its claims, or the first false one.
    /// LRAT proofs are left to whoever opens their files, by way of [`Question::each_denial`].
    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message>;

    /// Shows `visit` each bound and impossibility that rests on search or on an LRAT proof. It must
    /// show every such proof that [`Question::check`] lets through. `part` names the answer within
    /// a larger one.
    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit);
}

/// A question, what was found, and how it is known. With serde it is the command's JSON.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Answer<Q: Question> {
    format: u32,
    problem: String,
    /// All that was asked.
    pub question: Q,
    /// How far the outcome is exact.
    pub status: Status,
    /// What was found. In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub outcome: Q::Outcome,
    /// How each claim is known.
    pub evidence: Vec<Evidence<Q::Dual>>,
    /// How the solving went.
    #[serde(default)]
    pub stats: Stats,
}

/// How far an answer is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// All that was asked is exact.
    Proved,
    /// There is no solution.
    Impossible,
    /// There is a solution, but a limit cut short its proof or a count.
    BestFound,
    /// A limit was reached before any solution.
    Unknown,
    /// The outcome is sampled or scored, and makes no claim to be exact.
    Estimate,
}

/// How the solving went. None of it is a claim.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Stats {
    /// Wall time.
    #[serde(default)]
    pub seconds: f64,
    /// Why the answer is not exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stopped>,
}

/// The limit that ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stopped {
    /// The time limit.
    Time,
    /// It was cancelled.
    Interrupt,
    /// The memory limit.
    Memory,
    /// No exact method reaches an instance this large.
    Size,
}

impl Stats {
    /// Keeps whole microseconds, so that the JSON stays short.
    #[doc(hidden)]
    pub fn set_time(&mut self, time: std::time::Duration) {
        self.seconds = time.as_micros() as f64 / 1e6;
    }
}

impl Status {
    /// Whether nothing is left open.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Proved | Self::Impossible)
    }
}

impl<Q: Question> Answer<Q> {
    #[doc(hidden)]
    pub fn new(question: Q, status: Status, outcome: Q::Outcome) -> Self {
        let (problem, stats) = (Q::NAME.to_owned(), Stats::default());
        Self { format: FORMAT, problem, question, status, outcome, evidence: Vec::new(), stats }
    }

    /// Checks all but its LRAT proofs against the rules. Returns each claim with what it rests on,
    /// or the first fault.
    #[doc(hidden)]
    pub fn check(&self) -> Result<Vec<Finding>, Message> {
        ensure!(self.format == FORMAT && self.problem == Q::NAME, message!("fault-envelope"));
        self.question.validate()?;
        Q::check(self)
    }
}
