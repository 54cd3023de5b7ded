//! `igolka cipher`: its arguments.

mod learn;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::Path;

use clap::{ArgAction, ArgMatches, Command};
use igolka_messages::message;
use igolka_rules::cipher::{LANGUAGES, LONGEST_TEXT};

use super::arguments::{Offering, Words, text, whole_number};
use super::{Failure, Invocation, files};
use crate::cipher::{self, Alphabet, Conversion, Crack, Drag, Forge, Kind, OwnModel, Stats};
use crate::files::cannot_read;
use crate::{Error, Message};

const LARGEST_FILE: usize = 4 * LONGEST_TEXT;
const LARGEST_MODEL: usize = 16 << 20;

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about| words.verb(name, about, "help-cipher-examples");
    let kinds = || Offering(Kind::ALL.map(|kind| kind.1).to_vec());
    let kind = |help| words.operand("kind", help).value_parser(kinds());
    let typed = |name, value, help| words.option(name, value, help).allow_hyphen_values(true);
    let source = || {
        [
            words.operand("file", "help-cipher-file").required(false),
            typed("text", "TEXT", "help-cipher-text").conflicts_with("file"),
            words.option("alphabet", "LETTERS", "help-cipher-alphabet"),
        ]
    };
    let language = || {
        let offered = Offering(LANGUAGES.to_vec());
        words.option("language", "en|ru|de", "help-cipher-language").value_parser(offered)
    };
    let crib = || typed("crib", "WORDS", "help-cipher-crib");
    let at = || words.option("at", "N", "help-cipher-at");
    let conversion = |name, about| {
        let key = words.option("key", "KEY", "help-cipher-key");
        verb(name, about).arg(kind("help-cipher-kind")).args(source()).args([key, language()])
    };
    words.group("cipher", "help-cipher", "help-cipher-examples").subcommands([
        verb("crack", "help-cipher-crack")
            .arg(kind("help-cipher-kind-if-known").required(false))
            .args(source())
            .args([
                language(),
                crib(),
                at(),
                typed("pin", "X=E", "help-cipher-pin").action(ArgAction::Append),
                words.option("period", "N", "help-cipher-period"),
                words.option("effort", "N", "help-cipher-effort"),
                words.option("model", "FILE", "help-cipher-model").conflicts_with("language"),
            ]),
        conversion("encrypt", "help-cipher-encrypt"),
        conversion("decrypt", "help-cipher-decrypt"),
        verb("stats", "help-cipher-stats").args(source()).arg(language()),
        verb("forge", "help-cipher-forge")
            .args(source())
            .arg(typed("plain", "TEXT", "help-cipher-plain").required(true)),
        verb("drag", "help-cipher-drag").args(source()).args([
            typed("other", "FILE|TEXT", "help-cipher-other").required(true),
            crib().required(true),
            at(),
            language(),
        ]),
        learn::command(words),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    if verb == "learn" {
        return learn::run(matches, invocation);
    }
    let alphabet: Option<Alphabet> = text(matches, "alphabet").map(str::parse).transpose()?;
    let source = || source(matches, text(matches, "file"), invocation);
    match verb {
        "crack" => invocation.answer(&crack(matches, alphabet, invocation)?),
        "encrypt" => {
            let mut question = conversion::<true>(matches, alphabet, invocation)?;
            if question.kind == Kind::Pad && text(matches, "key").is_none() {
                cipher::draw_pad(&mut question)?;
            }
            invocation.answer(&question)
        }
        "decrypt" => invocation.answer(&conversion::<false>(matches, alphabet, invocation)?),
        "stats" => {
            let mut question = Stats::new(&source()?);
            (question.alphabet, question.language) = (alphabet, language(matches));
            invocation.answer(&question)
        }
        "forge" => {
            let mut question = Forge::new(&source()?, text(matches, "plain").expect("required"));
            question.alphabet = alphabet.unwrap_or(question.alphabet);
            invocation.answer(&question)
        }
        _ => {
            let other = file_or_text(text(matches, "other").expect("required"))?;
            let mut question =
                Drag::new([&source()?, &other], text(matches, "crib").expect("required"));
            question.alphabet = alphabet.unwrap_or(question.alphabet);
            (question.at, question.language) = (whole_number(matches, "at")?, language(matches));
            invocation.answer(&question)
        }
    }
}

fn language(matches: &ArgMatches) -> Option<String> {
    text(matches, "language").map(str::to_lowercase)
}

/// Joins letters to the accents that some systems store apart.
fn composed(text: &str) -> String {
    let pairs = [('\u{306}', "иИ", "йЙ"), ('\u{308}', "еЕaAoOuU", "ёЁäÄöÖüÜ")];
    let mut composed = String::with_capacity(text.len());
    for sign in text.chars() {
        let whole = pairs.iter().find(|pair| pair.0 == sign).and_then(|(_, bare, whole)| {
            bare.chars().zip(whole.chars()).find(|it| composed.ends_with(it.0))
        });
        if whole.is_some() {
            composed.pop();
        }
        composed.push(whole.map_or(sign, |it| it.1));
    }
    composed
}

fn read(path: &str) -> Result<String, Message> {
    Ok(composed(files::read(Path::new(path), LARGEST_FILE)?.trim_end()))
}

/// The text of `--text`, of the file, or of standard input.
fn source(
    matches: &ArgMatches,
    file: Option<&str>,
    invocation: &Invocation,
) -> Result<String, Message> {
    match (text(matches, "text"), file) {
        (Some(typed), None) => Ok(composed(typed)),
        (Some(_), Some(file)) => Err(message!("usage-conflict", a = "--text", b = file)),
        (None, Some(file)) => read(file),
        (None, None) => {
            if io::stdin().is_terminal() {
                invocation.console.warn(&message!("cipher-type-it"));
            }
            read("-")
        }
    }
}

/// What has an extension, and no spaces, is meant for a file even if there is none.
fn file_or_text(typed: &str) -> Result<String, Message> {
    let path = Path::new(typed);
    let has_extension = path.extension().is_some_and(|it| !it.is_empty()) && !typed.contains(' ');
    if has_extension || path.is_file() { read(typed) } else { Ok(composed(typed)) }
}

fn conversion<const ENCRYPTS: bool>(
    matches: &ArgMatches,
    alphabet: Option<Alphabet>,
    invocation: &Invocation,
) -> Result<Conversion<ENCRYPTS>, Message> {
    let kind = text(matches, "kind").expect("required").parse()?;
    let key = match (text(matches, "key"), kind) {
        (None, Kind::Pad) if ENCRYPTS => String::new(),
        (None, _) => return Err(message!("usage-missing", what = "--key")),
        (Some(key), Kind::Nomenclator) if !key.contains('\n') => read(key)?,
        (Some(key), Kind::Pad) => file_or_text(key)?,
        (Some(key), _) => composed(key),
    };
    let source = source(matches, text(matches, "file"), invocation)?;
    let mut question = Conversion::new(kind, &key, &source);
    (question.alphabet, question.language) = (alphabet, language(matches));
    Ok(question)
}

fn crack(
    matches: &ArgMatches,
    alphabet: Option<Alphabet>,
    invocation: &Invocation,
) -> Result<Crack, Error> {
    let (first, file) = (text(matches, "kind"), text(matches, "file"));
    let may_be_file = |name: &str| {
        let is_word = name.chars().all(char::is_alphabetic) && !Path::new(name).exists();
        file.is_none() && !is_word
    };
    let (kind, file) = match first.map(|first| (first, first.parse())) {
        Some((name, Err(_))) if may_be_file(name) => (None, first),
        named => (named.map(|it| it.1).transpose()?, file),
    };
    let mut question = Crack::new(&source(matches, file, invocation)?);
    (question.kind, question.alphabet, question.language) = (kind, alphabet, language(matches));
    (question.crib, question.at) =
        (text(matches, "crib").map(composed), whole_number(matches, "at")?);
    question.period = whole_number(matches, "period")?;
    question.effort = whole_number(matches, "effort")?;
    question.pins = pins(matches)?;
    question.model = text(matches, "model").map(Path::new).map(model).transpose()?;
    Ok(question)
}

fn model(path: &Path) -> Result<OwnModel, Message> {
    let bytes = igolka_input::read_bytes(files::open(path)?, LARGEST_MODEL).map_err(Message::from);
    let model = bytes.and_then(|bytes| cipher::model(bytes).map_err(Error::into_message));
    model.map_err(|cause| cannot_read(path, cause))
}

/// `X=e,Y=t`. A symbol may itself be a comma or a sign of equality.
fn pins(matches: &ArgMatches) -> Result<BTreeMap<String, char>, Message> {
    let mut pins = BTreeMap::new();
    for typed in matches.get_many::<String>("pin").into_iter().flatten() {
        let (refusal, mut rest) = (|| message!("cipher-pin", text = typed.as_str()), typed.trim());
        while let Some(first) = rest.chars().next() {
            let (more, meaning) = rest[first.len_utf8()..].split_once('=').ok_or_else(refusal)?;
            let (letter, later) = meaning.split_once([',', ' ']).unwrap_or((meaning, ""));
            let (symbol, letter) =
                (format!("{first}{more}"), letter.parse().map_err(|_| refusal())?);
            if pins.insert(symbol.clone(), letter).is_some_and(|earlier| earlier != letter) {
                return Err(message!("cipher-pin-twice", text = symbol));
            }
            rest = later.trim_start();
        }
    }
    Ok(pins)
}
