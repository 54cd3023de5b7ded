//! `igolka mines`: its arguments.

use std::path::Path;

use clap::{ArgMatches, Command};
use igolka_grid::mines::read;
use igolka_messages::message;

use super::arguments::{Offering, Words, text, value, whole_number};
use super::{Failure, Invocation, files};
use crate::Message;
use crate::files::cannot_read;
use crate::mines::{Level, Play, Solve, Start};

const LARGEST_FILE: usize = 1 << 20;
const USUAL_GAMES: usize = 1000;

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about| words.verb(name, about, "help-mines-examples");
    let levels = Offering(vec!["beginner", "intermediate", "expert"]);
    let starts = Offering(vec!["safe", "opening"]);
    words.group("mines", "help-mines", "help-mines-examples").subcommands([
        verb("solve", "help-mines-solve").args([
            words.operand("file", "help-mines-file"),
            words.option("mines", "N", "help-mines-total"),
            words.switch("quick", "help-mines-quick"),
        ]),
        verb("play", "help-mines-play").args([
            words.option("level", "LEVEL", "help-mines-level").value_parser(levels),
            words.option("games", "N", "help-mines-games"),
            words.option("start", "safe|opening", "help-mines-start").value_parser(starts),
        ]),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    match matches.subcommand().expect("clap requires a verb") {
        ("solve", matches) => {
            let mut question = position(matches)?;
            question.quick = matches.get_flag("quick");
            invocation.answer(&question)
        }
        (_, matches) => {
            let level = value(matches, "level", message!("expected-mines-level"), read::level)?;
            let games = whole_number(matches, "games")?.unwrap_or(USUAL_GAMES);
            let start = |text: &str| match text.to_lowercase().as_str() {
                "safe" => Some(Start::Safe),
                "opening" => Some(Start::Opening),
                _ => None,
            };
            let mut question = Play::new(level.unwrap_or(Level::EXPERT), games);
            let expected = message!("plain", text = "safe, opening");
            question.start = value(matches, "start", expected, start)?.unwrap_or_default();
            invocation.answer(&question)
        }
    }
}

/// Reads the board that is typed with `/` between its rows, or else the file of that name.
fn position(matches: &ArgMatches) -> Result<Solve, Message> {
    let (typed, mines) =
        (text(matches, "file").expect("required"), whole_number(matches, "mines")?);
    let path = Path::new(typed);
    if typed.contains(['?', '#', '*', '\n']) && !path.exists() {
        return read::position(&typed.replace(" / ", "/").replace('/', "\n"), mines);
    }
    let text = files::read(path, LARGEST_FILE)?;
    read::position(&text, mines).map_err(|cause| cannot_read(path, cause))
}
