//! A grid with its pencil marks, as a person keeps it.

use igolka_rules::sudoku::{Candidate, Cell, Step, Technique, Unit};

use super::super::web::{Web, bits};

/// A cell's index, and a digit from 0.
pub type Mark = (usize, usize);

pub struct Sheet<'a> {
    pub web: &'a Web,
    /// Digits from 1, and 0 for an empty cell.
    pub grid: Vec<u8>,
    /// Of the empty cells; a filled one has none.
    pub candidates: Vec<u64>,
}

impl<'a> Sheet<'a> {
    pub fn new(web: &'a Web, clues: &[u8], candidates: Vec<u64>) -> Self {
        let mut sheet = Self { web, grid: vec![0; clues.len()], candidates };
        clues
            .iter()
            .enumerate()
            .filter(|(_, clue)| **clue != 0)
            .for_each(|(at, &clue)| sheet.write(at, clue));
        sheet
    }

    pub fn of_clues(web: &'a Web, clues: &[u8]) -> Self {
        Self::new(web, clues, vec![web.shape.all_digits(); clues.len()])
    }

    fn write(&mut self, at: usize, digit: u8) {
        (self.grid[at], self.candidates[at]) = (digit, 0);
        self.web.peers[at]
            .iter()
            .for_each(|&peer| self.candidates[usize::from(peer)] &= !(1 << (digit - 1)));
    }

    pub fn take(&mut self, step: &Step) {
        step.place.iter().for_each(|&placed| self.write(self.index(placed), placed.digit));
        for &removed in &step.remove {
            let at = self.index(removed);
            self.candidates[at] &= !(1 << (removed.digit - 1));
        }
    }

    pub fn is_full(&self) -> bool {
        !self.grid.contains(&0)
    }

    pub fn has(&self, (at, digit): Mark) -> bool {
        self.candidates[at] >> digit & 1 == 1
    }

    /// The candidates of these cells that are among `digits`.
    pub fn marks(&self, cells: impl IntoIterator<Item = usize>, digits: u64) -> Vec<Mark> {
        let of_cell = |at: usize| bits(self.candidates[at] & digits).map(move |digit| (at, digit));
        cells.into_iter().flat_map(of_cell).collect()
    }

    pub fn all_marks(&self) -> Vec<Mark> {
        self.marks(0..self.grid.len(), u64::MAX)
    }

    /// The cells that have just so many candidates.
    pub fn cells_with(&self, count: u32) -> Vec<usize> {
        (0..self.grid.len()).filter(|&at| self.candidates[at].count_ones() == count).collect()
    }

    /// Where a digit can go in a unit.
    pub fn places(&self, unit: usize, digit: usize) -> impl Iterator<Item = usize> + Clone {
        self.web.cells(unit).iter().copied().filter(move |&at| self.has((at, digit)))
    }

    /// The same, as bits for the unit's cells in order.
    pub fn positions(&self, unit: usize, digit: usize) -> u64 {
        self.web
            .cells(unit)
            .iter()
            .rfold(0, |positions, &at| positions << 1 | self.candidates[at] >> digit & 1)
    }

    /// Each unit in which a digit has just two places, with them.
    pub fn strong_links(&self, digit: usize) -> Vec<(usize, [usize; 2])> {
        let link = |unit| {
            let mut places = self.places(unit, digit);
            let ends = [places.next()?, places.next()?];
            places.next().is_none().then_some((unit, ends))
        };
        (0..self.web.unit_count()).filter_map(link).collect()
    }

    /// The digit's candidates that see all of `cells`.
    pub fn seeing(&self, cells: &[usize], digit: usize) -> Vec<Mark> {
        let peers = self.web.peers[cells[0]].iter().map(|&peer| (usize::from(peer), digit));
        peers
            .filter(|&mark| self.has(mark) && cells.iter().all(|&at| self.web.sees(at, mark.0)))
            .collect()
    }

    pub fn index(&self, candidate: Candidate) -> usize {
        candidate.cell.row * self.web.size + candidate.cell.column
    }

    pub fn candidate(&self, (at, digit): Mark) -> Candidate {
        Candidate::new(Cell::at(at, self.web.size), digit as u8 + 1)
    }

    pub fn named(&self, marks: &[Mark]) -> Vec<Candidate> {
        marks.iter().map(|&mark| self.candidate(mark)).collect()
    }

    pub fn unit(&self, unit: usize) -> Unit {
        self.web.shape.units()[unit].0
    }

    /// A step, if it removes anything.
    pub fn step(
        &self,
        technique: Technique,
        remove: &[Mark],
        pattern: &[Mark],
        units: &[usize],
    ) -> Option<Step> {
        remove.first()?;
        let mut step = Step::new(technique);
        (step.remove, step.pattern) = (self.named(remove), self.named(pattern));
        step.units = units.iter().map(|&unit| self.unit(unit)).collect();
        Some(step)
    }
}
