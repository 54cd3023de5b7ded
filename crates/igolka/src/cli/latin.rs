//! `igolka latin`: its arguments.

use clap::{ArgMatches, Command};
use igolka_grid::latin::{read, show};

use super::arguments::{Words, whole_number};
use super::squares::{answer, load, order};
use super::{Failure, Invocation};
use crate::latin::{Count, Orthogonal};

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about| words.verb(name, about, "help-latin-examples");
    let order = || words.operand("order", "help-squares-order");
    words.group("latin", "help-latin", "help-latin-examples").subcommands([
        verb("orthogonal", "help-latin-orthogonal").args([
            order(),
            words.option("squares", "K", "help-latin-squares"),
            words.switch("shuffle", "help-latin-shuffle"),
            words.switch("csv", "help-latin-plan"),
        ]),
        verb("complete", "help-latin-complete").args([
            words.operand("file", "help-squares-partial"),
            words.switch("csv", "help-squares-csv"),
        ]),
        verb("count", "help-latin-count").arg(order()),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    match matches.subcommand().expect("clap requires a verb") {
        ("orthogonal", matches) => {
            let mut question = Orthogonal::new(order(matches)?);
            question.squares = whole_number(matches, "squares")?.unwrap_or(question.squares);
            question.shuffle = matches.get_flag("shuffle");
            answer(&question, matches, invocation, |it| {
                it.outcome.witness.as_deref().map(show::plan)
            })
        }
        ("complete", matches) => {
            answer(&load(matches, read::partial)?, matches, invocation, |it| {
                Some(show::csv(&it.question, it.outcome.witness.as_ref()?.first()?))
            })
        }
        (_, matches) => invocation.answer(&Count::new(order(matches)?)),
    }
}
