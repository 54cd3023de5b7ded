//! `igolka magic`: its arguments.

use clap::{ArgMatches, Command};
use igolka_grid::magic::{read, show};
use igolka_messages::message;

use super::arguments::{Words, value, whole_number};
use super::squares::{answer, load, order};
use super::{Failure, Invocation};
use crate::Message;
use crate::magic::{Check, Complete, Count, Make, Square};

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about| words.verb(name, about, "help-magic-examples");
    let order = || words.operand("order", "help-squares-order");
    let csv = || words.switch("csv", "help-squares-csv");
    words.group("magic", "help-magic", "help-magic-examples").subcommands([
        verb("check", "help-magic-check")
            .arg(words.operand("file", "help-magic-file").allow_hyphen_values(true)),
        verb("make", "help-magic-make").args([order(), csv()]),
        verb("complete", "help-magic-complete").args([
            words.operand("file", "help-squares-partial").allow_hyphen_values(true),
            words.option("sum", "SUM", "help-magic-sum"),
            words.option("numbers", "FROM..TO", "help-magic-numbers").allow_hyphen_values(true),
            words.switch("repeats", "help-magic-repeats"),
            csv(),
        ]),
        verb("count", "help-magic-count").arg(order()),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    let csv = |square: &Square| square.witness.as_deref().map(show::csv);
    match verb {
        "check" => invocation.answer(&Check::new(load(matches, read::whole)?)),
        "make" => answer(&Make::new(order(matches)?), matches, invocation, |it| csv(&it.outcome)),
        "complete" => answer(&to_complete(matches)?, matches, invocation, |it| csv(&it.outcome)),
        _ => invocation.answer(&Count::new(order(matches)?)),
    }
}

fn to_complete(matches: &ArgMatches) -> Result<Complete, Message> {
    let numbers = value(matches, "numbers", message!("magic-expected-range"), |text| {
        let (least, most) = text.split_once("..")?;
        Some([least.trim().parse().ok()?, most.trim().parse().ok()?])
    })?;
    let zero_is_number = numbers.is_some_and(|[least, most]| least <= 0 && 0 <= most);
    let rows = load(matches, |text| read::partial(text, zero_is_number))?;
    let mut question = Complete::new(rows, whole_number(matches, "sum")?);
    question.numbers = numbers.unwrap_or(question.numbers);
    question.repeats |= matches.get_flag("repeats");
    Ok(question)
}
