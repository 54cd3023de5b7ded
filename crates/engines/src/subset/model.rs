//! The problem that the subset engines solve.

use crate::ledger::Naming;
use crate::{Lists, Relation};

/// Marks an item that a derived model leaves out.
pub(crate) const DROPPED: u32 = u32::MAX;

/// Which way is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The smallest set that covers every element.
    Fewest,
    /// The largest set without a conflict.
    Most,
}

impl Goal {
    /// Whether size `a` is better than size `b`.
    pub fn prefers(self, a: usize, b: usize) -> bool {
        match self {
            Self::Fewest => a < b,
            Self::Most => a > b,
        }
    }

    /// Of two proved bounds, the one that says more.
    pub fn tighter(self, a: usize, b: usize) -> usize {
        if self.prefers(a, b) { b } else { a }
    }

    pub(crate) fn one_better(self, size: usize) -> usize {
        match self {
            Self::Fewest => size - 1,
            Self::Most => size + 1,
        }
    }

    pub(crate) fn one_worse(self, size: usize) -> usize {
        match self {
            Self::Fewest => size + 1,
            Self::Most => size - 1,
        }
    }
}

/// Items, of which a solution covers every element and holds no two that conflict.
///
/// The frontier sweep takes the items in order, so number neighbours close together.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) goal: Goal,
    /// What each item adds to a solution's size: 1, except for an orbit in a quotient.
    pub(crate) weights: Vec<u8>,
    pub(crate) covers: Lists,
    /// Ascending.
    pub(crate) coverers: Lists,
    pub(crate) conflicts: Lists,
    /// For [`Goal::Most`], a partition of the items into sets of mutual conflict.
    pub(crate) cliques: Lists,
    pub(crate) symmetries: Vec<Vec<u32>>,
    pub(crate) lined: bool,
    pub(crate) irregular: bool,
}

impl Model {
    /// Adds all that decides which sets are solutions, and what its symmetries' numbers mean.
    pub(super) fn name(&self, naming: Naming) -> Naming {
        let goal = (self.goal == Goal::Most, self.elements());
        let naming = naming.with(&goal).with(&self.weights).with(&self.symmetries);
        naming.lists(&self.covers).lists(&self.conflicts)
    }

    /// Seeks the fewest items that cover `elements`; `covers` lists each item's.
    pub fn covering(covers: Lists, elements: usize) -> Self {
        Self {
            goal: Goal::Fewest,
            weights: vec![1; covers.size()],
            coverers: covers.transposed(elements),
            conflicts: Lists::empty(covers.size()),
            covers,
            cliques: Lists::default(),
            symmetries: Vec::new(),
            lined: false,
            irregular: false,
        }
    }

    /// Seeks the most items without a conflict. `cliques` partitions them, and the fewer the better.
    pub fn packing(conflicts: Lists, cliques: Lists) -> Self {
        debug_assert_eq!(cliques.entries().len(), conflicts.size());
        let bare = Self::covering(Lists::empty(conflicts.size()), 0);
        Self { goal: Goal::Most, conflicts, cliques, ..bare }
    }

    /// Forbids pairs of items. Each pair must be listed both ways.
    #[must_use]
    pub fn with_conflicts(self, conflicts: Lists) -> Self {
        Self { conflicts, ..self }
    }

    /// Permutations of the items that take solutions to solutions. They need not form a group.
    #[must_use]
    pub fn with_symmetries(self, symmetries: Vec<Vec<u32>>) -> Self {
        Self { symmetries, ..self }
    }

    /// Says that the items are the cells of a matrix, row after row, and meet only along rows and
    /// columns. A sweep then has few states however wide its frontier looks.
    #[must_use]
    pub fn lined(self, lined: bool) -> Self {
        Self { lined, ..self }
    }

    /// Says that the items follow no pattern, as in any graph. Such a model is a plain covering or
    /// packing: no element lacks a coverer, and there are no symmetries.
    #[must_use]
    pub fn irregular(self) -> Self {
        Self { irregular: true, ..self }
    }

    /// How many items there are.
    pub fn items(&self) -> usize {
        self.weights.len()
    }

    pub(crate) fn elements(&self) -> usize {
        self.coverers.size()
    }

    pub(crate) fn weight(&self, item: u32) -> usize {
        usize::from(self.weights[item as usize])
    }

    pub(crate) fn size_of(&self, items: &[u32]) -> usize {
        items.iter().map(|&item| self.weight(item)).sum()
    }

    pub(crate) fn total_weight(&self) -> usize {
        self.weights.iter().map(|&weight| usize::from(weight)).sum()
    }

    pub(crate) fn is_unweighted(&self) -> bool {
        self.weights.iter().all(|&weight| weight == 1)
    }

    /// Whether any two items exclude each other.
    pub fn has_conflicts(&self) -> bool {
        !self.conflicts.entries().is_empty()
    }

    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        let entries = 2 * self.covers.entries().len() + self.conflicts.entries().len();
        4 * (entries + self.items() * (5 + self.symmetries.len()))
    }

    /// The same problem with the items of `order` numbered from 0 in that order.
    pub(crate) fn renumbered(&self, order: &[u32]) -> Self {
        let mut number = vec![DROPPED; self.items()];
        order.iter().zip(0..).for_each(|(&item, new)| number[item as usize] = new);
        let elements: Vec<u32> = (0..self.elements() as u32).collect();
        let cliques: Vec<u32> = (0..self.cliques.size() as u32).collect();
        self.part(order, &number, (&elements, &elements), &cliques)
    }

    /// The problem on `items`, which nothing ties to the other items. `number` and the second of
    /// `elements` give the new numbers.
    pub(crate) fn part(
        &self,
        items: &[u32],
        number: &[u32],
        elements: (&[u32], &[u32]),
        cliques: &[u32],
    ) -> Self {
        let select = |lists: &Lists, which: &[u32], number: &[u32]| -> Lists {
            which.iter().map(|&old| lists.of(old).iter().map(|&to| number[to as usize])).collect()
        };
        let inside = |item: u32| items.get(number[item as usize] as usize) == Some(&item);
        let restrict = |symmetry: &Vec<u32>| {
            let images = items.iter().map(|&item| symmetry[item as usize]);
            images.map(|image| inside(image).then(|| number[image as usize])).collect()
        };
        let covers = select(&self.covers, items, elements.1);
        Self {
            goal: self.goal,
            weights: items.iter().map(|&item| self.weights[item as usize]).collect(),
            coverers: covers.transposed(elements.0.len()),
            covers,
            conflicts: select(&self.conflicts, items, number),
            cliques: select(&self.cliques, cliques, number),
            symmetries: self.symmetries.iter().filter_map(restrict).collect(),
            lined: self.lined,
            irregular: self.irregular,
        }
    }
}
