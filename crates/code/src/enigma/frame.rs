//! One order of rotors, with its row at each of their positions.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};
use igolka_engines::Cpu;
use igolka_rules::enigma::{Clues, Machine, Plugs, Wheel};

use super::lanes::Row;

/// How far the wirings of the left, the middle and the right rotor are turned.
pub type Offsets = [u8; 3];
/// What the middle and the right window show at the start. Only these decide when rotors step.
pub type Windows = [u8; 2];

/// Where the moving rotors start. The rings are what lies between the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub offsets: Offsets,
    pub windows: Windows,
}

igolka_engines::stored!(Setting { offsets, windows });

/// The parts that stay put during a message.
#[derive(Clone, Copy)]
pub struct Wheels<'a> {
    pub clues: &'a Clues,
    rotors: &'a [Wheel],
    /// The offset of the fourth rotor, if there is one.
    fourth: u8,
}

pub struct Frame<'a> {
    pub wheels: Wheels<'a>,
    rows: Vec<Row>,
    /// The windows at which the middle and the right rotor carry, a bit each.
    notches: [u32; 2],
}

/// Every pair of letters.
pub fn pairs() -> impl Iterator<Item = [u8; 2]> + Clone {
    (0..26 * 26u16).map(|pair| [(pair / 26) as u8, (pair % 26) as u8])
}

/// The sum of two letters.
#[inline(always)]
pub fn plus(a: u8, b: u8) -> u8 {
    (a + b).min((a + b).wrapping_sub(26))
}

pub fn minus(a: u8, b: u8) -> u8 {
    plus(a, 26 - b)
}

impl<'a> Wheels<'a> {
    /// All that the clues allow.
    pub fn all(clues: &'a Clues) -> Vec<Self> {
        let with_fourth = |rotors: &'a Vec<Wheel>| {
            let fourths = 0..if rotors.len() == 4 { 26 } else { 1 };
            fourths.map(move |fourth| Self { clues, rotors, fourth })
        };
        let fits =
            |it: &Self| it.rotors.len() == 3 || it.offset(0).is_none_or(|at| at == it.fourth);
        clues.orders.iter().flat_map(with_fourth).filter(fits).collect()
    }

    /// That of a rotor whose ring and window are both known.
    fn offset(&self, rotor: usize) -> Option<u8> {
        Some(minus(self.clues.start.as_ref()?[rotor], self.clues.rings.as_ref()?[rotor]))
    }

    /// The window of a rotor at this offset, if the clues tell.
    fn window(&self, rotor: usize, offset: u8) -> Option<u8> {
        let by_ring = || self.clues.rings.as_ref().map(|rings| plus(offset, rings[rotor]));
        self.clues.start.as_ref().map(|start| start[rotor]).or_else(by_ring)
    }

    /// The setting with these offsets that the clues allow, with these windows if they leave a choice.
    pub fn setting(&self, offsets: Offsets, guess: Windows) -> Option<Setting> {
        let left = self.rotors.len() - 3;
        let fits = (0..3).all(|at| self.offset(left + at).is_none_or(|it| it == offsets[at]));
        let window = |at: usize| self.window(left + at + 1, offsets[at + 1]).unwrap_or(guess[at]);
        fits.then(|| Setting { offsets, windows: [window(0), window(1)] })
    }

    /// The offsets of each rotor that the clues allow with these windows.
    pub fn offsets(&self, windows: Windows) -> [Range<u8>; 3] {
        let left = self.rotors.len() - 3;
        let only = |offset: Option<u8>| offset.map_or(0..26, |it| it..it + 1);
        let stepping = |at: usize| match &self.clues.start {
            Some(start) if start[left + at] != windows[at - 1] => 0..0,
            _ => only(self.clues.rings.as_ref().map(|it| minus(windows[at - 1], it[left + at]))),
        };
        [only(self.offset(left)), stepping(1), stepping(2)]
    }

    /// Whether the offsets leave the windows open.
    pub fn are_windows_free(&self) -> bool {
        self.window(0, 0).is_none()
    }

    /// Rings that make no difference are at A.
    pub fn machine(&self, setting: Setting, plugs: Plugs) -> Machine {
        let mut offsets = Vec::from_iter([self.fourth].into_iter().chain(setting.offsets));
        offsets.drain(..4 - self.rotors.len());
        let still = 0..offsets.len() - 2;
        let still = still.map(|rotor| self.window(rotor, offsets[rotor]).unwrap_or(offsets[rotor]));
        let windows = Vec::from_iter(still.chain(setting.windows));
        let rings = windows.iter().zip(offsets).map(|(&window, it)| minus(window, it)).collect();
        let (reflector, rotors) = (self.clues.reflector, self.rotors.to_vec());
        Machine { reflector, rotors, rings, windows, plugs }
    }

    /// The windows at which the middle and the right rotor carry, a bit each.
    pub fn notches(&self) -> [u32; 2] {
        let bits = |rotor: Wheel| (0..26).map(|it| u32::from(rotor.carries(it)) << it).sum();
        [2, 1].map(|from_right| bits(self.rotors[self.rotors.len() - from_right]))
    }
}

