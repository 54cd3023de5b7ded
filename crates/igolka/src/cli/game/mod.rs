//! `igolka game`: its verbs.

mod chance;
mod play;
mod strategy;

use clap::{ArgMatches, Command};

use super::arguments::Words;
use super::{Failure, Invocation};

pub(super) fn command(words: Words) -> Command {
    words
        .group("game", "help-game", "help-game-examples")
        .subcommands(strategy::commands(words))
        .subcommands(chance::commands(words))
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    match matches.subcommand().expect("clap requires a verb") {
        ("nim", matches) => strategy::nim(matches, invocation),
        ("take", matches) => strategy::take(matches, invocation),
        ("octal", matches) => strategy::octal(matches, invocation),
        ("pick15", matches) => strategy::pick15(matches, invocation),
        ("envelopes", matches) => chance::envelopes(matches, invocation),
        ("dice", matches) => chance::dice(matches, invocation),
        ("monopoly", matches) => chance::monopoly(matches, invocation),
        _ => unreachable!("clap requires a known verb"),
    }
}

/// An argument that the shell may have cut at its spaces.
fn joined(matches: &ArgMatches, name: &str) -> String {
    let words = matches.get_many::<String>(name).into_iter().flatten();
    words.map(String::as_str).collect::<Vec<_>>().join(" ")
}
