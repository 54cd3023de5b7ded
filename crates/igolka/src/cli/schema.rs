//! `igolka schema`: the shapes of questions and answers, for other programs.

use clap::{ArgMatches, Command};

use super::arguments::{Offering, Words, text};
use super::{Failure, Invocation};
use crate::any::{answer_schema, problems, question_schema};
use crate::json::laid_out;

pub(super) fn command(words: Words) -> Command {
    let names = Offering(problems().collect());
    words.verb("schema", "help-schema", "help-schema-examples").args([
        words.operand("problem", "help-schema-problem").required(false).value_parser(names),
        words.switch("answer", "help-schema-answer").requires("problem"),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    invocation.refuse_files()?;
    let name = text(matches, "problem").map(|name| name.to_lowercase().replace(' ', "."));
    invocation.print(&match name {
        Some(name) if matches.get_flag("answer") => answer_schema(&name)?,
        Some(name) => question_schema(&name)?,
        None if invocation.json => {
            laid_out(&serde_json::json!({"problems": Vec::from_iter(problems())}))
        }
        None => problems().map(|name| format!("{name}\n")).collect(),
    })
}
