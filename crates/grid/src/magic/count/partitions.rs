//! The ways to finish the rows, or the columns, of a part.

use super::{MOST_ORDER, Series, members};

/// Order 5 has at most this many words of series that can be a diagonal in one part.
pub const WORDS: usize = 6;

/// A set of a part's possible diagonals.
pub type Diagonals = [u64; WORDS];

/// For each line but the first, its place in [`Side::lines`].
pub type Partition = [u16; MOST_ORDER - 1];

/// The rows of a part, or its columns.
#[derive(Default)]
pub struct Side {
    /// The series that miss the first line and meet the line across it once, in groups by where.
    pub lines: Vec<Series>,
    /// For each of them, the diagonals that it meets.
    pub met: Vec<Diagonals>,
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
        self.met.clear();
        for &line in &self.lines {
            let mut met = [0; WORDS];
            for number in members(line) {
                met = std::array::from_fn(|word| met[word] | holding[number][word]);
            }
            self.met.push(met);
        }
        self.extend(0, groups, Partition::default());
    }

    fn extend(&mut self, depth: usize, groups: usize, mut chosen: Partition) {
        for index in 0..self.fitting[depth][depth].len() {
            chosen[depth] = self.fitting[depth][depth][index];
            let line = self.lines[usize::from(chosen[depth])];
            if depth + 1 == groups {
                self.partitions.push(chosen);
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
