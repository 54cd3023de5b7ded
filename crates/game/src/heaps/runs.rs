//! Nim-values of a game without splits. A run of amounts such as 1 to 1000 is a window that slides
//! along the values, so it costs as little as one amount.

use igolka_rules::game::heaps::Rule;

use super::period::Sequence;

pub struct Runs {
    /// The least and the greatest amount of each run that may leave a heap.
    runs: Vec<[usize; 2]>,
    rule: Rule,
    /// How often each value is in the windows.
    counts: Vec<u32>,
}

impl Runs {
    pub fn new(rule: &Rule) -> Self {
        let leaving = rule.0.iter().filter(|removal| removal.may_leave(1));
        let amounts: Vec<usize> = leaving.map(|removal| removal.amount).collect();
        let runs = amounts.chunk_by(|a, b| a + 1 == *b).map(|run| [run[0], run[run.len() - 1]]);
        Self { runs: runs.collect(), rule: rule.clone(), counts: vec![0; rule.0.len() + 2] }
    }
}

impl Sequence for Runs {
    fn next(&mut self, values: &[u32]) -> (u32, usize) {
        let heap = values.len();
        for &[least, greatest] in self.runs.iter().take_while(|run| run[0] < heap) {
            self.counts[values[heap - least] as usize] += 1;
            if heap > greatest + 1 {
                self.counts[values[heap - greatest - 1] as usize] -= 1;
            }
        }
        let first = usize::from(heap <= self.rule.reach() && self.rule.allows(heap as u128, 0));
        let value = first + self.counts[first..].iter().take_while(|&&count| count > 0).count();
        (value as u32, 6 * self.runs.len() + value)
    }
}
