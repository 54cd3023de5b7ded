//! What is known of a board, with the deductions that one number makes by itself.

use std::ops::Deref;

use igolka_rules::mines::{Position, around};

/// At most eight cells, or eight clues.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Few {
    items: [u16; 8],
    length: u8,
}

impl Few {
    pub fn push(&mut self, item: u16) {
        self.items[usize::from(self.length)] = item;
        self.length += 1;
    }

    pub fn places(self) -> impl Iterator<Item = usize> {
        self.items.into_iter().take(self.length.into()).map(usize::from)
    }
}

impl Deref for Few {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.items[..self.length.into()]
    }
}

impl FromIterator<usize> for Few {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        let mut few = Self::default();
        places.into_iter().for_each(|at| few.push(at as u16));
        few
    }
}

/// A number, less the mines that are known, and the cells in doubt around it.
#[derive(Clone, Copy)]
pub struct Clue {
    pub at: usize,
    pub need: u8,
    pub cells: Few,
}

/// All that bears on the cells in doubt.
#[derive(Clone, Default)]
pub struct Doubt {
    pub clues: Vec<Clue>,
    /// How many they are, near a clue or not.
    pub cells: usize,
    /// The mines among them, if that is known.
    pub mines: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Known {
    Nothing,
    Mine,
    Clear,
}

#[derive(Clone, Copy)]
struct Spot {
    known: Known,
    number: Option<u8>,
    mines_around: u8,
    doubts_around: u8,
}

pub struct Field {
    pub columns: usize,
    near: Vec<Few>,
    spots: Vec<Spot>,
    doubts: usize,
    mines_found: usize,
    /// The numbers whose neighbours have changed.
    waiting: Vec<usize>,
    /// The cells that were found clear, for a player to open.
    pub cleared: Vec<usize>,
}

impl Field {
    pub fn new(columns: usize, rows: usize) -> Self {
        let near = (0..columns * rows).map(|at| around(at, columns, rows).collect()).collect();
        let (spots, waiting, cleared) = Default::default();
        let mut field = Self { columns, near, spots, doubts: 0, mines_found: 0, waiting, cleared };
        field.forget();
        field
    }

    pub fn forget(&mut self) {
        let blank = |near: &Few| Spot {
            known: Known::Nothing,
            number: None,
            mines_around: 0,
            doubts_around: near.length,
        };
        self.spots.clear();
        self.spots.extend(self.near.iter().map(blank));
        (self.doubts, self.mines_found) = (self.near.len(), 0);
        self.waiting.clear();
        self.cleared.clear();
    }

    /// Starts again from a position, of whose numbers only these are heeded. Returns whether each
    /// can still be met after the plain deductions.
    pub fn load(&mut self, position: &Position, clues: &[(usize, u8)]) -> bool {
        self.forget();
        position.clues().for_each(|(at, _)| self.settle(at, Known::Clear));
        clues.iter().for_each(|&(at, number)| self.show(at, number));
        self.deduce()
    }

    pub fn len(&self) -> usize {
        self.spots.len()
    }

    pub fn known(&self, at: usize) -> Known {
        self.spots[at].known
    }

    pub fn near(&self, at: usize) -> Few {
        self.near[at]
    }

    pub fn doubts(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&at| self.known(at) == Known::Nothing)
    }

    pub fn doubts_near(&self, at: usize) -> Few {
        self.near[at].places().filter(|&other| self.known(other) == Known::Nothing).collect()
    }

    pub fn mines_found(&self) -> usize {
        self.mines_found
    }

    /// For a cell in doubt.
    pub fn settle(&mut self, at: usize, known: Known) {
        self.spots[at].known = known;
        self.doubts -= 1;
        match known {
            Known::Mine => self.mines_found += 1,
            _ => self.cleared.push(at),
        }
        for other in self.near[at].places() {
            let spot = &mut self.spots[other];
            spot.doubts_around -= 1;
            spot.mines_around += u8::from(known == Known::Mine);
            if spot.number.is_some() {
                self.waiting.push(other);
            }
        }
    }

    /// For a clear cell.
    pub fn show(&mut self, at: usize, number: u8) {
        self.spots[at].number = Some(number);
        self.waiting.push(at);
    }

    /// Settles the cells round each number that has all its mines or needs all its cells. Returns
    /// whether every number can still be met.
    pub fn deduce(&mut self) -> bool {
        while let Some(at) = self.waiting.pop() {
            let Spot { number, mines_around, doubts_around, .. } = self.spots[at];
            let known = match number.and_then(|number| number.checked_sub(mines_around)) {
                Some(0) if doubts_around == 0 => continue,
                Some(0) => Known::Clear,
                Some(need) if need == doubts_around => Known::Mine,
                Some(need) if need < doubts_around => continue,
                _ => return false,
            };
            self.doubts_near(at).places().for_each(|other| self.settle(other, known));
        }
        true
    }

    /// What is left after [`Field::deduce`], on a board with at least the mines that were found.
    pub fn doubt(&self, mines: Option<usize>) -> Doubt {
        let clue = |(at, spot): (usize, &Spot)| {
            let need = spot.number.filter(|_| spot.doubts_around > 0)? - spot.mines_around;
            Some(Clue { at, need, cells: self.doubts_near(at) })
        };
        let clues = self.spots.iter().enumerate().filter_map(clue).collect();
        Doubt { clues, cells: self.doubts, mines: mines.map(|mines| mines - self.mines_found) }
    }
}
