//! Every way to meet the clues, as paths through a layered graph.
//!
//! Cells with the same clues form a *group*, and groups that clues connect form a *part*. A part's
//! groups are decided one by one. A node is what the half-decided clues still need, and an edge puts
//! some mines in the next group. So the size grows with the width of a frontier, not its length.

use std::ops::Range;

use foldhash::HashMap;
use igolka_engines::{Budget, Stop};

use super::field::{Clue, Few};

/// The edges that each order is allowed at first.
const FIRST_ALLOWANCE: usize = 100_000;
/// An edge or a sum, with its share of the nodes and of a long count.
const BYTES_AN_ITEM: usize = 100;
/// Layers up to this size are searched, and larger ones hashed.
const MOST_SEARCHED: usize = 12;

#[derive(Clone, Copy)]
pub struct Group {
    pub cells: Few,
    pub clues: Few,
    is_placed: bool,
}

/// It has a sum for each number of mines, from `least` to `most`, that its part may have so far.
#[derive(Clone, Copy)]
pub struct Node {
    pub least: u16,
    pub most: u16,
    first_sum: u32,
}

impl Node {
    pub fn sums(self) -> Range<usize> {
        let first = self.first_sum as usize;
        first..first + usize::from(self.most - self.least) + 1
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u16,
}

pub struct Step {
    pub group: usize,
    pub edges: Range<usize>,
}

pub struct Part {
    pub steps: Range<usize>,
    pub first: usize,
    pub last: usize,
}

/// Which of the half-decided clues is finished next.
#[derive(Clone, Copy)]
enum Order {
    Nearest,
    Columns,
    Rows,
}

/// How far a clue is decided.
#[derive(Clone, Copy, Default)]
struct Progress {
    groups: Few,
    groups_left: u8,
    cells_left: u8,
    /// Where in a key its four bits are.
    shift: Option<u8>,
}

/// Its buffers serve one position after another.
#[derive(Default)]
pub struct Diagram {
    pub groups: Vec<Group>,
    pub parts: Vec<Part>,
    pub steps: Vec<Step>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// How many sums the nodes have.
    pub sums: usize,
    columns: usize,
    clues_of: Vec<Few>,
    progress: Vec<Progress>,
    open: Vec<usize>,
    used_slots: u32,
    keys: Vec<u128>,
    next_keys: Vec<u128>,
    index: HashMap<u128, usize>,
}

impl Diagram {
    pub fn new(columns: usize, cells: usize) -> Self {
        Self { columns, clues_of: vec![Few::default(); cells], ..Self::default() }
    }

    /// Returns whether the clues can be met. Orders take turns, with more room each time.
    pub fn build(&mut self, clues: &[Clue], budget: &Budget) -> Result<bool, Stop> {
        let most = (budget.memory() / BYTES_AN_ITEM).min(u32::MAX as usize / 2);
        let mut allowance = FIRST_ALLOWANCE.min(most);
        loop {
            let mut stop = Stop::Size;
            for order in [Order::Nearest, Order::Columns, Order::Rows] {
                match self.attempt(clues, order, [allowance, most], budget) {
                    Err(Stop::Size) => {}
                    Err(Stop::Memory) => stop = Stop::Memory,
                    outcome => return outcome,
                }
            }
            if stop == Stop::Size || allowance == most {
                return Err(stop);
            }
            allowance = most.min(6 * allowance);
        }
    }

    fn gather(&mut self, clues: &[Clue]) {
        self.groups.clear();
        self.progress.clear();
        for (number, clue) in clues.iter().enumerate() {
            clue.cells.places().for_each(|at| self.clues_of[at].push(number as u16));
            let cells_left = clue.cells.len() as u8;
            self.progress.push(Progress { cells_left, ..Progress::default() });
        }
        for clue in clues {
            let first = self.groups.len();
            for at in clue.cells.places() {
                let clues = std::mem::take(&mut self.clues_of[at]);
                if clues.is_empty() {
                    continue;
                }
                match self.groups[first..].iter_mut().find(|group| group.clues == clues) {
                    Some(group) => group.cells.push(at as u16),
                    None => {
                        for number in clues.places() {
                            self.progress[number].groups.push(self.groups.len() as u16);
                            self.progress[number].groups_left += 1;
                        }
                        let cells = [at].into_iter().collect();
                        self.groups.push(Group { cells, clues, is_placed: false });
                    }
                }
            }
        }
    }

