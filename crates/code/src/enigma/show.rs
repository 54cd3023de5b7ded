//! Answers about Enigma, in words and as scenes.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Paint, Panel, Scene, Sketch, View};
use igolka_rules::enigma::{
    Bombe, Crack, Intercept, Key, Keys, Reading, Rejewski, Run, cycles, letters, spelt,
};
use igolka_rules::{Answer, Status};

use super::diagram;
use super::menu::Menu;

const CHECKED: &str = "the answer has been checked";
const MOST_KEYS_SHOWN: usize = 12;

fn plain(text: impl Into<String>) -> Message {
    message!("plain", text = text.into())
}

fn scene(panels: impl IntoIterator<Item = (Message, View)>, lang: Lang) -> Scene {
    let panel = |(caption, view): (Message, View)| Panel { caption: caption.in_lang(lang), view };
    Scene { columns: 1, panels: panels.into_iter().map(panel).collect() }
}

/// Words on an empty sheet, for an answer with nothing to draw.
fn bare(caption: Message, lang: Lang) -> Scene {
    scene([(caption, View::Sketch(Sketch::new(1000.0, 20.0)))], lang)
}

/// As flags, so that it can be pasted after `enigma run`.
fn flags(Key { reflector, rotors, rings, start, plugs, .. }: &Key) -> Message {
    let plugs = if plugs.is_empty() { String::new() } else { format!(" --plugs \"{plugs}\"") };
    let flags =
        format!("--reflector {reflector} --rotors {rotors} --rings {rings} --start {start}{plugs}");
    message!("enigma-key", flags = flags)
}

/// The way of a text's first letter.
fn first_letter(key: &Key, text: &str, lang: Lang) -> Scene {
    let (mut machine, letter) = (key.machine().expect(CHECKED), letters(text).expect(CHECKED)[0]);
    let lamp = spelt(&machine.run(&[letter]));
    let caption = message!(
        "enigma-way",
        key = spelt(&[letter]),
        lamp = lamp,
        windows = spelt(&machine.windows)
    );
    let sketch = diagram::wiring(&machine, letter, &message!("enigma-plugboard").in_lang(lang));
    scene([(caption, View::Sketch(sketch))], lang)
}

fn digits_left_out(text: &str) -> Option<Message> {
    text.contains(char::is_numeric).then(|| message!("enigma-digits"))
}

/// The text, and the key that it took.
pub fn run_report(answer: &Answer<Run>) -> Report {
    let mut report = Report::from(plain(&answer.outcome.value));
    let end = message!("enigma-end", windows = answer.outcome.end.as_str());
    report.facts = vec![flags(&answer.question.key), end];
    report.facts.extend(digits_left_out(&answer.question.text));
    report
}

/// The way of the first letter.
pub fn run_scene(answer: &Answer<Run>, lang: Lang) -> Scene {
    first_letter(&answer.question.key, &answer.question.text, lang)
}

fn factors(question: &Keys) -> [(u64, Message); 3] {
    let [orders, starts, boards] = question.factors().expect(CHECKED);
    [
        (orders, message!("enigma-orders", rotors = question.rotors_in_box)),
        (starts, message!("enigma-starts")),
        (boards, message!("enigma-plugboards", pairs = question.plugs)),
    ]
}

/// The count and its factors.
pub fn keys_report(answer: &Answer<Keys>) -> Report {
    let mut report =
        Report::from(message!("enigma-keys", count = answer.outcome.count.to_string()));
    let line = |(number, name): (u64, Message)| {
        message!("labelled", label = name, text = number.to_string())
    };
    report.facts = factors(&answer.question).map(line).into();
    report.notes.push(message!("enigma-no-rings"));
    report
}

/// The factors.
pub fn keys_scene(answer: &Answer<Keys>, lang: Lang) -> Scene {
    let factors = factors(&answer.question).map(|(number, name)| (number, name.in_lang(lang)));
    scene([(keys_report(answer).headline, View::Sketch(diagram::product(&factors)))], lang)
}

fn characteristic(key: &Key) -> impl Iterator<Item = (Message, [u8; 26])> {
    let named = |(next, at)| (message!("enigma-places", first = at, second = at + 3usize), next);
    key.machine().expect(CHECKED).characteristic().into_iter().zip(1usize..).map(named)
}

/// The key, the cycles and the message keys.
pub fn rejewski_report(answer: &Answer<Rejewski>) -> Report {
    let day = &answer.outcome;
    let (Some(key), Some(value), Some(count), Some(keys)) =
        (&day.key, &day.value, &day.count, &day.witness)
    else {
        return Report::from(match answer.status {
            Status::Impossible => message!("enigma-no-day-key"),
            _ => message!("enigma-not-found"),
        });
    };
    let mut report = Report::from(flags(key));
    if answer.status != Status::Proved {
        report.facts.push(message!("enigma-other-keys", count = count.to_string()));
    }
    report.facts.push(message!("enigma-cycles", lengths = value.as_str()));
    for (name, next) in characteristic(key) {
        let cycles = String::from_iter(cycles(&next).iter().map(|it| format!("({})", spelt(it))));
        report.notes.push(message!("labelled", label = name, text = cycles));
    }
    let more = if keys.len() > MOST_KEYS_SHOWN { " ..." } else { "" };
    let shown = keys[..keys.len().min(MOST_KEYS_SHOWN)].join(" ") + more;
    report.notes.push(message!("enigma-message-keys", keys = shown));
    report
}

