//! Nomenclators: several symbols for a letter, nulls, and symbols for common words.
//!
//! Left to itself, a key would turn every symbol into E or T. But the more of the cryptogram one letter
//! takes, the more bits it needs to say which of that letter's symbols stands in each place. That
//! entropy is added to the plaintext's cost. Each symbol in turn then draws a letter by the chances
//! that those costs give it (the heat bath). Nulls and words change the text's length, so they are
//! tried by scoring it afresh.

use std::sync::OnceLock;

use fastrand::Rng;
use igolka_engines::Budget;
use igolka_rules::cipher::Kind;

use super::attack::{Attack, GLANCE, climb, finalists};
use super::puzzle::{Candidate, Hint, Puzzle, choice_bits};
use super::reader;
use super::substitution::restarts;
use super::swaps::{Grams, Sign};
use crate::language::BIT;

const SAMPLE: usize = 1500;
const WHOLE: usize = 10_000;
const COMMON_WORDS: usize = 100;
const GRAM: usize = 4;
const SWEEPS: usize = 150;
/// The first and the last heat of a run, in bits, where a symbol occurs eight times.
const HEATS: [f64; 2] = [4.0, 1.5];
/// The bits of a symbol's entry in the key, and what a null and a word take beyond that.
const ENTRY_BITS: f64 = 5.5;
const NULL_BITS: f64 = 8.0;
const WORD_BITS: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Meaning {
    Letter(u8),
    Word(u8),
    Null,
}

pub struct Homophones<'a> {
    puzzle: &'a Puzzle<'a>,
    /// The letters that the model knows for themselves.
    choices: Vec<u8>,
    words: OnceLock<Vec<Vec<u8>>>,
}

/// The start of the cryptogram, and what may change in its key.
struct Stretch<'a> {
    text: &'a [usize],
    counts: Vec<usize>,
    /// The symbols that occur and are not pinned.
    free: Vec<usize>,
}

/// The sum of the entropies of some counts is that of their total, less theirs by this.
fn spread(count: usize) -> f64 {
    count as f64 * (count.max(1) as f64).log2()
}

