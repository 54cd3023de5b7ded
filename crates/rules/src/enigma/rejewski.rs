//! A day's key, from message keys that were each enciphered twice at its start.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Claiming, Clues, Key, Known, Machine, claiming_question, letters, spelt};
use crate::{About, Answer, By, Claim, Count, Status, ensure};

const MOST_INDICATORS: usize = 20_000;

/// Which key makes each of these six letters a doubled three?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rejewski {
    /// By default the rotors are I to III in any order, and the rings are at A.
    #[serde(flatten)]
    pub known: Known,
    /// One a line of the file. Those without a letter are passed over.
    pub indicators: Vec<String>,
}

/// The outcome of [`Rejewski`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct DayKey {
    /// The lengths of the key's cycles on letters 1–4, 2–5 and 3–6, as in `8,8,5,5/13,13/11,11,2,2`.
    pub value: Option<String>,
    /// A key that fits. If others do too, the status is `estimate`.
    pub key: Option<Key>,
    /// The orders and starts that fit, with some plugboard.
    pub count: Option<Count>,
    /// The message keys, as that key reads them.
    pub witness: Option<Vec<String>>,
}

/// For each of the first three places, what a letter there becomes three places on, if it is known.
pub type Characteristic = [[Option<u8>; 26]; 3];

/// The cycles of a permutation, the longest first.
pub fn cycles(next: &[u8]) -> Vec<Vec<u8>> {
    let mut cycles: Vec<Vec<u8>> = Vec::new();
    for first in 0..26 {
        if !cycles.iter().any(|cycle| cycle.contains(&first)) {
            let follow = |&it: &u8| Some(next[usize::from(it)]).filter(|&it| it != first);
            cycles.push(std::iter::successors(Some(first), follow).collect());
        }
    }
    cycles.sort_by_key(|cycle| std::cmp::Reverse(cycle.len()));
    cycles
}

/// The lengths of the cycles of three permutations, as [`DayKey::value`] has them.
pub fn lengths(permutations: &[[u8; 26]; 3]) -> String {
    let of = |next: [u8; 26]| Vec::from_iter(cycles(&next).iter().map(|it| it.len().to_string()));
    permutations.map(|next| of(next).join(",")).join("/")
}

impl Machine {
    /// The whole [`Characteristic`] of a day with this key.
    pub fn characteristic(&self) -> [[u8; 26]; 3] {
        let mut permutations = [[0; 26]; 3];
        for letter in 0..26 {
            let indicator = self.clone().run(&[letter; 6]);
            for (at, next) in permutations.iter_mut().enumerate() {
                next[usize::from(indicator[at])] = indicator[at + 3];
            }
        }
        permutations
    }
}

impl Rejewski {
    /// For a text with one indicator a line.
    pub fn new(text: &str) -> Self {
        let indicators = text.lines().map(|line| line.trim().to_owned()).collect();
        Self { known: Known::default(), indicators }
    }

    #[doc(hidden)]
    pub fn clues(&self) -> Result<Clues, Message> {
        let mut clues = self.known.clues(3)?;
        clues.rings.get_or_insert(vec![0; clues.orders[0].len()]);
        Ok(clues)
    }

    /// Each indicator, after its line.
    fn numbered(&self) -> Result<Vec<(usize, Vec<u8>)>, Message> {
        let most = MOST_INDICATORS;
        ensure!(self.indicators.len() <= most, message!("enigma-too-many-lines", most = most));
        let mut all = Vec::new();
        for (text, line) in self.indicators.iter().zip(1usize..) {
            let six = letters(text).ok().filter(|it| it.is_empty() || it.len() == 6);
            let six = six.ok_or_else(|| message!("enigma-bad-indicator", line = line))?;
            all.extend((!six.is_empty()).then_some((line, six)));
        }
        ensure!(!all.is_empty(), message!("enigma-no-letters"));
        Ok(all)
    }

    /// What the indicators show. Those of one day agree at a place just when they do three places on.
    #[doc(hidden)]
    pub fn characteristic(&self) -> Result<Characteristic, Message> {
        let (all, mut shown) = (self.numbered()?, [[None; 26]; 3]);
        self.clues()?;
        for (line, own) in &all {
            for (at, next) in shown.iter_mut().enumerate() {
                let (from, to) = (usize::from(own[at]), Some(own[at + 3]));
                if next[from] != to && (next[from].is_some() || next.contains(&to)) {
                    let clashes = |it: &[u8]| (it[at] == own[at]) != (it[at + 3] == own[at + 3]);
                    let other = all.iter().find(|it| clashes(&it.1)).map_or(0, |it| it.0);
                    let fault = message!("enigma-indicators-clash", line = *line, other = other);
                    return Err(fault.with("first", at + 1).with("second", at + 4));
                }
                next[from] = to;
            }
        }
        Ok(shown)
    }

    /// The message keys, if the machine reads each indicator as one typed twice.
    #[doc(hidden)]
    pub fn message_keys(&self, machine: &Machine) -> Result<Vec<String>, Message> {
        let key = |(line, indicator): (usize, Vec<u8>)| {
            let read = machine.clone().run(&indicator);
            ensure!(read[..3] == read[3..], message!("fault-enigma-indicator", line = line));
            Ok(spelt(&read[..3]))
        };
        self.numbered()?.into_iter().map(key).collect()
    }
}

claiming_question!(Rejewski, "enigma.rejewski", DayKey, Self::characteristic);

impl Claiming for Rejewski {
    fn claims(answer: &Answer<Self>) -> Result<Vec<Claim>, Message> {
        let (question, DayKey { value, key, count, witness }) = (&answer.question, &answer.outcome);
        let searched = |about, words| Claim::new(about, By::Search, "cycle-catalogue", words);
        let settings =
            count.as_ref().map(|it| it.to_u128().and_then(|it| usize::try_from(it).ok()));
        match (answer.status, value, key, settings, witness) {
            (Status::Unknown, None, None, None, None) => Ok(Vec::new()),
            (Status::Impossible, None, None, None, None) => {
                Ok(vec![searched(About::Impossible, message!("enigma-claim-no-key"))])
            }
            (
                status @ (Status::Proved | Status::Estimate),
                Some(value),
                Some(key),
                Some(Some(count @ 1..)),
                Some(keys),
            ) if status == Status::Estimate || count == 1 => {
                let machine = question.clues()?.admit(key)?;
                ensure!(*keys == question.message_keys(&machine)?, message!("fault-enigma-text"));
                ensure!(
                    *value == lengths(&machine.characteristic()),
                    message!("fault-enigma-cycles")
                );
                Ok(vec![
                    Claim::new(
                        About::Value,
                        By::Witness,
                        "keystrokes",
                        message!("enigma-claim-doubled"),
                    ),
                    searched(About::Count, message!("enigma-claim-settings", count = count)),
                ])
            }
            _ => Err(message!("fault-status")),
        }
    }
}
