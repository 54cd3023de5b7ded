//! Loads the catalogues and fills in their messages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::{Argument, Lang, Message};

/// One language's messages in the order of their ids, as `build.rs` lays them out.
struct Catalogue {
    ids: &'static str,
    text: &'static str,
    /// Where each starts in those two, and where it ends.
    spans: &'static [[[u32; 2]; 2]],
}

static CATALOGUES: [Catalogue; 2] =
    [include!(concat!(env!("OUT_DIR"), "/en.rs")), include!(concat!(env!("OUT_DIR"), "/ru.rs"))];
const MESSAGES: usize = CATALOGUES[0].spans.len();

/// A message is parsed when it is first said: a run says few of them, and must start at once. So no
/// message may refer to another.
static PARSED: [[OnceLock<Box<FluentBundle<FluentResource>>>; MESSAGES]; 2] =
    [const { [const { OnceLock::new() }; MESSAGES] }; 2];

/// A message's place and its source.
fn entry(id: &str, lang: Lang) -> Option<(usize, &'static str)> {
    let Catalogue { ids, text, spans } = CATALOGUES[lang as usize];
    let id_at = |[start, end]: &[[u32; 2]; 2]| &ids[start[0] as usize..end[0] as usize];
    let place = spans.binary_search_by_key(&id, id_at).ok()?;
    let [start, end] = spans[place];
    Some((place, &text[start[1] as usize..end[1] as usize]))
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
    let found = entry(message.id, lang).and_then(|(place, source)| {
        let bundle = PARSED[lang as usize].get(place)?.get_or_init(|| parse(source, lang));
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

    fn sources(lang: Lang) -> &'static [String] {
        let files = std::fs::read_dir(["locales/en", "locales/ru"][lang as usize]).unwrap();
        let read = |file: std::fs::DirEntry| std::fs::read_to_string(file.path()).unwrap();
        Vec::from_iter(files.map(Result::unwrap).map(read)).leak()
    }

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
                let source = entry(id, lang).unwrap().1;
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
