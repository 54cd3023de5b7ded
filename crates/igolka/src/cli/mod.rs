//! The command: flags, output and exit statuses. Nothing below this module prints or exits.

mod arguments;
mod armies;
mod board;
mod checkpoint;
mod cipher;
mod completions;
mod console;
mod enigma;
mod estimate;
mod examples;
mod fifteen;
mod files;
mod game;
mod graph;
mod invocation;
mod job;
mod latin;
mod league;
mod magic;
mod man;
mod mines;
mod options;
mod pack;
mod posing;
mod route;
mod saver;
mod schema;
mod sealed;
mod serve;
mod signal;
mod solve;
mod spelling;
mod squares;
mod streaming;
mod sudoku;
mod swap;
mod ugolki;
mod usage;
mod verify;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use igolka_messages::message;

use crate::{Error, ErrorKind, Lang, Message};
use arguments::Words;
use invocation::Invocation;
pub use options::{bytes, duration};
pub use posing::{Posed, question_of};

const FALSE: u8 = 1;
const BAD_INPUT: u8 = 2;
const INTERNAL: u8 = 70;
const INTERRUPTED: u8 = 130;

/// Why a command did not end with status 0.
enum Failure {
    Refused(Error),
    Output(io::Error),
    /// A false answer, which has been reported.
    False,
    /// The answer was not wanted, but this: the question's JSON, or its estimate.
    Posed(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Refused(message.into())
    }
}

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|first| first == serve::WORKER) {
        return serve::work();
    }
    let lang = options::language(&arguments);
    let (complaint, status) = match run(arguments, lang) {
        Ok(status) => return ExitCode::from(status),
        Err(Failure::Posed(_)) => unreachable!("it has been printed"),
        Err(Failure::False) => return ExitCode::from(FALSE),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => {
            (message!("cannot-print", cause = crate::files::cause(&error)).in_lang(lang), BAD_INPUT)
        }
        Err(Failure::Refused(error)) => (
            error.in_lang(lang),
            if error.kind() == ErrorKind::Internal { INTERNAL } else { BAD_INPUT },
        ),
    };
    // With standard error gone too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "igolka: {complaint}");
    ExitCode::from(status)
}

type Run = fn(&ArgMatches, &Invocation) -> Result<(), Failure>;
type Area = (&'static str, fn(Words) -> Command, Run);

/// The commands, in the order of the help.
const AREAS: &[Area] = &[
    ("board", board::command, board::run),
    ("graph", graph::command, graph::run),
    ("route", route::command, route::run),
    ("ugolki", ugolki::command, ugolki::run),
    ("fifteen", fifteen::command, fifteen::run),
    ("sudoku", sudoku::command, sudoku::run),
    ("magic", magic::command, magic::run),
    ("latin", latin::command, latin::run),
    ("mines", mines::command, mines::run),
    ("pack", pack::command, pack::run),
    ("game", game::command, game::run),
    ("league", league::command, league::run),
    ("cipher", cipher::command, cipher::run),
    ("enigma", enigma::command, enigma::run),
    ("signal", signal::command, signal::run),
    ("job", job::command, job::run),
    ("serve", serve::command, serve::run),
    ("solve", solve::command, solve::run),
    ("verify", verify::command, verify::run),
    ("examples", examples::command, examples::run),
    ("schema", schema::command, schema::run),
    ("completions", completions::command, completions::run),
    ("man", man::command, man::run),
];

/// If `first` names an area, the others are left out: building them all takes milliseconds.
fn command(lang: Lang, first: Option<&str>) -> Command {
    let words = Words(lang);
    let named = AREAS.iter().find(|area| Some(area.0) == first);
    words
        .group("igolka", "help-igolka", "help-igolka-examples")
        .version(env!("CARGO_PKG_VERSION"))
        .args(options::flags(words))
        .subcommands(named.map_or(AREAS, std::slice::from_ref).iter().map(|area| area.1(words)))
}

fn run(mut arguments: Vec<OsString>, lang: Lang) -> Result<u8, Failure> {
    // clap's own `help` command cannot be translated.
    if arguments.get(1).is_some_and(|first| first == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    let command = command(lang, arguments.get(1).and_then(|first| first.to_str()));
    let matches = match command.try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) => return usage::explain(&error),
    };
    let invocation = Invocation::new(&matches, lang)?;
    let outcome =
        invocation.console.watching(&invocation.budget, || match dispatch(&matches, &invocation) {
            Err(Failure::Posed(text)) => invocation.print(&text),
            outcome => outcome,
        });
    invocation.close();
    outcome?;
    Ok(if invocation.was_interrupted() { INTERRUPTED } else { 0 })
}

fn dispatch(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (name, matches) = matches.subcommand().expect("clap requires a command");
    let (.., run) = AREAS.iter().find(|area| area.0 == name).expect("clap knows only these");
    run(matches, invocation)
}
