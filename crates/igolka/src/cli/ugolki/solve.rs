//! `solve`.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};
use igolka_messages::message;

use super::game::{game, game_flags};
use crate::cli::arguments::Words;
use crate::cli::{Failure, Invocation};
use crate::ugolki::{Solve, Table};

pub(super) fn table_flag(words: Words, help: &'static str) -> Arg {
    words
        .option("table", "FILE", help)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
}

pub(super) fn command(words: Words) -> Command {
    words
        .verb("solve", "help-ugolki-solve", "help-ugolki-solve-examples")
        .arg(table_flag(words, "help-ugolki-table"))
        .args(game_flags(words))
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    invocation.refuse_certificate().map_err(|_| message!("solve-no-certificate"))?;
    let question = Solve::new(game(matches)?);
    // A table is its own checkpoint.
    let path = match ["table", "checkpoint"].map(|flag| matches.get_one::<PathBuf>(flag)) {
        [None, None] => return invocation.answer(&question),
        [Some(_), Some(_)] => return Err(message!("table-is-checkpoint").into()),
        [Some(path), _] | [_, Some(path)] => path,
    };
    invocation.begin_without_checkpoint(&question)?;
    let (answer, findings) = Table::answer(path, &question, &invocation.budget)?;
    if !answer.status.is_exact() {
        invocation.console.warn(&message!("table-unfinished", path = path.display().to_string()));
    }
    invocation.draw_after(&answer, invocation.print(&invocation.output(&answer, &findings)))
}
