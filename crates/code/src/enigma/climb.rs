//! Climbing to a better plugboard, a cable or two at a time.

use fearless_simd::{Simd, dispatch, prelude::*, u8x32};
use igolka_engines::Cpu;
use igolka_rules::enigma::{Clues, Plugs, cables, plugboards};

use super::lanes::{Row, add_up};
use super::tongue::{STEPS, Tongue};

/// A move that loses this many nats on single letters is not tried on trigrams.
const HOPELESS: f32 = 6.0;
/// What a letter of the crib is worth: more than any reading could make up for.
const CRIBBED: u8 = 190;
/// It fills the last vector of a text, and no letter meets it.
const BLANK: u8 = 31;

/// Which plugboards there can be, and how unlikely each is.
pub struct Boards {
    sure: Plugs,
    /// In nats, by the number of cables.
    costs: Vec<f32>,
}

/// A stretch of a ciphertext, to be read at many settings.
pub struct Climber<'a> {
    pub tongue: &'a Tongue,
    boards: &'a Boards,
    cpu: Cpu,
    length: usize,
    cipher: Vec<Row>,
    crib: Vec<Row>,
}

impl Boards {
    /// Ten cables are taken to be as likely as all other numbers together.
    pub fn new(clues: &Clues) -> Self {
        let sure = cables(&clues.plugs).count();
        let mut costs = vec![0.0f32; sure];
        for count in sure..=clues.most_cables {
            let boards = plugboards(26 - 2 * sure, count - sure) as f32;
            let cost = (boards * if count == 10 { 2.0 } else { 26.0 }).ln();
            costs.push(cost.max(costs.last().map_or(0.0, |last| last + 0.25)));
        }
        Self { sure: clues.plugs, costs }
    }

    /// Nothing if it has too many cables.
    #[inline(always)]
    pub fn cost(&self, plugs: &Plugs) -> Option<f32> {
        let ends = plugs.iter().zip(0..).filter(|&(&to, from)| to != from).count();
        self.costs.get(ends / 2).copied()
    }

    /// The plugboard with these two letters joined, or parted if they were. Their old partners are
    /// left alone or, `crosswise`, joined too. Nothing if that is not allowed or is no new move.
    #[inline(always)]
    pub fn moved(&self, plugs: &Plugs, [a, b]: [usize; 2], crosswise: bool) -> Option<Plugs> {
        let (of_a, of_b) = (usize::from(plugs[a]), usize::from(plugs[b]));
        let is_free = |letter: usize| usize::from(self.sure[letter]) == letter;
        let is_new = !crosswise || (of_a > a && of_b != b && of_b > a && of_a != b);
        if !(is_new && is_free(a) && is_free(b)) {
            return None;
        }
        let mut next = *plugs;
        for letter in [a, b, of_a, of_b] {
            next[letter] = letter as u8;
        }
        if of_a != b {
            next.swap(a, b);
        }
        if crosswise {
            next.swap(of_a, of_b);
        }
        Some(next)
    }

    /// Makes each move that `gains` accepts, until a whole round has none. It is told the move's two
    /// letters, the plugboard before and the plugboard after.
    #[inline(always)]
    pub fn climb(
        &self,
        plugs: &mut Plugs,
        mut gains: impl FnMut([usize; 2], &Plugs, &Plugs) -> bool,
    ) {
        let (mut pair, mut idle) = ([0, 1], 0);
        while idle < 325 {
            for crosswise in [false, true] {
                if let Some(next) = self.moved(plugs, pair, crosswise)
                    && gains(pair, plugs, &next)
                {
                    (*plugs, idle) = (next, 0);
                }
            }
            idle += 1;
            pair = match pair {
                [24, 25] => [0, 1],
                [a, 25] => [a + 1, a + 2],
                [a, b] => [a, b + 1],
            };
        }
    }
}

fn in_vectors(letters: impl Iterator<Item = u8>, length: usize, blank: u8) -> Vec<Row> {
    let mut rows = vec![Row([blank; 32]); length.div_ceil(32)];
    letters.take(length).enumerate().for_each(|(at, letter)| rows[at / 32].0[at % 32] = letter);
    rows
}

