//! `igolka ugolki`: its verbs.

mod engine;
mod game;
pub(super) mod lines;
mod play;
mod records;
mod solve;
mod thinking;
mod transfer;

use clap::{ArgMatches, Command};

use super::arguments::Words;
use super::{Failure, Invocation};

pub(super) fn command(words: Words) -> Command {
    words
        .group("ugolki", "help-ugolki", "help-ugolki-examples")
        .subcommand(play::command(words))
        .subcommands(records::commands(words))
        .subcommands(thinking::commands(words))
        .subcommand(solve::command(words))
        .subcommand(transfer::command(words))
        .subcommand(engine::command(words))
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    match matches.subcommand().expect("clap requires a verb") {
        ("play", matches) => play::run(matches, invocation),
        ("moves", matches) => records::moves(matches, invocation),
        ("perft", matches) => records::perft(matches, invocation),
        ("replay", matches) => records::replay(matches, invocation),
        ("engine", matches) => engine::run(matches, invocation),
        ("best", matches) => thinking::best(matches, invocation),
        ("match", matches) => thinking::play_match(matches, invocation),
        ("mirror", matches) => thinking::mirror(matches, invocation),
        ("solve", matches) => solve::run(matches, invocation),
        ("transfer", matches) => transfer::run(matches, invocation),
        _ => unreachable!("clap requires a known verb"),
    }
}
