//! Which cells see which, and the singles that follow from it.

use igolka_rules::sudoku::{Puzzle, Shape};

/// The places of a word's set bits, from the lowest.
pub fn bits(word: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let mut word = word.into();
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// What each cell's own clue or marks allow. Digits are bits, from 0.
pub fn allowed(puzzle: &Puzzle) -> Vec<u64> {
    (0..puzzle.shape().area()).map(|at| puzzle.allowed(at)).collect()
}

/// The digits from 1 of the settled cells, and 0 for the others.
pub fn digits(candidates: &[u64]) -> Vec<u8> {
    let digit =
        |cell: &u64| if cell.is_power_of_two() { cell.trailing_zeros() as u8 + 1 } else { 0 };
    candidates.iter().map(digit).collect()
}

pub struct Web {
    pub shape: Shape,
    pub size: usize,
    /// Each cell's units, as bits.
    pub units_of: Vec<u128>,
    pub peers: Vec<Vec<u16>>,
}

impl Web {
    pub fn new(shape: &Shape) -> Self {
        let mut units_of = vec![0_u128; shape.area()];
        for (unit, (_, cells)) in shape.units().iter().enumerate() {
            cells.iter().for_each(|&at| units_of[at] |= 1 << unit);
        }
        let mut web =
            Self { shape: shape.clone(), size: shape.size(), units_of, peers: Vec::new() };
        let peers = |at| {
            (0..shape.area())
                .filter(|&other| web.sees(at, other))
                .map(|other| other as u16)
                .collect()
        };
        web.peers = (0..shape.area()).map(peers).collect();
        web
    }

    pub fn unit_count(&self) -> usize {
        self.shape.units().len()
    }

    pub fn cells(&self, unit: usize) -> &[usize] {
        &self.shape.units()[unit].1
    }

    pub fn sees(&self, a: usize, b: usize) -> bool {
        a != b && self.units_of[a] & self.units_of[b] != 0
    }

    /// Takes all the singles, and says whether a solution is still possible.
    pub fn settle_all(&self, candidates: &mut [u64]) -> bool {
        let settled = (0..candidates.len()).filter(|&at| candidates[at].is_power_of_two());
        let mut settled: Vec<usize> = settled.collect();
        !candidates.contains(&0)
            && self.settle(candidates, &mut settled, (1 << self.unit_count()) - 1)
    }

    /// The same, where only these cells are newly `settled` and these units `changed`.
    pub fn settle(
        &self,
        candidates: &mut [u64],
        settled: &mut Vec<usize>,
        mut changed: u128,
    ) -> bool {
        loop {
            while let Some(at) = settled.pop() {
                let digit = candidates[at];
                for peer in self.peers[at].iter().map(|&peer| usize::from(peer)) {
                    if candidates[peer] & digit != 0 {
                        candidates[peer] ^= digit;
                        changed |= self.units_of[peer];
                        match candidates[peer] {
                            0 => return false,
                            left if left.is_power_of_two() => settled.push(peer),
                            _ => {}
                        }
                    }
                }
            }
            let Some(unit) = bits(changed).next() else { return true };
            changed ^= 1 << unit;
            let (mut once, mut twice) = (0, 0);
            for &at in self.cells(unit) {
                (once, twice) = (once | candidates[at], twice | once & candidates[at]);
            }
            if once != self.shape.all_digits() {
                return false;
            }
            for &at in self.cells(unit) {
                let hidden = candidates[at] & !twice;
                if hidden & hidden.wrapping_sub(1) != 0 {
                    return false;
                } else if hidden != 0 && hidden != candidates[at] {
                    candidates[at] = hidden;
                    changed |= self.units_of[at];
                    settled.push(at);
                }
            }
        }
    }
}
