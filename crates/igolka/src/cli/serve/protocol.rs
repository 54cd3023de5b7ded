//! What the server and a worker say to each other.
//!
//! The server writes an [`Order`] on a line, and then the request's body. One more byte asks for
//! the best answer so far; the end of the input ends the worker. The worker writes [`Note`]s, a line
//! each, and after [`Note::Done`] the response's body.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Lang;
use crate::cli::options::named_language;

pub(super) const JSON: &str = "application/json";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Task {
    Problems,
    Examples,
    ExamplePicture(String),
    Solve,
    Explain,
    Picture,
    /// The body is left on standard input, for a reader of files, and ends it.
    Read,
    Rules(String),
}

/// The request's query.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Parameters(pub BTreeMap<String, String>);

impl Parameters {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn lang(&self) -> Lang {
        self.get("lang").and_then(named_language).unwrap_or_default()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Order {
    pub task: Task,
    pub parameters: Parameters,
    pub time_limit: Duration,
    pub memory: usize,
    pub threads: usize,
    pub seed: u64,
    pub body_length: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Note {
    Progress(Progress),
    Done { status: u16, content_type: String },
}

/// As the API sends it.
#[derive(Serialize, Deserialize)]
pub(super) struct Progress {
    pub text: String,
    pub seconds: f64,
    pub best: Option<usize>,
    pub bound: Option<usize>,
    pub done: Option<f64>,
    pub seconds_left: Option<f64>,
}

/// A response, but for the headers that all have.
#[derive(Clone)]
pub(super) struct Reply {
    pub status: u16,
    pub content_type: String,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn ok(content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self { status: 200, content_type: content_type.to_owned(), body: body.into() }
    }

    pub fn json(value: &impl Serialize) -> Self {
        Self::ok(JSON, serde_json::to_vec(value).expect("our keys are text"))
    }
}
