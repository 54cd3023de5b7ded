//! A crib against its ciphertext, as a programme that tries all 26 partners of one letter at once.

use fearless_simd::{Simd, prelude::*, u8x32};

use super::deduce::Links;
use super::lanes::Row;

/// The menu takes no more of a crib: the rest adds only more steps of the rotors to guess.
pub const MOST_LINKS: usize = 32;

pub struct Menu {
    /// The letter of the crib and the cipher letter at each place.
    pub pairs: Vec<[u8; 2]>,
    pub links: Links,
    /// The letters of its strongest part, in the order that the steps reach them.
    pub letters: Vec<u8>,
    steps: Vec<Step>,
}

/// Following the link at one place, between letters that are numbered as in [`Menu::letters`].
#[derive(Clone, Copy)]
struct Step {
    place: usize,
    from: usize,
    to: usize,
    closes_loop: bool,
}

/// The letters that are linked to the first, and steps that close their loops early.
fn walk(pairs: &[[u8; 2]], first: u8) -> (Vec<u8>, Vec<Step>) {
    let degree = |letter: u8, places: &[usize]| {
        places.iter().filter(|&&it| pairs[it].contains(&letter)).count()
    };
    let mut looped = Vec::from_iter(0..pairs.len());
    while let Some(at) =
        looped.iter().position(|&it| pairs[it].iter().any(|&end| degree(end, &looped) == 1))
    {
        looped.remove(at);
    }
    let (mut letters, mut steps, mut left) =
        (vec![first], Vec::new(), Vec::from_iter(0..pairs.len()));
    loop {
        let number = |letter: u8| letters.iter().position(|&it| it == letter);
        let ways =
            left.iter().flat_map(|&it| [(it, pairs[it]), (it, [pairs[it][1], pairs[it][0]])]);
        let ways = Vec::from_iter(ways.filter_map(|(it, [a, b])| Some((it, number(a)?, b))));
        let urgency = |&&(place, from, to): &&(usize, usize, u8)| {
            let meeting = ways.iter().filter(|way| way.2 == to).count();
            (number(to).is_some(), meeting, looped.contains(&place), std::cmp::Reverse(from))
        };
        let Some(&(place, from, letter)) = ways.iter().max_by_key(urgency) else {
            return (letters, steps);
        };
        let to = number(letter);
        steps.push(Step {
            place,
            from,
            to: to.unwrap_or(letters.len()),
            closes_loop: to.is_some(),
        });
        letters.extend(to.is_none().then_some(letter));
        left.retain(|&it| it != place);
    }
}

impl Menu {
    pub fn new(crib: &[u8], cipher: &[u8]) -> Self {
        let pairs = Vec::from_iter(crib.iter().zip(cipher).take(MOST_LINKS).map(|(&a, &b)| [a, b]));
        let mut links = Links::default();
        for (place, &[a, b]) in pairs.iter().enumerate() {
            links.add(a, b, place);
            links.add(b, a, place);
        }
        // A loop rules out 25 guesses in 26, and the diagonal board about a tenth for each two letters.
        let rank = |(letters, steps): &(Vec<u8>, Vec<Step>)| {
            let loops = (0..steps.len()).filter(|&it| steps[it].closes_loop);
            let strength = 60 * loops.clone().count() + letters.len().pow(2);
            (strength, std::cmp::Reverse(loops.take(2).sum::<usize>()))
        };
        let walks = (0..26).map(|first| walk(&pairs, first));
        let (letters, steps) = walks.max_by_key(rank).expect("there are letters");
        Self { pairs, links, letters, steps }
    }

    /// How many loops all its parts have.
    pub fn loops(&self) -> usize {
        let walks = (0..26).map(|first| (first, walk(&self.pairs, first)));
        let parts = walks.filter(|(first, (letters, _))| letters.iter().min() == Some(first));
        parts.flat_map(|part| part.1.1).filter(|step| step.closes_loop).count()
    }

    /// The partners of the first letter, a bit each, that its part of the menu does not rule out.
    /// `partners` is room to work in.
    #[inline(always)]
    pub fn survivors<'a, S: Simd>(
        &self,
        simd: S,
        row: impl Fn(usize) -> &'a Row,
        partners: &mut [Row; 32],
    ) -> u32 {
        let mut alive = (1 << 26) - 1;
        for step in &self.steps {
            let reached =
                row(step.place).lanes(simd).swizzle_dyn(partners[step.from % 32].lanes(simd));
            if step.closes_loop {
                alive &= reached.simd_eq(partners[step.to % 32].lanes(simd)).to_bitmask() as u32;
                if alive == 0 {
                    return 0;
                }
            } else {
                partners[step.to % 32] = Row::of(reached);
            }
        }
        for (at, &letter) in self.letters.iter().enumerate().skip(1) {
            let (own, letter) = (partners[at].lanes(simd), u8x32::splat(simd, letter));
            let mut clash = letter.simd_ne(letter);
            for (partner, &other) in partners.iter().zip(&self.letters[..at]) {
                let partner = partner.lanes(simd);
                clash |= own.simd_eq(partner) | (own.simd_eq(other) ^ partner.simd_eq(letter));
            }
            alive &= !(clash.to_bitmask() as u32);
            if alive == 0 {
                return 0;
            }
        }
        alive
    }

    /// Room for [`Menu::survivors`].
    pub fn room() -> [Row; 32] {
        [Row::permutation(|it| it); 32]
    }
}
