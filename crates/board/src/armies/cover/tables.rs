//! The exact search's view of the board, and its nodes.

use igolka_engines::{Budget, Stop};
use igolka_rules::board::Bishops;

use super::Ground;
use super::watch::Rays;
use crate::armies::search::Hunt;
use crate::armies::set::Set;

pub(super) const MOST_KINDS: usize = 8;
pub(super) const MOST_PIECES: usize = 60;

/// A piece's kind in the top four bits, and its square in the others.
#[derive(Clone, Copy, Default)]
pub(super) struct Post(u16);

impl Post {
    #[inline(always)]
    pub fn new(kind: usize, square: u32) -> Self {
        Self((kind as u16) << 12 | square as u16)
    }

    #[inline(always)]
    pub fn kind(self) -> usize {
        usize::from(self.0 >> 12)
    }

    #[inline(always)]
    pub fn square(self) -> u32 {
        u32::from(self.0 & 0xfff)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<const W: usize> {
    /// The squares that may yet be gained.
    pub open: Set<W>,
    /// The placed pieces cover no more than this, wherever the others go.
    pub covered: usize,
    /// For each kind: where it may go, how many are left, and the most that one can gain.
    pub allowed: [Set<W>; MOST_KINDS],
    pub left: [u8; MOST_KINDS],
    pub most_gain: [u16; MOST_KINDS],
    pub posts: [Post; MOST_PIECES],
    pub placed: u8,
    /// Whether any symmetry but the identity may keep its pieces.
    pub is_symmetric: bool,
}

igolka_engines::stored!(Post { 0 });
igolka_engines::stored!(Node<W> { open, covered, allowed, left, most_gain, posts, placed, is_symmetric });

impl<const W: usize> Node<W> {
    #[inline(always)]
    pub fn posts(&self) -> &[Post] {
        &self.posts[..self.placed.into()]
    }
}

pub(super) struct Kind<const W: usize> {
    /// For each square, what a piece on it covers if nothing blocks, and the reverse.
    pub covers: Vec<Set<W>>,
    pub posts: Vec<Set<W>>,
    /// For each square, what it covers however it is blocked.
    sure: Vec<Set<W>>,
    /// The directions in which it rides, each with its range.
    rides: Vec<(usize, u32)>,
}

pub(super) struct Tables<'a, const W: usize> {
    pub ground: &'a Ground<'a>,
    rays: &'a Rays,
    pub kinds: Vec<Kind<W>>,
    pub all: Set<W>,
    dark: Set<W>,
    pub pieces: usize,
    given: usize,
    group: Vec<Vec<u32>>,
}

impl<'a, const W: usize> Tables<'a, W> {
    pub fn new(ground: &'a Ground, rays: &'a Rays, budget: &Budget) -> Result<Self, Stop> {
        let (field, question) = (&ground.field, ground.question);
        if ground.pieces.len() > MOST_KINDS || question.pieces.pieces() > MOST_PIECES {
            return Err(Stop::Size);
        } else if 3 * ground.pieces.len() * field.len() * 8 * W > budget.memory() / 2 {
            return Err(Stop::Memory);
        }
        let kind = |kind: usize| {
            let (moves, own) = (ground.pieces[kind].moves().iter().copied(), !question.total);
            let leaps = moves.clone().filter(|each| each.range == 1);
            let ranges = rays.0.iter().map(|direction| direction.ranges[kind]).enumerate();
            budget.check().map(|()| Kind {
                covers: Set::each_of(&field.attacks(moves.clone(), own)),
                posts: Set::each_of(&field.attacks(moves.map(|each| each.reversed()), own)),
                sure: Set::each_of(&field.attacks(leaps, own)),
                rides: ranges.filter(|&(_, range)| range > 1).collect(),
            })
        };
        let (given, size) = (question.given.squares().count(), question.board.size);
        // A shift along an odd side would mix the colours.
        let keeps_colours = size.files.is_multiple_of(2) && size.ranks.is_multiple_of(2);
        let may_shift = given == 0 && (keeps_colours || ground.bishops.is_none());
        Ok(Self {
            ground,
            rays,
            kinds: (0..ground.pieces.len()).map(kind).collect::<Result<_, _>>()?,
            all: Set::of(field.all()),
            dark: Set::of(field.all().filter(|&square| field.square(square).is_dark())),
            pieces: question.pieces.pieces(),
            given,
            group: field.permutations(&question.symmetries(), may_shift),
        })
    }

