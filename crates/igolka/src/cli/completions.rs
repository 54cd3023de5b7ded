//! `igolka completions`: a script for the user's shell.

use clap::{ArgMatches, Command};
use clap_complete::Shell;

use super::arguments::Words;
use super::{Failure, Invocation};

pub(super) fn command(words: Words) -> Command {
    let shell = words.operand("shell", "help-shell").value_parser(clap::value_parser!(Shell));
    words.verb("completions", "help-completions", "help-completions-examples").arg(shell)
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    invocation.refuse_files()?;
    let (shell, mut script) = (matches.get_one::<Shell>("shell").expect("required"), Vec::new());
    let mut whole = super::command(invocation.lang, None);
    clap_complete::generate(*shell, &mut whole, "igolka", &mut script);
    invocation.print(&String::from_utf8_lossy(&script))
}