/// The cycles.
pub fn rejewski_scene(answer: &Answer<Rejewski>, lang: Lang) -> Scene {
    let Some(key) = &answer.outcome.key else {
        return bare(rejewski_report(answer).headline, lang);
    };
    scene(characteristic(key).map(|(name, next)| (name, View::Sketch(diagram::rings(&next)))), lang)
}

fn reading_report(intercept: &Intercept, reading: &Reading, advice: Message) -> Report {
    let (Some(value), Some(key), Some(confidence)) =
        (&reading.value, &reading.key, reading.confidence)
    else {
        return Report::from(message!("enigma-not-found"));
    };
    let language = reading.language.as_deref().unwrap_or_default();
    let judged = message!(
        "enigma-judged",
        language = language,
        percent = format!("{:.0}", 100.0 * confidence)
    );
    let mut report = Report::from(plain(value));
    report.facts = vec![flags(key), judged];
    if confidence < 0.5 {
        report.facts.insert(0, std::mem::replace(&mut report.headline, message!("enigma-unread")));
        report.notes.push(advice);
    } else if intercept.known.rings.is_none() && intercept.known.start.is_none() {
        report.notes.push(message!("enigma-same-rings"));
    }
    report.facts.extend(digits_left_out(&intercept.text));
    report
}

/// The plaintext, its key, and how sure they are.
pub fn crack_report(answer: &Answer<Crack>) -> Report {
    let length = answer.outcome.value.as_ref().map_or(0, String::len);
    let advice = if length < 150 {
        message!("enigma-short", count = length)
    } else {
        message!("enigma-try-more")
    };
    reading_report(&answer.question.intercept, &answer.outcome, advice)
}

/// The way of the first letter, with the key that was found.
pub fn crack_scene(answer: &Answer<Crack>, lang: Lang) -> Scene {
    match &answer.outcome.key {
        Some(key) => first_letter(key, &answer.question.intercept.text, lang),
        None => bare(crack_report(answer).headline, lang),
    }
}

/// The menu where the crib was found or else was first tried, and that place, from 1.
fn menu(answer: &Answer<Bombe>) -> (Vec<[u8; 2]>, usize) {
    let question = &answer.question;
    let first = question.places().expect(CHECKED).first().map_or(1, |at| at + 1);
    let at = answer.outcome.at.or(question.at).unwrap_or(first);
    let [crib, cipher] =
        [&question.crib, &question.intercept.text].map(|it| letters(it).expect(CHECKED));
    (crib.into_iter().zip(&cipher[at - 1..]).map(|(a, &b)| [a, b]).collect(), at)
}

/// The same, with the crib's place and its menu.
pub fn bombe_report(answer: &Answer<Bombe>) -> Report {
    let (question, (pairs, at)) = (&answer.question, menu(answer));
    let places = question.places().expect(CHECKED).len();
    let mut report =
        reading_report(&question.intercept, &answer.outcome, message!("enigma-weak-crib"));
    if answer.status == Status::Impossible {
        let clash = pairs.iter().position(|[a, b]| a == b).filter(|_| question.at.is_some());
        report.headline = match clash {
            Some(it) => message!("enigma-itself", letter = spelt(&pairs[it][..1]), place = at + it),
            None if places == 0 => message!("enigma-itself-everywhere"),
            None => message!("enigma-no-stop"),
        };
    }
    if places > 0 {
        let stops = answer.outcome.stops.unwrap_or(0);
        report.facts.push(message!("enigma-stops", places = places, stops = stops));
    }
    report
}

/// The menu: as a graph in a picture, and as the crib over its ciphertext in a terminal.
pub fn bombe_scene(answer: &Answer<Bombe>, lang: Lang) -> Scene {
    let (pairs, at) = menu(answer);
    let [crib, cipher] = [0, 1].map(|side| Vec::from_iter(pairs.iter().map(|it| it[side])));
    let menu = Menu::new(&crib, &cipher);
    let mut strip = Sketch::new(44.0 * menu.pairs.len() as f32 + 80.0, 190.0);
    for (column, pair) in menu.pairs.iter().enumerate() {
        let (x, paint) =
            (62.0 + 44.0 * column as f32, if pair[0] == pair[1] { Paint::Red } else { Paint::Ink });
        strip.words([x, 50.0], 18.0, at + column, Paint::Blue);
        strip.words([x, 100.0], 34.0, spelt(&pair[..1]), paint);
        strip.words([x, 150.0], 34.0, spelt(&pair[1..]), paint);
    }
    let line = |side| Vec::from_iter(menu.pairs.iter().map(|it| spelt(&it[side..=side]))).join(" ");
    strip.art = vec![line(0), line(1)];
    let graph = View::Graph(diagram::menu(&menu.pairs, at));
    let placed = message!("enigma-placed", place = at, loops = menu.loops());
    scene([(placed, View::Sketch(strip)), (message!("enigma-menu"), graph)], lang)
}
