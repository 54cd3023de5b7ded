//! A reading, how far to believe it, and its rivals.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::Scene;
use igolka_rules::Answer;
use igolka_rules::cipher::{Crack, Kind, Reading, Symbols};

use super::{LETTERS_DRAWN, grid, kind_name, pieces, plain};

const BELIEVED: f64 = 0.5;
/// A runner-up that is less likely is left to the JSON.
const WORTH_SHOWING: f64 = 0.01;
const LONGEST_EXCERPT: usize = 70;

fn per_cent(reading: &Reading) -> usize {
    (100.0 * reading.confidence) as usize
}

fn summary(reading: &Reading) -> Message {
    let language = message!("cipher-language-name", name = reading.language.as_str());
    let (kind, confidence) = (kind_name(reading.kind), per_cent(reading));
    message!("cipher-summary", kind = kind, language = language, confidence = confidence)
}

fn readable(reading: &Reading) -> &str {
    reading.words.as_ref().unwrap_or(&reading.value)
}

/// The stretch of a rival around its first difference from the best.
fn excerpt(rival: &Reading, best: &Reading) -> String {
    let (rival, best) = match rival.words {
        Some(_) => (readable(rival), readable(best)),
        None => (rival.value.as_str(), best.value.as_str()),
    };
    let (same, length) = (rival.chars().zip(best.chars()), rival.chars().count());
    let start = same.take_while(|(a, b)| a == b).count().saturating_sub(LONGEST_EXCERPT / 2);
    let start = start.min(length.saturating_sub(LONGEST_EXCERPT));
    let shown: String = rival.chars().skip(start).take(LONGEST_EXCERPT).collect();
    let dots = |is_cut| if is_cut { "…" } else { "" };
    let shown = shown.replace(char::is_whitespace, " ");
    format!("{}{shown}{}", dots(start > 0), dots(start + LONGEST_EXCERPT < length))
}

fn key_lines(question: &Crack, reading: &Reading) -> Vec<Message> {
    let Some(alphabet) = &reading.alphabet else {
        let entries = reading.key.lines().map(|line| line.replacen(' ', " = ", 1));
        return vec![message!("cipher-key", key = Vec::from_iter(entries).join("   "))];
    };
    let mut lines = vec![message!("cipher-key", key = reading.key.as_str())];
    if question.alphabet.is_none() && "ru32".parse().as_ref() == Ok(alphabet) {
        lines.push(message!("cipher-without-yo"));
    }
    if reading.kind == Kind::Substitution {
        let used = alphabet.numbers(&reading.value);
        let unused = alphabet.spell((0..alphabet.size()).filter(|letter| !used.contains(letter)));
        lines.extend(
            (unused.chars().count() > 1).then(|| message!("cipher-unused", letters = unused)),
        );
    }
    lines
}

/// The plaintext comes first, unless it is not to be believed.
pub fn report(answer: &Answer<Crack>) -> Report {
    let (question, outcome) = (&answer.question, &answer.outcome);
    let Some(best) = &outcome.best else {
        return match question.kind {
            Some(Kind::Pad) => Report {
                facts: vec![message!("cipher-pad-see")],
                ..message!("cipher-pad-safe").into()
            },
            _ if answer.stats.stopped.is_some() => message!("cipher-no-reading").into(),
            _ => message!("cipher-no-key-fits").into(),
        };
    };
    let is_believed = best.confidence >= BELIEVED;
    let warning = match (outcome.too_short, is_believed) {
        (true, _) => Some(message!("cipher-too-short")),
        (false, false) => Some(message!("cipher-unconvincing")),
        (false, true) => None,
    };
    let text = readable(best).trim().lines().map(|line| plain(line.replace('\t', " ")));
    let mut lines = warning.into_iter().chain(text);
    let headline = lines.next().unwrap_or_else(|| plain(""));
    let mut notes = [vec![summary(best)], key_lines(question, best)].concat();
    let is_shown = |rival: &&Reading| {
        (rival.confidence >= WORTH_SHOWING && best.confidence < 0.995) || outcome.too_short
    };
    for (rank, rival) in outcome.runners_up.iter().filter(is_shown).enumerate() {
        notes.extend((rank == 0).then(|| message!("cipher-runners-up")));
        let (text, kind) = (excerpt(rival, best), kind_name(rival.kind));
        notes.push(message!(
            "cipher-runner-up",
            text = text,
            kind = kind,
            confidence = per_cent(rival)
        ));
    }
    Report { facts: lines.collect(), notes, ..headline.into() }
}

/// The plaintext over the cryptogram.
pub fn scene(answer: &Answer<Crack>, lang: Lang) -> Scene {
    let cryptogram = answer.question.text.as_str();
    let panel = match &answer.outcome.best {
        Some(best) => {
            let under = match &best.alphabet {
                _ if best.kind.is_transposition() => Vec::new(),
                Some(_) => pieces(cryptogram, false),
                None if best
                    .key
                    .lines()
                    .any(|line| line.chars().nth(1) != Some(' ') || line.starts_with('_')) =>
                {
                    Vec::new()
                }
                None => {
                    let Symbols { names, text, .. } = Symbols::of(cryptogram);
                    text.iter().take(LETTERS_DRAWN).map(|&symbol| names[symbol].clone()).collect()
                }
            };
            grid(pieces(&best.value, false), under, summary(best).in_lang(lang))
        }
        None => {
            grid(pieces(cryptogram, false), Vec::new(), message!("cipher-no-reading").in_lang(lang))
        }
    };
    Scene { columns: 1, panels: vec![panel] }
}
