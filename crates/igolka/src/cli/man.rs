//! `igolka man`: the help of every command, as man pages.

use std::io;
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command, ValueHint, value_parser};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::arguments::Words;
use super::{Failure, Invocation, files};
use crate::Message;
use crate::files::cannot_write;

pub(super) fn command(words: Words) -> Command {
    let folder = words.operand("folder", "help-man-folder").value_parser(value_parser!(PathBuf));
    words.verb("man", "help-man", "help-man-examples").arg(folder.value_hint(ValueHint::DirPath))
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    invocation.refuse_files()?;
    let folder: &PathBuf = matches.get_one("folder").expect("required");
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let mut whole = super::command(invocation.lang, None);
    whole.build();
    Ok(write_pages(&whole, folder, Words(invocation.lang))?)
}

fn write_pages(command: &Command, folder: &Path, words: Words) -> Result<(), Message> {
    let man = Man::new(command.clone()).source(concat!("igolka ", env!("CARGO_PKG_VERSION")));
    let page = page(&man, command, words).expect("memory takes any text");
    files::write(&folder.join(man.get_filename()), page.as_bytes())?;
    command.get_subcommands().try_for_each(|verb| write_pages(verb, folder, words))
}

/// clap_mangen would fill the examples into one paragraph, and its headings are English.
fn page(man: &Man, command: &Command, words: Words) -> io::Result<String> {
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    if command.has_subcommands() {
        man.render_subcommands_section(&mut page)?;
    }
    man.render_options_section(&mut page)?;
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let heading = |id| words.say(id).to_uppercase();
    let mut section = Roff::new();
    section.control("SH", [heading("heading-examples").as_str()]).control("nf", []);
    examples.lines().skip(1).for_each(|line| _ = section.text([roman(line.trim())]));
    section.control("fi", []).to_writer(&mut page)?;
    Ok(String::from_utf8_lossy(&page)
        .replacen(".SH NAME", &format!(".SH {}", heading("heading-name")), 1)
        .replacen(".SH SYNOPSIS", &format!(".SH {}", heading("heading-usage")), 1))
}
