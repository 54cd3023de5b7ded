//! Caesar, Vigenère and Beaufort.
//!
//! For each length of key, a beam picks its letters from left to right. A new letter completes one
//! gram in every row of the text, so even a few rows tell it.

use igolka_engines::Budget;
use igolka_rules::cipher::{Crack, Kind, likeliest_periods};

use super::attack::{Attack, GLANCE, climb, each, finalists};
use super::puzzle::{Candidate, Hint, Puzzle};
use super::reader;
use crate::language::BIT;

/// So many rows settle a letter of the key.
const ROWS: usize = 40;
/// Longer keys are tried only if the frequencies in their columns suggest them.
const ALWAYS_TRIED: usize = 32;

pub struct Shifts<'a> {
    puzzle: &'a Puzzle<'a>,
    kind: Kind,
    periods: Vec<usize>,
    /// The plain letter for each symbol and each letter of the key.
    plain: Vec<Vec<u8>>,
}

impl<'a> Shifts<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, kind: Kind) -> Self {
        let (size, text) = (puzzle.size(), puzzle.text());
        let periods = match puzzle.question.period {
            Some(period) => vec![period],
            None if kind == Kind::Caesar => vec![1],
            None => {
                let start = &text[..text.len().min(10 * Crack::LONGEST_PERIOD)];
                let suggested =
                    likeliest_periods(start, size, Crack::LONGEST_PERIOD.min(start.len() / 6));
                let long = suggested.iter().map(|it| it.1).filter(|&it| it > ALWAYS_TRIED).take(3);
                (1..=ALWAYS_TRIED.min(text.len() / 3).max(1)).chain(long).collect()
            }
        };
        let letter = |symbol: usize, key: usize| match kind {
            Kind::Beaufort => ((size + key - symbol) % size) as u8,
            _ => ((size + symbol - key) % size) as u8,
        };
        let row = |symbol| (0..size).map(|key| letter(symbol, key)).collect();
        Self { puzzle, kind, periods, plain: (0..size).map(row).collect() }
    }

    /// The letters of the key that the hints settle, unless they clash.
    fn known(&self, hints: &[Hint], period: usize) -> Option<Vec<Option<u8>>> {
        let mut known = vec![None; period];
        for &(at, letter) in hints {
            let key = self.plain[self.puzzle.text()[at]].iter().position(|&it| it == letter)? as u8;
            (*known[at % period].get_or_insert(key) == key).then_some(())?;
        }
        Some(known)
    }

    fn decrypted(&self, key: &[u8]) -> impl Iterator<Item = u8> {
        let pairs = self.puzzle.judged().iter().zip(key.iter().cycle());
        pairs.map(|(&symbol, &key)| self.plain[symbol][usize::from(key)])
    }

    /// Adds to `costs`, for each letter of the key in that column, the cost of the grams that end
    /// `lag` places after it. A key that is not whole has no letters before its first.
    fn weigh(&self, key: &[u8], (column, lag): (usize, usize), period: usize, costs: &mut [i32]) {
        let (text, table) = (self.puzzle.text(), self.puzzle.tongue.table(false, 4));
        let (letters, symbols) = (&self.puzzle.letters, table.symbols());
        let number = |plain: u8| usize::from(letters[usize::from(plain)].number).min(symbols - 1);
        for at in (column..text.len().saturating_sub(lag)).step_by(period).take(ROWS) {
            let before = |back: usize| match (at + lag).checked_sub(back) {
                Some(place) if place == at => 0,
                Some(place) if key.len() == period || back <= column => {
                    number(self.plain[text[place]][usize::from(key[place % period])])
                }
                _ => symbols - 1,
            };
            let context = (before(3) * symbols + before(2)) * symbols + before(1);
            let choices = costs.iter_mut().zip(&self.plain[text[at]]);
            if lag == 0 {
                let row = table.row(context);
                for (cost, &plain) in choices {
                    *cost += i32::from(row[number(plain)]) + letters[usize::from(plain)].toll;
                }
            } else {
                let (step, last) = (symbols.pow(lag as u32 - 1), before(0));
                for (cost, &plain) in choices {
                    *cost += i32::from(table.cost(context + step * number(plain), last));
                }
            }
        }
    }

    /// The best keys of that length.
    fn beam(&self, known: &[Option<u8>], width: usize) -> Vec<Vec<u8>> {
        let mut beam = vec![(0, Vec::new())];
        for (column, letter) in known.iter().enumerate() {
            let mut next = Vec::new();
            for (parent, (cost, key)) in beam.iter().enumerate() {
                let mut costs = vec![*cost; self.puzzle.size()];
                self.weigh(key, (column, 0), known.len(), &mut costs);
                let choices =
                    (0..).zip(costs).filter(|it| letter.is_none_or(|known| known == it.0));
                next.extend(choices.map(|(letter, cost)| (cost, parent, letter)));
            }
            // The first letter has only frequencies to go by.
            let width = if column == 0 { 2 * width } else { width };
            if next.len() > width {
                next.select_nth_unstable(width);
                next.truncate(width);
            }
            let grown = |(cost, parent, letter): (i32, usize, u8)| {
                (cost, [&beam[parent].1[..], &[letter]].concat())
            };
            beam = next.into_iter().map(grown).collect();
        }
        beam.sort_unstable();
        beam.into_iter().map(|it| it.1).collect()
    }

    /// The keys that differ in one letter, after what each adds to the cost.
    fn changes(&self, key: &[u8], known: &[Option<u8>]) -> Vec<(i32, (usize, u8))> {
        let mut changes = Vec::new();
        for column in (0..key.len()).filter(|&column| known[column].is_none()) {
            let mut costs = vec![0; self.puzzle.size()];
            (0..4).for_each(|lag| self.weigh(key, (column, lag), key.len(), &mut costs));
            let now = costs[usize::from(key[column])];
            changes.extend((0..).zip(costs).map(|(letter, cost)| (cost - now, (column, letter))));
        }
        changes
    }

    fn key_bits(&self, key: &[u8]) -> f64 {
        let letters = key.iter().map(|&letter| self.puzzle.letters[usize::from(letter)].number);
        let as_words = reader::cost(&self.puzzle.tongue.model, &Vec::from_iter(letters));
        let as_letters = key.len() as f64 * (self.puzzle.size() as f64).log2();
        let length = (key.len() as f64).log2();
        length + as_letters.min(f64::from(as_words) / f64::from(BIT) + 1.0)
    }

    fn read(&self, key: &[u8]) -> Candidate<'a> {
        let repeats = |&length: &usize| key.chunks(length).all(|part| *part == key[..length]);
        let key = &key[..(1..key.len()).find(repeats).unwrap_or(key.len())];
        let (plain, bits) = (Vec::from_iter(self.decrypted(key)), self.key_bits(key));
        let spell =
            |letters: &[u8]| self.puzzle.alphabet.spell(letters.iter().map(|&it| it.into()));
        let (kind, key) = match (self.kind, key, self.puzzle.question.kind) {
            (Kind::Caesar, [shift], _) | (Kind::Vigenere, [shift], None) => {
                (Kind::Caesar, shift.to_string())
            }
            // The alphabet backwards, as in Atbash. It is its own inverse.
            (Kind::Beaufort, &[shift], None) => {
                let row = self.plain.iter().map(|row| row[usize::from(shift)]);
                (Kind::Substitution, spell(&Vec::from_iter(row)))
            }
            _ => (self.kind, spell(key)),
        };
        self.puzzle.judge(kind, key, bits, &plain)
    }
}

