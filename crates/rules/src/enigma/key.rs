//! Keys as people write them, whole or in part.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::machine::{FOURTH_ROTORS, REFLECTORS};
use super::{Machine, Plugs, ROTORS, UNPLUGGED, Wheel, cables, spelt};
use crate::ensure;

/// All the settings of a machine. Rotors, rings and the start read from left to right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Key {
    /// `A`, `B`, `C`, `B-thin` or `C-thin`.
    pub reflector: String,
    /// Such as `II,IV,V` or `Beta,II,IV,I`.
    pub rotors: String,
    /// Letters, or numbers from 1 to 26.
    pub rings: String,
    /// What the windows show before the first letter.
    pub start: String,
    /// Pairs such as `AV BS`.
    pub plugs: String,
}

/// The parts of a key that a search is given, written as in a [`Key`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Known {
    /// By default B, or B-thin with four rotors.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reflector: Option<String>,
    /// In their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotors: Option<String>,
    /// Or else they are any three of the first so many.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub rotors_in_box: Option<usize>,
    /// All of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rings: Option<String>,
    /// All of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    /// Some of the pairs, or else the most that there can be, as a number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plugs: Option<String>,
}

/// What [`Known`] says, in the machine's terms.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Clues {
    pub reflector: Wheel,
    pub orders: Vec<Vec<Wheel>>,
    pub rings: Option<Vec<u8>>,
    pub start: Option<Vec<u8>>,
    /// The pairs that are sure.
    pub plugs: Plugs,
    pub most_cables: usize,
}

impl Default for Key {
    /// Reflector B, rotors I, II and III, everything at A, and no plugs.
    fn default() -> Self {
        let [reflector, rotors, rings, start, plugs] =
            ["B", "I,II,III", "AAA", "AAA", ""].map(str::to_owned);
        Self { reflector, rotors, rings, start, plugs }
    }
}

impl Key {
    /// The machine, set up.
    #[doc(hidden)]
    pub fn machine(&self) -> Result<Machine, Message> {
        let rotors = rotors(&self.rotors)?;
        Ok(Machine {
            reflector: reflector(Some(&self.reflector), rotors.len())?,
            rings: positions("rings", &self.rings, rotors.len())?,
            windows: positions("start", &self.start, rotors.len())?,
            plugs: plugs(&self.plugs)?,
            rotors,
        })
    }
}

impl Machine {
    /// The key that sets it up as it stands.
    pub fn key(&self) -> Key {
        Key {
            reflector: self.reflector.name.to_owned(),
            rotors: Vec::from_iter(self.rotors.iter().map(|rotor| rotor.name)).join(","),
            rings: spelt(&self.rings),
            start: spelt(&self.windows),
            plugs: Vec::from_iter(cables(&self.plugs).map(|pair| spelt(&pair))).join(" "),
        }
    }
}

impl Known {
    /// The key with these parts. The others are as in [`Key::default`], for three rotors or four.
    pub fn completed(&self) -> Result<Key, Message> {
        let rotors = self.rotors.clone().unwrap_or(Key::default().rotors);
        let count = self::rotors(&rotors)?.len();
        let [rings, start] =
            [&self.rings, &self.start].map(|it| it.clone().unwrap_or("A".repeat(count)));
        let reflector = reflector(self.reflector.as_deref(), count)?.name.to_owned();
        let plugs = self.plugs.clone().unwrap_or_default();
        Ok(Key { reflector, rotors, rings, start, plugs }.machine()?.key())
    }

    pub(super) fn clues(&self, usual_box: usize) -> Result<Clues, Message> {
        let in_box = &ROTORS[..ensure_box(self.rotors_in_box.unwrap_or(usual_box))?];
        let mut orders = Vec::new();
        for &left in in_box {
            for &middle in in_box.iter().filter(|&&it| it != left) {
                let rights = in_box.iter().filter(|&&it| it != left && it != middle);
                orders.extend(rights.map(|&right| vec![left, middle, right]));
            }
        }
        if let Some(given) = &self.rotors {
            orders = vec![rotors(given)?];
        }
        let count = orders[0].len();
        let read = |flag, text: Option<&str>| text.map(|it| positions(flag, it, count)).transpose();
        let pairs = self.plugs.as_deref().unwrap_or_default();
        let most = pairs.trim().parse().ok();
        Ok(Clues {
            reflector: reflector(self.reflector.as_deref(), count)?,
            orders,
            rings: read("rings", self.rings.as_deref())?,
            start: read("start", self.start.as_deref())?,
            plugs: if most.is_some() { UNPLUGGED } else { plugs(pairs)? },
            most_cables: ensure_cables(most.unwrap_or(13))?,
        })
    }
}

