//! Backtracking over the unknowns that no equation settles.

use fastrand::Rng;
use igolka_engines::{Budget, Stop};

use super::equations::Plan;
use super::frame::{Frame, Holder, Holders, outwards};

/// For each row of the square.
const TICKS_A_TRY: u64 = 12;

/// The filled cells or the lack of any, unless the ticks run out first.
pub fn search(
    frame: &Frame,
    plan: &Plan,
    ticks: u64,
    rng: &mut Rng,
    budget: &Budget,
) -> Result<Option<Option<Vec<i64>>>, Stop> {
    let mut search = Search {
        frame,
        plan,
        rng,
        budget,
        tries: ticks / (TICKS_A_TRY * frame.order as u64),
        known: Vec::new(),
        holders: frame.holders.clone(),
        lacking: Vec::new(),
        open: frame.line_blanks.iter().map(Vec::len).collect(),
        extremes: Vec::new(),
    };
    match search.try_sums() {
        Err(OutOfTries) => budget.check().map(|()| None),
        Ok(false) => Ok(Some(None)),
        Ok(true) => {
            let mut numbers = vec![0; plan.blanks.len()];
            plan.blanks.iter().zip(&search.known[1..]).for_each(|(&at, &it)| numbers[at] = it);
            Ok(Some(Some(frame.filled(&numbers))))
        }
    }
}

struct OutOfTries;

struct Search<'a> {
    frame: &'a Frame,
    plan: &'a Plan,
    rng: &'a mut Rng,
    budget: &'a Budget,
    tries: u64,
    /// The values of the first unknowns.
    known: Vec<i64>,
    holders: Holders,
    /// For each line, what it lacks of the sum, and how many blanks it still has.
    lacking: Vec<i64>,
    open: Vec<usize>,
    /// The least and the greatest sum of none, one, two and so on of the free numbers.
    extremes: Vec<[i64; 2]>,
}

impl Search<'_> {
    fn spend(&mut self) -> Result<(), OutOfTries> {
        self.tries = self.tries.checked_sub(1).ok_or(OutOfTries)?;
        let is_stopped = self.tries.is_multiple_of(4096) && self.budget.check().is_err();
        if is_stopped { Err(OutOfTries) } else { Ok(()) }
    }

    fn try_sums(&mut self) -> Result<bool, OutOfTries> {
        let [least, most] = self.frame.sums();
        let range = match self.plan.settling[0].as_ref().map(|equation| equation.solve(&[])) {
            Some(Some(sum)) => [least.max(sum), most.min(sum)],
            Some(None) => return Ok(false),
            None => [least, most],
        };
        // A sum that is barely possible can be hard, so each turn starts from another.
        let start = self.frame.likely_sum().max(least);
        let start = start + self.rng.i64(0..=(start - least).max(self.frame.order.pow(2) as i64));
        for sum in outwards(start, range) {
            self.spend()?;
            self.known = vec![sum];
            self.lacking = self.frame.given_sums.iter().map(|given| sum - given).collect();
            if self.descend()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn descend(&mut self) -> Result<bool, OutOfTries> {
        let Some(&blank) = self.plan.blanks.get(self.known.len() - 1) else { return Ok(true) };
        if let Some(equation) = &self.plan.settling[self.known.len()] {
            let allowed = self.frame.least..=self.frame.most;
            let number = equation.solve(&self.known).filter(|number| allowed.contains(number));
            return number.map_or(Ok(false), |number| self.place(blank, number));
        }
        let Some([least, most]) = self.range(blank) else { return Ok(false) };
        let line = self.frame.blanks[blank].lines[0];
        let spread = ((most - least) / 2).min(self.frame.order.pow(2) as i64 / 2);
        let middle = self.lacking[line] / self.open[line] as i64 + self.rng.i64(-spread..=spread);
        for number in outwards(middle, [least, most]) {
            if self.place(blank, number)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn place(&mut self, blank: usize, number: i64) -> Result<bool, OutOfTries> {
        if !self.holders.is_free(number) {
            return Ok(false);
        }
        self.spend()?;
        let lines = &self.frame.blanks[blank].lines;
        self.holders.set(number, Holder::Given);
        self.known.push(number);
        for &line in lines {
            self.lacking[line] -= number;
            self.open[line] -= 1;
        }
        if self.descend()? {
            return Ok(true);
        }
        for &line in lines {
            self.lacking[line] += number;
            self.open[line] += 1;
        }
        self.known.pop();
        self.holders.set(number, Holder::Nobody);
        Ok(false)
    }

    /// The numbers that leave a blank's lines within reach, unless some line is already out of it.
    fn range(&mut self, blank: usize) -> Option<[i64; 2]> {
        let (Frame { least, most, .. }, holders) = (self.frame, &self.holders);
        let mut rising = (*least..=*most).filter(|&number| holders.is_free(number));
        let mut falling = rising.clone().rev();
        let mut sums = [0, 0];
        self.extremes.clear();
        self.extremes.push(sums);
        for _ in 0..self.open.iter().copied().max().unwrap_or(0) {
            let [low, high] =
                if holders.repeats { [*least, *most] } else { [rising.next()?, falling.next()?] };
            sums = [sums[0] + low, sums[1] + high];
            self.extremes.push(sums);
        }
        let is_in_reach = |(&open, lacking): (&usize, &i64)| {
            (self.extremes[open][0]..=self.extremes[open][1]).contains(lacking)
        };
        let mut range = self.extremes[1];
        for &line in &self.frame.blanks[blank].lines {
            let ([low, high], lacking) = (self.extremes[self.open[line] - 1], self.lacking[line]);
            range = [range[0].max(lacking - high), range[1].min(lacking - low)];
        }
        (range[0] <= range[1] && self.open.iter().zip(&self.lacking).all(is_in_reach))
            .then_some(range)
    }
}
