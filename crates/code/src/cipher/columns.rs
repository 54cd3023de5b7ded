//! The scytale, and columnar transposition.
//!
//! A beam lays the plaintext's columns from left to right. Each is a stretch of the cryptogram, whose
//! start depends on how many of the stretches before it are long ones. So a step chooses a rank and
//! that number together, among those that the earlier choices leave possible.

use igolka_engines::Budget;
use igolka_rules::cipher::{Crack, Kind};

use super::attack::{Attack, GLANCE, each, finalists};
use super::puzzle::{Candidate, Hint, JUDGED, Puzzle};

const ROWS: usize = 24;
const MOST_ROWS_OF_A_ROD: usize = 10_000;
const ROUGHLY_READ: usize = 300;
/// Wider keys are tried when the narrower ones have failed, or when the width is given.
const FIRST_WIDTHS: usize = 16;
const LATER_WIDTHS: usize = 32;
const UNKNOWN: u8 = u8::MAX;

pub struct Transposition<'a> {
    puzzle: &'a Puzzle<'a>,
    kind: Kind,
    /// The cryptogram, with [`UNKNOWN`] for a letter of another alphabet.
    text: Vec<u8>,
}

/// The first columns of a plaintext.
#[derive(Clone)]
struct Layout {
    cost: i32,
    /// The rank of each column.
    ranks: Vec<u8>,
    /// For each rank, and after the last: how many lower ones are long, where that is settled.
    longer: Vec<u8>,
}

/// The shape of a plaintext that is written in rows.
#[derive(Clone, Copy)]
struct Grid {
    width: usize,
    full_rows: usize,
    long_columns: usize,
}

impl Grid {
    fn start(self, layout: &Layout, column: usize) -> usize {
        let rank = usize::from(layout.ranks[column]);
        rank * self.full_rows + usize::from(layout.longer[rank])
    }

    /// Each rank that the next column may have, with each number of long columns before that.
    fn choices(self, layout: &Layout) -> impl Iterator<Item = (usize, usize)> {
        let own = isize::from(layout.ranks.len() < self.long_columns);
        let free = (0..self.width).filter(|&rank| !layout.ranks.contains(&(rank as u8)));
        free.flat_map(move |rank| {
            let settled = |(gap, &count): (usize, &u8)| {
                (count != UNKNOWN).then_some((gap as isize, isize::from(count)))
            };
            let left = layout.longer[..=rank].iter().rev().enumerate().find_map(settled);
            let right = layout.longer[rank + 1..].iter().enumerate().find_map(settled);
            let ((below, least), (above, most)) = left.zip(right).expect("both ends are settled");
            let counts = least.max(most - above - own)..=(least + below).min(most - own);
            counts.map(move |count| (rank, count as usize))
        })
    }
}

