//! Loads the catalogues and fills in their messages.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::{Argument, Lang, Message};

macro_rules! catalogues {
    ($($name:literal),*) => {
        fn sources(lang: Lang) -> &'static [&'static str] {
            match lang {
                Lang::En => &[$(include_str!(concat!("../locales/en/", $name, ".ftl"))),*],
                Lang::Ru => &[$(include_str!(concat!("../locales/ru/", $name, ".ftl"))),*],
            }
        }
    };
}
catalogues!(
    "answer",
    "armies",
    "board",
    "cipher",
    "command",
    "enigma",
    "fifteen",
    "game",
    "game-play",
    "graph",
    "help",
    "job",
    "league",
    "mines",
    "pack",
    "proof",
    "reading",
    "route",
    "serve",
    "signal",
    "squares",
    "sudoku",
    "transfer",
    "ugolki",
    "ugolki-engine",
    "ugolki-play",
    "ugolki-solve"
);

/// One message, parsed when it is first said: a run says few of them, and must start at once. So no
/// message may refer to another.
struct Entry {
    source: &'static str,
    bundle: OnceLock<Box<FluentBundle<FluentResource>>>,
}

/// Each message's id, and its source up to the next one.
fn split(source: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let line_starts = source.match_indices('\n').map(|(at, _)| at + 1);
    let mut starts = std::iter::once(0)
        .chain(line_starts)
        .filter(|&at| source[at..].starts_with(|c: char| c.is_ascii_lowercase()))
        .peekable();
    std::iter::from_fn(move || {
        let entry = &source[starts.next()?..starts.peek().copied().unwrap_or(source.len())];
        Some((entry.split(' ').next()?, entry))
    })
}

fn entry(id: &str, lang: Lang) -> Option<&'static Entry> {
    static INDEXES: [OnceLock<HashMap<&str, Entry>>; 2] = [const { OnceLock::new() }; 2];
    let index = INDEXES[lang as usize].get_or_init(|| {
        let entries: Vec<_> = sources(lang).iter().flat_map(|source| split(source)).collect();
        let unparsed = |(id, source)| (id, Entry { source, bundle: OnceLock::new() });
        entries.into_iter().map(unparsed).collect()
    });
    index.get(id)
}

fn parse(source: &str, lang: Lang) -> Box<FluentBundle<FluentResource>> {
    let tag = match lang {
        Lang::En => "en",
        Lang::Ru => "ru",
    };
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).expect("valid Fluent");
    bundle.add_resource(resource).expect("no id is defined twice");
    Box::new(bundle)
}

pub(crate) fn render(message: &Message, lang: Lang) -> String {
    let found = entry(message.id, lang).and_then(|entry| {
        let bundle = entry.bundle.get_or_init(|| parse(entry.source, lang));
        Some((bundle, bundle.get_message(message.id)?.value()?))
    });
    let Some((bundle, pattern)) = found else {
        debug_assert!(false, "no message is called {}", message.id);
        return message.id.to_owned();
    };
    let mut values = FluentArgs::new();
    for (name, argument) in &message.arguments {
        match argument {
            // Text may come from a file, and must not steer the terminal.
            Argument::Text(text) => values.set(*name, text.replace(char::is_control, "\u{fffd}")),
            Argument::Number(number) => values.set(*name, *number),
            Argument::Message(inner) => values.set(*name, render(inner, lang)),
            Argument::Digits(digits) => {
                values.set(*name, digits.as_str());
                values.set(format!("{name}-form"), with_same_plural(digits));
            }
        }
    }
    let mut faults = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&values), &mut faults).into_owned();
    debug_assert!(faults.is_empty(), "{}: {faults:?}", message.id);
    text
}

/// A small number that takes the same plural form: both languages go by the last two digits.
fn with_same_plural(digits: &str) -> u32 {
    let (head, tail) = digits.split_at(digits.len().saturating_sub(2));
    tail.parse().unwrap_or(0) + if head.is_empty() { 0 } else { 100 }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;
    use crate::message;

    /// Each id, with the variables that its text uses.
    fn entries(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut entries = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in sources(lang).iter().flat_map(|source| source.lines()) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap();
            }
            if !line.starts_with('#') && !id.is_empty() {
                let name = |rest: &'static str| rest.split([' ', '}']).next().unwrap();
                let names = line.split("{ $").skip(1).map(name);
                entries
                    .entry(id)
                    .or_default()
                    .extend(names.map(|name| name.trim_end_matches("-form")));
            }
        }
        entries
    }

    fn rust_sources(folder: &Path, text: &mut String) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                rust_sources(&path, text);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                *text += &std::fs::read_to_string(path).unwrap();
            }
        }
    }

    #[test]
    fn both_languages_have_the_same_messages_and_variables() {
        let (english, russian) = (entries(Lang::En), entries(Lang::Ru));
        for id in english.keys().chain(russian.keys()) {
            assert_eq!(english.get(id), russian.get(id), "{id}");
        }
        for lang in [Lang::En, Lang::Ru] {
            let whole = parse(&sources(lang).concat(), lang);
            for id in english.keys() {
                let source = entry(id, lang).unwrap().source;
                let value = |bundle: &FluentBundle<FluentResource>| {
                    format!("{:?}", bundle.get_message(id).unwrap().value())
                };
                assert_eq!(value(&parse(source, lang)), value(&whole));
                assert!(!value(&whole).contains("MessageReference"), "{id}");
                assert!(!value(&whole).contains("TermReference"), "{id}");
            }
        }
    }

    #[test]
    fn the_code_and_the_catalogues_name_the_same_messages() {
        let mut code = String::new();
        rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), &mut code);
        let english = entries(Lang::En);
        for call in code.split(concat!("message", "!(")).skip(1) {
            let id = call.split('"').nth(1).unwrap();
            assert!(english.contains_key(id), "{id} is missing");
        }
        for id in english.keys() {
            assert!(code.contains(&format!("\"{id}\"")), "{id} is unused");
        }
    }

    #[test]
    fn long_counts_take_the_right_plural() {
        let says = |digits: &str, lang| {
            message!("board-count", count = Argument::Digits(digits.into())).in_lang(lang)
        };
        assert_eq!(says("1", Lang::En), "1 placement");
        assert_eq!(says("101", Lang::En), "101 placements");
        assert_eq!(says("92", Lang::Ru), "92 расстановки");
        assert_eq!(says("26568150968269086211", Lang::Ru), "26568150968269086211 расстановок");
        assert_eq!(says("26568150968269086221", Lang::Ru), "26568150968269086221 расстановка");
    }

    #[test]
    fn text_cannot_steer_the_terminal() {
        assert!(!message!("plain", text = "\x1b[2J").to_string().contains('\x1b'));
    }
}
