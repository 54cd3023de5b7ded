//! Pairs of orders 10 and 14, by a search for a quasi-difference matrix.
//!
//! The points are the residues modulo the order less three, and three fixed points. A few starting
//! blocks are turned through the four places and shifted by every residue. That makes a design if
//! neighbouring places show each difference once, and so do opposite places.

use fastrand::Rng;

use super::{Design, field};

const FIXED: usize = 3;
const WIDTH: usize = 4;

pub fn design(order: usize, rng: &mut Rng) -> Design {
    let modulus = order - FIXED;
    let mut steps: Vec<usize> = (1..modulus).collect();
    let starters = loop {
        rng.shuffle(&mut steps);
        if let Some(starters) = starters(&steps, modulus) {
            break starters;
        }
    };
    let mut design = Design::new(order, WIDTH);
    for shift in 0..modulus {
        design.push(|_| shift);
        for (starter, turn) in starters.iter().flat_map(|it| (0..WIDTH).map(move |turn| (it, turn)))
        {
            design.push(|place| match starter[(place + turn) % WIDTH] {
                point if point < modulus => (point + shift) % modulus,
                fixed => fixed,
            });
        }
    }
    let corner = field::design(FIXED, WIDTH);
    corner.blocks().for_each(|block| design.push(|place| modulus + usize::from(block[place])));
    design
}

/// The blocks whose neighbouring places differ by these steps, if they will do. A block with a
/// fixed point takes two steps, and any other four.
fn starters(steps: &[usize], modulus: usize) -> Option<Vec<[usize; WIDTH]>> {
    let (short, long) = steps.split_at(2 * FIXED);
    let (mut blocks, mut opposite) = (Vec::new(), Vec::new());
    for (steps, fixed) in short.chunks(2).zip(modulus..) {
        let third = (steps[0] + steps[1]) % modulus;
        blocks.push([0, steps[0], third, fixed]);
        opposite.push(third);
    }
    for steps in long.chunks(WIDTH) {
        let walked = |count: usize| steps[..count].iter().sum::<usize>() % modulus;
        if walked(WIDTH) != 0 {
            return None;
        }
        blocks.push(std::array::from_fn(walked));
        opposite.extend([walked(2), (steps[1] + steps[2]) % modulus]);
    }
    let mut sizes: Vec<_> = opposite.into_iter().map(|step| step.min(modulus - step)).collect();
    sizes.sort_unstable();
    sizes.into_iter().eq(1..=modulus / 2).then_some(blocks)
}
