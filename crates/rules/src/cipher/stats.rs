//! What can be counted in a cryptogram: al-Kindi's frequencies, Friedman's coincidences, and the
//! repeats by which Babbage and Kasiski found the length of a key.

use std::collections::BTreeMap;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Alphabet, Symbols, agree, ensure_language, ensure_text, spelt_out};
use crate::claim::findings;
use crate::proof::Visit;
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

/// Repeats and periods are sought in so many letters from the start.
const SURVEYED: usize = 20_000;
const REPEAT_LENGTHS: std::ops::RangeInclusive<usize> = 3..=6;
const LONGEST_PERIOD: usize = 60;
const MOST_SYMBOLS: usize = 10_000;

/// What do the counts of a cryptogram show?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Stats {
    /// The cryptogram.
    pub text: String,
    /// Without one, the text picks it, or is cut into other symbols.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alphabet: Option<Alphabet>,
    /// The language to compare with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// The evidence for one length of key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Period {
    /// The length.
    pub period: usize,
    /// The chance that two letters match, if they are a multiple of it apart.
    pub coincidence: f64,
    /// How many of the gaps between repeats of three letters it divides.
    pub divides: usize,
}

/// The outcome of [`Stats`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Survey {
    /// How many letters or symbols there are.
    pub letters: usize,
    /// How often each occurs.
    pub frequencies: BTreeMap<String, usize>,
    /// The chance that two of them match.
    pub coincidence: f64,
    /// The likeliest number of alphabets, unless the letters look random.
    pub period: Option<usize>,
    /// The evidence for each.
    pub periods: Vec<Period>,
    /// Each group of three to six that repeats, and the gaps between its occurrences.
    pub repeats: BTreeMap<String, Vec<usize>>,
}

/// The counts of each symbol in each of `period` columns.
fn columns(text: &[usize], symbols: usize, period: usize) -> Vec<Vec<usize>> {
    let mut columns = vec![vec![0; symbols]; period];
    text.iter().enumerate().for_each(|(at, &symbol)| columns[at % period][symbol] += 1);
    columns
}

fn coincidence(columns: &[Vec<usize>]) -> f64 {
    let pairs = |count: usize| count as f64 * count.saturating_sub(1) as f64;
    let matching: f64 = columns.iter().flatten().map(|&count| pairs(count)).sum();
    let all: f64 = columns.iter().map(|column| pairs(column.iter().sum())).sum();
    (matching / all.max(1.0) * 1e6).round() / 1e6
}

/// The bits that a text takes if each symbol is as likely as any other.
#[doc(hidden)]
pub fn patternless_bits(length: usize, symbols: usize) -> f64 {
    length as f64 * (symbols as f64).log2()
}

/// Each period up to `longest`, after the bits that the text takes if each column has frequencies
/// of its own, learnt on the way by Laplace's rule. The fewest come first. A multiple of the true
/// period has more to learn, and so loses to it.
#[doc(hidden)]
pub fn likeliest_periods(text: &[usize], symbols: usize, longest: usize) -> Vec<(f64, usize)> {
    let logs = Vec::from_iter((0..=text.len() + symbols).map(|number| (number as f64).log2()));
    let bits = |period: usize| {
        let (mut seen, mut bits) = (vec![0; period * symbols], 2.0 * (period as f64).log2());
        for (at, &symbol) in text.iter().enumerate() {
            let seen = &mut seen[at % period * symbols + symbol];
            *seen += 1;
            bits += logs[at / period + symbols] - logs[*seen];
        }
        (bits, period)
    };
    let mut periods = Vec::from_iter((1..=longest.max(1)).map(bits));
    periods.sort_by(|a, b| a.0.total_cmp(&b.0));
    periods
}

impl Stats {
    /// In the text's own alphabet or symbols.
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), alphabet: None, language: None }
    }

    /// What is counted.
    #[doc(hidden)]
    pub fn symbols(&self) -> Symbols {
        let spells = self.language.as_deref() == Some("de");
        let text = if spells { spelt_out(&self.text) } else { self.text.clone() };
        let own = || Alphabet::of(&text).filter(|it| Symbols::ways_to_read(&text, it)[0]);
        match self.alphabet.clone().or_else(own) {
            Some(alphabet) => Symbols::letters(&text, &alphabet),
            None => Symbols::of(&text),
        }
    }

    #[doc(hidden)]
    pub fn survey(&self) -> Survey {
        let Symbols { names, text, .. } = self.symbols();
        let (size, start) = (names.len(), &text[..text.len().min(SURVEYED)]);
        let between = if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " };
        let (mut repeats, mut short_gaps) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for length in REPEAT_LENGTHS {
            let mut last = BTreeMap::new();
            for (at, group) in start.windows(length).enumerate() {
                let Some(earlier) = last.insert(group, at) else { continue };
                let name = Vec::from_iter(group.iter().map(|&it| names[it].as_str())).join(between);
                repeats.entry(name).or_default().push(at - earlier);
                short_gaps.extend((length == *REPEAT_LENGTHS.start()).then_some(at - earlier));
            }
        }
        let longest = LONGEST_PERIOD.min(start.len() / 4).max(1);
        let evidence = |period| Period {
            period,
            coincidence: coincidence(&columns(start, size, period)),
            divides: short_gaps.iter().filter(|gap| gap.is_multiple_of(period)).count(),
        };
        let (bits, period) = likeliest_periods(start, size, longest)[0];
        let whole = columns(&text, size, 1);
        Survey {
            letters: text.len(),
            frequencies: names.iter().cloned().zip(whole[0].iter().copied()).collect(),
            coincidence: coincidence(&whole),
            period: (bits < patternless_bits(start.len(), size) + 6.0).then_some(period),
            periods: (1..=longest).map(evidence).collect(),
            repeats,
        }
    }

    #[doc(hidden)]
    pub fn claims() -> Vec<Claim> {
        vec![Claim::new(About::Count, By::Witness, "recount", message!("cipher-claim-counts"))]
    }
}

impl Question for Stats {
    const NAME: &'static str = "cipher.stats";
    type Outcome = Survey;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure_text(&self.text)?;
        ensure_language(self.language.as_deref())?;
        let Symbols { names, text, .. } = self.symbols();
        ensure!(!text.is_empty(), message!("cipher-no-letters"));
        ensure!(names.len() <= MOST_SYMBOLS, message!("cipher-many-symbols", most = MOST_SYMBOLS));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        ensure!(answer.status == Status::Proved, message!("fault-status"));
        let (stated, due) = (&answer.outcome, answer.question.survey());
        agree("period", &stated.period, &due.period)?;
        ensure!(*stated == due, message!("fault-counts"));
        findings(&answer.evidence, Self::claims(), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
