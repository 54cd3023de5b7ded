//! Depth-first search with singles, for any shape.

use igolka_engines::{Budget, Stop};

use super::web::{Web, bits};

/// The open cell with the fewest candidates.
pub fn narrowest(candidates: &[u64]) -> Option<usize> {
    let (mut best, mut fewest) = (None, u32::MAX);
    for (at, cell) in candidates.iter().enumerate().filter(|(_, cell)| !cell.is_power_of_two()) {
        match cell.count_ones() {
            2 => return Some(at),
            count if count < fewest => (best, fewest) = (Some(at), count),
            _ => {}
        }
    }
    best
}

pub struct Backtrack<'a> {
    pub web: &'a Web,
    /// How many more guesses it may make.
    pub guesses: u64,
    /// Shuffles the digits, which are otherwise tried in order.
    pub rng: Option<&'a mut fastrand::Rng>,
}

impl Backtrack<'_> {
    /// Shows `visit` each solution while it returns true. Returns false if the guesses ran out.
    pub fn search(
        &mut self,
        start: &[u64],
        budget: &Budget,
        visit: &mut dyn FnMut(&[u64]) -> bool,
    ) -> Result<bool, Stop> {
        let (web, area) = (self.web, start.len());
        // The positions from the start to here, and each one's cell with its untried digits.
        let (mut path, mut untried, mut settled) = (start.to_vec(), Vec::new(), Vec::new());
        let mut alive = web.settle_all(&mut path);
        loop {
            let here = &path[untried.len() * area..];
            match alive.then(|| narrowest(here)) {
                Some(Some(at)) => untried.push((at, here[at])),
                Some(None) if !visit(here) => return Ok(true),
                _ => {}
            }
            while untried.pop_if(|(_, digits)| *digits == 0).is_some() {}
            let depth = untried.len();
            let Some((at, digits)) = untried.last_mut() else { return Ok(true) };
            if self.guesses == 0 {
                return Ok(false);
            }
            self.guesses -= 1;
            if self.guesses.is_multiple_of(256) {
                budget.check()?;
            }
            let nth = self.rng.as_mut().map_or(0, |rng| rng.u32(..digits.count_ones()));
            let digit = 1 << bits(*digits).nth(nth as usize).expect("that many are untried");
            *digits ^= digit;
            path.truncate(depth * area);
            path.extend_from_within((depth - 1) * area..);
            path[depth * area + *at] = digit;
            settled.clear();
            settled.push(*at);
            alive = web.settle(&mut path[depth * area..], &mut settled, web.units_of[*at]);
        }
    }
}