impl Clues {
    /// The key's machine, if it agrees with them all.
    pub(super) fn admit(&self, key: &Key) -> Result<Machine, Message> {
        let machine = key.machine()?;
        let agrees = machine.reflector == self.reflector
            && self.orders.contains(&machine.rotors)
            && self.rings.iter().all(|rings| *rings == machine.rings)
            && self.start.iter().all(|start| *start == machine.windows)
            && cables(&self.plugs).all(|[a, b]| machine.plugs[usize::from(a)] == b)
            && cables(&machine.plugs).count() <= self.most_cables;
        ensure!(agrees, message!("fault-enigma-known"));
        Ok(machine)
    }
}

pub(super) fn ensure_box(rotors: usize) -> Result<usize, Message> {
    ensure!((3..=ROTORS.len()).contains(&rotors), message!("enigma-bad-box"));
    Ok(rotors)
}

pub(super) fn ensure_cables(cables: usize) -> Result<usize, Message> {
    ensure!(cables <= 13, message!("enigma-too-many-plugs"));
    Ok(cables)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it.is_whitespace() || ",;-–./".contains(it)).filter(|it| !it.is_empty())
}

fn rotors(text: &str) -> Result<Vec<Wheel>, Message> {
    let rotor = |word: &str| {
        let by_number = word.parse().ok().and_then(|it: usize| ROTORS.get(it.wrapping_sub(1)));
        let name = word.replace('β', "Beta").replace('γ', "Gamma");
        let named =
            ROTORS.iter().chain(&FOURTH_ROTORS).find(|it| it.name.eq_ignore_ascii_case(&name));
        named.or(by_number).copied().ok_or_else(|| message!("enigma-unknown-rotor", text = word))
    };
    let rotors: Vec<Wheel> = words(text).map(rotor).collect::<Result<_, _>>()?;
    ensure!(matches!(rotors.len(), 3 | 4), message!("enigma-rotor-count", count = rotors.len()));
    for (at, rotor) in rotors.iter().enumerate() {
        ensure!(!rotors[..at].contains(rotor), message!("enigma-rotor-twice", name = rotor.name));
        let is_fourth = at + 4 == rotors.len();
        ensure!(FOURTH_ROTORS.contains(rotor) == is_fourth, message!("enigma-fourth-rotor"));
    }
    Ok(rotors)
}

fn reflector(text: Option<&str>, rotors: usize) -> Result<Wheel, Message> {
    let text = text.unwrap_or(if rotors == 4 { "B-thin" } else { "B" });
    // Cyrillic look-alikes read as Latin.
    let bare = |name: &str| {
        let name = name.to_uppercase().replace('А', "A").replace('В', "B").replace('С', "C");
        name.replace("UKW", "").replace(['-', '_', ' '], "")
    };
    let named = REFLECTORS.iter().find(|it| bare(it.name) == bare(text));
    let reflector = named.ok_or_else(|| message!("enigma-unknown-reflector", text = text))?;
    ensure!(reflector.name.ends_with("thin") == (rotors == 4), message!("enigma-thin-reflector"));
    Ok(*reflector)
}

/// Letters, together or apart, or numbers from 1.
fn numbered(text: &str) -> Option<Vec<u8>> {
    let mut letters = Vec::new();
    for word in words(text) {
        match word.parse::<u8>() {
            Ok(number @ 1..=26) => letters.push(number - 1),
            _ if word.bytes().all(|it| it.is_ascii_alphabetic()) => {
                letters.extend(word.bytes().map(|it| it.to_ascii_uppercase() - b'A'));
            }
            _ => return None,
        }
    }
    Some(letters)
}

fn positions(flag: &str, text: &str, count: usize) -> Result<Vec<u8>, Message> {
    let fault = || message!("enigma-bad-positions", flag = flag, text = text, count = count);
    numbered(text).filter(|letters| letters.len() == count).ok_or_else(fault)
}

fn plugs(text: &str) -> Result<Plugs, Message> {
    let is_paired = words(text).all(|it| it.len() == 1 || it.len() % 2 == 0);
    let letters = numbered(text).filter(|letters| is_paired && letters.len() % 2 == 0);
    let letters = letters.ok_or_else(|| message!("enigma-bad-plugs", text = text))?;
    let mut plugs = UNPLUGGED;
    for (at, &letter) in letters.iter().enumerate() {
        let twice = message!("enigma-plugged-twice", letter = spelt(&[letter]));
        ensure!(!letters[..at].contains(&letter), twice);
        plugs[usize::from(letter)] = letters[at ^ 1];
    }
    Ok(plugs)
}
