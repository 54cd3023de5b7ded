//! One mixed alphabet, or several in turn: annealing from many starts, until the best key recurs.

use std::sync::OnceLock;

use fastrand::Rng;
use igolka_engines::Budget;
use igolka_rules::cipher::Kind;

use super::attack::{Attack, GLANCE, climb, each, finalists};
use super::puzzle::{Candidate, Hint, Puzzle};
use super::swaps::{Grams, Sign, Swaps};

/// So many letters for each alphabet are plenty to anneal on.
const SAMPLE: usize = 400;
/// Rare letters are settled on this many.
const WHOLE: usize = 20_000;
/// Runs in a batch. It does not depend on the threads, so neither does the result.
const BATCH: usize = 8;
/// The most batches for each unit of effort.
const BATCHES: usize = 4;
/// Below this many letters for each alphabet, a text without gaps needs grams of five.
const SHORT: usize = 80;
const SWEEPS: usize = 60;
/// The first and the last heat of a run, in bits, for 60 letters. A longer text runs hotter.
const HEATS: [f64; 2] = [4.0, 1.5];
/// So many of a key's cheapest swaps are judged by the full model.
const NEIGHBOURS: usize = 30;
const FREE: u8 = u8::MAX;

pub struct Substitution<'a> {
    puzzle: &'a Puzzle<'a>,
    kind: Kind,
    period: usize,
    /// Whether the gaps in the cryptogram are taken for those of words.
    is_spaced: bool,
    sample: OnceLock<Swaps<'a>>,
    whole: OnceLock<Swaps<'a>>,
}

impl<'a> Substitution<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, kind: Kind, period: usize, is_spaced: bool) -> Self {
        Self { puzzle, kind, period, is_spaced, sample: OnceLock::new(), whole: OnceLock::new() }
    }

    /// The symbol in a place, counting on through the alphabets.
    fn symbol(&self, at: usize) -> usize {
        at % self.period * self.puzzle.size() + self.puzzle.text()[at]
    }

    fn sampled(&self) -> usize {
        self.puzzle.text().len().min(SAMPLE * self.period).min(WHOLE)
    }

    fn swaps(&self, length: usize) -> Swaps<'a> {
        let puzzle = self.puzzle;
        let gram = if self.sampled() < SHORT * self.period && !self.is_spaced { 5 } else { 4 };
        let table = puzzle.tongue.table(self.is_spaced, gram);
        let space = Sign::Known(puzzle.tongue.model.script.space().into());
        let (mut text, mut counts) = (Vec::new(), vec![0; self.period * puzzle.size()]);
        for at in 0..length {
            text.extend(
                (self.is_spaced && (at == 0 || puzzle.symbols.breaks[at - 1])).then_some(space),
            );
            text.push(Sign::Symbol(self.symbol(at)));
            counts[self.symbol(at)] += 1;
        }
        let places = puzzle.places_in(table).into_iter().zip(&puzzle.letters);
        let letters = places.map(|(place, letter)| (place as i32, letter.toll)).collect();
        Swaps::new(Grams::new(table, gram, &text, counts.len()), letters, counts)
    }

    fn sample(&self) -> &Swaps<'a> {
        self.sample.get_or_init(|| self.swaps(self.sampled()))
    }

    fn whole(&self) -> &Swaps<'a> {
        match self.puzzle.text().len().min(WHOLE) {
            length if length > self.sampled() => self.whole.get_or_init(|| self.swaps(length)),
            _ => self.sample(),
        }
    }

    /// The letters that the hints give to symbols, unless they clash.
    fn known(&self, hints: &[Hint]) -> Option<Vec<u8>> {
        let size = self.puzzle.size();
        let mut key = vec![FREE; self.period * size];
        for &(at, letter) in hints {
            let symbol = self.symbol(at);
            if key[symbol] != letter {
                let is_taken = key[at % self.period * size..][..size].contains(&letter);
                (key[symbol] == FREE && !is_taken).then(|| key[symbol] = letter)?;
            }
        }
        Some(key)
    }

    /// Gives the free symbols the unused letters, in the order that `arrange` leaves them.
    fn filled(&self, mut key: Vec<u8>, mut arrange: impl FnMut(&mut [u8])) -> Vec<u8> {
        for row in key.chunks_mut(self.puzzle.size()) {
            let mut unused = Vec::from_iter((0..row.len() as u8).filter(|it| !row.contains(it)));
            arrange(&mut unused);
            row.iter_mut()
                .filter(|it| **it == FREE)
                .zip(unused)
                .for_each(|(it, letter)| *it = letter);
        }
        key
    }

    /// One key for all that differ only in symbols that never occur.
    fn tidied(&self, mut key: Vec<u8>, pinned: &[bool]) -> Vec<u8> {
        let is_absent = |&symbol: &usize| self.whole().counts()[symbol] == 0 && !pinned[symbol];
        (0..key.len()).filter(is_absent).for_each(|symbol| key[symbol] = FREE);
        self.filled(key, |_| ())
    }

    fn anneal(&self, known: &[u8], pinned: &[bool], seed: u64) -> (i32, Vec<u8>) {
        let mut rng = Rng::with_seed(seed);
        let start = self.filled(known.to_vec(), |letters| rng.shuffle(letters));
        let letters = (self.sampled() / self.period) as f64;
        let [hot, cold] = HEATS.map(|heat| heat * (letters / 60.0).powf(0.6));
        let sweeps = SWEEPS * self.period;
        let heats =
            (0..sweeps).map(|sweep| (hot + (cold - hot) * sweep as f64 / sweeps as f64) as f32);
        let (_, key) = self.sample().anneal(start, pinned, heats, &mut rng);
        let (cost, key) = self.whole().anneal(key, pinned, [0.0; 3].into_iter(), &mut rng);
        (cost, self.tidied(key, pinned))
    }

    /// The keys that multiply and add, which a very short text can tell apart.
    fn affine(&self, known: &[u8]) -> Vec<(i32, Vec<u8>)> {
        let size = self.puzzle.size();
        let is_wanted = self.period == 1 && self.puzzle.is_lettered && self.sampled() < 100;
        let factors =
            (1..size).filter(|factor| is_wanted && (1..size).all(|it| it * factor % size != 0));
        let key = |factor, shift| {
            Vec::from_iter((0..size).map(|it| ((it * factor + shift) % size) as u8))
        };
        let keys = factors.flat_map(|factor| (0..size).map(move |shift| key(factor, shift)));
        let fits = |key: &Vec<u8>| key.iter().zip(known).all(|(a, b)| a == b || *b == FREE);
        keys.filter(fits).map(|key| (self.sample().score(&key).cost, key)).collect()
    }

    fn key_bits(&self) -> f64 {
        let row = |counts: &[i32]| -> f64 {
            let used = counts.iter().filter(|&&count| count > 0).count();
            (0..used).map(|taken| ((counts.len() - taken) as f64).log2()).sum()
        };
        self.whole().counts().chunks(self.puzzle.size()).map(row).sum()
    }

    fn read(&self, key: &[u8], key_bits: f64) -> Candidate<'a> {
        let (alphabet, names) = (&self.puzzle.alphabet, &self.puzzle.symbols.names);
        let row = |row: &[u8]| {
            let mut symbols = Vec::from_iter(0..names.len());
            symbols.sort_by_key(|&symbol| row[symbol]);
            let line =
                |&it: &usize| format!("{} {}\n", alphabet.spell([row[it].into()]), names[it]);
            match self.puzzle.is_lettered {
                true => alphabet.spell(symbols),
                false => symbols.iter().map(line).collect(),
            }
        };
        let name = Vec::from_iter(key.chunks(self.puzzle.size()).map(row)).join(",");
        let plain = Vec::from_iter((0..self.puzzle.judged().len()).map(|at| key[self.symbol(at)]));
        self.puzzle.judge(self.kind, name, key_bits, &plain)
    }
}

