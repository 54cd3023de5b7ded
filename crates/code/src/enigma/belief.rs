//! The second sieve: the chance of every pair, improved in turns.
//!
//! A climb from a wrong plugboard has almost no slope to follow, since a letter comes out right only
//! if two plugs are. Chances keep all plugboards in play. They say how common each letter looks as it
//! leaves the rotors; that weighs the votes for each pair; and the votes give new chances, scaled so
//! that each letter has one partner (Sinkhorn). This is a mean-field form of belief propagation.

use fearless_simd::{Simd, prelude::*, u8x32};
use igolka_rules::enigma::{Clues, Plugs, UNPLUGGED, cables};

use super::lanes::{Row, add_up};
use super::screen::{Sorted, VOTE};
use super::tongue::Tongue;

/// Weights and chances are bytes of at most `TOP`, so that `CHUNK` of them have a sum that fits one.
const TOP: f32 = 31.0;
const CHUNK: usize = 8;
/// The steps of a weight in a nat, and the weight of a letter of average frequency.
const STEPS: f32 = 10.0;
const NEUTRAL: f32 = 15.0;
/// The share of the letters that a setting may garble.
const GARBLED: f32 = 0.25;
/// How far the letters' counts are trusted, since the chances that gave them flatter them.
const TRUST: f32 = 0.6;
/// The head start of the guess that a letter is plugged to the commonest one, in nats.
const HEAD_START: f32 = 3.0;
const RULED_OUT: f32 = -200.0;

/// A number for each letter. Those in the spare lanes mean nothing.
type Numbers = [f32; 32];

/// What does not change from one setting to the next.
pub struct Prior {
    odds: Numbers,
    logs: Numbers,
    /// The logarithm of each pair's odds.
    pairs: [Numbers; 26],
}

pub struct Belief {
    /// The guess at the plaintext's commonest letter and its partner, until the first turn is over.
    guess: Option<[usize; 2]>,
    weights: Row,
    /// How much more often than average each letter leaves the rotors.
    surplus: Numbers,
    /// The odds of the pairs, with 0 on the diagonal; and of the letters without a cable.
    odds: [Numbers; 26],
    alone: Numbers,
    /// The chance of a pair is its odds, times the scale of the one and the share of the other.
    scales: Numbers,
    shares: Numbers,
}

impl Prior {
    pub fn new(tongue: &Tongue, clues: &Clues) -> Self {
        let odds =
            numbers(|it| tongue.odds.get(it).map_or(1.0, |it| GARBLED + (1.0 - GARBLED) * it));
        let paired = clues.most_cables.clamp(1, 10) as f32 / 13.0;
        let alone = ((1.0 - paired) * 25.0 / paired).ln();
        let partner = |letter: usize| clues.plugs.get(letter).map_or(letter, |&it| it.into());
        let of = |a: usize, b: usize| match (partner(a) == b, partner(a) == a && partner(b) == b) {
            (true, true) => alone,
            (false, false) => RULED_OUT,
            _ => 0.0,
        };
        let row = |a| numbers(|b| of(a, b));
        Self { odds, logs: odds.map(f32::ln), pairs: std::array::from_fn(row) }
    }
}

#[inline(always)]
fn numbers(of: impl Fn(usize) -> f32) -> Numbers {
    let mut numbers = [0.0; 32];
    for (at, number) in numbers.iter_mut().enumerate() {
        *number = of(at);
    }
    numbers
}

/// Adding this leaves a number, rounded, in the low bits of the sum.
const ROUNDING: f32 = (3 << 22) as f32;

/// Within 6%, from the bits of a float (Schraudolph).
#[inline(always)]
fn rough_exp(power: f32) -> f32 {
    let steps = power.clamp(-30.0, 40.0) * (256.0 * std::f32::consts::LOG2_E);
    f32::from_bits((steps + (ROUNDING + 127.0 * 256.0)).to_bits() << 15)
}

#[inline(always)]
fn rough_ln(number: f32) -> f32 {
    (number.to_bits() as i32 - (127 << 23) + 400_000) as f32
        * (std::f32::consts::LN_2 / (1 << 23) as f32)
}

#[inline(always)]
fn bytes(numbers: Numbers) -> Row {
    let mut row = Row::default();
    for (byte, number) in row.0.iter_mut().zip(numbers) {
        *byte = (number.clamp(0.0, TOP) + ROUNDING).to_bits() as u8;
    }
    row
}

/// Adds what the table has for the letter in each lane of each row.
#[inline(always)]
fn look_up<S: Simd>(simd: S, table: &Row, rows: &[Row], sums: &mut [u16; 32]) {
    let table = table.lanes(simd);
    for chunk in rows.chunks(CHUNK) {
        let mut sum = u8x32::splat(simd, 0);
        for row in chunk {
            sum += table.swizzle_dyn(row.lanes(simd));
        }
        add_up(sums, sum);
    }
}

#[inline(always)]
fn mean(sums: &[u16; 32]) -> f32 {
    sums[..26].iter().map(|&it| u32::from(it)).sum::<u32>() as f32 / 26.0
}

impl Belief {
    pub fn new() -> Self {
        let [surplus, alone, scales, shares] = [[0.0; 32]; 4];
        let (guess, weights, odds) = (None, Row::default(), [[0.0; 32]; 26]);
        Self { guess, weights, surplus, odds, alone, scales, shares }
    }