impl<'a> Homophones<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>) -> Self {
        let choices =
            (0..).zip(&puzzle.letters).filter(|it| it.1.toll == 0).map(|it| it.0).collect();
        Self { puzzle, choices, words: OnceLock::new() }
    }

    fn words(&self) -> &[Vec<u8>] {
        let model = &self.puzzle.tongue.model;
        let letter =
            |&it: &u8| self.puzzle.alphabet.number(model.script.letters()[usize::from(it)]);
        let spelt = |word: &Vec<u8>| word.iter().filter_map(letter).map(|it| it as u8).collect();
        self.words
            .get_or_init(|| reader::common_words(model, COMMON_WORDS).iter().map(spelt).collect())
    }

    fn letters<'k>(&'k self, meaning: &'k Meaning) -> &'k [u8] {
        match meaning {
            Meaning::Letter(letter) => std::slice::from_ref(letter),
            Meaning::Word(word) => &self.words()[usize::from(*word)],
            Meaning::Null => &[],
        }
    }

    fn plain<'k>(&'k self, text: &'k [usize], key: &'k [Meaning]) -> impl Iterator<Item = u8> + 'k {
        text.iter().flat_map(|&symbol| self.letters(&key[symbol])).copied()
    }

    fn known(&self, hints: &[Hint]) -> Option<Vec<Option<u8>>> {
        let mut known = vec![None; self.puzzle.symbols.names.len()];
        let fits =
            |&(at, letter): &Hint| *known[self.puzzle.text()[at]].get_or_insert(letter) == letter;
        hints.iter().all(fits).then_some(known)
    }

    fn stretch(&self, length: usize, known: &[Option<u8>]) -> Stretch<'a> {
        let text = &self.puzzle.text()[..length.min(self.puzzle.text().len())];
        let mut counts = vec![0; known.len()];
        text.iter().for_each(|&symbol| counts[symbol] += 1);
        let free = (0..known.len()).filter(|&it| counts[it] > 0 && known[it].is_none()).collect();
        Stretch { text, counts, free }
    }

    /// The bits of the key, and of the choices among its symbols.
    fn key_bits(stretch: &Stretch, key: &[Meaning]) -> f64 {
        let mut entries = Vec::from_iter(key.iter().zip(&stretch.counts).filter(|it| *it.1 > 0));
        entries.sort_unstable();
        let class = |class: &[(&Meaning, &usize)]| {
            let total = class.iter().map(|it| it.1).sum();
            let (each, once) = match class[0].0 {
                Meaning::Letter(_) => (0.0, 0.0),
                Meaning::Word(_) => (WORD_BITS, 0.0),
                Meaning::Null => (NULL_BITS, choice_bits(total, stretch.text.len())),
            };
            once + spread(total)
                + class.iter().map(|it| ENTRY_BITS + each - spread(*it.1)).sum::<f64>()
        };
        entries.chunk_by(|a, b| a.0 == b.0).map(class).sum()
    }

    fn cost(&self, stretch: &Stretch, key: &[Meaning]) -> i32 {
        let key_cost = Self::key_bits(stretch, key) * f64::from(BIT);
        self.puzzle.rough_cost(self.plain(stretch.text, key)) + key_cost as i32
    }

    /// At each heat, lets each symbol that stands for a letter draw another. Returns what each such
    /// change would have added to the cost in the last sweep.
    fn bathe(
        &self,
        stretch: &Stretch,
        key: &mut [Meaning],
        heats: impl Iterator<Item = f64>,
        rng: &mut Rng,
    ) -> Vec<(i32, (usize, u8))> {
        let table = self.puzzle.tongue.table(false, GRAM);
        let places = self.puzzle.places_in(table);
        let place = |letter: u8| places[usize::from(letter)] as i32;
        let (mut signs, mut totals) = (Vec::new(), vec![0; self.puzzle.size()]);
        for &symbol in stretch.text {
            match key[symbol] {
                Meaning::Letter(letter) => {
                    signs.push(Sign::Symbol(symbol));
                    totals[usize::from(letter)] += 1;
                }
                other => signs
                    .extend(self.letters(&other).iter().map(|&it| Sign::Known(place(it) as usize))),
            }
        }
        let grams = Grams::new(table, GRAM, &signs, key.len());
        let mut scored =
            grams.score(key.iter().map(|it| self.letters(it).first().map_or(0, |&it| place(it))));
        let spreads =
            Vec::from_iter((0..=stretch.text.len()).map(|it| spread(it) * f64::from(BIT)));
        let lucks: [f64; 256] =
            std::array::from_fn(|at| (-((at as f64 + 0.5) / 256.0).ln()).log2());
        let mut changes = Vec::new();
        for heat in heats {
            changes.clear();
            for &symbol in &stretch.free {
                let Meaning::Letter(old) = key[symbol] else { continue };
                let (count, touches) = (stretch.counts[symbol], grams.touches(symbol));
                totals[usize::from(old)] -= count;
                let entropy = |it: u8| {
                    spreads[totals[usize::from(it)] + count] - spreads[totals[usize::from(it)]]
                };
                let mut best = (f64::MAX, old);
                for &letter in &self.choices {
                    let text = grams.change(&scored, touches, place(letter) - place(old));
                    let change = f64::from(text) + entropy(letter) - entropy(old);
                    changes.push((change as i32, (symbol, letter)));
                    // The least of costs with Gumbel's noise is a draw by their chances.
                    let drawn = change + heat * f64::from(BIT) * lucks[usize::from(rng.u8(..))];
                    best = if drawn < best.0 { (drawn, letter) } else { best };
                }
                grams.apply(&mut scored, touches, place(best.1) - place(old));
                totals[usize::from(best.1)] += count;
                key[symbol] = Meaning::Letter(best.1);
            }
        }
        changes
    }

    /// Makes the one change to or from these meanings that gains the most. Says if there was one.
    fn recast(&self, stretch: &Stretch, key: &mut [Meaning], others: &[Meaning]) -> bool {
        // Nulls and words would move a crib from its place.
        if self.puzzle.question.at.is_some() {
            return false;
        }
        let is_odd = |symbol: usize| !matches!(key[symbol], Meaning::Letter(_));
        let odd: usize = (0..key.len()).filter(|&it| is_odd(it)).map(|it| stretch.counts[it]).sum();
        let mut trials = Vec::new();
        for &symbol in &stretch.free {
            if is_odd(symbol) {
                trials.extend(self.choices.iter().map(|&letter| (symbol, Meaning::Letter(letter))));
            }
            if is_odd(symbol) || 4 * (odd + stretch.counts[symbol]) <= stretch.text.len() {
                trials.extend(others.iter().map(|&other| (symbol, other)));
            }
        }
        let now = self.cost(stretch, key);
        let tried = |(symbol, meaning): (usize, Meaning)| {
            let old = std::mem::replace(&mut key[symbol], meaning);
            let cost = self.cost(stretch, key);
            key[symbol] = old;
            (cost, symbol, meaning)
        };
        let best = trials.into_iter().map(tried).min().filter(|best| best.0 < now);
        best.map(|(_, symbol, meaning)| key[symbol] = meaning).is_some()
    }

    fn anneal(
        &self,
        stretch: &Stretch,
        known: &[Option<u8>],
        seed: u64,
        budget: &Budget,
    ) -> (i32, Vec<Meaning>) {
        let mut rng = Rng::with_seed(seed);
        let mut any = || self.choices[rng.usize(..self.choices.len())];
        let mut key =
            Vec::from_iter(known.iter().map(|it| Meaning::Letter(it.unwrap_or_else(&mut any))));
        let each = stretch.text.len() as f64 / stretch.free.len().max(1) as f64;
        let [hot, cold] = HEATS.map(|heat| heat * (each / 8.0).powf(0.6));
        let heats = (0..SWEEPS).map(|sweep| hot + (cold - hot) * sweep as f64 / SWEEPS as f64);
        let heats = heats.take_while(|_| budget.check().is_ok()).chain([0.0; 2]);
        self.bathe(stretch, &mut key, heats, &mut rng);
        for _ in 0..stretch.free.len() / 3 {
            if budget.check().is_err() || !self.recast(stretch, &mut key, &[Meaning::Null]) {
                break;
            }
            self.bathe(stretch, &mut key, [1.5 * cold, cold, cold, 0.0].into_iter(), &mut rng);
        }
        (self.cost(stretch, &key), key)
    }

    fn read(&self, judged: &Stretch, key: &[Meaning]) -> Candidate<'a> {
        let mut entries = Vec::from_iter(key.iter().zip(&self.puzzle.symbols.names));
        entries.sort_unstable();
        let line = |class: &[(&Meaning, &String)]| {
            let plain =
                self.puzzle.alphabet.spell(self.letters(class[0].0).iter().map(|&it| it.into()));
            let symbols = Vec::from_iter(class.iter().map(|it| it.1.as_str())).join(" ");
            format!("{} {symbols}\n", if plain.is_empty() { "_" } else { &plain })
        };
        let name = entries.chunk_by(|a, b| a.0 == b.0).map(line).collect();
        let plain = Vec::from_iter(self.plain(judged.text, key));
        self.puzzle.judge(Kind::Nomenclator, name, Self::key_bits(judged, key), &plain)
    }
}

