//! What a language's text looks like: the chance of each letter, given those before it.
//!
//! A model is read in place, from the program's own image, so only the pages in use are ever
//! loaded. Letters are numbered from 0 in the order of the alphabet.
//!
//! ```
//! use igolka_code::language::Language;
//!
//! let trigrams = Language::English.model().log_probabilities(3);
//! let of = |gram: &[u8]| trigrams[gram.iter().fold(0, |n, c| n * 26 + usize::from(c - b'A'))];
//! assert!(of(b"THE") > of(b"TEH"));
//! ```

pub mod army;
mod grams;
mod learn;
mod script;
mod table;
#[cfg(test)]
mod tests;

pub use grams::{Context, Grams};
pub use learn::{Plan, learn};
pub use script::Script;
pub use table::Table;

/// A cost is minus the logarithm of a chance. This much of it halves the chance.
pub const BIT: i32 = 8;
const SIGNATURE: &str = "igolka language model 1";

/// The models that are built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// A to Z.
    English,
    /// 32 letters, with Ё read as Е.
    Russian,
    /// A to Z, with umlauts and ß spelt out.
    German,
    /// German as [operators](army) keyed it. It knows no spaces, and grams of four letters at most.
    ArmyGerman,
}

impl Language {
    /// Its model. This reads a few lines of a heading and nothing more.
    #[inline(never)]
    pub fn model(self) -> Model<'static> {
        let bytes: &[u8] = match self {
            Self::English => include_bytes!("../../models/en.model"),
            Self::Russian => include_bytes!("../../models/ru.model"),
            Self::German => include_bytes!("../../models/de.model"),
            Self::ArmyGerman => include_bytes!("../../models/de-army.model"),
        };
        Model::read(bytes).expect("a test reads each model that is built in")
    }
}

/// The statistics of one language.
#[derive(Clone)]
pub struct Model<'a> {
    /// Such as `en`.
    pub name: &'a str,
    /// Its letters.
    pub script: Script,
    /// Text with nothing between its words.
    pub unspaced: Grams<'a>,
    /// Text with [`Script::space`] between its words.
    pub spaced: Grams<'a>,
}

impl<'a> Model<'a> {
    /// Reads what [`learn`] wrote: five lines of text, and then the two sets of grams.
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let mut parts = bytes.splitn(6, |&byte| byte == b'\n');
        let mut line = || str::from_utf8(parts.next()?).ok();
        line().filter(|&signature| signature == SIGNATURE)?;
        let (name, script) = (line()?, Script::new(line()?, line()?)?);
        let split = line()?.trim().parse().ok()?;
        let (unspaced, spaced) = parts.next()?.split_at_checked(split)?;
        let size = script.size();
        let (unspaced, spaced) = (Grams::new(unspaced, size)?, Grams::new(spaced, size + 1)?);
        Some(Self { name, script, unspaced, spaced })
    }

    /// The base-2 logarithm of the chance of each gram of `length` letters, from 1 to 5, in unspaced
    /// text. A gram's place is its letters read as a number, the first the most significant.
    pub fn log_probabilities(&self, length: usize) -> Vec<f32> {
        (1..=length).fold(vec![0.0], |shorter, length| {
            let costs = Table::new(&self.unspaced, length).flattened();
            let rows = shorter.iter().zip(costs.chunks(self.script.size()));
            let extend = |head: f32, cost: u8| head - f32::from(cost) / BIT as f32;
            rows.flat_map(|(&head, row)| row.iter().map(move |&cost| extend(head, cost))).collect()
        })
    }
}