/// Makes batches of runs until the best cost has come up often enough. A run gets a seed of its own.
pub fn restarts<K: Send>(
    effort: usize,
    budget: &Budget,
    run: impl Fn(u64) -> (i32, K) + Sync,
) -> Vec<(i32, K)> {
    let mut seeds = Rng::with_seed(budget.seed() ^ (effort as u64) << 32);
    let mut results: Vec<(i32, K)> = Vec::new();
    for _ in 0..(BATCHES * effort).max(1) {
        let runs = if effort == GLANCE { 2 } else { BATCH };
        results.extend(each((0..runs).map(|_| seeds.u64(..)), budget, &run));
        let least = results.iter().map(|result| result.0).min();
        if results.iter().filter(|result| Some(result.0) == least).count() >= 2 + effort {
            break;
        }
    }
    results
}

impl<'a> Attack<'a> for Substitution<'a> {
    fn allows(&self, hints: &[Hint]) -> bool {
        self.puzzle.symbols.names.len() <= self.puzzle.size() && self.known(hints).is_some()
    }

    fn run(&self, hints: &[Hint], effort: usize, budget: &Budget) -> Vec<Candidate<'a>> {
        let Some(known) = self.known(hints) else { return Vec::new() };
        let pinned = Vec::from_iter(known.iter().map(|&letter| letter != FREE));
        let keys = restarts(effort, budget, |seed| self.anneal(&known, &pinned, seed));
        let neighbours = |key: &Vec<u8>| {
            let swapped = |[a, b]: [usize; 2]| {
                let mut key = key.clone();
                key.swap(a, b);
                self.tidied(key, &pinned)
            };
            let mut changes = self.whole().changes(key, &pinned);
            changes.push((0, [0, 0]));
            finalists(changes, NEIGHBOURS).into_iter().map(swapped).collect()
        };
        let (starts, bits) = (finalists(keys, 20 * effort.min(5) + 1), self.key_bits());
        let mut found = climb(starts, effort, budget, |key| self.read(key, bits), neighbours);
        let affine_bits = 3.0 + 2.0 * (self.puzzle.size() as f64).log2();
        let affine = finalists(self.affine(&known), 3 * effort.min(1));
        found.extend(affine.iter().map(|key| self.read(key, affine_bits)));
        found
    }
}
