//! Annealing on substitution keys, with only the grams that a change touches scored again.
//!
//! Each gram of the plaintext is kept as one number, in which each letter has a weight by its place.
//! If a symbol's letter changes by `d`, the number changes by `d` times the sum of the weights of that
//! symbol's places in the gram. A swap changes one symbol by `d` and the other by `-d`. So each pair of
//! symbols has a fixed list of grams and weights, and a swap is tried without writing anything.

use std::ops::Range;

use fastrand::Rng;

use crate::language::{BIT, Table};

/// A gram's number is its context's, shifted by this, plus its last letter.
const LAST_BITS: u32 = 6;

/// A gram, and the weight of a symbol in it.
pub type Touch = (u32, i32);

/// A text in symbols, of which some may stand for known letters.
pub struct Grams<'a> {
    table: &'a Table,
    /// Each gram's number, if all unknown letters were the first of the table.
    bases: Vec<i32>,
    /// For each symbol, in the order of the text.
    touches: Vec<Vec<Touch>>,
}

/// What stands in one place of a text.
#[derive(Clone, Copy)]
pub enum Sign {
    Symbol(usize),
    /// A symbol of the table.
    Known(usize),
}

/// The grams of one plaintext.
#[derive(Clone)]
pub struct Scored {
    /// Each gram's number and cost.
    grams: Vec<(i32, i32)>,
    pub cost: i32,
}

impl<'a> Grams<'a> {
    /// `length` is that of the table's grams. Its blank goes before the text.
    pub fn new(table: &'a Table, length: usize, text: &[Sign], symbols: usize) -> Self {
        let size = table.symbols() as i32;
        let weight = |back: u32| if back == 0 { 1 } else { size.pow(back - 1) << LAST_BITS };
        let (mut bases, mut touches) = (vec![0; text.len()], vec![Vec::<Touch>::new(); symbols]);
        for (gram, base) in bases.iter_mut().enumerate() {
            for (back, weight) in (0..length).map(|back| (back, weight(back as u32))) {
                match gram.checked_sub(back).map(|at| text[at]) {
                    None => *base += (size - 1) * weight,
                    Some(Sign::Known(letter)) => *base += letter as i32 * weight,
                    Some(Sign::Symbol(symbol)) => match touches[symbol].last_mut() {
                        Some(touch) if touch.0 == gram as u32 => touch.1 += weight,
                        _ => touches[symbol].push((gram as u32, weight)),
                    },
                }
            }
        }
        Self { table, bases, touches }
    }

    pub fn touches(&self, symbol: usize) -> &[Touch] {
        &self.touches[symbol]
    }

    #[inline]
    fn cost(&self, number: i32) -> i32 {
        let number = number as u32 as usize;
        self.table.cost(number >> LAST_BITS, number & ((1 << LAST_BITS) - 1)).into()
    }

    /// With each symbol as that symbol of the table.
    pub fn score(&self, letters: impl Iterator<Item = i32>) -> Scored {
        let mut grams = Vec::from_iter(self.bases.iter().map(|&base| (base, 0)));
        for (touches, letter) in self.touches.iter().zip(letters) {
            touches.iter().for_each(|&(gram, weight)| grams[gram as usize].0 += letter * weight);
        }
        grams.iter_mut().for_each(|gram| gram.1 = self.cost(gram.0));
        Scored { cost: grams.iter().map(|gram| gram.1).sum(), grams }
    }

    /// What it would add to the cost if the letter that touches these grams changed by `step`.
    #[inline]
    pub fn change(&self, scored: &Scored, touches: &[Touch], step: i32) -> i32 {
        let change = |&(gram, weight): &Touch| {
            let (number, cost) = scored.grams[gram as usize];
            self.cost(number + step * weight) - cost
        };
        touches.iter().map(change).sum()
    }

    pub fn apply(&self, scored: &mut Scored, touches: &[Touch], step: i32) {
        for &(gram, weight) in touches {
            let (number, cost) = &mut scored.grams[gram as usize];
            *number += step * weight;
            scored.cost -= *cost;
            *cost = self.cost(*number);
            scored.cost += *cost;
        }
    }
}

/// Two symbols of one alphabet, and their grams: with the first's weight less the second's.
struct Pair {
    symbols: [usize; 2],
    touches: Range<usize>,
    /// How many more times the first occurs.
    surplus: i32,
}

