//! The games of chance: their arguments.

use clap::{ArgMatches, Command};
use igolka_input::excerpt;
use igolka_messages::message;

use super::joined;
use crate::Message;
use crate::cli::arguments::{Offering, Words, text, value, whole_number};
use crate::cli::{Failure, Invocation};
use crate::game::{Aim, Dice, Edition, Envelopes, Jail, Monopoly};

pub(super) fn commands(words: Words) -> [Command; 3] {
    let choice = |name, values: &'static str, help| {
        words.option(name, values, help).value_parser(Offering(values.split('|').collect()))
    };
    [
        words.verb("envelopes", "help-game-envelopes", "help-game-envelopes-examples").args([
            words.operand("count", "help-game-count"),
            choice("goal", "score|best", "help-game-goal"),
            words.option("skip", "K", "help-game-skip"),
        ]),
        words.verb("dice", "help-game-dice", "help-game-dice-examples").args([
            words.operand("expression", "help-game-expression").num_args(1..),
            words
                .option("total", "N", "help-game-total")
                .conflicts_with_all(["at-least", "at-most"]),
            words.option("at-least", "N", "help-game-at-least"),
            words.option("at-most", "N", "help-game-at-most"),
        ]),
        words.verb("monopoly", "help-game-monopoly", "help-game-monopoly-examples").args([
            choice("board", "london|us", "help-game-board"),
            choice("jail", "short|long", "help-game-jail"),
        ]),
    ]
}

/// Reads an option that is one of some words, each given with its other spellings.
fn chosen<T: Copy + Default>(
    matches: &ArgMatches,
    name: &str,
    choices: [(&[&str], T); 2],
) -> Result<T, Message> {
    let expected = message!("plain", text = choices.map(|choice| choice.0[0]).join(", "));
    let read = |text: &str| {
        let text = text.to_lowercase();
        choices.iter().find(|choice| choice.0.contains(&text.as_str())).map(|choice| choice.1)
    };
    value(matches, name, expected, read).map(Option::unwrap_or_default)
}

pub(super) fn envelopes(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let typed = text(matches, "count").expect("required");
    let count = typed
        .trim()
        .parse()
        .map_err(|_| message!("envelopes-not-a-count", text = excerpt(typed)))?;
    let goal = chosen(
        matches,
        "goal",
        [(&["score", "балл"], Aim::Score), (&["best", "лучший"], Aim::Best)],
    )?;
    let mut question = Envelopes::new(count, goal);
    question.skip = whole_number(matches, "skip")?;
    invocation.answer(&question)
}

pub(super) fn dice(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let total = |name| value(matches, name, message!("expected-total"), |text| text.parse().ok());
    let mut question = Dice::new(joined(matches, "expression"));
    question.at_least = total("total")?.or(total("at-least")?);
    question.at_most = total("total")?.or(total("at-most")?);
    invocation.answer(&question)
}

pub(super) fn monopoly(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let boards =
        [(&["london", "uk", "лондон"][..], Edition::London), (&["us", "usa", "сша"], Edition::Us)];
    let habits = [(&["short", "коротко"][..], Jail::Short), (&["long", "долго"], Jail::Long)];
    invocation
        .answer(&Monopoly::new(chosen(matches, "board", boards)?, chosen(matches, "jail", habits)?))
}