impl<'a> Frame<'a> {
    pub fn new(wheels: Wheels<'a>, cpu: Cpu) -> Self {
        let both_ways = |rotor: &Wheel, offset| {
            let (forth, mut back) =
                (Row::permutation(|it| rotor.forth(offset, it)), Row::default());
            (0..32).for_each(|it| back.0[usize::from(forth.at(it))] = it);
            [forth, back]
        };
        let mut rows = vec![Row::permutation(|it| wheels.clues.reflector.forth(0, it))];
        for (at, rotor) in wheels.rotors.iter().enumerate() {
            let is_fourth = at + 4 == wheels.rotors.len();
            let offsets = if is_fourth { wheels.fourth..wheels.fourth + 1 } else { 0..26 };
            let turned = Vec::from_iter(offsets.map(|offset| both_ways(rotor, offset)));
            let mut wider = Vec::with_capacity(rows.len() * turned.len());
            dispatch!(cpu.level(), simd => for inner in &rows {
                for [forth, back] in &turned {
                    let reflected = inner.lanes(simd).swizzle_dyn(forth.lanes(simd));
                    wider.push(Row::of(back.lanes(simd).swizzle_dyn(reflected)));
                }
            });
            rows = wider;
        }
        Self { wheels, rows, notches: wheels.notches() }
    }

    /// How far each rotor has moved when each of these letters is sent.
    pub fn moves(&self, mut windows: Windows, span: Range<usize>) -> Vec<Offsets> {
        let (mut moved, mut all) = ([0; 3], Vec::with_capacity(span.len()));
        for at in 0..span.end {
            let [middle, right] = [0, 1].map(|it| (self.notches[it] >> windows[it] & 1) as u8);
            windows = [plus(windows[0], middle | right), plus(windows[1], 1)];
            moved = [plus(moved[0], middle), plus(moved[1], middle | right), plus(moved[2], 1)];
            if at >= span.start {
                all.push(moved);
            }
        }
        all
    }

    #[inline(always)]
    pub fn row(&self, offsets: Offsets, moved: Offsets) -> &Row {
        let at = |rotor: usize| usize::from(plus(offsets[rotor], moved[rotor]));
        &self.rows[(at(0) * 26 + at(1)) * 26 + at(2)]
    }

    /// The rows for each offset of the right rotor, with the other two at these.
    #[inline(always)]
    pub fn revolution(&self, [left, middle]: [u8; 2], moved: Offsets) -> &[Row] {
        let at = usize::from(plus(left, moved[0])) * 26 + usize::from(plus(middle, moved[1]));
        &self.rows[at * 26..][..26]
    }

    pub fn rows(&self, setting: Setting, span: Range<usize>) -> Vec<Row> {
        let moves = self.moves(setting.windows, span);
        moves.into_iter().map(|moved| *self.row(setting.offsets, moved)).collect()
    }
}
