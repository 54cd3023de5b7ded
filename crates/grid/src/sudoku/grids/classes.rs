//! The essentially different grids, by Burnside's lemma (Russell and Jarvis's method).
//!
//! With its digits unnamed, a grid is a partition of the cells into *templates*: the places of one
//! digit. A symmetry keeps it if it moves templates to templates. So the grids that it keeps are the
//! exact covers of the cells by its orbits of templates, and those are counted.

use foldhash::HashMap;
use igolka_engines::threads::in_parallel;
use igolka_engines::{Budget, Stop};

use super::super::web::bits;
use super::orders;

type Order = Vec<usize>;
/// The cells of an orbit of templates, and how many orbits have just those.
type Block = (u128, u64);

/// What one remembered count takes.
const BYTES: usize = 80;

/// One from each conjugacy class of the ways to move `groups` groups of `length` lines, with the
/// class's size. The first moves nothing.
fn line_classes(groups: usize, length: usize) -> Vec<(Order, u128)> {
    let mut all: Vec<Order> = Vec::new();
    for outer in orders(groups) {
        let extended = |starts: Vec<Order>, &group: &usize| {
            let placed = |inner: Order| {
                inner.into_iter().map(|line| group * length + line).collect::<Order>()
            };
            let ends: Vec<Order> = orders(length).into_iter().map(placed).collect();
            starts
                .iter()
                .flat_map(|start| ends.iter().map(move |end| [&start[..], end].concat()))
                .collect()
        };
        all.extend(outer.iter().fold(vec![Vec::new()], extended));
    }
    all.sort_unstable();
    let (mut seen, mut classes) = (std::collections::HashSet::new(), Vec::new());
    for order in &all {
        let before = seen.len();
        for renaming in if seen.contains(order) { &[] } else { &all[..] } {
            let mut conjugate = order.clone();
            order.iter().zip(renaming).for_each(|(&to, &from)| conjugate[from] = renaming[to]);
            seen.insert(conjugate);
        }
        classes
            .extend((seen.len() > before).then(|| (order.clone(), (seen.len() - before) as u128)));
    }
    classes
}

/// Each template, as its column in every row.
fn templates(width: usize, height: usize) -> Vec<Order> {
    let mut all = vec![Order::new()];
    for row in 0..width * height {
        let fits = |start: &Order, column: usize| {
            !start.contains(&column)
                && start[row / height * height..]
                    .iter()
                    .all(|other| other / width != column / width)
        };
        let longer = |start: &Order| -> Vec<Order> {
            (0..width * height)
                .filter(|&column| fits(start, column))
                .map(|column| [&start[..], &[column]].concat())
                .collect()
        };
        all = all.iter().flat_map(longer).collect();
    }
    all
}

/// The orbits whose templates do not overlap. `image` tells where each cell goes.
fn blocks(templates: &[u128], image: &[usize]) -> Vec<Block> {
    let moved = |cells: u128| bits(cells).map(|at| 1 << image[at]).sum::<u128>();
    let orbit = |&first: &u128| {
        let (mut cells, mut next) = (first, moved(first));
        while next > first && next & cells == 0 {
            (cells, next) = (cells | next, moved(next));
        }
        (next == first).then_some(cells)
    };
    let mut orbits: Vec<u128> = templates.iter().filter_map(orbit).collect();
    orbits.sort_unstable();
    orbits.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as u64)).collect()
}

struct Covers<'a> {
    known: HashMap<u128, u64>,
    room: usize,
    budget: &'a Budget,
}

impl Covers<'_> {
    /// The exact covers of `cells` by those of the `blocks` that lie in them.
    fn count(&mut self, cells: u128, blocks: &[Block]) -> Result<u64, Stop> {
        if cells == 0 {
            return Ok(1);
        } else if let Some(&count) = self.known.get(&cells) {
            return Ok(count);
        }
        let inside: Vec<Block> =
            blocks.iter().copied().filter(|block| block.0 & !cells == 0).collect();
        let mut cell = cells & cells.wrapping_neg();
        if inside.iter().fold(0, |covered, block| covered | block.0) != cells {
            return Ok(0);
        } else if inside.len() > 100 {
            self.budget.check()?;
            let mut users = [0; 128];
            inside.iter().flat_map(|block| bits(block.0)).for_each(|at| users[at] += 1);
            cell = bits(cells).min_by_key(|&at| users[at]).map_or(cell, |at| 1 << at);
        }
        let (with, without): (Vec<Block>, Vec<Block>) =
            inside.iter().partition(|block| block.0 & cell != 0);
        let mut total = 0;
        for (block, orbits) in with {
            total += orbits * self.count(cells ^ block, &without)?;
        }
        if self.known.len() >= self.room {
            self.known.clear();
        }
        self.known.insert(cells, total);
        Ok(total)
    }
}

/// `unnamed` is the number of grids with their digits unnamed, which the identity keeps.
pub fn count(width: usize, height: usize, unnamed: u128, budget: &Budget) -> Result<u128, Stop> {
    let size = width * height;
    let (rows, columns) = (line_classes(width, height), line_classes(height, width));
    let row_moves: u128 = rows.iter().map(|class| class.1).sum();
    let cells = || (0..size * size).map(|at| (at / size, at % size));
    // Where each symmetry takes the cells, and how many are like it.
    let mut symmetries: Vec<(Order, u128)> = Vec::new();
    for (first, (down, many)) in rows.iter().enumerate() {
        // With square boxes, transposing exchanges the parts of the rows and the columns.
        for (second, (across, more)) in
            columns.iter().enumerate().skip(if width == height { first } else { 0 })
        {
            let alike = many * more * if width == height && first != second { 2 } else { 1 };
            symmetries.push((
                cells().map(|(row, column)| down[row] * size + across[column]).collect(),
                alike,
            ));
        }
        if width == height {
            symmetries.push((
                cells().map(|(row, column)| down[column] * size + row).collect(),
                many * row_moves,
            ));
        }
    }
    let as_bits = |template: &Order| {
        (0..).zip(template).map(|(row, column)| 1 << (row * size + column)).sum()
    };
    let templates: Vec<u128> = templates(width, height).iter().map(as_bits).collect();
    let (mut kept, room) =
        (vec![0; budget.threads()], (budget.memory() / budget.threads() / BYTES).min(1 << 20));
    in_parallel(&mut kept, symmetries.iter().skip(1).rev(), budget, |kept, (image, alike)| {
        let mut covers = Covers { known: HashMap::default(), room, budget };
        let count = covers.count((1 << (size * size)) - 1, &blocks(&templates, image));
        *kept += alike * u128::from(count.unwrap_or(0));
    })?;
    let group: u128 = symmetries.iter().map(|symmetry| symmetry.1).sum();
    let total = unnamed + kept.iter().sum::<u128>();
    assert!(total.is_multiple_of(group), "Burnside's sum is a multiple of the group's order");
    Ok(total / group)
}