    pub fn root(&self) -> Node<W> {
        let numbers = &self.ground.numbers;
        let mut node = Node {
            open: self.all,
            covered: 0,
            allowed: [self.all; MOST_KINDS],
            left: std::array::from_fn(|kind| numbers.get(kind).map_or(0, |&number| number as u8)),
            most_gain: [self.all.len() as u16; MOST_KINDS],
            posts: [Post::default(); MOST_PIECES],
            placed: 0,
            is_symmetric: true,
        };
        for (kind, squares) in self.ground.given.iter().enumerate() {
            squares.iter().for_each(|&square| self.place(&mut node, Post::new(kind, square)));
        }
        node
    }

    #[inline(always)]
    pub fn place(&self, node: &mut Node<W>, post: Post) {
        let (kind, square) = (post.kind(), post.square());
        let gained = node.open & self.kinds[kind].covers[square as usize];
        (node.open, node.covered) = (node.open - gained, node.covered + gained.len());
        node.allowed.iter_mut().for_each(|allowed| allowed.remove(square));
        node.posts[usize::from(node.placed)] = post;
        node.placed += 1;
        node.left[kind] -= 1;
        if let Some((rule, _)) = self.ground.bishops.filter(|&(_, bishop)| bishop == kind) {
            let own = if self.dark.contains(square) { self.dark } else { self.all - self.dark };
            match rule {
                Bishops::Same => node.allowed[kind] = node.allowed[kind] & own,
                _ if node.left[kind] == 1 && self.are_alike(kind, node.posts()) => {
                    node.allowed[kind] = node.allowed[kind] - own;
                }
                _ => {}
            }
        }
    }

    #[inline(always)]
    fn are_alike(&self, kind: usize, posts: &[Post]) -> bool {
        let mut colours = [false; 2];
        for post in posts.iter().filter(|post| post.kind() == kind) {
            colours[usize::from(self.dark.contains(post.square()))] = true;
        }
        colours != [true; 2]
    }

    /// What these pieces cover when they stand in one another's way.
    #[inline(always)]
    pub fn covered_by(&self, posts: &[Post]) -> Set<W> {
        let (occupied, mut covered) = (Set::of(posts.iter().map(|post| post.square())), Set::EMPTY);
        for post in posts {
            let (kind, from) = (&self.kinds[post.kind()], post.square());
            let (unblocked, sure) = (kind.covers[from as usize], kind.sure[from as usize]);
            if !self.ground.blocks
                || kind.rides.is_empty()
                || ((unblocked - Set::of([from])) & occupied).is_empty()
            {
                covered = covered | unblocked;
                continue;
            }
            covered = covered | sure;
            for &(direction, range) in &kind.rides {
                for square in self.rays.0[direction].ray(from, true, range) {
                    covered.insert(square);
                    if occupied.contains(square) {
                        break;
                    }
                }
            }
        }
        covered
    }

    /// Offers a position that has all the pieces.
    pub fn judge(&self, posts: &[Post], hunt: &mut Hunt) {
        hunt.ticks += 25 * posts.len() as u64;
        let suits = |(rule, kind)| self.are_alike(kind, posts) == (rule == Bishops::Same);
        if self.ground.bishops.is_none_or(suits) {
            hunt.offer(self.covered_by(posts).len(), || {
                let mut solution = vec![Vec::new(); self.kinds.len()];
                posts.iter().for_each(|post| solution[post.kind()].push(post.square()));
                solution
            });
        }
    }

    /// The symmetries that keep each piece of a node where it is. The given ones may change places.
    pub fn stabiliser(&self, node: &Node<W>) -> Vec<&[u32]> {
        let chosen = || node.posts()[self.given..].iter().map(|post| post.square());
        let keeps = |each: &&Vec<u32>| chosen().all(|square| each[square as usize] == square);
        self.group.iter().filter(keeps).map(Vec::as_slice).collect()
    }
}
