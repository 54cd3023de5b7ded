//! Counting the paths of a diagram by their mines: forwards for the layouts, and backwards for each
//! group's share of them. The cells with no clue, the *interior*, take the rest of the mines.

use std::ops::Range;

use igolka_engines::{Budget, Stop};

use super::diagram::Diagram;
use super::field::Doubt;
use super::weight::{Rounded, Weight};

/// Up to this many sums take too little time to look at the clock.
const MOST_UNWATCHED: usize = 2000;

/// The ways to put some mines in a group.
const CHOOSE: [[u32; 9]; 9] = {
    let (mut table, mut at) = ([[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9], 9);
    while at < 81 {
        let (cells, mines) = (at / 9, at % 9);
        if mines > 0 {
            table[cells][mines] = table[cells - 1][mines - 1] + table[cells - 1][mines];
        }
        at += 1;
    }
    table
};

/// The chances that a cell has a mine and that it has none. Each is zero only if it is exactly so.
#[derive(Clone, Copy, Default)]
pub struct Chance {
    pub mine: f64,
    pub clear: f64,
}

#[derive(Default)]
pub struct Sums<W> {
    /// The paths from the start of a node's part to the node.
    forward: Vec<W>,
    /// The ways to complete such a path to a layout.
    backward: Vec<W>,
    /// The ways to fill none of the parts, the first, the first two…, from their fewest mines up.
    before: Vec<W>,
    stages: Vec<Range<usize>>,
    /// For each number of mines in all the parts, those left for the interior and their ways.
    rest: Vec<(usize, W)>,
    interior: usize,
    is_total_known: bool,
}

fn watch(sums: usize, budget: &Budget) -> Result<(), Stop> {
    if sums > MOST_UNWATCHED { budget.check() } else { Ok(()) }
}

impl<W: Weight> Sums<W> {
    /// The number of layouts.
    pub fn count(&mut self, diagram: &Diagram, doubt: &Doubt, budget: &Budget) -> Result<W, Stop> {
        self.forward.clear();
        self.forward.resize(diagram.sums, W::default());
        self.before.clear();
        self.before.push(W::one());
        self.stages.clear();
        self.stages.push(0..1);
        let mut stage = 0..1;
        for part in &diagram.parts {
            self.forward[diagram.nodes[part.first].sums().start] = W::one();
            for step in &diagram.steps[part.steps.clone()] {
                watch(diagram.sums, budget)?;
                let ways = &CHOOSE[diagram.groups[step.group].cells.len()];
                for &edge in &diagram.edges[step.edges.clone()] {
                    let [from, to] = diagram.ends(edge);
                    let (earlier, later) = self.forward.split_at_mut(to.start);
                    for (sum, paths) in later.iter_mut().zip(&earlier[from]) {
                        sum.add_times(paths, ways[usize::from(edge.mines)]);
                    }
                }
            }
            let own = &self.forward[diagram.nodes[part.last].sums()];
            let next = stage.end..stage.end + stage.len() + own.len() - 1;
            self.before.resize(next.end, W::default());
            let (earlier, later) = self.before.split_at_mut(next.start);
            for (mines, ways) in own.iter().enumerate() {
                for (sum, others) in later[mines..].iter_mut().zip(&earlier[stage.clone()]) {
                    sum.add_product(ways, others);
                }
            }
            self.stages.push(next.clone());
            stage = next;
        }
        self.fill_interior(diagram, doubt);
        let mut total = W::default();
        let pairs = self.before[stage].iter().zip(&self.rest);
        pairs.for_each(|(ways, rest)| total.add_product(ways, &rest.1));
        Ok(total)
    }

    fn fill_interior(&mut self, diagram: &Diagram, doubt: &Doubt) {
        let (cells, [least, most]) = (doubt.cells - diagram.frontier(), diagram.span());
        (self.interior, self.is_total_known) = (cells, doubt.mines.is_some());
        self.rest.clear();
        let Some(mines) = doubt.mines else {
            let any = (0..cells).fold(W::one(), |ways, _| ways.scaled(2, 1));
            return self.rest.resize(most - least + 1, (0, any));
        };
        self.rest.resize(most - least + 1, (0, W::default()));
        // Binomials are built from the nearer end of their row, so that small ones stay exact.
        let mut ways = W::one();
        for few in 0..=(cells / 2).min(mines.saturating_sub(least)) {
            for left in [few, cells - few] {
                let place = mines.checked_sub(least + left).and_then(|at| self.rest.get_mut(at));
                place.into_iter().for_each(|rest| *rest = (left, ways.clone()));
            }
            ways = ways.scaled((cells - few) as u32, few as u32 + 1);
        }
    }
}

impl<W: Rounded> Sums<W> {
    fn last_stage(&self) -> &[W] {
        &self.before[self.stages[self.stages.len() - 1].clone()]
    }

    /// After a count that is not zero: gives the chance of each group's cells, and of the interior's.
    pub fn chances(
        &mut self,
        diagram: &Diagram,
        chances: &mut Vec<Chance>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let chance = |[mine, clear]: [W; 2]| {
            let mut all = mine;
            all.add_times(&clear, 1);
            Chance { mine: mine.over(all), clear: clear.over(all) }
        };
        let add = |[mine, clear]: &mut [W; 2], layouts: &W, mines: usize, cells: usize| {
            mine.add_times(layouts, mines as u32);
            clear.add_times(layouts, (cells - mines) as u32);
        };
        chances.clear();
        chances.resize(diagram.groups.len() + 1, Chance { mine: 0.5, clear: 0.5 });
        if self.is_total_known && self.interior > 0 {
            let mut weights = [W::default(); 2];
            for (ways, (left, rest)) in self.last_stage().iter().zip(&self.rest) {
                let mut layouts = W::default();
                layouts.add_product(ways, rest);
                add(&mut weights, &layouts, *left, self.interior);
            }
            chances[diagram.groups.len()] = chance(weights);
        }
        self.backward.clear();
        self.backward.resize(diagram.sums, W::default());
        // The ways to fill the later parts and the interior, by the mines in the earlier parts.
        let mut after: Vec<W> = self.rest.iter().map(|rest| rest.1).collect();
        for (part, stage) in diagram.parts.iter().zip(&self.stages).rev() {
            let own = diagram.nodes[part.last].sums();
            for (mines, sum) in self.backward[own.clone()].iter_mut().enumerate() {
                let pairs = self.before[stage.clone()].iter().zip(&after[mines..]);
                pairs.for_each(|(a, b)| sum.add_product(a, b));
            }
            for mines in 0..stage.len() {
                let mut sum = W::default();
                let pairs = self.forward[own.clone()].iter().zip(&after[mines..]);
                pairs.for_each(|(a, b)| sum.add_product(a, b));
                after[mines] = sum;
            }
            for step in diagram.steps[part.steps.clone()].iter().rev() {
                watch(diagram.sums, budget)?;
                let (cells, mut weights) =
                    (diagram.groups[step.group].cells.len(), [W::default(); 2]);
                for &edge in &diagram.edges[step.edges.clone()] {
                    let ([from, to], mines) = (diagram.ends(edge), usize::from(edge.mines));
                    let mut layouts = W::default();
                    for (from, to) in from.zip(to) {
                        let mut onward = W::default();
                        onward.add_times(&self.backward[to], CHOOSE[cells][mines]);
                        self.backward[from].add_times(&onward, 1);
                        layouts.add_product(&self.forward[from], &onward);
                    }
                    add(&mut weights, &layouts, mines, cells);
                }
                chances[step.group] = chance(weights);
            }
        }
        Ok(())
    }

    /// Shows `lay` the mines of the layout with this number, which must be below the count and small.
    pub fn layout(
        &self,
        diagram: &Diagram,
        inner: &[u16],
        number: u64,
        lay: &mut dyn FnMut(usize),
    ) {
        let mut number = number;
        let options = self.last_stage().iter().zip(&self.rest).enumerate();
        let options = options.map(|(at, (ways, rest))| (at, rest.1.whole(), ways.whole()));
        let (mut above_least, choice) = pick(&mut number, options);
        lay_some(inner, self.rest[above_least].0, choice, lay);
        for (part, stage) in diagram.parts.iter().zip(&self.stages).rev() {
            let (own, before) = (diagram.nodes[part.last].sums(), &self.before[stage.clone()]);
            let options = own.clone().zip((0..=above_least).rev()).filter_map(|(sum, earlier)| {
                Some((sum, self.forward[sum].whole(), before.get(earlier)?.whole()))
            });
            let (mut sum, mut path) = pick(&mut number, options);
            above_least -= sum - own.start;
            for step in diagram.steps[part.steps.clone()].iter().rev() {
                let cells = &diagram.groups[step.group].cells;
                let options = diagram.edges[step.edges.clone()].iter().filter_map(|&edge| {
                    let ([from, to], mines) = (diagram.ends(edge), usize::from(edge.mines));
                    let source = to.contains(&sum).then(|| from.start + sum - to.start)?;
                    let ways = CHOOSE[cells.len()][mines].into();
                    Some(((source, mines), ways, self.forward[source].whole()))
                });
                let ((source, mines), choice) = pick(&mut path, options);
                lay_some(cells, mines, choice, lay);
                sum = source;
            }
        }
    }
}

/// Each option has some ways of its own, times some for the rest. Returns the option and the way of
/// its own that `number` falls on, and leaves in `number` the way for the rest.
fn pick<T>(number: &mut u64, options: impl Iterator<Item = (T, u64, u64)>) -> (T, u64) {
    for (option, own, others) in options {
        if let Some(left) = number.checked_sub(own.saturating_mul(others)) {
            *number = left;
        } else {
            let way = *number % own;
            *number /= own;
            return (option, way);
        }
    }
    unreachable!("the number is below the count")
}

/// The choice with this number, of some mines among the cells.
fn lay_some(cells: &[u16], mut mines: usize, mut number: u64, lay: &mut dyn FnMut(usize)) {
    for (index, &cell) in cells.iter().enumerate() {
        if mines == 0 {
            return;
        }
        let others = cells.len() - index - 1;
        let few = (mines - 1).min(others + 1 - mines);
        let grow = |ways: u64, step: usize| ways * (others - step) as u64 / (step as u64 + 1);
        let with_it = if number == 0 { 1 } else { (0..few).fold(1, grow) };
        if number < with_it {
            lay(cell.into());
            mines -= 1;
        } else {
            number -= with_it;
        }
    }
}