impl<'a> Attack<'a> for Homophones<'a> {
    fn allows(&self, hints: &[Hint]) -> bool {
        self.known(hints).is_some()
    }

    fn run(&self, hints: &[Hint], effort: usize, budget: &Budget) -> Vec<Candidate<'a>> {
        let Some(known) = self.known(hints) else { return Vec::new() };
        let [sample, judged, whole] =
            [SAMPLE, self.puzzle.judged().len(), WHOLE].map(|length| self.stretch(length, &known));
        let keys = restarts(effort, budget, |seed| self.anneal(&sample, &known, seed, budget));
        let mut starts = finalists(keys, 4 * effort.min(3) + 1);
        let settle = |key: &mut [Meaning]| {
            self.bathe(&whole, key, [0.0; 2].into_iter(), &mut Rng::with_seed(0))
        };
        starts.iter_mut().for_each(|key| drop(settle(key)));
        if let Some(mut key) = starts.first().filter(|_| effort != GLANCE).cloned() {
            let words = (0..self.words().len() as u8).map(Meaning::Word).chain([Meaning::Null]);
            let others = Vec::from_iter(words);
            for _ in 0..sample.free.len() / 3 {
                let is_promising = self.read(&judged, &key).gain > 0.0 && budget.check().is_ok();
                if !is_promising || !self.recast(&sample, &mut key, &others) {
                    break;
                }
                settle(&mut key);
            }
            starts.push(key);
        }
        let neighbours = |key: &Vec<Meaning>| {
            let mut changes =
                self.bathe(&whole, &mut key.clone(), [0.0].into_iter(), &mut Rng::with_seed(0));
            changes.retain(|&(_, (symbol, letter))| key[symbol] != Meaning::Letter(letter));
            changes.retain(|change| change.0 < 16 * BIT);
            let changed = |(symbol, letter): (usize, u8)| {
                [&key[..symbol], &[Meaning::Letter(letter)], &key[symbol + 1..]].concat()
            };
            finalists(changes, 30).into_iter().map(changed).collect()
        };
        climb(starts, effort, budget, |key| self.read(&judged, key), neighbours)
    }
}