    /// Stops for memory past the allowed edges and sums, and for size if a key would be too long.
    fn attempt(
        &mut self,
        clues: &[Clue],
        order: Order,
        [most_edges, most_items]: [usize; 2],
        budget: &Budget,
    ) -> Result<bool, Stop> {
        self.gather(clues);
        self.parts.clear();
        self.steps.clear();
        self.nodes.clear();
        self.edges.clear();
        self.open.clear();
        (self.sums, self.used_slots) = (0, 0);
        for start in 0..clues.len() {
            if clues[start].cells.is_empty() && clues[start].need > 0 {
                return Ok(false);
            }
            if self.progress[start].groups_left == 0 {
                continue;
            }
            let (first_step, first) = (self.steps.len(), self.nodes.len());
            self.nodes.push(Node { least: 0, most: 0, first_sum: self.sums as u32 });
            self.sums += 1;
            self.keys.clear();
            self.keys.push(0);
            let mut next = Some(start);
            while let Some(clue) = next {
                for group in self.progress[clue].groups.places() {
                    if !self.groups[group].is_placed {
                        self.place(group, clues)?;
                    }
                    match self.keys.len() {
                        0 => return Ok(false),
                        1000.. => budget.check()?,
                        _ => {}
                    }
                    if self.edges.len() > most_edges || self.edges.len() + self.sums > most_items {
                        return Err(Stop::Memory);
                    }
                }
                self.open.retain(|&clue| self.progress[clue].groups_left > 0);
                next = self.open.iter().copied().min_by_key(|&clue| match order {
                    Order::Nearest => (self.progress[clue].groups_left.into(), 0),
                    Order::Columns => (clues[clue].at % self.columns, clues[clue].at),
                    Order::Rows => (clues[clue].at, 0),
                });
            }
            let steps = first_step..self.steps.len();
            self.parts.push(Part { steps, first, last: self.nodes.len() - 1 });
        }
        Ok(true)
    }

    /// Adds the layer that decides a group.
    fn place(&mut self, group: usize, clues: &[Clue]) -> Result<(), Stop> {
        let Group { cells, clues: touched, .. } = self.groups[group];
        self.groups[group].is_placed = true;
        let (size, mut opening, mut unit, mut freed) = (cells.len() as u8, 0u128, 0u128, 0);
        let mut limits = [(0, 0); 8];
        for (clue, limit) in touched.places().zip(&mut limits) {
            let progress = &mut self.progress[clue];
            if progress.shift.is_none() {
                let slot = self.used_slots.trailing_ones();
                self.used_slots |= 1u32.checked_shl(slot).ok_or(Stop::Size)?;
                progress.shift = Some(4 * slot as u8);
                opening |= u128::from(clues[clue].need) << (4 * slot);
                self.open.push(clue);
            }
            let shift = progress.shift.unwrap_or(0);
            progress.cells_left -= size;
            progress.groups_left -= 1;
            freed |= u32::from(progress.groups_left == 0) << (shift / 4);
            unit |= 1 << shift;
            *limit = (shift, progress.cells_left);
        }
        self.used_slots &= !freed;

        let (first_edge, first_new) = (self.edges.len(), self.nodes.len());
        let is_hashed = self.keys.len() > MOST_SEARCHED;
        self.next_keys.clear();
        if is_hashed {
            self.index.clear();
        }
        for (from, &key) in (first_new - self.keys.len()..).zip(&self.keys) {
            let (key, mut fewest, mut most) = (key | opening, 0, size);
            for &(shift, cells_left) in &limits[..touched.len()] {
                let need = (key >> shift) as u8 & 15;
                (fewest, most) = (fewest.max(need.saturating_sub(cells_left)), most.min(need));
            }
            for mines in u16::from(fewest)..u16::from(most) + 1 {
                let (key, fresh) = (key - unit * u128::from(mines), self.next_keys.len());
                let place = match is_hashed {
                    true => *self.index.entry(key).or_insert(fresh),
                    false => self.next_keys.iter().position(|&it| it == key).unwrap_or(fresh),
                };
                if place == fresh {
                    self.next_keys.push(key);
                    self.nodes.push(Node { least: u16::MAX, most: 0, first_sum: 0 });
                }
                let (source, to) = (self.nodes[from], first_new + place);
                let target = &mut self.nodes[to];
                target.least = target.least.min(source.least + mines);
                target.most = target.most.max(source.most + mines);
                self.edges.push(Edge { from: from as u32, to: to as u32, mines });
            }
        }
        for node in &mut self.nodes[first_new..] {
            node.first_sum = self.sums as u32;
            self.sums += node.sums().len();
        }
        std::mem::swap(&mut self.keys, &mut self.next_keys);
        self.steps.push(Step { group, edges: first_edge..self.edges.len() });
        Ok(())
    }

    /// The sums at the start of an edge, and those that they go to at its end.
    pub fn ends(&self, edge: Edge) -> [Range<usize>; 2] {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        let first = to.sums().start + usize::from(from.least + edge.mines - to.least);
        [from.sums(), first..first + from.sums().len()]
    }

    /// How many cells have a clue.
    pub fn frontier(&self) -> usize {
        self.groups.iter().map(|group| group.cells.len()).sum()
    }

    /// The fewest and the most mines in those cells.
    pub fn span(&self) -> [usize; 2] {
        let ends = self.parts.iter().map(|part| self.nodes[part.last]);
        ends.fold([0, 0], |[least, most], node| {
            [least + usize::from(node.least), most + usize::from(node.most)]
        })
    }
}
