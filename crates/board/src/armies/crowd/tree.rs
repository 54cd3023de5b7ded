//! Branch and bound on partitions of each kind's open squares into cliques.
//!
//! A clique holds one piece at most. If a kind has `s` more cliques than pieces to place, one of
//! its `s + 1` smallest must be used. The search branches where these have the fewest squares,
//! leaning towards the kinds that have most often failed to fit.

use std::sync::Arc;

use igolka_engines::{Lists, Stop};
use igolka_rules::board::two_way_moves;

use super::Hall;
use crate::armies::matcher::Matcher;
use crate::armies::search::{Hunt, Tree};
use crate::armies::set::Set;

const MOST_KINDS: usize = 8;
/// Larger cliques count as this large when a branch is chosen.
const LARGEST_SIZE: usize = 15;

enum Partition<const W: usize> {
    Fixed(Vec<Set<W>>),
    /// A maximum matching between these squares and the others, which is exact.
    Matching(Set<W>),
    Greedy,
}

struct Kind<const W: usize> {
    /// Each square with those in conflict with it.
    rivals: Vec<Set<W>>,
    partitions: Vec<Partition<W>>,
}

pub(super) struct Tables<const W: usize> {
    kinds: Vec<Kind<W>>,
    numbers: Vec<usize>,
    given: Vec<u32>,
    group: Vec<Vec<u32>>,
}

impl<const W: usize> Tables<W> {
    /// `cliques` has a partition for each kind.
    pub fn new(hall: &Hall, cliques: &[Lists]) -> Result<Self, Stop> {
        if hall.pieces.len() > MOST_KINDS {
            return Err(Stop::Size);
        }
        let kinds = cliques.iter().enumerate().map(|(kind, each)| Kind::new(hall, kind, each));
        Ok(Self {
            kinds: kinds.collect(),
            numbers: hall.numbers.clone(),
            given: hall.given.clone(),
            group: hall.field.permutations(&hall.question.symmetries(), true),
        })
    }
}

impl<const W: usize> Kind<W> {
    fn new(hall: &Hall, kind: usize, cliques: &Lists) -> Self {
        let (field, piece) = (&hall.field, hall.pieces[kind]);
        let rivals = Set::each_of(&field.rivals(piece, true));
        if let Some(side) = one_side(&rivals) {
            return Self { rivals, partitions: vec![Partition::Matching(side)] };
        }
        let (moves, set) = (two_way_moves(piece), |list: &[u32]| Set::of(list.iter().copied()));
        let mut families = vec![Vec::new(); moves.len()];
        field.each_line(piece, |direction, line| families[direction].push(set(line)));
        let mut directions = moves.iter();
        families.retain(|_| directions.next().is_some_and(|along| along.range > 1));
        let leaps = families.len() < moves.len();
        families.push(cliques.iter().map(set).collect());
        // Lines may overlap, and may miss some squares.
        let partition = |lines: Vec<Set<W>>| {
            let mut left = Set::of(field.all());
            let mut cut = |line: Set<W>| {
                let part = line & left;
                left = left - line;
                part
            };
            let lines = lines.into_iter().chain(field.all().map(|square| Set::of([square])));
            Partition::Fixed(lines.map(&mut cut).filter(|part| !part.is_empty()).collect())
        };
        let partitions = families.into_iter().map(partition);
        Self { rivals, partitions: partitions.chain(leaps.then_some(Partition::Greedy)).collect() }
    }
}

/// One of two sets between which all the conflicts lie, if there are such.
fn one_side<const W: usize>(rivals: &[Set<W>]) -> Option<Set<W>> {
    let (mut sides, mut unseen) = ([Set::EMPTY; 2], Set::<W>::of(0..rivals.len() as u32));
    while let Some(first) = unseen.first() {
        let (mut wave, mut side) = (Set::of([first]), 0);
        while !wave.is_empty() {
            (sides[side], unseen) = (sides[side] | wave, unseen - wave);
            if wave.iter().any(|square| (rivals[square as usize] & wave).len() > 1) {
                return None;
            }
            wave = wave.iter().fold(Set::EMPTY, |next, at| next | rivals[at as usize]) & unseen;
            side = 1 - side;
        }
    }
    Some(sides[0])
}

/// The cliques of one partition that have an open square.
struct Tally<const W: usize> {
    of_size: [u16; LARGEST_SIZE + 1],
    smallest: (usize, Set<W>),
    /// The squares that are alone in their cliques.
    lone: Set<W>,
}

impl<const W: usize> Tally<W> {
    const NONE: Self = Self {
        of_size: [0; LARGEST_SIZE + 1],
        smallest: (usize::MAX, Set::EMPTY),
        lone: Set::EMPTY,
    };

    #[inline(always)]
    fn add(&mut self, clique: Set<W>) {
        let size = clique.len();
        self.of_size[size.min(LARGEST_SIZE)] += 1;
        if size == 1 {
            self.lone = self.lone | clique;
        }
        if size.wrapping_sub(1) < self.smallest.0 {
            self.smallest = (size - 1, clique);
        }
    }

