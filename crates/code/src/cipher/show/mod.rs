//! Answers about ciphers in words and in pictures.

pub mod crack;
pub mod pad;
pub mod stats;

use igolka_messages::{Lang, Message, message};
use igolka_picture::{Cells, Entry, Ink, Panel, Scene, View};
use igolka_rules::Answer;
use igolka_rules::cipher::{Conversion, Kind};

const LETTERS_IN_A_ROW: usize = 20;
/// A picture shows the start of a text.
pub const LETTERS_DRAWN: usize = 300;

fn plain(text: impl ToString) -> Message {
    message!("plain", text = text.to_string())
}

/// With the language's decimal sign.
fn decimal(number: f64, places: usize) -> Message {
    match format!("{number:.places$}").split_once('.') {
        Some((whole, rest)) => message!("decimal", whole = whole, rest = rest),
        None => plain(number.round()),
    }
}

fn kind_name(kind: Kind) -> Message {
    message!("cipher-kind-name", kind = kind.to_string())
}

/// The letters of a text, or its symbols if it is a nomenclator's.
fn pieces(text: &str, is_in_symbols: bool) -> Vec<String> {
    match is_in_symbols {
        true => text.split_whitespace().take(LETTERS_DRAWN).map(String::from).collect(),
        false => {
            text.matches(char::is_alphabetic).take(LETTERS_DRAWN).map(str::to_uppercase).collect()
        }
    }
}

/// A grid of letters, each over the one in `under`, if it has as many.
fn grid(found: Vec<String>, under: Vec<String>, caption: String) -> Panel {
    let columns = found.len().clamp(1, LETTERS_IN_A_ROW);
    let mut under = if under.len() == found.len() { under } else { Vec::new() }.into_iter();
    let entry = |text| Entry {
        text,
        note: under.next().unwrap_or_default(),
        ink: Ink::Found,
        ..Entry::default()
    };
    let rows = found.len().div_ceil(columns).max(1);
    let entries = found.into_iter().map(entry).collect();
    Panel { caption, view: View::Cells(Cells { columns, rows, entries, ..Cells::default() }) }
}

/// The result, letter by letter over the text that it came from.
pub fn conversion_scene<const ENCRYPTS: bool>(
    answer: &Answer<Conversion<ENCRYPTS>>,
    lang: Lang,
) -> Scene {
    let kind = answer.question.kind;
    let result = pieces(&answer.outcome.value, kind == Kind::Nomenclator && ENCRYPTS);
    let is_aligned = !kind.is_transposition() && kind != Kind::Nomenclator;
    let source = if is_aligned { pieces(&answer.question.prepared(), false) } else { Vec::new() };
    Scene { columns: 1, panels: vec![grid(result, source, kind_name(kind).in_lang(lang))] }
}
