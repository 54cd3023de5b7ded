//! Sets of mutually orthogonal Latin squares, built up from finite fields.

mod differences;
mod field;
mod transversals;
mod wilson;

use fastrand::Rng;
use igolka_engines::{Budget, Stop};
use igolka_rules::latin::Orthogonal;

use super::Flat;

/// Up to this order, trying every square is quick.
const MOST_SEARCHED: usize = 6;

/// An orthogonal array: a list of blocks, each with a row, a column and a symbol of every square.
/// Any two of a block's places show each pair of numbers in just one block.
struct Design {
    order: usize,
    /// The places in a block: two more than there are squares.
    width: usize,
    /// The blocks end to end.
    points: Vec<u16>,
}

impl Design {
    fn new(order: usize, width: usize) -> Self {
        Self { order, width, points: Vec::with_capacity(order * order * width) }
    }

    fn blocks(&self) -> impl Iterator<Item = &[u16]> {
        self.points.chunks(self.width)
    }

    fn push(&mut self, point: impl Fn(usize) -> usize) {
        self.points.extend((0..self.width).map(|place| point(place) as u16));
    }

    /// Renames the numbers of each place, which keeps it a design.
    fn rename(&mut self, names: &[Vec<u16>]) {
        for block in self.points.chunks_mut(self.width) {
            block
                .iter_mut()
                .zip(names)
                .for_each(|(point, names)| *point = names[usize::from(*point)]);
        }
    }

    fn squares(&self) -> Vec<Flat> {
        let mut squares = vec![vec![0; self.order * self.order]; self.width - 2];
        for block in self.blocks() {
            let cell = usize::from(block[0]) * self.order + usize::from(block[1]);
            squares.iter_mut().zip(&block[2..]).for_each(|(square, &symbol)| square[cell] = symbol);
        }
        squares
    }
}

#[derive(Clone, Copy)]
enum Recipe {
    /// One square, or any number of order 0 or 1.
    Cyclic,
    Field,
    Differences,
    /// The order is `weight * base + extra`. With no extra this is MacNeish's product.
    Inflated {
        weight: usize,
        base: usize,
        extra: usize,
    },
}

/// For each order up to `most`, the most squares that the constructions give, and the recipe.
fn recipes(most: usize) -> Vec<(usize, Recipe)> {
    let mut best = vec![(usize::MAX, Recipe::Cyclic); 2];
    for order in 2..=most {
        let mut found = match order {
            _ if field::prime_power(order).is_some() => (order - 1, Recipe::Field),
            10 | 14 => (2, Recipe::Differences),
            _ => (1, Recipe::Cyclic),
        };
        let products = (2..order).filter(|base| order % base == 0).map(|base| (base, 0));
        let others = (2..=order / 2).flat_map(|base| [(base, order % base), (base, base)]);
        for (base, extra) in
            products.chain(others).filter(|(base, extra)| (order - extra) % base == 0)
        {
            let weight = (order - extra) / base;
            let mut squares = best[weight].0.min(best[base].0);
            if extra > 0 {
                squares = squares.min(best[base].0 - 1).min(best[weight + 1].0).min(best[extra].0);
            }
            if squares > found.0 {
                found = (squares, Recipe::Inflated { weight, base, extra });
            }
        }
        best.push(found);
    }
    best
}

/// The most squares of an order that the constructions give.
pub fn reach(order: usize) -> usize {
    recipes(order)[order].0
}

fn build(order: usize, width: usize, recipes: &[(usize, Recipe)], rng: &mut Rng) -> Design {
    match recipes[order].1 {
        recipe if width == 3 || matches!(recipe, Recipe::Cyclic) => cyclic(order, width),
        Recipe::Differences => differences::design(order, rng),
        Recipe::Inflated { weight, base, extra } => {
            let mut build = |order, width| build(order, width, recipes, rng);
            match extra {
                0 => wilson::product(&build(base, width), &build(weight, width)),
                _ => {
                    let master = build(base, width + 1);
                    wilson::inflated(
                        &master,
                        [weight, weight + 1, extra].map(|it| build(it, width)),
                    )
                }
            }
        }
        _ => field::design(order, width),
    }
}

fn cyclic(order: usize, width: usize) -> Design {
    let mut design = Design::new(order, width);
    for (row, column) in (0..order * order).map(|cell| (cell / order, cell % order)) {
        design.push(|place| [row, column, (row + column) % order][place.min(2)]);
    }
    design
}

/// The squares and the name of their construction, or nothing if a search shows that there are none.
pub fn find(
    question: &Orthogonal,
    budget: &Budget,
) -> Result<Option<(Vec<Flat>, &'static str)>, Stop> {
    let (order, recipes) = (question.order, recipes(question.order));
    if question.squares > recipes[order].0 {
        let is_refuted = order <= MOST_SEARCHED && !transversals::has_pair(order, budget)?;
        return if is_refuted { Ok(None) } else { Err(Stop::Size) };
    }
    let mut rng = Rng::with_seed(budget.seed());
    let mut design = build(order, question.squares + 2, &recipes, &mut rng);
    // Unless they are shuffled, the symbols are named so that every first row counts up.
    let mut names = vec![(0..order as u16).collect::<Vec<_>>(); design.width];
    if question.shuffle {
        names.iter_mut().for_each(|names| rng.shuffle(names));
    } else {
        for block in design.blocks().filter(|block| block[0] == 0) {
            (2..design.width).for_each(|place| names[place][usize::from(block[place])] = block[1]);
        }
    }
    design.rename(&names);
    let method = match recipes[order].1 {
        recipe if question.squares == 1 || matches!(recipe, Recipe::Cyclic) => "construction",
        Recipe::Differences => "difference-matrix",
        Recipe::Inflated { extra: 0, .. } => "macneish",
        Recipe::Inflated { .. } => "wilson",
        _ => "finite-field",
    };
    Ok(Some((design.squares(), method)))
}