impl<'a> Transposition<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, kind: Kind) -> Self {
        let number = |letter| puzzle.alphabet.number(letter).map_or(UNKNOWN, |number| number as u8);
        let text = puzzle.alphabet.kept(&puzzle.question.text).into_iter().map(number).collect();
        Self { puzzle, kind, text }
    }

    /// Whether the letters are as frequent as the language's own.
    pub fn is_plausible(puzzle: &Puzzle) -> bool {
        let table = puzzle.tongue.table(false, 1);
        let places = puzzle.places_in(table);
        let cost: f64 =
            puzzle.judged().iter().map(|&it| f64::from(table.cost(0, places[it]))).sum();
        cost / f64::from(crate::language::BIT)
            < puzzle.unread_bits + 0.25 * puzzle.judged().len() as f64
    }

    /// The plaintext under a key, which is a number of rows or the start of each column.
    fn plain(&self, key: &[usize]) -> impl Iterator<Item = u8> {
        let length = self.text.len();
        let source = move |at: usize| match (self.kind, key) {
            (Kind::Scytale, &[rows]) => {
                let (short, long_rows) = (length / rows, length % rows);
                match at.checked_sub(long_rows * (short + 1)) {
                    None => at % (short + 1) * rows + at / (short + 1),
                    Some(at) => at % short * rows + long_rows + at / short,
                }
            }
            _ => key[at % key.len()] + at / key.len(),
        };
        (0..length).map(move |at| self.text[source(at)])
    }

    fn known_letters(&self, key: &[usize], most: usize) -> impl Iterator<Item = u8> {
        self.plain(key).filter(|&letter| letter != UNKNOWN).take(most)
    }

    fn key_bits(&self, key: &[usize]) -> f64 {
        match (self.kind, key) {
            (Kind::Scytale, &[rows]) => 1.5 * (rows as f64).log2(),
            _ => (1..=key.len()).chain([key.len()]).map(|count| (count as f64).log2()).sum(),
        }
    }

    fn read(&self, key: &[usize]) -> Candidate<'a> {
        let rank =
            |start: &usize| (1 + key.iter().filter(|&other| other < start).count()).to_string();
        let name = match self.kind {
            Kind::Scytale => key[0].to_string(),
            _ => Vec::from_iter(key.iter().map(rank)).join(","),
        };
        let plain = Vec::from_iter(self.known_letters(key, JUDGED));
        self.puzzle.judge(self.kind, name, self.key_bits(key), &plain)
    }

    /// The best keys of that width.
    fn beam(
        &self,
        width: usize,
        hints: &[Hint],
        breadth: usize,
        budget: &Budget,
    ) -> Vec<Vec<usize>> {
        let length = self.text.len();
        let grid = Grid { width, full_rows: length / width, long_columns: length % width };
        let (table, single) =
            (self.puzzle.tongue.table(false, 4), self.puzzle.tongue.table(false, 1));
        let (symbols, rows) = (table.symbols(), grid.full_rows.min(ROWS));
        let places = self.puzzle.places_in(table);
        let number =
            |at: usize| places.get(usize::from(self.text[at])).map_or(symbols - 1, |&it| it);
        // The stretches that a column of each rank may be, and their costs as loose letters, which
        // are taken off so that a column gains nothing by having common ones.
        let stretch = |rank: usize| {
            let end = length.min(rank * grid.full_rows + rank + rows + 1);
            Vec::from_iter((rank * grid.full_rows..end).map(number))
        };
        let stretches = Vec::from_iter((0..width).map(stretch));
        let loose =
            |letters: &[usize]| letters.iter().map(|&it| i32::from(single.cost(0, it))).sum();
        let loose: Vec<Vec<i32>> =
            stretches.iter().map(|it| it.windows(rows).map(loose).collect()).collect();

        let mut longer = vec![UNKNOWN; width + 1];
        (longer[0], longer[width]) = (0, grid.long_columns as u8);
        let mut beam = vec![Layout { cost: 0, ranks: Vec::new(), longer }];
        for column in 0..width {
            let hints = Vec::from_iter(hints.iter().filter(|hint| hint.0 % width == column));
            let mut next = Vec::new();
            for (parent, layout) in beam.iter().enumerate().filter(|_| budget.check().is_ok()) {
                let starts =
                    [3, 2, 1].map(|back| Some(grid.start(layout, column.checked_sub(back)?)));
                let context = |row: usize| {
                    let letters =
                        starts.map(|start| start.map_or(symbols - 1, |it| number(it + row)));
                    table.row((letters[0] * symbols + letters[1]) * symbols + letters[2])
                };
                let contexts = Vec::from_iter((0..rows).map(context));
                for (rank, longer) in grid.choices(layout) {
                    let start = rank * grid.full_rows + longer;
                    if hints.iter().all(|&&(at, letter)| self.text[start + at / width] == letter) {
                        let letters = contexts.iter().zip(&stretches[rank][longer..]);
                        let cost: i32 = letters.map(|(row, &letter)| i32::from(row[letter])).sum();
                        next.push((layout.cost + cost - loose[rank][longer], parent, rank, longer));
                    }
                }
            }
            // Any column may be the first.
            if next.len() > breadth && column > 0 {
                next.select_nth_unstable(breadth);
                next.truncate(breadth);
            }
            let grown = |(cost, parent, rank, longer): (i32, usize, usize, usize)| {
                let mut layout = Layout { cost, ..beam[parent].clone() };
                layout.ranks.push(rank as u8);
                layout.longer[rank] = longer as u8;
                layout.longer[rank + 1] = longer as u8 + u8::from(column < grid.long_columns);
                layout
            };
            beam = next.into_iter().map(grown).collect();
        }
        beam.sort_by_key(|layout| layout.cost);
        let key = |layout: &Layout| (0..width).map(|column| grid.start(layout, column)).collect();
        beam.iter().take(60).map(key).collect()
    }

    fn keys(&self, hints: &[Hint], effort: usize, budget: &Budget) -> Vec<Vec<usize>> {
        let length = self.text.len();
        if self.kind == Kind::Scytale {
            let fits = |key: &Vec<usize>| {
                let mut hints = hints.iter().peekable();
                let mut plain =
                    self.plain(key).enumerate().take(hints.clone().last().map_or(0, |it| it.0 + 1));
                plain.all(|(at, letter)| {
                    hints.next_if(|it| it.0 == at).is_none_or(|it| it.1 == letter)
                })
            };
            let least = if self.puzzle.question.kind.is_some() { 1 } else { 2 };
            let rods = (least..length.clamp(2, MOST_ROWS_OF_A_ROD)).map(|rows| vec![rows]);
            return rods.take_while(|_| budget.check().is_ok()).filter(fits).collect();
        }
        let widest = if effort > 1 { LATER_WIDTHS } else { FIRST_WIDTHS };
        let widths = match self.puzzle.question.period {
            Some(width) => width..=width.min(Crack::MOST_COLUMNS).min(length),
            None => length.min(2)..=widest.min(length / 3).max(length.min(2)),
        };
        let breadth = if effort == GLANCE { 30 } else { (300 * effort).min(20_000) };
        each(widths, budget, |width| self.beam(width, hints, breadth, budget)).concat()
    }
}

impl<'a> Attack<'a> for Transposition<'a> {
    fn run(&self, hints: &[Hint], effort: usize, budget: &Budget) -> Vec<Candidate<'a>> {
        let weighed = |key: Vec<usize>| {
            let key_cost = self.key_bits(&key) as i32 * crate::language::BIT;
            (self.puzzle.rough_cost(self.known_letters(&key, ROUGHLY_READ)) + key_cost, key)
        };
        let keys = self.keys(hints, effort, budget).into_iter().map(weighed).collect();
        each(finalists(keys, if effort == GLANCE { 1 } else { 60 }), budget, |key| self.read(&key))
    }
}
