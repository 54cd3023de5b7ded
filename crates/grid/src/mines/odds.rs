//! The layouts of one position: how many, each cell's chance, and any one of them.

use igolka_engines::{Budget, Stop};

use super::diagram::Diagram;
use super::field::{Doubt, Field};
use super::sums::{Chance, Sums};
use super::weight::{Rounded, Wide};

/// The layouts of this many cells cannot overflow an `f64`.
const MOST_NARROW: usize = 1000;

#[derive(Default)]
pub struct Odds {
    pub diagram: Diagram,
    /// The number of layouts, rounded.
    pub total: Wide,
    /// For the cells of each group, and last for those of the interior.
    chances: Vec<Chance>,
    interior: usize,
    narrow: Sums<f64>,
    wide: Option<Sums<Wide>>,
}

impl Odds {
    pub fn new(field: &Field) -> Self {
        Self { diagram: Diagram::new(field.columns, field.len()), ..Self::default() }
    }

    /// Returns whether there is a layout. Only then may the other methods be called.
    pub fn weigh(&mut self, doubt: &Doubt, budget: &Budget) -> Result<bool, Stop> {
        fn weigh<W: Rounded>(
            sums: &mut Sums<W>,
            (diagram, chances): (&Diagram, &mut Vec<Chance>),
            doubt: &Doubt,
            budget: &Budget,
        ) -> Result<Wide, Stop> {
            let total = sums.count(diagram, doubt, budget)?;
            if total.whole() > 0 {
                sums.chances(diagram, chances, budget)?;
            }
            Ok(total.wide())
        }
        if !self.diagram.build(&doubt.clues, budget)? {
            return Ok(false);
        }
        self.interior = doubt.cells - self.diagram.frontier();
        self.wide = (doubt.cells > MOST_NARROW).then(Sums::default);
        let shared = (&self.diagram, &mut self.chances);
        self.total = match &mut self.wide {
            Some(wide) => weigh(wide, shared, doubt, budget)?,
            None => weigh(&mut self.narrow, shared, doubt, budget)?,
        };
        Ok(self.total.whole() > 0)
    }

    /// The chance of each group and of the interior, with the number of its cells.
    pub fn classes(&self) -> impl Iterator<Item = (Chance, usize)> {
        let sizes = self.diagram.groups.iter().map(|group| group.cells.len());
        self.chances.iter().copied().zip(sizes.chain([self.interior])).filter(|class| class.1 > 0)
    }

    /// The cells in doubt that have no clue.
    pub fn interior(&self, field: &Field) -> Vec<u16> {
        let mut has_clue = vec![false; field.len()];
        let frontier = self.diagram.groups.iter().flat_map(|group| group.cells.places());
        frontier.for_each(|at| has_clue[at] = true);
        field.doubts().filter(|&at| !has_clue[at]).map(|at| at as u16).collect()
    }

    /// Each cell with a clue, and its chance.
    pub fn frontier(&self) -> impl Iterator<Item = (usize, Chance)> {
        let groups = self.diagram.groups.iter().zip(&self.chances);
        groups.flat_map(|(group, &chance)| group.cells.places().map(move |at| (at, chance)))
    }

    pub fn interior_chance(&self) -> Chance {
        self.chances[self.diagram.groups.len()]
    }

    /// Each cell in doubt, and its chance.
    pub fn cells(&self, field: &Field) -> Vec<(usize, Chance)> {
        let inner = self.interior(field).into_iter().map(|at| (at.into(), self.interior_chance()));
        self.frontier().chain(inner).collect()
    }

    /// See [`Sums::layout`].
    pub fn layout(&self, interior: &[u16], number: u64, lay: &mut dyn FnMut(usize)) {
        match &self.wide {
            Some(wide) => wide.layout(&self.diagram, interior, number, lay),
            None => self.narrow.layout(&self.diagram, interior, number, lay),
        }
    }
}
