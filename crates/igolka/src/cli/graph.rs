//! `igolka graph`: its arguments.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, ValueHint};
use igolka_messages::message;

use super::arguments::{Words, whole_number};
use super::{Failure, Invocation};
use crate::files::{cannot_read, cause};
use crate::graph::{Clique, Colour, Dominate, Graph, Independent, read};
use crate::{Lang, Message};

pub(super) fn command(words: Words) -> Command {
    let file = words.operand("file", "help-graph-file").value_parser(clap::value_parser!(PathBuf));
    let file = file.value_hint(ValueHint::FilePath);
    let count = words.switch("count", "help-graph-count");
    let verb = |name, about, examples| words.verb(name, about, examples).arg(&file);
    words.group("graph", "help-graphs", "help-graphs-examples").subcommands([
        verb("independent", "help-graph-independent", "help-graph-independent-examples")
            .arg(&count),
        verb("clique", "help-graph-clique", "help-graph-clique-examples").arg(&count),
        verb("dominate", "help-graph-dominate", "help-graph-dominate-examples")
            .args([words.switch("total", "help-graph-total"), count]),
        verb("colour", "help-graph-colour", "help-graph-colour-examples")
            .alias("color")
            .arg(colours(words)),
        words
            .verb("euler", "help-euler", "help-euler-examples")
            .args([super::route::file(words, "help-route-network"), super::route::directed(words)]),
    ])
}

pub(super) fn colours(words: Words) -> Arg {
    words.option("colours", "K", "help-colours").alias("colors")
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    let graph = || load(matches.get_one::<PathBuf>("file").expect("required"), invocation);
    match verb {
        "euler" => super::route::euler(matches, invocation),
        "independent" => {
            let mut question = Independent::new(graph()?);
            question.count = matches.get_flag("count");
            invocation.answer(&question)
        }
        "clique" => {
            let mut question = Clique::new(graph()?);
            question.count = matches.get_flag("count");
            invocation.answer(&question)
        }
        "dominate" => {
            let mut question = Dominate::new(graph()?);
            (question.total, question.count) =
                (matches.get_flag("total"), matches.get_flag("count"));
            invocation.answer(&question)
        }
        _ => {
            let colours = whole_number(matches, "colours")?;
            let mut question = Colour::new(graph()?);
            question.colours = colours;
            invocation.answer(&question)
        }
    }
}

fn load(path: &Path, invocation: &Invocation) -> Result<Graph, Message> {
    let budget = &invocation.budget;
    let lang = if invocation.json { Lang::En } else { invocation.lang };
    let loaded = match path.to_str() {
        Some("-") => read(io::stdin().lock(), budget),
        Some("example:guests") => {
            read(message!("example-guests-file").in_lang(lang).as_bytes(), budget)
        }
        Some("example:map") => read(message!("example-map-file").in_lang(lang).as_bytes(), budget),
        _ => read(File::open(path).map_err(|error| cannot_read(path, cause(&error)))?, budget),
    };
    let loaded = loaded.map_err(|error| cannot_read(path, error.into_message()))?;
    loaded.warnings.iter().for_each(|warning| invocation.console.warn(warning));
    Ok(loaded.graph)
}