impl<'a> Attack<'a> for Shifts<'a> {
    fn allows(&self, hints: &[Hint]) -> bool {
        self.periods.iter().any(|&period| self.known(hints, period).is_some())
    }

    fn run(&self, hints: &[Hint], effort: usize, budget: &Budget) -> Vec<Candidate<'a>> {
        let has_pins = !self.puzzle.pins.is_empty();
        let known =
            |&period: &usize| self.known(hints, period).filter(|_| period == 1 || !has_pins);
        let cost = |key: &Vec<u8>| {
            let key_cost = key.len() as f64 * (self.puzzle.size() as f64).log2() * f64::from(BIT);
            self.puzzle.rough_cost(self.decrypted(key)) + key_cost as i32
        };
        let keys = each(self.periods.iter().filter_map(known), budget, |known| {
            let rows = (self.puzzle.text().len() / known.len()).clamp(4, ROWS);
            let width = if effort == GLANCE { 3 } else { (160 * effort / rows).min(2000) };
            let width = if known.len() == 1 { self.puzzle.size() } else { width };
            let keys = self.beam(&known, width).into_iter().take(width.min(30 * effort.max(1)));
            Vec::from_iter(keys.map(|key| (cost(&key), key)))
        });
        let mut keys = keys.concat();
        keys.sort_unstable();
        let mut starts = finalists(keys.clone(), if effort == GLANCE { 1 } else { 30 });
        // Some runners-up, however poor.
        starts.extend(keys.into_iter().take(4 * effort.min(1)).map(|key| key.1));
        let neighbours = |key: &Vec<u8>| {
            let known = self.known(hints, key.len()).unwrap_or_default();
            let changed = |(column, letter): (usize, u8)| {
                [&key[..column], &[letter], &key[column + 1..]].concat()
            };
            let mut changes = self.changes(key, &known);
            changes.retain(|&(_, (column, letter))| key[column] != letter);
            changes.push((0, (0, key[0])));
            finalists(changes, 20).into_iter().map(changed).collect()
        };
        climb(starts, effort, budget, |key| self.read(key), neighbours)
    }
}
