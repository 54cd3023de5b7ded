//! The basis as a sparse LU factorisation, with an eta matrix for each later pivot.

const TINY: f64 = 1e-12;
/// A pivot must be this share of the largest entry in its row.
const THRESHOLD: f64 = 0.1;
const SMALLEST_PIVOT: f64 = 1e-8;
const NONE: u32 = u32::MAX;

/// Three right-hand sides, which a step of the simplex solves in one pass.
pub type Triple = [f64; 3];

/// Sparse vectors end to end.
#[derive(Default)]
struct Vectors {
    entries: Vec<(u32, f64)>,
    ends: Vec<usize>,
}

impl Vectors {
    fn close(&mut self) {
        self.ends.push(self.entries.len());
    }

    fn get(&self, index: usize) -> &[(u32, f64)] {
        &self.entries[index.checked_sub(1).map_or(0, |last| self.ends[last])..self.ends[index]]
    }

    fn truncate(&mut self, count: usize) {
        self.ends.truncate(count);
        self.entries.truncate(self.ends.last().copied().unwrap_or(0));
    }
}

#[derive(Default)]
pub struct Factor {
    /// The row, the column and the reciprocal of each pivot in turn.
    pivots: Vec<(u32, u32, f64)>,
    upper: Vectors,
    /// The multiples of a pivot's row that were taken from other rows.
    lower: Vectors,
    lower_rows: Vec<u32>,
    etas: Vectors,
    eta_pivots: Vec<(u32, f64)>,
    remainder: Remainder,
}

/// The part of the matrix that is still to be eliminated.
#[derive(Default)]
struct Remainder {
    rows: Vec<Vec<(u32, f64)>>,
    /// The rows that may have an entry in each column.
    columns: Vec<Vec<u32>>,
    counts: Vec<u32>,
    open_rows: Vec<u32>,
    open_columns: Vec<u32>,
    single_rows: Vec<u32>,
    single_columns: Vec<u32>,
    slots: Vec<u32>,
}

fn subtract(from: &mut Triple, factor: f64, what: Triple) {
    (0..3).for_each(|lane| from[lane] -= factor * what[lane]);
}

impl Remainder {
    fn entry(&self, row: u32, column: u32) -> Option<f64> {
        self.rows[row as usize].iter().find(|entry| entry.0 == column).map(|entry| entry.1)
    }

    /// A singleton, or else Markowitz's choice within the shortest row and the shortest column.
    fn choose(&mut self) -> Option<(u32, u32)> {
        while let Some(column) = self.single_columns.pop() {
            let mut rows = self.columns[column as usize].iter();
            if self.counts[column as usize] == 1
                && let Some(&row) = rows.find(|&&row| self.entry(row, column).is_some())
            {
                return Some((row, column));
            }
        }
        while let Some(row) = self.single_rows.pop() {
            if let [(column, _)] = self.rows[row as usize][..] {
                return Some((row, column));
            }
        }
        let (rows, counts) = (&self.rows, &self.counts);
        self.open_rows.retain(|&row| !rows[row as usize].is_empty());
        self.open_columns.retain(|&column| counts[column as usize] > 0);
        let shortest = *self.open_rows.iter().min_by_key(|&&row| rows[row as usize].len())?;
        let thinnest = *self.open_columns.iter().min_by_key(|&&column| counts[column as usize])?;
        let choices = self.columns[thinnest as usize].iter().take(6).chain([&shortest]);
        let best_in = |&row: &u32| {
            let entries = &rows[row as usize];
            let largest = entries.iter().fold(0.0, |largest, entry| entry.1.abs().max(largest));
            let sound = entries.iter().filter(|entry| entry.1.abs() >= THRESHOLD * largest);
            let (count, column) = sound.map(|entry| (counts[entry.0 as usize], entry.0)).min()?;
            Some(((count as usize - 1) * (entries.len() - 1), row, column))
        };
        choices.filter_map(best_in).min().map(|(_, row, column)| (row, column))
    }

    fn lose_entry(&mut self, column: u32) {
        self.counts[column as usize] -= 1;
        if self.counts[column as usize] == 1 {
            self.single_columns.push(column);
        }
    }

    /// Takes from a row the multiple of the pivot's row that clears the column, and returns it.
    fn clear(
        &mut self,
        row: u32,
        column: u32,
        reciprocal: f64,
        rest: &[(u32, f64)],
    ) -> Option<f64> {
        let place = self.rows[row as usize].iter().position(|entry| entry.0 == column)?;
        let mut entries = std::mem::take(&mut self.rows[row as usize]);
        let multiple = entries.swap_remove(place).1 * reciprocal;
        if !rest.is_empty() {
            entries.iter().zip(0..).for_each(|(entry, slot)| self.slots[entry.0 as usize] = slot);
            for &(other, value) in rest {
                match self.slots[other as usize] {
                    NONE => {
                        entries.push((other, -multiple * value));
                        self.columns[other as usize].push(row);
                        self.counts[other as usize] += 1;
                    }
                    slot => entries[slot as usize].1 -= multiple * value,
                }
            }
            entries.retain(|&(other, value)| {
                self.slots[other as usize] = NONE;
                if value.abs() <= TINY {
                    self.lose_entry(other);
                }
                value.abs() > TINY
            });
        }
        if entries.len() == 1 {
            self.single_rows.push(row);
        }
        self.rows[row as usize] = entries;
        Some(multiple)
    }
}

