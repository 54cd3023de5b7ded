//! `igolka signal`: its arguments.

use clap::{ArgMatches, Command};
use igolka_messages::message;

use super::arguments::{Offering, Words, text, value};
use super::enigma::{given_text, text_arguments};
use super::{Failure, Invocation};
use crate::signal::{Decode, Encode};

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about| {
        let codes = Offering(vec!["semaphore", "chappe", "popham", "morse"]);
        words
            .verb(name, about, "help-signal-examples")
            .arg(words.operand("code", "help-signal-code").value_parser(codes))
            .args(text_arguments(words, "help-enigma-file"))
            .arg(words.option("language", "en|ru", "help-signal-language"))
    };
    words.group("signal", "help-signal", "help-signal-examples").subcommands([
        verb("encode", "help-signal-encode").mut_arg("language", |it| it.hide(true)),
        verb("decode", "help-signal-decode"),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    let code = text(matches, "code").expect("required").parse()?;
    let is_russian = |text: &str| match text.to_lowercase().as_str() {
        "en" | "de" => Some(false),
        "ru" => Some(true),
        _ => None,
    };
    let russian = value(matches, "language", message!("plain", text = "en, ru"), is_russian)?;
    if verb == "encode" {
        return invocation.answer(&Encode::new(code, given_text(matches)?));
    }
    let mut question = Decode::new(code, given_text(matches)?);
    question.russian = russian.unwrap_or(false);
    invocation.answer(&question)
}
