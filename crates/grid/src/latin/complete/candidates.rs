//! The symbols that each cell may still hold.
//!
//! A row matches its cells with the symbols, and so does a column; a symbol matches the rows with
//! the columns. A candidate goes if it is in no perfect matching of one of these (Régin, 1994).

use igolka_engines::{Budget, Stop};

type Set = u128;

pub struct Candidates {
    pub order: usize,
    /// For each cell, its symbols.
    cells: Vec<Set>,
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

impl Candidates {
    /// Nothing if some line cannot be filled.
    pub fn deduced(rows: &[Vec<Option<u16>>], budget: &Budget) -> Result<Option<Self>, Stop> {
        let order = rows.len();
        let symbols =
            |given: &Option<u16>| given.map_or(Set::MAX >> (128 - order), |it| 1 << (it - 1));
        let mut candidates = Self { order, cells: rows.iter().flatten().map(symbols).collect() };
        let mut before = 0;
        while std::mem::replace(&mut before, candidates.count()) != candidates.count() {
            budget.check()?;
            if (0..3 * order).any(|line| !candidates.narrow(line / order, line % order)) {
                return Ok(None);
            }
        }
        Ok(Some(candidates))
    }

    pub fn count(&self) -> usize {
        self.cells.iter().map(|symbols| symbols.count_ones() as usize).sum()
    }

    pub fn allows(&self, [row, column, symbol]: [usize; 3]) -> bool {
        self.cells[row * self.order + column] >> symbol & 1 == 1
    }

    /// Each as a row, a column and a symbol.
    pub fn all(&self) -> impl Iterator<Item = [usize; 3]> {
        let of_cell = move |(cell, &symbols): (usize, &Set)| {
            members(symbols).map(move |symbol| [cell / self.order, cell % self.order, symbol])
        };
        self.cells.iter().enumerate().flat_map(of_cell)
    }

    /// The square with every cell filled that has one candidate.
    pub fn settled(&self) -> Vec<Vec<Option<u16>>> {
        let only = |set: &Set| set.is_power_of_two().then(|| set.trailing_zeros() as u16 + 1);
        self.cells.chunks(self.order).map(|row| row.iter().map(only).collect()).collect()
    }

    /// For one row, column or symbol, by `kind`. Says whether it has a perfect matching.
    fn narrow(&mut self, kind: usize, line: usize) -> bool {
        let order = self.order;
        let entry =
            |left, right| [[line, left, right], [left, line, right], [left, right, line]][kind];
        let edges = |left| {
            (0..order)
                .fold(0, |set, right| set | Set::from(self.allows(entry(left, right))) << right)
        };
        let edges: Vec<Set> = (0..order).map(edges).collect();
        let mut left_of = vec![None; order];
        if !(0..order).all(|left| augment(&edges, left, &mut 0, &mut left_of)) {
            return false;
        }
        // An edge is in some perfect matching if it lies on a cycle that alternates with this one.
        let left_of: Vec<usize> = left_of.into_iter().flatten().collect();
        let mut reached: Vec<Set> = left_of.iter().map(|&left| edges[left]).collect();
        for via in 0..order {
            let onward = reached[via];
            reached.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
        }
        for (matched, &left) in left_of.iter().enumerate() {
            for right in members(edges[left]).filter(|&right| reached[right] >> matched & 1 == 0) {
                let [row, column, symbol] = entry(left, right);
                self.cells[row * order + column] &= !(1 << symbol);
            }
        }
        true
    }
}

fn augment(edges: &[Set], left: usize, seen: &mut Set, left_of: &mut [Option<usize>]) -> bool {
    let fresh = edges[left] & !*seen;
    *seen |= fresh;
    let free = members(fresh).find(|&right| left_of[right].is_none());
    let can_yield =
        |right: &usize| left_of[*right].is_some_and(|it| augment(edges, it, seen, left_of));
    let right = free.or_else(|| members(fresh).find(can_yield));
    right.inspect(|&right| left_of[right] = Some(left)).is_some()
}
