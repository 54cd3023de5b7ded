//! The ways to finish the rows, or the columns, of a part.

use super::{MOST_ORDER, Series, members};

/// Order 5 has at most this many words of series that can be a diagonal in one part.
pub const WORDS: usize = 6;

/// A set of a part's possible diagonals.
pub type Diagonals = [u64; WORDS];

/// For each line but the first, its place in [`Side::lines`].
pub type Partition = [u16; MOST_ORDER - 1];

/// A partition, as the count needs it.
pub struct Lines {
    /// The diagonals that meet each of its lines.
    pub diagonals: Diagonals,
    /// The line of each number, from 0 for the one through the pivot.
    pub line_of: [u8; 32],
}

/// The rows of a part, or its columns.
#[derive(Default)]
pub struct Side {
    /// The series that miss the first line and meet the line across it once, in groups by where.
    pub lines: Vec<Series>,
    /// For each of them, the diagonals that it meets, and its group from 1 at each of its numbers.
    alone: Vec<Lines>,
    /// The place of each in `lines`.
    places: foldhash::HashMap<Series, u16>,
    /// All that the first line leaves.
    numbers: Series,
    pub partitions: Vec<Partition>,
    /// For each group, the lines that still fit at each depth of the search.
    fitting: [[Vec<u16>; MOST_ORDER - 1]; MOST_ORDER - 1],
}

impl Side {
    /// `holding` has the diagonals through each number.
    #[inline(always)]
    pub fn fill(
        &mut self,
        series: &[Series],
        [first, across]: [Series; 2],
        holding: &[Diagonals; 32],
    ) {
        self.lines.clear();
        self.partitions.clear();
        let mut groups = 0;
        for number in members(across & !first) {
            let start = self.lines.len() as u16;
            self.lines.extend(series.iter().filter(|&&set| set & (first | across) == 1 << number));
            self.fitting[0][groups].clear();
            self.fitting[0][groups].extend(start..self.lines.len() as u16);
            groups += 1;
        }
        self.places.clear();
        self.places.extend(self.lines.iter().copied().zip(0..));
        self.numbers = ((1 << (groups + 1usize).pow(2)) - 1) & !first;
        self.alone.clear();
        for &line in &self.lines {
            let (mut met, mut line_of) = ([0; WORDS], [0; 32]);
            let group = (across & !first & ((line & across) - 1)).count_ones() as u8 + 1;
            for number in members(line) {
                line_of[number] = group;
                met = std::array::from_fn(|word| met[word] | holding[number][word]);
            }
            self.alone.push(Lines { diagonals: met, line_of });
        }
        self.extend(0, groups, Partition::default());
    }

    #[inline(always)]
    pub fn described(&self, partition: Partition, order: usize) -> Lines {
        let mut all = Lines { diagonals: [u64::MAX; WORDS], line_of: [0; 32] };
        for &line in &partition[..order - 1] {
            let line = &self.alone[usize::from(line)];
            all.diagonals.iter_mut().zip(line.diagonals).for_each(|(all, met)| *all &= met);
            all.line_of.iter_mut().zip(line.line_of).for_each(|(all, group)| *all |= group);
        }
        all
    }

    /// The last two lines. The numbers that the one leaves have the right sum, and are the other.
    fn finish(&mut self, depth: usize, line: Series, chosen: Partition) {
        let taken = chosen[..depth].iter().fold(line, |all, &it| all | self.lines[usize::from(it)]);
        let (start, mut kept) = (self.partitions.len(), self.partitions.len());
        let fitting = &self.fitting[depth][depth + 1];
        self.partitions.resize(start + fitting.len(), chosen);
        for &other in fitting {
            self.partitions[kept][depth + 1] = other;
            kept += usize::from(self.lines[usize::from(other)] & line == 0);
        }
        self.partitions.truncate(kept);
        for partition in &mut self.partitions[start..] {
            let rest = self.numbers & !(taken | self.lines[usize::from(partition[depth + 1])]);
            partition[depth + 2] = self.places[&rest];
        }
    }

    fn extend(&mut self, depth: usize, groups: usize, mut chosen: Partition) {
        for index in 0..self.fitting[depth][depth].len() {
            chosen[depth] = self.fitting[depth][depth][index];
            let line = self.lines[usize::from(chosen[depth])];
            if depth + 1 == groups {
                self.partitions.push(chosen);
                continue;
            }
            if depth + 3 == groups {
                self.finish(depth, line, chosen);
                continue;
            }
            let (now, next) = self.fitting.split_at_mut(depth + 1);
            let mut is_open = true;
            for (from, to) in now[depth].iter().zip(&mut next[0]).take(groups).skip(depth + 1) {
                // Writing every line and counting those that fit spares a branch that cannot be guessed.
                to.resize(from.len(), 0);
                let mut kept = 0;
                for &other in from {
                    to[kept] = other;
                    kept += usize::from(self.lines[usize::from(other)] & line == 0);
                }
                to.truncate(kept);
                is_open &= kept > 0;
            }
            if is_open {
                self.extend(depth + 1, groups, chosen);
            }
        }
    }
}
