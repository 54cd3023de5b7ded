//! What follows for a plugboard from links between letters.
//!
//! A link says that a row takes the partner of one letter to the partner of another. That a cable has
//! two ends is what Welchman's diagonal board added to the bombe.

use igolka_rules::enigma::{Clues, Plugs, UNPLUGGED, cables};

use super::lanes::Row;

const OPEN: u8 = u8::MAX;

/// For each letter, the letters that it is linked to, with the numbers of the rows.
#[derive(Default)]
pub struct Links([Vec<(u8, usize)>; 26]);

/// A plugboard of which a part is known.
#[derive(Clone, Copy)]
pub struct Partial(Plugs);

impl Partial {
    pub fn partner(&self, letter: u8) -> Option<u8> {
        Some(self.0[usize::from(letter)]).filter(|&it| it != OPEN)
    }

    /// With no cable where none is known.
    pub fn plugs(&self) -> Plugs {
        UNPLUGGED.map(|letter| self.partner(letter).unwrap_or(letter))
    }

    /// Whether at most one letter is open, and so no more cables can be added.
    pub fn is_settled(&self) -> bool {
        self.0.iter().filter(|&&it| it == OPEN).count() <= 1
    }
}

impl Links {
    pub fn add(&mut self, from: u8, to: u8, row: usize) {
        self.0[usize::from(from)].push((to, row));
    }

    /// The plugboard with only the sure pairs and what follows from them, unless they clash.
    pub fn begin(&self, rows: &[Row], clues: &Clues) -> Option<Partial> {
        let assume = |partial, pair| self.assuming(rows, partial, pair);
        cables(&clues.plugs).try_fold(Partial([OPEN; 26]), assume)
    }

    /// With this pair too, and all that follows, unless something clashes.
    pub fn assuming(
        &self,
        rows: &[Row],
        Partial(mut plugs): Partial,
        pair: [u8; 2],
    ) -> Option<Partial> {
        // The letters whose links are still to be followed, a bit each.
        let mut waiting = 0u32;
        let join = |a: u8, b: u8, plugs: &mut Plugs| {
            let (a, b) = (usize::from(a), usize::from(b));
            let is_new = plugs[a] == OPEN && plugs[b] == OPEN;
            if is_new {
                (plugs[a], plugs[b]) = (b as u8, a as u8);
            }
            (usize::from(plugs[a]) == b).then_some(if is_new { 1 << a | 1 << b } else { 0 })
        };
        waiting |= join(pair[0], pair[1], &mut plugs)?;
        while waiting != 0 {
            let letter = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            for &(other, row) in &self.0[letter] {
                waiting |= join(other, rows[row].at(plugs[letter]), &mut plugs)?;
            }
        }
        Some(Partial(plugs))
    }

    /// Finds partners for all the linked letters, in each way, until `is_enough` says so of one.
    pub fn complete(
        &self,
        rows: &[Row],
        partial: Partial,
        clues: &Clues,
        is_enough: &mut impl FnMut(Partial) -> bool,
    ) -> bool {
        if cables(&partial.plugs()).count() > clues.most_cables {
            return false;
        }
        let open = (0..26).filter(|&it| partial.0[it] == OPEN && !self.0[it].is_empty());
        let Some(letter) = open.max_by_key(|&it| self.0[it].len()) else {
            return is_enough(partial);
        };
        // No cable is the likeliest.
        let partners = (0..26).map(|step| [letter as u8, (letter as u8 + step) % 26]);
        let mut cases = partners.filter_map(|pair| self.assuming(rows, partial, pair));
        cases.any(|case| self.complete(rows, case, clues, is_enough))
    }
}
