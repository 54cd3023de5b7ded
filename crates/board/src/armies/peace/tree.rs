//! Branch and bound over the squares that each army may still take.
//!
//! A branch gives a line to one army, or settles whether one square holds a piece, whichever ends
//! more conflicts. The bounds count what the armies must give up to end all conflicts: a square for
//! each pair of a matching, and for each disjoint star its centre or all its tips.

use std::sync::Arc;

use igolka_rules::board::Symmetry;

use super::Lines;
use super::opening::Opening;
use crate::armies::matcher::Matcher;
use crate::armies::search::{Hunt, Tree};
use crate::armies::set::Set;

pub(super) struct Tables<const W: usize> {
    /// Each square with all that it shares a line with.
    rivals: Vec<Set<W>>,
    /// The lines of more than two squares.
    lines: Vec<Set<W>>,
    opening: Opening,
    opening_lines: Vec<Set<W>>,
    group: Vec<Vec<u32>>,
    given: Set<W>,
}

impl<const W: usize> Tables<W> {
    pub fn new(lines: &Lines) -> Self {
        let (field, question) = (&lines.field, lines.question);
        let group = field.permutations(&Symmetry::group(&question.board, &question.piece), true);
        let opening = Opening::new(lines, &group);
        let set = |squares: &[u32]| Set::of(squares.iter().copied());
        Self {
            rivals: Set::each_of(&field.rivals(&question.piece, true)),
            lines: lines.squares.iter().filter(|line| line.len() > 2).map(set).collect(),
            opening_lines: opening.lines.iter().map(|line| set(line)).collect(),
            opening,
            group,
            given: set(&lines.given),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<const W: usize> {
    /// What White may take, and what Black may.
    sides: [Set<W>; 2],
    /// How many lines of the opening are coloured, and which of them are black.
    coloured: usize,
    black: u64,
    /// Whether the symmetries and the swap of the armies all keep it.
    is_symmetric: bool,
}

igolka_engines::stored!(Node<W> { sides, coloured, black, is_symmetric });

#[derive(Clone)]
pub(super) struct Territory<const W: usize> {
    tables: Arc<Tables<W>>,
    matcher: Matcher<W>,
}

/// Squares of each side, all in conflict with all: one side must give its part up.
type Dispute<const W: usize> = [Set<W>; 2];

impl<const W: usize> Territory<W> {
    pub fn new(tables: Tables<W>) -> Self {
        Self { matcher: Matcher::new(tables.rivals.len()), tables: Arc::new(tables) }
    }

    /// In each round, every square of the smaller side claims one more rival of its own. The side
    /// can spare only a few of its squares, and the claims of the others are lost to the enemy.
    #[inline(always)]
    fn stars_forbid(&self, sides: [Set<W>; 2], target: usize, hunt: &mut Hunt) -> bool {
        let smaller = usize::from(sides[1].len() < sides[0].len());
        let (mut centres, mut tips) = (sides[smaller], sides[1 - smaller]);
        let (spare, mut enemy_spare) = (centres.len() - target, tips.len() - target);
        // Even if every claim succeeded, the spare squares' share might be too large.
        while centres.len() > spare
            && tips.len() * (centres.len() - spare) > enemy_spare * centres.len()
        {
            hunt.ticks += (centres.len() * (3 + W)) as u64;
            for centre in centres.iter() {
                match (self.tables.rivals[centre as usize] & tips).first() {
                    Some(tip) => tips.remove(tip),
                    None => centres.remove(centre),
                }
            }
            match enemy_spare.checked_sub(centres.len().saturating_sub(spare)) {
                Some(left) => enemy_spare = left,
                None => return true,
            }
        }
        false
    }

    #[inline(always)]
    fn matching_forbids(&mut self, sides: [Set<W>; 2], target: usize, hunt: &mut Hunt) -> bool {
        let spare = sides[0].len() + sides[1].len() - 2 * target;
        if sides[0].len().min(sides[1].len()) <= spare {
            return false;
        }
        let pairs = self.matcher.pair(sides, &self.tables.rivals, spare + 1).len();
        hunt.ticks += std::mem::take(&mut self.matcher.steps) * (3 + W as u64 / 2);
        pairs > spare
    }

    /// Drops the squares that would cost the enemy too much. Returns the square with the most
    /// conflicts and its side, if the sides are still large enough.
    #[inline(always)]
    fn narrow(
        &self,
        sides: &mut [Set<W>; 2],
        target: usize,
        hunt: &mut Hunt,
    ) -> Option<(usize, usize, u32)> {
        loop {
            let (before, mut busiest) = (*sides, (0, 0, 0));
            for side in 0..2 {
                let enemy = sides[1 - side];
                let spare = enemy.len().checked_sub(target)?;
                hunt.ticks += (sides[side].len() * (2 + W / 2)) as u64;
                for square in sides[side].iter() {
                    let conflicts = (self.tables.rivals[square as usize] & enemy).len();
                    if conflicts > spare {
                        sides[side].remove(square);
                    } else if conflicts > busiest.0 {
                        busiest = (conflicts, side, square);
                    }
                }
            }
            if *sides == before {
                return Some(busiest);
            }
        }
    }

    #[inline(always)]
    fn busiest_line(&self, sides: [Set<W>; 2], to_beat: usize) -> Option<Dispute<W>> {
        let (mut most, mut busiest) = (to_beat, None);
        for &line in &self.tables.lines {
            let conflicts = (line & sides[0]).len() * (line & sides[1]).len();
            if conflicts > most {
                (most, busiest) = (conflicts, Some(line));
            }
        }
        busiest.map(|line| [line; 2])
    }
}

impl<const W: usize> Tree for Territory<W> {
    type Node = Node<W>;

    fn root(&self) -> Node<W> {
        let Tables { rivals, given, opening_lines, .. } = &*self.tables;
        let all = Set::of(0..rivals.len() as u32);
        let unattacked = given.iter().fold(all, |left, square| left - rivals[square as usize]);
        let is_symmetric = given.is_empty() && opening_lines.is_empty();
        Node { sides: [all, unattacked], coloured: 0, black: 0, is_symmetric }
    }

    #[inline(always)]
    fn expand(&mut self, mut node: Node<W>, hunt: &mut Hunt, children: &mut Vec<Node<W>>) {
        let target = hunt.target.max(self.tables.given.len());
        hunt.ticks += 30;
        if node.sides[0].len().min(node.sides[1].len()) < target {
            return;
        }
        if let Some(&line) = self.tables.opening_lines.get(node.coloured) {
            for black in [0, 1] {
                let (mut child, loser) = (node, 1 - black as usize);
                child.sides[loser] = child.sides[loser] - line;
                (child.coloured, child.black) =
                    (node.coloured + 1, node.black | black << node.coloured);
                hunt.ticks += 40 + 2 * self.tables.group.len().isqrt() as u64;
                if !self.tables.opening.is_redundant(child.black, child.coloured) {
                    children.push(child);
                }
            }
            return;
        }
        if self.stars_forbid(node.sides, target, hunt) {
            return;
        }
        let Some((conflicts, side, square)) = self.narrow(&mut node.sides, target, hunt) else {
            return;
        };
        let sides = node.sides;
        if conflicts == 0 {
            let armies = || sides.iter().map(|side| side.iter().collect()).collect();
            return hunt.offer(sides[0].len().min(sides[1].len()), armies);
        }
        if self.matching_forbids(sides, target, hunt) {
            return;
        }
        hunt.ticks += (self.tables.lines.len() * (2 + W / 2)) as u64;
        let mut dispute = [Set::of([square]); 2];
        dispute[1 - side] = self.tables.rivals[square as usize];
        let dispute = self.busiest_line(sides, conflicts).unwrap_or(dispute);
        let giving_up = |loser: usize| {
            let mut child = Node { is_symmetric: false, ..node };
            child.sides[loser] = sides[loser] - dispute[loser];
            child
        };
        children.push(giving_up(1 - side));
        if node.is_symmetric {
            // Any solution with a piece on an image of the square has an image in the first child.
            let orbit = Set::of(self.tables.group.iter().map(|each| each[square as usize]));
            children.push(Node { sides: sides.map(|side| side - orbit), ..node });
        } else {
            children.push(giving_up(side));
        }
    }
}
