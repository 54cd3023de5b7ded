//! `igolka solve`: a question of any problem, in JSON.

use std::path::Path;

use clap::{ArgMatches, Command, ValueHint};

use super::arguments::{Words, text};
use super::{Failure, Invocation, files};
use crate::any::read_question;
use crate::files::cannot_read;

pub(super) fn command(words: Words) -> Command {
    let file = words.operand("file", "help-solve-file").value_hint(ValueHint::FilePath);
    words.verb("solve", "help-solve", "help-solve-examples").arg(file)
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let typed = text(matches, "file").expect("required");
    let question = if typed.trim_start().starts_with('{') {
        read_question(typed)?
    } else {
        let path = Path::new(typed);
        let json = files::read_json(path, &invocation.budget)?;
        read_question(&json).map_err(|cause| cannot_read(path, cause))?
    };
    invocation.answer(&*question)
}
