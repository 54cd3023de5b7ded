//! Al-Kindi's working and Babbage's.

use std::cmp::Reverse;

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Axis, Chart, Column, Columns, Panel, Scene, View};
use igolka_rules::Answer;
use igolka_rules::cipher::{Period, Stats, Survey};

use super::{decimal, plain};
use crate::cipher::tongue::{FOREIGN, Tongue};

const COMMONEST: usize = 9;
const REPEATS_SHOWN: usize = 10;
const GAPS_SHOWN: usize = 8;
const PERIODS_SHOWN: usize = 20;
const SYMBOLS_DRAWN: usize = 64;

/// The language to compare with.
struct Usual {
    name: Message,
    /// Each letter and its share, the commonest first.
    shares: Vec<(char, f64)>,
}

impl Usual {
    /// The one that was named, or else the first that has the text's letters.
    fn of(answer: &Answer<Stats>) -> Option<Self> {
        let tongues = Tongue::all(answer.question.language.as_deref(), None).ok()?;
        let letters = || answer.outcome.frequencies.keys().filter_map(|name| name.parse().ok());
        let knows = |it: &&Tongue| letters().any(|letter| it.letter(letter).number != FOREIGN);
        let model = &tongues.iter().find(knows).or(tongues.first())?.model;
        let logs = model.log_probabilities(1).into_iter().map(|log| f64::from(log).exp2());
        let mut shares = Vec::from_iter(model.script.letters().iter().copied().zip(logs));
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some(Self { name: message!("cipher-language-name", name = model.name), shares })
    }

    fn coincidence(&self) -> f64 {
        let all: f64 = self.shares.iter().map(|it| it.1).sum();
        self.shares.iter().map(|it| (it.1 / all).powi(2)).sum()
    }
}

/// The symbols that occur, the commonest first.
fn ranked(survey: &Survey) -> Vec<(&str, usize)> {
    let counts = survey.frequencies.iter().map(|(name, &count)| (name.as_str(), count));
    let mut ranked = Vec::from_iter(counts.filter(|it| it.1 > 0));
    ranked.sort_by_key(|it| Reverse(it.1));
    ranked
}

/// The repeats that cover the most, without those that are only parts of others.
fn repeats(survey: &Survey) -> Vec<Vec<Message>> {
    let mut all = Vec::from_iter(&survey.repeats);
    all.sort_by_key(|(group, gaps)| Reverse((group.chars().count() * gaps.len(), group.len())));
    let mut shown: Vec<(&String, &Vec<usize>)> = Vec::new();
    for (group, gaps) in all {
        if shown.len() < REPEATS_SHOWN && shown.iter().all(|other| other.1 != gaps) {
            shown.push((group, gaps));
        }
    }
    let row = |(group, gaps): (&String, &Vec<usize>)| {
        let listed = Vec::from_iter(gaps.iter().take(GAPS_SHOWN).map(usize::to_string)).join(", ");
        let more = if gaps.len() > GAPS_SHOWN { ", …" } else { "" };
        vec![plain(group), plain(gaps.len() + 1), plain(listed + more)]
    };
    let heads = ["cipher-head-repeat", "cipher-head-times", "cipher-head-gaps"].map(Message::new);
    (!shown.is_empty())
        .then(|| heads.to_vec())
        .into_iter()
        .chain(shown.into_iter().map(row))
        .collect()
}

/// What the counts suggest, and the repeats.
pub fn report(answer: &Answer<Stats>) -> Report {
    let (survey, usual) = (&answer.outcome, Usual::of(answer));
    let headline = match survey.period {
        None => message!("cipher-stats-flat"),
        Some(1) => message!("cipher-stats-single"),
        Some(period) => message!("cipher-stats-period", period = period),
    };
    let commonest = Vec::from_iter(ranked(survey).iter().take(COMMONEST).map(|it| it.0)).join(" ");
    let facts = usual.iter().flat_map(|usual| {
        let letters =
            Vec::from_iter(usual.shares.iter().take(COMMONEST).map(|it| it.0.to_string()));
        let flat = 1.0 / survey.frequencies.len() as f64;
        [
            message!("cipher-commonest", here = commonest.as_str(), usual = letters.join(" ")),
            message!("cipher-coincidence", here = decimal(survey.coincidence, 4))
                .with("usual", decimal(usual.coincidence(), 3))
                .with("flat", decimal(flat, 3)),
        ]
        .map(|fact| fact.with("language", usual.name.clone()))
    });
    Report {
        facts: facts.collect(),
        table: repeats(survey),
        ..headline.with("letters", survey.letters).into()
    }
}

/// The symbols by frequency, beside the language's letters; and the coincidences by period.
pub fn scene(answer: &Answer<Stats>, lang: Lang, is_for_terminal: bool) -> Scene {
    let (survey, usual) = (&answer.outcome, Usual::of(answer));
    let say = |id: &'static str| Message::new(id).in_lang(lang);
    let per_cent = |share: f64| decimal(100.0 * share, 1).in_lang(lang) + "%";
    let panel = |caption: Message, [title, up]: [String; 2], columns, headings| {
        let up = Axis { title: up, unit: "%".into(), is_whole: false, has_comma: lang == Lang::Ru };
        let view = View::Chart(Chart::Columns(Columns { title, up, columns, headings }));
        Panel { caption: caption.in_lang(lang), view }
    };
    let shares = usual.as_ref().map_or(&[][..], |usual| &usual.shares);
    let column = |label: String, share: f64, figures| Column {
        label,
        height: 100.0 * share,
        is_highlighted: false,
        figures,
    };
    let symbol = |(rank, (name, count)): (usize, (&str, usize))| {
        let share = count as f64 / survey.letters as f64;
        let twin = shares.get(rank).map(|it| format!("{} {:>5}", it.0, per_cent(it.1)));
        column(
            name.into(),
            share,
            vec![count.to_string(), per_cent(share), twin.unwrap_or_default()],
        )
    };
    let language = usual.as_ref().map_or_else(|| plain(""), |usual| usual.name.clone());
    let axes = || ["cipher-head-letter", "cipher-head-share"].map(say);
    let symbols = ranked(survey).into_iter().take(SYMBOLS_DRAWN).enumerate().map(symbol).collect();
    let headings = vec![say("cipher-head-times"), say("cipher-head-share"), language.in_lang(lang)];
    let mut panels = vec![panel(message!("cipher-chart-letters"), axes(), symbols, headings)];
    if !is_for_terminal {
        let letters = shares.iter().map(|it| column(it.0.to_string(), it.1, Vec::new())).collect();
        panels.push(panel(
            message!("cipher-chart-usual", language = language),
            axes(),
            letters,
            Vec::new(),
        ));
    }
    let period = |it: &Period| Column {
        is_highlighted: survey
            .period
            .is_some_and(|period| period > 1 && it.period.is_multiple_of(period)),
        ..column(
            it.period.to_string(),
            it.coincidence,
            vec![decimal(it.coincidence, 4).in_lang(lang), it.divides.to_string()],
        )
    };
    let shown = PERIODS_SHOWN.max(survey.period.map_or(0, |period| period + 2));
    panels.push(panel(
        message!("cipher-chart-periods"),
        ["cipher-head-period", "cipher-head-coincidence"].map(say),
        survey.periods.iter().take(shown).map(period).collect(),
        ["cipher-head-coincidence", "cipher-head-divides"].map(say).into(),
    ));
    Scene { columns: 1, panels }
}
