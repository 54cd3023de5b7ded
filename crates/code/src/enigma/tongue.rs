//! The language models, in the forms that the search uses.
//!
//! A score is in nats: the logarithm of how much likelier a text is as language than as noise.

use super::lanes::Row;
use crate::language::{BIT, Language, Model};

/// The steps of the tables in a nat.
pub const STEPS: f32 = 8.0;
/// What the tables add to make a score positive.
const RAISED: f32 = 2.0;
/// A key that is nearly right garbles about this share of the letters.
const GARBLED: f32 = 0.15;
/// And so does a real message, with its names and slips, though less.
const ODD: f64 = 0.05;

/// One language, or an even mixture of some.
pub struct Tongue {
    /// How much more often than 1 in 26 each letter comes.
    pub odds: [f32; 26],
    pub letters: Row,
    /// For the last of three letters, of five bits each.
    pub trigrams: Box<[u8; 1 << 15]>,
}

pub fn model(name: &str) -> Model<'static> {
    match name {
        "de" => Language::German.model(),
        "army" => Language::ArmyGerman.model(),
        _ => Language::English.model(),
    }
}

/// The score of a text by the whole model.
pub fn score(model: &Model, text: &[u8]) -> f64 {
    let mut context = Default::default();
    let of = |&letter: &u8| {
        let bits = f64::from(model.unspaced.step(&mut context, letter)) / f64::from(BIT);
        (ODD + (1.0 - ODD) * 26.0 * (-bits).exp2()).ln()
    };
    text.iter().map(of).sum()
}

impl Tongue {
    /// What the tables give a letter that tells nothing.
    pub const NEUTRAL: i32 = (RAISED * STEPS) as i32;

    pub fn new(names: &[&str]) -> Self {
        let (mut odds, mut chances) = ([0.0; 26], vec![0.0; 26 * 26 * 26]);
        for model in names.iter().map(|name| model(name)) {
            let [single, double, triple] = [1, 2, 3].map(|length| model.log_probabilities(length));
            let share = |bits: f32| 26.0 * bits.exp2() / names.len() as f32;
            odds.iter_mut().zip(single).for_each(|(sum, bits)| *sum += share(bits));
            for (at, sum) in chances.iter_mut().enumerate() {
                *sum += share(triple[at] - double[at / 26]);
            }
        }
        let stepped =
            |odds: f32| (((GARBLED + (1.0 - GARBLED) * odds).ln() + RAISED) * STEPS).round() as u8;
        let mut trigrams = Box::new([0; 1 << 15]);
        for (at, &chance) in chances.iter().enumerate() {
            trigrams[(at / 676) << 10 | (at / 26 % 26) << 5 | (at % 26)] = stepped(chance);
        }
        Self { odds, letters: Row::values(|letter| stepped(odds[letter])), trigrams }
    }

    /// The sum of the table over a text.
    #[inline(always)]
    pub fn sum(&self, text: &[u8]) -> i32 {
        let (mut sum, mut grams) = (0, [0u16; 64]);
        for start in (0..text.len().saturating_sub(2)).step_by(grams.len()) {
            let count = grams.len().min(text.len() - 2 - start);
            let [a, b, c] = [0, 1, 2].map(|shift| &text[start + shift..][..count]);
            for at in 0..count {
                grams[at] = u16::from(a[at]) << 10 | u16::from(b[at]) << 5 | u16::from(c[at]);
            }
            for &gram in &grams[..count] {
                sum += i32::from(self.trigrams[usize::from(gram & 0x7fff)]);
            }
        }
        sum
    }
}