    /// How many cliques may stay empty, and how many squares the smallest one more than that have.
    #[inline(always)]
    fn leeway(&self, needed: usize) -> Option<(usize, usize)> {
        let spare = usize::from(self.of_size[1..].iter().sum::<u16>()).checked_sub(needed)?;
        let (mut left, mut squares) = (spare + 1, 0);
        for size in 1..=LARGEST_SIZE {
            let taken = left.min(self.of_size[size].into());
            (left, squares) = (left - taken, squares + taken * size);
            if left == 0 {
                break;
            }
        }
        Some((spare, squares))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<const W: usize> {
    open: [Set<W>; MOST_KINDS],
    seated: [Set<W>; MOST_KINDS],
    /// Whether any symmetry but the identity may keep its pieces.
    is_symmetric: bool,
}

igolka_engines::stored!(Node<W> { open, seated, is_symmetric });

#[derive(Clone)]
pub(super) struct Seating<const W: usize> {
    tables: Arc<Tables<W>>,
    matcher: Matcher<W>,
    /// For each kind, how often it has ended a branch, counted from a head start.
    dead_ends: [u64; MOST_KINDS],
}

impl<const W: usize> Seating<W> {
    pub fn new(tables: Tables<W>) -> Self {
        Self {
            dead_ends: [100; MOST_KINDS],
            matcher: Matcher::new(tables.kinds[0].rivals.len()),
            tables: Arc::new(tables),
        }
    }
}

impl<const W: usize> Tables<W> {
    #[inline(always)]
    fn seat(&self, mut node: Node<W>, kind: usize, square: u32) -> Node<W> {
        node.open.iter_mut().for_each(|open| open.remove(square));
        node.open[kind] = node.open[kind] - self.kinds[kind].rivals[square as usize];
        node.seated[kind].insert(square);
        node
    }

    /// The symmetries that keep each piece of a node where it is. The given ones may change places.
    fn stabiliser(&self, node: &Node<W>) -> Vec<&[u32]> {
        let seated = node.seated.iter().fold(Set::EMPTY, |all, &seated| all | seated);
        let chosen = seated - Set::of(self.given.iter().copied());
        let keeps = |each: &&Vec<u32>| chosen.iter().all(|square| each[square as usize] == square);
        self.group.iter().filter(keeps).map(Vec::as_slice).collect()
    }
}

impl<const W: usize> Partition<W> {
    #[inline(always)]
    fn tally(&self, mut open: Set<W>, rivals: &[Set<W>], matcher: &mut Matcher<W>) -> Tally<W> {
        let mut tally = Tally::NONE;
        match self {
            Self::Fixed(cliques) => {
                matcher.steps += cliques.len() as u64;
                for &clique in cliques {
                    tally.add(clique & open);
                }
            }
            Self::Matching(side) => {
                for right in matcher.pair([open & *side, open - *side], rivals, usize::MAX).iter() {
                    let pair = Set::of([right, matcher.partner(right)]);
                    tally.add(pair);
                    open = open - pair;
                }
                matcher.steps += 16 + open.len() as u64;
                for single in open.iter() {
                    tally.add(Set::of([single]));
                }
            }
            Self::Greedy => {
                matcher.steps += open.len() as u64;
                while !open.is_empty() {
                    let (mut clique, mut fitting) = (Set::EMPTY, open);
                    while let Some(square) = fitting.first() {
                        clique.insert(square);
                        fitting = (fitting & rivals[square as usize]) - clique;
                    }
                    tally.add(clique);
                    open = open - clique;
                }
            }
        }
        tally
    }
}

impl<const W: usize> Tree for Seating<W> {
    type Node = Node<W>;

    fn root(&self) -> Node<W> {
        let tables = &*self.tables;
        let open = [Set::of(0..tables.kinds[0].rivals.len() as u32); MOST_KINDS];
        let empty = Node { open, seated: [Set::EMPTY; MOST_KINDS], is_symmetric: true };
        tables.given.iter().fold(empty, |node, &at| tables.seat(node, tables.numbers.len(), at))
    }

    #[inline(always)]
    fn expand(&mut self, mut node: Node<W>, hunt: &mut Hunt, children: &mut Vec<Node<W>>) {
        let tables = &*self.tables;
        let (mut choice, mut all_open, mut all_needed) = (None, Set::EMPTY, 0);
        hunt.ticks += 40 + std::mem::take(&mut self.matcher.steps) * (3 + W as u64 / 2);
        for (index, kind) in tables.kinds.iter().enumerate() {
            let number = tables.numbers.get(index).copied().unwrap_or(hunt.target);
            let needed = number.saturating_sub(node.seated[index].len());
            if needed == 0 {
                continue;
            }
            (all_open, all_needed) = (all_open | node.open[index], all_needed + needed);
            for partition in &kind.partitions {
                let tally = partition.tally(node.open[index], &kind.rivals, &mut self.matcher);
                let Some((spare, squares)) = tally.leeway(needed) else {
                    self.dead_ends[index] += 1;
                    return;
                };
                if spare == 0 && !tally.lone.is_empty() {
                    // Every clique must be used, so these pieces have no choice.
                    let mut forced = tally.lone.iter();
                    return children.extend(forced.try_fold(node, |node, at| {
                        node.open[index].contains(at).then(|| tables.seat(node, index, at))
                    }));
                }
                let cost = squares as f32 / (self.dead_ends[index] as f32).sqrt().sqrt();
                if choice.is_none_or(|(least, _, _, _)| cost < least) {
                    choice = Some((cost, index, tally.smallest.1, spare));
                }
            }
        }
        if all_open.len() < all_needed {
            return;
        }
        let Some((_, kind, clique, spare)) = choice else {
            let seated = &node.seated[..tables.kinds.len()];
            let solution = || seated.iter().map(|squares| squares.iter().collect()).collect();
            hunt.offer(seated[tables.numbers.len()].len(), solution);
            return children.push(node);
        };
        let group = if node.is_symmetric { tables.stabiliser(&node) } else { Vec::new() };
        node.is_symmetric = group.len() > 1;
        for square in clique.iter() {
            if node.open[kind].contains(square) {
                children.push(tables.seat(node, kind, square));
                node.open[kind].remove(square);
                group.iter().for_each(|each| node.open[kind].remove(each[square as usize]));
            }
        }
        if spare > 0 {
            children.push(node);
        }
    }
}
