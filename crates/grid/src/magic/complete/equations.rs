//! The order in which blanks are filled, and the equations that spare choosing some of them.
//!
//! The lines' equations are eliminated from the last unknown to the first. So every unknown that
//! those before it settle is known to be settled, even if no single line says so: the centre of
//! order 3, or the fourth corner of order 4.

use std::collections::BTreeMap;

use num_integer::Integer;

use super::frame::Frame;

/// Unknown 0 is the magic sum, and unknown `i + 1` the blank `blanks[i]`.
pub struct Plan {
    pub blanks: Vec<usize>,
    /// For each unknown, an equation in which it is the last.
    pub settling: Vec<Option<Equation>>,
}

/// The terms add up to the constant.
pub struct Equation {
    /// Unknowns with their factors, in order.
    terms: Vec<(usize, i128)>,
    constant: i128,
}

impl Plan {
    /// Nothing if the equations contradict each other, or need a fraction.
    pub fn new(frame: &Frame) -> Option<Self> {
        let blanks = shortest_lines_first(frame);
        let mut unknown_of = vec![0; blanks.len()];
        blanks.iter().zip(1..).for_each(|(&blank, unknown)| unknown_of[blank] = unknown);
        let line = |(blanks, &given): (&Vec<usize>, &i64)| {
            let terms = blanks.iter().map(|&blank| (unknown_of[blank], 1)).chain([(0, -1)]);
            Equation::new(terms.collect(), (-given).into())
        };
        let of_sum =
            |factor: usize, sum: i64| Equation::new([(0, factor as i128)].into(), sum.into());
        let mut waiting: Vec<_> =
            frame.line_blanks.iter().zip(&frame.given_sums).map(line).collect();
        waiting.extend(frame.sum.map(|sum| of_sum(1, sum)));
        waiting.extend(frame.total.map(|total| of_sum(frame.order, total)));

        let mut settling: Vec<Option<Equation>> = (0..=blanks.len()).map(|_| None).collect();
        for equation in waiting {
            let mut equation = equation?;
            while let Some(&(last, _)) = equation.terms.last() {
                let Some(other) = &settling[last] else {
                    settling[last] = Some(equation);
                    break;
                };
                equation = equation.less(other)?;
            }
        }
        Some(Self { blanks, settling })
    }

    pub fn forced_sum(&self) -> Option<i64> {
        self.settling[0].as_ref()?.solve(&[])
    }
}

impl Equation {
    /// In lowest terms; nothing if no whole numbers satisfy it.
    fn new(terms: BTreeMap<usize, i128>, constant: i128) -> Option<Self> {
        let divisor = terms.values().fold(0, |divisor: i128, factor| divisor.gcd(factor));
        let terms = terms.into_iter().filter(|term| term.1 != 0);
        let terms = terms.map(|(unknown, factor)| (unknown, factor / divisor)).collect();
        let is_whole = if divisor == 0 { constant == 0 } else { constant % divisor == 0 };
        is_whole.then(|| Self { terms, constant: constant / divisor.max(1) })
    }

    /// Cancels the last unknown, which the two share.
    fn less(&self, other: &Self) -> Option<Self> {
        let [own, others] = [self, other].map(|it| it.terms.last().map_or(0, |term| term.1));
        let mut terms = BTreeMap::new();
        for (equation, times) in [(self, others), (other, -own)] {
            for &(unknown, factor) in &equation.terms {
                *terms.entry(unknown).or_default() += factor * times;
            }
        }
        Self::new(terms, self.constant * others - other.constant * own)
    }

    /// The last unknown, if those before it make it a whole number.
    pub fn solve(&self, known: &[i64]) -> Option<i64> {
        let ((_, factor), others) = self.terms.split_last()?;
        let rest: i128 = others.iter().map(|&(at, factor)| factor * i128::from(known[at])).sum();
        let (rest, factor) = (i64::try_from(self.constant - rest).ok()?, *factor as i64);
        (rest % factor == 0).then(|| rest / factor)
    }
}

/// Finishes the line with the fewest blanks, starting where it crosses other short lines.
fn shortest_lines_first(frame: &Frame) -> Vec<usize> {
    let mut left: Vec<usize> = frame.line_blanks.iter().map(Vec::len).collect();
    let (mut order, mut is_placed) = (Vec::new(), vec![false; frame.blanks.len()]);
    loop {
        let urgency = |blank: &usize| -> usize {
            frame.blanks[*blank].lines.iter().map(|&line| (1 << 20) / left[line].pow(2)).sum()
        };
        // Of lines that are equally short, a diagonal comes first: it crosses all the others.
        let lines = (0..left.len()).rev().filter(|&line| left[line] > 0);
        let Some(line) = lines.min_by_key(|&line| left[line]) else { return order };
        let open = frame.line_blanks[line].iter().copied().filter(|&blank| !is_placed[blank]);
        let Some(blank) = open.max_by_key(urgency) else { return order };
        frame.blanks[blank].lines.iter().for_each(|&line| left[line] -= 1);
        is_placed[blank] = true;
        order.push(blank);
    }
}
