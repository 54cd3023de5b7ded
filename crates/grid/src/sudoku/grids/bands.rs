//! The number of grids, by classes of bands (Pettersen's method).
//!
//! To the other bands, all that matters of a band is which digits each column holds: one *deal* of the
//! digits for each box. Deals that differ by renaming digits or by moving boxes are met by as many
//! bands, and have as many completions, so each class is worked out once.

use std::collections::HashMap;

use igolka_engines::{Budget, Stop};

use super::super::web::bits;
use super::{factorial, orders};

/// The digits of each column of a box, as bits, in rising order.
type Deal = Vec<u16>;

/// The deals, and what renaming does to them. A band is the deals of its boxes, the first renamed to
/// deal 0; the others are the digits of its number.
struct Deals {
    all: Vec<Deal>,
    numbers: HashMap<Deal, usize>,
    /// What each deal becomes under a renaming that takes the first index to deal 0.
    relative: Vec<Vec<usize>>,
    boxes: usize,
}

/// Every way to deal `digits` to columns of `height`, in order.
fn dealt(digits: u16, height: usize) -> Vec<Deal> {
    if digits == 0 {
        return vec![Vec::new()];
    }
    let firsts =
        (1..=digits).filter(|first| first & !digits == 0 && first.count_ones() as usize == height);
    let with_rest = |first| {
        dealt(digits ^ first, height).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    firsts.flat_map(with_rest).collect()
}

impl Deals {
    fn new(ordered: &[Deal], boxes: usize) -> Self {
        let all: Vec<Deal> = ordered.iter().filter(|deal| deal.is_sorted()).cloned().collect();
        let numbers = all.iter().cloned().zip(0..).collect();
        let mut deals = Self { all, numbers, relative: Vec::new(), boxes };
        let to_first = |deal: &Deal| {
            let mut names = vec![0; boxes * deal.len()];
            deal.iter()
                .flat_map(|&column| bits(column))
                .zip(0..)
                .for_each(|(digit, name)| names[digit] = name);
            deals.renamed(&names)
        };
        deals.relative = deals.all.iter().map(to_first).collect();
        deals
    }

    fn number(&self, mut deal: Deal) -> usize {
        deal.sort_unstable();
        self.numbers[&deal]
    }

    fn renamed(&self, names: &[usize]) -> Vec<usize> {
        let column = |&column: &u16| bits(column).map(|digit| 1 << names[digit]).sum();
        self.all.iter().map(|deal| self.number(deal.iter().map(column).collect())).collect()
    }

    fn band(&self, deals: &[usize]) -> usize {
        deals[1..]
            .iter()
            .rfold(0, |band, &deal| band * self.all.len() + self.relative[deals[0]][deal])
    }

    fn of_band(&self, band: usize) -> Vec<usize> {
        let deal = |place: u32| band / self.all.len().pow(place) % self.all.len();
        std::iter::once(0).chain((0..self.boxes as u32 - 1).map(deal)).collect()
    }

    /// Each band's class, and each class's first band and size.
    fn classes(&self) -> (Vec<usize>, Vec<(usize, u128)>) {
        let size = self.boxes * self.all[0].len();
        let exchange = |digit: usize| {
            let mut names: Vec<usize> = (0..size).collect();
            names.swap(digit - 1, digit);
            self.renamed(&names)
        };
        let mut renamings: Vec<_> = (1..size).map(exchange).collect();
        renamings.push(
            self.renamed(&(0..size).map(|digit| (digit + self.boxes) % size).collect::<Vec<_>>()),
        );
        renamings.push(
            self.renamed(
                &(0..size)
                    .map(|digit| {
                        if digit < 2 * self.boxes {
                            (digit + self.boxes) % (2 * self.boxes)
                        } else {
                            digit
                        }
                    })
                    .collect::<Vec<_>>(),
            ),
        );
        let (mut class_of, mut classes) =
            (vec![usize::MAX; self.all.len().pow(self.boxes as u32 - 1)], Vec::new());
        for first in 0..class_of.len() {
            let (mut waiting, mut members) = (vec![first], 0);
            while let Some(band) = waiting.pop() {
                if class_of[band] != usize::MAX {
                    continue;
                }
                (class_of[band], members) = (classes.len(), members + 1);
                let mut deals = self.of_band(band);
                for renaming in &renamings {
                    waiting.push(
                        self.band(&deals.iter().map(|&deal| renaming[deal]).collect::<Vec<_>>()),
                    );
                }
                for other in 1..self.boxes {
                    deals.swap(0, other);
                    waiting.push(self.band(&deals));
                }
            }
            classes.extend((members > 0).then_some((first, members)));
        }
        (class_of, classes)
    }
}

/// The ways to order each of these columns so that no row repeats a digit.
fn fillings(columns: &[u16], rows: &mut [u16], orders: &[Vec<usize>]) -> u64 {
    let Some((&column, rest)) = columns.split_first() else { return 1 };
    let (digits, mut total): (Vec<usize>, _) = (bits(column).collect(), 0);
    for order in orders {
        let flip = |rows: &mut [u16]| {
            order.iter().zip(&digits).for_each(|(&row, digit)| rows[row] ^= 1 << digit)
        };
        if order.iter().zip(&digits).all(|(&row, digit)| rows[row] >> digit & 1 == 0) {
            flip(rows);
            total += fillings(rest, rows, orders);
            flip(rows);
        }
    }
    total
}

/// Boxes are two or three columns wide, so there are that many bands, of `height` boxes.
pub fn count(width: usize, height: usize, budget: &Budget) -> Result<u128, Stop> {
    let all_digits = (1 << (width * height)) - 1;
    let ordered = dealt(all_digits, height);
    let deals = Deals::new(&ordered, height);
    let ((class_of, classes), orders) = (deals.classes(), orders(height));
    let bands_of = |&(band, _): &(usize, u128)| {
        let columns: Vec<u16> =
            deals.of_band(band).iter().flat_map(|&deal| deals.all[deal].clone()).collect();
        // The first column's order only names the rows.
        let mut rows: Vec<u16> = bits(columns[0]).map(|digit| 1 << digit).collect();
        orders.len() as u64 * fillings(&columns[1..], &mut rows, &orders)
    };
    let of_class: Vec<u64> = classes.iter().map(bands_of).collect();
    let bands: Vec<u64> = class_of.iter().map(|&class| of_class[class]).collect();
    // The deals of the two boxes that can stand below one.
    let below = |deal: usize| -> Vec<[usize; 2]> {
        let top = &deals.all[deal];
        let fits = |middle: &&Deal| top.iter().zip(*middle).all(|(a, b)| a & b == 0);
        let bottom =
            |middle: &Deal| top.iter().zip(middle).map(|(a, b)| all_digits ^ a ^ b).collect();
        ordered
            .iter()
            .filter(fits)
            .map(|middle| [middle.clone(), bottom(middle)].map(|deal| deals.number(deal)))
            .collect()
    };
    let mut total = 0;
    for &(band, members) in &classes {
        budget.check()?;
        let completions = match deals.of_band(band)[..] {
            [a, b, c] if width == 3 => {
                let (a, b, c, mut sum) = (below(a), below(b), below(c), 0);
                for (a, b) in a.iter().flat_map(|a| b.iter().map(move |b| (a, b))) {
                    let bands = |c: &[usize; 2], side: usize| {
                        bands[deals.band(&[a[side], b[side], c[side]])]
                    };
                    sum += c.iter().map(|c| bands(c, 0) * bands(c, 1)).sum::<u64>();
                }
                sum
            }
            // With two bands, the second has the same columns, exchanged in each box.
            _ => bands[band],
        };
        total += members * u128::from(bands[band]) * u128::from(completions);
    }
    Ok(total * deals.all.len() as u128 * factorial(width).pow(height as u32))
}
