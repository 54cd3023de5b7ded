//! `igolka job`: one search as a folder of independent shards.

mod folder;
mod merge;
mod run;
mod split;
mod status;

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};
use igolka_messages::message;

use super::arguments::{Words, value};
use super::{Failure, Invocation};
use crate::Message;
use folder::Job;

fn path(arg: Arg) -> Arg {
    arg.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::AnyPath)
}

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about| {
        words
            .verb(name, about, "help-job-examples")
            .arg(path(words.operand("folder", "help-job-folder")))
    };
    let question =
        words.operand("command", "help-job-command").required(false).num_args(1..).last(true);
    let shard = |help| words.option("shard", "K", help);
    words.group("job", "help-job", "help-job-examples").subcommands([
        verb("split", "help-job-split").args([
            words.option("shards", "N", "help-job-shards").required(true),
            path(words.option("from", "PATH", "help-job-from")),
            question.value_parser(value_parser!(std::ffi::OsString)),
        ]),
        verb("run", "help-job-run").arg(shard("help-job-shard")),
        verb("status", "help-job-status").arg(words.switch("missing", "help-job-missing")),
        verb("merge", "help-job-merge"),
        verb("check", "help-job-check")
            .args([words.option("sample", "N", "help-job-sample"), shard("help-job-check-shard")]),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a command");
    let folder: &PathBuf = matches.get_one("folder").expect("required");
    if verb == "merge" { invocation.refuse_posing() } else { invocation.refuse_files() }?;
    if verb == "split" {
        return split::run(folder, matches, invocation);
    }
    let job = Job::open(folder, &invocation.budget)?;
    match verb {
        "run" => run::run(&job, shard(&job, matches)?, invocation),
        "status" => status::run(&job, matches.get_flag("missing"), invocation),
        "merge" => merge::run(&job, invocation),
        _ => merge::check(&job, shard(&job, matches)?, matches, invocation),
    }
}

fn shard(job: &Job, matches: &ArgMatches) -> Result<Option<usize>, Message> {
    let expected = message!("expected-shard", last = job.shards() - 1);
    value(matches, "shard", expected, |text| text.parse().ok().filter(|&it| it < job.shards()))
}

/// Numbers as `1-3, 7`.
fn spans(numbers: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    Vec::from_iter(numbers.chunk_by(|one, next| one + 1 == *next).map(span)).join(", ")
}