    /// Begins anew, from the guess that this letter is plugged to the plaintext's commonest.
    #[inline(always)]
    pub fn guess(&mut self, letter: usize, commonest: u8) {
        self.guess = Some([usize::from(commonest - b'A'), letter]);
        (self.weights, self.surplus) = (Row::default(), [0.0; 32]);
        self.weights.0[letter] = (VOTE.ln() * STEPS) as u8;
    }

    /// For each letter, the sum over its partners of their odds times these numbers.
    #[inline(always)]
    fn over_partners(&self, of: &Numbers, own: &Numbers) -> Numbers {
        let mut sums = numbers(|it| self.alone[it] * own[it]);
        for (row, factor) in self.odds.iter().zip(of) {
            for at in 0..32 {
                sums[at] += row[at] * factor;
            }
        }
        sums
    }

    /// For each letter, the expected value of its partner.
    #[inline(always)]
    fn expected(&self, values: &Numbers) -> Numbers {
        let sums = self.over_partners(&numbers(|it| self.scales[it] * values[it]), values);
        numbers(|it| sums[it] * self.shares[it])
    }

    #[inline(always)]
    fn weigh_pairs<S: Simd>(&mut self, simd: S, prior: &Prior, sorted: &Sorted, rows: &[Row]) {
        let (mut halves, mut turned) = ([[0.0; 32]; 26], [[0.0; 32]; 26]);
        let usual = self.weights.0[..26].iter().map(|&it| u32::from(it)).sum::<u32>() as f32 / 26.0;
        for (letter, group) in sorted.groups.iter().enumerate() {
            let mut votes = [0; 32];
            look_up(simd, &self.weights, &rows[group.clone()], &mut votes);
            let (usual, surplus) = (usual * group.len() as f32, TRUST * self.surplus[letter]);
            halves[letter] = numbers(|it| {
                (f32::from(votes[it]) - usual) * (1.0 / STEPS)
                    + surplus * prior.logs[it]
                    + prior.pairs[letter][it]
            });
        }
        if let Some([commonest, partner]) = self.guess {
            halves[partner][commonest] += HEAD_START;
        }
        for (a, row) in turned.iter_mut().enumerate() {
            for b in 0..26 {
                row[b] = halves[b][a];
            }
            self.alone[a] = row[a];
            row[a] = RULED_OUT;
        }
        self.alone = numbers(|it| rough_exp(self.alone[it]));
        for (a, row) in self.odds.iter_mut().enumerate() {
            *row = numbers(|b| rough_exp(halves[a][b] + turned[a][b]));
        }
    }

    /// Improves the chances, and returns the score that they expect of the single letters.
    #[inline(always)]
    pub fn turn<S: Simd>(&mut self, simd: S, prior: &Prior, sorted: &Sorted, rows: &[Row]) -> f32 {
        self.weigh_pairs(simd, prior, sorted, rows);
        self.scales = [1.0; 32];
        for round in 0..3 {
            let sums = self.over_partners(&self.scales, &[1.0; 32]);
            self.shares = numbers(|it| 1.0 / sums[it]);
            if round < 2 {
                self.scales = numbers(|it| (self.scales[it] * self.shares[it]).sqrt());
            }
        }
        // A row is its own inverse, so looking the chances up in it counts the letters that leave.
        let mut counts = [0; 32];
        for (letter, group) in sorted.groups.iter().enumerate() {
            let share = TOP * self.shares[letter];
            let mut chances = bytes(numbers(|it| self.odds[letter][it] * self.scales[it] * share));
            chances.0[letter] = (self.alone[letter] * share + 0.5) as u8;
            look_up(simd, &chances, &rows[group.clone()], &mut counts);
        }
        let (usual, each) = (mean(&counts).max(1.0), rows.len() as f32 / 26.0);
        let relative = numbers(|it| f32::from(counts[it]) / usual);
        self.surplus = numbers(|it| (relative[it] - 1.0) * each);
        // At first the counts say more than the chances, which have not yet heard of them.
        let odds = match self.guess.take() {
            Some(_) => numbers(|it| 0.1 + 0.9 * relative[it]),
            None => self.expected(&prior.odds),
        };
        self.weights = bytes(numbers(|it| NEUTRAL + STEPS * rough_ln(odds[it])));
        let logs = self.expected(&prior.logs);
        (0..26).map(|it| relative[it] * logs[it]).sum::<f32>() * each
    }

    /// The likeliest pairs, beside those that are sure.
    pub fn plugs(&self, clues: &Clues) -> Plugs {
        let chance = |a: usize, b: usize| self.odds[a][b] * self.scales[b] * self.shares[a];
        let pairs = (0..26).flat_map(|b| (0..b).map(move |a| (a, b)));
        let weighed = pairs.map(|(a, b)| (chance(a, b) + chance(b, a), a, b));
        let mut likely = Vec::from_iter(weighed.filter(|it| it.0 > 0.5));
        likely.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut plugs = clues.plugs;
        for (_, a, b) in likely {
            let has_room = cables(&plugs).count() < clues.most_cables;
            if has_room && plugs[a] == UNPLUGGED[a] && plugs[b] == UNPLUGGED[b] {
                plugs.swap(a, b);
            }
        }
        plugs
    }
}
