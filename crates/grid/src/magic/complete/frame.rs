//! A square with blanks, as the searches see it.

use foldhash::HashMap;
use igolka_rules::magic::{Complete, Line};

/// A wider range of numbers is kept in a hash table.
const WIDEST_LISTED: i64 = 1 << 16;

pub struct Frame {
    pub order: usize,
    /// Row by row, with 0 for a blank.
    cells: Vec<i64>,
    pub blanks: Vec<Blank>,
    /// For each line, the sum of its givens.
    pub given_sums: Vec<i64>,
    /// For each line, its places in `blanks`.
    pub line_blanks: Vec<Vec<usize>>,
    pub sum: Option<i64>,
    /// The total of all the cells, if that is known.
    pub total: Option<i64>,
    pub least: i64,
    pub most: i64,
    /// Holds the givens.
    pub holders: Holders,
}

pub struct Blank {
    cell: usize,
    /// Its row, its column, and its diagonals if any.
    pub lines: Vec<usize>,
}

impl Frame {
    pub fn new(question: &Complete) -> Self {
        let (order, cells, [least, most]) =
            (question.rows.len(), question.rows.concat(), question.numbers);
        let mut lines_of = vec![Vec::new(); cells.len()];
        let mut given_sums = vec![0; 2 * order + 2];
        for (index, line) in Line::all(order).enumerate() {
            for cell in line.cells(order).map(|(row, column)| row * order + column) {
                lines_of[cell].push(index);
                given_sums[index] += cells[cell].unwrap_or(0);
            }
        }
        let open = lines_of.into_iter().enumerate().filter(|(cell, _)| cells[*cell].is_none());
        let blanks: Vec<_> = open.map(|(cell, lines)| Blank { cell, lines }).collect();
        let mut line_blanks = vec![Vec::new(); given_sums.len()];
        for (index, blank) in blanks.iter().enumerate() {
            blank.lines.iter().for_each(|&line| line_blanks[line].push(index));
        }
        let listed = vec![Holder::Nobody; (most - least + 1).min(WIDEST_LISTED) as usize];
        let mut holders =
            Holders { least, listed, others: HashMap::default(), repeats: question.repeats };
        question.givens().for_each(|given| holders.set(given, Holder::Given));
        let total = question.total();
        let sum = question.sum.or(total.map(|total| total / order as i64));
        let cells = cells.into_iter().map(|cell| cell.unwrap_or(0)).collect();
        Self { order, cells, blanks, given_sums, line_blanks, sum, total, least, most, holders }
    }

    /// All the cells, given a number for each blank.
    pub fn filled(&self, numbers: &[i64]) -> Vec<i64> {
        let mut cells = self.cells.clone();
        self.blanks.iter().zip(numbers).for_each(|(blank, &number)| cells[blank.cell] = number);
        cells
    }

    /// The least and the greatest sum that every line could have, if numbers could repeat.
    pub fn sums(&self) -> [i64; 2] {
        let lines = self.given_sums.iter().zip(&self.line_blanks);
        let with =
            |number| lines.clone().map(move |(sum, blanks)| sum + number * blanks.len() as i64);
        [with(self.least).max().unwrap_or(0), with(self.most).min().unwrap_or(0)]
    }

    /// A sum at which the blanks would be much like the givens.
    pub fn likely_sum(&self) -> i64 {
        let (order, givens) = (self.order as i64, (self.cells.len() - self.blanks.len()) as i64);
        let mean = self.cells.iter().sum::<i64>().checked_div(givens).unwrap_or(0);
        let roomy = self.least + ((self.most - self.least) / 2).min(order * order);
        order * mean.max(roomy).min(self.most)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Nobody,
    Given,
    Blank(u32),
}

/// Which cell holds each number. If numbers may repeat, all of them stay free.
#[derive(Clone)]
pub struct Holders {
    least: i64,
    listed: Vec<Holder>,
    others: HashMap<i64, Holder>,
    pub repeats: bool,
}

impl Holders {
    pub fn of(&self, number: i64) -> Holder {
        let listed = self.listed.get((number - self.least) as usize);
        listed.or_else(|| self.others.get(&number)).copied().unwrap_or(Holder::Nobody)
    }

    pub fn is_free(&self, number: i64) -> bool {
        self.of(number) == Holder::Nobody
    }

    pub fn set(&mut self, number: i64, holder: Holder) {
        match self.listed.get_mut((number - self.least) as usize) {
            _ if self.repeats => {}
            Some(listed) => *listed = holder,
            None if holder == Holder::Nobody => _ = self.others.remove(&number),
            None => _ = self.others.insert(number, holder),
        }
    }
}

/// The numbers from `least` to `most`, the nearest to `middle` first.
pub fn outwards(middle: i64, [least, most]: [i64; 2]) -> impl Iterator<Item = i64> {
    let middle = middle.min(most).max(least);
    let (mut down, mut up) = (middle - 1, middle);
    std::iter::from_fn(move || {
        if up <= most && (down < least || up - middle <= middle - down) {
            up += 1;
            return Some(up - 1);
        }
        down -= 1;
        (down + 1 >= least).then_some(down + 1)
    })
}