impl<'a> Climber<'a> {
    /// The crib, which may be empty, stands at the given place of the stretch.
    pub fn new(
        tongue: &'a Tongue,
        boards: &'a Boards,
        cipher: &[u8],
        crib: (usize, &[u8]),
        cpu: Cpu,
    ) -> Self {
        let length = cipher.len();
        let placed = std::iter::repeat_n(u8::MAX, crib.0).chain(crib.1.iter().copied());
        let crib = in_vectors(placed, length, u8::MAX);
        Self {
            tongue,
            boards,
            cpu,
            length,
            cipher: in_vectors(cipher.iter().copied(), length, BLANK),
            crib,
        }
    }

    /// Improves the plugboard, and returns its score, less its cost.
    pub fn climb(&self, rows: &[Row], plugs: &mut Plugs) -> f32 {
        dispatch!(self.cpu.level(), simd => self.climb_with(simd, rows, plugs))
    }

    #[inline(always)]
    fn climb_with<S: Simd>(&self, simd: S, rows: &[Row], plugs: &mut Plugs) -> f32 {
        let vectors = self.cipher.len();
        // For each letter that may enter the rotors, what leaves them at each place.
        let mut columns = vec![Row([BLANK; 32]); 26 * vectors];
        let mut leaving = vec![Row([BLANK; 32]); vectors];
        for (at, row) in rows.iter().enumerate() {
            for letter in 0..26 {
                columns[letter * vectors + at / 32].0[at % 32] = row.0[letter];
            }
            leaving[at / 32].0[at % 32] =
                row.at(plugs[usize::from(self.cipher[at / 32].0[at % 32])]);
        }
        let (mut tried, mut plain) = (leaving.clone(), vec![0; 32 * vectors]);
        let (mut singles, cribbed) = self.read(simd, &leaving, plugs, &mut plain);
        singles += cribbed;
        let cost = self.boards.cost(plugs).unwrap_or(f32::INFINITY);
        let mut best = (self.tongue.sum(&plain[..self.length]) + cribbed) as f32 / STEPS - cost;
        self.boards.climb(
            plugs,
            #[inline(always)]
            |[a, b], before, after| {
                let Some(cost) = self.boards.cost(after) else { return false };
                let changed = [a, b, before[a].into(), before[b].into()];
                for (at, (tried, cipher)) in tried.iter_mut().zip(&self.cipher).enumerate() {
                    let mut lanes = leaving[at].lanes(simd);
                    for letter in changed {
                        let column = &columns[usize::from(after[letter]) * vectors + at];
                        lanes = cipher
                            .lanes(simd)
                            .simd_eq(letter as u8)
                            .select(column.lanes(simd), lanes);
                    }
                    *tried = Row::of(lanes);
                }
                let (letters, cribbed) = self.read(simd, &tried, after, &mut plain);
                if letters + cribbed < singles - (HOPELESS * STEPS) as i32 {
                    return false;
                }
                let score =
                    (self.tongue.sum(&plain[..self.length]) + cribbed) as f32 / STEPS - cost;
                let gains = score > best;
                if gains {
                    (best, singles) = (score, letters + cribbed);
                    std::mem::swap(&mut leaving, &mut tried);
                }
                gains
            },
        );
        best - (Tongue::NEUTRAL * self.length.saturating_sub(2) as i32) as f32 / STEPS
    }

    /// Writes the plaintext, and returns the tables' sums for its single letters and for the crib.
    #[inline(always)]
    fn read<S: Simd>(
        &self,
        simd: S,
        leaving: &[Row],
        plugs: &Plugs,
        plain: &mut [u8],
    ) -> (i32, i32) {
        let mut board = Row([BLANK; 32]);
        board.0[..26].copy_from_slice(plugs);
        let (board, weights) = (board.lanes(simd), self.tongue.letters.lanes(simd));
        let (mut sums, mut cribbed) = ([0; 32], 0);
        for ((leaving, crib), plain) in
            leaving.iter().zip(&self.crib).zip(plain.chunks_exact_mut(32))
        {
            let letters: u8x32<S> = board.swizzle_dyn(leaving.lanes(simd));
            letters.store_slice(plain);
            add_up(&mut sums, weights.swizzle_dyn(letters));
            cribbed += letters.simd_eq(crib.lanes(simd)).to_bitmask().count_ones() as i32;
        }
        (sums.iter().map(|&it| i32::from(it)).sum(), cribbed * i32::from(CRIBBED))
    }
}
