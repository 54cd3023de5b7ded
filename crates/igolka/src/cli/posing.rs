//! The question that a command line asks, without its answer.

use std::ffi::OsString;

use clap::parser::ValueSource;
use igolka_messages::message;

use super::{Failure, Invocation, dispatch, options, usage};
use crate::{Budget, Error, Lang, Message};

/// What a command line asks.
pub struct Posed {
    /// A valid question as `{"problem": …, "question": …}`.
    pub json: String,
    /// What was odd about its files and flags.
    pub warnings: Vec<Message>,
}

/// As `pose`, for the Python package.
pub fn question_of(arguments: Vec<OsString>, lang: Lang, budget: &Budget) -> Result<Posed, Error> {
    pose(arguments, lang, budget).map_err(|failure| match failure {
        Failure::Refused(error) => error,
        _ => message!("asks-nothing").into(),
    })
}

/// `arguments` follow the program's name. Their files are read, so no stranger may choose them.
pub(super) fn pose(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    lang: Lang,
    budget: &Budget,
) -> Result<Posed, Failure> {
    let mut whole = vec![OsString::from("igolka")];
    whole.extend(arguments.into_iter().map(Into::into));
    let command = super::command(lang, whole.get(1).and_then(|first| first.to_str()));
    let asks_nothing = || Failure::from(message!("asks-nothing"));
    let matches = match command.try_get_matches_from(whole) {
        Ok(matches) => matches,
        Err(error) => return Err(usage::explain(&error).err().unwrap_or_else(asks_nothing)),
    };
    let invocation = Invocation::posing(lang, budget);
    for flag in options::SHARED {
        if matches.value_source(flag) == Some(ValueSource::CommandLine) {
            invocation.console.warn(&message!("flag-is-no-question", flag = flag));
        }
    }
    match dispatch(&matches, &invocation) {
        Err(Failure::Posed(json)) => Ok(Posed { json, warnings: invocation.console.held() }),
        Err(Failure::False) => {
            Err(invocation.console.held().pop().map_or_else(asks_nothing, Failure::from))
        }
        Err(failure) => Err(failure),
        Ok(()) => Err(asks_nothing()),
    }
}
