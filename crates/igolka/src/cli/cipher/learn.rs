//! `igolka cipher learn`: a model of another language.

use std::path::Path;

use clap::{ArgMatches, Command};
use igolka_code::language::{Plan, Script, army, learn};
use igolka_messages::message;

use crate::cli::arguments::{Words, text};
use crate::cli::{Failure, Invocation, files};

const LARGEST_CORPUS: usize = 64 << 20;
const BYTES_A_BYTE_OF_CORPUS: usize = 40;
const FEWEST_LETTERS: usize = 10_000;

pub(super) fn command(words: Words) -> Command {
    words.verb("learn", "help-cipher-learn", "help-cipher-learn-examples").args([
        words.operand("name", "help-learn-name"),
        words.operand("corpus", "help-learn-corpus"),
        words.option("output", "FILE", "help-learn-output").required(true),
        words.option("letters", "LETTERS", "help-learn-letters"),
        words.option("spell", "É=E,Œ=OE", "help-learn-spell"),
        words.switch("army", "help-learn-army"),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    invocation.refuse_files()?;
    invocation.refuse_json()?;
    let [name, corpus, output] =
        ["name", "corpus", "output"].map(|it| text(matches, it).expect("required"));
    if name.is_empty() || name.len() > 40 || name.contains(char::is_control) {
        return Err(message!("cipher-model-name").into());
    }
    files::check_writable(Path::new(output))?;
    let limit = LARGEST_CORPUS.min(invocation.budget.memory() / BYTES_A_BYTE_OF_CORPUS);
    let (prose, spellings) =
        (files::read(Path::new(corpus), limit)?, text(matches, "spell").unwrap_or(""));
    let script = match text(matches, "letters") {
        Some(letters) => Script::new(letters, spellings),
        None => Script::of(&prose, spellings),
    };
    let script = script.ok_or_else(|| message!("cipher-script"))?;
    let (words, plan) = match matches.get_flag("army") {
        true => (script.words(&army::keyed(&prose)), Plan::SMALL),
        false => (script.words(&prose), Plan::FULL),
    };
    let letters = words.iter().filter(|&&letter| letter != script.space()).count();
    if letters < FEWEST_LETTERS {
        return Err(
            message!("cipher-small-corpus", given = letters, needed = FEWEST_LETTERS).into()
        );
    }
    files::write(Path::new(output), &learn(name, &script, &words, plan))?;
    let alphabet = String::from_iter(script.letters());
    let done = message!("cipher-learnt", path = output, letters = letters, alphabet = alphabet);
    invocation.print(&(done.in_lang(invocation.lang) + "\n"))
}
