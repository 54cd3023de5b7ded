//! The two lessons of the pad.

use igolka_messages::{Lang, Report, message};
use igolka_picture::Scene;
use igolka_rules::Answer;
use igolka_rules::cipher::{Drag, Forge, Placing};

use super::{grid, pieces, plain};

/// The pad, and why it matters.
pub fn forge_report(answer: &Answer<Forge>) -> Report {
    let (size, length) = (answer.question.alphabet.size(), answer.outcome.value.chars().count());
    let lesson = message!("cipher-forged", size = size, length = length);
    Report { notes: vec![lesson], ..plain(&answer.outcome.value).into() }
}

/// The pad, and the text that it yields, each over the cryptogram.
pub fn forge_scene(answer: &Answer<Forge>, lang: Lang) -> Scene {
    let panel =
        |text, caption| grid(pieces(text, false), pieces(&answer.question.text, false), caption);
    let panels = vec![
        panel(&answer.outcome.value, message!("cipher-head-pad").in_lang(lang)),
        panel(&answer.question.plain, message!("cipher-head-plain").in_lang(lang)),
    ];
    Scene { columns: 1, panels }
}

/// A row for each place.
pub fn drag_report(answer: &Answer<Drag>) -> Report {
    let places = &answer.outcome.places;
    let Placing { text, at, value, .. } = &places[0];
    let headline = message!("cipher-dragged", text = *text, at = *at, value = value.as_str());
    let heads = vec![
        message!("cipher-head-other"),
        message!("cipher-head-holder"),
        message!("cipher-head-at"),
        message!("cipher-head-pad"),
    ];
    let row = |it: &Placing| vec![plain(&it.value), plain(it.text), plain(it.at), plain(&it.key)];
    let table = [heads].into_iter().chain(places.iter().map(row)).collect();
    Report { table, notes: vec![message!("cipher-drag-on")], ..headline.into() }
}

/// The crib and the other text, each over the pad.
pub fn drag_scene(answer: &Answer<Drag>, lang: Lang) -> Scene {
    let Placing { text, at, value, key, .. } = &answer.outcome.places[0];
    let panel = |letters, text: usize| {
        let caption = message!("cipher-stretch", text = text, at = *at).in_lang(lang);
        grid(pieces(letters, false), pieces(key, false), caption)
    };
    Scene { columns: 1, panels: vec![panel(&answer.question.crib, *text), panel(value, 3 - text)] }
}
