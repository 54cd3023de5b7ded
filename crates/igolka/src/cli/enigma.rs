//! `igolka enigma`: its arguments.

use std::io::IsTerminal;
use std::path::Path;

use clap::{Arg, ArgMatches, Command};
use igolka_messages::message;

use super::arguments::{Offering, Words, text, whole_number};
use super::{Failure, Invocation, files};
use crate::Message;
use crate::enigma::{Bombe, Crack, Intercept, Keys, Known, Rejewski, Run};

const LARGEST_FILE: usize = 8 << 20;

/// The arguments that [`given_text`] reads.
pub(super) fn text_arguments(words: Words, help: &'static str) -> [Arg; 2] {
    [
        words.operand("file", help).required(false),
        words
            .option("text", "TEXT", "help-enigma-text")
            .allow_hyphen_values(true)
            .conflicts_with("file"),
    ]
}

/// The text that is typed, or else that of the file or of standard input.
pub(super) fn given_text(matches: &ArgMatches) -> Result<String, Message> {
    match (text(matches, "text"), text(matches, "file")) {
        (Some(typed), _) => Ok(typed.to_owned()),
        (None, None) if std::io::stdin().is_terminal() => Err(message!("enigma-no-text")),
        (None, path) => files::read(Path::new(path.unwrap_or("-")), LARGEST_FILE),
    }
}

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about| words.verb(name, about, "help-enigma-examples");
    let keyed = |name, about, file, plugs| {
        let reflectors = Offering(vec!["A", "B", "C", "B-thin", "C-thin"]);
        verb(name, about).args(text_arguments(words, file)).args([
            words.option("reflector", "B", "help-enigma-reflector").value_parser(reflectors),
            words.option("rotors", "II,IV,V", "help-enigma-rotors"),
            words.option("rings", "BUL", "help-enigma-rings"),
            words.option("start", "BLA", "help-enigma-start"),
            words.option("plugs", "PAIRS", plugs),
        ])
    };
    let in_box = || words.option("box", "N", "help-enigma-box");
    let search =
        |name, about, file| keyed(name, about, file, "help-enigma-known-plugs").arg(in_box());
    let attack = |name, about| {
        let language = words.option("language", "de|army|en", "help-enigma-language");
        search(name, about, "help-enigma-file")
            .arg(language.value_parser(Offering(vec!["de", "army", "en"])))
    };
    words.group("enigma", "help-enigma", "help-enigma-examples").subcommands([
        keyed("run", "help-enigma-run", "help-enigma-file", "help-enigma-plugs"),
        verb("keys", "help-enigma-keys")
            .args([in_box(), words.option("plugs", "N", "help-enigma-pairs")]),
        search("rejewski", "help-enigma-rejewski", "help-enigma-indicators"),
        attack("bombe", "help-enigma-bombe").args([
            words.option("crib", "WORDS", "help-enigma-crib").required(true),
            words.option("at", "N", "help-enigma-at"),
        ]),
        attack("crack", "help-enigma-crack"),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    if verb == "keys" {
        let mut question = Keys::default();
        question.rotors_in_box = whole_number(matches, "box")?.unwrap_or(question.rotors_in_box);
        question.plugs = whole_number(matches, "plugs")?.unwrap_or(question.plugs);
        return invocation.answer(&question);
    }
    let mut known = Known::default();
    [known.reflector, known.rotors, known.rings, known.start, known.plugs] =
        ["reflector", "rotors", "rings", "start", "plugs"]
            .map(|it| text(matches, it).map(str::to_owned));
    if verb == "run" {
        return invocation.answer(&Run::new(known.completed()?, given_text(matches)?));
    }
    known.rotors_in_box = whole_number(matches, "box")?;
    if verb == "rejewski" {
        // Typed indicators are parted by commas.
        let typed = text(matches, "text").map(|typed| typed.replace([',', ';'], "\n"));
        let mut question = Rejewski::new(&typed.map_or_else(|| given_text(matches), Ok)?);
        question.known = known;
        return invocation.answer(&question);
    }
    let mut intercept = Intercept::new(given_text(matches)?);
    (intercept.known, intercept.language) =
        (known, text(matches, "language").map(str::to_lowercase));
    if verb == "crack" {
        return invocation.answer(&Crack::new(intercept));
    }
    let mut question = Bombe::new(intercept, text(matches, "crib").expect("required"));
    question.at = whole_number(matches, "at")?;
    invocation.answer(&question)
}