/// Keys that give each symbol of an alphabet a letter of its own. Several alphabets lie end to end.
pub struct Swaps<'a> {
    grams: Grams<'a>,
    /// Each letter's symbol in the table, and its toll.
    letters: Vec<(i32, i32)>,
    counts: Vec<i32>,
    pairs: Vec<Pair>,
    touches: Vec<Touch>,
}

impl<'a> Swaps<'a> {
    pub fn new(grams: Grams<'a>, letters: Vec<(i32, i32)>, counts: Vec<i32>) -> Self {
        let (mut pairs, mut touches) = (Vec::new(), Vec::new());
        for b in 0..counts.len() {
            for a in (b - b % letters.len()..b).filter(|&a| counts[a] + counts[b] > 0) {
                let start = touches.len();
                let mut others = grams.touches[b].iter().map(|it| (it.0, -it.1)).peekable();
                for &(gram, weight) in &grams.touches[a] {
                    touches.extend(std::iter::from_fn(|| others.next_if(|other| other.0 < gram)));
                    let shared = others.next_if(|other| other.0 == gram).map_or(0, |other| other.1);
                    touches.push((gram, weight + shared));
                }
                touches.extend(others);
                let surplus = counts[a] - counts[b];
                pairs.push(Pair { symbols: [a, b], touches: start..touches.len(), surplus });
            }
        }
        Self { grams, letters, counts, pairs, touches }
    }

    pub fn counts(&self) -> &[i32] {
        &self.counts
    }

    pub fn score(&self, key: &[u8]) -> Scored {
        let letters = key.iter().map(|&letter| self.letters[usize::from(letter)]);
        let mut scored = self.grams.score(letters.clone().map(|letter| letter.0));
        scored.cost +=
            letters.zip(&self.counts).map(|(letter, count)| letter.1 * count).sum::<i32>();
        scored
    }

    fn free_pairs(&self, pinned: &[bool]) -> impl Iterator<Item = &Pair> {
        self.pairs.iter().filter(|pair| !pinned[pair.symbols[0]] && !pinned[pair.symbols[1]])
    }

    /// The step of the first symbol's letter, and the change in tolls.
    #[inline]
    fn steps(&self, key: &[u8], pair: &Pair) -> (i32, i32) {
        let [a, b] = pair.symbols.map(|symbol| self.letters[usize::from(key[symbol])]);
        (b.0 - a.0, (b.1 - a.1) * pair.surplus)
    }

    /// Each swap, after what it would add to the cost.
    pub fn changes(&self, key: &[u8], pinned: &[bool]) -> Vec<(i32, [usize; 2])> {
        let scored = self.score(key);
        let change = |pair: &Pair| {
            let (step, toll) = self.steps(key, pair);
            let touches = &self.touches[pair.touches.clone()];
            (self.grams.change(&scored, touches, step) + toll, pair.symbols)
        };
        self.free_pairs(pinned).map(change).collect()
    }

    /// Tries every swap once at each heat, in bits. Returns the best key on the way, and its cost.
    pub fn anneal(
        &self,
        mut key: Vec<u8>,
        pinned: &[bool],
        heats: impl Iterator<Item = f32>,
        rng: &mut Rng,
    ) -> (i32, Vec<u8>) {
        let mut pairs = Vec::from_iter(self.free_pairs(pinned));
        rng.shuffle(&mut pairs);
        let lucks: [f32; 256] = std::array::from_fn(|at| -((at as f32 + 0.5) / 256.0).log2());
        let mut scored = self.score(&key);
        let mut best = (scored.cost, key.clone());
        for heat in heats {
            for pair in &pairs {
                let slack = (lucks[usize::from(rng.u8(..))] * heat * BIT as f32) as i32;
                let ((step, toll), touches) =
                    (self.steps(&key, pair), &self.touches[pair.touches.clone()]);
                // Most swaps are so bad that their first grams tell.
                let (head, tail) = touches.split_at(touches.len().min(24 + touches.len() / 8));
                let change = toll + self.grams.change(&scored, head, step);
                if change > slack + 16 * BIT
                    || change + self.grams.change(&scored, tail, step) > slack
                {
                    continue;
                }
                self.grams.apply(&mut scored, touches, step);
                scored.cost += toll;
                key.swap(pair.symbols[0], pair.symbols[1]);
                if scored.cost < best.0 {
                    best.0 = scored.cost;
                    best.1.copy_from_slice(&key);
                }
            }
        }
        best
    }
}
