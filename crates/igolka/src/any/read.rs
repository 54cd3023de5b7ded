//! JSON to a question or an answer of whichever problem it names.

use std::collections::BTreeMap;

use igolka_input::excerpt;
use igolka_messages::message;
use igolka_rules::FORMAT;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Answered, Asked, Entry};
use crate::Message;

/// Reads the `problem` and the `question` of any JSON that has them, as an answer does.
pub(crate) fn read_question(json: &str) -> Result<Box<dyn Asked>, Message> {
    #[derive(Deserialize)]
    struct Header {
        problem: String,
        question: BTreeMap<String, IgnoredAny>,
    }
    let refuse = |error| placed(message!("not-a-question"), &error);
    let Header { problem, question } = serde_json::from_str(json).map_err(refuse)?;
    let entry = Entry::named(&problem, question.contains_key("up_to"))?;

    // A misspelt field would be passed over, and another question answered.
    let schema = entry.question_schema();
    let known = schema.get("properties").and_then(|fields| fields.as_object());
    let known: Vec<&str> = known.into_iter().flatten().map(|field| field.0.as_str()).collect();
    if let Some(field) = question.keys().find(|field| !known.contains(&field.as_str())) {
        let (field, known) = (excerpt(field), known.join(", "));
        return Err(message!("unknown-field", problem = problem, field = field, known = known));
    }
    (entry.question)(json).map_err(refuse)
}

/// The answer is not checked.
pub(crate) fn read_answer(json: &str) -> Result<Box<dyn Answered>, Message> {
    #[derive(Deserialize)]
    struct Header {
        format: usize,
        problem: String,
        answers: Option<IgnoredAny>,
    }
    let refuse = |error| placed(message!("not-an-answer"), &error);
    let Header { format, problem, answers } = serde_json::from_str(json).map_err(refuse)?;
    if format != FORMAT as usize {
        return Err(message!("unknown-format", format = format, known = FORMAT as usize));
    }
    (Entry::named(&problem, answers.is_some())?.answer)(json).map_err(refuse)
}

/// Gives a complaint the line, the column and the cause of a fault in JSON.
pub(crate) fn placed(complaint: Message, error: &serde_json::Error) -> Message {
    let (line, column) = (error.line(), error.column());
    let cause = error.to_string().replace(&format!(" at line {line} column {column}"), "");
    let cause: String = cause.chars().take(300).collect();
    complaint.with("line", line).with("column", column).with("cause", cause)
}
