//! `igolka pack`: its arguments.

use std::path::Path;

use clap::{ArgMatches, Command};
use igolka_messages::message;
use igolka_pack::read;

use super::arguments::{Words, text};
use super::{Failure, Invocation, files};
use crate::Message;
use crate::files::cannot_read;
use crate::pack::{Amount, Bins, Fill, Knapsack, LARGEST_FILE, List, Wanted};

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about| words.verb(name, about, "help-pack-examples");
    let capacity = || words.option("capacity", "SIZE", "help-pack-capacity");
    let list = |help| {
        [
            // A negative size must reach the reader, which can say what is wrong with it.
            words.operand("items", help).allow_hyphen_values(true),
            words.operand("more", help).required(false).num_args(1..).hide(true),
            words.option("kerf", "WIDTH", "help-pack-kerf"),
            words.option("column", "HEADING", "help-pack-column"),
            words.option("instance", "NAME", "help-pack-instance"),
        ]
    };
    words.group("pack", "help-pack", "help-pack-examples").subcommands([
        verb("fill", "help-pack-fill")
            .arg(words.operand("capacity", "help-fill-capacity"))
            .arg(words.switch("exact", "help-fill-exact"))
            .arg(words.switch("count", "help-fill-count"))
            .args(list("help-pack-items")),
        verb("bins", "help-pack-bins").args(list("help-pack-items")).arg(capacity()),
        verb("knapsack", "help-pack-knapsack").args(list("help-knapsack-items")).arg(capacity()),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    let mut wanted = Wanted::default();
    wanted.values = verb == "knapsack";
    wanted.capacity = amount(matches, "capacity", message!("pack-the-capacity"))?;
    wanted.column = text(matches, "column").map(str::to_owned);
    wanted.instance = text(matches, "instance").map(str::to_owned);
    let kerf = amount(matches, "kerf", message!("pack-the-kerf"))?.unwrap_or_default();
    let List { items, capacity, warnings, .. } = load(matches, &wanted)?;
    let capacity = capacity.ok_or_else(|| message!("pack-no-capacity"))?;
    warnings.iter().for_each(|warning| invocation.console.warn(warning));
    match verb {
        "fill" => {
            let mut question = Fill::new(capacity, items);
            (question.exact, question.count) =
                (matches.get_flag("exact"), matches.get_flag("count"));
            question.kerf = kerf;
            invocation.answer(&question)
        }
        "bins" => {
            let mut question = Bins::new(capacity, items);
            question.kerf = kerf;
            invocation.answer(&question)
        }
        _ => {
            let mut question = Knapsack::new(capacity, items);
            question.kerf = kerf;
            invocation.answer(&question)
        }
    }
}

fn amount(matches: &ArgMatches, name: &str, label: Message) -> Result<Option<Amount>, Message> {
    let amount = text(matches, name).map(read::amount).transpose();
    amount.map_err(|cause| message!("labelled", label = label, text = cause))
}

/// Reads the list that is typed, or else the file of that name.
fn load(matches: &ArgMatches, wanted: &Wanted) -> Result<List, Message> {
    let words = ["items", "more"].into_iter().flat_map(|name| matches.get_many(name)).flatten();
    let typed = Vec::from_iter(words.map(String::as_str)).join(" ");
    let path = Path::new(&typed);
    let is_word = |text: &str| text.chars().all(|c| c.is_ascii_alphabetic());
    let has_extension = path.extension().and_then(|it| it.to_str()).is_some_and(is_word);
    let is_list =
        typed.contains([',', ';', ' ']) || typed.starts_with(|c: char| c.is_ascii_digit());
    let is_number = typed.parse::<f64>().is_ok();
    if (is_number || (is_list && !has_extension)) && !path.exists() {
        return read::typed(&typed, wanted);
    }
    read::file(&files::read(path, LARGEST_FILE)?, wanted).map_err(|cause| cannot_read(path, cause))
}