impl Factor {
    /// Factorises the matrix whose entries `fill` gives by row and column. False if it is singular.
    pub fn renew(&mut self, size: usize, fill: impl FnOnce(&mut dyn FnMut(u32, u32, f64))) -> bool {
        let Self { pivots, upper, lower, lower_rows, remainder: left, .. } = self;
        left.rows.resize(size, Vec::new());
        left.columns.resize(size, Vec::new());
        left.rows.iter_mut().for_each(Vec::clear);
        left.columns.iter_mut().for_each(Vec::clear);
        fill(&mut |row, column, value| {
            left.rows[row as usize].push((column, value));
            left.columns[column as usize].push(row);
        });
        let all = 0..size as u32;
        left.counts = left.columns.iter().map(|rows| rows.len() as u32).collect();
        left.single_rows = all.clone().filter(|&row| left.rows[row as usize].len() == 1).collect();
        left.single_columns = all.clone().filter(|&at| left.counts[at as usize] == 1).collect();
        (left.open_rows, left.open_columns) = (all.clone().collect(), all.collect());
        left.slots = vec![NONE; size];
        pivots.clear();
        lower_rows.clear();
        upper.truncate(0);
        lower.truncate(0);
        while let Some((row, column)) = left.choose() {
            let Some(pivot) = left.entry(row, column).filter(|it| it.abs() > SMALLEST_PIVOT) else {
                break;
            };
            upper.entries.extend(left.rows[row as usize].drain(..).filter(|it| it.0 != column));
            upper.close();
            let rest = upper.get(pivots.len());
            pivots.push((row, column, 1.0 / pivot));
            rest.iter().for_each(|entry| left.lose_entry(entry.0));
            if std::mem::take(&mut left.counts[column as usize]) > 1 {
                for place in 0..left.columns[column as usize].len() {
                    let other = left.columns[column as usize][place];
                    let multiple = left.clear(other, column, 1.0 / pivot, rest);
                    lower.entries.extend(multiple.map(|multiple| (other, multiple)));
                }
                lower.close();
                lower_rows.push(row);
            }
        }
        self.forget_pivots();
        self.pivots.len() == size
    }

    /// From values by row to values by column. `given` is left as zeros.
    pub fn solve(&self, given: &mut [Triple], solution: &mut [Triple]) {
        for (step, &row) in self.lower_rows.iter().enumerate() {
            let value = given[row as usize];
            if value != [0.0; 3] {
                for &(other, multiple) in self.lower.get(step) {
                    subtract(&mut given[other as usize], multiple, value);
                }
            }
        }
        for (step, &(row, column, reciprocal)) in self.pivots.iter().enumerate().rev() {
            let mut value = std::mem::take(&mut given[row as usize]);
            for &(other, entry) in self.upper.get(step) {
                subtract(&mut value, entry, solution[other as usize]);
            }
            solution[column as usize] = value.map(|lane| lane * reciprocal);
        }
        for (step, &(column, reciprocal)) in self.eta_pivots.iter().enumerate() {
            let value = solution[column as usize].map(|lane| lane * reciprocal);
            solution[column as usize] = value;
            if value.iter().any(|lane| lane.abs() > TINY) {
                for &(other, entry) in self.etas.get(step) {
                    subtract(&mut solution[other as usize], entry, value);
                }
            }
        }
    }

    /// The same with the transpose: from values by column to values by row.
    pub fn solve_transposed(&self, given: &mut [f64], solution: &mut [f64]) {
        let dot = |entries: &[(u32, f64)], values: &[f64]| {
            let mut sums = [0.0; 4];
            let (fours, rest) = entries.as_chunks::<4>();
            for four in fours {
                (0..4).for_each(|lane| sums[lane] += four[lane].1 * values[four[lane].0 as usize]);
            }
            rest.iter().map(|&(at, entry)| entry * values[at as usize]).chain(sums).sum::<f64>()
        };
        for (step, &(column, reciprocal)) in self.eta_pivots.iter().enumerate().rev() {
            let column = column as usize;
            given[column] = (given[column] - dot(self.etas.get(step), given)) * reciprocal;
        }
        for (step, &(row, column, reciprocal)) in self.pivots.iter().enumerate() {
            let value = std::mem::take(&mut given[column as usize]) * reciprocal;
            solution[row as usize] = if value.abs() > TINY { value } else { 0.0 };
            if value.abs() > TINY {
                for &(other, entry) in self.upper.get(step) {
                    given[other as usize] -= entry * value;
                }
            }
        }
        for (step, &row) in self.lower_rows.iter().enumerate().rev() {
            solution[row as usize] -= dot(self.lower.get(step), solution);
        }
    }

    /// Puts in a column of the basis the vector whose solution is the first lane of `solved`.
    pub fn replace(&mut self, column: usize, solved: &[Triple]) {
        let others =
            (0..).zip(solved).filter(|&(at, it)| it[0].abs() > TINY && at != column as u32);
        self.etas.entries.extend(others.map(|(at, value)| (at, value[0])));
        self.etas.close();
        self.eta_pivots.push((column as u32, 1.0 / solved[column][0]));
    }

    pub fn pivots_since(&self) -> usize {
        self.eta_pivots.len()
    }

    /// Goes back to the basis that was factorised.
    pub fn forget_pivots(&mut self) {
        self.etas.truncate(0);
        self.eta_pivots.clear();
    }
}
