//! Supposing a candidate, and keeping why each single follows.

use super::super::web::bits;
use super::Sheet;
use super::sheet::Mark;

const NOTHING: u16 = u16::MAX;

/// Candidates of which one must be true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Cell(usize),
    /// A unit and a digit.
    Place(usize, usize),
}

#[derive(Clone)]
pub struct Trial<'a> {
    sheet: &'a Sheet<'a>,
    candidates: Vec<u64>,
    /// How many places each digit has in each unit.
    places: Vec<u8>,
    is_forced: Vec<u64>,
    /// For each candidate, the place in `forced` of what struck it out.
    struck_by: Vec<u16>,
    /// Each is the last of its choice, or else a supposition.
    pub forced: Vec<(Mark, Option<Choice>)>,
    /// A choice with nothing left.
    pub failed: Option<Choice>,
}

impl<'a> Trial<'a> {
    /// The sheet must have no singles.
    pub fn new(sheet: &'a Sheet<'a>) -> Self {
        let (size, area) = (sheet.web.size, sheet.grid.len());
        let count = |index: usize| sheet.places(index / size, index % size).count() as u8;
        let places = (0..sheet.web.unit_count() * size).map(count).collect();
        let (is_forced, struck_by) = (vec![0; area], vec![NOTHING; area * size]);
        Self {
            sheet,
            candidates: sheet.candidates.clone(),
            places,
            is_forced,
            struck_by,
            forced: Vec::new(),
            failed: None,
        }
    }

    /// What is left of a choice.
    pub fn options(&self, choice: Choice) -> Vec<Mark> {
        let mut marks = self.all_options(choice);
        marks.retain(|&(at, digit)| self.candidates[at] >> digit & 1 == 1);
        marks
    }

    fn all_options(&self, choice: Choice) -> Vec<Mark> {
        match choice {
            Choice::Cell(at) => self.sheet.marks([at], u64::MAX),
            Choice::Place(unit, digit) => {
                self.sheet.places(unit, digit).map(|at| (at, digit)).collect()
            }
        }
    }

    /// The open choices with the fewest options.
    pub fn narrowest(&self) -> Vec<Choice> {
        let size = self.sheet.web.size;
        let cells = self
            .candidates
            .iter()
            .enumerate()
            .map(|(at, cell)| (cell.count_ones(), Choice::Cell(at)));
        let places = self
            .places
            .iter()
            .enumerate()
            .map(|(index, &count)| (count.into(), Choice::Place(index / size, index % size)));
        let open = cells.chain(places).filter(|&(count, _)| count > 1);
        let fewest = open.clone().map(|choice| choice.0).min();
        open.filter(|choice| Some(choice.0) == fewest).map(|choice| choice.1).collect()
    }

    /// Goes on breadth first, so that a contradiction has a short way to it.
    #[must_use]
    pub fn supposing(&self, mark: Mark) -> Self {
        let (mut trial, mut next) = (self.clone(), self.forced.len());
        trial.force(mark, None);
        while let (Some(&((at, digit), _)), None) = (trial.forced.get(next), trial.failed) {
            bits(trial.candidates[at] & !(1 << digit))
                .for_each(|other| trial.strike((at, other), next));
            for peer in self.sheet.web.peers[at].iter().map(|&peer| usize::from(peer)) {
                if trial.candidates[peer] >> digit & 1 == 1 {
                    trial.strike((peer, digit), next);
                }
            }
            next += 1;
        }
        trial
    }

    fn force(&mut self, (at, digit): Mark, reason: Option<Choice>) {
        if self.is_forced[at] >> digit & 1 == 0 {
            self.is_forced[at] |= 1 << digit;
            self.forced.push(((at, digit), reason));
        }
    }

    fn strike(&mut self, (at, digit): Mark, by: usize) {
        let web = self.sheet.web;
        self.candidates[at] ^= 1 << digit;
        self.struck_by[at * web.size + digit] = by as u16;
        match self.candidates[at] {
            0 => _ = self.failed.get_or_insert(Choice::Cell(at)),
            last if last.is_power_of_two() => {
                self.force((at, last.trailing_zeros() as usize), Some(Choice::Cell(at)))
            }
            _ => {}
        }
        for unit in bits(web.units_of[at]) {
            let (left, choice) =
                (&mut self.places[unit * web.size + digit], Choice::Place(unit, digit));
            *left -= 1;
            if *left <= 1 {
                match web
                    .cells(unit)
                    .iter()
                    .find(|&&other| self.candidates[other] >> digit & 1 == 1)
                {
                    Some(&last) => self.force((last, digit), Some(choice)),
                    None => _ = self.failed.get_or_insert(choice),
                }
            }
        }
    }

    /// Marks in `needed` each entry of `forced` that took part in narrowing a choice, but for `kept`.
    pub fn blame(&self, choice: Choice, kept: Option<Mark>, needed: &mut [bool]) {
        for (at, digit) in self.all_options(choice).into_iter().filter(|&mark| Some(mark) != kept) {
            let by = usize::from(self.struck_by[at * self.sheet.web.size + digit]);
            if needed.get_mut(by).is_some_and(|needed| !std::mem::replace(needed, true))
                && let (mark, Some(reason)) = self.forced[by]
            {
                self.blame(reason, Some(mark), needed);
            }
        }
    }
}
